"""deckodds worth: what each card is worth."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_verdict
from pipeline.service.worth import BECOMES, worth

_ARGUMENTS = ("becomes", "seat", "trials", "seed", "workers", "scheduler")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    add = parser.add_argument
    add("--becomes", choices=BECOMES, default="blank", help="what takes a copy's place; land is the commonest basic")
    options.add_seat_option(parser)
    options.add_worker_options(parser)
    options.add_simulation_options(parser)
    options.add_question_options(parser)


def run(args: argparse.Namespace) -> None:
    asked = options.question_options(args) | options.values_of(args, *_ARGUMENTS)
    with progress_bar() as watch, orderly_interruption(watch):
        result = worth(args.deck, args.ruleset, args.question, watch=watch, **asked)
    print_verdict(result.verdict, result, args.json)
