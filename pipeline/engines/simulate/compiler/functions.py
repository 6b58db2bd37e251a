"""Register with numba the functions that a kernel is made of.

numba would optimise each one, and make machine code of it, with all that it calls. Here each is only translated, and
LLVM works once, on the whole kernel: that takes half the time.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from pipeline.engines.simulate.jit.functions import MARKED, Function, call_kernel

WORD = ir.IntType(64)
KERNEL = ir.FunctionType(ir.VoidType(), [WORD] * 5)


def lowers(function: Callable[..., Any]) -> Callable[[Function], Function]:
    """Register a function's compiled form.

    The decorated function takes numba types, and returns the signature and a callback that writes the instructions.
    """

    def register(lowering: Function) -> Function:
        class Typing(AbstractTemplate):  # type: ignore[misc]
            key = function

            def generic(self, given: tuple[Any, ...], _: Any) -> Any:
                return lowering(*map(types.unliteral, given))[0]

        def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return lowering(*signature.args)[1](context, builder, signature, values)

        infer_global(function, types.Function(Typing))
        lower_builtin(function, types.VarArg(types.Any))(write)
        return lowering

    return register


def teach(function: Callable[..., Any], shapes: list[tuple[Any, ...]], result: Callable[..., Any], write: Any) -> None:
    """Give an operator a meaning for arguments of these classes of numba type."""

    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            fits = any(len(shape) == len(given) and all(map(isinstance, given, shape)) for shape in shapes)
            return result(*given)(*map(types.unliteral, given)) if fits else None

    infer_global(function)(Typing)
    for shape in shapes:
        lower_builtin(function, *shape)(write)


@cache
def teach_marked(function: Callable[..., Any]) -> None:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return call(context, builder, translated(function, *signature.args), values)

    lowers(function)(lambda *given: (translated(function, *given).signature, write))


def call(context: Any, builder: Any, result: Any, values: Any) -> Any:
    context.add_linking_libs([result.library])
    # Nothing in a kernel raises, so there is no status to pass on.
    return context.call_internal_no_propagate(builder, result.fndesc, result.signature, values)[1]


@cache
def translated(function: Callable[..., Any], *given: Any) -> Any:
    """Return numba's result for a function with these argument types, as LLVM instructions that are not optimised."""
    flags: Any = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    flags.error_model = "numpy"
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _Translation(target.codegen(), function.__qualname__)
    result = compile_extra(typing, target, function, given, None, flags, {}, library=library)
    for attribute in MARKED[function]:
        library.get_function(result.fndesc.mangled_name).add_function_attribute(attribute)
    return result


class _Translation(JITCodeLibrary):  # type: ignore[misc]
    """One function's LLVM instructions."""

    def add_llvm_module(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        self._final_module.link_in(module)

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """Return this function's module, linked with all that it calls."""
        module, reached = self._final_module.clone(), [self]
        for library in reached:
            for other in library._linking_libraries if isinstance(library, _Translation) else []:
                if other not in reached:
                    reached.append(other)
                    is_ours = isinstance(other, _Translation)
                    module.link_in(other._final_module if is_ours else other._get_module_for_linking(), preserve=True)
        return module


@lowers(call_kernel)
def _call_kernel(*_: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        builder.call(builder.inttoptr(values[0], KERNEL.as_pointer()), values[1:])
        return context.get_dummy_value()

    return types.none(*[types.int64] * 6), write
