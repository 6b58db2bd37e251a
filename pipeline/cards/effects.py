"""What a card does, as it was written. Rules and steps stay text here; pipeline.rules parses them."""

from dataclasses import dataclass, field
from typing import Literal

from pipeline.cards.cost import Cost

# How much of a card's text is modelled: it has nothing on draws or mana; all, some or none of that is; no card data.
Reading = Literal["plain", "whole", "part", "none", "unknown"]


@dataclass(frozen=True)
class Use:
    """An action of a card in play."""

    cost: Cost | None = None  # None is free
    does: str | None = None
    when: str | None = None
    leaves: bool = False
    taps: bool = False


@dataclass(frozen=True)
class Effects:
    """None is a key that was not given. False as a whole if there is nothing in it."""

    does: str | None = None
    when: str | None = None
    tapped: str | None = None
    leaves: bool = False
    enters: str | None = None
    cheaper: str | None = None
    allows: tuple[tuple[str, int], ...] = ()  # folded tags in order, each with its further plays a turn
    use: Use | None = None
    modes: tuple["Mode", ...] = ()
    # Read from card data, and not written by the user.
    from_data: bool = field(default=False, compare=False)

    def __bool__(self) -> bool:
        return self != NO_EFFECTS


NO_EFFECTS = Effects()


@dataclass(frozen=True)
class Mode:
    """A further way to play a card from the hand. It inherits nothing but the card's name."""

    name: str
    cost: Cost | None = None
    provides: Cost | None = None
    tags: frozenset[str] = frozenset()  # folded
    effects: Effects = NO_EFFECTS
