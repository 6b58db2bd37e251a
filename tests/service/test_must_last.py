"""A goal with an upper limit is answered, ranked and tuned by its last turn."""

from math import comb

import pytest

import deckodds
from tests.engines.case import ask, card, deck

CARDS = deck(card("Field", 24, "land", provides="G"), card("Bolt", 4, cost=1), size=60)
SOME_LANDS = {"goal": '2 <= count("land") <= 4', "turns": 4}


def two_to_four(lands, seen):
    return sum(comb(lands, n) * comb(60 - lands, seen - n) for n in (2, 3, 4)) / comb(60, seen)


@pytest.mark.parametrize(
    ("goal", "keys", "must_last"),
    [
        ('2 <= count("land") <= 4', {}, True),
        ('count("land") == 3', {}, True),
        ('not has("Bolt")', {}, True),
        ('in_deck("Bolt") >= 3', {}, True),
        ('count("land") > count("Bolt")', {}, True),
        ('count("land") >= turn', {}, True),
        ('turn >= 2 and not has("Bolt")', {}, True),
        ('turn != 0 and 2 <= count("land") <= 4', {}, True),
        ('turn < 3 or 2 <= count("land") <= 4', {}, True),
        ('not played("Bolt")', {"play": "True"}, True),
        ('has("Bolt")', {}, False),
        ('has("Bolt")', {"from_turn": -1, "mulligan": "mulligans < 1"}, False),
        ('not has("Bolt")', {"from_turn": 4}, False),
        ('turn == 2 and count("land") <= 3', {}, False),
        ('turn <= 4 and count("land") == 3', {}, False),
        ('turn <= 2 and has("Bolt") or count("land") >= 5', {}, False),
        ('card("Bolt") and count("land") <= 3', {}, False),
        ('this_turn("Bolt") == 2', {"play": "True"}, False),
        ('in_hand("Bolt") >= 1', {"play": "True"}, False),
    ],
)
def test_a_state_must_last_and_an_event_need_not(goal, keys, must_last):
    assert ask(CARDS, "magic", goal, 4, **keys).scenario().query.must_last is must_last


@pytest.mark.parametrize(("engine", "within"), [("exact", 1e-12), ("simulate", 0.003)])
def test_the_last_turn_leads_and_the_chance_on_any_turn_follows(engine, within):
    odds = deckodds.ask(CARDS, "magic", engine=engine, **SOME_LANDS)
    assert odds.answer == odds.to_dict()["answer"] == pytest.approx(two_to_four(24, 10), abs=within)
    too_many = sum(comb(24, n) * comb(36, 7 - n) for n in (5, 6, 7)) / comb(60, 7)
    too_few = sum(comb(24, n) * comb(36, 10 - n) for n in (0, 1)) / comb(60, 10)
    assert odds.probability == pytest.approx(1 - too_many - too_few, abs=within)
    [table] = odds.tables()
    assert table.header == ["turn", "on that turn", "on any turn so far"]
    assert table.rows[-1][0] == "not on turn 4"
    assert any("only if it holds on the last turn" in line for line in odds.assumptions)


def test_a_goal_that_bounds_its_own_turns_counts_on_any_of_them():
    odds = deckodds.ask(CARDS, "magic", goal=f"turn <= 4 and {SOME_LANDS['goal']}", turns=4)
    assert odds.answer == pytest.approx(deckodds.ask(CARDS, "magic", **SOME_LANDS).probability)


def test_copies_are_compared_on_the_last_turn():
    [table] = deckodds.odds(CARDS, "magic", seat="first", vary={"Field": [23, 24]}, **SOME_LANDS).tables()
    assert table.header[:2] == ["Field", "on turn 4"]
    assert table.rows[1][-1] == f"{100 * (two_to_four(24, 10) - two_to_four(23, 10)):+.2f} points"


def test_tune_scores_the_last_turn():
    found = deckodds.tune(CARDS, "magic", vary={"Field": range(10, 33)}, **SOME_LANDS)
    assert found.best.counts == {"Field": 17}
    assert found.best.score == pytest.approx((two_to_four(17, 10) + two_to_four(17, 11)) / 2)
    assert found.current.score == pytest.approx((two_to_four(24, 10) + two_to_four(24, 11)) / 2)


def test_the_best_mulligan_and_its_advice_aim_at_the_last_turn():
    alone = deckodds.ask(CARDS, "magic", mulligan="best", from_turn=4, **SOME_LANDS).answer
    [best] = deckodds.odds(CARDS, "magic", seat="first", mulligan="best", **SOME_LANDS).results
    assert (best.answer, best.rivals["no_mulligan"].answer) == pytest.approx((alone, two_to_four(24, 10)))
    assert [row[0] for row in best.tables()[0].rows] == ["4", "not on turn 4"]
    [advice] = deckodds.advise(CARDS, "magic", seat="first", **SOME_LANDS).results
    assert advice.choices == pytest.approx({"best": alone, "no mulligan": two_to_four(24, 10)})


def test_goals_of_both_sorts_stand_side_by_side_under_best():
    goals = [SOME_LANDS["goal"], 'has("Bolt")']
    [table] = deckodds.odds(CARDS, "magic", seat="first", goal=goals, turns=2, mulligan="best").tables()
    assert [(row[0], bool(row[1]), bool(row[2])) for row in table.rows] == [
        ("0", False, True), ("1", False, True), ("2", True, True), ("not met", True, True),
    ]  # fmt: skip


def test_a_sample_game_is_judged_on_the_last_turn():
    [odds] = deckodds.odds(CARDS, "magic", seat="first", explain=20, **SOME_LANDS).results
    for game in odds.sample_games:
        lands = sum(line.count("Field") for line in game if not line.startswith("opening hand"))
        assert game[-1] == ("goal met on turn 4" if 2 <= lands <= 4 else "goal not met on turn 4")
    assert len({game[-1] for game in odds.sample_games}) == 2


@pytest.mark.parametrize(("copies", "at_edge"), [(range(20, 30), True), ([10, 20, 30], True), (range(10, 30), False)])
def test_tune_says_where_fewer_copies_were_not_tried(copies, at_edge):
    found = deckodds.tune(CARDS, "magic", goal='has("land")', turns=0, reach=90, vary={"Field": copies})
    assert found.best.counts == {"Field": 20 if at_edge else 16}
    assert any("Fewer copies were not tried" in line for line in found.verdict) is at_edge
