"""make bench: every speed and memory target, in one table. Exits with 1 if one is missed."""

import argparse
import sys
from importlib import import_module

from benchmarks.table import Row, show

PARTS = ("simulator", "playing", "pilot", "commands", "best", "costs", "reports", "app", "sweeps", "tuning", "truth")


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--article-speed", type=float, metavar="N", help="games a second of the article's script here")
    parser.add_argument("--decks", nargs="+", default=[], metavar="FILE", help="Magic lists to time and bound auto on")
    parser.add_argument("--cards", metavar="FILE", help="card data for those lists (default: the downloaded data)")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    show(Row("what", "measured", "target"))
    options = {
        "simulator": [args.article_speed],
        "playing": [args.article_speed],
        "pilot": [args.article_speed, args.decks, args.cards],
    }
    missed = False
    for part in args.parts or PARTS:
        for row in import_module(f"benchmarks.{part}").measure(*options.get(part, [])):
            show(row)
            missed |= row.met is not None and not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
