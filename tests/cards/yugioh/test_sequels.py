"""Further Normal Summons, conditions on the card just moved, and text that only an attack or an opponent sets off."""

import pytest

from pipeline.cards.text import as_read
from pipeline.cards.text.yugioh.assumptions import NO_ATTACK
from tests.cards.yugioh.table import monster, spell, trap

ONE_MORE = (
    "you can Normal Summon 1 Fiend monster during your Main Phase this turn, in addition to your Normal Summon/Set "
    "(you can only gain this effect once per turn)."
)
PACT = spell("Pact", f"Send the top card of your Deck to the GY, also {ONE_MORE}")
FIND = 'add 1 "Owl Chick" from your Deck to your hand.'
FOUND = 'has("Owl Chick")'


@pytest.mark.parametrize(
    ("hand", "summoned"),
    [
        (["Imp"] * 3, 1),
        (["Pact", *["Imp"] * 3], 2),
        (["Pact", "Pact", *["Imp"] * 3], 2),
        (["Pact", "Owl Chick", "Owl Chick"], 1),
    ],
)
def test_an_effect_gives_one_more_normal_summon_of_its_kind(table, hand, summoned):
    assert table(PACT, hand=hand).after('in_play("monster")') == summoned


def test_the_further_normal_summon_takes_tributes_and_ends_with_the_turn(table):
    assert table(PACT, hand=["Pact", "Imp", "Ogre"]).can('in_play("Ogre") and in_graveyard("Imp")')
    assert not table(PACT, hand=["Pact", "Ogre"]).can('in_play("Ogre")')
    assert table(PACT, hand=["Pact", *["Imp"] * 5]).after('in_play("Imp")', later=1) == 3


@pytest.mark.parametrize(("taken", "drawn"), [("Imp", 1), ("Owl Chick", 0)])
def test_a_clause_asks_what_the_one_before_added(table, taken, drawn):
    text = "Add 1 monster from your GY to your hand, then if you added a Fiend monster by this effect, draw 1 card."
    position = table(spell("Call", text), hand=["Call"], graveyard=[taken], top=["Owl King"])
    assert position.after('in_hand("Owl King")') == drawn


@pytest.mark.parametrize(("others", "found"), [(["Dud", "Dud"], 1), (["Dud", "Imp"], 0)])
def test_a_cost_in_the_gy_includes_the_card_itself(table, others, found):
    relic = trap("Relic", f"You can banish 3 Spells/Traps from your GY, including this card; {FIND}")
    position = table(relic, graveyard=["Relic", *others], deck=["Owl Chick"], top=["Dud"])
    assert position.after(f"{FOUND} + in_exile()") == 4 * found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Send 1 Trap from your Deck to the GY.", 1),
        ("Banish 1 Trap from your Deck.", 1),
        ("Banish 1 Trap from your Deck, face-down.", 0),
    ],
)
def test_sent_or_banished_from_the_hand_or_deck(table, text, found):
    curse = trap("Curse", f"If this card is sent to the GY, or banished, from the hand or Deck: You can {FIND}")
    position = table(curse, spell("Mover", text), hand=["Mover"], deck=["Curse", "Owl Chick"], top=["Dud"])
    assert position.after(FOUND) == found


@pytest.mark.parametrize(("other", "comes"), [("Owl Chick", 1), ("Imp", 0)])
def test_a_target_must_be_unlike_the_card_itself(table, other, comes):
    text = (
        "If this card is in your hand: You can target 1 monster you control with a different Type and Attribute than "
        "this card; destroy that monster, and if you do, Special Summon this card."
    )
    assert table(monster("Star", text, 8), hand=["Star"], played=[other]).after('in_play("Star")') == comes


@pytest.mark.parametrize(
    ("what", "fits", "misses"),
    [
        ("1 Fiend or WATER monster from your GY", "Imp", "Owl Chick"),
        ("1 monster whose original Level is 6 or higher from your GY", "Ogre", "Imp"),
        ("1 monster that can be Normal Summoned/Set from your GY", "Imp", "Idol"),
    ],
)
def test_more_ways_to_name_a_monster(table, what, fits, misses):
    cards = spell("Call", f"Banish {what}; draw 1 card."), monster("Idol", "Cannot be Normal Summoned/Set.")
    assert table(*cards, hand=["Call"], graveyard=[fits]).after("in_exile()") == 1
    assert table(*cards, hand=["Call"], graveyard=[misses]).after("in_exile()") == 0


@pytest.mark.parametrize(("graveyard", "summoned"), [(["Ogre"], 2), ([], 0)])
def test_one_monster_comes_from_each_of_two_places(table, graveyard, summoned):
    pair = spell("Pair", "Special Summon 2 Fiend monsters (1 from your hand and 1 from your GY).")
    assert (
        table(pair, hand=["Pair", "Ogre", "Ogre"], graveyard=graveyard).after('in_play("Ogre")', ['card("Pair")'])
        == summoned
    )


def test_add_or_summon_at_the_start_of_a_sentence(table):
    position = table(
        spell("Call", "Add to your hand or Special Summon 1 monster from your GY."), hand=["Call"], graveyard=["Ogre"]
    )
    assert position.can('in_hand("Ogre")')
    assert position.can('in_play("Ogre")')


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("At the start of the Damage Step, if a monster battles: You can draw 1 card.", "whole"),
        ("At the start of the Battle Phase: You can draw 1 card.", "part"),
        ("If this card attacks or is flipped face-up: You can draw 1 card.", "part"),
    ],
)
def test_an_effect_that_needs_an_attack_is_named_as_an_assumption(table, text, reading):
    position = table(
        monster("Sage", f"If this card is Normal Summoned: You can {FIND} {text}"),
        hand=["Sage"],
        deck=["Owl Chick"],
        top=["Dud"],
    )
    sage = next(card for card in as_read(position.deck).cards if card.name == "Sage")
    assert (sage.reading, NO_ATTACK in sage.text.assumes) == (reading, reading == "whole")
    assert position.after(f"{FOUND} + 10 * in_hand()") == 11


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Draw cards equal to the number of cards your opponent controls.", "plain"),
        ("Draw cards equal to the number of cards in your opponent's hand.", "none"),
        ("Target 1 Link Monster you control that was Link Summoned this turn; draw 1 card.", "plain"),
        ("Target 1 monster you control that was Summoned long ago; draw 1 card.", "none"),
    ],
)
def test_only_what_cannot_happen_is_plain(table, text, reading):
    assert table(spell("Wish", text), hand=["Wish"]).reading("Wish") == reading


@pytest.mark.parametrize(("place", "comes"), [("hand", 1), ("graveyard", 0)])
def test_its_own_spell_does_not_revive_a_monster_that_was_never_summoned(table, place, comes):
    cards = (
        monster("Wave", 'Cannot be Normal Summoned/Set. Must be Special Summoned with "Bond".', 8),
        spell("Bond", 'Special Summon 1 "Wave" from your hand or GY.'),
    )
    places = {"hand": ["Bond"], "graveyard": []}
    places[place].append("Wave")
    assert table(*cards, **places).after('in_play("Wave")') == comes


@pytest.mark.parametrize(
    ("hand", "graveyard", "found"), [("Sage", [], 1), ("Caller", ["Sage"], 1), ("Revival", ["Sage"], 0)]
)
def test_a_trigger_hears_a_normal_summon_or_one_kind_of_special_summon(table, hand, graveyard, found):
    sage = monster(
        "Sage", f"If this card is Normal Summoned, or Special Summoned by the effect of a Plant monster: You can {FIND}"
    )
    caller = monster(
        "Caller", "If this card is Normal Summoned: You can Special Summon 1 monster from your GY.", race="Plant"
    )
    position = table(sage, caller, hand=[hand], graveyard=graveyard, deck=["Owl Chick"])
    assert position.after(f'{FOUND} + 10 * in_play("Sage")') == 10 + found


def test_a_greater_option_that_needs_the_opponent_is_not_taken(table):
    text = (
        "Special Summon 1 Fiend monster from your Deck, or you can Special Summon 2 Fiend monsters if your opponent "
        "controls a monster with the highest ATK on the field."
    )
    assert table(spell("Call", text), hand=["Call"], deck=["Imp", "Imp"]).after('in_play("Imp")') == 1


@pytest.mark.parametrize(("whose", "summoned"), [("your opponent controls", 1), ("on the field", 0)])
def test_an_unread_condition_does_not_matter_before_an_impossible_option(table, whose, summoned):
    text = f"Special Summon 1 monster from your GY, then if the moon is full, you can destroy 1 monster {whose}."
    position = table(spell("Call", text), hand=["Call"], graveyard=["Imp"])
    assert position.after('in_graveyard("Call")') == summoned


@pytest.mark.parametrize("n", [1, 2])
def test_as_many_cards_are_drawn_as_were_shuffled(table, n):
    text = "Shuffle all monsters from your GY into the Deck, then draw cards equal to the number shuffled."
    position = table(spell("Call", text), hand=["Call"], graveyard=["Imp"] * n)
    assert position.after("in_hand()", ['card("Call")']) == n


@pytest.mark.parametrize(
    ("effect", "reading"),
    [("When your opponent activates a Trap Card: Negate the activation.", "plain"), ("Draw 1 card.", "part")],
)
def test_leave_to_activate_a_trap_sooner_matters_only_if_it_can_be_activated(table, effect, reading):
    snare = trap("Snare", f"{effect} You can activate this card from your hand by paying half your LP.")
    assert table(snare, hand=["Snare"]).reading("Snare") == reading
