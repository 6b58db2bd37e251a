"""What-if decks: other numbers of copies, at the same size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from pipeline.cards.data.magic import resolve_fetch_lands
from pipeline.cards.deck import Deck
from pipeline.cards.names import fold
from pipeline.errors import InputError, suggest

Copies = tuple[tuple[str, int], ...]


def variants(deck: Deck, vary: Mapping[str, Sequence[int]], fill: str | None) -> Iterator[tuple[Copies, Deck]]:
    """Each combination of copies, under the deck's own spelling of the names, and the deck that it makes."""
    names = [_name_in(deck, name, "vary") for name in vary]
    filler = None if fill is None else _name_in(deck, fill, "fill")
    for name in names:
        if [*names, filler].count(name) > 1:
            cause = f'vary and fill name "{name}" twice between them.'
            raise InputError(cause, "Name each card once.", field="vary")
    for counts in product(*vary.values()):
        copies = tuple(zip(names, counts, strict=True))
        yield copies, _with_copies(deck, copies, filler)


def label(copies: Copies) -> str:
    return ", ".join(f"{name} {count}" for name, count in copies)


def in_words(deck: Deck, copies: Copies, fill: str | None) -> list[str]:
    """What a copy buys depends on what it pushes out, so that is among the assumptions."""
    givers = "blanks" if fill is None else f"copies of {_name_in(deck, fill, 'fill')}"
    return [f"Copies: {label(copies)}. The deck keeps its size with more or fewer {givers}."] if copies else []


def _name_in(deck: Deck, name: str, key: str) -> str:
    names = {fold(card.name): card.name for card in deck.cards}
    if fold(name) not in names:
        raise InputError(
            f'the deck {deck.name} has no card named "{name}".',
            suggest(name, names.values()),
            field=key,
            place=key,
            details=["To try a new card, add it to the deck with count: 0."],
        )
    return names[fold(name)]


def _with_copies(deck: Deck, copies: Copies, filler: str | None) -> Deck:
    before = {card.name: card.count for card in deck.cards}
    counts = before | dict(copies)
    added = sum(counts.values()) - sum(before.values())
    room = deck.blanks if filler is None else before[filler]
    if added > room:
        givers = "blanks" if filler is None else f"copies of {filler}"
        raise InputError(
            f"{label(copies)} adds {added} to the deck {deck.name}, which has only {room} {givers} to give way.",
            "Vary fewer copies, or name a card that has enough with fill.",
            field="vary",
            place="vary",
        )
    if filler is not None:
        counts[filler] -= added
    cards = resolve_fetch_lands([replace(card, count=counts[card.name]) for card in deck.cards])
    return replace(deck, cards=cards, blanks=deck.blanks - added if filler is None else deck.blanks)
