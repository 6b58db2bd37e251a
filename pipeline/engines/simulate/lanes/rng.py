"""The random stream: xoshiro256++ generators side by side, each step giving 32 bits to every lane."""

from typing import Any

from llvmlite import ir
from numba import uint64
from numba.core import cgutils

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled, inlined, primitive
from pipeline.engines.simulate.jit.vectors import NARROW, PART, Rows64, parts

GOLDEN = 0x9E3779B97F4A7C15  # SplitMix64's step

_STATE = ir.VectorType(ir.IntType(64), PART // 2)
_PRODUCTS = ir.VectorType(ir.IntType(32), PART)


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


@primitive
def below(_: Any, random: Any, bound: Any) -> Any:
    """In each lane, floor(32 random bits * bound / 2**32). No chance is off by more than 2**-32."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        states, numbers = builder.bitcast(values[0], _STATE.as_pointer()), []
        for part, bounds in enumerate(parts(context, builder, values[1], NARROW)):
            bits = _advance(builder, [builder.gep(states, [ir.IntType(64)(4 * part + word)]) for word in range(4)])
            halves = builder.bitcast(bits, ir.VectorType(ir.IntType(16), 2 * PART))
            numbers.append(_scale(builder, _slice(builder, halves, 0), _slice(builder, halves, PART), bounds))
        return cgutils.pack_array(builder, numbers)

    return NARROW(random, NARROW), write


def _advance(builder: Any, addresses: list[Any]) -> Any:
    def rotated(word: Any, by: int) -> Any:
        return builder.or_(builder.shl(word, _STATE(by)), builder.lshr(word, _STATE(64 - by)))

    a, b, c, d = (builder.load(address, align=64) for address in addresses)
    c_a, d_b = builder.xor(c, a), builder.xor(d, b)
    after = builder.xor(a, d_b), builder.xor(b, c_a), builder.xor(c_a, builder.shl(b, _STATE(17))), rotated(d_b, 45)
    for word, address in zip(after, addresses, strict=True):
        builder.store(word, address, align=64)
    return builder.add(rotated(builder.add(a, d), 23), a)


def _scale(builder: Any, high: Any, low: Any, bound: Any) -> Any:
    """The top 16 bits of (high * 2**16 + low) * bound, by 16-bit multiplications, which do twice the lanes."""

    def top_half(number: Any) -> Any:
        product = builder.mul(builder.zext(number, _PRODUCTS), builder.zext(bound, _PRODUCTS))
        return builder.trunc(builder.lshr(product, _PRODUCTS(16)), NARROW.vector)

    carried = builder.icmp_unsigned(">", builder.mul(high, bound), builder.not_(top_half(low)))
    return builder.add(top_half(high), builder.zext(carried, NARROW.vector))


def _slice(builder: Any, vector: Any, start: int) -> Any:
    return builder.shuffle_vector(vector, vector, _PRODUCTS(list(range(start, start + PART))))
