"""Deathrattles that are set off, spells that are cast twice, and what hears of a Discover."""

from tests.cards.hearthstone.table import minion, spell

HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.")
STUDY, TOME = spell("Study", "Draw a card.", 1), spell("Tome", "Draw a card.", 3)
TRACK = spell("Track", "<b>Discover</b> a minion from your deck.")
YAK = minion("Yak", cost=4)


def test_a_deathrattle_is_set_off_and_its_minion_lives(table):
    feign = spell("Feign", "Trigger a friendly minion's <b>Deathrattle</b>.")
    position = table(hand=[feign], played=[HOARDER])
    assert (position("drawn()"), position('played("Hoarder")')) == (1, 1)
    assert table(hand=[feign], played=[YAK])('played("Feign")') == 0


def test_only_a_card_that_was_played_is_offered_again(table):
    text = "<b>Discover</b> a friendly <b>Deathrattle</b> card you've played this game. Trigger its <b>Deathrattle</b>."
    refund = spell("Refund", text)
    position = table(hand=[HOARDER, refund, refund])
    play = ['card("Hoarder") and this_turn() == 0', 'card("Refund")']
    assert (position("drawn()", play), position('in_hand("Hoarder")', play)) == (2, 2)
    assert table(hand=[refund], deck=[HOARDER])("drawn()") == 0


def test_only_cheap_spells_are_cast_twice(table):
    sapper = minion("Sapper", "Your spells that cost (2) or less cast twice.")
    assert table(hand=[STUDY], played=[sapper])("drawn()") == 2
    assert table(hand=[TOME], played=[sapper])("drawn()") == 1


def test_the_next_two_spells_are_cast_twice(table):
    moon = minion("Moon", "<b>Battlecry:</b> The next 2 spells you play cast twice.")
    assert table(hand=[moon, STUDY, STUDY, STUDY])("drawn()") == 5


def test_a_discovered_card_is_copied_and_a_drawn_one_is_not(table):
    scout = minion("Scout", "After you <b>Discover</b> a card, get a copy of it.")
    assert table(hand=[TRACK], played=[scout], deck=[YAK])('in_hand("Yak")') == 2
    assert table(hand=[STUDY], played=[scout], top=[YAK])('in_hand("Yak")') == 1


def test_discovering_from_outside_counts_and_getting_does_not(table):
    visit = minion("Visit", "Costs (1) less for each card you <b>Discovered</b> this game.", 4)
    assert table(hand=[spell("Peek", "<b>Discover</b> a spell."), visit])('played("Visit")') == 1
    assert table(hand=[spell("Grab", "Get a random spell."), visit])('played("Visit")') == 0


def test_a_drink_has_three_uses(table):
    tea = spell("Tea", "Draw a card. <i>(3 Drinks left!)</i>", 1)
    assert table(hand=[tea], turn=5)("drawn()", "True") == 3
    assert table(hand=[tea], turn=2)("drawn()", "True") == 2


def test_a_spell_listens_for_this_turn_only(table):
    muse = spell("Muse", "Each time you play a minion this turn, draw a card.")
    position = table(hand=[muse, minion("Pup", cost=1), minion("Pup", cost=1)], turn=1)
    assert position.by_turn("drawn()", later=1) == [1, 2]  # the second is the turn's own
