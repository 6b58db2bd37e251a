"""A deck as it was written down, before card data is looked up and copies are added."""

from dataclasses import dataclass, field

from pipeline.cards.deck import Origin
from pipeline.cards.facts import Facts
from pipeline.errors import InputError

MAIN = "main"
SIDEBOARD = "sideboard"
COMPANION = "companion"
MAYBEBOARD = "maybeboard"
TOKENS = "tokens"
SET_ASIDE = "set aside"
LEGEND = "legend"
CHAMPION = "champion"
BATTLEFIELDS = "battlefields"
RUNES = "runes"
EGGS = "eggs"
RESOURCES = "resources"
SIDE_ZONES = (SIDEBOARD, "market", "extra")  # the zones that a card can search


@dataclass(frozen=True)
class Entry:
    """One line of a list or of a deck file."""

    name: str
    count: int
    zone: str = MAIN
    id: str | None = None  # the game's own; it is the name too where the list gives no other
    facts: Facts = field(default_factory=Facts)  # these win over the card data
    defaults: Facts = field(default_factory=Facts)  # these hold where the card data is silent
    labels: frozenset[str] = frozenset()  # tags that add to the others and leave the rest unknown
    categories: frozenset[str] = frozenset()  # an export's groups, which rules may quote, but no card's text sees
    written_out: bool = False  # the user's own card, which downloaded data must not change
    # The id makes the card, not the name: a Pokemon (but no Trainer or Energy), or any card of One Piece.
    by_id: bool = False
    printed: str = ""  # the card as its game imports it, where that is more than the name: Torch (Set1 #8)
    aliases: tuple[str, ...] = ()  # shorter names that a rule may quote, which other cards may share
    type_line: str = ""  # what a sheet's column says of its type; only its cost depends on that
    after_gap: bool = False  # a blank line stands above it


@dataclass(frozen=True)
class Doubt:
    """A sign that a list leaves some cards unmarked that are never drawn. Setting them aside in any way settles it."""

    most_drawn: int
    error: InputError  # to raise if the deck is still larger


@dataclass(frozen=True)
class DeckList:
    entries: tuple[Entry, ...]
    game: str | None = None  # where the format gives it away
    ids: tuple[str, ...] = ()  # the ids of a deck code that came with names but does not say which is which
    guessed_leader: bool = False  # the leader was told by its place in the list alone, so card data may know better
    origin: Origin = field(default_factory=Origin)
    doubt: Doubt | None = None
