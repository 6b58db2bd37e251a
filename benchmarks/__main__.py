"""Measure every speed and memory target, print them in one table, and exit with 1 if one is missed."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from benchmarks.options import Options
from benchmarks.running import CommandError
from benchmarks.table import Row, show
from pipeline.errors import InputError
from pipeline.files.deck_files import deck_files

PARTS = (
    "simulator", "playing", "pilot", "reading", "winning", "other_games", "commands", "best", "costs", "check",
    "advice", "lands", "comparing", "reports", "app", "sweeps", "metagame", "tuning", "truth",
)  # fmt: skip


def main() -> int:
    parts, options = parse_arguments(sys.argv[1:])
    show(Row("what", "measured", "target"))
    missed = False
    for part in parts:
        for row in _rows(part, options):
            show(row)
            missed |= row.met is not None and not row.met
    return int(missed)


def _rows(part: str, options: Options) -> Iterator[Row]:
    """Yield the part's rows. A command that fails ends its part with a miss, and the other parts go on."""
    try:
        yield from import_module(f"benchmarks.{part}").measure(options)
    except CommandError as error:
        print(error, file=sys.stderr)
        yield Row(f"The rest of {part}", error.last_line, met=False)


def parse_arguments(words: Sequence[str]) -> tuple[Sequence[str], Options]:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--article-speed", type=float, metavar="N", help="games a second of the article's script here")
    parser.add_argument(
        "--decks",
        nargs="+",
        default=[],
        metavar="DECK",
        help="files, folders or patterns of lists, for metagame and pilot",
    )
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
    args = parser.parse_args(words)
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    if any(len(game) < 3 for game in args.game):
        parser.error("--game takes a game's name, its card data, and at least one list")
    try:
        decks = [path for _, path in deck_files(args.decks)]
    except InputError as error:
        parser.error(str(error))
    return args.parts or PARTS, Options(args.article_speed, decks, args.cards, args.lists, args.game, args.most)


if __name__ == "__main__":
    sys.exit(main())
