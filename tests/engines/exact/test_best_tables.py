"""The tables of `mulligan: best` against brute force, against the graph of the whole game, and in real games."""

from random import Random

import numpy as np
import pytest

from pipeline.engines.exact import MOST_STATES, OutOfReach, advice, choice_for, solve, solver
from pipeline.engines.exact.best import hands, tables_for
from pipeline.errors import InputError
from tests.engines.agreement import assert_deals
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, score
from tests.engines.generators.cases import mulligan, seeded

pytestmark = pytest.mark.slow

VARIANTS = ["replace", "london", "guarantee"]


def any_combo(counts, game, size, beside="", turns=4, lands=0, seat="first"):
    """`counts` has the copies of each card of each combo."""
    names = [[f"{'ABC'[piece]}{number}" for piece in range(len(each))] for number, each in enumerate(counts)]
    cards = [card(*each) for pieces in zip(names, counts, strict=True) for each in zip(*pieces, strict=True)]
    goal = " or ".join(" and ".join(f'has("{name}")' for name in each) for each in names)
    cards = deck(*cards, card("Land", lands, "x"), size=size)
    return ask(cards, game, f"({goal}) {beside}", turns, seat, mulligan="best")


def random_combo(seed, variant, small):
    random = Random(f"{seed} {variant}")
    pick, hand = random.choice, random.choice([2, 3] if small else [3, 4, 5])
    counts = [[pick([1, 1, 2] if small else [1, 2, 3]) for _ in range(pick([1, 2, 2] if small else [2, 2, 3]))]]
    counts.append(pick([counts[0], [1, 1]]))
    lands = pick([1, 2] if small else [4, 7])
    size = max(sum(map(sum, counts)) + lands + pick([0, 1] if small else [3, 20]), 2 * hand + (1 if small else 6))
    turns = pick([0, 1, 2] if small else [1, 3, 4])
    beside = ["", 'and has("x")', f'and count("x") == 1 and turn == {turns}', 'and count("x") < 2', "and mulligans < 2"]
    beside += [f'and count("x") > count("A0") and turn == {turns // 2}', 'or count("x") >= 2', "and turn == mulligans"]
    case = any_combo(counts, ruleset(), size, pick(beside), turns, lands)
    keys = {"mulligan": mulligan(random, variant, hand, case.deck, 1)}
    keys["mulligan"] |= {"most": hand - 1} if variant == "replace" and random.random() < 0.3 else {}
    keys |= {"redeal_until": 'has("x")'} if random.random() < 0.2 else {}
    case = ask(case.deck, ruleset(hand, **keys), case.question.goal, turns, mulligan="best")
    measure = f'3 * ({case.question.goal}) - count("x")'
    return case.but(goal=None, measure=measure) if random.random() < 0.25 else case


def tabled(cases, least, on_turn=False):
    found = []
    for case in cases:
        try:
            scenario = case.scenario(on_turn=on_turn and bool(case.question.goal))
        except InputError:
            continue
        found += [(case, scenario)] * bool(tables_for(scenario, MOST_STATES))
    assert len(found) >= least
    return found


def by_graph(ask_engine, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        for module in (solver, advice):
            patch.setattr(module, "tables_for", lambda *_: None)
        return ask_engine(*arguments)


def rows(table):
    return sorted(map(tuple, np.column_stack(table).tolist()))


@pytest.mark.parametrize("variant", VARIANTS)
def test_they_give_the_maximum_found_by_brute_force(variant):
    for case, scenario in tabled((random_combo(seed, variant, True) for seed in range(12)), 6):
        assert score(solve(scenario)) == pytest.approx(float(by_oracle(case)), abs=1e-11), case


@pytest.mark.parametrize("variant", VARIANTS)
def test_they_give_the_odds_and_the_very_policy_of_the_graph(variant):
    cases = [random_combo(seed, variant, False) for seed in range(14)]
    for case, scenario in tabled([*cases, *seeded(variant, 16, best=True, scale=2, wide=True)], 10, on_turn=True):
        found, due = solve(scenario), by_graph(solve, scenario)
        assert found.probabilities + found.on_turn == pytest.approx(due.probabilities + due.on_turn, abs=1e-12), case
        assert [p == 0 for p in found.probabilities] == [p == 0 for p in due.probabilities], case
        assert list(found.distributions) == [pytest.approx(each, abs=1e-12) for each in due.distributions], case
        assert rows([found.policy.views, found.policy.actions]) == rows([due.policy.views, due.policy.actions]), case


@pytest.mark.parametrize("variant", VARIANTS)
def test_they_rank_the_choices_for_a_hand_as_the_graph_does(variant):
    for case, scenario in tabled((random_combo(seed, variant, False) for seed in range(10)), 5):
        taken, *hand = Random(repr(case)).choice(solve(scenario).policy.views.tolist())
        asked = scenario, [(kind, "") for kind, copies in enumerate(hand) for _ in range(copies)], taken, []
        found, due = choice_for(*asked), by_graph(choice_for, *asked)
        assert found.actions[found.chosen].tolist() == due.actions[due.chosen].tolist(), case
        assert sorted(found.odds) == pytest.approx(sorted(due.odds), abs=1e-12), case


@pytest.mark.parametrize(
    "case",
    [
        any_combo([[4, 4]] * 3, "lorcana", 60),
        any_combo([[4, 4]] * 5, "magic", 60),
        any_combo([[1, 1]] * 8, "magic_commander", 99),
        any_combo([[4, 3], [2, 4], [3, 3, 4], [1, 2]], "magic", 60, 'and count("x") >= 3', lands=22, seat="second"),
    ],
    ids=["lorcana", "magic", "commander", "uneven"],
)
def test_any_one_of_many_pairs_is_solved_and_real_games_agree(case):
    assert_deals(case, solve(case.scenario()), trials=500_000)


def test_hits_on_a_turn_that_depends_on_the_mulligans_add_up():
    goal = 'turn == 2 + mulligans and has("A")'
    scenario = ask(deck(card("A", 4), size=60), "magic", goal, 4, mulligan="best").scenario()
    assert tables_for(scenario, MOST_STATES)
    assert solve(scenario).probabilities == pytest.approx(by_graph(solve, scenario).probabilities, abs=1e-12)


def test_too_many_hands_are_refused_before_one_is_listed(monkeypatch):
    monkeypatch.delattr(hands.AllHands, "_add_a_card")
    with pytest.raises(OutOfReach, match="limit"):
        solve(any_combo([[1, 1]] * 20, "magic_commander", 99).scenario())
