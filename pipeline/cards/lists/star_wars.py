"""Star Wars: Unlimited's card ids, and the bases that change how a deck is built or dealt."""

import re
from typing import NamedTuple

from pipeline.cards.deck import Deck

GAME = "star_wars_unlimited"
BASE = "base"  # the zone
ID = re.compile(r"[A-Z][A-Z0-9]{1,5}_[0-9]{1,4}")


class Base(NamedTuple):
    name: str
    number: int  # in the set JTL
    more_cards: int = 0  # what it adds to the least size of the deck
    hand: int = 0  # the starting hand, where it changes that
    rule: str = ""  # what it does to the hand


_BASES = (
    Base("Colossus", 21, hand=5, rule="makes the starting hand 5 cards"),
    Base("Data Vault", 24, more_cards=10),
    Base("Thermal Oscillator", 25, more_cards=-5),
    Base("Nabat Village", 28, hand=9, rule="deals 9 cards with no mulligan, of which 3 later go under the deck"),
)


def unusual_base(deck: Deck) -> Base | None:
    """Return the deck's base, if it is known to change the size of the deck or the starting hand."""
    names = " | ".join(card.name for card in deck.side if deck.game == GAME and card.zone != "sideboard")
    return next(
        (base for base in _BASES if re.search(rf"(?i)(?:^|\| )(?:{base.name}|JTL_0*{base.number})\b", names)), None
    )
