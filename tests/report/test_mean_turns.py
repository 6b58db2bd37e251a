import json

import polars as pl
import pytest

from pipeline.answers.figures import Z95
from pipeline.report.dashboard.content import details_for
from pipeline.report.statistics.summary import summarise
from pipeline.report.sweep_ranking import ranking_of
from pipeline.service import sweeps
from pipeline.store import Results
from pipeline.store.mean_turns import mean_turns, rising_goals
from tests.report.synthetic import Made, write_results

ODDS = (0.1, 0.5, 0.8)  # The goal is first met on turns 0, 1, 2 and "3" in 10%, 40%, 30% and 20% of games.
MEAN, SD = 1.6, 0.84**0.5


def test_the_mean_turn_is_exact_or_has_the_interval_of_its_games_and_pilots(tmp_path):
    grid = [
        Made(ODDS),
        Made(ODDS, exact="unsolved"),
        Made(ODDS, exact="unsolved", pilot_gaps=(-0.05, 0, 0.05)),
        Made((0.5,)),
    ]
    results = Results(write_results(tmp_path, grid, trials=[30_000], iterations=3, pilots=3))
    exact, dealt, played = mean_turns(results, rising_goals(results)).to_dicts()
    assert (exact["mean_turn"], exact["mean_turn_low"]) == (pytest.approx(MEAN), None)
    assert (dealt["mean_turn"], dealt["turn_sd"]) == pytest.approx((MEAN, SD), abs=0.02)
    assert dealt["mean_turn_high"] - dealt["mean_turn"] == pytest.approx(Z95 * SD / 300, rel=0.02)
    assert played["mean_turn_low"] < MEAN - 0.15 < MEAN + 0.15 < played["mean_turn_high"]
    assert (dealt["turn_seed_sd"], played["turn_seed_sd"]) == (None, pytest.approx(0.15, abs=0.02))


def race(folder, soonest):
    """The early deck has the lower mean turn, and the late one the better chance on the last turn."""
    asked = {"definition": json.dumps({"question": {"goal": "won", "soonest": soonest}})}
    decks = {"late": (0.02, 0.1, 0.97), "early": (0.6, 0.7, 0.8)}
    grid = [
        Made(odds, deck, exact="unsolved", pilot_gaps=(-0.01, 0, 0.01), about=asked) for deck, odds in decks.items()
    ]
    return Results(write_results(folder, grid, trials=[30_000], iterations=3, pilots=3))


@pytest.mark.parametrize(
    ("soonest", "leading", "order"),
    [(True, "mean turn of find", ["early", "late"]), (False, "find by turn 2", ["late", "early"])],
)
def test_only_a_question_that_aims_at_the_soonest_turn_is_ranked_by_its_mean(tmp_path, soonest, leading, order):
    results = race(tmp_path, soonest)
    assert ranking_of(results, summarise(results, [1]).answers).metrics[0].heading == leading
    [table] = sweeps.read_answers(tmp_path).tables()
    assert [(row[0], row[-1]) for row in table.rows] == [(order[0], "1"), (order[1], "2")]
    assert ("SD of seeds" in table.header) == soonest


def test_the_terminal_the_page_and_the_export_have_one_mean_turn(tmp_path):
    summary = summarise(race(tmp_path, True), [1])
    sweeps.export_results(tmp_path)
    columns = "mean_turn", "mean_turn_low", "mean_turn_high"
    exported = pl.read_csv(tmp_path / "export/summary.csv").select(columns).row(1)
    assert exported[0] == pytest.approx(0.4 + 0.3 + 0.2, abs=0.02)
    assert sweeps.read_answers(tmp_path).goals.select(columns).row(1) == pytest.approx(exported)
    seeds = details_for(summary, summary.answers, 3)["s1"]["turnSeeds"]
    assert (seeds["figure"], len(seeds["pilots"])) == (pytest.approx(exported), 3)
