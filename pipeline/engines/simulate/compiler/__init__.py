"""Compile the lanes' Python into machine code that runs without numba."""

from collections.abc import Callable
from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

from pipeline.engines.simulate.compiler import arrays, xoshiro  # noqa: F401 (importing them teaches numba)
from pipeline.engines.simulate.compiler.functions import KERNEL, teach_marked, translated
from pipeline.engines.simulate.compiler.records import teach_reader
from pipeline.engines.simulate.compiler.vectors import NARROW, teach_by_vector
from pipeline.engines.simulate.jit.functions import MARKED
from pipeline.engines.simulate.jit.records import RECORD_READERS
from pipeline.engines.simulate.jit.vectors import BY_VECTOR


def machine_code(function: Callable[..., None], machine: Any, between_passes: Callable[[], None]) -> bytes:
    """Return an object file for this target machine, whose one symbol is the function's name."""

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: Any) -> None:
            between_passes()

        on_end = on_start

    with global_compiler_lock, event.install_listener("numba:run_pass", Listener()):
        for marked in list(MARKED):
            (teach_by_vector if marked in BY_VECTOR else teach_marked)(marked)
        for reader in list(RECORD_READERS.items()):
            teach_reader(*reader)
        module = _whole_module(function)
        _optimise(module, machine)
        _check_needs_nothing(module)
        between_passes()
        return bytes(machine.emit_object(_fit_for_lanes(module)))


def _whole_module(function: Callable[..., None]) -> Any:
    result = translated(function, *[types.int64] * len(KERNEL.args))
    module = result.library._get_module_for_linking()
    module.link_in(_entry(function.__name__, result))
    for each in module.functions:
        if not each.is_declaration and each.name != function.__name__:
            each.linkage = "internal"  # so that LLVM may reshape it
            # The loops are short, or vectors already: to unroll or vectorise them only slows them.
            each.add_function_attribute("optsize")
            each.add_function_attribute("noimplicitfloat")
    for each in module.global_variables:
        if not each.is_declaration:
            each.linkage = "internal"
    module.verify()
    return module


def _entry(name: str, result: Any) -> Any:
    """Return a module with a wrapper of this name, which C can call."""
    context = result.target_context
    module = context.create_module(name)
    entry = ir.Function(module, KERNEL, name)
    builder = ir.IRBuilder(entry.append_basic_block())
    context.call_internal_no_propagate(builder, result.fndesc, result.signature, entry.args)
    builder.ret_void()
    return binding.parse_assembly(str(module))


def _optimise(module: Any, machine: Any) -> None:
    options = binding.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = False
    passes = binding.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)


def _check_needs_nothing(module: Any) -> None:
    """Raise if the module calls a helper of numba's, which would crash a process that has not imported it."""
    outside = [each.name for each in (*module.functions, *module.global_variables) if each.is_declaration]
    if outside := [name for name in outside if not name.startswith("llvm.")]:
        raise TypeError(f"a kernel cannot use {outside}")


def _fit_for_lanes(module: Any) -> Any:
    """Take `optsize` off a module that uses the lanes' vectors, and align its stack.

    Under `optsize` a vector of the hottest loop is spilled as soon as any other, and to a stack that is not aligned.

    llvmlite cannot take an attribute off a function but in the text.
    """
    text = str(module)
    if str(NARROW.vector) not in text:
        return module
    return binding.parse_assembly(text.replace(" optsize", " alignstack=64").replace(" noimplicitfloat", " nounwind"))
