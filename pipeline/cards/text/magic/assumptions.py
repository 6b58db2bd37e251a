"""What Magic's readings take for granted. An answer lists those that its deck relies on."""

MOST_X = 6

LIFE = "Life is paid freely."
OPPONENT = "An opponent is there to be targeted."
NONBASIC = "An opponent has a nonbasic land to be targeted."
OPPONENTS = "There are two or more opponents where the first player draws on turn 1, and otherwise one."
THEIR_LANDS = "Mana of a colour that an opponent's land makes pays only for a cost's number."
CHOSEN = "A colour that is chosen once, or for several mana at a time, is the one that most of the deck's costs hold."
COMMANDERS = "Without card data for a commander, its colours are those of the deck's cards."
AURA = "An Aura goes on a land that is already tapped, so it gives its mana from the next turn."
UPKEEP = "Paying to untap a card in your upkeep is a use, which a play rule must choose as the turn's first action."
TOKENS = "Only tokens that give mana or cards are kept track of."
DEATHS = "Nothing dies but what your own played effects sacrifice."
PRICE = "A card that has a price for entering is played only when you have what it asks for."
BONUS = "Mana with a bonus is spent on the turn's first spell that earns it."
POWER = "A creature's power is the printed number, and 0 where there is none."
X = f"X, or the number of kicks, is at most {MOST_X}."
