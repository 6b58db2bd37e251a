"""Lanes: one whole number for each of LANES games, held as an LLVM vector.

Arithmetic on Lanes is SIMD by construction, on any processor, with no guessing by an auto-vectoriser. A comparison
gives 1 or 0 in each lane, and a plain integer stands for itself in every lane.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import njit, types
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

from pipeline.engines.simulate.layout import LANES

Lanes: TypeAlias = Any  # exists only in compiled code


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
        self.vector = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


NARROW = LanesType(16)
register_model(LanesType)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vector))


def teach(function: Callable[..., Any], shapes: list[tuple[Any, ...]], result: Callable[..., Any], write: Any) -> None:
    """Give an operator a meaning for arguments of these classes of numba type."""

    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            fits = any(len(shape) == len(given) and all(map(isinstance, given, shape)) for shape in shapes)
            return result(*given)(*map(types.unliteral, given)) if fits else None

    infer_global(function)(Typing)
    for shape in shapes:
        lower_builtin(function, *shape)(write)


def spread(context: Any, builder: Any, value: Any, sort: Any, lanes: LanesType = NARROW) -> Any:
    """The value as a vector: itself, or an integer in every lane."""
    if isinstance(sort, LanesType):
        return value
    number = context.cast(builder, value, sort, types.Integer.from_bitwidth(lanes.bits))
    one = builder.insert_element(lanes.vector(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), LANES)(None))


def _teach_operator(functions: list[Any], instruction: str) -> None:
    compares = not instruction.isidentifier()

    def lanes_of(*given: Any) -> LanesType:
        return next(sort for sort in given if isinstance(sort, LanesType))

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = lanes_of(*signature.args)
        pair = [spread(context, builder, *each, lanes) for each in zip(values, signature.args, strict=True)]
        if compares:
            return builder.zext(builder.icmp_signed(instruction, *pair), NARROW.vector)
        return getattr(builder, instruction)(*pair)

    shapes = [(LanesType, LanesType), (LanesType, types.Integer), (types.Integer, LanesType)]
    for function in functions:
        teach(function, shapes, lambda *given: NARROW if compares else lanes_of(*given), write)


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
    return NARROW(number), lambda context, builder, _, values: spread(context, builder, values[0], number)


@primitive
def where(_: Any, condition: Any, yes: Any, no: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        ways = spread(context, builder, values[1], yes), spread(context, builder, values[2], no)
        return builder.select(_is_set(builder, values[0]), *ways)

    return NARROW(condition, yes, no), write


@primitive
def within(_: Any, number: Any, bound: Any) -> Any:
    """0 <= number < bound, in one instruction."""
    return NARROW(NARROW, NARROW), lambda _, b, __, values: b.zext(b.icmp_unsigned("<", *values), NARROW.vector)


@primitive
def how_many(_: Any, condition: Any) -> Any:
    """The number of lanes in which this is true."""

    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        bits = builder.bitcast(_is_set(builder, values[0]), ir.IntType(LANES))
        return builder.trunc(builder.ctpop(bits), ir.IntType(64))

    return types.int64(condition), write


def _widening(wide: LanesType) -> Callable[..., Any]:
    return primitive(
        lambda _, lanes: (wide(NARROW), lambda _, builder, __, values: builder.sext(values[0], wide.vector))
    )


as_32_bits, as_64_bits = _widening(LanesType(32)), _widening(LanesType(64))
