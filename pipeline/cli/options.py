"""Flags that several commands share."""

import argparse
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from pipeline.cards.deck import Deck
from pipeline.rules.ruleset import Ruleset, load_ruleset


class OneRule(argparse.Action):
    """argparse would let a second rule replace the first, and answer another question than was meant."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        if getattr(namespace, self.dest) is not None:
            raise argparse.ArgumentError(self, 'is given twice. Join the rules into one, with "and" or "or"')
        setattr(namespace, self.dest, values)


def whole_number(text: str) -> int:
    """Also 1e6."""
    with suppress(InvalidOperation):
        number = Decimal(text)
        if number.is_finite() and number.adjusted() <= 30 and number == int(number):
            return int(number)
    raise argparse.ArgumentTypeError(f'"{text[:80]}" is not a whole number, such as 50000 or 1e6')


def add_deck_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deck", metavar="DECK", help="a name, a file, a deck code, or - for standard input")
    parser.add_argument("--ruleset", required=True, metavar="R", help="a name or a file; see deckodds list")
    parser.add_argument("--size", type=int, metavar="N", help="pad the deck with blanks up to N cards")
    parser.add_argument(
        "--set-aside", action="append", default=[], metavar="NAME", help="a commander or leader that is never drawn"
    )
    parser.add_argument("--cards", type=Path, metavar="FILE", help="card data to use instead of the downloaded data")
    parser.add_argument("--config-dir", type=Path, metavar="DIR", help="your own deck/, question/ and ruleset/ folders")
    parser.add_argument("--json", action="store_true", help="print JSON")


def read_deck(args: argparse.Namespace) -> tuple[Deck, Ruleset]:
    from pipeline.cards.load import load_deck

    ruleset = load_ruleset(args.ruleset, args.config_dir)
    deck = load_deck(
        args.deck,
        game=ruleset.game,
        cards=args.cards,
        config_dir=args.config_dir,
        size=args.size,
        set_aside=args.set_aside,
    )
    return deck, ruleset
