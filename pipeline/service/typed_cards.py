"""Read cards as they are typed in a hurry: "2 Imp, ogre, Bolt x2"."""

import re
from collections.abc import Iterable, Iterator

from pipeline.cards.deck import MOST_CARDS, Deck
from pipeline.cards.text import as_read
from pipeline.errors import InputError, listing
from pipeline.language.names import fold, names_with

_COPIES = re.compile(r"(?P<before>[0-9]{1,4})x? +(?P<name>.+)|(?P<other>.+?) +x(?P<after>[0-9]{1,4})", re.IGNORECASE)
_MOST_PIECES = 4  # of a name, between its commas
_LONGEST = 100 * MOST_CARDS


class TypedCards:
    """A reader of short card names. A whole name wins over an alias, and an alias over a part of a name.

    Text that fits no card is returned as it is, for the caller to judge.
    """

    def __init__(self, deck: Deck, field: str) -> None:
        self._field = field
        self._cards = (*deck.cards, *deck.commanders)
        # A token or a side card is named whole, so that it does not pass for the start of a longer name.
        self._whole = {fold(card.name): card.name for card in (*deck.side, *as_read(deck).cards)}

    def names(self, texts: Iterable[str]) -> list[str]:
        """Return the cards' full names, one for each copy."""
        names: list[str] = []
        for copies, name in (entry for text in texts for entry in self._entries(text)):
            names += [name] * copies
            if len(names) > MOST_CARDS:
                raise self._fault(f"it is past the limit of {MOST_CARDS:,} cards.", "Name fewer.")
        return names

    def _entries(self, text: str) -> Iterator[tuple[int, str]]:
        """Yield each count and name. A name may hold a comma, so take the longest run of pieces that fits a card."""
        if len(text) > _LONGEST:
            raise self._fault(f"it is past the limit of {_LONGEST:,} characters.", "Name fewer cards.")
        pieces = [text] if fold(text) in self._whole else re.split(r"(?<=[,;])", text, maxsplit=MOST_CARDS)
        while pieces:
            ends = range(min(len(pieces), _MOST_PIECES), 0, -1)
            runs = {end: self._counted("".join(pieces[:end])) for end in ends}
            end = next((end for end, (_, part) in runs.items() if self._fitting(part)), 1)
            (copies, part), pieces = runs[end], pieces[end:]
            if len(fitting := self._fitting(part)) > 1:
                raise self._fault(f'"{part}" fits {listing(fitting, 5)}.', "Type more of the name.")
            if part:
                yield copies, fitting[0] if fitting else part

    def _counted(self, text: str) -> tuple[int, str]:
        text = text if fold(text) in self._whole else text.strip(" ,;")
        found = fold(text) not in self._whole and _COPIES.fullmatch(text)
        return (int(found["before"] or found["after"]), found["name"] or found["other"]) if found else (1, text)

    def _fitting(self, part: str) -> list[str]:
        word = fold(part)
        if word in self._whole:
            return [self._whole[word]]
        if word in ("blank", "blanks"):
            return ["blank"]
        called = [card.name for card in self._cards if word in card.aliases]
        return list(dict.fromkeys(called)) or names_with(part, (card.name for card in self._cards))

    def _fault(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, field=self._field, place=self._field)
