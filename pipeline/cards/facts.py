"""The earlier home of these names, until the list readers have moved."""

from pipeline.cards.cost import parse_cost
from pipeline.cards.deck import Facts
from pipeline.cards.names import parse_tags

__all__ = ["Facts", "parse_cost", "parse_tags"]
