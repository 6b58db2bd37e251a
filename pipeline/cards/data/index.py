"""Card data by name and by id, and its file in the user's cache."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.cards.data.record import Listing, Record
from pipeline.cards.names import fold
from pipeline.errors import InputError
from pipeline.files.cache import cache_folder

_VERSION = 1


@dataclass(frozen=True)
class Index:
    game: str | None  # None for the user's own CSV
    tags: list[str]
    names: dict[str, list[Any]] = field(repr=False)  # rows stay as JSON has them, so that loading builds nothing
    ids: dict[str, list[Any]] = field(repr=False)
    size: int

    @classmethod
    def of(cls, listings: Iterable[Listing], game: str | None, tags: Iterable[str] = ()) -> "Index":
        """`tags` are the game's types, which are tags of the data even where no card in it has them."""
        names: dict[str, list[Any]] = {}
        fronts: dict[str, list[Any]] = {}
        ids: dict[str, list[Any]] = {}
        known_tags = set(tags)
        size = 0
        for record, card_ids, by_name, front in listings:
            size += 1
            known_tags.update((record.tags or "").split(","))
            ids |= {_id_key(card_id): list(record) for card_id in card_ids}
            if by_name:
                _add(names, name_key(record.name), record)
            if by_name and front:
                _add(fronts, name_key(front), record)
        return cls(game, sorted(known_tags - {""}), fronts | names, ids, size)

    def by_name(self, name: str) -> Record | None:
        return Record(*row) if (row := self.names.get(name_key(name))) else None

    def by_id(self, card_id: str) -> Record | None:
        return Record(*row) if (row := self.ids.get(_id_key(card_id))) else None

    def save(self, path: Path) -> None:
        """By rename, so that the old index stays whole until the new one is."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            with draft.open("w", encoding="ascii") as file:
                file.write(json.dumps({"version": _VERSION, **vars(self)}, separators=(",", ":")))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def index_path(game: str) -> Path:
    return cache_folder() / "cards" / f"{game}.json"


def downloaded(game: str) -> Index | None:
    path = index_path(game)
    if not path.is_file():
        return None
    try:
        content = json.loads(path.read_bytes())
        if content.pop("version") == _VERSION:
            return Index(**content)
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise InputError(f'{path}: is damaged or from another version. Run "deckodds cards update {game}", or delete it.')


def name_key(name: str) -> str:
    """Exports drop accents, and join faces with one, two or three slashes."""
    key = fold(name)
    if not key.isascii():
        key = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", key))
    return re.sub(" ?/+ ?", "/", key) if "/" in key else key


def _id_key(card_id: str) -> str:
    return fold(card_id).lstrip("0")


def _add(rows: dict[str, list[Any]], key: str, record: Record) -> None:
    """Where cards of one name disagree, the name alone does not tell, and that fact is unknown."""
    row = rows.setdefault(key, list(record))
    for column in (1, 2, 3):
        if row[column] != record[column]:
            row[column] = None
