"""One card of a database, in the form that all games share."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pipeline.cards.facts import Facts
from pipeline.errors import InputError
from pipeline.language.cost import parse_cost


class Face(NamedTuple):
    """What is printed on one side or half of a card, in the database's own notation."""

    name: str
    types: str  # the whole type line, with subtypes
    cost: str
    text: str  # the rules text
    # The index stores these by position, and one that an earlier version stored lacks them.
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    colours: str = ""  # their letters


class Record(NamedTuple):
    """One card's data. Costs stay text until a deck needs them. Empty text means none, and None means unknown.

    The index stores these by position, so add fields at the end and with a default.
    """

    name: str
    cost: str | None
    provides: str | None
    tags: str | None  # folded, sorted and joined by commas
    land_types: str = ""  # what a fetch land looks for: "basic,island,land"
    finds: str = ""  # for a fetch land, the kinds that it can find: "basic plains,basic island"
    faces: tuple[Face, ...] = ()  # none where the text is not known
    details: Mapping[str, Any] = {}  # what else a reader of effects needs, such as the layout
    id: str = ""
    identity: str = ""  # where different cards share a name: the same for all the printings of one
    zone: str = ""  # where the card starts, if it is never in the main deck

    @property
    def facts(self) -> Facts:
        facts = Facts()
        if self.tags is not None:
            facts["tags"] = frozenset(filter(None, self.tags.split(",")))
        try:
            if self.provides is not None:
                facts["provides"] = parse_cost(self.provides)
            if self.cost is not None:
                facts["cost"] = parse_cost(self.cost)
        except InputError:
            pass  # a joke card's half or infinite mana stays unknown, and a rule that needs it says so
        return facts


class Listing(NamedTuple):
    """A record, with the ids and names by which it is looked up."""

    record: Record
    ids: tuple[str, ...] = ()
    by_name: bool = True  # False for what only borrows a real card's name
    other_names: tuple[str, ...] = ()  # a front face's, a translation; any card's own name wins over these
    minor: bool = False  # a playtest card or the like, which gives way to a namesake
    families: tuple[str, ...] = ()  # further tags, which may be some card's name too: "Dark Magician"


def printed_number(value: Any) -> str:
    """Return a card's figure as it is printed, though a tool may have saved 2 as 2.0."""
    return "" if value is None else str(int(value) if isinstance(value, float) else value)


def joined(tags: set[str] | frozenset[str]) -> str:
    return ",".join(sorted(tags))
