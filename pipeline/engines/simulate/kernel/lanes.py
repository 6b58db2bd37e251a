"""Lanes: one whole number for each of LANES games, held as a few LLVM vectors.

Arithmetic on Lanes is SIMD by construction, on any processor, with no guessing by an auto-vectoriser. A comparison
gives 1 or 0 in each lane, and a plain integer stands for itself in every lane.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

from pipeline.engines.simulate.layout import LANES

Lanes: TypeAlias = Any  # exists only in compiled code

# Lanes to a vector. Without AVX-512, LLVM takes the comparisons of longer ones apart lane by lane.
# The random streams depend on it too.
PART = 32
PARTS = range(LANES // PART)


def compiled(function: Callable[..., Any], inline: bool = False) -> Callable[..., Any]:
    """Compile a step of the kernel. Only other compiled code can call it."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy", "forceinline": inline}
    made: Callable[..., Any] = njit(function, **options)
    return made


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    return compiled(function, inline=True)


def pasted(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a step with one caller and most of the kernel below it, which LLVM would otherwise optimise twice."""
    made: Callable[..., Any] = njit(function, inline="always")
    return made


def primitive(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of numba types that gives a signature and the code that writes its LLVM instructions."""
    made: Callable[..., Any] = intrinsic(function)
    return made


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.vector = ir.VectorType(ir.IntType(bits), PART)
        self.vectors = ir.ArrayType(self.vector, len(PARTS))
        super().__init__(f"Lanes{bits}")


NARROW = LanesType(16)
register_model(LanesType)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vectors))


def teach(function: Callable[..., Any], shapes: list[tuple[Any, ...]], result: Callable[..., Any], write: Any) -> None:
    """Give an operator a meaning for arguments of these classes of numba type."""

    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            fits = any(len(shape) == len(given) and all(map(isinstance, given, shape)) for shape in shapes)
            return result(*given)(*map(types.unliteral, given)) if fits else None

    infer_global(function)(Typing)
    for shape in shapes:
        lower_builtin(function, *shape)(write)


def parts(context: Any, builder: Any, value: Any, sort: Any, lanes: LanesType = NARROW) -> list[Any]:
    """The value's vectors. An integer stands in every lane."""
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
