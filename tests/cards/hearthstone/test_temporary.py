"""Which of several copies in the hand is played, when one of them lasts only for the turn."""

import pytest

from tests.cards.hearthstone.table import minion, spell

YAK = minion("Yak", cost=3)
FETCH = spell("Fetch", "Draw a minion.")
PORTER = minion("Porter", "After ANY card is drawn, make it <b>Temporary</b>.")


@pytest.mark.parametrize(("turn", "played", "held"), [(2, 0, 1), (3, 1, 1), (6, 2, 0)])
def test_a_drawn_temporary_copy_is_played_before_a_held_one(table, turn, played, held):
    position = table(hand=[FETCH, YAK], played=[PORTER], deck=[YAK], turn=turn)
    assert (position('in_play("Yak")'), position('in_hand("Yak")')) == (played, held)


def test_a_temporary_card_does_not_make_another_card_dearer(table):
    position = table(hand=[FETCH, YAK], played=[PORTER], deck=[minion("Ox", cost=9)])
    assert (position('in_play("Yak")'), position("in_hand()")) == (1, 0)


@pytest.mark.parametrize(("more", "turn"), [("", 3), (" Reduce its Cost by (1).", 2)])
def test_a_temporary_copy_is_played_before_its_original(table, more, turn):
    sketch = spell("Sketch", f"Draw a minion.{more} Get a <b>Temporary</b> copy of it.")
    position = table(hand=[sketch], deck=[YAK], turn=turn)
    play = ['card("Sketch")', 'card("Yak")']
    assert (position('in_play("Yak")', play), position('in_hand("Yak")', play)) == (1, 1)


def test_a_cheaper_lasting_copy_keeps_its_price(table):
    sale = spell("Sale", "Reduce the Cost of minions in your hand by (2).")
    position = table(hand=[sale, FETCH, YAK], played=[PORTER], deck=[YAK], turn=1)
    assert position('in_play("Yak")') == 1


@pytest.mark.parametrize(("turn", "played"), [(3, 1), (6, 2)])
def test_an_echo_is_played_before_a_second_copy(table, turn, played):
    ghost = minion("Ghost", "<b>Echo</b>", cost=3)
    position = table(hand=[ghost, ghost], turn=turn)
    assert (position('in_play("Ghost")'), position('in_hand("Ghost")')) == (played, 1)
