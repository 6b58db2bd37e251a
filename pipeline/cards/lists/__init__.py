"""Deck lists as games, sites and spreadsheets export them: one reader for each format."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.cards.lists.detect import is_code, read_list
    from pipeline.cards.lists.json_decks import is_export
    from pipeline.cards.lists.xml_decks import is_xml

__all__ = ["is_code", "is_export", "is_xml", "read_list"]

# Each is imported on first use, so that a deck file does not wait for the readers' patterns to compile.
_MODULES = {"is_code": "detect", "read_list": "detect", "is_export": "json_decks", "is_xml": "xml_decks"}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
