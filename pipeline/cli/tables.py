"""Print results as text for the terminal."""

import json
import sys
import textwrap
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from pipeline.service import flag_of
from pipeline.service.result import Result, Table

WIDTH = 120

_SENTENCE_WIDTH = 110
_LEAST_FOR_WORDS = 24


def print_result(result: Result, as_json: bool = False) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        print_sentences([*result.headline, *result.assumptions])
        print_tables(result.tables())


def print_verdict(verdict: Iterable[str], result: Result, as_json: bool = False) -> None:
    """Print an answer that leads with its verdict, and has its assumptions last."""
    if as_json:
        print_json(result.to_dict())
        return
    print_sentences(verdict)
    print_tables(result.tables())
    print()
    print_sentences(result.assumptions)


def write_page(write: Callable[[Path], None], page: Path | None) -> None:
    if page:
        write(page)
        print(f"Wrote {page}", file=sys.stderr)


def print_tables(tables: Iterable[Table]) -> None:
    for table in tables:
        print()
        print_sentences([table.title] if table.title else [])
        if table.ends_in_words:
            _print_with_words(table)
        elif table.header:
            print_table(table.header, table.rows, table.left)
        print_sentences(
            note if isinstance(note, str) else with_flags(note.text, note.options) for note in table.footnotes
        )


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """Print a table. The first `left` columns hold words and align left; the rest hold figures and align right."""
    for line in _aligned([header, *rows], left):
        print(line.rstrip())


def print_sentences(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        print(textwrap.fill(printable(sentence), _SENTENCE_WIDTH, subsequent_indent="  ", break_on_hyphens=False))


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=2, allow_nan=False))


def printable(text: str) -> str:
    """Return the text with spaces for its control characters, which a terminal would obey."""
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)


def with_flags(sentence: str, options: Sequence[str], known: Collection[str] | None = None) -> str:
    """Return the sentence followed by the flags for the Python arguments `options`, or those that are `known`."""
    flags = [flag for flag in map(flag_of, options) if known is None or flag in known]
    return f"{sentence.removesuffix('.')} ({', '.join(flags)})." if flags else sentence


def _aligned(rows: Sequence[Sequence[str]], left: int) -> list[str]:
    lines = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    # A wide grid of figures stands closer, and a name that still does not fit gets a line of its own.
    gap = "  " if sum(widths) + 2 * (len(widths) - 1) <= WIDTH or left > 1 else " "
    room = WIDTH - sum(widths[1:]) - len(widths[1:])
    if gap == " " and len(lines[0][0]) <= room < widths[0]:
        widths[0] = room
        lines = [[name if len(name) <= room else f"{name}\n{' ' * room}", *cells] for name, *cells in lines]
    return [
        gap.join(c.ljust(widths[i]) if i < left else c.rjust(widths[i]) for i, c in enumerate(row)) for row in lines
    ]


def _print_with_words(table: Table) -> None:
    rows = [table.header, *table.rows]
    for figures, row in zip(_aligned([row[:-1] for row in rows], table.left), rows, strict=True):
        lead = figures + "  "
        indent = min(len(lead), WIDTH - _LEAST_FOR_WORDS)
        wrapped = textwrap.wrap(printable(row[-1]), WIDTH - indent, break_on_hyphens=False)
        # Where the figures leave too little room, the words start on the next line.
        pieces = [lead.rstrip(), *wrapped] if len(lead) > indent else [lead + "".join(wrapped[:1]), *wrapped[1:]]
        print(("\n" + " " * indent).join(pieces).rstrip())
