"""Split a rule's text into tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.language.nodes import Written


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
    """Yield a rule's tokens lazily, so that the first fault in reading order is the one reported."""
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
