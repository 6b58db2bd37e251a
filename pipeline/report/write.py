"""From a results folder to its report."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.report.statistics.odds import answers_of, odds_by_turn
from pipeline.report.statistics.progress import what_is_missing
from pipeline.report.tolerances import USUAL, checked_tolerances
from pipeline.store import Results
from pipeline.store.files import write_whole

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Report:
    path: Path
    answers: pl.DataFrame
    disagreements: list[str]


def write_report(folder: Path, tolerances: Sequence[float] | None = None) -> Report:
    """Write report.html and statistics/ in a results folder. Tolerances are in points; the default is the sweep's."""
    # Altair and scipy take most of a second to import, which those who only read the answers need not wait for.
    from pipeline.report.dashboard.render import render_dashboard
    from pipeline.report.dashboard.verdicts import disagreements_of
    from pipeline.report.statistics.study import study_of

    results = Results(folder)
    if tolerances is None:
        tolerances = results.manifest["config"].get("report", {}).get("tolerances", USUAL)
    study = study_of(results, checked_tolerances(tolerances))
    missing = _warn_if_unfinished(results, study.answers)
    disagreements = disagreements_of(study)
    study.save(results.folder / "statistics")
    path = results.folder / "report.html"
    write_whole(path, render_dashboard(results, study, missing, disagreements))
    return Report(path, study.answers, disagreements)


def read_answers(folder: Path) -> pl.DataFrame:
    """The report's table of answers. Nothing is written."""
    results = Results(folder)
    answers = answers_of(results.scenarios(), odds_by_turn(results))
    _warn_if_unfinished(results, answers)
    return answers


def _warn_if_unfinished(results: Results, answers: pl.DataFrame) -> str:
    if missing := what_is_missing(results, answers):
        log.warning(missing)
    return missing
