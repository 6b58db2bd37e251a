"""deckodds export: stored results as CSV."""

import argparse
from pathlib import Path

from pipeline.service import sweeps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, metavar="RESULTS_DIR", help="such as results/gods_unchained")


def run(args: argparse.Namespace) -> None:
    for path in sweeps.export_results(args.results).paths:
        print(path)
