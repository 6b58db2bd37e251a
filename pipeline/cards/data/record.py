"""One card of a database, in a form that is small on disk and quick to load."""

from typing import NamedTuple

from pipeline.cards.facts import Facts, parse_cost
from pipeline.errors import InputError


class Record(NamedTuple):
    """Costs stay text until a deck needs them. Empty text means none; None means unknown."""

    name: str
    cost: str | None
    provides: str | None
    tags: str | None  # folded, sorted and joined by commas
    land_types: str = ""  # what a fetch land looks for: "basic,island,land"
    finds: str = ""  # for a fetch land, the kinds that it can find: "basic plains,basic island"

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
    """A record and the ways to it."""

    record: Record
    ids: tuple[str, ...] = ()
    by_name: bool = True  # False for tokens and the like, which borrow real cards' names
    front: str = ""  # the front face's name, by which lists call a card of two faces


def joined(tags: set[str] | frozenset[str]) -> str:
    return ",".join(sorted(tags))
