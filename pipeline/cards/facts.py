"""What is known of a card. A missing key is unknown; None means that the card has none."""

import re
from typing import TypedDict

from pipeline.cards.cost import Cost
from pipeline.cards.deck import Fact
from pipeline.cards.names import fold
from pipeline.errors import InputError

FACTS: tuple[Fact, ...] = ("cost", "provides", "tags")


class Facts(TypedDict, total=False):
    cost: Cost | None
    provides: Cost | None
    tags: frozenset[str]


NOTHING: Facts = {"cost": None, "provides": None, "tags": frozenset()}

# Cost.parse would take a word for a row of symbols.
_NONE = ("", "none", "nothing", "no", "null", "n/a", "na", "nan", "-", "–", "—")


def settle(facts: Facts) -> Facts:
    """Add what follows: a card with a cost is no source unless it says so, and a land or power has no cost."""
    implied: Facts = {}
    if facts.get("cost") not in (None, Cost(0)):  # spreadsheets give lands a cost of 0
        implied["provides"] = None
    if facts.get("tags", frozenset()) & {"land", "power"}:
        implied["cost"] = None
    return implied | facts


def parse_cost(text: str) -> Cost | None:
    """A cost as a user writes it, or None for the word none."""
    if fold(text) in _NONE:
        return None
    if re.search("[aeio]", text):
        raise InputError(f'"{text[:80]}" is a word, not a cost.', "Write one number, then symbols, as in 2FT; or none.")
    return Cost.parse(re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", text.strip()))


def parse_tags(text: str) -> frozenset[str]:
    return frozenset(filter(None, (fold(tag).rstrip(".") for tag in re.split(r"[,;|]", text))))
