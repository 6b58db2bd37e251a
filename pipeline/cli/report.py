"""deckodds report: write the page of a results folder, and print its answers."""

import argparse
import logging
import sys
from pathlib import Path

import polars as pl

from pipeline.cli.tables import print_table, printable
from pipeline.errors import InputError
from pipeline.report import Findings, Report, read_findings, words, write_report
from pipeline.store.layout import MANIFEST, REPORT

log = logging.getLogger(__name__)

MOST_ROWS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, metavar="RESULTS_DIR", help="an experiment's folder")
    parser.add_argument(
        "--tolerances",
        metavar="POINTS",
        help="margins of error to count trials for, in percentage points, such as 2,0.5 (default: the sweep's)",
    )


def run(args: argparse.Namespace) -> None:
    tolerances = None if args.tolerances is None else _numbers(args.tolerances)
    print_report(write_report(args.results, tolerances))


def print_report(report: Report) -> None:
    _print_answers(report.answers, f"{report.path.parent / 'statistics' / 'answers.parquet'} has them all")
    print(f"\nReport: {report.path}")
    _fail_on_disagreement(report)


def print_answers(folder: Path) -> None:
    findings, page = read_findings(folder), folder / REPORT
    _print_answers(findings.answers, "deckodds export writes them all")
    if page.is_file() and page.stat().st_mtime_ns < (folder / MANIFEST).stat().st_mtime_ns:
        log.warning(f"{page} is older than these results. Write it again with deckodds report.")
    _fail_on_disagreement(findings)


def _fail_on_disagreement(findings: Findings) -> None:
    """Last, when all is written and printed, and with an exit code that a script cannot miss."""
    sys.stdout.flush()
    findings.require_agreement(printable)


def _print_answers(answers: pl.DataFrame, where: str) -> None:
    names, digits = words.telling_names(answers), words.digits_for(answers)
    simulated = (answers["dealt"] > 0).any()
    header = [*(words.HEADINGS[name] for name in names), "By turn", "Exact"]
    rows = [
        [*(words.name_in(row, name) for name in names), str(row["turn"]), words.exact_odds(row, digits)]
        + (list(words.simulated_odds(row, digits)) if simulated else [])
        for row in answers.head(MOST_ROWS).iter_rows(named=True)
    ]
    if shared := words.shared_names(answers):
        print(printable("   ".join(f"{heading}: {name}" for heading, name in shared.items())), end="\n\n")
    print_table(header + (["Simulated", "95% interval"] if simulated else []), rows, left=len(names))
    if answers.height > MOST_ROWS:
        print(f"... and {answers.height - MOST_ROWS:,} more; {where}.")
    if answers.head(MOST_ROWS)["has_given"].any():
        print("Where a question has a `given`, its odds count only the games in which that holds.")


def _numbers(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise InputError(
            f'--tolerances: cannot read "{printable(text)}". Give percentage points with commas between, such as 2,0.5.'
        ) from None
