"""The blanks that stand for random cards from outside the deck."""

import re

from pipeline.cards.text.hearthstone.context import Context
from pipeline.cards.text.hearthstone.dialect import in_data

RANDOM_CARD = "A random card that it brings from outside the deck is a blank."  # the `unread` of all their makers

GENERATED, DISCOVERED, OPPONENTS = "Generated card", "Discovered card", "Opponent's card"
MINION, WEAPON, LOCATION = "Random minion", "Random weapon", "Random location"
FOREIGN = "from another class"  # a tag, and the end of the name of a blank that has it


def is_blank(name: str) -> bool:
    is_minion = bool(re.fullmatch(r"Random (?:\w+ )?minion", name))
    return is_minion or name.removesuffix(f" {FOREIGN}") in (GENERATED, DISCOVERED, OPPONENTS, WEAPON, LOCATION)


def blank(name: str, context: Context) -> str:
    """Note a card that has no cost, so that it is never played, and return its name in quotes."""
    return context.token(name, tags=["token", *[FOREIGN] * name.endswith(FOREIGN)])


def random_minion(context: Context) -> str:
    return context.token(MINION, tags=[context.game.minion, "token"])


def random_summon(what: str, context: Context) -> str:
    """Note the blank that words such as "2-Cost Beasts" summon, with the type that they give it."""
    if re.match(r"locations?\b", what):
        return context.token(LOCATION, "LOCATION", tags=["location", "token"])
    what = what.replace("Animal", "Beast")
    found = re.fullmatch(
        r"(?:\d+-Cost |Legendary )*(?:basic |Fel )?(\w+?)s?(?: Companion| (?:with|that|from) .+)?", what
    )
    if not found or (tribe := found[1].lower()) not in context.game.tribes:
        return random_minion(context)
    types = f"MINION {in_data(tribe)}"
    return context.token(f"Random {tribe.title()} minion", types, tags=[context.game.minion, "token"])
