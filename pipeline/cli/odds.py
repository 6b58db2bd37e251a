"""deckodds odds: the chance of a goal, or the distribution of a measure, turn by turn."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.tables import print_result, print_sentences, print_tables, printable, write_page
from pipeline.service.odds import ENGINES, odds
from pipeline.service.result import page_path

_ARGUMENTS = ("seat", "engine", "trials", "within", "seed", "fill", "explain", "ceiling", "scheduler")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    options.add_seat_option(parser, "random")
    parser.add_argument("--vary", action="append", default=[], metavar="NAME=LO..HI", help="a table over its copies")
    parser.add_argument("--fill", metavar="NAME", help="the card that gives way to --vary (default: blanks)")
    parser.add_argument("--engine", choices=ENGINES, default="auto", help="auto is exact wherever that is quick")
    options.add_simulation_options(parser)
    parser.add_argument("--within", metavar="POINTS", help="in place of --trials: enough games to be this precise")
    parser.add_argument("--explain", metavar="N", help="also print N sample games, card by card")
    parser.add_argument("--ceiling", action="store_true", help="with --play auto, also say what no play can beat")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="a running dask scheduler on which auto trains")
    parser.add_argument("--html", metavar="FILE", help="also write a page with a chart")
    options.add_question_options(parser)
    options.add_start_options(parser)


def run(args: argparse.Namespace) -> None:
    page = args.html and page_path(args.html)
    how = options.values_of(args, *_ARGUMENTS)
    asked = options.question_options(args) | how | {"vary": options.copies_to_try(args.vary)}
    with progress_bar(early=True) as watch:
        answer = odds(args.deck, args.ruleset, args.question, watch=watch, **asked)
    write_page(answer.write_html, page)
    if args.json:
        print_result(answer, as_json=True)
        return
    has_auto = any(result.auto for result in answer.results)
    print_sentences([*answer.headline, *([] if has_auto else answer.assumptions)])
    for seat in answer.by_seat():
        print_tables(seat.tables())
        for number, game in enumerate(seat.results[0].sample_games, start=1):
            print(f"\nSample game {number}, {seat.results[0].seat} seat", *map(printable, game), sep="\n  ")
    print_tables(answer.unread_tables())
    if has_auto:
        print()
        print_sentences(answer.assumptions)
