"""deckodds cards update: download a game's card data."""

import argparse
import logging

from pipeline.cards.games import DOWNLOADS

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["update"], help="download the data, replacing what is there")
    parser.add_argument("game", metavar="GAME", help=", ".join(DOWNLOADS))


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from pipeline.cards.data.index import index_path
    from pipeline.cards.data.update import update
    from pipeline.cards.data.web import Web

    if args.game in DOWNLOADS:
        log.info(f"Downloading from {DOWNLOADS[args.game]}.")
    # disable=None shows the bar on a terminal only.
    with tqdm(unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def show(done: int, total: int | None) -> None:
            bar.total = total
            bar.update(done - bar.n)

        index = update(args.game, Web(progress=show))
    print(f"{index.size:,} cards for {args.game} are in {index_path(args.game)}")
