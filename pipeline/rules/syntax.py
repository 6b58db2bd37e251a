"""A rule as it was written: its tokens, its tree, and how to point at a place in it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pipeline.cards.names import fold
from pipeline.errors import InputError, Position

# These may be called with nothing, for any card or any mode.
OF_ANY = (
    "in_hand", "played", "in_deck", "gone", "prized", "this_turn", "since_last_turn", "used", "played_cost", "distinct",
    "mode",
)  # fmt: skip
FUNCTIONS = ("count", "has", "has_each", "card", "kept", "source", "can_pay", "can_cast", *OF_ANY)
WORDS = ("turn", "player", "mulligans", "redeals", "using", "cost")

Shape = Literal["number", "text", "word", "call", "not", "and", "or", "compare", "sum", "minus", "product"]


@dataclass(frozen=True, eq=False)
class Node:
    shape: Shape
    at: int  # offset in the rule's text
    value: str = ""  # digits, quoted text, a word, a function's name, or a chain's comparisons with spaces between
    parts: tuple["Node", ...] = ()

    @property
    def is_condition(self) -> bool:
        """By its shape alone, so not of a word such as has(...)."""
        return self.shape in ("not", "and", "or", "compare")

    def canonical(self) -> str:
        """The same for rules that differ only in spacing, quotes, letter case of names or spare parentheses."""
        if self.shape == "text":
            return json.dumps(fold(self.value))
        return f"({' '.join([self.shape, *self.value.split(), *map(Node.canonical, self.parts)])})"

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in reading order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts)

    def words(self) -> set[str]:
        """The words of the rule language that it uses."""
        return {node.value for node in self.walk() if node.shape in ("call", "word")}


@dataclass(frozen=True)
class Written:
    """A rule's text, and what to call it in a message."""

    text: str
    place: str
    field: str = ""
    from_data: bool = False  # written for any deck, so a word may match no card of this one

    def fault(self, at: int, cause: str, remedy: str = "", details: tuple[str, ...] = ()) -> InputError:
        return self.point(at, InputError(cause, remedy, details=details))

    def point(self, at: int, error: InputError) -> InputError:
        """The same error, at this offset of the text."""
        error = error.within(self.place, self.field)
        error.position, error.text = Position(character=at + 1), self.text
        return error


class Token(NamedTuple):
    sort: str
    text: str
    at: int


_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<number>[0-9]+(?![\w.]))
      | (?P<word>[^\W\d]\w*)
      | (?P<text>"(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' | “[^“”]*”)
      | (?P<sign>[<>=!]= | [<>+\-*(),])
      | (?P<of_steps>[=;])""",
    re.VERBOSE,
)

SINGLE_EQUALS = ("a single = is not a comparison.", "Write ==.")
_ADVICE = {
    "=": SINGLE_EQUALS,
    "&": ("& is not part of a rule.", "Write and."),
    "|": ("| is not part of a rule.", "Write or."),
    "!": ("! is not part of a rule.", "Write not."),
    "/": ("a rule cannot divide.", "Multiply the other side instead."),
    **dict.fromkeys("\"'“", ("this quote is never closed.", "Add a matching quote.")),
    **dict.fromkeys("0123456789", ("expected a whole number here.", 'A cost goes in quotes, as in can_pay("2FT").')),
}


def tokens(rule: Written, of_steps: bool = False) -> Iterator[Token]:
    """Lazily, so that the first fault in reading order is the one reported."""
    at = 0
    while at < len(rule.text):
        found = _TOKEN.match(rule.text, at)
        if not found or (found.lastgroup == "of_steps" and not of_steps):
            letter = rule.text[at]
            stray = (f"{letter!r} is not part of a rule.", "Remove it, or quote the name.")
            raise rule.fault(at, *_ADVICE.get(letter, stray))
        if found.lastgroup != "space":
            yield Token(str(found.lastgroup), found[0], at)
        at = found.end()
    yield Token("end", "", at)


def unquote(text: str) -> str:
    return re.sub(r"""\\(["'\\])""", r"\1", text[1:-1])
