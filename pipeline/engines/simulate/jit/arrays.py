"""Short arrays of numbers, a vector at a time. LLVM's own loops spend longer on getting ready than these take."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from pipeline.engines.simulate.jit.records import WORD, primitive

STEP = 4  # numbers to a vector: these functions may touch up to the next multiple of it
_VECTOR = ir.VectorType(WORD, STEP)


def padded(count: int) -> int:
    return -(-count // STEP) * STEP


def _vectorwise(new_vector: Callable[..., Any]) -> Callable[..., Any]:
    """From what becomes of one vector of a target, the code for (target, count, ...)."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        target, count, *others = values

        with cgutils.for_range_slice(builder, WORD(0), count, WORD(STEP), WORD) as (index, _):

            def at(array: Any) -> Any:
                return builder.bitcast(builder.gep(array, [index]), _VECTOR.as_pointer())

            given = [builder.load(at(v), align=8) if v.type != WORD else _spread(builder, v) for v in (target, *others)]
            builder.store(new_vector(builder, *given), at(target), align=8)
            body = builder.block
        _never_unroll(builder.module, body.terminator)
        return context.get_dummy_value()

    return write


def _spread(builder: Any, number: Any) -> Any:
    one = builder.insert_element(_VECTOR(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), STEP)(None))


def _never_unroll(module: Any, branch: Any) -> None:
    loop = ir.MDValue(module, [], str(len(module.metadata)))  # a loop's node must name itself first
    loop.operands = (loop, module.add_metadata(["llvm.loop.unroll.disable"]))
    branch.set_metadata("llvm.loop", loop)


@primitive
def add_all(_: Any, target: Any, count: Any, source: Any, times: Any) -> Any:
    write = _vectorwise(lambda builder, old, added, factor: builder.add(old, builder.mul(added, factor)))
    return types.none(target, types.int64, source, types.int64), write


@primitive
def copy_all(_: Any, target: Any, count: Any, source: Any) -> Any:
    return types.none(target, types.int64, source), _vectorwise(lambda _, __, new: new)


@primitive
def fill_all(_: Any, target: Any, count: Any, number: Any) -> Any:
    return types.none(target, types.int64, types.int64), _vectorwise(lambda _, __, new: new)


@primitive
def mark_all(_: Any, target: Any, count: Any, masks: Any, bits: Any) -> Any:
    """Where the masks are set, the target takes these bits."""

    def marked(builder: Any, old: Any, mask: Any, new: Any) -> Any:
        return builder.or_(builder.and_(old, builder.not_(mask)), builder.and_(new, mask))

    return types.none(target, types.int64, masks, types.int64), _vectorwise(marked)


@primitive
def onward(_: Any, array: Any, start: Any) -> Any:
    """array[start:]"""
    return array(array, types.int64), lambda _, builder, __, values: builder.gep(values[0], [values[1]])


@primitive
def lowest_bit(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.cttz(values[0], ir.IntType(1)(1))
