"""Hydra config -> grid -> backlog -> dask tasks -> store."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.sweep.ledger import Progress
    from pipeline.sweep.run import Sweep, run_sweep

__all__ = ["Progress", "Sweep", "run_sweep"]


def __getattr__(name: str) -> Any:
    """Imported on first use: a worker needs only the tasks module, and should not load Hydra and polars for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{'ledger' if name == 'Progress' else 'run'}"), name)
