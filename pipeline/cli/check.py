"""deckodds check: the answers that a player wants of a deck, with no question."""

import argparse
import sys

from pipeline.cli import options
from pipeline.cli.tables import print_result, print_sentences, print_tables, printable, write_page
from pipeline.cli.waiting import progress_bar
from pipeline.service.check import TRIALS, Check, check
from pipeline.service.result import Table, page_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    parser.add_argument("--all", action="store_true", help="print every line and assumption, and not one screen")
    parser.add_argument("--commands", action="store_true", help="also print the odds command that gives each line")
    parser.add_argument("--html", metavar="FILE", help="also write a page with every line and the charts")
    options.add_simulation_options(parser, TRIALS)


def run(args: argparse.Namespace) -> None:
    page = args.html and page_path(args.html)
    asked = {"trials": args.trials, "seed": args.seed} | options.deck_options(args)
    screen = _Screen(args.all)
    with progress_bar() as watch:
        result = check(args.deck, args.ruleset, watch=watch, on_partial=None if args.json else screen.begin, **asked)
    write_page(result.write_html, page)
    if args.json:
        print_result(result, as_json=True)
        return
    screen.add(result)
    print()
    print_sentences([*(result.assumptions if args.all else result.brief_assumptions), *_more(result, args)])
    for line in result.lines if args.commands else ():
        if line.brief or args.all:
            heading = f"# {line.section}: {line.label}{', played' * line.played}"
            print("", printable(heading), printable(line.command), sep="\n")


class _Screen:
    """Prints the exact part as soon as it is known, and the played part at the end."""

    def __init__(self, every_line: bool) -> None:
        self._every_line = every_line
        self._printed: list[str | Table] = []

    def add(self, result: Check) -> None:
        dealt, played = result.parts(self._every_line)
        for part in (played,) if self._printed else (dealt, played):
            if said := [each for each in (*part.verdict, *result.missing) if each not in self._printed]:
                print(end="\n" * bool(self._printed))
                print_sentences(said)
            print_tables(part.tables)
            self._printed += [*said, *part.tables]
        sys.stdout.flush()

    def begin(self, result: Check) -> None:
        if not self._printed:
            self.add(result)


def _more(result: Check, args: argparse.Namespace) -> list[str]:
    change = [
        f'To change what is proposed, name your own cards: --tag "{role}=A,B".' for role in result.proposed_roles[:1]
    ]
    offers = ["--all adds more lines, names and assumptions"] * (not args.all)
    offers += ["--commands shows each line's question"] * (not args.commands) + ["--html draws them"] * (not args.html)
    return [*change, *([f"{'; '.join(offers)}."] if offers and result.lines else [])]
