"""deckodds advise: keep or mulligan, for one hand or as a guide."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.tables import print_result, print_verdict
from pipeline.service.advice import advise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    options.add_seat_option(parser)
    options.add_question_options(parser)
    group = parser.add_argument_group("one hand")
    group.add_argument("--hand", action="append", default=[], metavar="CARDS", help="as in '2 Imp, Bolt, blank'")
    group.add_argument("--mulligans", metavar="N", help="how many redraws or swaps were taken")
    group.add_argument("--thrown", action="append", default=[], metavar="CARDS", help="cards swapped away so far")


def run(args: argparse.Namespace) -> None:
    asked = options.values_of(args, "seat", "hand", "mulligans", "thrown")
    with progress_bar() as watch:
        advice = advise(args.deck, args.ruleset, args.question, watch=watch, **asked, **options.question_options(args))
    if advice.has_verdict:
        print_verdict(advice.headline, advice, args.json)
    else:
        print_result(advice, args.json)
