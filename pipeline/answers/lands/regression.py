"""The number of lands that Frank Karsten's regression on winning tournament lists gives a Magic deck.

The figures are from "How Many Lands Do You Need in Your Deck? An Updated Analysis" (2022).
"""

from typing import NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.entry import COMPANION
from pipeline.cards.roles import role_named
from pipeline.rules.ruleset import Ruleset

_BASE, _PER_MANA_VALUE, _FOR_A_COMPANION = 19.59, 1.9, 0.27  # in sixty cards
_PER_CHEAP_SPELL = 0.28
_FOR_COMMANDER = 1.35  # its free mulligan, and its draw on turn 1
_PER_LAND_ON_BACK = 0.56  # between his 0.38 for one that enters tapped and 0.74 for one that need not
_CHEAP = 2
_FEWEST_CARDS = 40
_KNOWN_TO_UNKNOWN = 4  # more than this many spells must have a known cost for each that has none


class Regression(NamedTuple):
    lands: float
    mean_cost: float  # of the spells
    cheap_spells: int  # that draw or ramp

    @property
    def sentence(self) -> str:
        return (
            f"Frank Karsten's regression on winning lists gives {self.lands:.1f} lands, for a mean mana value of "
            f"{self.mean_cost:.1f} and {self.cheap_spells} cheap cards that draw or ramp."
        )


def regression_for(deck: Deck, ruleset: Ruleset) -> Regression | None:
    """Return the regression's advice, or None outside Magic and for a list that is short or lacks many costs."""
    every = [card for card in deck.cards if card.count and "land" not in card.tags]
    spells = [card for card in every if "cost" not in card.lacks]
    known, unknown = sum(card.count for card in spells), deck.blanks + sum(c.count for c in every if c not in spells)
    if ruleset.game != "magic" or deck.size < _FEWEST_CARDS or known <= _KNOWN_TO_UNKNOWN * unknown:
        return None
    mean = sum(card.count * _mana_value(card) for card in spells) / known
    helpers = {card.name for word in ("draw", "ramp") if (role := role_named(deck, word)) for card in role.cards}
    cheap = sum(card.count for card in spells if card.name in helpers and _mana_value(card) <= _CHEAP)
    behind = sum(card.count for card in spells if any("land" in mode.tags for mode in card.text.effects.modes))
    at_hand = bool(deck.commanders) or any(card.zone == COMPANION for card in deck.side)
    lands = deck.size / 60 * (_BASE + _PER_MANA_VALUE * mean + _FOR_A_COMPANION * at_hand)
    lands -= _PER_CHEAP_SPELL * cheap + _PER_LAND_ON_BACK * behind
    lands -= _FOR_COMMANDER * bool(deck.commanders and ruleset.first_draws)
    return Regression(lands, mean, cheap)


def _mana_value(card: Card) -> int:
    return card.cost.mana_value if card.cost else 0
