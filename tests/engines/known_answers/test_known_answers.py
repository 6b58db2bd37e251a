"""Full-sized questions whose answers were computed apart from either engine."""

import json
from pathlib import Path

import pytest
import yaml

from pipeline.cards.load import load_deck
from pipeline.engines.exact import solve
from pipeline.rules.ruleset import SEATS
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask

KNOWN = yaml.safe_load(Path(__file__).with_name("known_answers.yaml").read_text(encoding="utf-8"))


def write(path, content):
    path.write_text(json.dumps(content), encoding="utf-8")
    return path


@pytest.mark.parametrize("name", KNOWN["answers"])
def test_both_engines_give(name, tmp_path):
    known = KNOWN["answers"][name]
    cards = load_deck(write(tmp_path / "deck.yaml", KNOWN["decks"][known["deck"]]))
    for seat in SEATS:
        case, odds, given = ask(cards, known["ruleset"], seat=seat, **known["question"]), known[seat], 1
        if "can_cast" not in case.question.goal:
            answer = solve(case.scenario())
            given = answer.given_probability
            assert answer.probabilities[-1 if case.question.mulligans_best else 0 :] == pytest.approx(odds, abs=1e-11)
        assert_simulates(case, odds, given)


@pytest.mark.parametrize("name", KNOWN["refusals"])
def test_the_command_refuses(name, tmp_path, deckodds):
    known = KNOWN["refusals"][name]
    cards = write(tmp_path / "deck.yaml", KNOWN["decks"][known["deck"]])
    question = write(tmp_path / "question.yaml", known["question"])
    code, _, error = deckodds("odds", cards, "--ruleset", known["ruleset"], "--question", question)
    assert code == 2
    assert known["names"].lower() in error.lower()
