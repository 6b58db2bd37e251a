"""Past the exact engine's limit, `best` gives rules found by simulation, and says so wherever it shows a figure."""

import json
from dataclasses import replace

import pytest

from pipeline.answers.evaluate import evaluate
from pipeline.answers.found_mulligan import LOWER_BOUND, NOT_PROVED, with_found_mulligan
from pipeline.answers.found_mulligan.trials import Rules, Trials
from pipeline.cards.deck import Deck
from pipeline.cli.main import main
from pipeline.engines.exact import OutOfReach
from pipeline.errors import InputError
from pipeline.service.advice import advise
from pipeline.service.odds import odds
from tests.engines.case import ask, card, deck
from tests.engines.generate import seeded
from tests.engines.test_best_tables import any_combo

pytestmark = pytest.mark.slow

MANY = any_combo([[2, 2]] * 14, "lorcana", 90)
ASKED = {"goal": MANY.question.goal, "turns": 2, "mulligan": "best", "seat": "first"}
RAMP = deck(
    card("Forest", 24, "land", provides="G"),
    card("Elf", 8, cost="G", provides="G", tapped=True),
    card("Beast", 6, cost="3G"),
    size=60,
)
SOLVED = {
    "replace": any_combo([[4, 4]] * 3, "lorcana", 60),
    "swap": any_combo([[2, 2]] * 2, "gods_unchained", 30),
    "london": any_combo([[4, 4], [3, 2]], "magic", 60, 'and count("x") >= 2', lands=20),
    "avoiding": ask(deck(card("A", 4), card("B", 6), size=60), "lorcana", 'turn == 2 and has("A") and not has("B")'),
    "measure": ask(RAMP, "magic", measure='has("Elf") + (count("land") >= turn)', turns=3),
    "play": ask(RAMP, "magic", 'played("Beast") >= 1', 3, play=['card("land")', 'card("Beast")', 'card("Elf")']),
}


def found(case, seed=0):
    return replace(case, question=with_found_mulligan(case.deck, case.ruleset, case.question, case.seat, seed))


def exactly(case):
    return evaluate(case.scenario(), "exact").score


@pytest.mark.parametrize("name", SOLVED)
def test_a_found_rule_gains_most_of_what_the_best_gains(name):
    case = SOLVED[name].but(mulligan="best")
    best, never, own = exactly(case), exactly(case.but(mulligan=None)), exactly(found(case))
    assert never + 0.85 * (best - never) < own <= best + 1e-12


@pytest.mark.parametrize("variant", ["swap-thrown-rest", "replace", "london", "guarantee"])
def test_any_question_gets_rules_that_compile_and_do_no_harm(variant):
    tried = 0
    for case in seeded(variant, 8, best=True, wide=True):
        try:
            scenario = case.scenario()
        except InputError:
            continue
        if scenario.wants_best:
            tried, never = tried + 1, exactly(case.but(mulligan=None))
            assert exactly(found(case)) >= never - 0.02 * max(1, abs(never)), case
    assert tried


def test_the_trials_see_the_same_hands_whatever_they_ask():
    case = SOLVED["play"].but(goal='has("Elf")', turns=0)
    trials, rules = (
        Trials(case.deck, case.ruleset, case.question, "first", 0, quick=True),
        Rules("mulligans < 2", ('card("land")',)),
    )
    assert trials.scores(rules).tolist() == trials.of_hands(rules, 'has("Elf")').tolist()


def test_the_odds_are_those_of_the_rules_shown_and_are_marked(tmp_path):
    answer = odds(MANY.deck, "lorcana", **ASKED, trials=10_000, explain=1)
    [result], [data] = answer.results, answer.to_dict()["results"]
    assert (LOWER_BOUND in answer.tables()[0].title, NOT_PROVED in answer.warnings) == (True, True)
    assert (data["lower_bound"], "lower_bound" in data["no_mulligan"]) == (True, False)
    assert answer.to_polars()["lower_bound"].all()
    assert result.sample_games
    (saved := tmp_path / "saved.yaml").write_text(answer.rule_files["the first seat"])
    [again] = odds(MANY.deck, "lorcana", saved, seat="first", trials=10_000).results
    assert (again.turns, again.lower_bound) == (result.turns, False)


def test_side_by_side_only_the_unproved_column_is_marked():
    [table] = odds(MANY.deck, "lorcana", **ASKED | {"goal": [ASKED["goal"], 'has("A0")']}, trials=1000).tables()
    assert ["lower bound" in heading for heading in table.header] == [False, True, False]


def test_varied_lists_are_marked_and_not_compared():
    [table] = odds(MANY.deck, "lorcana", **ASKED, vary={"A0": [1, 2]}, trials=1000).tables()
    assert [row[1].startswith("at least ") for row in table.rows] == [True, True]


@pytest.mark.parametrize("keys", [{"engine": "exact"}, {"play": "best"}])
def test_no_rule_stands_in_where_a_proof_is_asked_for(keys):
    cards = [replace(each, cost=RAMP.cards[2].cost, tags=frozenset({"inkable"})) for each in MANY.deck.cards]
    with pytest.raises(OutOfReach, match="limit"):
        odds(Deck("many", tuple(cards), 34), "lorcana", **ASKED, **keys)


def test_a_guide_gives_the_rule_and_one_hand_is_refused():
    advice = advise(MANY.deck, "lorcana", **ASKED)
    [data] = advice.to_dict()["results"]
    assert data["lower_bound"]
    assert data["odds"]["found_rule"] > data["odds"]["no_mulligan"]
    assert LOWER_BOUND in advice.tables()[0].title
    assert "mulligan: " in advice.rule_files["the first seat"]
    with pytest.raises(OutOfReach, match="Leave out the hand"):
        advise(MANY.deck, "lorcana", **ASKED, hand=["A0", *["blank"] * 6])


@pytest.mark.parametrize("command", ["odds", "advise"])
def test_the_terminal_prints_the_rules_and_the_mark(command, tmp_path, capsys):
    cards = [{"name": each.name, "count": each.count} for each in MANY.deck.cards]
    (file := tmp_path / "many.yaml").write_text(json.dumps({"size": 90, "cards": cards}))
    assert not main([command, str(file), "--ruleset=lorcana", *(f"--{key}={value}" for key, value in ASKED.items())])
    shown = capsys.readouterr().out
    assert LOWER_BOUND in shown
    assert "# What simulation found for the first seat" in shown
