"""A results folder: its layout, the one writer that a sweep holds, and the reader that everything else uses."""

from pipeline.store.results import Results
from pipeline.store.writer import Writer

__all__ = ["Results", "Writer"]
