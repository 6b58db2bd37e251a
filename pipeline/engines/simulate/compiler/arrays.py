"""The LLVM instructions of jit/arrays.py."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from pipeline.engines.simulate.compiler.functions import WORD, lowers, teach
from pipeline.engines.simulate.jit import arrays
from pipeline.engines.simulate.jit.arrays import STEP

_VECTOR = ir.VectorType(WORD, STEP)


def _vectorwise(new_vector: Callable[..., Any]) -> Callable[..., Any]:
    """From what becomes of one vector of a target, the code for (target, count, ...)."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        target, count, *others = values
        with cgutils.for_range_slice(builder, WORD(0), count, WORD(STEP), WORD) as (index, _):
            given = [
                _spread(builder, each) if each.type == WORD else builder.load(_address(builder, each, index), align=8)
                for each in (target, *others)
            ]
            builder.store(new_vector(builder, *given), _address(builder, target, index), align=8)
        return context.get_dummy_value()

    return write


def _address(builder: Any, array: Any, index: Any) -> Any:
    return builder.bitcast(builder.gep(array, [index]), _VECTOR.as_pointer())


def _spread(builder: Any, number: Any) -> Any:
    one = builder.insert_element(_VECTOR(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), STEP)(None))


@lowers(arrays.add_all)
def _add_all(target: Any, count: Any, source: Any, times: Any) -> Any:
    write = _vectorwise(lambda builder, old, added, factor: builder.add(old, builder.mul(added, factor)))
    return types.none(target, types.int64, source, types.int64), write


@lowers(arrays.copy_all)
def _copy_all(target: Any, count: Any, source: Any) -> Any:
    return types.none(target, types.int64, source), _vectorwise(lambda _, __, new: new)


@lowers(arrays.fill_all)
def _fill_all(target: Any, count: Any, number: Any) -> Any:
    return types.none(target, types.int64, types.int64), _vectorwise(lambda _, __, new: new)


@lowers(arrays.mark_all)
def _mark_all(target: Any, count: Any, masks: Any, bits: Any) -> Any:

    def marked(builder: Any, old: Any, mask: Any, new: Any) -> Any:
        return builder.or_(builder.and_(old, builder.not_(mask)), builder.and_(new, mask))

    return types.none(target, types.int64, masks, types.int64), _vectorwise(marked)


@lowers(arrays.onward)
def _onward(array: Any, start: Any) -> Any:
    return array(array, types.int64), lambda _, builder, __, values: builder.gep(values[0], [values[1]])


@lowers(arrays.lowest_bit)
def _lowest_bit(bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.cttz(values[0], ir.IntType(1)(0))


class _Bits(types.Type):  # type: ignore[misc]
    """One vector, with &, | and ~."""


_BITS = _Bits("Bits")
register_model(_Bits)(lambda manager, bits: models.PrimitiveModel(manager, bits, _VECTOR))
for _operator, _instruction in {operator.and_: "and_", operator.iand: "and_", operator.or_: "or_"}.items():
    teach(_operator, [(_Bits, _Bits)], lambda *_: _BITS, lambda _, b, __, pair, i=_instruction: getattr(b, i)(*pair))
teach(operator.invert, [(_Bits,)], lambda _: _BITS, lambda _, builder, __, values: builder.not_(values[0]))


@lowers(arrays.vector_at)
def _vector_at(array: Any, start: Any) -> Any:
    return _BITS(array, types.int64), lambda _, builder, __, values: builder.load(_address(builder, *values), align=8)


@lowers(arrays.set_vector)
def _set_vector(array: Any, start: Any, bits: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        builder.store(values[2], _address(builder, *values[:2]), align=8)
        return context.get_dummy_value()

    return types.none(array, types.int64, _BITS), write


@lowers(arrays.add_square)
def _add_square(sums: Any, place: Any, number: Any) -> Any:

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        address = builder.bitcast(builder.gep(values[0], [values[1]]), ir.IntType(128).as_pointer())
        wide = builder.sext(values[2], ir.IntType(128))
        builder.store(builder.add(builder.load(address, align=8), builder.mul(wide, wide)), address, align=8)
        return context.get_dummy_value()

    return types.none(sums, types.int64, types.int64), write
