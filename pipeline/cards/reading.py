"""What a reader made of a card's text."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from pipeline.cards.data.record import Record
from pipeline.errors import InputError
from pipeline.language.abilities import NO_EFFECTS, Effects, Mode
from pipeline.language.cost import Cost

# How much of a card's text is modelled: it has nothing on draws or mana; all, some or none of that is; no card data.
Reading = Literal["plain", "whole", "part", "none", "unknown"]


@dataclass(frozen=True)
class CardText:
    """One card's reading. Its provides, tags and tokens count only under play: see as_played."""

    effects: Effects = NO_EFFECTS
    reading: Reading = "unknown"
    provides: Cost | None = None  # None leaves the card data's; Cost() is nothing
    tags: frozenset[str] = frozenset()  # folded; further ones, which must be no card's name
    tokens: tuple[Mode, ...] = ()  # the cards of count 0 that its steps create
    unread: tuple[str, ...] = ()  # the sentences on draws or mana that were not understood
    may_harm: bool = False  # some of those could be a drawback
    assumes: tuple[str, ...] = ()  # what the reading takes for granted, as sentences that many cards share
    fault: InputError | None = field(default=None, compare=False)  # a slip in a library's entry
    fit: Callable[[Any], Any] | None = None  # maps the whole Deck to one whose cards are read again with it in view
    # These two are set as the deck is loaded. They are the card in the card data, and its copies before any are varied.
    in_data: Record | None = field(default=None, compare=False, repr=False, kw_only=True)
    copies: int | None = field(default=None, compare=False, repr=False, kw_only=True)

    @property
    def printed_text(self) -> str:
        """Return the rules text of all the card's faces, which is empty where the card data does not tell."""
        faces = self.in_data.faces if self.in_data else ()
        return "\n//\n".join(face.text.replace("<br>", "\n") for face in faces if face.text)


NO_TEXT = CardText()
