"""A check in stages, as the app shows it."""

import json

import deckodds
from pipeline.answers.aims import choosing
from pipeline.answers.check import lines
from pipeline.answers.evaluate import evaluate
from pipeline.engines.policy import Pilot
from pipeline.progress import Watch
from pipeline.service.check_stages import check_in_stages

DROPS = [{"name": f"Drop {cost}", "count": 10, "cost": cost} for cost in (1, 2, 4)]


def test_the_exact_lines_come_first_then_an_estimate_and_then_the_figures_of_check(monkeypatch):
    deck, stages, searches = deckodds.load_deck(f"cards: {json.dumps(DROPS)}\n", "hearthstone"), [], []
    search = choosing._first_that_fits
    monkeypatch.setattr(choosing, "_first_that_fits", lambda *given: searches.append(given) or search(*given))
    last = check_in_stages(deck, "hearthstone", Watch(), stages.append)
    assert [each.name for each in (*stages, last)] == ["exact", "exact", "early", "played", "done"]
    assert [any(line.played for line in each.check.lines) for each in stages] == [False, False, True, True]
    assert last.check.to_dict()["lines"] == deckodds.check(deck, "hearthstone").to_dict()["lines"]
    assert "mana to use" in stages[2].content()["parts"]["played"]["verdict"][0]
    assert len(searches) == 1


def test_a_pilot_that_learned_nothing_is_trained_anew(monkeypatch):
    def untrained_at_first(scenarios, engine, trials):
        return [evaluate(e, engine, trials, pilot=Pilot() if e.auto.effort > 0.2 else None) for e in scenarios]

    monkeypatch.setattr(lines, "evaluate_all", untrained_at_first)
    cards = [
        {"name": "Wood", "count": 24, "tags": ["land"], "provides": "G"},
        {"name": "Wall", "count": 36, "tags": ["creature"], "cost": "1G", "power": 0},
    ]
    spent = deckodds.check(f"cards: {json.dumps(cards)}\n", "magic", trials=500).findings.lines_of("spent")[-1]
    assert (spent.question.plays_auto, spent.question.effort) == (True, 0.15)
    assert spent.values["first"].mean > 12
