"""The count on a card's line: 2 Name, 2x Name, Name x2."""

import re

from pipeline.cards.lists.lines import Line

_LONGEST = 300
_BULLET = re.compile(r"^[-*•]\s+")
_BEFORE = re.compile(r"(\d{1,12})(?:[xX×]\s+|\s+[x×]\s+|[x×]|X(?=[A-Z]+[0-9]*-)|\s+)(\S.*)")
_X_BEFORE = re.compile(r"[x×](\d{1,12})\s+(\S.*)")
_AFTER = re.compile(r"(.*\S)\s+(?:[x×]\s*|X)(\d{1,12})|(.*\S)\s+\([x×](\d{1,12})\)")
_BAD_COUNT = re.compile(
    r"(?:[-+−][0-9]+|[0-9]+[-.,/][0-9]*|[0-9]+ ?[-–:)]|[0-9]{13,})[xX×]?\s.*|.*\s[x×]-[0-9]+|[0-9]+\s*[xX×]?"
)
_SEVERAL = re.compile(r"[0-9]+[xX×]?\s.*[,;]\s+[0-9]{1,2}[xX×]?\s+[^\W\d].*")
# No deck holds that many copies, so such a number starts a name: 1996 World Champion.
_YEAR = re.compile(r"(?:19|20)[0-9]{2}\s+\S+\s+\S.*")


def split_count(text: str, line: Line) -> tuple[int | None, str]:
    """The count, or None where the line has none, and the rest."""
    text = _BULLET.sub("", text)
    if len(text) > _LONGEST or _BAD_COUNT.fullmatch(text) or not re.search(r"\w", text):
        raise line.fault("is not a card. Write a whole number and a name, as in 2 Fireball, or start the line with #.")
    if _SEVERAL.fullmatch(text.partition("#")[0]):
        raise line.fault("seems to hold several cards. Put each on a line of its own.")
    if after := _AFTER.fullmatch(text):
        return int(after[2] or after[4]), after[1] or after[3]
    if not _YEAR.fullmatch(text) and (before := _BEFORE.fullmatch(text) or _X_BEFORE.fullmatch(text)):
        return int(before[1]), before[2]
    return None, text
