"""A list's text, its lines, and the count on a card's line."""

import re
from dataclasses import dataclass
from functools import cached_property

from pipeline.errors import InputError, Position
from pipeline.files.text import repair_mojibake

# Web pages, terminals and joined files leave these in text, where nobody can see them.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_SPACE_LIKE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\xa0]")
# Garbled, these look honest when nothing else in a list is garbled: Île, Pokemon's Prism Star, and basic lands.
_LONE_MARKS = "Î◇山島岛沼森"
_LONGEST_LINE = 2_000
_LONGEST_CARD = 300
_MOST_LINES = 3_000

_BULLET = re.compile(r"^[-*•]\s+")
_BEFORE = re.compile(r"(\d{1,12})(?:\s*\|\s*|[xX×]\s+|\s+[x×]\s+|[x×]|X(?=[A-Z]+[0-9]*-)|\s+)(\S.*)")
_OTHER_BEFORE = re.compile(r"(?:[x×]|\[(?=\d\] )|\((?=\d\) .* \((?:red|yellow|blue)\)$))(\d{1,12})[\])]?\s+(\S.*)")
_AFTER = re.compile(r"(.*\S)\s+(?:[x×]\s*|X)(\d{1,12})|(.*\S)\s+\([x×](\d{1,12})\)")
_X_AFTER = re.compile(r"(.*\S)\s+(\d{1,2})[x×]")
_BAD_COUNT = re.compile(
    r"(?:[-+−][0-9]+|[0-9]+[-.,/][0-9]*|[0-9]+ ?[-–:)]|[0-9]{13,})[xX×]?\s.*|.*\s[x×]-[0-9]+|[0-9]+\s*[xX×|]?"
)
# After a comma, a number that tells a time or a measure ends a name: Big Apple, 3 a.m.
_UNITS = "(?:second|minute|hour|day|night|week|month|year|mile|league|fathom|ton|degree)s?|feet|percent"
_MEASURE = (
    rf"(?i:(?:[ap]\.?m|o['’]clock|b\.?c|a\.?d|{_UNITS})\.?(?: (?:ago|away|deep|later|long|old|tall))?)"
    r"\s*(?:$|[,;(\[*<|^])"
)
_SEVERAL = re.compile(rf'[0-9]+[xX×]?\s.*[,;]\s+[0-9]{{1,2}}(?:[xX×]\s+|\s+(?!{_MEASURE}))["“]?[^\W\d].*')
_QUOTED = re.compile(r'([0-9]+[xX×]?\s+)["“]([^"“”]+)["”]([^,;]*)')
# No deck holds that many copies, so such a number starts a name: 1996 World Champion.
_YEAR = re.compile(r"(?:19|20)[0-9]{2}\s+\S+\s+\S.*")


@dataclass(frozen=True)
class ListLine:
    text: str
    place: str
    number: int

    @property
    def is_comment(self) -> bool:
        return self.text.startswith(("#", "//"))

    def about(self, remark: str) -> str:
        return f"{self.place}, line {self.number}: {self._quoted} {remark}"

    def fault(self, cause: str, remedy: str) -> InputError:
        return InputError(f"{self._quoted} {cause}", remedy, place=self.place, position=Position(line=self.number))

    @property
    def _quoted(self) -> str:
        return '"' + "".join(letter if letter.isprintable() else " " for letter in self.text[:60]) + '"'


@dataclass(frozen=True)
class ListText:
    """The text of a list, with its place and game, as each format's reader is given it."""

    text: str
    place: str
    game: str | None  # as the user gave it

    @cached_property
    def lines(self) -> list[ListLine]:
        texts = [raw.strip() for raw in visible(self.text).rstrip().split("\n")]
        if sum(map(bool, texts)) > _MOST_LINES or len(texts) > 10 * _MOST_LINES:
            raise self.fault(f"is past the limit of {_MOST_LINES:,} lines.", "Check that it is one deck.")
        lines = [ListLine(text, self.place, number) for number, text in enumerate(texts, start=1)]
        for line in lines:
            if len(line.text) > _LONGEST_LINE:
                raise line.fault(f"is past the limit of {_LONGEST_LINE:,} letters.", "Check that this is a deck list.")
        return lines

    @cached_property
    def filled(self) -> list[ListLine]:
        return [line for line in self.lines if line.text]

    def fault(self, cause: str, remedy: str, line: int | None = None) -> InputError:
        return InputError(cause, remedy, place=self.place, position=Position(line=line) if line else None)


def visible(text: str) -> str:
    if not text.isascii():
        text = repair_mojibake(text)
        for mark in _LONE_MARKS:
            text = text.replace(mark.encode().decode("cp1252"), mark)
    return _SPACE_LIKE.sub(" ", _UNSEEN.sub("", text))


def leading_count(text: str) -> re.Match[str] | None:
    text = _BULLET.sub("", text)
    return None if _YEAR.fullmatch(text) else _BEFORE.fullmatch(text) or _OTHER_BEFORE.fullmatch(text)


def split_count(text: str, line: ListLine) -> tuple[int | None, str]:
    """Split "2 Name", "2x Name", "2 | Name" or "Name x2" into the count, or None without one, and the rest."""
    text = _BULLET.sub("", text)
    if len(text) > _LONGEST_CARD or _BAD_COUNT.fullmatch(text) or not re.search(r"\w", text):
        raise line.fault("is not a card.", "Write a whole number and a name, as in 2 Fireball, or start it with #.")
    if _SEVERAL.fullmatch(text.partition("#")[0]):
        if not (quoted := _QUOTED.fullmatch(text)):
            remedy = 'Put each on a line of its own. If it is one card, put its name in "quotes".'
            raise line.fault("seems to hold several cards.", remedy)
        text = "".join(quoted.groups())
    before = leading_count(text)
    # A collector number may look like a count: 1 Forest (ABC) X12.
    if (after := _AFTER.fullmatch(text)) and not (before and re.search(r"\) X\d+$", text)):
        return int(after[2] or after[4]), after[1] or after[3]
    if before:
        return int(before[1]), before[2]
    if after := _X_AFTER.fullmatch(text):
        return int(after[2]), after[1]
    return None, text
