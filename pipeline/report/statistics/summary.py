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
from pipeline.report.statistics.precision import spread_by_trials, trials_needed
from pipeline.store import Results

_MEASURE_FILES = ("totals", "means", "values")


@dataclass(frozen=True)
class Summary:
    cells: pl.DataFrame
    answers: pl.DataFrame  # of goals and of measures
    turns: pl.DataFrame
    measures: Measures
    copies: pl.DataFrame
    spread: pl.DataFrame
    needs: pl.DataFrame
    coverage: pl.DataFrame
    checks: pl.DataFrame

    @property
    def files(self) -> dict[str, pl.DataFrame]:
        of_goals = {"answers": goals_of(self.answers), "turns": self.turns}
        of_both = {name: getattr(self, name) for name in ("copies", "spread", "needs", "coverage", "checks")}
        of_measures = (totals_of(self.answers), self.measures.means, self.measures.values)
        return (
            of_goals | of_both | (dict(zip(_MEASURE_FILES, of_measures, strict=True)) if of_measures[0].height else {})
        )

    def save(self, folder: Path) -> None:
        files = self.files
        for name, table in files.items():
            table.write_parquet(content := io.BytesIO())
            write_whole(folder / f"{name}.parquet", content.getvalue())
        for name in _MEASURE_FILES - files.keys():  # left by an earlier grid
            (folder / f"{name}.parquet").unlink(missing_ok=True)


def summarise(results: Results, tolerances: Sequence[float]) -> Summary:
    turns, measures = odds_by_turn(results), measures_of(results)
    answers = answers_of(results.scenarios(), turns, measures.totals)
    goal_cells = last_turn_cells(results, answers)
    cells = pl.concat([goal_cells, measures.cells], how="diagonal_relaxed") if measures.cells.height else goal_cells
    spread = spread_by_trials(cells, answers)
    coverage = coverage_by_trials(goal_cells)
    return Summary(
        cells=cells,
        answers=answers,
        turns=turns,
        measures=measures,
        copies=gains_by_copies(answers, results.variants()),
        spread=spread,
        needs=trials_needed(answers, spread, tolerances),
        coverage=coverage,
        checks=checks_of(turns, measures.values, answers, coverage),
    )
