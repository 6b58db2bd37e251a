"""Libraries of effects by card name: the shipped ones in conf/effects/, and the user's own."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from pipeline.cards.deck_file import CardLine
from pipeline.cards.drafts import DraftCard
from pipeline.cards.effect_forms import ModeLine
from pipeline.cards.effect_values import KeyPath
from pipeline.cards.fields import Lines, Names
from pipeline.cards.games import GAMES, Game
from pipeline.cards.reading import NO_TEXT, CardText
from pipeline.errors import InputError, nearest
from pipeline.files.catalog import BUILT_IN, named_files
from pipeline.files.forms import Form
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.cost import Cost
from pipeline.language.names import fold, name_key
from pipeline.notes import warn

GROUP = "effects"

_BY_NAME = "Some effects are from the built-in library, which is model-labelled and goes by a card's name."


class LibraryLine(CardLine):
    tokens: Lines[ModeLine] = ()
    assumes: Names = ()
    unread: Names = ()
    without_text: bool = False

    def text(self, place: str) -> CardText:
        if misplaced := sorted(self.model_fields_set & {"count", "cost"}):
            cause = f'"{misplaced[0]}" has no place in a library.'
            raise InputError(cause, "Give it in a deck file.", place=f'{place}, cards, "{self.name}"', field="deck")
        text = CardText(
            reading="part" if self.unread else "whole",
            provides=(self.provides or Cost()) if "provides" in self.model_fields_set else None,
            tags=frozenset(map(fold, self.tags)),
            unread=self.unread,
            assumes=self.assumes,
        )
        library = KeyPath(place, from_data=True)
        try:
            tokens = tuple(line.mode(library.at(f'"{line.name}"')) for line in self.tokens)
            return replace(text, effects=self.parsed(library.at(f'"{self.name}"')), tokens=tokens)
        except InputError as error:
            return replace(text, fault=error)


class LibraryFile(Form):
    description: Annotated[str, BeforeValidator(lambda text: text or "")] = ""
    cards: Lines[LibraryLine] = ()


class LibraryEntry(NamedTuple):
    text: CardText
    without_text: bool  # other cards have had this name, so the entry is used only where the data has no text


@dataclass(frozen=True)
class Library:
    """The shipped entries and the user's own, each stored under the key of a card's name."""

    shipped: dict[str, LibraryEntry]
    own: dict[str, LibraryEntry]
    game: Game | None

    @property
    def tags(self) -> set[str]:
        """Return the tags that the entries give, for which no card data is needed."""
        return {tag for text, _ in (*self.shipped.values(), *self.own.values()) for tag in text.tags}

    def text_of(self, draft: DraftCard, data_of: Game | None) -> CardText:
        """Return the reading to use for a card.

        The user's entry comes first, then the card's text if all of it is read, then the shipped entry, and last
        whatever is read of the text.
        """
        plain = self.game.data.plain_name if self.game else str
        names = [*([draft.record.name] if draft.record else []), draft.name, *sorted(draft.shared_names)]
        keys = [name_key(plain(name)) for name in names]
        if own := _first(self.own, keys, draft):
            return own
        read = data_of.read_effects(draft.record) if data_of and draft.record else NO_TEXT
        if read.reading in ("whole", "plain") or (draft.written_out and not draft.record):
            return read
        shipped = _first(self.shipped, keys[:1], draft)
        return replace(shipped, assumes=(*shipped.assumes, _BY_NAME)) if shipped else read


def _first(entries: dict[str, LibraryEntry], keys: list[str], draft: DraftCard) -> CardText | None:
    has_text = draft.record and draft.record.faces
    found = (entries[key] for key in keys if key in entries)
    return next((text for text, without_text in found if not (without_text and has_text)), None)


def library_for(game: str | None, config_dir: Path | None) -> Library:
    files, shipped = named_files(GROUP, config_dir), BUILT_IN / GROUP / f"{game}.yaml"
    for name in files.keys() - GAMES.keys() - {game}:
        if game and nearest(name, [game]):
            warn(f"{files[name]} is not used. This game's library is named {game}.yaml.")
    own = files.get(game or "", shipped)
    return Library(
        _read(shipped, game) if game in GAMES and shipped.is_file() else {},
        {} if own == shipped else _read(own, game),
        GAMES.get(game or ""),
    )


def _read(path: Path, game: str | None) -> dict[str, LibraryEntry]:
    return _entries(read_text(path), str(path), game)


@lru_cache(maxsize=16)
def _entries(text: str, place: str, game: str | None) -> dict[str, LibraryEntry]:
    plain = GAMES[game].data.plain_name if game in GAMES else str
    entries: dict[str, LibraryEntry] = {}
    for line in LibraryFile.check(parse_yaml(text, place) or {}, place).cards:
        if (key := name_key(plain(line.name))) in entries:
            raise InputError(f'"{line.name}" has two lines.', "Join them into one.", place=place, field="deck")
        entries[key] = LibraryEntry(line.text(place), line.without_text)
    return entries
