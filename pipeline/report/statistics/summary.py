"""All the statistics of one experiment, and their files."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.report.statistics.checks import checks_of, coverage_by_trials
from pipeline.report.statistics.copies import gains_by_copies
from pipeline.report.statistics.odds import answers_of, last_turn_cells, odds_by_turn
from pipeline.report.statistics.precision import spread_by_trials, trials_needed
from pipeline.store import Results
from pipeline.store.files import write_whole

SAVED = ("answers", "turns", "copies", "spread", "needs", "coverage", "checks")


@dataclass(frozen=True)
class Summary:
    cells: pl.DataFrame
    answers: pl.DataFrame
    turns: pl.DataFrame
    copies: pl.DataFrame
    spread: pl.DataFrame
    needs: pl.DataFrame
    coverage: pl.DataFrame
    checks: pl.DataFrame

    def save(self, folder: Path) -> None:
        for name in SAVED:
            content = io.BytesIO()
            getattr(self, name).write_parquet(content)
            write_whole(folder / f"{name}.parquet", content.getvalue())


def summarise(results: Results, tolerances: Sequence[float]) -> Summary:
    turns = odds_by_turn(results)
    answers = answers_of(results.scenarios(), turns)
    cells = last_turn_cells(results, answers)
    spread = spread_by_trials(cells, answers)
    coverage = coverage_by_trials(cells)
    return Summary(
        cells=cells,
        answers=answers,
        turns=turns,
        copies=gains_by_copies(answers, results.variants()),
        spread=spread,
        needs=trials_needed(answers, spread, tolerances),
        coverage=coverage,
        checks=checks_of(turns, answers, coverage),
    )
