"""Lanes: one whole number for each of LANES games, held as a few LLVM vectors.

Arithmetic on Lanes is SIMD by construction, on any processor, with no guessing by an auto-vectoriser. A comparison
gives 1 or 0 in each lane, and a plain integer stands for itself in every lane.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Annotated, Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model
from numpy.typing import DTypeLike

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import primitive, teach
from pipeline.engines.simulate.jit.records import WORD, numbers

Lanes: TypeAlias = Any  # exists only in compiled code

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


@primitive
def every(_: Any, number: Any) -> Any:
    """This number in every lane."""
    return NARROW(number), lanewise(lambda _, vector: vector)


@primitive
def where(_: Any, condition: Any, yes: Any, no: Any) -> Any:
    return NARROW(condition, yes, no), lanewise(
        lambda builder, mask, *ways: builder.select(_is_set(builder, mask), *ways)
    )


@primitive
def within(_: Any, number: Any, bound: Any) -> Any:
    """0 <= number < bound, in one comparison."""
    write = lanewise(lambda builder, *pair: builder.zext(builder.icmp_unsigned("<", *pair), NARROW.vector))
    return NARROW(NARROW, NARROW), write


@primitive
def less(_: Any, number: Any, other: Any) -> Any:
    """The difference of two counts, but never below 0."""

    def write(builder: Any, one: Any, two: Any) -> Any:
        return builder.select(builder.icmp_unsigned(">", one, two), builder.sub(one, two), NARROW.vector(None))

    return NARROW(number, other), lanewise(write)


@primitive
def how_many(_: Any, condition: Any) -> Any:
    """The number of lanes in which this is true."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        masks = [_is_set(builder, vector) for vector in parts(context, builder, values[0], condition)]
        counts = [builder.ctpop(builder.bitcast(mask, ir.IntType(PART))) for mask in masks]
        return builder.zext(reduce(builder.add, counts), ir.IntType(64))

    return types.int64(condition), write


def _widening(wide: LanesType) -> Callable[..., Any]:
    write = lanewise(lambda builder, vector: builder.sext(vector, wide.vector))
    return primitive(lambda _, lanes: (wide(NARROW), write))


as_32_bits, as_64_bits = _widening(LanesType(32)), _widening(LanesType(64))


class RowsType(types.Type):  # type: ignore[misc]
    """rows[i] is Lanes; rows[i, lane] is one game's number."""

    def __init__(self, bits: int) -> None:
        self.lanes = LanesType(bits)
        super().__init__(f"Rows{bits}")


register_model(RowsType)(lambda manager, rows: models.PrimitiveModel(manager, rows, rows.lanes.vectors.as_pointer()))

# Each is a NumPy array outside a kernel, and a bare pointer inside.
Rows: TypeAlias = Annotated[Any, RowsType(16)]
Rows32: TypeAlias = Annotated[Any, RowsType(32)]
Rows64: TypeAlias = Annotated[Any, RowsType(64)]


def empty_rows(count: int, dtype: DTypeLike = np.int16) -> Rows:
    return numbers(count * LANES, dtype).reshape(count, LANES)


@primitive
def rows_at(_: Any, address: Any) -> Any:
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
