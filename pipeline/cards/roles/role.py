"""A role, and the words for the roles that the program knows."""

from dataclasses import dataclass
from typing import Any, Literal

from pipeline.cards.deck import Card
from pipeline.errors import listing

RAMP, DRAW, TUTOR, REMOVAL, KEY_CARD = "ramp", "draw", "tutor", "removal", "key card"
STARTER, EXTENDER, HAND_TRAP, BRICK = "starter", "extender", "hand trap", "brick"
MAIN_ATTACKER, DRAW_SUPPORTER = "main attacker", "draw supporter"

# Who says that a card has the role: the user by a tag, the card by its text, or the program by signs that can mislead.
Basis = Literal["tagged", "read", "proposed"]

_MOST_NAMED = 40
_BASES = {"tagged": "as you tagged them", "read": "by the cards' text", "proposed": "as a proposal"}


@dataclass(frozen=True)
class Role:
    """The cards of a deck that do one job."""

    word: str
    cards: tuple[Card, ...]  # with those of count 0, so that the role is the same however the counts are varied
    basis: Basis
    meaning: str = ""  # the signs by which its cards were found
    unknown: tuple[str, ...] = ()  # the cards that could not be judged, for lack of card data

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.cards if card.count)

    @property
    def copies(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def is_proposed(self) -> bool:
        return self.basis == "proposed"

    @property
    def sentence(self) -> str:
        """Return the sentence that says which cards the word is taken for, and on whose authority."""
        cards = _quoted(self.names, _MOST_NAMED) if self.names else "no card"
        said = f'"{self.word}" is, {_BASES[self.basis]}: {cards}.'
        if self.unknown:
            said += f" Not judged, for lack of card data: {_quoted(self.unknown, 5)}."
        return said + f' To choose them yourself, give cards the tag "{self.word}".' * (self.basis != "tagged")

    def content(self) -> dict[str, Any]:
        known = {"names": list(self.names), "copies": self.copies, "is_proposed": self.is_proposed}
        return known | {"basis": self.basis, "meaning": self.meaning or None, "unknown": list(self.unknown)}


def _quoted(names: tuple[str, ...], most: int) -> str:
    return listing((f'"{name}"' for name in names), most)


def copies_listed(card: Card) -> int:
    """Return a card's copies as the deck was loaded."""
    return card.count if card.text.copies is None else card.text.copies


def printed(card: Card) -> str:
    """Return a card's printed text, or "" if the user has said what it does in place of that."""
    return "" if card.own_keys - {"provides", "when", "tapped"} else card.text.printed_text


def by_cost(card: Card) -> tuple[int, str]:
    return card.cost.mana_value if card.cost else 0, card.name
