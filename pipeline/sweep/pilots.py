"""The pilots of a sweep: several for each scenario with auto, each trained in short tasks.

Workers import this file, so it must lead to no import of pyarrow, polars, Altair or Hydra.
"""

import hashlib
import json
from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from pipeline.answers.piloting.cache import cached_pilot, keep_pilot
from pipeline.answers.piloting.pilots import as_trained, key_of
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.rules.scenario import Scenario


class Training(NamedTuple):
    """A pilot after some rounds of its training."""

    pilot: Pilot | None = None
    rounds: int = 0
    is_done: bool = False


def with_pilots(scenario: Scenario, pilots: int) -> Scenario:
    """Return a scenario whose id covers the number of its pilots, since that decides who plays each iteration."""
    if not scenario.auto:
        return scenario
    definition = json.dumps(json.loads(scenario.definition) | {"pilots": pilots}, sort_keys=True, separators=(",", ":"))
    return replace(scenario, id="s" + _hash(f"{scenario.id} pilots {pilots}")[:24], definition=definition)


def for_pilot(scenario: Scenario, number: int) -> Scenario:
    """Return the scenario with this pilot's training seed. Pilot 0 is the one that `odds` trains for the same seed."""
    if not (scenario.auto and number):
        return scenario
    seed = int(_hash(f"{scenario.auto.seed} pilot {number}")[:15], 16)
    return replace(scenario, auto=replace(scenario.auto, seed=seed))


def train(scenario: Scenario, so_far: Training, seconds: float) -> Training:
    """Go on with a pilot's training for about so long. The worker's cache of pilots is tried first, and filled last."""
    if not so_far.rounds and (cached := cached_pilot(key_of(scenario))):
        return Training(cached, is_done=True)
    training = play_rounds(scenario, so_far, seconds)
    if training.pilot and training.is_done:
        keep_pilot(key_of(scenario), training.pilot)
    return training


def play_rounds(scenario: Scenario, so_far: Training, seconds: float) -> Training:
    """Train on one core, and stop after the round in which the time is up. Pauses make no difference to the pilot."""
    from pipeline.engines.simulate.training import ROUNDS, Learner, averaged, learners

    pilot, rounds, _ = so_far
    warm_up([scenario])
    learner, deadline = Learner(as_trained(scenario)), perf_counter() + seconds
    while rounds < ROUNDS and (rounds == so_far.rounds or perf_counter() < deadline):
        pilot = averaged([learner.play_round(pilot, rounds, each) for each in range(learners(scenario))], pilot)
        rounds += 1
    return Training(pilot, rounds, is_done=rounds == ROUNDS)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
