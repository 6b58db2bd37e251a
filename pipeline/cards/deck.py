"""A deck as the rest of the program sees it, whatever it was read from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.cards.facts import Fact
from pipeline.cards.reading import NO_TEXT, CardText, Reading
from pipeline.errors import InputError
from pipeline.language.abilities import NO_EFFECTS, Effects
from pipeline.language.cost import Cost
from pipeline.notes import Note

MOST_CARDS = 1_000
COMMANDER = "commander"  # both the zone and the tag
LEADER = "leader"
OF_TYPE = " type"  # after a subtype, it tells that from a name or a tag: "island type"


@dataclass(frozen=True)
class Land:
    """A card as Magic's fetch lands see it."""

    types: frozenset[str]
    colours: frozenset[str]  # the colours of the mana that it makes itself
    finds: tuple[frozenset[str], ...] = ()  # if it is one: the sets of types that it can search for
    described: bool = False  # by the user, and not by card data


class Printing(NamedTuple):
    """Some copies of a card as the list gave them, kept so that the list can be written again."""

    name: str
    copies: int
    id: str = ""  # the game's own, as the list gave it
    text: str = ""  # the card as its game imports it, where that is known and is more than the name: Torch (Set1 #8)
    data_id: str = ""  # the game's own, as the card data gives it
    listed: bool = True  # False for a card that a deck file adds to the list


class Origin(NamedTuple):
    """What a list says beside its cards, and its game needs to import it again."""

    title: str = ""
    code: str = ""  # the deck code, which holds the hero and the format, or the god
    owners: tuple[tuple[str, str], ...] = ()  # the name of each sideboard card, and of the card that it belongs to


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
    # Where the cost is unknown but bounded, the numbers that it may be.
    possible_costs: tuple[int, ...] = field(default=(), compare=False, repr=False)
    land: Land | None = field(default=None, compare=False, repr=False)
    effects: Effects = NO_EFFECTS
    # The keys on effects that the user wrote, with "provides" if it was given, and what those keys alone say.
    own_keys: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    own_effects: Effects = field(default=NO_EFFECTS, compare=False, repr=False)
    # A slip in the text of an effect. It stops only what needs effects.
    fault: InputError | None = field(default=None, compare=False, repr=False)
    reading: Reading = field(default="unknown", compare=False)
    text: CardText = field(default=NO_TEXT, repr=False)  # with the user's own keys applied
    # Folded. A rule may call the card by one of these where no card has that name or tag: "robin hood", a passcode.
    aliases: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    own_tags: frozenset[str] = field(default=frozenset(), compare=False, repr=False)  # the tags that the user gave
    # Folded words that select it by a printed subtype: "vampire type", and "vampire" too if that means nothing else in
    # the card data. None where the data has the card, but does not tell its subtypes.
    subtypes: frozenset[str] | None = field(default=frozenset(), compare=False, repr=False)
    printings: tuple[Printing, ...] = field(default=(), compare=False, repr=False)
    id: str | None = field(default=None, compare=False, repr=False)  # the game's own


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
    # The ruleset, the list or the card data tells the game.
    game: str | None = None
    description: str = ""
    commanders: tuple[Card, ...] = ()  # they stand in `side` too
    starts_in_hand: tuple[str, ...] = ()  # names, as `cards` spells them
    multiplayer: bool | None = field(default=None, compare=False)  # as the ruleset has it, for cards that ask
    origin: Origin = field(default=Origin(), compare=False, repr=False)
    notes: tuple[Note, ...] = field(default=(), compare=False, repr=False)  # the notes from loading the deck

    @property
    def size(self) -> int:
        return sum(card.count for card in self.cards) + self.blanks

    @property
    def leaders(self) -> tuple[Card, ...]:
        return tuple(card for card in self.side if card.zone == LEADER)

    @property
    def in_game(self) -> list[Card]:
        """Return the cards that every game has: the commanders, the leaders and those that can be drawn."""
        return [card for card in (*self.commanders, *self.leaders, *self.cards) if card.count]
