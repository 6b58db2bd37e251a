"""Flags that several commands share."""

import argparse
from pathlib import Path

from pipeline.cards.deck import Deck
from pipeline.rules.ruleset import Ruleset, load_ruleset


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
