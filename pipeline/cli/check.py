"""deckodds check: the answers that a player wants of a deck, with no question."""

import argparse

from pipeline.cli import options
from pipeline.cli.tables import print_result, print_sentences, print_tables, printable, write_page
from pipeline.cli.waiting import progress_bar
from pipeline.service.check import TRIALS, Check, check
from pipeline.service.result import page_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    parser.add_argument("--all", action="store_true", help="print every line, and not one screen")
    parser.add_argument("--commands", action="store_true", help="also print the odds command that gives each line")
    parser.add_argument("--html", metavar="FILE", help="also write a page with every line and the charts")
    options.add_simulation_options(parser, TRIALS)


def run(args: argparse.Namespace) -> None:
    page = args.html and page_path(args.html)
    asked = {"trials": args.trials, "seed": args.seed} | options.deck_options(args)
    with progress_bar() as watch:
        result = check(args.deck, args.ruleset, watch=watch, **asked)
    write_page(result.write_html, page)
    if args.json:
        print_result(result, as_json=True)
        return
    print_sentences([*result.verdict, *result.missing])
    print_tables(result.all_tables() if args.all else result.tables())
    print()
    print_sentences([*result.assumptions, *_more(result, args)])
    for line in result.lines if args.commands else ():
        if line.brief or args.all:
            heading = f"# {line.section}: {line.label}{', played' * line.played}"
            print("", printable(heading), printable(line.command), sep="\n")


def _more(result: Check, args: argparse.Namespace) -> list[str]:
    hidden = sum(not line.brief for line in result.lines) * (not args.all)
    offers = [f"--all adds {hidden} line{'s' * (hidden > 1)}, and every name"] * bool(hidden)
    offers += ["--commands shows each line's question"] * (not args.commands) + ["--html draws them"] * (not args.html)
    return [f"{'; '.join(offers)}."] if offers and result.lines else []
