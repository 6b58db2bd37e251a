"""What goes off before or after a card's own text, and what goes off twice."""

import pytest

from tests.cards.hearthstone.table import minion, spell

YAK = minion("Yak", tribe="BEAST")
HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.", health=1)
MUSTER, GUST = spell("Muster", "Summon three 1/1 Recruits."), spell("Gust", "Deal $1 damage to all minions.")
TWICE = spell("Twice", "The next spell you cast this turn casts twice.")
BRANN = minion("Bard", "Your <b>Battlecries</b> trigger twice.")
BARON = minion("Baron", "Your minions trigger their <b>Deathrattles</b> twice.", mechanics=[])


@pytest.mark.parametrize(("word", "left"), [("After", 1), ("Whenever", 4)])
def test_after_a_spell_comes_after_its_text(table, word, left):
    pyro = minion("Pyro", f"{word} you cast a spell, deal 1 damage to ALL minions.")
    assert table(hand=[MUSTER], played=[pyro])('in_play("minion")') == left


@pytest.mark.parametrize(("health", "drawn"), [(1, 0), (2, 1)])
def test_a_minion_that_the_spell_kills_has_no_spellburst(table, health, drawn):
    seer = minion("Seer", "<b>Spellburst:</b> Draw a card.", health=health)
    assert table(hand=[GUST, GUST], played=[seer])("drawn()") == drawn


def test_a_spell_is_heard_once_by_each_listener_and_not_by_what_it_summons(table):
    twin = minion("Twin", "<b>Spellburst:</b> Summon a Twin.")
    nature = minion("Druid", "After you cast a Nature spell, draw a card.")
    position = table(hand=[spell("Leaf", spellSchool="NATURE")], played=[twin, nature, nature])
    assert (position("drawn()"), position('in_play("minion")')) == (2, 4)


def test_a_battlecry_is_done_before_the_minion_is_destroyed(table):
    dean = minion("Dean", "After you play a minion, destroy it and summon a 4/4 Student.")
    solo = minion("Solo", "<b>Battlecry:</b> If you control two other minions, draw a card.")
    position = table(hand=[solo], played=[dean])
    assert (position("drawn()"), position('in_play("Solo")'), position('in_play("minion")')) == (0, 0, 2)


def test_a_minion_that_its_spellburst_returns_has_it_again(table):
    pen = minion("Pen", "<b>Spellburst:</b> Return this to your hand.", cost=1)
    position = table(hand=[pen, spell("Nil"), spell("Nix")], turn=2)
    play = ['card("Pen")', "True"]
    assert (position('in_hand("Pen")', play), position('this_turn("Pen")', play)) == (1, 2)


@pytest.mark.parametrize(
    "text", ["<b>Twinspell</b> Draw a card.", "<b>Echo</b> Draw a card.", "Draw a card. (3 Drinks left!)"]
)
def test_a_spell_that_is_cast_twice_leaves_one_card(table, text):
    position = table(hand=[TWICE, spell("Sip", text, cost=3)])
    play = ['card("Twice")', 'card("Sip")']
    assert position("drawn()", play) == 2
    assert position('in_hand(not "Dud") + in_exile()', play) == 1


@pytest.mark.parametrize(("health", "left"), [(3, 0), (4, 1)])
def test_a_drink_that_needs_a_minion_hits_it(table, health, left):
    drink = spell("Tea", "Deal $3 damage to a minion. (3 Drinks left!)", cost=3)
    assert table(hand=[drink], played=[minion("Ox", health=health)])('in_play("Ox")') == left


def test_a_gigantic_twin_leaves_no_mini(table):
    toy = minion("Toy", "<b>Miniaturize</b>, <b>Gigantify</b>", cost=1)
    assert table(hand=[toy], turn=9)('in_hand("Mini Toy")', ['card("Toy")', 'card("Gigantic Toy")']) == 1


@pytest.mark.parametrize(("bonus", "drawn"), [("Manathirst (3)", 4), ("Combo", 3)])
def test_a_bonus_of_the_battlecry_is_doubled_but_no_combo(table, bonus, drawn):
    sage = minion("Sage", f"<b>Battlecry:</b> Draw a card. <b>{bonus}:</b> Draw another.")
    assert table(hand=[BRANN, sage])("drawn()") == drawn


def test_only_deathrattles_are_doubled(table):
    mourner = minion("Mourner", "After a friendly minion dies, draw a card.")
    assert table(hand=[GUST], played=[BARON, HOARDER, mourner])("drawn()") == 3


def test_a_deathrattle_that_is_given_or_set_off_is_doubled(table):
    gift = spell("Gift", 'Give your minions "<b>Deathrattle:</b> Draw a card."')
    assert table(hand=[gift, GUST], played=[BARON, minion("Ant", health=1)])("drawn()") == 2
    feign = spell("Feign", "Trigger a friendly minion's <b>Deathrattle</b>.")
    assert table(hand=[feign], played=[BARON, HOARDER])("drawn()") == 2


@pytest.mark.parametrize(
    ("doubler", "drawn"), [(BARON, 1), (minion("Mechanic", "Your Deathrattles trigger twice."), 2)]
)
def test_a_weapons_deathrattle_is_no_minions(table, doubler, drawn):
    axe = spell("Axe", "<b>Deathrattle:</b> Draw a card.", type="WEAPON", attack=1, durability=1)
    assert table(played=[doubler, axe])("drawn()", ['mode("hero attack")']) == drawn


def test_an_aura_goes_off_twice_but_lasts_as_long(table):
    enchanter = minion("Enchanter", "Your end of turn effects trigger twice.")
    aura = spell("Kennel", "At the end of your turn, summon a 2/2 Wolf. Lasts 3 turns.")
    assert table(hand=[aura], played=[enchanter])('in_play("2/2 Wolf")', later=4) == 6


def test_silence_comes_before_death(table):
    position = table(hand=[spell("Plague", "<b>Silence</b> and destroy all minions.")], played=[HOARDER, YAK])
    assert (position("drawn()"), position('in_graveyard("minion")')) == (0, 2)


@pytest.mark.parametrize(
    ("when", "drawn"), [("start and end of each player's", 6), ("end of each", 4), ("end of your", 3)]
)
def test_the_opponents_turn_sets_off_triggers_too(table, when, drawn):
    assert table(played=[minion("Scribe", f"At the {when} turn, draw a card.")])("drawn()", ["False"], later=1) == drawn


@pytest.mark.parametrize(("cost", "played"), [(8, 1), (9, 0)])
def test_an_aura_that_has_ended_was_still_cast(table, cost, played):
    aura = spell("Kennel", "At the end of your turn, summon a 2/2 Wolf. Lasts 3 turns.")
    giant = minion("Giant", "Costs (1) less for each spell you've cast this game.", cost=cost)
    assert table(hand=[aura, giant])('in_play("Giant")', later=4) == played
