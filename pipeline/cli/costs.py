"""deckodds costs: the odds of paying each cost in a deck."""

import argparse
import logging
from pathlib import Path

from pipeline.answers.costs import TRIALS, cost_table
from pipeline.answers.prepare import warn_of_size
from pipeline.cli.costs_json import as_json
from pipeline.cli.costs_text import print_costs
from pipeline.cli.options import OneRule, add_deck_options, read_deck, whole_number
from pipeline.cli.tables import print_json
from pipeline.errors import InputError

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_deck_options(parser)
    parser.add_argument(
        "--mulligan",
        action=OneRule,
        metavar="RULE",
        help="add the ruleset's real opening: true means throw back; or False, or best",
    )
    parser.add_argument(
        "--bottom", action="append", default=[], metavar="RULE", help="which card goes under the deck; may repeat"
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a page with heat maps and curves")
    parser.add_argument("--trials", type=whole_number, default=TRIALS, metavar="N", help="games to deal, if simulating")
    parser.add_argument("--seed", type=int, default=0, metavar="N")


def run(args: argparse.Namespace) -> None:
    if args.html:
        _check_page(args.html)
    deck, ruleset = read_deck(args)
    table = cost_table(deck, ruleset, args.mulligan, args.bottom, args.trials, args.seed)
    warn_of_size(deck, ruleset)
    for gap in table.left_out:
        log.warning("%s", gap)
    if args.html:
        # The charts' libraries take a second to import.
        from pipeline.report.costs import write_costs_page

        write_costs_page(table, args.html)
        log.info("Wrote %s", args.html)
    if args.json:
        print_json(as_json(table))
    else:
        print_costs(table)


def _check_page(path: Path) -> None:
    """The ending also keeps a slip, such as --html my_deck.txt, from writing over the deck."""
    if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
        raise InputError(f"--html {path}: is not the name of a page. Name a file that ends in .html.")
