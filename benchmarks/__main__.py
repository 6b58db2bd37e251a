"""make bench: every speed and memory target, in one table. Exits with 1 if one is missed."""

import argparse
import os
import sys
from importlib import import_module

from benchmarks.table import Row, show

PARTS = (
    "simulator", "playing", "pilot", "reading", "winning", "other_games", "commands", "best", "costs", "check",
    "advice", "lands", "comparing", "reports", "app", "sweeps", "tuning", "truth",
)  # fmt: skip


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--article-speed", type=float, metavar="N", help="games a second of the article's script here")
    parser.add_argument("--decks", nargs="+", default=[], metavar="FILE", help="Magic lists to time and bound auto on")
    parser.add_argument(
        "--cards",
        default=os.environ.get("DECKODDS_BENCH_CARDS"),
        metavar="FILE",
        help="Magic's card data (default: $DECKODDS_BENCH_CARDS; for --decks, else the downloaded data)",
    )
    parser.add_argument(
        "--lists",
        nargs="+",
        default=[folder for folder in os.environ.get("DECKODDS_BENCH_LISTS", "").split(os.pathsep) if folder],
        metavar="FOLDER",
        help="folders of real Magic lists to read and time (default: $DECKODDS_BENCH_LISTS, joined as PATH is)",
    )
    parser.add_argument(
        "--game",
        nargs="+",
        action="append",
        default=[],
        metavar="NAME DATA LIST",
        help="for other_games: a game, its card data and its lists; give it once for each game",
    )
    parser.add_argument("--most", type=int, metavar="N", help="batches that reading plays; lists of a sort to time")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    if any(len(game) < 3 for game in args.game):
        parser.error("--game takes a game's name, its card data, and at least one list")
    show(Row("what", "measured", "target"))
    options = {
        "simulator": [args.article_speed],
        "playing": [args.article_speed],
        "pilot": [args.article_speed, args.decks, args.cards],
        "reading": [args.cards, args.lists, args.most],
        "winning": [args.cards, args.lists, args.most],
        "check": [args.cards, args.lists, args.most],
        "advice": [args.cards, args.lists, args.most],
        "other_games": [args.game, args.most],
    }
    missed = False
    for part in args.parts or PARTS:
        for row in import_module(f"benchmarks.{part}").measure(*options.get(part, [])):
            show(row)
            missed |= row.met is not None and not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
