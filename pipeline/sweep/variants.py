"""Moved to pipeline.cards.variants."""

from pipeline.cards.variants import variants

__all__ = ["variants"]
