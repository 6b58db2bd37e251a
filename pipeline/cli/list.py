"""deckodds list: the decks, rulesets, questions, experiments and mulligans that have a name."""

import argparse

from pipeline.cli.tables import print_result
from pipeline.service.catalog import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config-dir", metavar="DIR", help="also list your own files")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    print_result(catalog(args.config_dir), args.json)
