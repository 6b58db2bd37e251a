"""A card's cost, provides and tags, each of which may be unknown."""

from typing import Literal, TypedDict

from pipeline.language.cost import Cost

Fact = Literal["cost", "provides", "tags"]
FACTS: tuple[Fact, ...] = ("cost", "provides", "tags")


class Facts(TypedDict, total=False):
    """What is known of a card. A missing key is unknown; None means that the card has none."""

    cost: Cost | None
    provides: Cost | None
    tags: frozenset[str]


NOTHING: Facts = {"cost": None, "provides": None, "tags": frozenset()}


def settle(facts: Facts) -> Facts:
    """Add the facts that follow: a card with a cost is no source unless it says so, and a land or power has no cost."""
    implied: Facts = {}
    if facts.get("cost") not in (None, Cost(0)):  # spreadsheets give lands a cost of 0
        implied["provides"] = None
    if facts.get("tags", frozenset()) & {"land", "power"}:
        implied["cost"] = None
    return implied | facts
