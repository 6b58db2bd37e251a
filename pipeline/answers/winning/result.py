"""Where the damage came from, and when the opponents went out, as sentences, tables and JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import Any, NamedTuple

from pipeline.answers.figures import Z95, Table, counted, percent

GOLDFISH = (
    "A goldfish is faster than a table: real opponents block, remove your cards and attack you. "
    "So these turns do not place a deck in a bracket."
)
# Commander's official brackets, each with the turns that its players expect to play before anyone wins or loses.
BRACKETS = {1: ("Exhibition", 9), 2: ("Core", 8), 3: ("Upgraded", 6), 4: ("Optimized", 4)}

_MOST_SOURCES = 10
_HALF = 0.5 - 1e-12


class DamageSource(NamedTuple):
    """What one card did in a game, on average."""

    name: str
    combat: float
    other: float  # damage out of combat, and loss of life
    poison: float
    wins: float  # the share of games that its own text won

    @property
    def damage(self) -> float:
        return self.combat + self.other


def median_turn(by_turn: Mapping[int, float]) -> int | None:
    """Return the first turn by which the chance is a half, or None if that comes after the last."""
    return next((turn for turn, chance in by_turn.items() if chance >= _HALF), None)


def median_in_words(by_turn: Mapping[int, float]) -> str:
    turn = median_turn(by_turn)
    return f"after turn {max(by_turn)}" if turn is None else f"turn {turn}"


@dataclass(frozen=True)
class Winning:
    """What a sample of the player's own games shows beside the chance by turn."""

    games: int
    too_long: int  # further games, which are left out
    sources: tuple[DamageSource, ...]
    # With several opponents, the chance by each turn that one is out, and that all are.
    first_out: Mapping[int, float] = field(default_factory=dict, hash=False)
    last_out: Mapping[int, float] = field(default_factory=dict, hash=False)
    has_brackets: bool = False

    def outs_in_words(self) -> str:
        first, last = map(median_in_words, (self.first_out, self.last_out))
        return f"The median is {first} for the first opponent out, and {last} for the last."

    def with_first_out(self, table: Table) -> Table:
        """Return the answer's table by turn, with a column for the first opponent out if there are several."""
        if not self.first_out:
            return table
        cells = [*(percent(chance, 0) for chance in self.first_out.values()), ""]
        margin = ceil(100 * Z95 / 2 / sqrt(self.games))
        said = f"The first opponent out is from {self._sample()}, so it is within {margin} points."
        rows = [[*row, cell] for row, cell in zip(table.rows, cells, strict=True)]
        return table._replace(
            header=[*table.header, "first out by then"], rows=rows, footnotes=[said, *table.footnotes]
        )

    def tables(self) -> list[Table]:
        return [*([self._brackets_table()] if self.has_brackets else []), *self._sources_table()]

    def content(self) -> dict[str, Any]:
        content = {"games": self.games, "too_long": self.too_long, "sources": [each._asdict() for each in self.sources]}
        for key, by_turn in {"first_out": self.first_out, "last_out": self.last_out}.items() if self.first_out else ():
            turns = [{"turn": turn, "probability": chance} for turn, chance in by_turn.items()]
            content[key] = {"median_turn": median_turn(by_turn), "turns": turns}
        return content | ({"brackets": list(self._brackets()), "caution": GOLDFISH} if self.has_brackets else {})

    def _sample(self) -> str:
        left_out = f", leaving out {self.too_long:,} too long to follow" * bool(self.too_long)
        return f"{counted(self.games, 'further game')}{left_out}"

    def _brackets(self) -> Iterator[dict[str, Any]]:
        for number, (name, turns) in BRACKETS.items():
            first, last = self.first_out.get(turns - 1), self.last_out.get(turns - 1)
            yield {"bracket": number, "name": name, "turns": turns, "first_out_sooner": first, "last_out_sooner": last}

    def _brackets_table(self) -> Table:
        def shown(chance: float | None) -> str:
            return "not asked" if chance is None else percent(chance, 0)

        rows = [
            [f"{number} {name}", f"{turns} turns", shown(first), shown(last)]
            for number, name, turns, first, last in (each.values() for each in self._brackets())
        ]
        header = ["bracket", "expects at least", "first out sooner", "last out sooner"]
        return Table("Beside Commander's brackets", header, rows, footnotes=[GOLDFISH])

    def _sources_table(self) -> Iterator[Table]:
        if not self.sources:
            return
        rows, rest = list(self.sources[:_MOST_SOURCES]), self.sources[_MOST_SOURCES:]
        rows += [_summed(f"{len(rest)} more", rest)] if rest[1:] else rest
        every = _summed("all", self.sources)
        rows += [every] * (len(rows) > 1)
        columns = {"card": [each.name for each in rows]}
        amounts = {"combat": "in combat", "other": "out of combat", "poison": "poison"}
        for sort in (sort for sort in amounts if getattr(every, sort)):
            columns[amounts[sort]] = [_amount(getattr(each, sort)) for each in rows]
        if every.damage > every.poison:  # else it is poison that wins, and a share of the damage would mislead
            columns["share of damage"] = [_share(each.damage / every.damage) for each in rows]
        if every.wins:
            columns["games won by its text"] = [_share(each.wins) for each in rows]
        said = f"Means of {self._sample()}. Damage beyond the opponents' life is not counted."
        yield Table.of("Where the damage came from, in a game", columns, footnotes=[said])


def _summed(name: str, sources: tuple[DamageSource, ...]) -> DamageSource:
    return DamageSource(name, *map(sum, zip(*(each[1:] for each in sources), strict=True)))


def _amount(mean: float) -> str:
    return "-" if not mean else "<0.1" if mean < 0.05 else f"{mean:.1f}"


def _share(share: float) -> str:
    return percent(share, 0) if share else "-"
