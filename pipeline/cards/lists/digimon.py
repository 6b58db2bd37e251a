"""Digimon's lists. Most sites export the Digi-Eggs, which are never drawn, among the 50 cards of the deck."""

import re
from dataclasses import replace

from pipeline.cards.entry import EGGS, MAIN, DeckList, Doubt, Entry
from pipeline.cards.lists.lines import ListLine, ListText, leading_count
from pipeline.cards.lists.sideboard import blocks_of, moved, size_of
from pipeline.errors import listing
from pipeline.notes import inform

_DECK = 50
_MOST_EGGS = 5
_ID = re.compile(r"\b(?:(?:BT|EX|ST|RB|AD)[0-9]{1,2}|P|LM)-[0-9]{2,3}(?![0-9])")
_ID_AND_MARKS = re.compile(rf"\(DCG\)|[(\[]?{_ID.pattern}(?:_\w+)?[)\]]?")
# A booster set opens with at least six eggs, and a starter deck with one. Other sets have no such rule.
_EGG_ID = re.compile(r"\b(?:BT[0-9]{1,2}-00[1-6]|ST[0-9]{1,2}-01)(?![0-9])")
_NO_EGG_ID = re.compile(r"\bBT[0-9]{1,2}-(?:0[1-9]|1[0-9])[0-9](?![0-9])")  # no booster set has ten eggs
_COUNT_INSIDE = re.compile(rf"({_ID.pattern}) +([1-9]) +(\D.*)|(\D.*?) +([1-9]) +({_ID.pattern})")


def told_by(source: ListText) -> str | None:
    """Return "digimon" if the list is surely of that game.

    Other games have such ids too, so it takes names that end in "mon" beside them, or the game's own words.
    """
    text = source.text
    by_cards = 2 * len(re.findall(r"[a-z]mon\b", text)) > len(_ID.findall(text)) >= 3
    return "digimon" if by_cards or re.search(r"(?i)digimon ?(?:deck|card|meta)|\bdigi-egg", text) else None


def count_first(line: ListLine) -> ListLine:
    """Move a count to the front of its line, since one site can put it between the name and the id."""
    found = None if line.is_comment or leading_count(line.text) else _COUNT_INSIDE.fullmatch(line.text)
    if not found:
        return line
    first, count, last = filter(None, found.groups())
    return replace(line, text=f"{count} {first} {last}")


def settle(listed: DeckList, source: ListText) -> DeckList:
    """Take the eggs out of the deck where the list tells them, and record a doubt where it does not."""
    entries = [replace(entry, aliases=_aliases(entry.name)) for entry in listed.entries]
    if (eggs := size_of(entries, EGGS)) > _MOST_EGGS and size_of(entries) < _DECK:
        cause = f"has {eggs} cards under the heading of the Digi-Eggs, and {_MOST_EGGS} is the most."
        raise source.fault(cause, 'Write "Deck" above the first card of the deck.')
    if not eggs and (found := _unmarked_eggs(entries)):
        inform(f"{source.place}: read as Digi-Eggs, which are not drawn: {listing(entries[n].name for n in found)}.")
        entries = moved(entries, found, EGGS)
    error = source.fault(
        f"has {size_of(entries)} cards where a deck has {_DECK}, and does not tell which are the Digi-Eggs.",
        'Put the eggs last, under a line "Egg Deck", or set them aside.',
    )
    error.options = ("set_aside",)
    doubt = None if size_of(entries, EGGS) else Doubt(_DECK, error)
    return replace(listed, entries=tuple(entries), doubt=doubt)


def _aliases(name: str) -> tuple[str, ...]:
    return tuple(filter(None, [*_ID.findall(name), _ID_AND_MARKS.sub("", name).strip(" -")]))


def _unmarked_eggs(entries: list[Entry]) -> list[int]:
    """Return the cards that their ids mark as eggs if at most a deck is left, or a blank line if just a deck is."""
    extra = size_of(entries) - _DECK
    by_id = [n for n, entry in enumerate(entries) if entry.zone == MAIN and _EGG_ID.search(entry.name)]
    if by_id and extra <= sum(entries[n].count for n in by_id) <= _MOST_EGGS:
        return by_id
    blocks = blocks_of(entries)
    for block in blocks if len(blocks) == 2 else ():
        may_be_eggs = not any(_NO_EGG_ID.search(entries[n].name) for n in block)
        if may_be_eggs and 0 < sum(entries[n].count for n in block) == extra <= _MOST_EGGS:
            return block
    return []
