"""Compile the game's functions by numba, into machine code that runs without it.

numba compiles each function alone, calling the others as C functions, and LLVM then optimises them all together. If
numba saw the callees, it would optimise each of them again for every caller above it, which takes three times as long.
"""

import dis
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import EnumMeta
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import config
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from pipeline.engines.game import jit, primitives

Function = Callable[..., Any]


def machine_code(entry: Function, machine: Any, between_functions: Callable[[], None]) -> bytes:
    """Return an object file for this target machine, whose one symbol is the entry's name and which C can call."""
    functions, whole = [entry], binding.parse_assembly("")
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for function in functions:
        functions += [callee for callee in dict.fromkeys(_callees(function).values()) if callee not in functions]
        for module in _modules(function):
            whole.link_in(module)
        between_functions()
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name != _symbol(entry):
            each.linkage = "internal"
    whole.get_function(_symbol(entry)).name = entry.__name__
    _optimise(whole, machine)
    return bytes(machine.emit_object(whole))


def _callees(function: Function) -> dict[str, Function]:
    names = (each.argval for each in dis.get_instructions(function) if each.opname == "LOAD_GLOBAL")
    found = {name: function.__globals__.get(name) for name in names}
    return {name: each for name, each in found.items() if isinstance(each, FunctionType) and each in jit.JITTED}


def _symbol(function: Function) -> str:
    return f"{function.__module__}.{function.__name__}"


def _signature(function: Function) -> Any:
    hints = {name: _numba_type(hint) for name, hint in function.__annotations__.items()}
    return hints.pop("return")(*hints.values())


def _as_in_c(signature: Any) -> Any:
    """Return the signature with a truth value returned as a byte."""
    return types.uint8(*signature.args) if signature.return_type == types.boolean else signature


def _numba_type(hint: Any) -> Any:
    plain = {None: types.void, bool: types.boolean, int: types.int64, float: types.float64}
    if isinstance(hint, EnumMeta):
        return types.IntEnumMember(hint, types.int64)
    return plain[hint] if hint in plain else numba.from_dtype(np.dtype(jit.c_type(hint)))


def _modules(function: Function) -> Iterator[Any]:
    """Yield numba's code for one function, and the C function by which the others call it."""
    names = dict(function.__globals__)
    for name, callee in _callees(function).items():
        names[name] = types.ExternalFunction(_symbol(callee), _as_in_c(_signature(callee)))
        binding.add_symbol(_symbol(callee), 1)  # numba links its own copy, which is never run
    signature = _signature(function)
    with _unoptimised():
        compiled = numba.njit(signature, **primitives.OPTIONS)(FunctionType(function.__code__, names))
    yield binding.parse_assembly(compiled.inspect_llvm(signature.args))
    yield binding.parse_assembly(str(_c_function(function, compiled.overloads[signature.args])))


@contextmanager
def _unoptimised() -> Iterator[None]:
    """Leave the optimising to `_optimise`. numba fixes the level of its own machine code before that is changed."""
    with global_compiler_lock:
        cpu_target.target_context.codegen()
        level, config.OPT = config.OPT, type(config.OPT)(0)
        try:
            yield
        finally:
            config.OPT = level


def _c_function(function: Function, result: Any) -> Any:
    context, signature = result.target_context, result.signature
    module, returns = context.create_module(_symbol(function)), context.get_argument_type(signature.return_type)
    shape = ir.FunctionType(returns, list(map(context.get_argument_type, signature.args)))
    outer = ir.Function(module, shape, _symbol(function))
    for attribute in jit.JITTED.get(function, ()):
        outer.attributes.add(attribute)
    for name, argument in zip(function.__annotations__, outer.args, strict=False):
        if name == "tables":  # no game writes to them, so LLVM may keep their numbers in registers and use vectors
            argument.add_attribute("noalias")
    builder = ir.IRBuilder(outer.append_basic_block())
    packed = zip(signature.args, outer.args, strict=True)
    values = [context.data_model_manager[kind].from_argument(builder, value) for kind, value in packed]
    _, value = context.call_internal_no_propagate(builder, result.fndesc, signature, values)
    builder.ret(context.get_value_as_argument(builder, signature.return_type, value))
    return module


def _optimise(module: Any, machine: Any) -> None:
    options = binding.create_pipeline_tuning_options(speed_level=3)
    # The loops are short, or vectors already, so unrolling or vectorising them would only slow them.
    options.slp_vectorization = options.loop_vectorization = options.loop_unrolling = False
    passes = binding.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    outside = [each.name for each in (*module.functions, *module.global_variables) if each.is_declaration]
    if outside := [each for each in outside if not each.startswith("llvm.")]:
        raise TypeError(f"a kernel cannot use {outside}, since it runs in processes that have not imported numba")
