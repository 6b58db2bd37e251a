"""deckodds deck: show a deck as it was understood."""

import argparse

from pipeline.cli import options
from pipeline.cli.tables import print_result, print_sentences, print_tables, printable
from pipeline.service.decks import describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_deck_options(parser)


def run(args: argparse.Namespace) -> None:
    result = describe(args.deck, args.ruleset, **options.deck_options(args))
    if args.json:
        print_result(result, as_json=True)
        return
    print_sentences(result.summary)
    print_tables(result.tables())
    if result.missing:
        print("", *map(printable, result.missing), sep="\n")
