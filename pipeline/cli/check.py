"""deckodds check: the answers that a player wants of a deck with no question, or a ranking of many decks."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_result, print_sentences, print_tables, print_verdict, printable, write_page
from pipeline.service import InputError, Progress, Watch
from pipeline.service.check import Check, check
from pipeline.service.check.many_decks import FOLDER, check_decks, names_many_decks
from pipeline.service.result import Table, page_path

PAGE = "check.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    parser.add_argument("--all", action="store_true", help="print every line and assumption, and not one screen")
    parser.add_argument("--commands", action="store_true", help="also print the odds command that gives each line")
    parser.add_argument("--html", metavar="FILE", help="also write a page with every line and the charts")
    options.add_simulation_options(parser)
    many = parser.add_argument_group("many decks", "Several decks, a folder or a pattern are checked and ranked.")
    many.add_argument("more", nargs="*", metavar="DECK", help="further decks, folders or patterns")
    many.add_argument("--out", metavar="DIR", help=f"where checks and pilots are stored (default: {FOLDER})")
    options.add_worker_options(many)


def run(args: argparse.Namespace) -> None:
    page = page_path(args.html) if args.html else None
    asked = {"trials": args.trials, "seed": args.seed} | options.deck_options(args)
    where = {"out": args.out, "workers": args.workers, "scheduler": args.scheduler}
    if names_many_decks([args.deck, *args.more], args.config_dir):
        _check_many(args, page, asked | where)
    elif given := [name for name, value in where.items() if value is not None]:
        remedy = "Leave it out, or give several decks or a folder."
        raise InputError(f"{given[0]} is only for a check of many decks.", remedy, options=given[:1])
    else:
        _check_one(args, page, asked)


def _check_many(args: argparse.Namespace, page: Path | None, asked: dict[str, Any]) -> None:
    if args.all or args.commands:
        remedy = "The page has every line and command of each deck; or check one deck."
        raise InputError("--all and --commands are only for a check of one deck.", remedy)
    shown = progress_bar() if sys.stderr.isatty() else nullcontext(Watch(_log_progress))
    with shown as watch, orderly_interruption(watch):
        result = check_decks([args.deck, *args.more], args.ruleset, watch=watch, **asked)
    write_page(result.write_html, page or result.folder / PAGE)
    print_verdict((), result, args.json)
    result.require_every_deck()


def _log_progress(progress: Progress) -> None:
    """Print a line for each deck that is finished, or for each hundredth of them if there are more."""
    done, total = progress.done, progress.total
    if progress.unit == "decks" and done and total and 100 * done // total > 100 * (done - 1) // total:
        print(f"Decks done: {done:,} of {total:,}", file=sys.stderr, flush=True)


def _check_one(args: argparse.Namespace, page: Path | None, asked: dict[str, Any]) -> None:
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
