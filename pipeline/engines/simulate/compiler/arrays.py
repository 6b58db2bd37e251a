"""The LLVM instructions of jit/arrays.py."""

from typing import Any

from llvmlite import ir
from numba import types

from pipeline.engines.simulate.compiler.functions import lowers
from pipeline.engines.simulate.jit import arrays


@lowers(arrays.onward)
def _onward(array: Any, start: Any) -> Any:
    return array(array, types.int64), lambda _, builder, __, values: builder.gep(values[0], [values[1]])


@lowers(arrays.add_square)
def _add_square(sums: Any, place: Any, number: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        address = builder.bitcast(builder.gep(values[0], [values[1]]), ir.IntType(128).as_pointer())
        wide = builder.sext(values[2], ir.IntType(128))
        builder.store(builder.add(builder.load(address, align=8), builder.mul(wide, wide)), address, align=8)
        return context.get_dummy_value()

    return types.none(sums, types.int64, types.int64), write
