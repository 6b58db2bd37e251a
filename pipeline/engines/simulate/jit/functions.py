"""The functions that a kernel is made of. Only compiled code can call them.

numba would optimise each one, and make machine code of it, with all that it calls. Here each is only translated, and
LLVM works once, on the whole kernel: that takes half the time.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function, inline: bool = False) -> Function:
    @cache
    def translated(*given: Any) -> Any:
        flags: Any = Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
        flags.error_model, flags.forceinline = "numpy", inline
        typing, target = cpu_target.typing_context, cpu_target.target_context
        library = _Translation(target.codegen(), function.__qualname__)
        return compile_extra(typing, target, function, given, None, flags, {}, library=library)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            return translated(*map(types.unliteral, given)).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = translated(*signature.args)
        context.add_linking_libs([result.library])
        # Nothing in a kernel raises, so there is no status to pass on.
        return context.call_internal_no_propagate(builder, result.fndesc, signature, values)[1]

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def inlined(function: Function) -> Function:
    return compiled(function, inline=True)


class _Translation(JITCodeLibrary):  # type: ignore[misc]
    """One function's LLVM instructions."""

    def add_llvm_module(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        self._final_module.link_in(module)

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """With all that it calls, made private so that LLVM may reshape it."""
        module, reached = self._final_module.clone(), [self]
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in reached:
            for other in library._linking_libraries if isinstance(library, _Translation) else []:
                if other not in reached:
                    reached.append(other)
                    is_ours = isinstance(other, _Translation)
                    module.link_in(other._final_module if is_ours else other._get_module_for_linking(), preserve=True)
        for function in module.functions:
            if not function.is_declaration:
                function.linkage = "linkonce_odr" if function.name in own else "internal"
                # The loops are short, or vectors already: to unroll or vectorise them only slows them.
                function.add_function_attribute("optsize")
                function.add_function_attribute("noimplicitfloat")
        return module


def primitive(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of numba types that gives a signature and the code that writes its LLVM instructions."""
    made: Callable[..., Any] = intrinsic(function)
    return made


def teach(function: Callable[..., Any], shapes: list[tuple[Any, ...]], result: Callable[..., Any], write: Any) -> None:
    """Give an operator a meaning for arguments of these classes of numba type."""

    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, given: tuple[Any, ...], _: Any) -> Any:
            fits = any(len(shape) == len(given) and all(map(isinstance, given, shape)) for shape in shapes)
            return result(*given)(*map(types.unliteral, given)) if fits else None

    infer_global(function)(Typing)
    for shape in shapes:
        lower_builtin(function, *shape)(write)
