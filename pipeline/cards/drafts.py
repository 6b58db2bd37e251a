"""Turn the lines of a list into its cards: look each line up, and add up the copies of each card."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.cards.data.database import by_id_or_name
from pipeline.cards.data.index import Index
from pipeline.cards.data.magic import land_of
from pipeline.cards.data.record import Record
from pipeline.cards.data.subtypes import subtype_words
from pipeline.cards.deck import COMMANDER, LEADER, Card, Printing
from pipeline.cards.effect_forms import EffectLine
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.facts import FACTS, Facts, settle
from pipeline.cards.games import GAMES, Game
from pipeline.cards.land_mana import with_plain_mana
from pipeline.cards.lists.categories import without_types
from pipeline.cards.reading import CardText
from pipeline.errors import InputError, listing
from pipeline.language.abilities import NO_EFFECTS, Effects
from pipeline.language.build import TRUE
from pipeline.language.names import fold, name_key
from pipeline.notes import inform, warn

_SLASHES = ("/", " / ", " // ", " /// ")


@dataclass
class DraftCard:
    """All the copies of one card in one zone, while a deck is being put together."""

    name: str
    zone: str
    record: Record | None
    identity: str = ""  # tells it from other cards of its name
    id: str | None = None
    printings: list[Printing] = field(default_factory=list)
    count: int = 0
    spellings: set[str] = field(default_factory=set)  # folded: every name and id that stands for just this card
    shared_names: set[str] = field(default_factory=set)  # folded: those that may stand for other cards too
    facts: Facts = field(default_factory=Facts)
    defaults: Facts = field(default_factory=Facts)
    labels: frozenset[str] = frozenset()
    categories: frozenset[str] = frozenset()
    type_line: str = ""
    written_out: bool = False
    possible_costs: tuple[int, ...] = ()
    subtypes: frozenset[str] | None = frozenset()
    effect_keys: dict[str, Any] = field(default_factory=dict)  # the user's own

    @property
    def merged_facts(self) -> Facts:
        """Return the facts, with the user's before those of the card data, and those before the list's defaults."""
        return self.defaults | (self.record.facts if self.record else Facts()) | self.facts

    def add(self, entry: Entry, place: str) -> None:
        for fact in FACTS:
            if fact in entry.facts and fact in self.facts and entry.facts.get(fact) != self.facts.get(fact):
                cause = f'"{self.name}" is listed twice, and the lines differ in {fact}.'
                raise InputError(cause, "Keep one.", place=place, field="deck")
        self.facts = self.facts | entry.facts
        self.count += entry.count
        self.defaults = entry.defaults | self.defaults
        self.labels |= entry.labels
        self.categories |= entry.categories
        self.type_line = self.type_line or entry.type_line
        self.shared_names |= set(map(fold, entry.aliases))
        self.written_out |= entry.written_out
        self.spellings |= {fold(word) for word in (self.name, entry.name, entry.id) if word}
        if self.record:
            self.spellings.add(fold(self.record.name))

    def forget_cost(self) -> None:
        """Make the cost unknown, so that a rule which needs it is refused."""
        self.facts.pop("cost", None)
        self.defaults.pop("cost", None)
        self.record = self.record._replace(cost=None) if self.record else None

    def card(self, read: CardText) -> Card:
        """Return the finished card. `read` is what the card data or a library says that it does."""
        facts = settle(self.merged_facts)
        own, fault = self._own_effects()
        own_keys = frozenset({*self.effect_keys, *({"provides"} & self.facts.keys())})
        text = replace(self._text(read, own, own_keys), in_data=self.record, copies=self.count)
        card = Card(
            self.name,
            self.count,
            facts.get("cost"),
            facts.get("provides"),
            tags=facts.get("tags", frozenset()) | self.labels | ({COMMANDER} if self.zone == COMMANDER else set()),
            lacks=frozenset(fact for fact in FACTS if fact not in facts),
            zone=self.zone,
            possible_costs=() if "cost" in facts else self.possible_costs,
            effects=text.effects,
            own_keys=own_keys,
            own_effects=own,
            fault=fault or read.fault,
            reading=text.reading,
            text=text,
            aliases=frozenset(self.spellings | self.shared_names) - {fold(self.name)},
            # A category stays out of `tags`, so it changes no effect, and no id of a question that does not quote it.
            own_tags=(self.facts.get("tags", frozenset()) | self.labels | self.categories) - self.spellings,
            subtypes=frozenset() if self.subtypes is None and "tags" in self.facts else self.subtypes,
            printings=tuple(self.printings),
            id=self.id or (self.record.id if self.record else None) or None,
        )
        if self.record and self.record.land_types and "provides" not in self.facts:
            card = with_plain_mana(card)
        return replace(card, land=land_of(card, self.record, fetches="provides" not in self.facts))

    def _own_effects(self) -> tuple[Effects, InputError | None]:
        if not self.effect_keys:
            return NO_EFFECTS, None
        try:
            return EffectLine.of_keys(self.name, self.effect_keys).effects, None
        except InputError as error:
            return NO_EFFECTS, error

    def _text(self, text: CardText, own: Effects, keys: frozenset[str]) -> CardText:
        """Return a reading in which each key that the user gives replaces that key of the card data's."""
        if "provides" in keys:
            text = replace(text, provides=None)
        if self.facts.get("provides"):
            text = replace(text, effects=_without_income(text.effects))
        if keys:
            text = replace(text, effects=with_own_keys(text.effects, own, keys))
        return replace(text, reading="whole", unread=()) if self.effect_keys else text


def _without_income(read: Effects) -> Effects:
    """Drop the steps that give Mana Crystals or ink, for a card whose `provides` from the user stands for them.

    Empty Crystals come a turn late, so such a card enters tapped.
    """
    verbs = {step.verb for step in read.does}
    if "income" not in verbs:
        return read
    does = tuple(step for step in read.does if step.verb not in ("income", "add"))
    return replace(read, does=does, tapped=read.tapped if "add" in verbs else TRUE)


def draft_cards(
    listed: DeckList, game: Game | None, index: Index | None, place: str, *, look_up_all: bool
) -> list[DraftCard]:
    """Return a draft for each card and zone. Cards that the user wrote out are looked up only with `look_up_all`."""
    records = _look_up(listed, index, place, look_up_all) if index else [None] * len(listed.entries)
    entries = _in_their_zones(listed, records, index, place)
    drafts: list[DraftCard] = []
    by_key: dict[tuple[str, str, str], DraftCard] = {}
    for entry, record in zip(entries, records, strict=True):
        new = _new_draft(entry, record, game, index)
        names = [""] if new.identity else [new.name, *([record.name] if record else [])]
        plain = game.data.plain_name if game and not entry.written_out else str
        keys = [(entry.zone, new.identity, fold(plain(name))) for name in names]
        draft = next((by_key[key] for key in keys if key in by_key), new)
        if draft is new:
            drafts.append(new)
        by_key |= dict.fromkeys(keys, draft)
        draft.add(entry if index is None or entry.written_out else _defer_to_card_data(index, entry), place)
        draft.categories = without_types(draft.categories, (game or GAMES["magic"]).data.tags)
        draft.printings.append(_printing(entry, record, game, index))
    _tell_namesakes_apart(drafts)
    return drafts


def _new_draft(entry: Entry, record: Record | None, game: Game | None, index: Index | None) -> DraftCard:
    name = record.name if record and entry.name == entry.id else entry.name
    # A game's database knows a reprint from a namesake, and a Trainer from a Pokemon.
    identity = record.identity if record and index and index.game else (entry.id or "") if entry.by_id else ""
    draft = DraftCard(name, entry.zone, record, identity, entry.id)
    if record and index and index.game in GAMES:
        draft.subtypes = subtype_words(record, index, GAMES[index.game].data)
    if game:
        spellings = (name, record.name if record else game.data.plain_name(name))
        draft.shared_names = {fold(short) for spelling in spellings for short in game.data.short_names(spelling)}
    if "/" in name:
        draft.shared_names |= {fold(name.split("/")[0]), *(fold(name_key(name).replace("/", s)) for s in _SLASHES)}
    if game and game.ids_are_tags and entry.id and entry.name != entry.id:
        draft.labels = frozenset({fold(entry.id)})
    return draft


def _printing(entry: Entry, record: Record | None, game: Game | None, index: Index | None) -> Printing:
    """Return a line's printing. A card that the user wrote out takes from the card data only its name for import."""
    if entry.written_out and index and not record:
        record = index.by_name(entry.name)
    text = game.data.import_name(entry.name, record) if game and record else ""
    data_id = record.id if record else ""
    return Printing(entry.name, entry.count, entry.id or "", entry.printed or text, data_id, not entry.written_out)


def _tell_namesakes_apart(drafts: list[DraftCard]) -> None:
    """Put the id into the name of different cards that share a name.

    A rule can quote the id for one, or the name for all.
    """
    identities: dict[str, set[str]] = defaultdict(set)
    for draft in drafts:
        identities[fold(draft.name)].add(draft.identity)
    for draft in drafts:
        if draft.identity and draft.id and len(identities[shared := fold(draft.name)]) > 1:
            draft.labels |= {shared, fold(draft.id)}
            draft.name = f"{draft.name} ({draft.id})"
            draft.spellings.add(fold(draft.name))


def _defer_to_card_data(index: Index, entry: Entry) -> Entry:
    """Drop a sheet's defaults where card data is in use.

    An empty cell then leaves the fact to the data, and the sheet's own tags tell no type.
    """
    typed = not entry.labels.isdisjoint(index.tags) and "tags" in entry.defaults
    return replace(entry, defaults={"tags": entry.labels} if typed else {})


def _look_up(listed: DeckList, index: Index, place: str, look_up_all: bool) -> list[Record | None]:
    database = GAMES[index.game].data if index.game in GAMES else None
    find, plain = (database.find, database.plain_name) if database else (by_id_or_name, str)
    coded = {name_key(record.name): record for record in map(index.by_id, listed.ids) if record}
    misnamed: dict[str, str] = {}

    def record_of(entry: Entry) -> Record | None:
        if not (record := coded.get(name_key(entry.name)) or find(index, entry)):
            return _other_artwork(entry, index, place)
        by_id = entry.id not in (None, entry.name) and index.by_name(entry.name) != record
        if by_id and not name_key(plain(entry.name)).startswith(name_key(record.name)):
            misnamed[entry.name] = record.name
        return record

    records = [record_of(entry) if look_up_all or not entry.written_out else None for entry in listed.entries]
    if misnamed:
        (name, meant), *others = misnamed.items()
        more = f" So too for {listing(f'{name} ({meant})' for name, meant in others)}." if others else ""
        warn(f'{place}: the id of "{name}" is that of "{meant}" in the card data, which is used.{more}')
    return records


def _other_artwork(entry: Entry, index: Index, place: str) -> Record | None:
    near = GAMES[index.game].data.next_ids(entry.id) if index.game in GAMES and entry.id else ()
    if record := next(filter(None, map(index.by_id, near)), None):
        warn(f'{place}: {entry.id} is not in the card data. It is taken for a new artwork of "{record.name}".')
    return record


def _in_their_zones(listed: DeckList, records: Sequence[Record | None], index: Index | None, place: str) -> list[Entry]:
    """Return the entries with each leader or Extra Deck monster in the zone that the card data gives it."""
    zones = [record.zone if record else "" for record in records]
    guessed = listed.guessed_leader and index and index.game  # the user's own table knows no zones
    entries = list(listed.entries)
    for position, (entry, record, zone) in enumerate(zip(entries, records, zones, strict=True)):
        if entry.zone == MAIN and zone and not entry.written_out:
            inform(f'{place}: "{record and record.name}" is never drawn, by the card data ({zone}).')
            entries[position] = replace(entry, zone=zone)
        elif entry.zone == LEADER != zone and (LEADER in zones or (guessed and record)):
            entries[position] = replace(entry, zone=MAIN)
    if listed.guessed_leader and LEADER not in zones:
        for entry in (entry for entry in entries if entry.zone == LEADER):
            warn(f'{place}: "{entry.name}" is taken for the leader by its place alone. If not, head yours "Leader".')
    return entries
