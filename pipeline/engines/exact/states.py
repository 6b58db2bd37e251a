"""A set of game states as named columns, each state knowing where it came from and with what chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows
from pipeline.rules.thresholds import Rule

Counts = NDArray[np.int16]
Chances = NDArray[np.float64]
Mask = NDArray[np.bool_]

_FEW = 500  # states, whose memory is not worth counting


@dataclass(frozen=True, eq=False)
class States:
    """A table of states. Rules read the columns that are named for their sources: hand, card, kept and so on."""

    columns: dict[str, Counts]  # one row for each state
    stage: int  # the stage of the graph that these states came from
    source: Rows  # each one's row in that stage
    chance: Chances
    budget: Budget
    seen: Mask | None = None  # under play: best, the columns of the policy that lead here from that stage
    # In a graph that other lists will share, four numbers describe the card drawn since that stage, or are zeros: the
    # cards that it could have been, their kinds as bits, the cards that it was drawn from, and their kinds as bits.
    drew: NDArray[np.int32] | None = None

    def __post_init__(self) -> None:
        if len(self.source) > _FEW:
            self.budget.hold(self.source, self.chance, self.seen, self.drew, *self.columns.values())

    def __len__(self) -> int:
        return len(self.source)

    def __getitem__(self, name: str) -> Counts:
        return self.columns[name]

    @property
    def width(self) -> int:
        return sum([column.shape[1] if column.ndim > 1 else 1 for column in self.columns.values()])

    def having(self, **columns: ArrayLike) -> "States":
        """Return the states with these columns set. A single number stands for every state."""
        made = {name: np.array(value, np.int16) for name, value in columns.items()}
        whole = {name: value if value.ndim else value.repeat(len(self)) for name, value in made.items()}
        return self._with(self.columns | whole)

    def without(self, *names: str) -> "States":
        return self._with({name: column for name, column in self.columns.items() if name not in names})

    def only(self, *names: str) -> "States":
        return self._with({name: self[name] for name in names})

    def branch(self, rows: Rows, chance: Chances | float = 1.0) -> "States":
        """Return copies of these rows, which may be changed in place."""
        self.budget.spend(len(rows), self.width)
        columns = {name: column.take(rows, axis=0) for name, column in self.columns.items()}
        seen = None if self.seen is None else self.seen[rows]
        drew = None if self.drew is None else self.drew[rows]
        return States(columns, self.stage, self.source[rows], self.chance[rows] * chance, self.budget, seen, drew)

    def where(self, mask: Mask) -> "States":
        return self.branch(mask.nonzero()[0])

    def split(self, mask: Mask) -> tuple["States", "States"]:
        """Return the states where the mask is true, and the others. Either may be this very object, and not a copy."""
        if mask.all():
            return self, self.where(~mask)
        return self.where(mask), self.where(~mask) if mask.any() else self

    def pick(self, weights: NDArray[Any]) -> tuple["States", Rows]:
        """Branch on each column that has a weight, with its share of the row as the chance. Return the columns too."""
        rows, picked = self._branches(weights)
        return self.branch(rows, weights[rows, picked] / weights.sum(axis=1)[rows]), picked

    def options(self, allowed: Mask) -> tuple["States", Rows]:
        """Branch on each allowed column, for the player to choose among. Return the columns too."""
        rows, picked = self._branches(allowed)
        return self.branch(rows), picked

    def add(self, name: str, columns: Rows | int, amount: ArrayLike = 1) -> None:
        """Add to one column of a table such as the hand, in each state and in place."""
        self[name][np.arange(len(self)), columns] += np.asarray(amount, np.int16)

    def plus(self, name: str, columns: Rows | int, amount: ArrayLike = 1) -> "States":
        """Return a copy with the change that `add` would make. A table that is not followed is left alone."""
        if name not in self.columns:
            return self
        changed = self.having(**{name: self[name]})
        changed.add(name, columns, amount)
        return changed

    def draw(self, among: Mask | bool = True) -> "States":
        """Branch on each card that can be drawn from the deck into the hand."""
        drawn, kinds = self.pick(self["deck"] * among)
        if drawn.drew is not None:
            shuffled = np.broadcast_to(among, self["deck"].shape)[np.nonzero(self["deck"] * among)[0]]
            drawn.note_draw(kinds, shuffled << np.arange(shuffled.shape[1]))
        drawn.add("deck", kinds, -1)
        drawn.add("hand", kinds)
        return drawn

    def note_draw(self, picked: Rows, kinds: NDArray[np.int64]) -> None:
        """Fill `drew`, before the card leaves the deck. `kinds` has the bits of each column that was drawn from."""
        assert self.drew is not None
        assert not self.drew.any()
        cards, rows = self["deck"] * (kinds > 0), np.arange(len(self))
        self.drew[:] = np.column_stack([cards[rows, picked], kinds[rows, picked], cards.sum(axis=1), kinds.sum(axis=1)])

    def satisfy(self, rule: Rule) -> Mask:
        return self.value(rule) >= 0

    def value(self, rule: Rule) -> NDArray[np.int32]:
        """Return the sum of the rule's last step less its need, in each state."""
        self.budget.spend_on_rule(len(self), sum(len(step.terms) for step in rule.steps))
        verdicts: list[Mask] = []
        for step in rule.steps:
            total = np.full(len(self), -step.need, np.int32)
            for source, which, weight in step.terms:
                total += np.int32(weight) * (verdicts[which] if source == "step" else self.read(source, which))
            verdicts.append(total >= 0)
        return total

    def satisfy_by_kind(self, rule: Rule) -> Mask:
        """Mark each kind of card that is in hand, and of which the rule is true as the current card."""
        held = self["hand"] > 0
        return held & np.column_stack([self.having(card=kind).satisfy(rule) for kind in range(held.shape[1])])

    def read(self, source: str, which: int) -> NDArray[Any]:
        column = self[source]
        if source == "card":
            return np.equal(column, which)
        return column if column.ndim == 1 else column[:, which]

    def _with(self, columns: dict[str, Counts]) -> "States":
        return States(columns, self.stage, self.source, self.chance, self.budget, self.seen, self.drew)

    def _branches(self, table: NDArray[Any]) -> tuple[Rows, ...]:
        if table.size > _FEW:  # with hundreds of kinds, merely listing the branches could take gigabytes
            self.budget.foresee(int(np.count_nonzero(table)), self.width)
        return table.nonzero()


def stacked(parts: Sequence[States]) -> States:
    """Return all the states in one table. Their sources mean something only if they came from one stage."""
    first = parts[0]
    columns = {name: np.concatenate([part.columns[name] for part in parts]) for name in first.columns}
    source, chance = np.concatenate([part.source for part in parts]), np.concatenate([part.chance for part in parts])
    drew = None if first.drew is None else np.concatenate([part.drew for part in parts if part.drew is not None])
    return States(columns, first.stage, source, chance, first.budget, first.seen, drew)
