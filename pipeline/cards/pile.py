"""All the copies of one card in one zone, while a deck is being put together."""

from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.cards.data.index import Index, name_key
from pipeline.cards.data.record import Record
from pipeline.cards.deck import COMMANDER, Card
from pipeline.cards.effects import Effects, Reading
from pipeline.cards.entry import DeckList, Entry
from pipeline.cards.facts import FACTS, Facts, settle
from pipeline.cards.names import fold
from pipeline.errors import InputError
from pipeline.notes import warn


@dataclass
class Pile:
    name: str
    zone: str
    record: Record | None
    count: int = 0
    spellings: set[str] = field(default_factory=set)  # folded: every name and id by which the user may call it
    facts: Facts = field(default_factory=Facts)
    defaults: Facts = field(default_factory=Facts)
    labels: frozenset[str] = frozenset()
    written_out: bool = False
    effect_keys: dict[str, Any] = field(default_factory=dict)  # the user's own

    @property
    def card(self) -> Card:
        facts = settle(self.defaults | (self.record.facts if self.record else Facts()) | self.facts)
        tags = facts.get("tags", frozenset()) | self.labels | ({COMMANDER} if self.zone == COMMANDER else set())
        lacks = frozenset(fact for fact in FACTS if fact not in facts)
        card = Card(self.name, self.count, facts.get("cost"), facts.get("provides"), tags, lacks, self.zone)
        reading: Reading = "whole" if self.effect_keys else "none" if self.record else "unknown"
        return replace(card, effects=Effects(**self.effect_keys), reading=reading)

    def add(self, entry: Entry, place: str) -> None:
        for fact in FACTS:
            if fact in entry.facts and fact in self.facts and entry.facts.get(fact) != self.facts.get(fact):
                raise InputError(f'{place}: "{self.name}" is listed twice, and the lines differ in {fact}. Keep one.')
        self.facts = self.facts | entry.facts
        self.count += entry.count
        self.defaults = entry.defaults | self.defaults
        self.labels |= entry.labels
        self.written_out |= entry.written_out
        self.spellings |= {fold(word) for word in (self.name, entry.name, entry.id) if word}
        if self.record:
            self.spellings.add(fold(self.record.name))


def pile_up(listed: DeckList, index: Index | None, place: str, *, for_written_out: bool) -> list[Pile]:
    """Look each line up, and add the copies of a card that stands on several lines."""
    piles: list[Pile] = []
    by_name: dict[tuple[str, str], Pile] = {}
    coded = {name_key(r.name): r for card_id in listed.ids if index and (r := index.by_id(card_id))}
    for entry in listed.entries:
        record = None
        if index and (for_written_out or not entry.written_out):
            record = coded.get(name_key(entry.name)) or _look_up(entry, index, place)
        name = record.name if record and entry.name == entry.id else entry.name
        # The data knows Wear/Tear and Wear // Tear for one card. But One Piece's namesakes are not.
        names = [name, record.name] if record and not entry.id else [name]
        keys = [(entry.zone, fold(spelling)) for spelling in names]
        pile = next((by_name[key] for key in keys if key in by_name), None)
        if pile is None:
            piles.append(pile := Pile(name, entry.zone, record))
        by_name |= dict.fromkeys(keys, pile)
        pile.add(entry if index is None or entry.written_out else _leaning_on(index, entry), place)
    return piles


def _leaning_on(index: Index, entry: Entry) -> Entry:
    """With card data in use, a sheet's empty cell leaves the fact to it, and the sheet's own tags tell no type."""
    typed = not entry.labels.isdisjoint(index.tags) and "tags" in entry.defaults
    return replace(entry, defaults={"tags": entry.labels} if typed else {})


def _look_up(entry: Entry, index: Index, place: str) -> Record | None:
    record = index.by_id(entry.id) if entry.id else None
    if record and entry.name != entry.id and not name_key(entry.name).startswith(name_key(record.name)):
        warn(f'{place}: the id of "{entry.name}" is that of "{record.name}" in the card data, which is used.')
    return record or index.by_name(entry.name)
