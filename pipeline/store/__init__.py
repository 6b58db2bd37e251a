"""A results folder: its layout, the one writer that a sweep holds, and the reader that everything else uses."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.store.results import Results
    from pipeline.store.writer import Writer

__all__ = ["Results", "Writer"]


def __getattr__(name: str) -> Any:
    """Import a class on first use, as only the reader needs polars, and only the writer needs the locks."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{name.lower()}"), name)
