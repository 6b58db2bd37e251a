"""From a results folder to its report."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.answers.figures import counted
from pipeline.errors import RunError
from pipeline.report.statistics.odds import answers_of, odds_by_turn
from pipeline.report.statistics.progress import what_is_missing
from pipeline.report.tolerances import USUAL, checked_tolerances
from pipeline.store import Results
from pipeline.store.files import write_whole
from pipeline.store.layout import REPORT

log = logging.getLogger(__name__)

MOST_DISAGREEMENTS = 10

_STALE = (
    b'<p class="notice alarm" id="stale" role="alert" style="margin:0"><strong>This page may be out of date.</strong> '
    b"A sweep began in its folder after the page and <code>statistics/</code> were written. "
    b"Let that sweep finish, or write them again with <code>deckodds report</code>.</p>"
)


@dataclass(frozen=True)
class Findings:
    answers: pl.DataFrame
    disagreements: list[str]

    def require_agreement(self, shown: Callable[[str], str] = str) -> None:
        if not self.disagreements:
            return
        lines = [shown(sentence) for sentence in self.disagreements[:MOST_DISAGREEMENTS]]
        if more := len(self.disagreements) - len(lines):
            lines.append(f"And {counted(more, 'more scenario')}.")
        raise RunError(
            "The simulator and the exact engine disagree, so do not rely on these figures.\n"
            + "".join(f"  {line}\n" for line in lines)
            + "Chance alone does this to at most 1 sweep in 1,000, so sweep again with another seed=N. "
            "If it comes back, deckodds has a fault: report it with scenarios.parquet and manifest.json."
        )


@dataclass(frozen=True)
class Report(Findings):
    path: Path


def write_report(folder: Path, tolerances: Sequence[float] | None = None) -> Report:
    """Write report.html and statistics/ in a results folder. Tolerances are in points; the default is the sweep's."""
    # Altair takes half a second to import, which those who only read the answers need not wait for.
    from pipeline.report.dashboard.render import render_dashboard
    from pipeline.report.dashboard.verdicts import disagreements_of
    from pipeline.report.statistics.study import study_of

    results = Results(folder)
    if tolerances is None:
        tolerances = results.manifest["config"].get("report", {}).get("tolerances", USUAL)
    study = study_of(results, checked_tolerances(tolerances))
    missing = _warn_if_unfinished(results, study.answers)
    disagreements = disagreements_of(study.checks, study.answers)
    study.save(results.folder / "statistics")
    path = results.folder / REPORT
    write_whole(path, render_dashboard(results, study, missing, disagreements))
    return Report(study.answers, disagreements, path)


def read_findings(folder: Path) -> Findings:
    """The answers, and the checks that need only pooled games. Nothing is written."""
    from pipeline.report.dashboard.verdicts import disagreements_of
    from pipeline.report.statistics.checks import checks_of

    results = Results(folder)
    turns = odds_by_turn(results)
    answers = answers_of(results.scenarios(), turns)
    _warn_if_unfinished(results, answers)
    return Findings(answers, disagreements_of(checks_of(turns, answers), answers))


def mark_stale(folder: Path) -> None:
    """Before a sweep changes the results, their page says so itself: a killed sweep can do nothing afterwards."""
    path = folder / REPORT
    if path.is_file() and not is_stale(folder):
        write_whole(path, path.read_bytes().replace(b"<body>", b"<body>" + _STALE, 1))


def is_stale(folder: Path) -> bool:
    path = folder / REPORT
    return path.is_file() and b"<body>" + _STALE in path.read_bytes()


def _warn_if_unfinished(results: Results, answers: pl.DataFrame) -> str:
    if missing := what_is_missing(results, answers):
        log.warning(missing)
    return missing
