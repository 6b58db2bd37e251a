"""How a call travels to a worker: as bytes, under a check of the worker's release.

A dask scheduler unpickles the tasks that it is sent. These hold only `pickle.loads` and bytes, so the scheduler needs
no deckodds. Other releases unpack our calls too: keep the name and the arguments of `run_call` as they are.
"""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cloudpickle

from pipeline.errors import RunError
from pipeline.version import ENGINE_VERSION, PILOT_VERSION, PLAY_ENGINE_VERSION, VERSION

RELEASE = f"deckodds {VERSION} (engine {ENGINE_VERSION}, play engine {PLAY_ENGINE_VERSION}, pilot {PILOT_VERSION})"


def pack_call(function: Callable[..., Any], *arguments: Any) -> bytes:
    """Return bytes for which `pickle.loads` gives function(*arguments), or raises ImportError in another release."""
    return pickle.dumps(_Call(cloudpickle.dumps((function, arguments))))  # a deck may hold its reader's lambdas


def run_call(release: str, call: bytes) -> Any:
    if release != RELEASE:
        raise ImportError(f"it has {RELEASE}")
    function, arguments = pickle.loads(call)
    return function(*arguments)


def wrong_release(worker: str, error: Exception) -> RunError:
    cause = str(error)
    if isinstance(error, ModuleNotFoundError) and str(error.name).startswith("pipeline"):
        absent = error.name in ("pipeline", "pipeline.sweep")
        cause = "deckodds is not installed there" if absent else "it has an earlier release of deckodds"
    return RunError(
        f"{worker} cannot run this sweep: {cause}.", f"Install {RELEASE} on every worker, and restart them."
    )


@dataclass(frozen=True)
class _Call:
    call: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return run_call, (RELEASE, self.call)
