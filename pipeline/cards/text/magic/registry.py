"""A registry of patterns, each with the small function that reads what it matches."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, TypeVar

from pipeline.cards.text.magic.context import Context, NotUnderstoodError

_State = TypeVar("_State", bound=Context)
_Result = TypeVar("_Result")
Found = re.Match[str]

_ESCAPES_AND_CLASSES = re.compile(r"\\.|\[(?:\\.|[^\]])*\]")
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NO_LITERAL = re.compile(r".(?:[?*]|\{[\d,]+\})|[\0.+?^$]")


@dataclass
class _Pattern(Generic[_State, _Result]):
    """A pattern and its reader.

    It is compiled only once a text holds its longest run of plain letters, since most decks need few patterns.
    """

    source: str
    reader: Callable[[Found, _State], _Result]
    rank: int

    @cached_property
    def clue(self) -> str:
        bare, groups = _ESCAPES_AND_CLASSES.sub("\0", self.source), 1
        while groups:
            bare, groups = _INNERMOST_GROUP.subn("\0", bare)
        return "" if "|" in bare else max(_NO_LITERAL.split(bare), key=len).lower()

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)


class Registry(Generic[_State, _Result]):
    """The patterns for one sort of phrase. Of those that match all of it, the first that understands it wins."""

    def __init__(self, sort: str, *, by_sentence: bool = True) -> None:
        """With `by_sentence`, only a pattern that spells out a full stop and a space sees several sentences."""
        self.sort = sort
        self._by_sentence = by_sentence
        self._patterns: list[_Pattern[_State, _Result]] = []

    def __call__(
        self, pattern: str, *, rank: int = 0
    ) -> Callable[[Callable[[Found, _State], _Result]], Callable[[Found, _State], _Result]]:
        """Return a decorator that registers a reader for the pattern.

        A lower rank is tried sooner: below 0 for a special case of a wider pattern, and 8 or 9 for a last resort. Equal
        ranks are tried in the order in which their modules are imported, so give a rank to a pattern that overlaps
        another.
        """

        def register(reader: Callable[[Found, _State], _Result]) -> Callable[[Found, _State], _Result]:
            self._patterns.append(_Pattern(pattern, reader, rank))
            self._patterns.sort(key=lambda each: each.rank)
            return reader

        return register

    def reword(
        self, wordings: Mapping[str, str], *, rank: int, read: Callable[[str, _State], _Result] | None = None
    ) -> None:
        """Register patterns that are each read as another wording, in which their groups stand by their numbers.

        This registry reads the new wording, unless `read` is given.
        """

        def reworded(wording: str, found: Found, context: _State) -> _Result:
            return (read or self.read)(found.expand(wording), context)

        for pattern, wording in wordings.items():
            self(pattern, rank=rank)(partial(reworded, wording))

    def read(self, text: str, context: _State) -> _Result:
        """Read a phrase, or raise NotUnderstoodError. A reader that gives up leaves the context as it was."""
        lowered, is_long = text.lower(), self._by_sentence and ". " in text
        failure, furthest = NotUnderstoodError(text, self.sort), 0
        for pattern in self._patterns:
            if pattern.clue not in lowered or (is_long and r"\. " not in pattern.source):
                continue
            if found := pattern.compiled.fullmatch(text):
                try:
                    with context.trial():
                        return pattern.reader(found, context)
                except NotUnderstoodError as error:
                    if error.phrase and (reached := error.reached(text)) > furthest:
                        failure, furthest = error, reached
        raise failure

    def attempt(self, text: str, context: _State) -> _Result | None:
        """Read a phrase, or return None if it is not understood."""
        try:
            return self.read(text, context)
        except NotUnderstoodError:
            return None
