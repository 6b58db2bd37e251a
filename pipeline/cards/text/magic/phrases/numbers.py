"""Numbers, mana costs, keywords and the names of counters, as they are printed."""

import re

from pipeline.language.cost import Cost
from pipeline.language.words import KEYWORDS

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
NUMBER = rf"(?:an?|{'|'.join([*_NUMBERS, *_TENS])}|\d{{1,3}})"
MANY = rf"(?:{NUMBER}|x|that many|that much|twice x|twice that many|twice that much)"  # `amount` reads these
ORDINAL = f"(?:{'|'.join(_ORDINALS)})"
MANA_COST = r"(?:\{(?:\d\d?|[WUBRGCSX]|[WUBRG2C]/[WUBRGP])\})+"
KEYWORD = "|".join(KEYWORDS)  # those that the engine knows
COUNTER = r"(?:[-+]\d/[-+]\d|(?:first |double )?[a-z]+)"


def number(word: str) -> int:
    word = word.lower()
    if word.isdigit():
        return int(word)
    return 1 if word in ("a", "an", "another") else _TENS.get(word) or _NUMBERS.index(word)


def ordinal(word: str) -> int:
    return _ORDINALS.index(word.lower()) + 1


def mana_cost(*printed: str) -> Cost:
    """Return the sum of printed costs."""
    symbols = "".join(printed).upper()
    generic = sum(map(int, re.findall(r"\{(\d+)\}", symbols)))
    return Cost.parse(str(generic) + re.sub(r"\{\d+\}", "", symbols))
