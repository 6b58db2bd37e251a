"""Hydra config -> grid -> queue of tasks -> dask -> store. A worker imports only `release` and `tasks`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.sweep.run import run_sweep

__all__ = ["run_sweep"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(name)
    return import_module("pipeline.sweep.run").run_sweep
