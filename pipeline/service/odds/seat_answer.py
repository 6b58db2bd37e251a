"""One seat's answer to a goal (`Odds`) or to a measure (`Measure`), with its tables and chart."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from pipeline.answers.caveats import MARK, Caveat
from pipeline.answers.figures import Mean, Table, counted, difference, percent, with_interval
from pipeline.answers.piloting.summary import LOWER_BOUND, PilotSummary
from pipeline.answers.unread import Unread
from pipeline.answers.winning import Winning, median_in_words, median_turn
from pipeline.notes import Note
from pipeline.service.result import Result, unread_content, without_none

if TYPE_CHECKING:
    import altair

_PROVED = "auto's choices are proved the best"
_MOST_COLUMNS = 12  # of a distribution
_UNSEEN = 0.0005  # a chance that one decimal does not show
_BY_THEN, _ON_TURN, _ON_ANY_TURN = "by then", "on that turn", "on any turn so far"
_LAST = {_BY_THEN: "by turn", _ON_TURN: "on turn", _ON_ANY_TURN: "on any turn up to"}  # before the last turn's number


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
    """The base class of `Odds` and `Measure`: one question's answer for one seat."""

    asks: ClassVar[str]  # goal or measure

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
    auto: PilotSummary | None = None
    lower_bound: bool = False  # on the best mulligan, in whose place stands a learned one
    more_tables: tuple[Table, ...] = ()
    sample_games: tuple[tuple[str, ...], ...] = ()
    notes: tuple[Note, ...] = ()
    unread: Unread | None = None  # None without play

    @property
    def title(self) -> str:
        remarks = [self._how, *[LOWER_BOUND] * self.lower_bound, *[_PROVED] * bool(self.auto and self.auto.proved)]
        return f"{self.seat.capitalize()} seat ({'; '.join(remarks)})"

    @property
    def at_least(self) -> bool:
        """True if some card text was not read, and reading it could only raise the figures."""
        return bool(self.unread and self.unread.only_helps)

    @property
    def has_headline(self) -> bool:
        """True if there is more to say of the answer than its table shows."""
        return bool(self.unread)

    def in_words(self) -> str:
        """Return the answer as one line."""
        when, figure = next(iter(self.last_figures().items()))
        lead = "a mean of " * when.startswith("mean ") + "at least " * self.at_least
        return f"{self.seat.capitalize()} seat: {lead}{figure} {when.removeprefix('mean ')}."

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | unread_content(self.unread)

    def _lead(self) -> list[str]:
        return [self.in_words(), *(self.unread.headline() if self.unread else ())] * self.has_headline

    @property
    def ceiling(self) -> float | None:
        """The chance that no play can beat, or None if it was not asked for or could not be found."""
        return self.auto.ceiling if self.auto else None

    @property
    def _how(self) -> str:
        return "exact" if self.trials is None else f"simulated, {counted(self.trials, 'game')}, with 95% intervals"

    def chart(self) -> "altair.LayerChart | altair.VConcatChart":
        """Return an Altair chart of the answer by turn."""
        return chart_of([self])

    @abstractmethod
    def columns(self) -> dict[str, list[str]]:
        """Return the main columns by heading, with a cell for each turn. The first column is the answer."""

    @property
    @abstractmethod
    def closing(self) -> tuple[str, str]:
        """The heading and the figure of the row under the turns."""

    @abstractmethod
    def last_figures(self) -> dict[str, str]:
        """Return the figures that stand for the whole answer in a table that gives it one row."""

    @abstractmethod
    def gain_over(self, other: Self) -> str:
        """Return in words how far this is above another answer: in the last turn's chance, or in a measure's total."""

    @property
    def given_share(self) -> str:
        games = self.turns[0].games
        return with_interval(games, self.trials) if games and self.trials else percent(self.given_probability)

    def _table(self, columns: Mapping[str, list[str]]) -> Table:
        """Return these columns, then the answer, those of its rivals that differ from it, and its other figures."""
        (answer, cells), *others = self.columns().items()
        columns = {"turn": [*self._turn_names(), self.closing[0]], **columns, answer: [*cells, self.closing[1]]}
        footnotes = self._footnotes()
        for name, rival in self.rivals.items():
            if rival and rival.columns() != self.columns():
                heading = f"with {name.replace('_', ' ')}"
                columns[heading] = [*next(iter(rival.columns().values())), rival.closing[1]]
                footnotes += [f"{heading.capitalize()}: {rival._how}."] * (rival.engine != self.engine)
        columns |= {name: [*cells, ""] for name, cells in others}
        return Table.of(self.title, columns, footnotes=footnotes)

    def _turn_names(self) -> list[str]:
        return [f"{t.turn}{MARK * any(t.turn in caveat.turns for caveat in self.caveats)}" for t in self.turns]

    def _footnotes(self) -> list[str | Note]:
        said = [f"The condition holds in {self.given_share} of games."] * self.conditional
        if rival := self.rivals.get("your_rules"):
            said.append(f"The best play gains {self.gain_over(rival)} over your rules.")
        said += self.auto.lines() if self.auto else ()
        return [*said, *(Note("warning", f"{MARK} {each.text}", each.options) for each in self.caveats)]

    def _signed(self, gain: float, digits: int, other: Self) -> str:
        return f"{'about ' * bool(self.trials or other.trials)}{round(gain, digits) + 0:+.{digits}f}"

    def _content(self) -> dict[str, Any]:
        content = {self.asks: self.rule, "seat": self.seat, "engine": self.engine}
        turns = [without_none(**asdict(turn)) for turn in self.turns]
        rivals = {name: rival and rival._content() for name, rival in self.rivals.items()}
        auto = self.auto.content() if self.auto else {}
        more = without_none(
            copies=dict(self.copies) or None,
            lower_bound=self.lower_bound or None,
            at_least=self.at_least or None,
            caveats=[{"turns": [*each.turns], "text": each.text} for each in self.caveats] or None,
            sample_games=[list(game) for game in self.sample_games] or None,
        )
        return content | {"given_probability": self.given_probability, "turns": turns} | rivals | more | auto

    def _labels(self) -> dict[str, Any]:
        copies = {f"copies of {name}": count for name, count in self.copies.items()}
        bound = without_none(lower_bound=self.lower_bound or None)
        return {"seat": self.seat, self.asks: self.rule, **copies, "engine": self.engine} | bound


@dataclass(frozen=True)
class Odds(SeatAnswer[TurnOdds]):
    """The odds of one goal for one seat. `answer` is the main figure, and `turns` has the odds of each turn."""

    asks = "goal"

    must_last: bool = field(default=False, kw_only=True)  # the goal has an upper limit, so `on_turn` is the answer
    about_winning: bool = field(default=False, kw_only=True)  # the goal is about damage, or the opponents' losing
    winning: Winning | None = field(default=None, kw_only=True)  # for such a goal, if it is the only one asked

    @property
    def probability(self) -> float:
        """The chance that the goal held on some turn up to the last."""
        return self.turns[-1].probability

    @property
    def answer(self) -> float:
        """The chance of the goal by the last turn, or on that very turn if the goal must last."""
        held = self.turns[-1].on_turn
        return held if self.must_last and held is not None else self.probability

    @property
    def median_turn(self) -> int | None:
        """The first of the turns by which half the games have met the goal, or None if that comes after the last."""
        return median_turn(self._by_turn)

    @property
    def _by_turn(self) -> dict[int, float]:
        return {turn.turn: turn.probability for turn in self.turns}

    @property
    def has_headline(self) -> bool:
        return self.about_winning or super().has_headline

    def in_words(self) -> str:
        if self.winning and self.winning.first_out:
            return f"{super().in_words()} {self.winning.outs_in_words()}"
        if not self.about_winning or len(self.turns) == 1:
            return super().in_words()
        is_bound = self.median_turn and (self.at_least or self.median_turn == self.turns[0].turn)
        return f"{super().in_words()} The median is {median_in_words(self._by_turn)}{' or sooner' * bool(is_bound)}."

    def columns(self) -> dict[str, list[str]]:
        by_then = [self._shown(turn.probability) for turn in self.turns]
        held = [self._shown(turn.on_turn) for turn in self.turns if turn.on_turn is not None]
        if self.must_last:
            return {_ON_TURN: held} | ({_ON_ANY_TURN: by_then} if held != by_then else {})
        return {_BY_THEN: by_then} | ({_ON_TURN: held} if held and held != by_then else {})

    @property
    def closing(self) -> tuple[str, str]:
        when = f"{'on' if self.must_last else 'by'} turn {self.turns[-1].turn}"
        return f"not {when}", self._shown(difference(1, self.answer))

    def last_figures(self) -> dict[str, str]:
        return {f"{_LAST[name]} {self.turns[-1].turn}": cells[-1] for name, cells in self.columns().items()}

    def gain_over(self, other: "Odds") -> str:
        return f"{self._signed(100 * (self.answer - other.answer), 2, other)} points"

    def tables(self) -> list[Table]:
        first_met = [self._shown(turn.first_met) for turn in self.turns]
        table = self._table({} if self.must_last else {"first met": [*first_met, ""]})
        if not self.winning:
            return [table, *self.more_tables]
        return [self.winning.with_first_out(table), *self.winning.tables(), *self.more_tables]

    def _content(self) -> dict[str, Any]:
        content = super()._content() | {"answer": self.answer, "must_last": self.must_last}
        content |= {"median_turn": self.median_turn} if self.about_winning else {}
        return content | without_none(winning=self.winning and self.winning.content())

    def _shown(self, chance: float) -> str:
        games = self.turns[0].games
        return percent(chance) if games is None else with_interval(round(chance * games), games)

    def _rows(self) -> Iterator[dict[str, Any]]:
        return (self._labels() | without_none(**asdict(turn), must_last=self.must_last or None) for turn in self.turns)


@dataclass(frozen=True)
class Measure(SeatAnswer[TurnMeasure]):
    """The distribution of one measure for one seat. `turns` has each turn's, and `mean` is the last turn's mean."""

    asks = "measure"

    total: Mean = field(kw_only=True)  # the sum of the turns' means

    @property
    def mean(self) -> float:
        """The measure's mean on the last turn."""
        return self.turns[-1].mean

    def columns(self) -> dict[str, list[str]]:
        return {"mean": [str(Mean(turn.mean, turn.low, turn.high)) for turn in self.turns]}

    @property
    def closing(self) -> tuple[str, str]:
        return "total", str(self.total)

    def last_figures(self) -> dict[str, str]:
        return {f"mean on turn {self.turns[-1].turn}": self.columns()["mean"][-1], "total": str(self.total)}

    def gain_over(self, other: "Measure") -> str:
        return f"{self._signed(self.total.mean - other.total.mean, 3, other)} in total"

    def tables(self) -> list[Table]:
        return [self._table({}), self._distribution(), *self.more_tables]

    def _value_columns(self) -> list[list[int]]:
        """Group the values into columns. If there are many, the rare ones at each end share one, as may neighbours."""
        values = sorted({value for turn in self.turns for value in turn.distribution})
        if len(values) <= _MOST_COLUMNS:
            return [[value] for value in values]
        seen = [value for turn in self.turns for value, chance in turn.distribution.items() if chance >= _UNSEEN]
        low, high = min(seen or values), max(seen or values)
        room = _MOST_COLUMNS - (low > values[0]) - (high < values[-1])
        width = math.ceil((high - low + 1) / room)
        runs = groupby(
            values, key=lambda value: -1 if value < low else room if value > high else (value - low) // width
        )
        return [list(run) for _, run in runs]

    def _distribution(self) -> Table:
        columns = {"turn": self._turn_names()}
        for shared in self._value_columns():
            chances = [sum(turn.distribution.get(value, 0) for value in shared) for turn in self.turns]
            heading = f"{shared[0]} to {shared[-1]}" if shared[1:] else str(shared[0])
            columns[heading] = [percent(chance, 1) if chance else "-" for chance in chances]
        games = self.turns[0].games
        margin = [f"Each share is within {98 / games**0.5:.2g} points, 95 times in 100."] if games else []
        return Table.of("The chance of each value", columns, footnotes=margin)

    def _content(self) -> dict[str, Any]:
        content: dict[str, Any] = super()._content() | {"total": without_none(**asdict(self.total))}
        for turn in content["turns"]:
            turn["distribution"] = {str(value): chance for value, chance in turn["distribution"].items()}
        return content

    def _rows(self) -> Iterator[dict[str, Any]]:
        for turn in self.turns:
            of_turn = {"turn": turn.turn, "mean": turn.mean} | without_none(mean_low=turn.low, mean_high=turn.high)
            for value, chance in turn.distribution.items():
                yield self._labels() | of_turn | {"value": value, "probability": chance}


def chart_of(results: Sequence[SeatAnswer[Any]]) -> "altair.LayerChart | altair.VConcatChart":
    """Return a chart by turn, with a line for each result."""
    import polars as pl

    from pipeline.report.charts.answers import measure_chart, odds_chart

    has_one_rule = len({result.rule for result in results}) == 1

    def label(result: SeatAnswer[Any]) -> str:
        copies = [f"{count} {name}" for name, count in result.copies.items()]
        rules = [] if has_one_rule else [result.rule]
        return ", ".join([f"{result.seat} seat", *copies, *rules]) + " (lower bound)" * result.lower_bound

    parts = [result.to_polars().with_columns(series=pl.lit(label(result))) for result in results]
    draw = measure_chart if isinstance(results[0], Measure) else odds_chart
    return draw(pl.concat(parts, how="diagonal"), title=results[0].rule if has_one_rule else "")
