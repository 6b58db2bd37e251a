"""Numbers and costs as they are printed."""

import re

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER = rf"(?:an?|{'|'.join(_NUMBERS)}|\d{{1,2}})"
COST = r"(?:\{\d{1,2}\}|\{[WUBRGCS]\}|\{[WUBRG]/[WUBRGP]\}){1,20}"


def number(word: str) -> int:
    word = word.lower()
    return int(word) if word.isdigit() else 1 if word in ("a", "an", "another") else _NUMBERS.index(word)


def has_x(cost: str, text: str) -> bool:
    """Whether the text speaks of an X that is chosen as the cost is paid."""
    return ("{X}" in cost or "Remove X" in cost) and "where X" not in text and bool(re.search(r"\bX\b", text))


def with_x(text: str, x: int) -> str:
    """Return printed text or a printed cost as it reads for one value of X."""

    def total(run: re.Match[str]) -> str:
        return f"{{{sum(x if each == 'X' else int(each) for each in re.findall(r'X|[0-9]+', run[0]))}}}"

    return re.sub(r"\bX\b", str(x), re.sub(r"(?:\{X\})+(?:\{\d+\})?", total, text))
