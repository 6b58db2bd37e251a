"""deckodds lands: how many lands to play."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.tables import print_verdict
from pipeline.service.lands import lands


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    options.add_seat_option(parser)
    options.add_simulation_options(parser)
    options.add_question_options(parser)


def run(args: argparse.Namespace) -> None:
    asked = options.question_options(args) | options.values_of(args, "seat", "trials", "seed")
    with progress_bar() as watch:
        result = lands(args.deck, args.ruleset, args.question, watch=watch, **asked)
    print_verdict(result.verdict, result, args.json)
