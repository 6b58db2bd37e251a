"""A rule as it was written: its tree, and how to point at a place in it."""

import json
from dataclasses import dataclass
from typing import Literal

from pipeline.cards.names import fold
from pipeline.errors import InputError, Position

FUNCTIONS = ("count", "has", "has_each", "card", "kept", "prized", "can_pay", "can_cast")
WORDS = ("turn", "player", "mulligans", "cost")

Shape = Literal["number", "text", "word", "call", "not", "and", "or", "compare", "sum", "minus", "product"]


@dataclass(frozen=True, eq=False)
class Node:
    shape: Shape
    at: int  # offset in the rule's text
    value: str = ""  # digits, quoted text, a word, a function's name, or a chain's comparisons with spaces between
    parts: tuple["Node", ...] = ()

    def canonical(self) -> str:
        """The same for rules that differ only in spacing, quotes, letter case of names or spare parentheses."""
        if self.shape == "text":
            return json.dumps(fold(self.value))
        return f"({' '.join([self.shape, *self.value.split(), *map(Node.canonical, self.parts)])})"


@dataclass(frozen=True)
class Written:
    """A rule's text, and what to call it in a message."""

    text: str
    place: str

    def fault(self, at: int, cause: str, remedy: str = "") -> InputError:
        return InputError(cause, remedy, place=self.place, position=Position(character=at + 1), text=self.text)
