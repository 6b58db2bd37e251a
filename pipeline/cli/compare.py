"""deckodds compare: which of two lists is better, by how much, and whether that is real."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_verdict
from pipeline.service.compare import ENGINES, compare

_ARGUMENTS = ("seat", "engine", "trials", "seed", "workers", "scheduler")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    add = parser.add_argument
    add("second", nargs="?", metavar="OTHER", help="the list to compare it with (default: the first, with --swap)")
    options.add_seat_option(parser)
    add("--engine", choices=ENGINES, default="auto", help="auto is exact wherever that is quick")
    options.add_worker_options(parser)
    options.add_simulation_options(parser)
    options.add_question_options(parser)


def run(args: argparse.Namespace) -> None:
    asked = options.question_options(args) | options.values_of(args, *_ARGUMENTS)
    with progress_bar() as watch, orderly_interruption(watch):
        result = compare(args.deck, args.second, args.ruleset, args.question, watch=watch, **asked)
    print_verdict(result.verdict, result, args.json)
