"""Cards that move or arrive at once, and the triggers that must not hear of it."""

import pytest

from tests.cards.yugioh.table import monster, spell, trap

DRAW = "You can draw 1 card."
WRECK = monster("Wreck", f"If this card on the field is destroyed by card effect: {DRAW}", 8)
SCRAP = monster("Scrap", "If this card is discarded by card effect: You can Special Summon this card.", 8)
WATCHER = monster("Watcher", f"If a Fiend monster is Special Summoned while this monster is on the field: {DRAW}")
SPELLS = (
    spell("Purge", "Discard 2 cards."),
    spell("Hole", "Destroy all monsters on the field."),
    spell("Pair", "Special Summon 2 monsters from your hand."),
    spell("Both", "Special Summon 1 Warrior monster and 1 Fiend monster from your hand."),
    spell(
        "Relay", "Special Summon 1 Warrior monster from your hand, then Special Summon 1 Fiend monster from your hand."
    ),
    spell("Twins", "Send 1 Warrior monster and 1 Fiend monster from your Deck to the GY."),
)


def cards(*names):
    return [f'card("{name}")' for name in names]


@pytest.mark.parametrize(("other", "summoned", "reading"), [("Wreck", 0, "part"), ("Imp", 1, "whole")])
def test_a_discard_does_not_set_off_a_card_that_waits_to_be_destroyed(table, other, summoned, reading):
    purge = table(WRECK, SCRAP, *SPELLS, hand=["Purge", "Scrap", other])
    assert purge.after('10 * drawn() + in_play("Scrap")', cards("Purge")) == summoned
    assert purge.reading("Scrap") == reading


@pytest.mark.parametrize(("other", "drawn"), [("Scrap", 0), ("Wreck", 2)])
def test_destruction_does_not_set_off_a_card_that_waits_to_be_discarded(table, other, drawn):
    hole = table(WRECK, SCRAP, *SPELLS, hand=["Hole"], played=["Wreck", other])
    assert hole.after('drawn() + 10 * in_play("monster")', cards("Hole")) == drawn


@pytest.mark.parametrize(("summoner", "drawn"), [("Pair", 0), ("Both", 0), ("Relay", 1)])
def test_a_monster_does_not_hear_of_those_summoned_with_it(table, summoner, drawn):
    both = table(WATCHER, *SPELLS, hand=[summoner, "Watcher", "Imp"])
    assert both.after('drawn() + 10 * in_play("monster")', cards(summoner)) == 20 + drawn


def test_it_hears_of_the_next_summon(table):
    later = table(WATCHER, *SPELLS, hand=["Pair", "Watcher", "Imp", "Revival"], graveyard=["Ogre"])
    assert later.after("drawn()", cards("Pair", "Revival")) == 1


@pytest.mark.parametrize(("summoned", "drawn"), [("Ogre", 0), ("Imp", 1)])
def test_a_tribute_does_not_hear_of_its_summon(table, summoned, drawn):
    usher = monster("Usher", f"If a Fiend monster is Normal Summoned while this monster is on the field: {DRAW}")
    summon = table(usher, hand=[summoned], played=["Usher"])
    assert summon.after(f'drawn() + 10 * in_play("{summoned}")', cards(summoned)) == 10 + drawn


@pytest.mark.parametrize("waiting", [0, 1])
def test_only_the_copy_that_was_in_the_gy_hears_of_those_sent_by_one_verb(table, waiting):
    mourner = monster("Mourner", f"If a Fiend monster is sent to your GY while this card is in your GY: {DRAW}")
    twins = table(mourner, *SPELLS, hand=["Twins"], deck=["Mourner", "Imp"], graveyard=["Mourner"] * waiting)
    assert twins.after('drawn() + 10 * in_graveyard("Imp")', cards("Twins")) == 10 + waiting


@pytest.mark.parametrize(("place", "summoned"), [("hand", 1), ("top", 0)])
def test_a_card_that_a_trap_draws_does_not_hear_of_that_trap(table, place, summoned):
    lurker = monster("Lurker", "If you activate a Trap Card: You can Special Summon this card from your hand.", 8)
    start = (
        {"hand": ["Jar", "Lurker"], "top": ["Dud"] * 3}
        if place == "hand"
        else {"hand": ["Jar"], "top": ["Dud", "Lurker", "Dud"]}
    )
    jar = table(lurker, trap("Jar", "Draw 2 cards."), **start)
    assert jar.after('in_play("Lurker") + 10 * has("Lurker")', later=1) == 10 + summoned


@pytest.mark.parametrize(("then", "drawn"), [("", 1), (", then Special Summon 1 Warrior monster from your GY", 0)])
def test_a_card_that_the_same_effect_takes_out_of_the_gy_does_not_trigger(table, then, drawn):
    ghost = monster("Ghost", f"If this card is sent to the GY: {DRAW}")
    dip = table(ghost, spell("Dip", f"Send 1 monster from your Deck to the GY{then}."), hand=["Dip"], deck=["Ghost"])
    assert dip.after('drawn() + in_play("Ghost") * 10', cards("Dip")) == (drawn or 10)


@pytest.mark.parametrize(("mover", "drawn"), [("Burial", 1), ("Exile", 0)])
def test_banishing_by_an_effect_is_not_sending_by_one(table, mover, drawn):
    mourner = monster("Mourner", f"If a Fiend monster is sent to your GY by card effect: {DRAW}")
    stray = monster("Stray", "If this card is banished by card effect: You can Special Summon it.", race="Fiend")
    exile = spell("Exile", "Banish 1 monster from your Deck.")
    moved = table(mourner, stray, exile, hand=[mover], played=["Mourner"], deck=["Stray"])
    assert moved.after("drawn()", cards(mover)) == drawn


def test_a_monster_does_not_hear_of_a_fellow_target(table):
    text = "Target 1 Warrior monster and 1 Fiend monster in your GY; Special Summon them."
    both = table(WATCHER, spell("Rally", text), hand=["Rally"], graveyard=["Watcher", "Imp"])
    assert both.after('drawn() + 10 * in_play("monster")', cards("Rally")) == 20


@pytest.mark.parametrize(("played", "graveyard", "found"), [("Stove", "Imp", 0), ("Imp", "Stove", 1)])
def test_a_monster_that_a_trap_destroys_was_not_yet_in_the_gy(table, played, graveyard, found):
    text = (
        "If a monster leaves the field by your Normal Trap effect, while this card is in your GY: "
        "You can add this card to your hand."
    )
    pit = trap("Pit", "Target 1 monster on the field; destroy it.")
    fall = table(monster("Stove", text, 8), pit, hand=["Pit"], played=[played], graveyard=[graveyard])
    assert fall.after('in_hand("Stove") + 10 * in_graveyard("Pit")', later=1) == 10 + found
