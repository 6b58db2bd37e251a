"""deckodds deck: show a deck as it was understood."""

import argparse
import logging
from collections import Counter
from typing import Any

from pipeline.answers.prepare import warn_of_size
from pipeline.cards.cost import Cost
from pipeline.cards.deck import Card, Deck, Fact
from pipeline.cards.gaps import how_to_describe, how_to_tag
from pipeline.cli.options import add_deck_options, read_deck
from pipeline.cli.tables import print_json, print_table, printable
from pipeline.errors import listing
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number

log = logging.getLogger(__name__)

_LONGEST_BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_deck_options(parser)


def run(args: argparse.Namespace) -> None:
    deck, ruleset = read_deck(args)
    warn_of_size(deck, ruleset)
    if args.json:
        print_json(_as_json(deck, ruleset))
        return
    zones = _zones(deck)
    print(printable(f"{deck.name}: " + ", ".join(f"{count} {zone}" for zone, count in zones.items())))
    if deck.description:
        print(printable(deck.description))
    for zone in zones:
        print()
        _print_zone(deck, zone)
    _print_curve(_curve(deck, ruleset))
    _print_gaps(deck)


def _as_json(deck: Deck, ruleset: Ruleset) -> dict[str, Any]:
    return {
        "name": deck.name,
        "size": deck.size,
        "blanks": deck.blanks,
        "zones": _zones(deck),
        "cards": [_card_json(card) for card in deck.cards],
        "side": [_card_json(card) | {"zone": card.zone} for card in deck.side],
        "curve": _curve(deck, ruleset),
    }


def _card_json(card: Card) -> dict[str, Any]:
    return {
        "name": card.name,
        "count": card.count,
        "cost": card.cost and str(card.cost),
        "provides": card.provides and str(card.provides),
        "tags": sorted(card.tags),
        "lacks": sorted(card.lacks),
    }


def _zones(deck: Deck) -> Counter[str]:
    zones = Counter({"main": deck.size})
    for card in deck.side:
        zones[card.zone] += card.count
    return zones


def _curve(deck: Deck, ruleset: Ruleset) -> dict[int, int]:
    curve: Counter[int] = Counter()
    for card in deck.cards:
        if card.cost and card.count:
            curve[cost_number(card.cost, ruleset.payment)] += card.count
    return dict(sorted(curve.items()))


def _print_zone(deck: Deck, zone: str) -> None:
    rows = [_row(card) for card in (*deck.cards, *deck.side) if card.zone == zone]
    if zone == "main" and deck.blanks:
        rows.append([f"{deck.blanks:>3} (blanks)", "-", "-", "-"])
    print_table([zone, "cost", "provides", "tags"], rows, left=4)


def _row(card: Card) -> list[str]:
    def shown(fact: Fact, cost: Cost | None) -> str:
        return "?" if fact in card.lacks else str(cost or "-")

    tags = ", ".join([*sorted(card.tags), *(["?"] if "tags" in card.lacks else [])]) or "-"
    return [f"{card.count:>3} {card.name}", shown("cost", card.cost), shown("provides", card.provides), tags]


def _print_curve(curve: dict[int, int]) -> None:
    if curve:
        scale = min(1, _LONGEST_BAR / max(curve.values()))
        rows = [[f"{cost:>4}", f"{cards:>5}", "#" * max(1, round(cards * scale))] for cost, cards in curve.items()]
        print()
        print_table(["cost", "cards", ""], rows, left=3)


def _print_gaps(deck: Deck) -> None:
    unknown = [card for card in (*deck.cards, *deck.side) if card.lacks]
    if not unknown:
        return
    print("\n? is unknown. Rules that need only names and counts work without it.")
    if deck.data_tags:
        names = listing((f'"{card.name}"' for card in unknown), most=100)
        print(printable(f"The card data lacks {names}."))
    if deck.game != "pokemon":
        print("\n".join(map(printable, how_to_describe(deck, unknown[0]).split("\n"))))
    elif not any("basic" in card.tags for card in deck.cards):
        print(how_to_tag(deck, "basic"))
