"""The random stream: xoshiro256++ generators side by side, each step giving 32 bits to every lane.

The stream is that of LANES games in step: a card that one of them draws takes a number from them all. A group runs
ahead alone and stops once its own games are done, so it must then `catch_up` with the group that went furthest.
"""

from dataclasses import dataclass, field
from typing import Any

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.arrays import onward
from pipeline.engines.simulate.jit.functions import compiled, inlined, uint64
from pipeline.engines.simulate.jit.records import Numbers, numbers
from pipeline.engines.simulate.jit.vectors import Lanes, every, first_lane, group_at, groups

GOLDEN = 0x9E3779B97F4A7C15  # SplitMix64's step


@dataclass
class Random:
    states: Numbers = field(default_factory=lambda: numbers(2 * LANES))
    steps: Numbers = field(default_factory=lambda: numbers(LANES))  # taken by each group, at its first lane


@compiled
def seed(random: Random, key: int, other_key: int, stream: int) -> None:
    """Fill every generator from a 128-bit key and the stream's number."""
    for word in range(2 * LANES):
        random.states[word] = keyed(key, other_key, stream * 2 * LANES + word + 1)


@inlined
def keyed(key: int, other_key: int, number: int) -> Any:
    return mix(mix(uint64(key) + uint64(number) * uint64(GOLDEN)) ^ uint64(other_key))


@inlined
def mix(word: Any) -> Any:
    """Return SplitMix64's output for this state."""
    word = (word ^ (word >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> uint64(27))) * uint64(0x94D049BB133111EB)
    return word ^ (word >> uint64(31))


@inlined
def below(random: Random, bound: Lanes) -> Lanes:
    """Return floor(32 random bits * bound / 2**32) in each lane. No chance is off by more than 2**-32."""
    random.steps[first_lane(random)] += 1
    return scaled_step(onward(random.states, 2 * first_lane(random)), bound)


def scaled_step(states: Numbers, bound: Lanes) -> Lanes:
    """Step a group's generators, and scale their outputs by the bound. Its code is in compiler/xoshiro.py."""


@compiled
def catch_up(random: Random) -> None:
    """Step every group's generators on to where the furthest group stopped."""
    most = 0
    for lane in groups():
        most = max(most, random.steps[lane])
    for lane in groups():
        while random.steps[lane] < most:
            below(group_at(random, lane), every(0))
