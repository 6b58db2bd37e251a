"""Split a rule's text into numbers, quoted text, words and signs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.rules.syntax import Written

_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<number>[0-9]+(?![\w.]))
      | (?P<word>[^\W\d]\w*)
      | (?P<text>"(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' | “[^“”]*”)
      | (?P<sign>[<>=!]= | [<>+\-*(),])""",
    re.VERBOSE,
)

_ADVICE = {
    "=": "a single = is not a comparison. Write ==.",
    "&": "& is not part of a rule. Write and.",
    "|": "| is not part of a rule. Write or.",
    "!": "! is not part of a rule. Write not.",
    "/": "a rule cannot divide. Multiply the other side instead.",
    **dict.fromkeys("\"'“", "this quote is never closed. Expected a matching quote."),
    **dict.fromkeys("0123456789", 'expected a whole number here. A cost goes in quotes, as in can_pay("2FT").'),
}


class Token(NamedTuple):
    sort: str
    text: str
    at: int


def tokens(rule: Written) -> Iterator[Token]:
    """Lazily, so that the first fault in reading order is the one reported."""
    at = 0
    while at < len(rule.text):
        found = _TOKEN.match(rule.text, at)
        if not found:
            letter = rule.text[at]
            raise rule.fault(
                at, _ADVICE.get(letter, f"{letter!r} is not part of a rule. Remove it, or quote the name.")
            )
        if found.lastgroup != "space":
            yield Token(str(found.lastgroup), found[0], at)
        at = found.end()
    yield Token("end", "", at)


def unquote(text: str) -> str:
    return re.sub(r"""\\(["'\\])""", r"\1", text[1:-1])
