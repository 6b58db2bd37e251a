"""What Magic's readings take for granted. An answer lists those that its deck relies on."""

import re

REMOVAL = "Removal is aimed at your own permanents only where a trigger leaves no choice."
NONBASIC = "An opponent's lands are nonbasic and have no land types."
OPPONENTS = "There are two or more opponents where the first player draws on turn 1, and otherwise one."
CHOSEN = "A colour that is chosen once, or for several mana at a time, is the one that most of the deck's costs hold."
THEIR_COLOURS = "An opponent's lands can make every colour."
CHOSEN_TYPE = "A creature type that is chosen is the one that most of the deck's creatures have."
COMMANDERS = "Without card data for a commander, its colours are those of the deck's cards."
AURA = "An Aura that adds mana goes on a land that is already tapped, so it gives its mana from the next turn."
UPKEEP = "Paying to untap a card in your upkeep is a use, which a play rule must choose as the turn's first action."
PRICE = "A card that has a price for entering is played only when you have what it asks for."
BONUS = "Mana with a bonus is spent on the turn's first spell that earns it."
SPENDING = "Mana that may pay for some spells or for abilities pays only for the abilities of such cards."
SPENT_ON_X = "Another card takes a spell's X to be what was spent on it beyond its printed cost."
AIMLESS = "A spell that needs an opponent's card may be cast. It does nothing, but counts as cast, as for prowess."
LATE_COUNTERS = "Counters that another card makes a permanent enter with are put on it just after it has entered."
BATTLE = "A battle is never attacked, so its back is never cast."
LIBRARY = "Some effects are from the built-in library, which is model-labelled and tied to each card's text."

_AIMED = "What makes a target player draw is aimed at you."
_OFFERS = "An opponent declines every offer, and never pays to stop one of your cards."
UNSEEN_DRAWS = "An opponent draws one card in each of its turns. Any more that your cards give it set off no trigger."
_BY_WORDING = {
    _AIMED: r"\btarget player draws\b",
    _OFFERS: r"\bunless (?:that player|they|an opponent|any player|target opponent) |\b(?:opponent|player) may\b",
}


def by_wording(text: str) -> set[str]:
    """Return the assumptions that follow from a card's words alone."""
    return {sentence for sentence, words in _BY_WORDING.items() if re.search(words, text, re.IGNORECASE)}
