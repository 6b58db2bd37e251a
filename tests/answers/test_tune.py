"""The search for the best list, against brute force: every list is written out as a deck and asked on its own."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

import deckodds
from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.answers.tune import search, tuner
from pipeline.answers.tune.objective import objective_for_question
from pipeline.answers.tune.ranges import read_space
from pipeline.answers.tune.scores import ListScores
from pipeline.cards.deck import Card, Deck
from pipeline.errors import InputError
from pipeline.language.cost import Cost
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

GOALS = [
    {"goal": 'has("A") and has("B")'},
    {"goal": 'count("A") >= 2 and count("C") <= 1'},
    {"goal": 'turn == 2 and has_each("A" or "C", "B" or "C")'},
    {"goal": 'card("A") and has("B")'},
    {"goal": 'has("A") and in_deck("B") >= 2'},
    {"goal": 'distinct("A" or "B" or "C") >= 2 and count("C") < 2'},
    {"goal": 'count("A") >= 2', "given": 'has("B") or has("Rest")'},
    {"measure": 'has("A") * 2 + count("B") - count("C")'},
    {"measure": 'has("A") + has("C")', "given": 'count("Rest") >= 2'},
    {"goal": 'played("A") >= 1 and has("B")', "play": ['card("A")']},
    {"goal": 'has("A") and has("C")', "mulligan": "best"},
]
MULLIGANS = {
    "magic": 'mulligans < 2 and not has("A")',
    "eternal": 'not has("B")',
    "pokemon": None,
    "hearthstone": 'not card("A")',
    "gods_unchained": 'card("Rest")',
    "altered": 'card("C")',
    "one_piece": 'not has("A")',
    "yugioh": None,
}
TAGS = {"A": {"basic"}, "B": {"power"}, "C": set(), "Rest": {"basic"}, "Power": {"power"}}


def deck_of(**counts):
    cards = [Card(name, count, Cost(0), tags=frozenset(TAGS.get(name, ()))) for name, count in counts.items()]
    return Deck("small", tuple(cards))


def plain_score(counts, ruleset, keys, seats=("first", "second")):
    deck, rules, question = deck_of(**counts), load_ruleset(ruleset), Question.check(keys, "question")
    return sum(evaluate(as_scored(prepare(deck, rules, question, seat)), "exact").score for seat in seats) / len(seats)


def generated(number):
    random = Random(number)
    ruleset = [*MULLIGANS][number % len(MULLIGANS)]
    keys = {"turns": 2, "mulligan": MULLIGANS[ruleset]} | GOALS[number % len(GOALS)]
    if ruleset == "gods_unchained" and keys["mulligan"] == "best":
        ruleset = "hearthstone"
    counts = {name: random.randint(1, 3) for name in "ABC"} | {"Rest": random.randint(10, 14), "Power": 5}
    vary = {name: range(low := random.randint(0, 1), low + random.randint(2, 3)) for name in random.sample("ABC", 2)}
    return counts, ruleset, keys, vary, random.choice(["first", "second"])


@pytest.mark.slow
@pytest.mark.parametrize("number", range(33))
def test_every_score_and_the_best_agree_with_brute_force(number):
    counts, ruleset, keys, vary, seat = generated(number)
    due = {}
    for copies in product(*vary.values()):
        each = counts | dict(zip(vary, copies, strict=True))
        each["Rest"] -= sum(each.values()) - sum(counts.values())
        due[*copies, each["Rest"]] = plain_score(each, ruleset, keys, [seat])
    space = read_space(deck_of(**counts), load_ruleset(ruleset), vary, "Rest")
    objective = objective_for_question(space, load_ruleset(ruleset), Question.check(keys, "question"), [seat], 0)
    scored = {point: score.value for point, score in ListScores(objective).exact(space.points()).items()}
    assert scored == pytest.approx(due, abs=1e-11)

    found = deckodds.tune(deck_of(**counts), ruleset, vary=vary, fill="Rest", seat=seat, **keys)
    assert found.proved
    assert found.best.score == pytest.approx(max(due.values()), abs=1e-11)
    assert due[tuple(found.best.counts.values())] == pytest.approx(found.best.score, abs=1e-11)
    assert found.current.score == pytest.approx(plain_score(counts, ruleset, keys, [seat]), abs=1e-11)


COMBO = {"goal": 'count("A") >= 2 and has("B") and count("C") <= 1 and has("C")', "turns": 1, "from_turn": 1}
FLAT = {"A": 6, "B": 6, "C": 6, "Rest": 22}
WIDE = {"vary": {"A": range(19), "B": range(19), "C": range(19)}, "seat": "second", **COMBO}


def test_reach_gives_the_fewest_copies_and_stops_there():
    asked = {"goal": 'has("A") and has("B")', "turns": 0}
    found = deckodds.tune(
        deck_of(**FLAT), "yugioh", vary={"A": range(13), "B": range(13)}, fill="Rest", reach=40, **asked
    )
    copies = found.best.counts["A"] + found.best.counts["B"]
    fewer = [plain_score({"A": a, "B": copies - 1 - a, "Rest": 41 - copies}, "yugioh", asked) for a in range(copies)]
    assert found.best.score >= 0.4 > max(fewer)
    assert found.proved
    assert found.lists_scored < found.lists


def test_a_level_out_of_reach_names_the_best_that_there_is():
    with pytest.raises(InputError, match=r"No list reaches 99%. The best has 69.\d\d%, with \+2 A, -2 Rest"):
        deckodds.tune(deck_of(**FLAT), "yugioh", vary={"A": range(9)}, fill="Rest", reach=99, goal='has("A")', turns=0)


def test_a_tie_keeps_the_current_list():
    found = deckodds.tune(deck_of(**FLAT), "yugioh", vary={"B": range(9)}, fill="Rest", goal='has("A")', turns=1)
    assert found.best.change == "no change"
    assert all(each.tied for each in found.runners_up)


@pytest.mark.slow
def test_an_exact_climb_is_not_called_proved(monkeypatch):
    proved = deckodds.tune(deck_of(**FLAT), "yugioh", **WIDE)
    monkeypatch.setattr(tuner, "MOST_LISTS", 20)
    monkeypatch.setattr(search, "_MOST_RACED", 20)
    monkeypatch.setattr(tuner, "_LISTS_IN_A_CLIMB", 20)
    climbed = deckodds.tune(deck_of(**FLAT), "yugioh", **WIDE)
    assert (proved.proved, climbed.proved) == (True, False)
    assert climbed.best == proved.best
    assert climbed.lists_scored < proved.lists_scored


@pytest.mark.slow
def test_simulation_finds_a_list_that_is_as_good_as_the_best():
    best = deckodds.tune(deck_of(**FLAT), "yugioh", **WIDE).best
    found = deckodds.tune(deck_of(**FLAT), "yugioh", engine="simulate", trials=65_536, **WIDE)
    assert not found.proved
    assert plain_score(found.best.cards | {"Rest": 22}, "yugioh", COMBO, ["second"]) > best.score - 0.003


@pytest.mark.slow
def test_the_winner_of_many_equal_lists_is_not_flattered_and_intervals_hold():
    asked = {"goal": 'has("A") or has("B") and has("C") and has("Rest")', "given": 'has("Power")', "turns": 1}
    counts = {"A": 3, "B": 8, "C": 8, "Rest": 8, "Power": 13}
    errors, gaps = [], []
    for seed in range(40):
        how = {"engine": "simulate", "trials": 1024, "seed": seed, "seat": "second"}
        found = deckodds.tune(
            deck_of(**counts), "yugioh", vary=dict.fromkeys(["B", "C", "Rest"], (7, 8, 9)), **how, **asked
        )
        rival = found.runners_up[0]
        due, other = (plain_score(counts | each.cards, "yugioh", asked, ["second"]) for each in (found.best, rival))
        errors.append((found.best.score - due) / found.best.margin)
        gaps.append((rival.behind - (due - other)) / rival.behind_margin)
    for shares in (errors, gaps):  # in margins, of which a standard error is about half
        assert abs(sum(shares) / len(shares)) < 0.3
        assert sum(abs(share) > 1 for share in shares) <= 6


@pytest.mark.slow
def test_reach_by_simulation_agrees_with_the_exact_answer():
    asked = {"vary": {"A": range(15)}, "fill": "Rest", "reach": 60, "goal": 'has("A")', "turns": 0}
    exact, dealt = (deckodds.tune(deck_of(**FLAT), "yugioh", engine=each, **asked) for each in ("exact", "simulate"))
    assert dealt.best.counts == exact.best.counts


def test_time_that_runs_out_is_said_and_proves_nothing():
    found = deckodds.tune(deck_of(**FLAT), "yugioh", seconds=1e-9, **WIDE)
    assert (found.cut_short, found.proved) == (True, False)
    assert "the time ran out" in found.verdict[-1]


def test_lists_that_cannot_be_dealt_are_left_out_with_a_warning():
    deck = replace(deck_of(A=4, C=4), blanks=52)
    found = deckodds.tune(deck, "pokemon", vary={"A": range(5)}, goal='has("C")', turns=1)
    assert found.best.counts["A"] > 0
    assert any("Left out: 1 list" in warning and "A 0" in warning for warning in found.warnings)


@pytest.mark.parametrize("engine", ["exact", "simulate"])
@pytest.mark.parametrize(
    ("does", "is_endless"), [('shuffle(); discard(1, "A", from="play", to="hand")', True), ("draw(1)", False)]
)
def test_a_turn_that_is_stopped_is_told(engine, does, is_endless):
    deck = f"size: 40\ncards: [{{name: A, count: 2, cost: 0, does: '{does}'}}]"
    asked = {"measure": "this_turn()", "play": ['card("A")'], "turns": 1, "seat": "first", "engine": engine}
    found = deckodds.tune(deck, "yugioh", vary={"A": [1, 2]}, trials=4096, **asked)
    assert any("stopped at 200 actions" in note.text for note in found.notes) == is_endless
