"""The ways in which deckodds fails, as data that a front end can word or point at."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from typing import Any, Self

_EXCERPT = 50  # characters shown on each side of a position


@dataclass(frozen=True)
class Position:
    """The place of a fault in the user's text. Lines and characters count from 1."""

    line: int | None = None  # in a list or a file
    character: int | None = None  # in a rule


class DeckoddsError(Exception):
    """The base of all errors. `cause` and `remedy` are a short sentence each, and long lists go in `details`.

    `field` is the argument or key at fault, and `place` is where a person would look, such as a file. `text` is the
    rule that the position is in. `options` are the arguments that the remedy speaks of, by their Python names, so
    that each front end can name its own flag or control.
    """

    def __init__(
        self,
        cause: str = "",
        remedy: str = "",
        *,
        field: str = "",
        place: str = "",
        position: Position | None = None,
        text: str | None = None,
        details: Sequence[str] = (),
        options: Sequence[str] = (),
    ) -> None:
        super().__init__(cause)
        self.cause, self.remedy, self.field, self.place = cause, remedy, field, place
        self.position, self.text, self.details, self.options = position, text, tuple(details), tuple(options)

    def within(self, place: str = "", field: str = "") -> Self:
        """Return a copy of the error that lies inside this place, and in this field unless it names its own."""
        error = copy(self)
        error.place, error.field = ", ".join(filter(None, [place, self.place])), self.field or field
        return error

    @property
    def headline(self) -> str:
        """Return the place, the cause and the remedy as one line."""
        at = asdict(self.position or Position())
        where = ", ".join(filter(None, [self.place, *(f"{unit} {number}" for unit, number in at.items() if number)]))
        return f"{where}{': ' if where else ''}{self.cause} {self.remedy}".rstrip()

    @property
    def further_lines(self) -> list[str]:
        """Return the rule with a mark under the position, then the details."""
        if self.text is None or not (self.position and self.position.character):
            return list(self.details)
        at = self.position.character - 1
        start = max(0, at - _EXCERPT)
        lead, tail = "..." * bool(start), "..." * (len(self.text) > at + _EXCERPT)
        excerpt = "".join(letter if letter.isprintable() else " " for letter in self.text[start : at + _EXCERPT])
        return [f"    {lead}{excerpt}{tail}", " " * (4 + len(lead) + at - start) + "^", *self.details]

    def to_dict(self) -> dict[str, Any]:
        said = {"cause": self.cause, "remedy": self.remedy, "details": [*self.details], "options": [*self.options]}
        return said | {"field": self.field, "place": self.place, "position": self.position and asdict(self.position)}

    def __str__(self) -> str:
        return "\n".join([self.headline, *self.further_lines])

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses have arguments of their own, so a copy, or one from a worker, is made without __init__.
        return type(self).__new__, (type(self), self.cause), vars(self)


class InputError(DeckoddsError, ValueError):
    """The user's input is at fault."""


class RunError(DeckoddsError, RuntimeError):
    """The input was good but the run failed, as with a lost cluster, a full disk or a failed download."""


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the known names that hold this word, or the nearest one, or else lists a few."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    whole_word = re.compile(rf"\b{re.escape(word[:200].casefold())}\b")
    if word.strip() and (longer := [name for folded, name in by_folded.items() if whole_word.search(folded)]):
        return "Did you mean " + " or ".join(f'"{name}"' for name in longer[:3]) + "?"
    if close := nearest(word, by_folded.values()):
        return f'Did you mean "{close}"?'
    return f"Choose from: {listing(by_folded.values(), 12)}." if by_folded else "There are none to choose from."


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in sorted(known)}
    return next((by_folded[close] for close in get_close_matches(word[:200].casefold(), by_folded, n=1)), None)


def listing(names: Iterable[str], most: int = 20) -> str:
    """Join names for a message, and cut the list short when there are many."""
    every = list(names)
    rest = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest
