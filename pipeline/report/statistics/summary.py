"""All the statistics of one experiment, and their files."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.atomic import write_whole
from pipeline.report.statistics.checks import checks_of, coverage_by_trials
from pipeline.report.statistics.copies import gains_by_copies
from pipeline.report.statistics.measures import Measures, measures_of
from pipeline.report.statistics.odds import answers_of, goals_of, last_turn_cells, odds_by_turn, totals_of
from pipeline.report.statistics.pilots import scores_by_pilot
from pipeline.report.statistics.precision import spread_by_trials, trials_needed
from pipeline.store import Results
from pipeline.store.mean_turns import soonest_goals, turns_by_pilot, with_mean_turns


@dataclass(frozen=True)
class SweepStatistics:
    cells: pl.DataFrame
    answers: (
        pl.DataFrame
    )  # of goals and of measures, with the `pilots` and `seed_sd` of those that learned pilots played
    turns: pl.DataFrame
    measures: Measures
    copies: pl.DataFrame
    spread: pl.DataFrame
    needs: pl.DataFrame
    coverage: pl.DataFrame
    checks: pl.DataFrame
    pilots: pl.DataFrame
    pilots_turns: pl.DataFrame  # as `pilots`, but of the turn on which a soonest goal is met

    @property
    def files(self) -> dict[str, pl.DataFrame]:
        of_goals = {"answers": goals_of(self.answers), "turns": self.turns}
        of_both = {name: getattr(self, name) for name in ("copies", "spread", "needs", "coverage", "checks")}
        of_measures = {"totals": totals_of(self.answers), "means": self.measures.means, "values": self.measures.values}
        of_pilots = {"pilots": self.pilots} if self.pilots.height else {}
        return of_goals | of_both | (of_measures if of_measures["totals"].height else {}) | of_pilots

    def save(self, folder: Path) -> None:
        files = self.files
        for name, table in files.items():
            table.write_parquet(content := io.BytesIO())
            write_whole(folder / f"{name}.parquet", content.getvalue())
        for name in {"totals", "means", "values", "pilots"} - files.keys():  # an earlier grid may have left them
            (folder / f"{name}.parquet").unlink(missing_ok=True)


def summarise(results: Results, tolerances: Sequence[float]) -> SweepStatistics:
    turns, measures = odds_by_turn(results), measures_of(results)
    answers = with_mean_turns(answers_of(results.scenarios(), turns, measures.totals), results)
    goal_cells = last_turn_cells(results, answers)
    measure_cells = measures.cells.drop("squares").rename({"total": "hits"})
    cells = pl.concat([goal_cells, measure_cells], how="diagonal_relaxed") if measure_cells.height else goal_cells
    pilots = scores_by_pilot(results, goal_cells, measures.cells)
    seeds = pilots.select("scenario_id", "pilots", "seed_sd").unique("scenario_id")
    answers = answers.join(seeds, on="scenario_id", how="left", maintain_order="left")
    soonest = soonest_goals(results)
    spread = spread_by_trials(cells, answers)
    coverage = coverage_by_trials(goal_cells)
    return SweepStatistics(
        cells=cells,
        answers=answers,
        turns=turns,
        measures=measures,
        copies=gains_by_copies(answers, results.variants()),
        spread=spread,
        needs=trials_needed(answers, spread, tolerances),
        coverage=coverage,
        checks=checks_of(turns, measures.values, answers, coverage),
        pilots=pilots,
        pilots_turns=turns_by_pilot(results, soonest).drop_nulls("pilot") if soonest.height else pilots.clear(),
    )
