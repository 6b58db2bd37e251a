"""What readings take for granted, as sentences that many cards share."""

EXTRA_DECK = (
    "No monster is Summoned from the Extra Deck, so an effect that needs such a Summon, or such a monster, is not "
    "played. The true odds may be higher for that."
)
EXTRA_DECK_COST = "The Extra Deck always has the cards that a cost takes from it, and those then do nothing."
NO_ATTACK = "No monster attacks, so an effect that needs an attack is not played. The true odds may be higher for that."
LIFE_POINTS = "Life Points can always be paid, and never run out."
PLACING = "A monster that is placed in the Spell & Trap Zone needs a free Monster Zone to pass through."
RITUAL_TRIBUTES = (
    "A Ritual Summon takes Tributes one by one until their Levels are enough, even if the last makes an earlier one "
    "needless."
)
NO_SETTING = "Of the cards in the hand only Traps are Set, so no other becomes face-down unless an effect Sets it."
NEVER_FIELDED = "A card whose unread text could be a drawback is never activated, Summoned or placed on the field."
SHARED_LIMIT = '"Once per turn" on a card in the hand or GY binds all its copies together.'
LATE_TO_HEAR = (
    "A card that has just left the field, or reached the GY with others, hears nothing there until the triggers that "
    "then wait have resolved."
)
