"""What a user should know beside an answer. Each note is logged, and kept for the result that is being made."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal

_log = logging.getLogger("pipeline")
_collectors: ContextVar[tuple[list["Note"], ...]] = ContextVar("notes", default=())
_unsaid = ContextVar("unsaid", default=False)
_silent = ContextVar("silent", default=False)


@dataclass(frozen=True)
class Note:
    level: Literal["info", "warning"]
    text: str
    options: tuple[str, ...] = ()  # the arguments that the text speaks of, as an error has them

    def to_dict(self) -> dict[str, Any]:
        return {"level": self.level, "text": self.text, "options": list(self.options)}


def inform(text: str, *options: str) -> None:
    _add(Note("info", text, options))


def warn(text: str, *options: str) -> None:
    _add(Note("warning", text, options))


@contextmanager
def collecting(earlier: Sequence[Note] = ()) -> Iterator[list[Note]]:
    """Yield a list that gains each note made inside the block. A note that it holds already is not repeated."""
    notes = list(earlier)
    token = _collectors.set((*_collectors.get(), notes))
    try:
        yield notes
    finally:
        _collectors.reset(token)


@contextmanager
def collecting_unsaid() -> Iterator[list[Note]]:
    """Yield a list that alone gains the notes made inside the block. They are not logged."""
    notes: list[Note] = []
    outer, was_unsaid = _collectors.set((notes,)), _unsaid.set(True)
    try:
        yield notes
    finally:
        _collectors.reset(outer)
        _unsaid.reset(was_unsaid)


@contextmanager
def silenced() -> Iterator[None]:
    """Drop the notes made inside, for work that is about nothing of the user's."""
    token = _silent.set(True)
    try:
        yield
    finally:
        _silent.reset(token)


def _add(note: Note) -> None:
    if _silent.get():
        return
    if not _unsaid.get() and not any(note in notes for notes in _collectors.get()):
        _log.log(logging.WARNING if note.level == "warning" else logging.INFO, "%s", note.text, extra={"note": note})
    for notes in _collectors.get():
        if note not in notes:
            notes.append(note)
