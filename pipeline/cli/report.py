"""deckodds report: write the page of a results folder, and print its answers."""

import argparse
import sys
from pathlib import Path

from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_tables
from pipeline.service import InputError, Watch, sweeps
from pipeline.service.sweep_results import SweepAnswers


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, metavar="RESULTS_DIR", help="an experiment's folder")
    parser.add_argument(
        "--tolerances",
        metavar="POINTS",
        help="margins of error to count trials for, in percentage points, such as 2,0.5 (default: the sweep's)",
    )
    parser.add_argument(
        "--reach", metavar="LEVEL", help="name the fewest copies that reach this percentage (default: the sweep's)"
    )


def run(args: argparse.Namespace) -> None:
    tolerances = None if args.tolerances is None else _numbers(args.tolerances)
    with orderly_interruption(watch := Watch()):
        print_answers(sweeps.write_report(args.results, tolerances, reach=args.reach, watch=watch))


def print_answers(answers: SweepAnswers) -> None:
    print_tables(answers.tables())
    if answers.report:
        print(f"\nReport: {answers.report}")
    # A disagreement comes last, when all is written and printed, with an exit code that a script cannot miss.
    sys.stdout.flush()
    answers.require_agreement()


def _numbers(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        remedy = "Give percentage points with commas between, such as 2,0.5."
        raise InputError(f'cannot read "{text[:80]}".', remedy, place="--tolerances") from None
