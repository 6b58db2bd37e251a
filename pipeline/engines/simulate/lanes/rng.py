"""The random stream: xoshiro256++ generators side by side, each step giving 32 bits to every lane."""

from typing import Any

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled, inlined, uint64
from pipeline.engines.simulate.jit.vectors import Rows64

GOLDEN = 0x9E3779B97F4A7C15  # SplitMix64's step


@compiled
def seed(random: Rows64, key: int, other_key: int, stream: int) -> None:
    """Fill every generator from a 128-bit key and the stream's number."""
    for word in range(2 * LANES):
        random[0, word] = keyed(key, other_key, stream * 2 * LANES + word + 1)


@inlined
def keyed(key: int, other_key: int, number: int) -> Any:
    return mix(mix(uint64(key) + uint64(number) * uint64(GOLDEN)) ^ uint64(other_key))


@inlined
def mix(word: Any) -> Any:
    """SplitMix64's output function."""
    word = (word ^ (word >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> uint64(27))) * uint64(0x94D049BB133111EB)
    return word ^ (word >> uint64(31))
