"""Writes the report of a results folder, or reads its findings without writing."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.answers.figures import Table, counted
from pipeline.atomic import write_whole
from pipeline.errors import InputError, RunError
from pipeline.notes import warn
from pipeline.report.statistics.measures import measures_of
from pipeline.report.statistics.odds import answers_of, goals_of, odds_by_turn, what_is_missing
from pipeline.report.sweep_ranking import ranking_of
from pipeline.report.variants import best_variants, level_for, series_of
from pipeline.store import Results
from pipeline.store.layout import REPORT
from pipeline.store.mean_turns import with_mean_turns

MOST_DISAGREEMENTS = 10

_STALE = (
    b'<p class="notice alarm" id="stale" role="alert" style="margin:0"><strong>This page may be out of date.</strong> '
    b"A sweep began in its folder after the page and <code>statistics/</code> were written. "
    b"Let that sweep finish, or write them again with <code>deckodds report</code>.</p>"
)

USUAL_TOLERANCES = (5.0, 1.0, 0.5, 0.1)
FINEST, WIDEST = 1e-6, 100


@dataclass(frozen=True)
class SweepFindings:
    answers: pl.DataFrame  # of the goals
    disagreements: list[str]
    variants: Table | None
    ranking: pl.DataFrame | None  # position, best_rank, worst_rank and of

    def require_agreement(self) -> None:
        if not self.disagreements:
            return
        lines = self.disagreements[:MOST_DISAGREEMENTS]
        if more := len(self.disagreements) - len(lines):
            lines.append(f"And {counted(more, 'more scenario')}.")
        raise RunError(
            "The simulator and the exact engine disagree, so do not rely on these figures.",
            "Sweep again with another seed=N.",
            details=[
                *(f"  {line}" for line in lines),
                "Chance alone does this to at most 1 sweep in 1,000. If it comes back with another seed, deckodds has "
                "a fault: report it with scenarios.parquet and manifest.json.",
            ],
        )


@dataclass(frozen=True)
class WrittenReport(SweepFindings):
    path: Path


def write_report(
    results: Results | Path, tolerances: Sequence[float] | None = None, reach: float | None = None
) -> WrittenReport:
    """Write report.html and statistics/ in a results folder.

    Tolerances are in points, and `reach`, the level for the fewest copies, is in percent. Both default to the sweep's.
    """
    # Altair takes half a second to import, which those who only read the answers need not wait for.
    from pipeline.report.dashboard.render import render_dashboard
    from pipeline.report.dashboard.verdicts import disagreements_of
    from pipeline.report.statistics.summary import summarise

    results = _opened(results)
    if tolerances is None:
        tolerances = results.manifest["config"].get("report", {}).get("tolerances", USUAL_TOLERANCES)
    summary = summarise(results, _checked_tolerances(tolerances))
    missing = _warn_if_unfinished(results, summary.answers)
    disagreements = disagreements_of(summary.checks, summary.answers)
    variants, ranking = _variants(results, summary.answers, reach), ranking_of(results, summary.answers)
    summary.save(results.folder / "statistics")
    path = results.folder / REPORT
    write_whole(path, render_dashboard(results, summary, missing, disagreements, ranking, reach))
    return WrittenReport(goals_of(summary.answers), disagreements, variants, ranking.ranks() if ranking else None, path)


def read_findings(results: Results | Path, reach: float | None = None) -> SweepFindings:
    """Return the answers, and the checks that need only pooled games. Nothing is written."""
    from pipeline.report.dashboard.verdicts import disagreements_of
    from pipeline.report.statistics.checks import checks_of

    results = _opened(results)
    turns, measures = odds_by_turn(results), measures_of(results)
    answers = with_mean_turns(answers_of(results.scenarios(), turns, measures.totals), results)
    _warn_if_unfinished(results, answers)
    disagreements = disagreements_of(checks_of(turns, measures.values, answers), answers)
    ranking = ranking_of(results, answers)
    return SweepFindings(
        goals_of(answers), disagreements, _variants(results, answers, reach), ranking.ranks() if ranking else None
    )


def mark_stale(folder: Path) -> None:
    """Put a notice on the page that it may be out of date. A sweep does so first, as it may be killed later."""
    path = folder / REPORT
    if path.is_file() and not is_stale(folder):
        write_whole(path, path.read_bytes().replace(b"<body>", b"<body>" + _STALE, 1))


def is_stale(folder: Path) -> bool:
    path = folder / REPORT
    return path.is_file() and b"<body>" + _STALE in path.read_bytes()


def _variants(results: Results, answers: pl.DataFrame, reach: float | None) -> Table | None:
    return best_variants(series_of(answers, results.variants()), level_for(results, reach))


def _opened(results: Results | Path) -> Results:
    return results if isinstance(results, Results) else Results(results)


def _warn_if_unfinished(results: Results, answers: pl.DataFrame) -> str:
    if missing := what_is_missing(results, answers):
        warn(missing)
    return missing


def _checked_tolerances(tolerances: Sequence[float]) -> list[float]:
    """Return each tolerance once, widest first, or raise if one is not valid."""
    remedy = f"Give percentage points from {FINEST:f} to {WIDEST}, such as 5 or 0.1."
    for points in tolerances:
        if isinstance(points, bool) or not isinstance(points, int | float) or not FINEST <= points <= WIDEST:
            raise InputError(f"{points!r} is not a margin of error.", remedy, field="tolerances", place="Tolerances")
    if not tolerances:
        raise InputError("the list is empty.", remedy, field="tolerances", place="Tolerances")
    return sorted({float(points) for points in tolerances}, reverse=True)
