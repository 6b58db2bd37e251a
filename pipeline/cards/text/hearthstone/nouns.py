"""Numbers, and the phrases that name a sort of card."""

import re

from pipeline.cards.text.hearthstone.context import Context, both
from pipeline.cards.text.hearthstone.dialect import FACTIONS, MADE, MECHANICS, SCHOOLS

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
N = rf"(?:\d{{1,2}}|another|an?|{'|'.join(_WORDS)})"
COIN = '"The Coin"'  # the ruleset's card, which is a spell but has no tags

_LIST = re.compile(r",? (?:and|or) |, ")
_BOUND = re.compile(
    r"(.+?) (?:that costs? \((\d+)\)(?: or (less|more))?|with (\d+) or (less|more) (attack|health))",
)
_KINDS = ("spell", "weapon", "secret", "location", "aura")
_NAMED = ("libram", "treant", "wisp", "silver hand recruit")


def number(word: str) -> int:
    word = word.lower()
    return int(word) if word.isdecimal() else _WORDS.index(word) + 1 if word in _WORDS else 1


def listed(words: str) -> list[str]:
    return _LIST.split(words)


def selector(words: str, context: Context) -> str | None:
    """Return the selector of a phrase such as "Frost spells that cost (2) or less". For any card it is empty."""
    words = words.lower().strip()
    if found := re.fullmatch(rf"(.+) (from another class|that spends corpses|{MADE})", words):
        return None if (rest := selector(found[1], context)) is None else both(rest, f'"{found[2]}"')
    if bound := _BOUND.fullmatch(words):
        cost = f"cost {bound[2]}" + (f" or {bound[3]}" if bound[3] else "")
        tag = cost if bound[2] else f"{bound[6]} {bound[4]} or {bound[5]}"
        return None if (rest := selector(bound[1], context)) is None else both(rest, f'"{tag}"')
    if " or " in words:
        *firsts, last = listed(words)
        head = last.rpartition(" ")[2]
        parts = [_plain(each, context) or _plain(f"{each} {head}", context) for each in (*firsts, last)]
        return " or ".join(map(str, parts)) if all(parts) else None
    return _plain(words, context)


def as_held(of: str) -> str:
    """Return the selector for such a card in the hand, where The Coin is a spell."""
    is_cheap = r'(?:"spell" and )?\(?"cost (?:0|\d+ or less)"\)?'
    is_like_it = of in ('"spell"', f'"{MADE}"', f'"spell" and "{MADE}"')
    return f"{of} or {COIN}" if is_like_it or re.fullmatch(is_cheap, of) else of


def as_played(of: str) -> str:
    """Return the selector for playing such a card. A trade is no play."""
    return as_held(of) or 'not "trade"'


def _plain(words: str, context: Context) -> str | None:
    if found := re.fullmatch(r"(\d+)-(cost|attack) (.+)", words):
        tag = (
            f'"cost {found[1]}"'
            if found[2] == "cost"
            else f'"attack {found[1]} or less" and "attack {found[1]} or more"'
        )
        return None if (rest := _plain(found[3], context)) is None else both(rest, tag)
    if found := re.fullmatch(rf"(?:({MECHANICS})|({FACTIONS})) (.+)", words):
        tag = f'"with {found[1]}"' if found[1] else f'"{found[2]}"'
        return None if (rest := _plain(found[3], context)) is None else both(rest, tag)
    for word in (words, words.removesuffix("s")):
        if word in ("card", "minion"):
            return context.minion * (word == "minion")
        if word in (*_KINDS, *context.game.tribes) or re.fullmatch(f"(?:{SCHOOLS}) spell", word):
            return f'"{word}"'
        if word in _NAMED:
            return f'"named {word.title()}"'
    return None
