"""deckodds costs: the odds of paying each cost in a deck."""

import argparse

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.tables import print_result, print_sentences, print_tables, write_page
from pipeline.service.costs import costs
from pipeline.service.result import page_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    options.add_choice_options(parser)
    add = parser.add_argument
    add("--all", action="store_true", help="print every table, and not one screen")
    add("--html", metavar="FILE", help="also write a page with heat maps and curves")
    options.add_simulation_options(parser)


def run(args: argparse.Namespace) -> None:
    page = args.html and page_path(args.html)
    asked = options.values_of(args, "mulligan", "bottom", "play", "take", "discard", "trials", "seed", "effort")
    with progress_bar() as watch:
        result = costs(args.deck, args.ruleset, watch=watch, **asked, **options.deck_options(args))
    write_page(result.write_html, page)
    if args.json:
        print_result(result, as_json=True)
        return
    print_sentences(result.verdict)
    print_tables(result.all_tables() if args.all else result.tables())
    print()
    print_sentences(result.assumptions)
