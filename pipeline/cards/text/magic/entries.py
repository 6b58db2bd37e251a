"""The built-in library: what a card's text says where no pattern reads it, tied to a hash of that text."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from pipeline.cards.effect_forms import EffectLine, ModeLine
from pipeline.cards.effect_values import KeyPath
from pipeline.cards.fields import Lines, Names
from pipeline.errors import InputError
from pipeline.files.catalog import BUILT_IN
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.abilities import Mode
from pipeline.language.names import name_key

FOLDER = BUILT_IN / "effects" / "magic"
NOTHING_MORE = ("idle", "keys")  # the line cannot act against a goldfish, or the entry's keys say what it does

_NAME = re.compile(r'^(?:"([^"\n]+)"|([^\s#"][^\n]*?)):(?= |$)', re.MULTILINE)


class ShippedEntry(EffectLine):
    """One card's entry. Its deck-file keys are added to the front face, and those under `back` to the other."""

    text: Names  # the hash of each wording that it was written for
    lines: dict[int, str] = Field(default_factory=dict)  # by its number, a line in other words or one of NOTHING_MORE
    back: dict[str, Any] = Field(default_factory=dict)
    tokens: Lines[ModeLine] = ()
    assumes: Names = ()
    unread: Names = ()
    only_beside: Names = ()  # signs, in a deck without which `unread` is merely assumed
    may_harm: bool = False  # `unread` leaves out a drawback
    singleton: bool = False  # it holds only in a deck that has one copy of each card
    place: str = ""

    def reworded(self, lines: tuple[str, ...], earlier: int) -> tuple[str, ...]:
        """Return a face's lines as the grammar is to read them. Those of earlier faces are numbered first."""
        said = (self.lines.get(number, text) for number, text in enumerate(lines, earlier + 1))
        return tuple(each for text in said if text not in NOTHING_MORE for each in text.strip().split("\n"))

    def keys_of(self, face: int) -> EffectLine:
        return EffectLine.check({"name": self.name, **self.back}, self.where.place) if face else self

    @property
    def where(self) -> KeyPath:
        return KeyPath(self.place, from_data=True).at(f'"{self.name}"')

    @property
    def token_modes(self) -> tuple[Mode, ...]:
        return tuple(line.mode(self.where.at(f'token "{line.name}"')) for line in self.tokens)


def entry_for(*names: str) -> ShippedEntry | None:
    """Return the entry of the first name that has one. An entry is parsed only when it is asked for."""
    return next((_parsed(*found) for name in names if (found := shipped().get(name_key(name)))), None)


@cache
def shipped() -> dict[str, tuple[Path, str]]:
    """Return each entry's file and text, by the key of its card's name."""
    found: dict[str, tuple[Path, str]] = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        starts = [*_NAME.finditer(text)]
        for start, end in zip(starts, [*(each.start() for each in starts[1:]), len(text)], strict=False):
            found.setdefault(name_key(start[1] or start[2]), (path, text[start.start() : end]))
    return found


@cache
def _parsed(path: Path, text: str) -> ShippedEntry:
    ((name, keys),) = parse_yaml(text, str(path)).items()
    if not isinstance(keys, dict):
        raise InputError(f'"{name}" has no keys.', "Give it at least the hash of its text.", place=str(path))
    lines = {int(key): value for key, value in keys.items() if str(key).isdecimal()}
    others = {key: value for key, value in keys.items() if not str(key).isdecimal()}
    return ShippedEntry.check({"name": name, "lines": lines, "place": str(path), **others}, f'{path}, "{name}"')
