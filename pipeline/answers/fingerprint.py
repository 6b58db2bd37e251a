"""A hash of some work's inputs, which changes whenever its outcome could."""

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from pipeline.cards.text.library import GROUP
from pipeline.errors import DeckoddsError
from pipeline.files.catalog import BUILT_IN

_PACKAGE = Path(__file__).parents[1]


def fingerprint(*inputs: object) -> str:
    """Hash this program and every field of the inputs, such as a deck as it was read, card data included."""
    return hashlib.sha256(repr((_program(), _plain(inputs, {}))).encode()).hexdigest()[:24]


@cache
def _program() -> str:
    """Hash the source, the templates and the shipped library, some of whose entries are read only during play.

    What is stored holds sentences, readings and pages, which can change between two engine versions.
    """
    digest = hashlib.sha256()
    for path in sorted([*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.html"), *(BUILT_IN / GROUP).rglob("*.yaml")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _plain(value: object, seen: dict[int, tuple[object, str]]) -> str:
    """Return text that tells values apart. Unlike repr, it has every field, and is the same in every process."""
    if value is None or isinstance(value, str | int | float):
        return repr(value)
    if id(value) not in seen:
        seen[id(value)] = value, hashlib.sha256(_spelled_out(value, seen).encode()).hexdigest()
    return seen[id(value)][1]


def _spelled_out(value: object, seen: dict[int, tuple[object, str]]) -> str:
    if isinstance(value, BaseModel | DeckoddsError):
        parts = [_plain(part, seen) for part in vars(value).items()]
    elif is_dataclass(value):
        parts = [_plain(getattr(value, field.name), seen) for field in fields(value)]
    elif isinstance(value, set | frozenset):
        parts = sorted(_plain(part, seen) for part in value)
    elif isinstance(value, Mapping):
        parts = sorted(_plain(part, seen) for part in value.items())
    elif isinstance(value, tuple | list):
        parts = [_plain(part, seen) for part in value]
    else:
        parts = [getattr(value, "__qualname__", None) or repr(value)]
    return f"{type(value).__name__}({', '.join(parts)})"
