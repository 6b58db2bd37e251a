"""deckodds report: write the page of a results folder, and print its answers."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_table, printable
from pipeline.service import InputError, Watch, sweeps

if TYPE_CHECKING:
    from pipeline.service.sweep_tables import Table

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
    with orderly_interruption(watch := Watch()):
        print_answers(sweeps.write_report(args.results, tolerances, watch=watch))


def print_answers(answers: sweeps.SweepAnswers) -> None:
    for number, table in enumerate(answers.tables):
        print(end="\n" if number else "")
        _print_table(table)
    if answers.report:
        print(f"\nReport: {answers.report}")
    # Last, when all is written and printed, and with an exit code that a script cannot miss.
    sys.stdout.flush()
    answers.require_agreement()


def _print_table(table: "Table") -> None:
    if table.shared:
        print(printable("   ".join(f"{heading}: {name}" for heading, name in table.shared.items())), end="\n\n")
    print_table([*table.name_headings, *table.figure_headings], table.lines[:MOST_ROWS], left=len(table.name_headings))
    if len(table.lines) > MOST_ROWS:
        print(f"... and {len(table.lines) - MOST_ROWS:,} more; deckodds export writes them all.")
    if table.of == "measures":
        print("The total is the sum of the means over all the turns asked.")
    if any(row["has_given"] for row in table.rows[:MOST_ROWS]):
        print("Where a question has a `given`, its figures count only the games in which that holds.")


def _numbers(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        remedy = "Give percentage points with commas between, such as 2,0.5."
        raise InputError(f'cannot read "{printable(text)}".', remedy, place="--tolerances") from None
