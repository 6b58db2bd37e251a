"""Swap cards of a list for others as it is loaded: "3 Effect Veiler=3 Solemn Judgment"."""

from pipeline.cards.swaps.colour_identity import outside_colour_identity
from pipeline.cards.swaps.finding import CardFinder
from pipeline.cards.swaps.swapping import apply_swaps, swaps_in_words

__all__ = ["CardFinder", "apply_swaps", "outside_colour_identity", "swaps_in_words"]
