"""deckodds tune: the best list, as a change to the current one."""

import argparse
import sys

from pipeline.cli import options
from pipeline.cli.answer_progress import progress_bar
from pipeline.cli.signals import orderly_interruption
from pipeline.cli.tables import print_verdict, write_page
from pipeline.service import InputError, collecting
from pipeline.service.result import page_path
from pipeline.service.tune import ENGINES, tune
from pipeline.service.tune.list_file import check_list_file, new_list_path, write_list_file

_ARGUMENTS = ("fill", "costs", "reach", "seat", "engine", "trials", "seed", "seconds", "workers", "scheduler", "out")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)
    sought = parser.add_argument_group("what is sought")
    add = sought.add_argument
    add(
        "--vary",
        action="append",
        default=[],
        metavar="NAME=LO..HI",
        help="a card, a tag or size; NAME alone: any legal count",
    )
    add(
        "--fill",
        action="append",
        metavar="NAME",
        help="a card or tag that gives way (default: blanks, or average spells)",
    )
    add("--costs", action="store_true", help="score by paying costs on curve; with no --vary, vary the basics")
    add("--reach", metavar="PERCENT", help="seek the fewest copies of the varied cards that score this much")
    options.add_seat_option(sought)
    add("--html", metavar="FILE", help="also write a page with charts")
    add("--write", metavar="FILE", help="also write the best list, as the game imports it, to a new file")
    long_search = parser.add_argument_group("a long search")
    add = long_search.add_argument
    add("--engine", choices=ENGINES, default="auto", help="exact scores every list, however long that takes")
    add("--seconds", metavar="N", help="stop after about this long, with the best so far")
    options.add_worker_options(long_search)
    add("--out", metavar="DIR", help="where scores are saved for a rerun to go on from (default: the cache folder)")
    options.add_simulation_options(parser)
    options.add_question_options(parser)


def run(args: argparse.Namespace) -> None:
    with collecting():  # the deck is read twice for --write, and each note is shown once
        _run(args)


def _run(args: argparse.Namespace) -> None:
    page, new_list = args.html and page_path(args.html), args.write and new_list_path(args.write)
    bare = dict.fromkeys(flag for flag in args.vary if "=" not in flag)
    vary = options.copies_to_try([flag for flag in args.vary if flag not in bare])
    if twice := bare.keys() & vary.keys():
        raise InputError(f'"{min(twice)}" is varied twice.', "Name it once.", field="vary", place="--vary")
    asked = options.question_options(args) | options.values_of(args, *_ARGUMENTS)
    if new_list:
        changing = [*vary, *bare, *(args.fill or ())]
        check_list_file(new_list, args.deck, args.ruleset, changing, **options.deck_options(args))
    with progress_bar() as watch, orderly_interruption(watch):
        result = tune(args.deck, args.ruleset, args.question, vary=vary | bare, cache=True, watch=watch, **asked)
    try:
        print_verdict(result.verdict, result, args.json)
    finally:  # a reader that stops early, such as head, must not cost the list
        if new_list:
            write_list_file(new_list, result.deck)
            print(f"Wrote {new_list}", file=sys.stderr)
    write_page(result.write_html, page)
