"""The clauses that the grammar knows. Importing a module registers its own, and the first that fits is taken."""

from pipeline.cards.text.hearthstone.clauses import (
    board,
    costs,
    drawing,
    generating,
    holding,
    making,
    mana,
    named,
    picking,
    powers,
    repeats,
    sequels,
)

__all__ = [
    "board",
    "costs",
    "drawing",
    "generating",
    "holding",
    "making",
    "mana",
    "named",
    "picking",
    "powers",
    "repeats",
    "sequels",
]
