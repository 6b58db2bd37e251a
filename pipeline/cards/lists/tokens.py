"""Tokens in a list, which are never drawn, as against the cards that make them, which players also call tokens."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pipeline.cards.entry import MAIN, TOKENS, Entry
from pipeline.cards.lists.printings import TOKEN_MARK
from pipeline.cards.lists.sideboard import moved, size_of
from pipeline.cards.lists.stray_lines import ParsedLine, is_usual_size
from pipeline.notes import inform

# Archidekt writes the player's own category after the name or the printing.
_AFTER_PRINTING = re.compile(r"\([a-z0-9]{2,6}\) \S+ (?:\*\w\* )?\[Token\]")
_OTHER_CATEGORY = re.compile(r" \[(?!Token\])[A-Z][a-z]")
# Magic's sets of tokens have a T before the code of their set.
_LIKELY_TOKEN = re.compile(r"\[tokens\]|[(\[]t[a-z0-9]{3}(?:\) [0-9]|[:#\]])", re.IGNORECASE)


def without_marked_tokens(entries: Sequence[Entry]) -> list[Entry]:
    """Take each card whose name still ends in a mark such as [token] out of the deck."""
    return [
        replace(entry, name=TOKEN_MARK.sub("", entry.name), zone=TOKENS) if TOKEN_MARK.search(entry.name) else entry
        for entry in entries
    ]


def settle_tokens(cards: Sequence[ParsedLine], game: str | None, place: str) -> list[Entry]:
    """Decide by the size of the deck whether a heading or a mark means tokens or the cards that make them."""
    entries = [card.entry for card in cards]
    has_categories = any(_OTHER_CATEGORY.search(card.line.text) for card in cards)
    marked = [(n, card.line.text) for n, card in enumerate(cards) if card.entry.zone == TOKENS]
    categorised = [n for n, text in marked if _AFTER_PRINTING.search(text) or (has_categories and "[Token]" in text)]
    entries = moved(entries, categorised, MAIN)
    headed = [
        n for n, entry in enumerate(entries) if entry.zone == TOKENS and not TOKEN_MARK.search(cards[n].line.text)
    ]
    if _mends_size(entries, drawn := moved(entries, headed, MAIN), game):
        more = size_of(drawn) - size_of(entries)
        inform(f'{place}: the {more} cards under "Tokens" are drawn, since they complete the deck.')
        return drawn
    likely = [n for n, card in enumerate(cards) if card.entry.zone == MAIN and _LIKELY_TOKEN.search(card.line.text)]
    if _mends_size(entries, fewer := moved(entries, likely + categorised, TOKENS), game):
        inform(f"{place}: {size_of(entries) - size_of(fewer)} tokens are not drawn, as the deck is whole without them.")
        return fewer
    return entries


def _mends_size(before: Sequence[Entry], after: Sequence[Entry], game: str | None) -> bool:
    return not is_usual_size(size_of(before), game) and is_usual_size(size_of(after), game)
