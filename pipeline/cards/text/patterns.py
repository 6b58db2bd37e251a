"""A table of patterns for whole phrases, which the readers of Lorcana, One Piece and Pokemon fill."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

Found = re.Match[str]
_State = TypeVar("_State")
_Meaning = TypeVar("_Meaning")
_Reader = Callable[[Found, _State], _Meaning]
_LONGEST = 700  # no real ability comes near; the patterns are not meant for more


class NotRead(Exception):  # noqa: N818
    """These words are not understood."""


class Phrases(Generic[_State, _Meaning]):
    """Patterns, each with a function that gives the meaning of a phrase which matches it in full.

    Call the table as a decorator to add one. A function raises NotRead to pass its phrase on to the next pattern.
    Patterns are compiled at first use, so that a command does not wait for those of other games.
    """

    def __init__(self, *, ignore_case: bool = True) -> None:
        self._flags = re.IGNORECASE if ignore_case else re.NOFLAG
        self._known: list[tuple[str, _Reader[_State, _Meaning]]] = []
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __call__(self, pattern: str) -> Callable[[_Reader[_State, _Meaning]], _Reader[_State, _Meaning]]:
        def add(meaning: _Reader[_State, _Meaning]) -> _Reader[_State, _Meaning]:
            self._known.append((pattern, meaning))
            return meaning

        return add

    def read(self, text: str, state: _State) -> _Meaning:
        """Return the meaning by the first pattern that understands the text, or raise NotRead."""
        for pattern, meaning in self._known if len(text) <= _LONGEST else ():
            if pattern not in self._compiled:
                self._compiled[pattern] = re.compile(pattern, self._flags)
            if found := self._compiled[pattern].fullmatch(text):
                try:
                    return meaning(found, state)
                except NotRead:
                    continue
        raise NotRead(text)
