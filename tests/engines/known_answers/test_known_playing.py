"""Full-sized starts, measures and played games whose answers were computed apart from either engine."""

import json
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean

import pytest
import yaml

from pipeline.cards.load import load_deck
from pipeline.engines.exact import solve
from pipeline.rules.ruleset import SEATS
from tests.engines.agreement import TRIALS, assert_deals, assert_simulates
from tests.engines.case import ask, card, deck
from tests.engines.compare import by_oracle, means

KNOWN = yaml.safe_load(Path(__file__).with_name("known_playing.yaml").read_text(encoding="utf-8"))
EXACT = [name for name, known in KNOWN["answers"].items() if "near" not in known and known.get("exact", True)]
SIMULATED = [name for name, known in KNOWN["answers"].items() if not known.get("exact", True)]
# These have few enough ways to go for the oracle.
SMALL = ["start - three outs, two draws", "play - from the middle of a game", *SIMULATED]
SMALL += [name for name in EXACT if name.startswith("zones") and "start" in KNOWN["answers"][name]["question"]]


@pytest.fixture(scope="module")
def case_of(tmp_path_factory):
    @cache
    def build(name, seat):
        known, path = KNOWN["answers"][name], tmp_path_factory.mktemp("known") / "deck.yaml"
        path.write_text(json.dumps(KNOWN["decks"][known["deck"]]), encoding="utf-8")
        return ask(load_deck(path), known["ruleset"], seat=seat, **known["question"])

    return build


@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.slow] * ("play" in name)) for name in EXACT])
def test_both_engines_give(name, case_of):
    known = KNOWN["answers"][name]
    for seat in (seat for seat in SEATS if seat in known or "total" in known):
        case = case_of(name, seat)
        solved = solve(case.scenario())
        by_turn = means(solved) or list(solved.probabilities)
        if seat in known:
            assert by_turn[-len(known[seat]) :] == pytest.approx(known[seat], abs=1e-10)
        if "total" in known:
            assert sum(by_turn) == pytest.approx(known["total"][seat], abs=1e-10)
        assert_deals(case, solved, trials=TRIALS // 2)


@pytest.mark.parametrize("name", SIMULATED)
def test_the_simulator_gives(name, case_of):
    assert_simulates(case_of(name, "first"), KNOWN["answers"][name]["first"], trials=2_000)


@pytest.mark.slow
def test_the_simulator_gives_karstens_total(case_of):
    name, totals, variances = "play - Karsten's 60-card curve", [], []
    for seat in SEATS:
        counts = case_of(name, seat).dealer().deal(TRIALS)
        totals.append(sum(value * games for turn in counts.values for value, games in turn.items()) / TRIALS)
        variances.append((counts.squares / TRIALS - totals[-1] ** 2) / TRIALS)
    error = sqrt(sum(variances) / 4 + 0.005**2)  # the known figure was simulated too
    assert error < 0.04
    assert fmean(totals) == pytest.approx(KNOWN["answers"][name]["near"], abs=6 * error)


@pytest.mark.parametrize("name", SMALL)
def test_the_oracle_gives(name):
    known = KNOWN["answers"][name]
    written = KNOWN["decks"][known["deck"]]
    cards = [card(**line | {"tags": " ".join(line.get("tags", []))}) for line in written["cards"]]
    case = ask(deck(*cards, size=written["size"]), known["ruleset"], **known["question"])
    found = [by_oracle(case)] if case.is_best else list(by_oracle(case).probabilities)
    assert found[-len(known["first"]) :] == pytest.approx(known["first"], abs=1e-11)
