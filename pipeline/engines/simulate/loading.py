"""Compile each kernel once, and load it from a checked cache ever after. Loading needs llvmlite, but not numba."""

import ctypes
import hashlib
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any, Literal, NamedTuple

from pipeline.atomic import write_whole
from pipeline.engines.simulate.jit.functions import MARKED
from pipeline.engines.simulate.processor import Processor, this_processor
from pipeline.errors import RunError
from pipeline.notes import inform, warn

Name = Literal["lanes", "play", "mulligan"]

_ENTRIES = {
    "lanes": ("simulate.lanes.game", "deal_games"),
    "play": ("simulate.played", "play_games"),
    "mulligan": ("pilot.mulligan", "decide_mulligans"),
}
_WORDS = {"lanes": "the simulator", "play": "the simulator that plays cards", "mulligan": "the automatic mulligan"}
# A kernel holds the constants of the modules that it imports, so those are among its sources.
_OF_A_GAME = [
    *("engines/game/*", "engines/pilot/*", "language/events", "language/steps", "language/words", "rules/play"),
    *("rules/question", "cards/deck", "language/abilities"),
]
_SOURCES = {
    "lanes": ["engines/simulate/compiler/*", "engines/simulate/jit/*", "engines/simulate/lanes/*"],
    "play": [*_OF_A_GAME, "engines/simulate/played", "engines/simulate/lanes/tally"],
    "mulligan": _OF_A_GAME,
}
_SHARED_SOURCES = [
    *("engines/log", "engines/policy", "engines/simulate/constants", "engines/simulate/processor"),
    "rules/thresholds",
]
_HERE = Path(__file__).parent
_LOCK = threading.Lock()


class Kernel(NamedTuple):
    run: Callable[[int, int, int, int, int], None]  # releases the GIL
    address: int  # where other compiled code finds it
    engine: Any  # owns the memory that it is in


def kernel(name: Name) -> Kernel:
    with _LOCK:
        return _load(name)


@cache
def _load(name: Name) -> Kernel:
    with _signals_held() as deliver:
        module, function = _ENTRIES[name]
        entry = getattr(import_module(f"pipeline.engines.{module}"), function)
        return load_or_compile(entry, _WORDS[name], _sources(name), deliver)


def load_or_compile(
    function: Callable[..., None], words: str, sources: bytes, between_passes: Callable[[], None]
) -> Kernel:
    processor = this_processor()
    file = _CheckedFile(function.__name__, processor, sources)
    if (code := file.load()) is None:
        inform(f"Compiling {words}. This happens once, and takes some seconds.")
        file.save(code := _compile(function, processor, between_passes))
    return _link(code, function.__name__, processor)


def compile_afresh(function: Callable[..., None]) -> Kernel:
    """Compile and link a kernel without the cache."""
    return _link(_compile(function, this_processor(), lambda: None), function.__name__, this_processor())


def _compile(function: Callable[..., None], processor: Processor, between_passes: Callable[[], None]) -> bytes:
    """Return a kernel's machine code. The lanes have a compiler of their own, and a played game is ordinary numba."""
    compiler = import_module(f"pipeline.engines.{'simulate' if function in MARKED else 'game'}.compiler")
    code: bytes = compiler.machine_code(function, processor.target_machine(), between_passes)
    return code


def _link(code: bytes, name: str, processor: Processor) -> Kernel:
    from llvmlite import binding

    module = binding.parse_assembly(f'target triple = "{processor.triple}"')
    engine = binding.create_mcjit_compiler(module, processor.target_machine())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(name)
    return Kernel(ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 5)(address), address, engine)


class _CheckedFile:
    """A cached file of machine code. It is checked, since damage would crash the process that ran it.

    There is one file for each processor, written whole under another name, so processes need no lock. It starts with a
    digest of the processor, the sources and its content: one that is foreign, stale or damaged is only written again.
    """

    def __init__(self, name: str, processor: Processor, sources: bytes) -> None:
        self._made_from = repr(processor).encode() + sources
        self._name = f"{name}-{hashlib.sha256(repr((processor, _HERE)).encode()).hexdigest()[:16]}.kernel"

    def load(self) -> bytes | None:
        for folder in _folders():
            with suppress(OSError):
                stored = (folder / self._name).read_bytes()
                if stored[:32] == self._digest(stored[32:]):
                    return stored[32:]
        return None

    def save(self, code: bytes) -> None:
        for folder in _folders():
            with suppress(RunError):
                write_whole(folder / self._name, self._digest(code) + code)
                return
        warn("The compiled simulator cannot be kept. Set NUMBA_CACHE_DIR to a folder that you can write to.")

    def _digest(self, code: bytes) -> bytes:
        return hashlib.sha256(self._made_from + code).digest()


def _folders() -> Iterator[Path]:
    """Yield the folders in which kernels are kept, the best first."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        folder = Path(chosen, "deckodds")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        yield folder
        if os.access(folder, os.W_OK):
            return
    yield _HERE / "__pycache__"
    from platformdirs import user_cache_path

    with suppress(RuntimeError):  # there may be no home
        yield user_cache_path("deckodds") / "kernels"


def _sources(name: Name) -> bytes:
    """Return the bytes of all that a kernel is compiled from."""
    import llvmlite

    patterns = _SOURCES[name] + _SHARED_SOURCES
    files = [file for pattern in patterns for file in sorted(_HERE.parents[1].glob(f"{pattern}.py"))]
    return str(llvmlite.__version__).encode() + b"".join(file.read_bytes() for file in files)


@contextmanager
def _signals_held() -> Iterator[Callable[[], None]]:
    """Hold back Ctrl-C and SIGTERM until the block ends, or until it calls the function that this yields.

    LLVM calls back into Python, and what a handler raises in such a call is printed and dropped.
    """
    thread = threading.current_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if thread is threading.main_thread() else ()
    handlers = {number: handler for number in numbers if callable(handler := signal.getsignal(number))}
    heard: list[tuple[Any, FrameType | None]] = []

    def deliver() -> None:
        while heard and threading.current_thread() is thread:
            number, frame = heard.pop(0)
            handlers[number](number, frame)

    for number in handlers:
        signal.signal(number, lambda *both: heard.append(both))
    try:
        yield deliver
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        deliver()
