"""deckodds cards update: download a game's card data."""

import argparse

from pipeline.cli.answer_progress import progress_bar
from pipeline.service.catalog import GAME_KEYS, update_cards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["update"], help="download the data, replacing what is there")
    parser.add_argument("game", metavar="GAME", help=", ".join(GAME_KEYS))


def run(args: argparse.Namespace) -> None:
    with progress_bar() as watch:
        updated = update_cards(args.game, watch=watch)
    print(f"{updated.cards:,} cards for {args.game} are in {updated.path}")
