"""List the decks, rulesets and other files that have a name, and download card data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.answers.figures import Table
from pipeline.arguments import one_of, optional_path
from pipeline.cards.games import GAMES
from pipeline.errors import InputError
from pipeline.files.catalog import YAML_SUFFIXES, named_files
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml
from pipeline.notes import Note
from pipeline.progress import Watch, watching
from pipeline.service.result import Result

if TYPE_CHECKING:
    from pipeline.cards.data.download import Updated

GROUPS = ("deck", "ruleset", "question", "experiment", "mulligan")
GAME_KEYS = tuple(GAMES)


@dataclass(frozen=True)
class Catalog(Result):
    """The result of `catalog`. `groups` maps each kind of file, such as "decks", to its names and descriptions."""

    groups: Mapping[str, Mapping[str, str]]  # such as "decks": each name with its description
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Return only the groups, with no notes or assumptions, so that a script can loop over all the keys."""
        return self._content()

    def tables(self) -> list[Table]:
        width = max(len(name) for named in self.groups.values() for name in named)
        rows = {group: [[f"  {n:{width}}", text] for n, text in named.items()] for group, named in self.groups.items()}
        return [Table("", [group.capitalize(), ""], rows[group], ends_in_words=True) for group in rows]

    def _content(self) -> dict[str, Any]:
        return {group: dict(named) for group, named in self.groups.items()}

    def _rows(self) -> Iterator[dict[str, Any]]:
        for group, named in self.groups.items():
            yield from ({"group": group, "name": name, "description": text} for name, text in named.items())


def catalog(config_dir: str | Path | None = None) -> Catalog:
    """Return the names of the built-in decks, rulesets, questions, experiments and mulligans, with descriptions.

    Your own files under `config_dir` are listed too.
    """
    folder = optional_path(config_dir, "config_dir")
    files = {f"{group}s": named_files(group, folder) for group in GROUPS}
    return Catalog({group: {name: _description(path) for name, path in files[group].items()} for group in files})


def update_cards(game: str, *, watch: Watch | None = None) -> "Updated":
    """Download a game's card data into the cache, replacing what is there.

    `game` is a key such as "magic". The result has the number of `cards` and their `path`.
    """
    from pipeline.cards.data import download

    with watching(watch):
        return download.update_cards(one_of(game, "game", GAME_KEYS))


def _description(path: Path) -> str:
    if path.suffix not in YAML_SUFFIXES:
        return "An exported list."
    try:
        content = parse_yaml(read_text(path), str(path))
    except InputError as error:
        return f"Cannot be read. {error.headline}"
    return " ".join(str(content.get("description") or "").split()) if isinstance(content, dict) else ""
