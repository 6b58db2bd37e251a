"""The one place that chooses an engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from time import perf_counter
from typing import Literal, TypeVar, get_args

from pipeline.answers.figures import Figure, interval
from pipeline.engines.exact import MOST_STATES, QUICK_STATES, ExactOdds, NeverGiven, OutOfReach, solve
from pipeline.engines.simulate import BLOCK_GAMES, Counts, Dealer, blocks_of
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario

Engine = Literal["auto", "exact", "simulate"]
ENGINES: tuple[Engine, ...] = get_args(Engine)

TRIALS = 1_000_000

_STEP_SECONDS = 0.1  # Ctrl-C and cancelling are noticed only between calls of the kernel

T = TypeVar("T")


@dataclass(frozen=True)
class Evaluation:
    """The exact odds, or the counts of so many trials. A simulated `best` has both, as it needs the solved policy."""

    turns: range
    exact: ExactOdds | None
    counts: Counts | None = None
    trials: int = 0

    @property
    def figures(self) -> list[Figure]:
        """The chance of the goal by each turn."""
        if counts := self.counts:
            return [Figure(hits / counts.games, interval(hits, counts.games)) for hits in counts.hits]
        assert self.exact
        return [Figure(chance) for chance in self.exact.probabilities]

    @property
    def cut_short(self) -> float:
        """The share of games in which a turn was stopped at the limit of actions."""
        return self.counts.cut_short / self.trials if self.counts else self.exact.cut_short if self.exact else 0.0

    @property
    def score(self) -> float:
        """The chance of the goal by the last turn, or the total of the measure."""
        if counts := self.counts:
            total = sum(value * games for turn in counts.values for value, games in turn.items())
            return (total if counts.values else counts.hits[-1]) / counts.games
        assert self.exact
        values = [value * chance for turn in self.exact.distributions for value, chance in turn.items()]
        return sum(values) if self.exact.distributions else self.exact.probabilities[-1]


def evaluate(scenario: Scenario, engine: Engine = "auto", trials: int = TRIALS) -> Evaluation:
    """`auto` is exact where that is quick, and simulated elsewhere."""
    exact = _solve(scenario, engine)
    if exact and engine != "simulate":
        return Evaluation(scenario.turns, exact)
    counts = _simulate(Dealer(scenario, exact.policy if exact else None), trials)
    if not counts.games:
        cause = f"given held in none of {trials:,} games: it can never hold, or is very rare."
        raise NeverGiven(cause, "Loosen it, or raise trials.")
    return Evaluation(scenario.turns, exact, counts, trials)


def evaluate_random_seat(seats: Sequence[Scenario], engine: Engine, trials: int) -> Evaluation:
    """Half the games are in each seat. A seat that stops a turn earlier keeps the hits that it had."""
    parts = [evaluate(scenario, engine, trials) for scenario in seats]
    turns = max((part.turns for part in parts), key=len)
    if not any(part.counts for part in parts):
        return Evaluation(turns, _mixed([part.exact for part in parts if part.exact], len(turns)))
    parts = [part if part.counts else evaluate(s, "simulate", trials) for part, s in zip(parts, seats, strict=True)]
    counts = [replace(part.counts, hits=_padded(part.counts.hits, len(turns))) for part in parts if part.counts]
    return Evaluation(turns, None, reduce(add, counts), trials * len(parts))


def _solve(scenario: Scenario, engine: Engine) -> ExactOdds | None:
    if engine == "simulate" and not scenario.wants_best:
        return None
    needed = engine == "exact" or scenario.wants_best
    try:
        return solve(scenario, MOST_STATES if needed else QUICK_STATES)
    except OutOfReach as error:
        if not needed:
            return None
        if not scenario.wants_best:
            error.remedy, error.options = f"{error.remedy} The simulator has no such limit.".strip(), ("engine",)
        raise


def _simulate(dealer: Dealer, trials: int) -> Counts:
    total, blocks, step = None, blocks_of(trials), 1
    while blocks:
        start = perf_counter()
        part = dealer.deal(trials, blocks=blocks[:step])
        total, blocks = part if total is None else total + part, blocks[step:]
        report_progress("games", min(blocks.start * BLOCK_GAMES, trials), trials)
        step *= 2 if perf_counter() - start < _STEP_SECONDS else 1
    assert total
    return total


def _mixed(seats: Sequence[ExactOdds], turns: int) -> ExactOdds:
    """Each seat weighs as much as its share of the games in which `given` holds."""
    given = sum(seat.given_probability for seat in seats)
    weights = [seat.given_probability / given for seat in seats]

    def mean(series: Sequence[Sequence[float]]) -> tuple[float, ...]:
        rows = zip(*series, strict=False)
        return tuple(min(sum(w * chance for w, chance in zip(weights, row, strict=True)), 1.0) for row in rows)

    def joined(distributions: Sequence[dict[int, float]]) -> dict[int, float]:
        values = sorted(set().union(*distributions))
        return dict(zip(values, mean([[each.get(v, 0.0) for v in values] for each in distributions]), strict=True))

    return ExactOdds(
        mean([_padded(seat.probabilities, turns) for seat in seats]),
        given / len(seats),
        cut_short=sum(seat.cut_short for seat in seats) / len(seats),
        on_turn=mean([seat.on_turn for seat in seats]),
        distributions=tuple(map(joined, zip(*(seat.distributions for seat in seats), strict=True))),
    )


def _padded(by_turn: tuple[T, ...], turns: int) -> tuple[T, ...]:
    return by_turn + by_turn[-1:] * (turns - len(by_turn))
