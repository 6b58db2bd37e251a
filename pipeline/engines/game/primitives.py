"""The compiled forms of the few functions in `jit` that reach memory by address or work on a block at once."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from pipeline.engines.game import jit

OPTIONS = {
    "forceinline": True,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,  # nothing is allocated, so nothing needs a reference count
}

_I32 = ir.IntType(32)
_FLOATS = ir.VectorType(ir.FloatType(), jit.UNITS)


def _compiled_form(function: Callable[..., Any], returns: Any = types.void) -> Callable[[Callable[..., Any]], None]:
    """Register code that is given the builder and the arguments: numbers, and pointers to arrays and records."""

    def register(generate: Callable[..., Any]) -> None:
        arity = function.__code__.co_argcount

        def typer(a: Any, b: Any = None, c: Any = None, d: Any = None, e: Any = None) -> Any:
            return returns(*(types.unliteral(each) for each in (a, b, c, d, e)[:arity]))

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pairs = zip(signature.args, values, strict=True)
            result = generate(builder, *(_argument(context, builder, kind, value) for kind, value in pairs))
            return context.get_dummy_value() if returns == types.void else result

        type_callable(function)(lambda context: typer)
        lower_builtin(function, types.VarArg(types.Any))(lower)

    return register


def _argument(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.Record | types.CPointer):
        return value
    return context.cast(builder, value, kind, types.float32 if isinstance(kind, types.Float) else types.int64)


def _block(builder: Any, array: Any, at: Any, lanes: int = jit.BLOCK) -> Any:
    """Return a pointer to a block of an array's numbers."""
    return builder.bitcast(builder.gep(array, [at]), ir.VectorType(array.type.pointee, lanes).as_pointer())


def _load(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_block(builder, array, at), align=1)


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    """Return a vector with this value in every lane."""
    lane = value if value.type == vector.element else builder.trunc(value, vector.element)
    first = builder.insert_element(ir.Constant(vector, None), lane, _I32(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_I32, vector.count), None))


@_compiled_form(jit.call_back)
def _call_back(builder: Any, address: Any, number: Any) -> None:
    builder.call(builder.inttoptr(address, ir.FunctionType(ir.VoidType(), [number.type]).as_pointer()), [number])


@_compiled_form(jit.signed, types.int64)
def _signed(builder: Any, number: Any) -> Any:
    return number


@_compiled_form(jit.unsigned, types.uint64)
def _unsigned(builder: Any, index: Any) -> Any:
    return index


@_compiled_form(jit.copy_bytes)
def _copy_bytes(builder: Any, target: Any, at: Any, source: Any, source_at: Any, length: Any) -> None:
    ends = (cgutils.pointer_add(builder, *each, cgutils.voidptr_t) for each in ((target, at), (source, source_at)))
    cgutils.raw_memcpy(builder, *ends, length, 1)


@_compiled_form(jit.add_block)
def _add_block(builder: Any, target: Any, at: Any, source: Any, source_at: Any, times: Any) -> None:
    block = _load(builder, source, source_at)
    total = builder.add(_load(builder, target, at), builder.mul(block, _spread(builder, times, block.type)))
    builder.store(total, _block(builder, target, at), align=1)


@_compiled_form(jit.copy_block)
def _copy_block(builder: Any, target: Any, at: Any, source: Any, source_at: Any) -> None:
    builder.store(_load(builder, source, source_at), _block(builder, target, at), align=1)


@_compiled_form(jit.any_below, types.boolean)
def _any_below(builder: Any, numbers: Any, at: Any, bounds: Any, bounds_at: Any) -> Any:
    below = builder.icmp_signed("<", _load(builder, numbers, at), _load(builder, bounds, bounds_at))
    return builder.icmp_unsigned("!=", builder.bitcast(below, ir.IntType(jit.BLOCK)), ir.IntType(jit.BLOCK)(0))


@_compiled_form(jit.equal_bytes, types.int64)
def _equal_bytes(builder: Any, numbers: Any, at: Any, value: Any) -> Any:
    block = builder.load(_block(builder, numbers, at, jit.BLOCK_BYTES), align=1)
    equal = builder.icmp_unsigned("==", block, _spread(builder, value, block.type))
    return builder.zext(builder.bitcast(equal, ir.IntType(jit.BLOCK_BYTES)), ir.IntType(64))


@_compiled_form(jit.lowest_bit, types.int64)
def _lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_compiled_form(jit.eight_bytes, types.uint64)
def _eight_bytes(builder: Any, source: Any, at: Any) -> Any:
    return builder.load(cgutils.pointer_add(builder, source, at, ir.IntType(64).as_pointer()), align=1)


def _row(builder: Any, array: Any, row: Any = None) -> Any:
    """Return a pointer to a row of floats, or to the first."""
    rows = builder.bitcast(array, _FLOATS.as_pointer())
    return rows if row is None else builder.gep(rows, [row])


@_compiled_form(jit.sum_rows)
def _sum_rows(builder: Any, target: Any, weights: Any, rows: Any, first: Any, end: Any) -> None:
    total = cgutils.alloca_once_value(builder, ir.Constant(_FLOATS, None))
    with cgutils.for_range(builder, end, first) as loop:
        row = builder.zext(builder.load(builder.gep(rows, [loop.index])), first.type)
        builder.store(builder.fadd(builder.load(total), builder.load(_row(builder, weights, row), align=1)), total)
    builder.store(builder.load(total), _row(builder, target), align=1)


@_compiled_form(jit.add_row)
def _add_row(builder: Any, target: Any, row: Any, source: Any, source_row: Any, times: Any) -> None:
    step = builder.fmul(builder.load(_row(builder, source, source_row), align=1), _spread(builder, times, _FLOATS))
    place = _row(builder, target, row)
    builder.store(builder.fadd(builder.load(place, align=1), step), place, align=1)


@_compiled_form(jit.leak_row)
def _leak_row(builder: Any, target: Any, source: Any, signs: Any) -> None:
    numbers = builder.load(_row(builder, source), align=1)
    is_above = builder.fcmp_ordered(">", builder.load(_row(builder, signs), align=1), ir.Constant(_FLOATS, None))
    leaked = builder.fmul(numbers, ir.Constant(_FLOATS, [jit.LEAK] * jit.UNITS))
    builder.store(builder.select(is_above, numbers, leaked), _row(builder, target), align=1)


@_compiled_form(jit.dot_rows, types.float64)
def _dot_rows(builder: Any, first: Any, row: Any, second: Any, second_row: Any) -> Any:
    rows = (builder.load(_row(builder, *each), align=1) for each in ((first, row), (second, second_row)))
    products = builder.fmul(*rows)
    while half := products.type.count // 2:
        lanes = (ir.Constant(ir.VectorType(_I32, half), [*range(start, start + half)]) for start in (0, half))
        products = builder.fadd(*(builder.shuffle_vector(products, products, each) for each in lanes))
    return builder.fpext(builder.extract_element(products, _I32(0)), ir.DoubleType())


def _array_at(function: Callable[..., Any], item: Any) -> None:
    pointer = (_FLOATS.element if item == types.float32 else ir.IntType(item.bitwidth)).as_pointer()
    _compiled_form(function, types.CPointer(item))(lambda builder, address, _: builder.inttoptr(address, pointer))


_array_at(jit.int16s, types.int16)
_array_at(jit.int32s, types.int32)
_array_at(jit.int64s, types.int64)
_array_at(jit.float32s, types.float32)
