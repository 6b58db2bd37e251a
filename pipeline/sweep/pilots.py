"""The pilots of a sweep: several for each scenario with auto, each trained in short tasks.

Workers import this file, so it must lead to no import of pyarrow, polars, Altair or Hydra.
"""

import hashlib
import json
from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from pipeline.answers.piloting.cache import cached_pilot, keep_pilot
from pipeline.answers.piloting.pilots import key_of, rounds_of_training
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.progress import on_one_core
from pipeline.rules.scenario import Scenario


class Training(NamedTuple):
    """A pilot after some rounds of its training."""

    pilot: Pilot | None = None
    rounds: int = 0
    share_done: float = 0.0

    @property
    def is_done(self) -> bool:
        return self.share_done == 1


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
        return Training(cached, share_done=1)
    training = play_rounds(scenario, so_far, seconds)
    if training.pilot and training.is_done:
        keep_pilot(key_of(scenario), training.pilot)
    return training


def play_rounds(scenario: Scenario, so_far: Training, seconds: float) -> Training:
    """Train on one core, and stop after the round in which the time is up."""
    from pipeline.engines.simulate.training import ROUNDS

    warm_up([scenario])  # off the clock
    deadline, training = perf_counter() + seconds, so_far
    with on_one_core():
        for done, pilot in enumerate(rounds_of_training(scenario, so_far.pilot, so_far.rounds), so_far.rounds + 1):
            training = Training(pilot, done, done / ROUNDS)
            if perf_counter() >= deadline:
                break
    return training


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
