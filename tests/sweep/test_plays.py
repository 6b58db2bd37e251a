import pytest

import deckodds
from pipeline.service import sweeps
from pipeline.store import Results
from pipeline.sweep import dispatch

pytestmark = pytest.mark.slow

POTS = ["decks=three_pots", "rulesets=yugioh", "questions=open_the_combo", "seats=first", "trials=[10,7e4]"]
PLAYS = "plays={none:null,upstart:['card(\"Upstart Goblin\")'],solved:best}"


def test_each_way_to_play_has_the_odds_of_a_single_question_in_both_engines(sweep):
    answers = sweeps.read_answers(sweep(*POTS, PLAYS).folder)
    answers.require_agreement()
    exact = dict(answers.goals.select("play", "exact").rows())
    asked = {"goal": 'has("Starter") and has("Extender")', "turns": 1}
    assert exact["none"] == pytest.approx(deckodds.ask("three_pots", "yugioh", **asked).probability)
    assert exact["solved"] == pytest.approx(deckodds.ask("three_pots", "yugioh", **asked, play="best").probability)
    assert exact["none"] < exact["upstart"] < exact["solved"]
    assert answers.goals["games"].to_list() == [140_020] * 3
    assert [row[0] for row in answers.tables()[0].rows] == ["none", "upstart", "solved"]


def test_played_rows_depend_on_neither_task_size_nor_resuming(sweep, rows, monkeypatch):
    whole = rows(sweep(*POTS, PLAYS, out="whole"))
    monkeypatch.setattr(dispatch, "LONGEST_TASK_SECONDS", 0)
    sweep(*POTS, PLAYS, "iterations=1")
    resumed = sweep(*POTS, PLAYS)
    assert (resumed.solves, rows(resumed)) == (1, whole)


def test_turns_that_were_cut_short_are_warned_of_whenever_the_results_are_read(sweep, mine):
    loop = '{name: Loop, count: 40, leaves: true, does: \'search(1, "Loop", from="gone")\'}'
    (mine / "deck/loop.yaml").write_text(f"cards: [{loop}]")
    (mine / "question/on.yaml").write_text('goal: played("Loop") > 0\nturns: 1\nplay: card("Loop")')
    folder = sweep("decks=loop", "rulesets=yugioh", "questions=on", "seats=first", "trials=[10]").folder
    assert Results(folder).cut_short()["games"].to_list() == [20]
    for result in (sweeps.read_answers(folder), sweeps.export_results(folder)):
        assert any("limit of actions in 20 games of 1 scenario" in warning for warning in result.warnings)
