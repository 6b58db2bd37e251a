"""A rule as a tree, and how to point at a place in the text that it came from."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from pipeline.errors import InputError, Position
from pipeline.language.names import fold

Shape = Literal["number", "text", "word", "call", "not", "and", "or", "compare", "sum", "minus", "product"]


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
        """Return a copy of the error that points at this offset of the text."""
        error = error.within(self.place, self.field)
        error.position, error.text = Position(character=at + 1), self.text
        return error


@dataclass(frozen=True, kw_only=True)
class Located:
    """A part of a rule or of a card's steps. One that was parsed knows its text; one that a reader built has none."""

    at: int = field(default=0, compare=False, repr=False)  # the offset in that text
    written: Written | None = field(default=None, compare=False, repr=False)

    @property
    def from_data(self) -> bool:
        """Return whether this was written for any deck, so that a name or tag in it may match no card of this one."""
        return self.written is None or self.written.from_data

    def fault(self, cause: str, remedy: str = "", details: tuple[str, ...] = ()) -> InputError:
        return self.point(InputError(cause, remedy, details=details))

    def point(self, error: InputError) -> InputError:
        """Return the same error, pointing at this place."""
        return self.written.point(self.at, error) if self.written else error


@dataclass(frozen=True)
class Node(Located):
    shape: Shape
    value: str = ""  # digits, quoted text, a word, a function's name, or a chain's comparisons with spaces between
    parts: tuple["Node", ...] = ()

    @property
    def is_condition(self) -> bool:
        """Return whether the node's shape alone makes it true or false. That is not so of a word such as has(...)."""
        return self.shape in ("not", "and", "or", "compare")

    def canonical(self) -> str:
        """Return a text that is the same for rules that differ only in spacing, quotes, case or spare parentheses."""
        if self.shape == "text":
            return json.dumps(fold(self.value))
        return f"({' '.join([self.shape, *self.value.split(), *map(Node.canonical, self.parts)])})"

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all below it, in reading order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts)

    def words(self) -> set[str]:
        """Return the words of the rule language that this rule uses."""
        return {node.value for node in self.walk() if node.shape in ("call", "word")}

    def rewritten(self, change: Callable[["Node"], "Node | None"]) -> "Node":
        """Return the tree with each outermost node replaced for which `change` gives another."""
        return change(self) or replace(self, parts=tuple(part.rewritten(change) for part in self.parts))
