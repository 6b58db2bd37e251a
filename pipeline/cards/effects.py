"""What a card does, as it was written. Rules and steps stay text here; pipeline.rules parses them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from pipeline.cards.cost import Cost

if TYPE_CHECKING:
    from pipeline.cards.deck import Deck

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
    repeats: bool = False  # any number of times a turn
    name: str = ""  # by which a play rule tells it from the card's other uses
    given_by: tuple[str, ...] = field(default=(), compare=False)  # the cards whose text it is from, if not its own
    exiles: bool = field(default=False, compare=False)  # it leaves, but by the card's text does not die

    @property
    def is_free(self) -> bool:
        """It can be had whatever else the copy has done this turn."""
        return self.repeats or (self.leaves and not self.taps)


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
    other_uses: tuple[Use, ...] = ()
    dies: str | None = None
    fee: Cost | None = None  # paid for a card that is otherwise free to play
    # Read from card data, but for the keys that the user wrote.
    from_data: bool = field(default=False, compare=False)
    own_keys: frozenset[str] = field(default=frozenset(), compare=False)
    library: str = field(default="", compare=False)  # the file that they are from, if any

    def __bool__(self) -> bool:
        return self != NO_EFFECTS

    @property
    def uses(self) -> tuple[Use, ...]:
        return (self.use, *self.other_uses) if self.use else self.other_uses

    def is_read(self, key: str) -> bool:
        """Then it was written for any deck, and may name cards that this one lacks."""
        return self.from_data and key not in self.own_keys


NO_EFFECTS = Effects()


@dataclass(frozen=True)
class Mode:
    """A further way to play a card from the hand. It inherits nothing but the card's name."""

    name: str
    cost: Cost | None = None
    provides: Cost | None = None
    tags: frozenset[str] = frozenset()  # folded
    effects: Effects = NO_EFFECTS


@dataclass(frozen=True)
class CardText:
    """What a reader made of a card's text. Its provides, tags and tokens count only under play: see as_played."""

    effects: Effects = NO_EFFECTS
    reading: Reading = "unknown"
    provides: Cost | None = None  # None leaves the card data's; Cost() is nothing
    tags: frozenset[str] = frozenset()  # folded; further ones, which must be no card's name
    tokens: tuple[Mode, ...] = ()  # the cards of count 0 that its steps create
    unread: tuple[str, ...] = ()  # the sentences on draws or mana that were not understood
    assumes: tuple[str, ...] = ()  # what the reading takes for granted, as sentences that many cards share
    for_others: str = ""  # a sentence, if some of what it does stands among the effects of other cards
    fit: Callable[["Deck"], "Deck"] | None = None  # settles, once, what hangs on the rest of the deck


NO_TEXT = CardText()
