"""The usual mulligan, which keeps a hand by its number of lands.

Aims that count mana use it, since a pilot that is trained on mana alone throws back hands that any player would keep.
"""

from typing import Any

from pipeline.cards.deck import Deck
from pipeline.cards.missing import lacking
from pipeline.language.names import quote
from pipeline.rules.question import AUTO
from pipeline.rules.ruleset import Ruleset, resource_tag

_DEAR = (6, 5, 4, 3)  # spells of at least these costs go under first


def usual_mulligan(deck: Deck, ruleset: Ruleset) -> dict[str, Any]:
    """Return the keys `mulligan` and `bottom` of a question. A game with no lands, or no whole redraw, gets auto.

    A hand is kept in a range that fits the deck's share of lands, and so is any hand that is two cards down.
    """
    tag = resource_tag(ruleset)
    lands = sum(card.count for card in deck.cards if tag in card.tags)
    if ruleset.mulligan.mechanism != "redraw" or not tag or not lands:
        return {"mulligan": None if ruleset.mulligan.mechanism == "none" else AUTO, "bottom": ()}
    hand, redraws, land = ruleset.hand.first, ruleset.redraws("first"), quote(tag)
    mean = hand * lands / deck.size
    least, most = 2 if mean >= 2.1 else 1 if mean >= 1 else 0, min(hand, round(mean) + 2)
    times = sum(cards - under >= hand - 2 for cards, under in redraws)
    mulligan = f"mulligans < {times} and " * (times < len(redraws)) + f"not {least} <= count({land}) <= {most}"
    if not any(under for _, under in redraws):
        return {"mulligan": mulligan, "bottom": ()}
    if not redraws[0][1] and least:  # players ask one land more of a hand that is free to redraw
        mulligan = f"mulligans == 0 and count({land}) == {least} or {mulligan}"
    dear = [f"card(cost >= {cost})" for cost in _DEAR if not lacking(deck, "cost")]
    spare_land = f"card({land}) and count({land}) > {least + 1}"
    return {"mulligan": mulligan, "bottom": (spare_land, *dear, f"card(not {land})")}
