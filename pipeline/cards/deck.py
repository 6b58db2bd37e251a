"""A deck as the rest of the program sees it, whatever it was read from."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

from pipeline.cards.cost import Cost
from pipeline.cards.effects import NO_EFFECTS, NO_TEXT, CardText, Effects, Reading
from pipeline.notes import Note

MOST_CARDS = 1_000
COMMANDER = "commander"  # both the zone and the tag

Fact = Literal["cost", "provides", "tags"]
FACTS: tuple[Fact, ...] = ("cost", "provides", "tags")


class Facts(TypedDict, total=False):
    """What is known of a card. A missing key is unknown; None means that the card has none."""

    cost: Cost | None
    provides: Cost | None
    tags: frozenset[str]


NOTHING: Facts = {"cost": None, "provides": None, "tags": frozenset()}


def settle(facts: Facts) -> Facts:
    """Add what follows: a card with a cost is no source unless it says so, and a land or power has no cost."""
    implied: Facts = {}
    if facts.get("cost") not in (None, Cost(0)):  # spreadsheets give lands a cost of 0
        implied["provides"] = None
    if facts.get("tags", frozenset()) & {"land", "power"}:
        implied["cost"] = None
    return implied | facts


@dataclass(frozen=True)
class Land:
    """A card as Magic's fetch lands see it."""

    types: frozenset[str]
    colours: frozenset[str]  # of the mana that it makes itself
    finds: tuple[frozenset[str], ...] = ()  # if it is one: the sets of types that it can search for
    described: bool = False  # by the user, and not by card data


@dataclass(frozen=True)
class Card:
    """All the copies of one name."""

    name: str
    count: int
    cost: Cost | None = None
    provides: Cost | None = None
    tags: frozenset[str] = frozenset()  # folded
    # What nobody has told us. A land has no cost; a card that the database lacks has an unknown one.
    lacks: frozenset[Fact] = frozenset()
    zone: str = "main"
    land: Land | None = field(default=None, compare=False, repr=False)
    effects: Effects = NO_EFFECTS
    reading: Reading = field(default="unknown", compare=False)
    text: CardText = field(default=NO_TEXT, repr=False)  # with the user's own keys applied
    # Folded. A rule may call the card by one of these where no card has that name or tag: "robin hood", a passcode.
    aliases: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    own_tags: frozenset[str] = field(default=frozenset(), compare=False, repr=False)  # those that the user gave
    # For writing the list again: the line as the game imports it, and the game's own id.
    printed: str = field(default="", compare=False, repr=False)
    id: str | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Deck:
    """The cards that can be drawn, one entry for each folded name, and those beside them."""

    name: str
    cards: tuple[Card, ...]
    blanks: int = 0
    blank_copies: int = 1
    side: tuple[Card, ...] = ()
    # Tags that come from card data. They cannot be counted while a card lacks its tags; the user's own can.
    data_tags: frozenset[str] = frozenset()
    # As the ruleset, the list or the card data told it.
    game: str | None = None
    description: str = ""
    commanders: tuple[Card, ...] = ()  # they stand in `side` too
    starts_in_hand: tuple[str, ...] = ()  # names, as `cards` spells them
    multiplayer: bool | None = field(default=None, compare=False)  # as the ruleset has it, for cards that ask
    notes: tuple[Note, ...] = field(default=(), compare=False, repr=False)  # made while it was loaded

    @property
    def size(self) -> int:
        return sum(card.count for card in self.cards) + self.blanks
