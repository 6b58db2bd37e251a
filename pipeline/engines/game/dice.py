"""The random numbers of a played game: SplitMix64, whose whole state is one word."""

from pipeline.engines.game.jit import ALL_BITS, U32, U64, inlined


@inlined
def rolled(dice: U64) -> U64:
    """Return the next state of SplitMix64."""
    return (dice + 0x9E3779B97F4A7C15) & ALL_BITS


@inlined
def mix(word: U64) -> U64:
    """Return SplitMix64's output for this state."""
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9 & ALL_BITS
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB & ALL_BITS
    return word ^ (word >> 31)


@inlined
def scaled(bits: U32, bound: int) -> U32:
    """Turn 32 random bits into a number below a bound. No chance is off by more than 2**-32."""
    return bits * bound >> 32
