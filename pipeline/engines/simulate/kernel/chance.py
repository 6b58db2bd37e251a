"""The random stream: xoshiro256++ generators side by side, each step giving 32 bits to every lane."""

from typing import Any

from llvmlite import ir
from numba import uint64

from pipeline.engines.simulate.kernel.lanes import NARROW, compiled, primitive
from pipeline.engines.simulate.layout import LANES
from pipeline.engines.simulate.table import Table

# Lanes are served 32 at a time, so that the generators in use fit the registers.
_PART = 32
_STATE = ir.VectorType(ir.IntType(64), _PART // 2)
_HALVES = ir.VectorType(ir.IntType(16), _PART)
_PRODUCTS = ir.VectorType(ir.IntType(32), _PART)


@compiled
def seed(table: Table, key: int, other_key: int, block: int) -> None:
    """Fill every generator from a cell's 128-bit key and the block's number, by SplitMix64."""
    for word in range(2 * LANES):
        counter = uint64(block * 2 * LANES + word + 1) * uint64(0x9E3779B97F4A7C15)
        table.random[0, word] = _mix(_mix(uint64(key) + counter) ^ uint64(other_key))


@compiled
def _mix(word: Any) -> Any:
    word = (word ^ (word >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> uint64(27))) * uint64(0x94D049BB133111EB)
    return word ^ (word >> uint64(31))


@primitive
def below(_: Any, random: Any, bound: Any) -> Any:
    """In each lane, floor(32 random bits * bound / 2**32). No chance is off by more than 2**-32."""

    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        states = builder.bitcast(values[0], _STATE.as_pointer())
        parts = []
        for part in range(LANES // _PART):
            bits = _advance(builder, [builder.gep(states, [ir.IntType(64)(4 * part + word)]) for word in range(4)])
            halves = builder.bitcast(bits, ir.VectorType(ir.IntType(16), 2 * _PART))
            high, low = (_slice(builder, halves, halves, start, _PART) for start in (0, _PART))
            parts.append(_scale(builder, high, low, _slice(builder, values[1], values[1], part * _PART, _PART)))
        while len(parts) > 1:
            parts = [_slice(builder, a, b, 0, 2 * a.type.count) for a, b in zip(parts[::2], parts[1::2], strict=True)]
        return parts[0]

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
        return builder.trunc(builder.lshr(product, _PRODUCTS(16)), _HALVES)

    carried = builder.icmp_unsigned(">", builder.mul(high, bound), builder.not_(top_half(low)))
    return builder.add(top_half(high), builder.zext(carried, _HALVES))


def _slice(builder: Any, first: Any, second: Any, start: int, count: int) -> Any:
    return builder.shuffle_vector(
        first, second, ir.VectorType(ir.IntType(32), count)(list(range(start, start + count)))
    )
