"""Find the cards that a swap names: in the deck, beside it, or in the card data."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from difflib import SequenceMatcher
from functools import cached_property

from pipeline.cards import lists
from pipeline.cards.data.index import Index, downloaded
from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.drafts import DraftCard, draft_cards
from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.games import GAMES
from pipeline.errors import InputError, listing, nearest, suggest
from pipeline.language.names import fold, name_key, names_with
from pipeline.notes import silenced, warn

LEADING = (COMMANDER, LEADER)

_MOST_OFFERED = 50  # names of the card data that hold a part
_BY_ID = {"pokemon": 'Add its set and number, as in "Ralts SVI 84".', "one_piece": 'Give its id, as in "OP01-016".'}


def fault(cause: str, remedy: str) -> InputError:
    return InputError(cause, remedy, field="swap", place="swap")


class CardFinder:
    """Finds cards by name. A whole name wins over a part of one, and for each the list wins over the card data."""

    def __init__(self, drafts: list[DraftCard], key: str | None, index: Index | None) -> None:
        self.drafts, self._key, self._own_index = drafts, key, index
        self.index = index  # the data that the deck is read with; a card that was fetched may bring it in

    @cached_property
    def _data(self) -> Index | None:
        """Return the card data, and open it now if the deck is all written out and so has not opened it."""
        return self._own_index or (downloaded(self._key) if self._key in GAMES else None)

    def is_whole_name(self, text: str) -> bool:
        begins = any(f"{fold(draft.name)} ".startswith(f"{fold(text)} ") for draft in self.drafts)
        return begins or bool(_called(text, self.drafts) or (self._data and self._data.by_name(text)))

    def fits(self, text: str) -> bool:
        return self.is_whole_name(text) or bool(_with_part_of_name(text, self.drafts))

    def going_out(self, text: str) -> DraftCard:
        playing = [draft for draft in self.drafts if draft.zone in (MAIN, *LEADING)]
        others = [draft for draft in self.drafts if draft.zone not in (MAIN, *LEADING)]
        for find in (_called, _with_part_of_name):
            if found := find(text, playing):
                return _only(text, [draft for draft in found if draft.count] or found)
            if found := find(text, others):
                raise fault(
                    f'"{found[0].name}" is not in the main deck ({found[0].zone}).',
                    "The card that goes out comes first.",
                )
        raise fault(f'the deck has no card "{text[:80]}".', suggest(text, (draft.name for draft in playing)))

    def coming_in(self, text: str) -> DraftCard:
        """Return a draft of the list, in any zone, or a new one that has no copies."""
        if found := _called(text, self.drafts):
            return _only(text, found)
        if new := self._fetched(text):
            return new
        if found := _with_part_of_name(text, self.drafts):
            return _only(text, found)
        listed = [draft.name for draft in self.drafts]
        if not self._data:
            return self._unknown(text, listed)
        keys = names_with(name_key(text), every := self._data.names())[:_MOST_OFFERED]
        names = sorted({record.name for record in map(self._data.by_name, keys) if record}, key=lambda n: (len(n), n))
        if len(names) > 1:
            raise fault(
                f'"{text}" fits {listing(names[:5])}{" and more" * (len(names) > 5)}.', "Type more of the name."
            )
        if names and (new := self._fetched(names[0])):
            return new
        alike = [name for name in every if name[:1] == name_key(text)[:1]]
        record = self._data.by_name(nearest(text, alike) or "")
        close = nearest(text, [*listed, *([record.name] if record else [])])
        update = f', or run "{GAMES[self._key].update_command}"' if self._key in GAMES else ""
        remedy = f'Did you mean "{close}"?' if close else f"Check the spelling{update}."
        raise fault(f'neither the list nor the card data has a card "{text[:80]}".', remedy)

    def bring(self, text: str, place: str) -> None:
        """Give the main deck the card of this whole name or id with no copies, unless it has that card already."""
        if any(draft.zone == MAIN and fold(text) in draft.spellings for draft in self.drafts):
            return
        try:
            new = self._fetched(text) or self._named_alone(text)
        except InputError as error:
            raise InputError(error.cause, error.remedy, field="deck", place=place) from None
        if zone := new.record and new.record.zone:
            cause = f'"{new.name}" is never drawn ({zone}).'
            raise InputError(cause, "Name a card for the main deck.", field="deck", place=place)
        if new.record and new.name != new.record.name and all(new is not draft for draft in self.drafts):
            new.spellings.discard(fold(new.record.name))  # that name goes on meaning the list's own namesake
        draft_in(self.drafts, new, MAIN).spellings.add(fold(text))

    def _fetched(self, text: str) -> DraftCard | None:
        """Look a card up in the card data by a name, an id, or a line as the game exports it."""
        if not (index := self._data):
            return None
        entries = [Entry(text, 0), Entry(text, 0, id=text)]
        with suppress(InputError), silenced():
            read = lists.read_list(f"1 {text}\n", "swap", self._key).entries
            entries += [Entry(each.name, 0, id=each.id, by_id=each.by_id, printed=each.printed) for each in read[:1]]
        for entry in entries:
            with silenced():
                [new] = draft_cards(DeckList((entry,)), GAMES.get(self._key or ""), index, "swap", look_up_all=True)
            if new.record:
                self.index = index
                return self._as_in_this_list(new)
        return None

    def _as_in_this_list(self, new: DraftCard) -> DraftCard:
        assert new.record
        record = new.record
        namesakes = [draft for draft in self.drafts if fold(record.name) in draft.spellings]
        is_pokemon = "pokemon" in record.facts.get("tags", ())
        if self._key in _BY_ID and not (record.faces or new.id) and (is_pokemon or record.tags is None):
            raise fault(f'several cards are named "{record.name}".', _BY_ID[self._key])
        if same := [draft for draft in namesakes if not draft.identity or draft.identity == new.identity]:
            return _only(record.name, same)
        new.name, new.id = record.name, new.id or record.id or None
        new.printings = [each._replace(name=record.name) for each in new.printings]
        if namesakes:
            new.name = f"{record.name} ({new.id})"
            for draft in (*namesakes, new):
                draft.labels |= {fold(record.name)}
            new.spellings.add(fold(new.name))
        return new

    def _unknown(self, text: str, listed: Sequence[str]) -> DraftCard:
        """Return a new card that is a name alone, as any card is without card data. Raise if it looks like a slip."""
        if (close := nearest(text, listed)) and _is_slip(text, close):
            raise fault(f'the list has no card "{text[:80]}".', f'Did you mean "{close}"?')
        get = f'run "{GAMES[self._key].update_command}"' if self._key in GAMES else "list it with a count of 0"
        warn(f'There is no card data, so "{text}" is known by its name alone. For its cost and text, {get}.')
        return self._named_alone(text)

    def _named_alone(self, text: str) -> DraftCard:
        return draft_cards(DeckList((Entry(text, 0),)), GAMES.get(self._key or ""), None, "swap", look_up_all=False)[0]


def draft_in(drafts: list[DraftCard], draft: DraftCard, zone: str) -> DraftCard:
    """Return the list's draft of this card in that zone, which is added if there is none."""
    for each in drafts:
        if (each.zone, fold(each.name)) == (zone, fold(draft.name)):
            return each
    drafts.append(new := copy(draft))
    new.zone, new.count, new.printings = zone, 0, [each._replace(copies=0) for each in draft.printings[:1]]
    return new


def _is_slip(text: str, name: str) -> bool:
    return len(text) > 4 and SequenceMatcher(None, fold(text), fold(name)).ratio() >= 0.9 and not re.search(r"\d", text)


def _called(text: str, drafts: Sequence[DraftCard]) -> list[DraftCard]:
    word = fold(text)
    return [draft for draft in drafts if word in draft.spellings or name_key(draft.name) == name_key(text)] or [
        draft for draft in drafts if word in draft.shared_names
    ]


def _with_part_of_name(text: str, drafts: Sequence[DraftCard]) -> list[DraftCard]:
    return [draft for draft in drafts if names_with(name_key(text), [name_key(draft.name)])]


def _only(text: str, found: Sequence[DraftCard]) -> DraftCard:
    """Return the one card that was found, or raise. Of a card in several zones, return its draft in the main deck."""
    if len(names := {fold(draft.name): draft.name for draft in found}) > 1:
        raise fault(f'"{text}" fits {listing(names.values(), 5)}.', "Type more of the name.")
    return min(found, key=lambda draft: draft.zone != MAIN)
