"""The one place that chooses an engine."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial, reduce
from math import ceil, sqrt
from operator import add
from time import perf_counter
from typing import Any, Literal, TypeVar, get_args

from pipeline.answers.figures import Z95, Figure, interval
from pipeline.answers.piloting.cache import cached_counts, keep_counts
from pipeline.answers.piloting.pilots import best_if_cheap, key_of, key_of_games, pilot_for
from pipeline.answers.reach import plain_refusal
from pipeline.arguments import MOST_TRIALS, wrong_type
from pipeline.engines.exact import MOST_STATES, QUICK_STATES, ExactOdds, NeverGiven, OutOfReach, solve
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import BLOCK_GAMES, Counts, Dealer, blocks_of, warm_up
from pipeline.errors import InputError
from pipeline.progress import in_threads, report_progress
from pipeline.rules.piles import needs_bodies
from pipeline.rules.scenario import Scenario

Engine = Literal["auto", "exact", "simulate"]
ENGINES: tuple[Engine, ...] = get_args(Engine)

TRIALS = 1_000_000
PLAYED_TRIALS = 250_000  # played games are slower, and so many are within 0.2 points
LEARNED_TRIALS = 40_000  # that a learned pilot plays, which are within half a point
SLOW_TRIALS = 10_000  # where such games are slow; they are within a point
SIZING_TRIALS = 20_011  # no round number, so that no answer shares the games that size it
FINEST_POINTS = 0.001
ONLY_SIMULATED = "Here auto is a learned pilot, which only the simulator plays."

_FEW_SIZING_TRIALS = 1_009
_LEARNED_POSITIONS = 3_000_000  # a learned pilot plays more games if it can within about so many
_STEP_SECONDS = 0.1  # Ctrl-C and cancelling are noticed only between calls of the kernel

T = TypeVar("T")


@dataclass(frozen=True)
class Evaluation:
    """The exact odds, or the counts of so many trials. A simulated `best` has both, as it needs the solved policy."""

    turns: range
    exact: ExactOdds | None
    counts: Counts | None = None
    trials: int = 0
    pilot: Pilot | None = None  # the learned one that played
    parts: tuple["Evaluation", ...] = ()  # under a random seat, those of the seats

    @property
    def policy(self) -> Policy | Pilot | None:
        return self.exact.policy if self.exact else self.pilot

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
        if self.counts:
            return self.counts.score
        assert self.exact
        values = [value * chance for turn in self.exact.distributions for value, chance in turn.items()]
        return sum(values) if self.exact.distributions else self.exact.probabilities[-1]


def evaluate(
    scenario: Scenario,
    engine: Engine = "auto",
    trials: int | None = None,
    within: float | None = None,
    pilot: Pilot | None = None,
) -> Evaluation:
    """Solve or simulate a scenario. The engine `auto` solves it if that is quick.

    A simulation plays so many `trials`, or enough to be `within` so many points.
    A `pilot` makes the choices that are left to auto, in place of the scenario's own.
    """
    exact = None if pilot else _solve(scenario, engine)
    if exact and engine != "simulate":
        return Evaluation(scenario.turns, exact)
    pilot = pilot or (pilot_for(scenario) if scenario.auto and not exact else None)
    dealer = Dealer(scenario, exact.policy if exact else pilot)
    trials = trials_within(dealer, within) if within else trials or _usual_trials(dealer, pilot)
    if not pilot:
        return Evaluation(scenario.turns, exact, _simulate(dealer, trials), trials)
    if (counts := cached_counts(key := key_of_games(scenario, pilot, trials))) is None:
        keep_counts(key, counts := _simulate(dealer, trials))
    return Evaluation(scenario.turns, None, counts, trials, pilot)


def evaluate_all(
    scenarios: Sequence[Scenario], engine: Engine = "auto", trials: int | None = None, within: float | None = None
) -> list[Evaluation]:
    """Evaluate scenarios that have auto, on all cores. Of those that would train one pilot, only the first does."""
    if engine == "exact":  # each solve may take all the memory that is allowed
        return [evaluate(scenario, engine) for scenario in scenarios]
    warm_up(scenarios)  # here, where Ctrl-C can stop a compile
    keys, found = list(map(key_of, scenarios)), dict[int, Evaluation]()
    for is_first in (True, False):
        places = [place for place, key in enumerate(keys) if (keys.index(key) == place) == is_first]
        pilots = [None if is_first else found[keys.index(keys[place])].pilot for place in places]
        jobs = [partial(evaluate, scenarios[n], engine, trials, within, p) for n, p in zip(places, pilots, strict=True)]
        found.update(zip(places, in_threads(jobs), strict=True))
    return [found[place] for place in range(len(scenarios))]


def policy_for(scenario: Scenario) -> Policy | Pilot | None:
    """Return what a dealer needs for the choices that no rule makes, if there are any."""
    exact = _solve(scenario, "simulate")
    return exact.policy if exact else pilot_for(scenario) if scenario.auto else None


def _usual_trials(dealer: Dealer, pilot: Pilot | None) -> int:
    if not pilot:
        return PLAYED_TRIALS if dealer.scenario.play else TRIALS
    if dealer.scenario.deal.start:  # a sure thing takes few games to show, and keeping it sure makes them slow
        with suppress(InputError):  # the sample may be too small to tell
            return min(max(trials_within(dealer, 0.5, _FEW_SIZING_TRIALS), SLOW_TRIALS), LEARNED_TRIALS)
    has_bodies = dealer.scenario.play is not None and needs_bodies(dealer.scenario.play)
    fewest, positions = (SLOW_TRIALS, _LEARNED_POSITIONS // 2) if has_bodies else (LEARNED_TRIALS, _LEARNED_POSITIONS)
    return min(max(round(positions * pilot.games // pilot.positions, -4), fewest), PLAYED_TRIALS)


def trials_within(dealer: Dealer, points: float, sample_trials: int = SIZING_TRIALS) -> int:
    """Return the trials that bring every 95% interval within so many points. A point of a measure's total is 0.01.

    They are judged from sample games that are then thrown away, so the answer's size does not depend on its own games,
    and its interval stays valid. The sample's figures are taken at their worst, 3.5 standard errors out.
    """
    sample = _simulate(dealer, sample_trials)
    games, doubt = sample.games, 3.5 / sqrt(sample.games)
    if sample.values:
        variance = (sample.squares / games - sample.score**2 + doubt**2) * (1 + 2 * doubt)
    else:
        nearest_half = min(abs(hits / games - 0.5) for hits in (*sample.hits, *sample.on_turn))
        share = 0.5 - nearest_half
        share = min(share + doubt * sqrt(share * (1 - share)) + doubt**2, 0.5)
        variance = share * (1 - share)
    counted = games / sample_trials
    counted /= 1 + doubt * sqrt(1 - counted)
    needed = (variance * (100 * Z95 / points) ** 2 + 100 * Z95**2 / points) / counted
    if needed > MOST_TRIALS:
        cause = f"To be within {points:g} points takes more than the limit of {MOST_TRIALS:,} trials."
        raise InputError(cause, "Allow more points.", field="within", options=["within"])
    return ceil(needed / 1000) * 1000


def points_within(value: Any) -> float:
    """Return a precision that a user gave, in points, or raise if it is none."""
    with suppress(TypeError, ValueError):
        if not isinstance(value, bool) and FINEST_POINTS <= float(value) <= 50:
            return float(value)
    raise wrong_type(value, "within", f"percentage points from {FINEST_POINTS} to 50, such as 0.1")


def random_seat(seats: Sequence[Scenario], parts: Sequence[Evaluation]) -> Evaluation:
    """Join the seats, with half the games in each. One that stops a turn earlier keeps its last figures."""
    turns = max((part.turns for part in parts), key=len)
    if not any(part.counts for part in parts):
        exact = _mixed([part.exact for part in parts if part.exact], len(turns))
        return Evaluation(turns, exact, parts=tuple(parts))
    trials = max(part.trials for part in parts)
    parts = [
        part if part.trials == trials else evaluate(seat, "simulate", trials, pilot=part.pilot)
        for part, seat in zip(parts, seats, strict=True)
    ]
    counts = [part.counts for part in parts if part.counts]
    counts = [replace(c, hits=_padded(c.hits, len(turns)), on_turn=_padded(c.on_turn, len(turns))) for c in counts]
    return Evaluation(turns, None, reduce(add, counts), trials * len(parts), parts=tuple(parts))


def _solve(scenario: Scenario, engine: Engine) -> ExactOdds | None:
    if scenario.auto and engine != "exact":
        return None if plain_refusal(scenario) else best_if_cheap(scenario)
    if scenario.auto and not scenario.auto.may_be_solved:
        raise OutOfReach(ONLY_SIMULATED, "Leave out the engine.", field="engine", options=["engine"])
    if engine == "simulate" and not scenario.uses_policy:
        return None
    needed = engine == "exact" or scenario.uses_policy
    try:
        if refusal := plain_refusal(scenario):
            raise refusal
        return solve(scenario, MOST_STATES if needed else QUICK_STATES)
    except OutOfReach as error:
        if not needed:
            return None
        raise with_way_out(error, scenario) from None


def with_way_out(error: OutOfReach, scenario: Scenario) -> OutOfReach:
    """Return the error with a remedy: the simulator, or for `best`, which only the exact engine finds, a rule."""
    if scenario.auto or not scenario.uses_policy:
        error.field, error.remedy = "engine", f"{error.remedy} The simulator has no such limit."
    elif scenario.play and scenario.play.best:
        error.field = "play"
        error.remedy = "Set play to auto or rules, which can be simulated, or tell fewer kinds of card apart."
    else:
        error.field = "mulligan"
        error.remedy = (
            "Ask odds with engine auto for a learned mulligan, give a rule, or tell fewer kinds of card apart."
        )
    error.options = (error.field,)
    return error


def _simulate(dealer: Dealer, trials: int) -> Counts:
    total, blocks, step = None, blocks_of(trials), 1
    while blocks:
        start = perf_counter()
        part = dealer.deal(trials, blocks=blocks[:step])
        total, blocks = part if total is None else total + part, blocks[step:]
        report_progress("games", min(blocks.start * BLOCK_GAMES, trials), trials)
        step *= 2 if perf_counter() - start < _STEP_SECONDS else 1
    if not (total and total.games):
        cause = f"given held in none of {trials:,} games: it can never hold, or is very rare."
        raise NeverGiven(cause, "Loosen it, or raise trials.")
    return total


def _mixed(seats: Sequence[ExactOdds], turns: int) -> ExactOdds:
    """Average the seats' odds. Each weighs as much as its share of the games in which `given` holds."""
    given = sum(seat.given_probability for seat in seats)
    weights = [seat.given_probability / given for seat in seats]

    def mean(series: Sequence[Sequence[float]]) -> tuple[float, ...]:
        rows = zip(*series, strict=True)
        return tuple(min(sum(w * chance for w, chance in zip(weights, row, strict=True)), 1.0) for row in rows)

    def joined(distributions: Sequence[dict[int, float]]) -> dict[int, float]:
        values = sorted(set().union(*distributions))
        return dict(zip(values, mean([[each.get(v, 0.0) for v in values] for each in distributions]), strict=True))

    return ExactOdds(
        mean([_padded(seat.probabilities, turns) for seat in seats]),
        given / len(seats),
        cut_short=sum(seat.cut_short for seat in seats) / len(seats),
        on_turn=mean([_padded(seat.on_turn, turns) for seat in seats]),
        distributions=tuple(map(joined, zip(*(seat.distributions for seat in seats), strict=True))),
    )


def _padded(by_turn: tuple[T, ...], turns: int) -> tuple[T, ...]:
    return by_turn + by_turn[-1:] * (turns - len(by_turn))
