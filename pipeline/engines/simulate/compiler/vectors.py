"""The LLVM instructions of jit/vectors.py."""

import operator
from collections.abc import Callable
from functools import cache, reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from pipeline.engines.simulate.compiler.functions import WORD, call, lowers, teach, translated
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit import vectors
from pipeline.engines.simulate.processor import this_processor

VECTOR, GROUP = this_processor().widths
PARTS = GROUP // VECTOR


class LanesType(types.Type):  # type: ignore[misc]
    """The numba type of the lanes of a group, or of one of its vectors."""

    def __init__(self, bits: int, parts: int) -> None:
        self.bits, self.parts = bits, parts
        self.vector = ir.VectorType(ir.IntType(bits), VECTOR)
        self.vectors = ir.ArrayType(self.vector, parts)
        super().__init__(f"Lanes{bits}x{parts}")


class RowsType(types.Type):  # type: ignore[misc]
    """The numba type of a pointer to rows of `parts` vectors. With 0 parts, only single numbers may be read."""

    def __init__(self, bits: int, parts: int) -> None:
        self.lanes = LanesType(bits, parts)
        super().__init__(f"Rows{bits}x{parts}")


NARROW = LanesType(16, PARTS)
register_model(LanesType)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vectors))
register_model(RowsType)(
    lambda manager, rows: models.PrimitiveModel(manager, rows, rows.lanes.vector.element.as_pointer())
)


def parts(context: Any, builder: Any, value: Any, sort: Any, lanes: LanesType = NARROW) -> list[Any]:
    """Return a value's vectors. An integer stands in every lane."""
    if isinstance(sort, LanesType):
        return [builder.extract_value(value, part) for part in range(sort.parts)]
    number = context.cast(builder, value, sort, types.Integer.from_bitwidth(lanes.bits))
    one = builder.insert_element(lanes.vector(ir.Undefined), number, ir.IntType(32)(0))
    return [builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), VECTOR)(None))] * lanes.parts


def _lanewise(instructions: Callable[..., Any]) -> Callable[..., Any]:
    """Turn code for one vector of each argument into code for all their vectors."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = _lanes_of(*signature.args)
        arguments = [parts(context, builder, *each, lanes) for each in zip(values, signature.args, strict=True)]
        return cgutils.pack_array(builder, [instructions(builder, *each) for each in zip(*arguments, strict=True)])

    return write


def _lanes_of(*given: Any) -> LanesType:
    return next((sort for sort in given if isinstance(sort, LanesType)), NARROW)


def _narrow(*given: Any) -> LanesType:
    return LanesType(16, _lanes_of(*given).parts)


def _teach_operator(functions: list[Any], instruction: str) -> None:
    compares = not instruction.isidentifier()

    def write(builder: Any, *pair: Any) -> Any:
        if compares:
            return builder.zext(builder.icmp_signed(instruction, *pair), NARROW.vector)
        return getattr(builder, instruction)(*pair)

    shapes = [(LanesType, LanesType), (LanesType, types.Integer), (types.Integer, LanesType)]
    for function in functions:
        teach(function, shapes, _narrow if compares else _lanes_of, _lanewise(write))


_teach_operator([operator.add, operator.iadd], "add")
_teach_operator([operator.sub, operator.isub], "sub")
_teach_operator([operator.mul], "mul")
_teach_operator([operator.and_, operator.iand], "and_")
_teach_operator([operator.or_, operator.ior], "or_")
_teach_operator([operator.rshift], "ashr")
_teach_operator([operator.eq], "==")
_teach_operator([operator.ne], "!=")
_teach_operator([operator.lt], "<")
_teach_operator([operator.gt], ">")
_teach_operator([operator.ge], ">=")


def _is_set(builder: Any, lanes: Any) -> Any:
    return builder.icmp_unsigned("!=", lanes, NARROW.vector(None))


@lowers(vectors.group_size)
def _group_size() -> Any:
    return types.int64(), lambda *_: WORD(GROUP)


@lowers(vectors.every)
def _every(number: Any) -> Any:
    return NARROW(number), _lanewise(lambda _, vector: vector)


@lowers(vectors.where)
def _where(*given: Any) -> Any:
    return _narrow(*given)(*given), _lanewise(
        lambda builder, mask, *ways: builder.select(_is_set(builder, mask), *ways)
    )


@lowers(vectors.within)
def _within(*given: Any) -> Any:
    write = _lanewise(lambda builder, *pair: builder.zext(builder.icmp_unsigned("<", *pair), NARROW.vector))
    return _narrow(*given)(*given), write


@lowers(vectors.less)
def _less(*given: Any) -> Any:
    def write(builder: Any, one: Any, two: Any) -> Any:
        return builder.select(builder.icmp_unsigned(">", one, two), builder.sub(one, two), NARROW.vector(None))

    return _narrow(*given)(*given), _lanewise(write)


@lowers(vectors.anywhere)
def _anywhere(_: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        either = reduce(builder.or_, parts(context, builder, values[0], NARROW))
        bits = builder.bitcast(_is_set(builder, either), ir.IntType(VECTOR))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(NARROW), write


@lowers(vectors.sum_of)
def _sum_of(_: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        wide = LanesType(32, PARTS).vector
        sums = reduce(builder.add, [builder.sext(each, wide) for each in parts(context, builder, values[0], NARROW)])
        shape = ir.FunctionType(wide.element, [wide])
        add_up = cgutils.get_or_insert_function(builder.module, shape, f"llvm.vector.reduce.add.v{VECTOR}i32")
        return builder.sext(builder.call(add_up, [sums]), WORD)

    return types.int64(NARROW), write


def _teach_widening(function: Callable[..., Any], wide: LanesType) -> None:
    write = _lanewise(lambda builder, vector: builder.sext(vector, wide.vector))
    lowers(function)(lambda _: (wide(NARROW), write))


_teach_widening(vectors.as_32_bits, LanesType(32, PARTS))
_teach_widening(vectors.as_64_bits, LanesType(64, PARTS))


def _row(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    rows, index = signature.args[:2]
    if not rows.lanes.parts:
        raise TypeError("a row is read a group at a time")
    first = builder.gep(values[0], [builder.mul(context.cast(builder, values[1], index, types.int64), WORD(LANES))])
    first = builder.bitcast(first, rows.lanes.vector.as_pointer())
    return [builder.gep(first, [WORD(part)]) for part in range(rows.lanes.parts)]


def _cell(builder: Any, values: Any) -> Any:
    row, lane = (builder.extract_value(values[1], part) for part in (0, 1))
    return builder.gep(builder.gep(values[0], [builder.mul(row, WORD(LANES))]), [lane])


def _read_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    addresses = _row(context, builder, signature, values)
    return cgutils.pack_array(builder, [builder.load(at, align=2 * VECTOR) for at in addresses])


def _write_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    given = parts(context, builder, values[2], signature.args[2], signature.args[0].lanes)
    for vector, address in zip(given, _row(context, builder, signature, values), strict=True):
        builder.store(vector, address, align=2 * VECTOR)
    return context.get_dummy_value()


def _read_cell(_: Any, builder: Any, __: Any, values: Any) -> Any:
    return builder.sext(builder.load(_cell(builder, values)), WORD)


def _write_cell(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    rows, _, given = signature.args
    number = context.cast(builder, values[2], given, types.Integer.from_bitwidth(rows.lanes.bits))
    builder.store(number, _cell(builder, values))
    return context.get_dummy_value()


_ROW, _CELL = (RowsType, types.Integer), (RowsType, types.BaseTuple)
teach(operator.getitem, [_ROW], lambda rows, _: rows.lanes, _read_row)
teach(operator.getitem, [_CELL], lambda *_: types.int64, _read_cell)
teach(operator.setitem, [(*_ROW, LanesType), (*_ROW, types.Integer)], lambda *_: types.none, _write_row)
teach(operator.setitem, [(*_CELL, types.Integer)], lambda *_: types.none, _write_cell)


@cache
def teach_by_vector(function: Callable[..., Any]) -> None:
    def lowering(*given: Any) -> Any:
        single = [_one_vector(sort) for sort in given]
        results = translated(function, *single).signature.return_type

        def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
            made = []
            for part in range(PARTS):
                arguments = [_part_of(builder, *each, part) for each in zip(values, given, strict=True)]
                made.append(call(context, builder, translated(function, *single), arguments))
            joined = ([builder.extract_value(each, [at, 0]) for each in made] for at in range(len(results)))
            return cgutils.pack_array(builder, [cgutils.pack_array(builder, each) for each in joined])

        return types.UniTuple(NARROW, len(results))(*given), write

    lowers(function)(lowering)


def _one_vector(sort: Any) -> Any:
    return type(sort)(16, 1) if isinstance(sort, LanesType | RowsType) else sort


def _part_of(builder: Any, value: Any, sort: Any, part: int) -> Any:
    if isinstance(sort, LanesType):
        return cgutils.pack_array(builder, [builder.extract_value(value, part)])
    return builder.gep(value, [WORD(part * VECTOR)]) if isinstance(sort, RowsType) else value
