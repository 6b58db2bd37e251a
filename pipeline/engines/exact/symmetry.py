"""Kinds, and groups of kinds, that can trade places without changing any rule: the pairs of "any one pair".

States that differ only by such trades have the same future, so each is put in one order, and they merge.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain

import numpy as np

from pipeline.engines.exact.states import Counts
from pipeline.rules.thresholds import BY_KIND, Rule

Blocks = tuple[tuple[int, ...], ...]  # any two can trade places, kind for kind

_MOST_WORK = 200_000  # terms read in the search
_KEY_ROOM = 2**62


def interchangeable(rules: Sequence[Rule]) -> list[Blocks]:
    """Return the groups of kinds that can trade places, the inner ones first.

    Each is proved by trying it on every rule, so a poor guess costs only time.
    """
    names: dict[Hashable, int] = {}
    plain = [_forms(rule, {}, names)[-1] for rule in rules]

    def trade(one: Sequence[int], other: Sequence[int]) -> bool:
        moved = dict(zip([*one, *other], [*other, *one], strict=True))
        return [_forms(rule, moved, names)[-1] for rule in rules] == plain

    found, work = [], 0
    for first, *others in dict.fromkeys(chain.from_iterable(map(_guesses, rules))):
        if (work := work + len(others) * sum(rule.size for rule in rules)) > _MOST_WORK:
            break
        if alike := [block for block in others if trade(first, block)]:
            found.append((first, *alike))
    return found


def put_in_order(symmetries: Sequence[Blocks], *tables: Counts) -> None:
    """Sort the interchangeable kinds of each row, in place. The tables have a column for each kind."""
    digits = np.zeros(tables[0].shape, np.int64)
    for table in tables:
        digits = digits * (int(table.max(initial=0)) + 1) + table
    base = int(digits.max(initial=0)) + 1
    for blocks in symmetries:
        if base ** len(blocks[0]) < _KEY_ROOM:
            places = [np.array(kinds) for kinds in zip(*blocks, strict=True)]
            keys = np.zeros((len(digits), len(blocks)), np.int64)
            for kinds in places:
                keys = keys * base + digits[:, kinds]
            keys.sort(axis=1)
            for kinds in reversed(places):
                keys, digits[:, kinds] = np.divmod(keys, base)
    for table in reversed(tables):
        digits, table[:] = np.divmod(digits, int(table.max(initial=0)) + 1)


def _forms(rule: Rule, moved: Mapping[int, int], names: dict[Hashable, int]) -> list[int]:
    """Return a number for each step, which is the same for steps that differ only in the order of their terms."""
    forms: list[int] = []
    for terms, need in rule.steps:
        parts = [
            (source, forms[which] if source == "step" else moved.get(which, which) if source in BY_KIND else 0, weight)
            for source, which, weight in terms
        ]
        forms.append(names.setdefault((need, *sorted(parts)), len(names)))
    return forms


def _guesses(rule: Rule) -> Iterator[Blocks]:
    """Yield the kinds under those terms of a step that have one shape, less the kinds that all of them read."""
    shapes = _forms(rule, {term.which: -1 for term in rule.terms()}, {})
    under: list[tuple[int, ...]] = []
    for step in rule.steps:
        alike = defaultdict(list)
        for source, which, weight in step.terms:
            if source == "step" or source in BY_KIND:
                shape, kinds = (shapes[which], under[which]) if source == "step" else (-1, (which,))
                alike[source, shape, weight].append(kinds)
        under.append(tuple(dict.fromkeys(kind for key in sorted(alike) for kinds in alike[key] for kind in kinds)))
        for parts in alike.values():
            shared = set(parts[0]).intersection(*parts)
            blocks = tuple(tuple(kind for kind in kinds if kind not in shared) for kinds in parts)
            if blocks[0] and {*map(len, blocks)} == {len(blocks[0])} and _are_apart(blocks):
                yield blocks


def _are_apart(blocks: Blocks) -> bool:
    return len(set(chain.from_iterable(blocks))) == sum(map(len, blocks))
