"""The lines of a list, each knowing its place for messages."""

import re
from dataclasses import dataclass

from pipeline.errors import InputError

# Web pages, terminals and joined files leave these in text, where nobody can see them.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_SPACE_LIKE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\xa0]")
_LONGEST = 2_000


@dataclass(frozen=True)
class Line:
    text: str
    place: str
    number: int

    @property
    def is_comment(self) -> bool:
        return self.text.startswith(("#", "//"))

    def about(self, remark: str) -> str:
        shown = "".join(letter if letter.isprintable() else " " for letter in self.text[:80])
        return f'{self.place}, line {self.number}: "{shown}" {remark}'

    def fault(self, remark: str) -> InputError:
        return InputError(self.about(remark))


def numbered_lines(text: str, place: str) -> list[Line]:
    lines = [Line(visible(raw).strip(), place, number) for number, raw in enumerate(text.split("\n"), start=1)]
    for line in lines:
        if len(line.text) > _LONGEST:
            raise line.fault(f"is past the limit of {_LONGEST:,} letters in a line. Check that this is a deck list.")
    return lines


def visible(text: str) -> str:
    return _SPACE_LIKE.sub(" ", _UNSEEN.sub("", text))
