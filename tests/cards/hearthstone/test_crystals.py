"""Mana Crystals that are destroyed, and those that meet the maximum."""

import pytest

from tests.cards.hearthstone.table import minion, spell

SHATTER = spell("Shatter", "Destroy 3 of your Mana Crystals.")
GROW = spell("Grow", "Gain an empty Mana Crystal.")


@pytest.mark.parametrize(("turn", "mana"), [(2, [1, 2, 3, 4]), (8, [6, 7, 8, 9]), (10, [8, 9, 10, 10])])
def test_destroyed_crystals_grow_back_one_a_turn(table, turn, mana):
    assert table(hand=[SHATTER], turn=turn).mana(later=4)[1:] == mana


@pytest.mark.parametrize(("hand", "mana"), [([SHATTER, GROW], 9), ([GROW, SHATTER], 8)])
def test_a_gain_at_ten_counts_only_after_a_loss(table, hand, mana):
    assert table(hand=hand, turn=10).mana(later=1)[-1] == mana


def test_crystals_that_come_later_stop_at_ten(table):
    crack = spell("Crack", "Destroy one of your Mana Crystals. In 2 turns, gain two.", cost=2)
    assert table(hand=[crack], turn=9).mana(later=2)[1:] == [9, 10]


def test_a_higher_maximum_does_not_bring_back_the_turns_at_ten(table):
    assert table(hand=[spell("Rise", "Increase your maximum Mana by 3.")], turn=14).mana(later=2)[1:] == [11, 12]


@pytest.mark.parametrize(("text", "mana"), [("Start of Game: Increase both players' maximum Mana by 5.", 12), ("", 10)])
def test_a_refresh_fills_crystals_beyond_ten(table, text, mana):
    horn = spell("Horn", "Refresh 5 Mana Crystals.", cost=4)
    position = table(hand=[horn], deck=[minion("Dreamer", text, cost=30)], turn=11)
    assert position.mana(['card("Horn") and turn == 12'], later=1)[-1] == mana


@pytest.mark.parametrize(("turn", "mana"), [(5, 8), (8, 10)])
def test_crystals_for_the_next_turn_stop_at_ten(table, turn, mana):
    assert table(hand=[spell("Snack", "Gain 2 Mana Crystals next turn only.")], turn=turn).mana(later=1)[-1] == mana
