"""The LLVM instructions of the generators in lanes/rng.py.

Each 32 lanes have 16 generators, whose states are four rows of 16 words. The 16-bit pieces of the first eight outputs
are the lanes' high halves, and those of the last eight their low halves. That holds for vectors of any length.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from pipeline.engines.simulate.compiler.functions import WORD, lowers
from pipeline.engines.simulate.compiler.vectors import NARROW, PARTS, VECTOR, parts
from pipeline.engines.simulate.lanes import rng

_STATE = ir.VectorType(WORD, VECTOR // 4)
_PRODUCTS = ir.VectorType(ir.IntType(32), VECTOR)


@lowers(rng.scaled_step)
def _scaled_step(states: Any, _: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        bounds = parts(context, builder, values[1], NARROW)
        numbers = [_scale(builder, *_halves(builder, values[0], part), bounds[part]) for part in range(PARTS)]
        return cgutils.pack_array(builder, numbers)

    return NARROW(states, NARROW), write


def _halves(builder: Any, states: Any, part: int) -> tuple[Any, Any]:
    thirty_two, lane = divmod(part * VECTOR, 32)
    firsts = (builder.gep(states, [WORD(64 * thirty_two + lane // 4 + half)]) for half in (0, 8))
    high, low = (builder.bitcast(_advance(builder, first), NARROW.vector) for first in firsts)
    return high, low


def _advance(builder: Any, first: Any) -> Any:
    def rotated(word: Any, by: int) -> Any:
        return builder.or_(builder.shl(word, _STATE(by)), builder.lshr(word, _STATE(64 - by)))

    addresses = [builder.bitcast(builder.gep(first, [WORD(16 * row)]), _STATE.as_pointer()) for row in range(4)]
    a, b, c, d = (builder.load(address, align=2 * VECTOR) for address in addresses)
    output = builder.add(rotated(builder.add(a, d), 23), a)
    c_a, d_b = builder.xor(c, a), builder.xor(d, b)
    after = builder.xor(a, d_b), builder.xor(b, c_a), builder.xor(c_a, builder.shl(b, _STATE(17))), rotated(d_b, 45)
    for word, address in zip(after, addresses, strict=True):
        builder.store(word, address, align=2 * VECTOR)
    return output


def _scale(builder: Any, high: Any, low: Any, bound: Any) -> Any:
    """Return the top 16 bits of (high * 2**16 + low) * bound. Multiplying in 16 bits does twice the lanes at once."""

    def top_half(number: Any) -> Any:
        product = builder.mul(builder.zext(number, _PRODUCTS), builder.zext(bound, _PRODUCTS))
        return builder.trunc(builder.lshr(product, _PRODUCTS(16)), NARROW.vector)

    carried = builder.icmp_unsigned(">", builder.mul(high, bound), builder.not_(top_half(low)))
    return builder.add(top_half(high), builder.zext(carried, NARROW.vector))
