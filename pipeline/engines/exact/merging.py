"""Find the states that are the same: equal rows of a table, and counts that are too large for a rule to tell apart."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import fields, is_dataclass

import numpy as np
from numpy.typing import NDArray

from pipeline.rules.thresholds import Number, Rule, Source, Threshold, span

Rows = NDArray[np.intp]

UNCAPPED = 2**40

_ROOM = 2**62
_FOLD = 64


def every_rule(value: object) -> Iterator[Rule]:
    """Yield all the rules in a scenario, or in a part of one."""
    if isinstance(value, Rule):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from every_rule(part)
    elif is_dataclass(value):
        yield from every_rule(tuple(getattr(value, field.name) for field in fields(value)))


def cap_of(step: Threshold, source: Source = "hand") -> int:
    """Return the weighted count of a source, signs aside, from which the step's verdict no longer changes."""
    signs = {term.weight > 0 for term in step.terms if term.source == source}
    low, high = span(term for term in step.terms if term.source != source)
    if len(signs) > 1:
        return UNCAPPED
    return max(0, step.need - low if True in signs else high - step.need + 1)


def still_read(rules: Sequence[Rule], hands: NDArray[np.integer], falling: Container[int] = ()) -> NDArray[np.bool_]:
    """Mark each count of each hand that can still change an answer as more cards are drawn.

    A step that only grows is settled once it is true, and then nothing under it matters on its account: with one pair
    complete, the other pairs' cards do not. The counts that are `falling` can go down as well as up.
    """
    columns, read = np.ascontiguousarray(hands.T), np.zeros(hands.shape[::-1], bool)
    for rule in rules:
        settled, steps = _settled(rule, columns, falling), rule.steps
        asked = np.zeros((len(steps), len(hands)), bool)
        asked[-1] = True
        for number in reversed(range(len(steps))):
            open_ = asked[number] & ~settled[number] if number in settled else asked[number]
            for source, which, _ in steps[number].terms:
                if source in ("hand", "step"):
                    (read if source == "hand" else asked)[which] |= open_
    return read.T


def _settled(rule: Rule, columns: NDArray[np.integer], falling: Container[int]) -> dict[int, NDArray[np.bool_]]:
    """Return the verdicts of the steps that stay true once they are true."""
    settled: dict[int, NDArray[np.bool_]] = {}
    for number, (terms, need) in enumerate(rule.steps[:-1] if isinstance(rule, Number) else rule.steps):
        rises = (n not in falling if source == "hand" else source == "step" and n in settled for source, n, _ in terms)
        if all(rises) and all(term.weight > 0 for term in terms):
            total = np.zeros(columns.shape[1], np.int32)
            for source, which, weight in terms:
                total += np.int32(weight) * (columns[which] if source == "hand" else settled[which])
            settled[number] = total >= need
    return settled


def equal_rows(*tables: NDArray[np.integer]) -> tuple[Rows, Rows]:
    """Group the equal rows of these tables, laid side by side.

    Return the index of one row from each group, and each row's group.
    """
    if len(tables[0]) < _FOLD:
        return _few_equal_rows(np.column_stack(tables).tolist())
    key = np.zeros(len(tables[0]), np.int64)
    used = 1
    for table in (table.reshape(len(key), -1) for table in tables):
        # Each column is a digit of the key, in the base that its values need. Digits that do not start at 0 shift
        # every key alike, and if keys wrap around they stay distinct.
        places = np.zeros(table.shape[1], np.int64)
        for column, values in enumerate(_spans(table)):
            if used * values > _ROOM:
                distinct, key = np.unique(key + np.einsum("ij,j->i", table, places), return_inverse=True)
                places[:], used = 0, len(distinct)
            places[column] = used
            used *= values
        key += np.einsum("ij,j->i", table, places)
    distinct, numbers = np.unique(key, return_inverse=True)
    representatives = np.empty(len(distinct), np.intp)
    representatives[numbers] = np.arange(len(key))
    return representatives, numbers


def _few_equal_rows(rows: list[list[int]]) -> tuple[Rows, Rows]:
    """Group a few rows in the order that `equal_rows` gives. NumPy's calls would take most of the time here."""
    keys = [tuple(reversed(row)) for row in rows]
    last = {key: row for row, key in enumerate(keys)}
    number = {key: place for place, key in enumerate(sorted(last))}
    return np.array([last[key] for key in number], np.intp), np.array([number[key] for key in keys], np.intp)


def _spans(table: NDArray[np.integer]) -> list[int]:
    """Return how many values each column ranges over. NumPy reduces long rows far faster, so rows are joined first."""
    whole = len(table) - len(table) % _FOLD
    if whole and table.size:
        joined = table[:whole].reshape(-1, _FOLD * table.shape[1])
        ends = [end.reshape(_FOLD, -1) for end in (joined.min(axis=0), joined.max(axis=0))]
        table = np.concatenate([*ends, table[whole:]])
    return [high - low + 1 for low, high in zip(table.min(axis=0).tolist(), table.max(axis=0).tolist(), strict=True)]
