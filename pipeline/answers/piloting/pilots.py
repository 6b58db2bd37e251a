"""Find who makes the choices that a scenario leaves to auto. A pilot is trained once, and then comes from the cache."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING

from pipeline.answers.piloting.cache import as_bytes, cached_pilot, keep_pilot
from pipeline.answers.reach import plain_refusal
from pipeline.engines.exact import QUICK_STATES, ExactOdds, OutOfReach, solve
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import Dealer, warm_up
from pipeline.progress import in_threads, is_watched, report_progress
from pipeline.rules.scenario import Auto, Scenario
from pipeline.version import ENGINE_VERSION, PILOT_VERSION, PLAY_ENGINE_VERSION, VERSION

# Training loads the played game's tables, which a question without auto should not wait for.
if TYPE_CHECKING:
    from pipeline.engines.simulate.training import Learner

CHEAP_STATES = QUICK_STATES // 10  # for the best play; the best mulligan alone gets them all

_EARLY_ROUNDS = (1, 4, 12)  # after these, a watcher is told how well it plays so far
_EARLY_POSITIONS, _FEWEST_EARLY, _MOST_EARLY = 40_000, 100, 2_000  # the last two are games
_WORTH_TELLING = 0.2  # with less effort than this, the answer itself comes soon

# It takes the scenario, the pilot so far and the round's number, and returns each learner's pilot after that round.
RoundPlayer = Callable[[Scenario, Pilot | None, int], Sequence[Pilot]]

_round_player = ContextVar[RoundPlayer | None]("round player", default=None)
_at_hand = ContextVar[Mapping[str, Pilot]]("pilots at hand", default=MappingProxyType({}))
_idle: dict[str, list["Learner"]] = {}  # those of the latest scenario that this process was sent, by its key
_lock = threading.Lock()


def best_if_cheap(scenario: Scenario) -> ExactOdds | None:
    """Return the odds of the best choices, if they can stand for auto's and are quick to find."""
    assert scenario.auto
    if not plain_refusal(scenario):
        with suppress(OutOfReach):
            return solve(scenario, CHEAP_STATES if scenario.play else QUICK_STATES)
    return None


def left_to_a_pilot(scenario: Scenario, effort: float, seed: int) -> Scenario:
    """Return a scenario whose best mulligan is out of reach, with a learned one in its place."""
    return replace(scenario, auto=Auto(False, False, effort, seed))


def needs_pilot(scenario: Scenario) -> bool:
    """Return whether a learned pilot makes the scenario's choices, and not written rules or the exact engine."""
    return bool(scenario.auto and not best_if_cheap(scenario))


def pilot_for(scenario: Scenario) -> Pilot:
    """Return the scenario's pilot, which is trained only if it is neither at hand nor in the cache."""
    key = key_of(scenario)
    if (pilot := _at_hand.get().get(key) or cached_pilot(key)) is None:
        keep_pilot(key, pilot := trained(scenario))
    return pilot


def pilots_for(scenarios: Sequence[Scenario]) -> list[Pilot]:
    """Return a pilot for each scenario. They train side by side, and those that would be the same train once."""
    distinct = dict(zip(keys := list(map(key_of, scenarios)), scenarios, strict=True))
    pilots = dict(zip(distinct, in_threads([partial(pilot_for, each) for each in distinct.values()]), strict=True))
    return [pilots[key] for key in keys]


@contextmanager
def pilots_at_hand(pilots: Mapping[str, Pilot]) -> Iterator[None]:
    """Let all work inside use these pilots, which are given by their keys, whatever the cache holds."""
    token = _at_hand.set({**_at_hand.get(), **pilots})
    try:
        yield
    finally:
        _at_hand.reset(token)


def as_trained(scenario: Scenario) -> Scenario:
    """Return the scenario without what makes no difference to training, so that seats which play alike share it."""
    assert scenario.auto
    query, auto = replace(scenario.query, on_turn=False), replace(scenario.auto, may_be_solved=False)
    return replace(scenario, id="", definition="", seat="first", query=query, auto=auto)


def key_of(scenario: Scenario) -> str:
    versions = VERSION, ENGINE_VERSION, PLAY_ENGINE_VERSION, PILOT_VERSION
    return hashlib.sha256(repr((versions, as_trained(scenario))).encode()).hexdigest()[:32]


def key_of_games(scenario: Scenario, pilot: Pilot, trials: int) -> str:
    named = repr((key_of(scenario), scenario.id, scenario.query.on_turn, trials)).encode()
    return "games-" + hashlib.sha256(named + as_bytes(pilot)).hexdigest()[:32]


@contextmanager
def rounds_played_by(player: RoundPlayer) -> Iterator[None]:
    """Hand all training inside to this player, such as a cluster. The pilots are the same as without."""
    token = _round_player.set(player)
    try:
        yield
    finally:
        _round_player.reset(token)


def play_round(key: str, scenario: Scenario, pilot: Pilot | None, number: int, learner: int) -> Pilot:
    """Play one learner's round on a cluster's worker, which keeps its tables for the next."""
    from pipeline.engines.simulate.training import Learner

    with _lock:
        if key not in _idle:
            _idle.clear()
        idle = _idle.setdefault(key, [])
        player = idle.pop() if idle else None
    player = player or Learner(scenario)
    learned = player.play_round(pilot, number, learner)
    idle.append(player)
    return learned


def trained(scenario: Scenario) -> Pilot:
    from pipeline.engines.simulate.training import ROUNDS

    assert scenario.auto
    for done, pilot in enumerate(rounds_of_training(scenario, player=_round_player.get()), start=1):
        is_early = done in _EARLY_ROUNDS and scenario.auto.effort >= _WORTH_TELLING and is_watched()
        so_far = _so_far(as_trained(scenario), pilot, scenario.seat) if is_early else ""
        report_progress("rounds of training", done, ROUNDS, so_far)
    return pilot


def rounds_of_training(
    scenario: Scenario, pilot: Pilot | None = None, done: int = 0, player: RoundPlayer | None = None
) -> Iterator[Pilot]:
    """Yield the pilot after each round, going on from one that has `done` so many. Pauses make no difference to it."""
    from pipeline.engines.simulate.training import ROUNDS, Learner, averaged, learners

    scenario = as_trained(scenario)
    warm_up([scenario])
    own = [] if player else [Learner(scenario) for _ in range(learners(scenario))]
    for number in range(done, ROUNDS):
        rounds = [partial(each.play_round, pilot, number, place) for place, each in enumerate(own)]
        pilot = averaged(player(scenario, pilot, number) if player else in_threads(rounds), pilot)
        yield pilot


def _so_far(scenario: Scenario, pilot: Pilot, seat: str) -> str:
    games = min(max(_EARLY_POSITIONS * pilot.games // pilot.positions, _FEWEST_EARLY), _MOST_EARLY)
    counts = Dealer(scenario, pilot).run("so far", 0, games)
    if not counts.games:
        return ""
    figure = f"a total of {counts.score:.1f}" if counts.values else f"{counts.score:.0%}"
    return f"So far about {figure} by turn {scenario.last_turn} in the {seat} seat. The pilot is still learning."
