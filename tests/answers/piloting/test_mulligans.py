"""The learned mulligan, as `auto` and in place of a `best` that is past the exact engine's limit."""

import json
import re
from dataclasses import replace

import pytest

from pipeline.answers.advice import asked as asking
from pipeline.answers.evaluate import evaluate
from pipeline.answers.piloting.pilots import left_to_a_pilot, pilot_for
from pipeline.answers.piloting.summary import LOWER_BOUND, NOT_PROVED
from pipeline.cards.deck import Deck
from pipeline.cli.main import main
from pipeline.engines.exact import OutOfReach
from pipeline.engines.simulate import What, sample_openings
from pipeline.errors import InputError
from pipeline.service.advice import advise
from pipeline.service.odds import odds
from tests.engines.case import ask, card, deck
from tests.engines.exact.test_best_tables import any_combo
from tests.engines.generators.cases import seeded
from tests.engines.pilot.learned import noise

pytestmark = pytest.mark.slow

MANY = any_combo([[2, 2]] * 14, "lorcana", 90)
ASKED = {"goal": MANY.question.goal, "turns": 2, "mulligan": "best", "seat": "first", "effort": 0.05}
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


def learned(case, effort=0.3, games=400_000):
    scenario = left_to_a_pilot(case.scenario(), effort, 0)
    return evaluate(scenario, trials=games, pilot=pilot_for(scenario)).score


def exactly(case):
    return evaluate(case.scenario(), "exact").score


@pytest.mark.parametrize("name", SOLVED)
def test_it_gains_most_of_what_the_best_gains(name):
    case = SOLVED[name].but(mulligan="best")
    best, never = exactly(case), exactly(case.but(mulligan=None))
    assert never + 0.9 * (best - never) < learned(case) <= best + (0.01 if name == "measure" else noise(best, 400_000))


@pytest.mark.parametrize("variant", ["swap-thrown-rest", "replace", "london", "guarantee"])
def test_it_learns_any_question_and_does_no_harm(variant):
    tried = 0
    for case in seeded(variant, 8, best=True, wide=True):
        try:
            scenario = case.scenario()
        except InputError:
            continue
        if scenario.uses_policy:
            tried, never, best = tried + 1, exactly(case.as_scored().but(mulligan=None)), exactly(case)
            slack = 0.02 * max(1, abs(never))
            assert never - slack <= learned(case, 0.03, 100_000) <= best + slack, case
    assert tried


@pytest.mark.parametrize("keys", [{}, {"soonest": True}, {"play": "auto", "soonest": True}])
def test_auto_goes_down_to_four_cards_at_the_fewest(keys):
    asked = {"goal": 'has("Elf") and count("Beast") >= 2', "turns": 1, "mulligan": "auto", "seat": "first"}
    [result] = odds(RAMP, "magic", **asked, **keys, effort=0.05, explain=60, trials=1000).results
    assert result.auto.proved == (not keys)
    assert max(game.count("took a mulligan") for game in result.sample_games) == 3
    assert 2.3 < result.to_dict()["mean_mulligans"] < 3
    assert result.rivals["no_mulligan"].probability < result.probability / 2


def test_the_users_bottom_rules_come_first_and_the_pilot_chooses_the_rest():
    case = ask(RAMP, "magic", 'has("Elf") and has("Beast")', 0, mulligan="auto", bottom='card("land")', effort=0.1)
    scenario, spared = case.scenario(), 0
    land, elf, beast = (
        [kind.cards[0][0] for kind in scenario.kinds].index(name) for name in ("Forest", "Elf", "Beast")
    )
    for events in sample_openings(scenario, 2_000, pilot_for(scenario)):
        last = events[max((n for n, event in enumerate(events) if event.what == What.REDRAWN), default=0) :]
        hand, under = ([event.kind for event in last if event.what == what] for what in (What.DEALT, What.UNDER))
        assert under.count(land) == min(len(under), hand.count(land))
        if len(under) > hand.count(land) and elf in hand and beast in hand:
            assert under.count(elf) < hand.count(elf)
            assert under.count(beast) < hand.count(beast)
            spared += 1
    assert spared > 10


def test_the_odds_past_the_limit_are_marked_and_say_what_is_kept():
    answer = odds(MANY.deck, "lorcana", **ASKED, trials=10_000, explain=1)
    [result], [data] = answer.results, answer.to_dict()["results"]
    assert (LOWER_BOUND in answer.tables()[0].title, NOT_PROVED in answer.warnings) == (True, True)
    assert (data["lower_bound"], data["proved"], "lower_bound" in data["no_mulligan"]) == (True, False, False)
    assert answer.to_polars()["lower_bound"].all()
    assert result.sample_games
    assert re.match(r"It mostly throws back .*\(blank\)", data["how_it_mulligans"][-1])


def test_side_by_side_only_the_unproved_column_is_marked():
    [table] = odds(MANY.deck, "lorcana", **ASKED | {"goal": [ASKED["goal"], 'has("A0")']}, trials=1000).tables()
    assert ["lower bound" in heading for heading in table.header] == [False, True, False]


def test_varied_lists_are_marked_and_not_compared():
    [table] = odds(MANY.deck, "lorcana", **ASKED, vary={"A0": [1, 2]}, trials=1000).tables()
    assert [row[1].startswith("at least ") for row in table.rows] == [True, True]


@pytest.mark.parametrize("keys", [{"engine": "exact"}, {"play": "best"}])
def test_nothing_stands_in_where_a_proof_is_asked_for(keys):
    cards = [replace(each, cost=RAMP.cards[2].cost, tags=frozenset({"inkable"})) for each in MANY.deck.cards]
    with pytest.raises(OutOfReach, match="limit"):
        odds(Deck("many", tuple(cards), 34), "lorcana", **ASKED, **keys)


def test_a_guide_past_the_limit_says_how_the_pilot_mulligans():
    advice = advise(MANY.deck, "lorcana", **ASKED)
    [data] = advice.to_dict()["results"]
    assert data["lower_bound"]
    assert data["odds"]["found_rule"] > data["odds"]["no_mulligan"]
    assert LOWER_BOUND in advice.tables()[0].title
    assert data["how_it_mulligans"][0] in advice.tables()[0].footnotes


@pytest.mark.parametrize(
    ("ruleset", "hand", "taken"),
    [
        ("magic", ["Forest", "Forest", "Forest", "Elf", "Beast", "blank", "blank"], 0),
        ("magic", ["Forest", "Forest", "Forest", "Elf", "Beast", "blank", "blank"], 2),
        ("magic", ["Forest", *["blank"] * 6], 1),
        ("hearthstone", ["Beast", "blank", "blank"], 0),
    ],
)
def test_the_pilots_advice_on_one_hand_is_that_of_the_best_play(ruleset, hand, taken, monkeypatch):
    goal = 'played("Beast")' if ruleset == "magic" else 'has("Beast") and has("Elf")'
    asked = {"goal": goal, "turns": 3, "play": "auto", "effort": 0.3, "seat": "first", "hand": hand, "mulligans": taken}
    [exact] = advise(RAMP, ruleset, **asked | {"play": "best"}).results
    monkeypatch.setattr(asking, "is_solved", lambda _: False)
    [found] = advise(RAMP, ruleset, **asked).results
    assert found.is_learned
    assert len(found.choices) > 1
    assert next(iter(found.choices)) == next(iter(exact.choices))
    assert found.choices == pytest.approx({advice: exact.choices[advice] for advice in found.choices}, abs=0.015)


@pytest.mark.parametrize("command", ["odds", "advise"])
def test_the_terminal_prints_the_habits_and_the_mark(command, tmp_path, capsys):
    cards = [{"name": each.name, "count": each.count} for each in MANY.deck.cards]
    (file := tmp_path / "many.yaml").write_text(json.dumps({"size": 90, "cards": cards}))
    assert not main([command, str(file), "--ruleset=lorcana", *(f"--{key}={value}" for key, value in ASKED.items())])
    shown = capsys.readouterr().out
    assert LOWER_BOUND in shown
    assert "Auto throws back about" in shown
