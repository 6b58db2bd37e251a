"""The LLVM instructions of jit/vectors.py."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.compiler.functions import WORD, lowers, teach
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit import vectors

# Lanes to a vector. Without AVX-512, LLVM takes the comparisons of longer ones apart lane by lane.
# The random streams depend on it too.
PART = 32
PARTS = range(LANES // PART)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.vector = ir.VectorType(ir.IntType(bits), PART)
        self.vectors = ir.ArrayType(self.vector, len(PARTS))
        super().__init__(f"Lanes{bits}")


NARROW = LanesType(16)
register_model(LanesType)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vectors))


def parts(context: Any, builder: Any, value: Any, sort: Any, lanes: LanesType = NARROW) -> list[Any]:
    """The value's vectors. An integer stands in every lane."""
    builder.function.attributes.alignstack = 64  # or vectors that are spilled would straddle cache lines
    if isinstance(sort, LanesType):
        return [builder.extract_value(value, part) for part in PARTS]
    number = context.cast(builder, value, sort, types.Integer.from_bitwidth(lanes.bits))
    one = builder.insert_element(lanes.vector(ir.Undefined), number, ir.IntType(32)(0))
    return [builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), PART)(None))] * len(PARTS)


def lanewise(instructions: Callable[..., Any]) -> Callable[..., Any]:
    """From the code for one vector of each argument, the code for them all."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            parts(context, builder, *each, _lanes_of(*signature.args))
            for each in zip(values, signature.args, strict=True)
        ]
        return cgutils.pack_array(
            builder, [instructions(builder, *vectors) for vectors in zip(*arguments, strict=True)]
        )

    return write


def _lanes_of(*given: Any) -> LanesType:
    return next((sort for sort in given if isinstance(sort, LanesType)), NARROW)


def _teach_operator(functions: list[Any], instruction: str) -> None:
    compares = not instruction.isidentifier()

    def write(builder: Any, *pair: Any) -> Any:
        if compares:
            return builder.zext(builder.icmp_signed(instruction, *pair), NARROW.vector)
        return getattr(builder, instruction)(*pair)

    shapes = [(LanesType, LanesType), (LanesType, types.Integer), (types.Integer, LanesType)]
    for function in functions:
        teach(function, shapes, lambda *given: NARROW if compares else _lanes_of(*given), lanewise(write))


_teach_operator([operator.add, operator.iadd], "add")
_teach_operator([operator.sub, operator.isub], "sub")
_teach_operator([operator.mul], "mul")
_teach_operator([operator.and_, operator.iand], "and_")
_teach_operator([operator.or_, operator.ior], "or_")
for _function, _sign in {
    operator.eq: "==",
    operator.ne: "!=",
    operator.lt: "<",
    operator.gt: ">",
    operator.ge: ">=",
}.items():
    _teach_operator([_function], _sign)


def _is_set(builder: Any, lanes: Any) -> Any:
    return builder.icmp_unsigned("!=", lanes, NARROW.vector(None))


@lowers(vectors.every)
def _every(number: Any) -> Any:
    return NARROW(number), lanewise(lambda _, vector: vector)


@lowers(vectors.where)
def _where(condition: Any, yes: Any, no: Any) -> Any:
    return NARROW(condition, yes, no), lanewise(
        lambda builder, mask, *ways: builder.select(_is_set(builder, mask), *ways)
    )


@lowers(vectors.within)
def _within(number: Any, bound: Any) -> Any:
    write = lanewise(lambda builder, *pair: builder.zext(builder.icmp_unsigned("<", *pair), NARROW.vector))
    return NARROW(NARROW, NARROW), write


@lowers(vectors.less)
def _less(number: Any, other: Any) -> Any:

    def write(builder: Any, one: Any, two: Any) -> Any:
        return builder.select(builder.icmp_unsigned(">", one, two), builder.sub(one, two), NARROW.vector(None))

    return NARROW(number, other), lanewise(write)


@lowers(vectors.how_many)
def _how_many(condition: Any) -> Any:

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        masks = [_is_set(builder, vector) for vector in parts(context, builder, values[0], condition)]
        counts = [builder.ctpop(builder.bitcast(mask, ir.IntType(PART))) for mask in masks]
        return builder.zext(reduce(builder.add, counts), ir.IntType(64))

    return types.int64(condition), write


def _teach_widening(function: Callable[..., Any], wide: LanesType) -> None:
    write = lanewise(lambda builder, vector: builder.sext(vector, wide.vector))
    lowers(function)(lambda _: (wide(NARROW), write))


_teach_widening(vectors.as_32_bits, LanesType(32))
_teach_widening(vectors.as_64_bits, LanesType(64))


class RowsType(types.Type):  # type: ignore[misc]
    """rows[i] is Lanes; rows[i, lane] is one game's number."""

    def __init__(self, bits: int) -> None:
        self.lanes = LanesType(bits)
        super().__init__(f"Rows{bits}")


register_model(RowsType)(lambda manager, rows: models.PrimitiveModel(manager, rows, rows.lanes.vectors.as_pointer()))


@lowers(vectors.rows_at)
def _rows_at(address: Any) -> Any:
    pointer = NARROW.vectors.as_pointer()
    return RowsType(16)(types.int64), lambda _, builder, __, values: builder.inttoptr(values[0], pointer)


def _row(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    row = context.cast(builder, values[1], signature.args[1], types.int64)
    return [builder.gep(values[0], [row, WORD(part)]) for part in PARTS]


def _cell(builder: Any, signature: Any, values: Any) -> Any:
    row, lane = (builder.extract_value(values[1], part) for part in (0, 1))
    first = builder.bitcast(builder.gep(values[0], [row]), signature.args[0].lanes.vector.element.as_pointer())
    return builder.gep(first, [lane])


def _read_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.pack_array(builder, [builder.load(at, align=64) for at in _row(context, builder, signature, values)])


def _write_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    vectors = parts(context, builder, values[2], signature.args[2], signature.args[0].lanes)
    for vector, address in zip(vectors, _row(context, builder, signature, values), strict=True):
        builder.store(vector, address, align=64)
    return context.get_dummy_value()


def _read_cell(_: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.sext(builder.load(_cell(builder, signature, values)), WORD)


def _write_cell(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    number = context.cast(
        builder, values[2], signature.args[2], types.Integer.from_bitwidth(signature.args[0].lanes.bits)
    )
    builder.store(number, _cell(builder, signature, values))
    return context.get_dummy_value()


_ROW, _CELL = (RowsType, types.Integer), (RowsType, types.BaseTuple)
teach(operator.getitem, [_ROW], lambda rows, _: rows.lanes, _read_row)
teach(operator.getitem, [_CELL], lambda *_: types.int64, _read_cell)
teach(operator.setitem, [(*_ROW, LanesType), (*_ROW, types.Integer)], lambda *_: types.none, _write_row)
teach(operator.setitem, [(*_CELL, types.Integer)], lambda *_: types.none, _write_cell)


@lowers(vectors.move_card_at)
def _move_card_at(place: Any, source: Any, kinds: Any, target: Any) -> Any:

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        drawn = []
        for part, first in enumerate(parts(context, builder, values[0], NARROW)):
            left, found = (cgutils.alloca_once_value(builder, each) for each in (first, NARROW.vector(NO_CARD)))
            with cgutils.for_range(builder, builder.load(values[2])) as loop:
                kind = builder.load(builder.gep(values[2], [builder.add(loop.index, WORD(1))]))
                out_of, into = (
                    builder.gep(rows, [row, WORD(part)]) for rows, row in [(values[1], loop.index), (values[3], kind)]
                )
                count = builder.load(out_of)
                here = builder.icmp_unsigned("<", builder.load(left), count)
                builder.store(builder.sub(count, builder.zext(here, NARROW.vector)), out_of)
                builder.store(builder.add(builder.load(into), builder.zext(here, NARROW.vector)), into)
                builder.store(
                    builder.select(here, parts(context, builder, kind, types.int64)[0], builder.load(found)), found
                )
                builder.store(builder.sub(builder.load(left), count), left)
            drawn.append(builder.load(found))
        return cgutils.pack_array(builder, drawn)

    return NARROW(NARROW, source, kinds, target), write


_STATE = ir.VectorType(ir.IntType(64), PART // 2)
_PRODUCTS = ir.VectorType(ir.IntType(32), PART)


@lowers(vectors.below)
def _below(random: Any, bound: Any) -> Any:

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
