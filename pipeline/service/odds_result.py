"""The answers to a goal or a measure: one seat's, and several side by side."""

import math
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar

import yaml

from pipeline.answers.caveats import Caveat
from pipeline.answers.figures import Mean, Table, difference, percent, with_interval
from pipeline.notes import Note
from pipeline.service.result import Result, given_only, page_path

if TYPE_CHECKING:
    import altair

_MOST_COLUMNS = 12  # of a distribution
_MARK = "*"


@dataclass(frozen=True)
class TurnOdds:
    """The chance that the goal was met by this turn. Simulated odds also have counts and a 95% Wilson interval."""

    turn: int
    probability: float
    first_met: float  # on this very turn
    hits: int | None = None
    games: int | None = None
    low: float | None = None
    high: float | None = None
    on_turn: float | None = None  # that it holds on this very turn; only for a goal that can stop holding
    on_turn_low: float | None = None
    on_turn_high: float | None = None


@dataclass(frozen=True)
class TurnMeasure:
    """A measure at the end of a turn. A simulated mean also has its games and a 95% interval."""

    turn: int
    mean: float
    distribution: Mapping[int, float] = field(hash=False)
    games: int | None = None
    low: float | None = None
    high: float | None = None


Turn = TypeVar("Turn", bound=TurnOdds | TurnMeasure)


@dataclass(frozen=True)
class SeatAnswer(Result, Generic[Turn]):
    """What the answers to a goal and to a measure share."""

    seat: str
    engine: Literal["exact", "simulate"]
    turns: tuple[Turn, ...]
    given_probability: float
    assumptions: tuple[str, ...]
    _: KW_ONLY
    rule: str = ""  # the goal or the measure
    copies: Mapping[str, int] = field(default_factory=dict, hash=False)  # what `vary` set
    trials: int | None = None  # games dealt, of which those count that satisfy `given`
    conditional: bool = False
    rivals: Mapping[str, Self | None] = field(default_factory=dict, hash=False)  # such as no_mulligan
    caveats: tuple[Caveat, ...] = ()
    written_rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, hash=False)  # by auto, for each seat
    more_tables: tuple[Table, ...] = ()
    sample_games: tuple[tuple[str, ...], ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def title(self) -> str:
        how = "exact" if self.trials is None else f"simulated, {self.trials:,} games, with 95% intervals"
        return f"{self.seat.capitalize()} seat ({how})"

    def chart(self) -> "altair.LayerChart | altair.VConcatChart":
        return Answer((self,), self.assumptions, self.notes).chart()

    @abstractmethod
    def columns(self) -> dict[str, list[str]]:
        """The figures that matter most, by turn; the first is the answer."""

    def _turn_names(self) -> list[str]:
        return [f"{t.turn}{_MARK * any(t.turn in caveat.turns for caveat in self.caveats)}" for t in self.turns]

    def _footnotes(self) -> list[str | Note]:
        games = self.turns[0].games
        share = with_interval(games, self.trials) if games and self.trials else percent(self.given_probability)
        given = [f"The condition holds in {share} of games."] * self.conditional
        if rival := self.rivals.get("your_rules"):
            given.append(f"The best play gains {_gain(rival, self)} over your rules.")
        return [*given, *(Note("warning", f"{_MARK} {each.text}", each.options) for each in self.caveats)]

    def _shown(self, chance: float) -> str:
        games = self.turns[0].games
        return percent(chance) if games is None else with_interval(round(chance * games), games)

    def _rivals_that_differ(self) -> dict[str, Self]:
        return {name: rival for name, rival in self.rivals.items() if rival and rival.columns() != self.columns()}

    def _rival_columns(self) -> dict[str, list[str]]:
        rivals = self._rivals_that_differ()
        return {
            f"with {name.replace('_', ' ')}": next(iter(rival.columns().values())) for name, rival in rivals.items()
        }

    def _content(self) -> dict[str, Any]:
        content = {"seat": self.seat, "engine": self.engine, "given_probability": self.given_probability}
        turns = [given_only(**asdict(turn)) for turn in self.turns]
        rivals = {name: rival and rival._content() for name, rival in self.rivals.items()}
        more = given_only(
            copies=dict(self.copies) or None,
            written_rules=dict(self.written_rules) or None,
            caveats=[{"turns": [*each.turns], "text": each.text} for each in self.caveats] or None,
            sample_games=[list(game) for game in self.sample_games] or None,
        )
        return content | {"turns": turns} | rivals | more

    def _labels(self, asked: str) -> dict[str, Any]:
        copies = {f"copies of {name}": count for name, count in self.copies.items()}
        return {"seat": self.seat, asked: self.rule, **copies, "engine": self.engine}


@dataclass(frozen=True)
class Odds(SeatAnswer[TurnOdds]):
    """The answer to one goal for one seat."""

    @property
    def probability(self) -> float:
        """By the last turn."""
        return self.turns[-1].probability

    def columns(self) -> dict[str, list[str]]:
        by_then = [self._shown(turn.probability) for turn in self.turns]
        held = [self._shown(turn.on_turn) for turn in self.turns if turn.on_turn is not None]
        if held == by_then[: len(held)]:
            return {"by then": by_then}
        return {"by then": by_then, "on that turn": held + [""] * (len(by_then) - len(held))}

    def tables(self) -> list[Table]:
        columns = {"turn": [*self._turn_names(), f"not by turn {self.turns[-1].turn}"]}
        columns["first met"] = [*(self._shown(turn.first_met) for turn in self.turns), ""]
        answers = [self, *([None] if "on that turn" in self.columns() else [])]
        answers += self._rivals_that_differ().values()
        for (heading, cells), odds in zip((self.columns() | self._rival_columns()).items(), answers, strict=True):
            columns[heading] = [*cells, odds._shown(difference(1, odds.probability)) if odds else ""]
        return [Table.of(self.title, columns, footnotes=self._footnotes()), *self.more_tables]

    def _content(self) -> dict[str, Any]:
        return {"goal": self.rule} | super()._content()

    def _rows(self) -> Iterator[dict[str, Any]]:
        return (self._labels("goal") | given_only(**asdict(turn)) for turn in self.turns)


@dataclass(frozen=True)
class Measure(SeatAnswer[TurnMeasure]):
    """The answer to one measure for one seat."""

    total: Mean = field(kw_only=True)  # the sum of the turns' means

    @property
    def mean(self) -> float:
        """On the last turn."""
        return self.turns[-1].mean

    def columns(self) -> dict[str, list[str]]:
        return {"mean": [str(Mean(turn.mean, turn.low, turn.high)) for turn in self.turns]}

    def tables(self) -> list[Table]:
        totals = [self.total, *(rival.total for rival in self._rivals_that_differ().values())]
        means = zip((self.columns() | self._rival_columns()).items(), totals, strict=True)
        columns = {"turn": [*self._turn_names(), "total"]} | {name: [*cells, str(t)] for (name, cells), t in means}
        return [Table.of(self.title, columns, footnotes=self._footnotes()), self._distribution(), *self.more_tables]

    def _distribution(self) -> Table:
        """Neighbouring values share a column where there are many."""
        values = sorted({value for turn in self.turns for value in turn.distribution})
        width = 1 if len(values) <= _MOST_COLUMNS else -(-(values[-1] - values[0] + 1) // _MOST_COLUMNS)
        columns = {"turn": self._turn_names()}
        for _, members in groupby(values, key=lambda value: (value - values[0]) // width):
            shared = list(members)
            chances = [sum(turn.distribution.get(value, 0) for value in shared) for turn in self.turns]
            heading = f"{shared[0]} to {shared[-1]}" if shared[1:] else str(shared[0])
            columns[heading] = [percent(chance, 1) if chance else "-" for chance in chances]
        games = self.turns[0].games
        margin = [f"Each share is within {98 / games**0.5:.2g} points, 95 times in 100."] if games else []
        return Table.of("The chance of each value", columns, footnotes=margin)

    def _content(self) -> dict[str, Any]:
        content: dict[str, Any] = {"measure": self.rule, "total": given_only(**asdict(self.total))} | super()._content()
        for turn in content["turns"]:
            turn["distribution"] = {str(value): chance for value, chance in turn["distribution"].items()}
        return content

    def _rows(self) -> Iterator[dict[str, Any]]:
        for turn in self.turns:
            of_turn = {"turn": turn.turn, "mean": turn.mean} | given_only(mean_low=turn.low, mean_high=turn.high)
            for value, chance in turn.distribution.items():
                yield self._labels("measure") | of_turn | {"value": value, "probability": chance}


@dataclass(frozen=True)
class Answer(Result):
    """All that one call of `odds` asked: by seat, then by the copies that were varied, then by goal or measure."""

    results: tuple[SeatAnswer[Any], ...]
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...] = ()

    def tables(self) -> list[Table]:
        return [table for seat in self.by_seat() for table in seat._seat_tables()]

    @property
    def rule_files(self) -> dict[str, str]:
        """What auto wrote, as the text of a question file; by the seats that it is for. Only of a single question."""
        seats: dict[str, list[str]] = defaultdict(list)
        for result in self.results if len(self.results) == len(self.by_seat()) else ():
            for seat, keys in result.written_rules.items():
                seats[yaml.safe_dump(dict(keys), sort_keys=False, allow_unicode=True, width=math.inf)].append(seat)
        return {"both seats" if names[1:] else f"the {names[0]} seat": text for text, names in seats.items()}

    def by_seat(self) -> list["Answer"]:
        seats = groupby(self.results, key=lambda result: result.seat)
        return [Answer(tuple(results), self.assumptions, self.notes) for _, results in seats]

    def chart(self) -> "altair.LayerChart | altair.VConcatChart":
        import polars as pl

        from pipeline.report.charts.answers import measure_chart, odds_chart

        parts = [result.to_polars().with_columns(series=pl.lit(self._series(result))) for result in self.results]
        draw = measure_chart if isinstance(self.results[0], Measure) else odds_chart
        return draw(pl.concat(parts, how="diagonal"), title=self.results[0].rule if len(self._rules) == 1 else "")

    def write_html(self, path: str | Path) -> None:
        """One page, which needs no network, with the chart and the assumptions."""
        from pipeline.report.charts.answers import write_chart_page

        caveats = dict.fromkeys(caveat.text for result in self.results for caveat in result.caveats)
        write_chart_page(
            page_path(path),
            "How many, by turn" if isinstance(self.results[0], Measure) else "Odds by turn",
            [self.chart()],
            [*self.assumptions, *caveats, *self.warnings],
        )

    @property
    def _rules(self) -> list[str]:
        return list(dict.fromkeys(result.rule for result in self.results))

    def _series(self, result: SeatAnswer[Any]) -> str:
        copies = [f"{count} {name}" for name, count in result.copies.items()]
        return ", ".join([f"{result.seat} seat", *copies, *([result.rule] if self._rules[1:] else [])])

    def _seat_tables(self) -> list[Table]:
        first, *others = self.results
        if not others and not first.copies:
            return list(first.tables())
        title = next((result for result in self.results if result.trials), first).title
        columns = self._by_copies() if first.copies else self._side_by_side()
        legend = [f"{self._name(rule)}: {rule}" for rule in self._rules if self._rules[1:]]
        caveats = dict.fromkeys(caveat for result in self.results for caveat in result.caveats)
        footnotes = [*legend, *(Note("warning", caveat.text, caveat.options) for caveat in caveats)]
        return [Table.of(title, columns, footnotes=footnotes)]

    def _name(self, rule: str) -> str:
        return f"{'measure' if isinstance(self.results[0], Measure) else 'goal'} {self._rules.index(rule) + 1}"

    def _heading(self, result: SeatAnswer[Any], column: str) -> str:
        return f"{self._name(result.rule)}, {column}" if self._rules[1:] else column

    def _side_by_side(self) -> dict[str, Sequence[str]]:
        columns = {self._heading(r, name): cells for r in self.results for name, cells in r.columns().items()}
        return {"turn": [str(turn.turn) for turn in self.results[0].turns], **columns}

    def _by_copies(self) -> dict[str, Sequence[str]]:
        """A row for each list, with the figures of the last turn."""
        last, lists = self.results[0].turns[-1].turn, self.results[:: len(self._rules)]
        headings = {"by then": f"by turn {last}", "on that turn": f"on turn {last}", "mean": f"mean on turn {last}"}
        columns: dict[str, Sequence[str]] = {name: [str(r.copies[name]) for r in lists] for name in lists[0].copies}
        for number in range(len(self._rules)):
            results = self.results[number :: len(self._rules)]
            figures = [result.columns() for result in results]
            for name in dict.fromkeys(name for each in figures for name in each):
                # Where the goal cannot stop holding, by then and on that turn are the same.
                cells = [each.get(name, next(iter(each.values())))[-1] for each in figures]
                columns[self._heading(results[0], headings[name])] = cells
            if len(self._rules) == len(lists[0].copies) == 1 and not any(result.trials for result in results):
                columns["change"] = ["", *(_gain(*pair) for pair in pairwise(results))]
        return columns

    def _content(self) -> dict[str, Any]:
        return {"results": [result._content() for result in self.results]}

    def _rows(self) -> Iterator[dict[str, Any]]:
        return (row for result in self.results for row in result._rows())


def _gain(before: SeatAnswer[Any], after: SeatAnswer[Any]) -> str:
    """In the chance by the last turn, or in a measure's total."""
    rough = "about " * bool(before.trials or after.trials)
    if isinstance(before, Measure) and isinstance(after, Measure):
        return f"{rough}{round(after.total.mean - before.total.mean, 9) + 0:+.3f} in total"
    return f"{rough}{round(100 * (after.turns[-1].probability - before.turns[-1].probability), 9) + 0:+.2f} points"
