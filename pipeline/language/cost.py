"""The one notation for what a card costs and what it provides: a number, then symbols."""

import re
from dataclasses import dataclass

from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.language.nodes import Node

ANY_COLOUR = "X"
MOST_SYMBOLS = 32

# The ways to read one symbol: ("F",) for F, ("W", "U") for {W/U}, ("2", "W") for {2/W}.
Symbol = tuple[str, ...]

_PART = re.compile(r"([0-9]{1,7})(?![0-9])|\{([0-9]{1,7})\}|([A-Z])|\{((?:[0-9]/)?[A-Z](?:/[A-Z])*)\}")
# Cost.parse would take a word for a row of symbols.
_NONE = ("", "none", "nothing", "no", "null", "n/a", "na", "nan", "-", "–", "—")


@dataclass(frozen=True)
class Cost:
    number: int = 0
    symbols: tuple[Symbol, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Cost":
        """Read 2FT, 1{F/J/P}, {1}{W}{W} or {W/U}."""
        rest = "".join(text.upper().split())
        numbers: list[int] = []
        symbols: list[Symbol] = []
        while part := _PART.match(rest):
            if number := part[1] or part[2]:
                numbers.append(int(number))
            else:
                symbols.append(tuple((part[3] or part[4]).split("/")))
            if len(symbols) > MOST_SYMBOLS:
                raise InputError(f'"{text[:80]}" is past the limit of {MOST_SYMBOLS} symbols in a cost.', "Shorten it.")
            rest = rest[part.end() :]
        if rest or len(numbers) > 1 or not (numbers or symbols):
            raise InputError(
                f'"{text[:80]}" is not a cost.', "Write one number, then symbols: 3, 2FT, 1{F/J} or {1}{W}{W}."
            )
        return cls(sum(numbers), tuple(symbols))

    @property
    def mana_value(self) -> int:
        """Return Magic's mana value, in which {X} counts 0, {2/W} counts 2 and any other symbol counts 1."""
        return self.number + sum(int(s[0]) if s[0].isdigit() else s != (ANY_COLOUR,) for s in self.symbols)

    def __str__(self) -> str:
        """Return the short form, which `parse` reads back."""
        symbols = "".join(s[0] if len(s) == 1 else "{" + "/".join(s) + "}" for s in self.symbols)
        return f"{self.number}{symbols}" if self.number or not symbols else symbols


def letters_in(cost: Cost | None) -> set[str]:
    return {letter for symbol in (cost.symbols if cost else ()) for letter in symbol}


def parse_cost(text: str) -> Cost | None:
    """Parse a cost as a user writes it. Return None for a word such as "none"."""
    if fold(text) in _NONE:
        return None
    if re.search("[aeio]", text):
        raise InputError(f'"{text[:80]}" is a word, not a cost.', "Write one number, then symbols, as in 2FT; or none.")
    return Cost.parse(re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", text.strip()))


def quoted_cost(text: Node) -> Cost:
    """Return the cost that a step's quoted text spells. A fault points at that text."""
    try:
        return Cost.parse(text.value)
    except InputError as error:
        raise text.point(error) from None
