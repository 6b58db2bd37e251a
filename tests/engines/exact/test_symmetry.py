"""Merging states that differ only by interchangeable kinds, or by counts that no longer matter, changes no number."""

from math import inf

import numpy as np
import pytest

from pipeline.engines.exact import solve, turns
from pipeline.engines.exact.merging import still_read
from pipeline.engines.exact.symmetry import interchangeable, put_in_order
from pipeline.errors import InputError
from tests.engines.agreement import assert_deals
from tests.engines.case import ask, card, deck
from tests.engines.compare import by_oracle, score
from tests.engines.exact.test_best_tables import any_combo, by_graph, random_combo, rows
from tests.engines.generators.cases import seeded

CARDS = deck(*(card(name, 2) for name in "ABCDEF"), size=40)
PAIRS = 'has("A") and has("B") or has("C") and has("D")'


def goal_and_names(goal):
    scenario = ask(CARDS, "yugioh", goal).scenario()
    return scenario.query.goals[-1], [kind.cards[0][0] for kind in scenario.kinds]


@pytest.mark.parametrize(
    ("goal", "due"),
    [
        (PAIRS, ["A B", "AB CD", "C D"]),
        (f'({PAIRS}) and count("E") >= 2', ["A B", "AB CD", "C D"]),
        ('has("A") and has("B") and has("E") or has("C") and has("D") and has("E")', ["AB CD"]),
        (f'({PAIRS}) and count("A") < 2', ["C D"]),
        ('has("A") and count("B") >= 2 or count("C") >= 2 and has("D")', ["AB CD"]),
    ],
)
def test_it_finds_what_can_trade_places_and_nothing_else(goal, due):
    rule, names = goal_and_names(goal)
    found = [sorted("".join(sorted(names[kind] for kind in b)) for b in blocks) for blocks in interchangeable([rule])]
    found = sorted(map(" ".join, found))
    assert set(due) <= set(found) <= {*due, *(["A B", "C D"] if "E" in goal else [])}


def test_states_that_differ_by_a_trade_become_one():
    hands = np.array([[1, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1]], np.int16)
    decks = np.array([[0, 3, 4, 4], [4, 4, 3, 0], [3, 4, 4, 0]], np.int16)
    put_in_order([((0,), (1,)), ((2,), (3,)), ((0, 1), (2, 3))], hands, decks)
    one, same, other = np.column_stack([hands, decks]).tolist()
    assert one == same != other


def test_with_one_pair_complete_only_the_rest_of_the_goal_is_read():
    rule, names = goal_and_names(f'({PAIRS}) and has("E")')
    hands = np.array([[name in held for name in names] for held in (["A", "B"], ["A"])], np.int16)
    assert ["".join(sorted(np.array(names)[read])) for read in still_read([rule], hands)] == ["E", "BCDE"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["replace", "london"])
def test_the_reduced_graph_gives_what_the_whole_one_and_brute_force_do(variant, monkeypatch):
    small = [random_combo(seed, variant, True) for seed in range(3)]
    larger = [*(random_combo(seed, variant, False) for seed in range(10)), *seeded(variant, 10, best=True, wide=True)]
    for case in [*small, *larger]:
        try:
            scenario = case.scenario(on_turn=bool(case.question.goal))
        except InputError:
            continue
        monkeypatch.setattr(turns, "_WORTH_REDUCING", inf)
        due = by_graph(solve, scenario)
        monkeypatch.setattr(turns, "_WORTH_REDUCING", 0)
        found = by_graph(solve, scenario)
        assert found.probabilities + found.on_turn == pytest.approx(due.probabilities + due.on_turn, abs=1e-12), case
        assert list(found.distributions) == [pytest.approx(each, abs=1e-12) for each in due.distributions], case
        if due.policy:
            assert rows([found.policy.views, found.policy.actions]) == rows([due.policy.views, due.policy.actions])
        if case in small:
            assert score(found) == pytest.approx(float(by_oracle(case)), abs=1e-11), case


@pytest.mark.slow
def test_the_turns_after_swaps_are_reduced_alike(monkeypatch):
    scenario = any_combo([[2, 2]] * 2, "gods_unchained", 20, 'and count("x") < 2', lands=2).scenario()
    monkeypatch.setattr(turns, "_WORTH_REDUCING", inf)
    due = solve(scenario)
    monkeypatch.setattr(turns, "_WORTH_REDUCING", 0)
    assert solve(scenario).probabilities == pytest.approx(due.probabilities, abs=1e-12)


@pytest.mark.slow
def test_pairs_beside_a_range_of_lands_are_solved_and_real_games_agree():
    case = any_combo([[4, 4]] * 4, "magic", 60, 'and 2 <= count("x") <= 4', lands=20)
    assert_deals(case, solve(case.scenario(), 4_000_000))
