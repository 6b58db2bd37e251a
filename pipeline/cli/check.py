"""deckodds check: the answers that a player wants of a deck, with no question."""

import argparse

from pipeline.cli import options
from pipeline.cli.tables import print_result
from pipeline.cli.waiting import progress_bar
from pipeline.service.check import TRIALS, check


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    options.add_simulation_options(parser, TRIALS)


def run(args: argparse.Namespace) -> None:
    with progress_bar() as watch:
        asked = {"trials": args.trials, "seed": args.seed} | options.deck_options(args)
        print_result(check(args.deck, args.ruleset, watch=watch, **asked), args.json)
