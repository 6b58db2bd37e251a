"""The earlier home of resolve_fetch_lands, until its callers have moved."""

from pipeline.cards.data.magic import resolve_fetch_lands

__all__ = ["resolve_fetch_lands"]
