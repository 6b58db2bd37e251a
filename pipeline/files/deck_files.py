"""Find the deck files that names, paths, folders and patterns stand for."""

import glob
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pipeline.errors import InputError, listing
from pipeline.files.catalog import YAML_SUFFIXES, find, named_files
from pipeline.notes import inform

_SUFFIXES = {".txt", ".csv", ".tsv", ".json", ".xml", ".ydk", ".dck", ".dec", ".dek", ".cod", ".o8d", ".mwdeck"}
_SUFFIXES |= {*YAML_SUFFIXES}
_PAPERWORK = {"readme", "license", "licence", "copying", "changelog", "sources", "notes", "todo", "requirements"}


def deck_files(places: Iterable[str | Path], config_dir: Path | None = None) -> list[tuple[str, Path]]:
    """Return each deck file once, with a name that no other has: its stem, or as much of its path as that takes.

    Places keep their order, and the files of a folder or a pattern are sorted by path.
    """
    found: dict[str, Path] = {}
    for place in places:
        for path in _matches(place) if is_many(place, config_dir) else [find("deck", place, config_dir)]:
            found.setdefault(os.path.realpath(path), path)
    paths = list(found.values())
    return list(zip(_distinct_names(paths), paths, strict=True))


def is_many(place: str | Path, config_dir: Path | None = None) -> bool:
    """Return whether this is a folder or a pattern. A deck or a file that has this very name is neither."""
    path = os.path.expanduser(place)  # noqa: PTH111 - Path.expanduser raises for an unknown user
    is_pattern = glob.escape(path) != path and not os.path.lexists(path)
    return (is_pattern or os.path.isdir(path)) and place not in named_files("deck", config_dir)  # noqa: PTH112


def _matches(place: str | Path) -> list[Path]:
    path = Path(os.path.expanduser(place))  # noqa: PTH111
    # The part that exists is taken literally, so that a folder may have brackets in its name.
    root = next((each for each in (path, *path.parents) if os.path.isdir(each)), Path())  # noqa: PTH112
    matched = _glob(root, str(path.relative_to(root))) if root != path else [root]
    files = {file for each in matched for file in (_glob(each, "**") if each.is_dir() else [each])}
    files = {file for file in files if (file.is_file() or _is_broken_link(file)) and not _is_a_result(file)}
    suffixes = _SUFFIXES | ({path.suffix.lower()} if root != path else set())
    decks = {file for file in files if file.suffix.lower() in suffixes and file.stem.lower() not in _PAPERWORK}
    if not decks:
        cause = "holds no deck file." if root == path else "matches no deck file."
        remedy = "Check the path. Deck files end in .txt, .ydk, .yaml or the like, and **/ looks in every folder below."
        raise InputError(cause, remedy, field="deck", place=str(place)[:200])
    if others := sorted(file.name for file in files - decks):
        inform(f"In {place}, these are not taken for decks: {listing(others, 5)}.")
    return sorted(decks, key=lambda file: ([part.casefold() for part in file.parts], file.parts))


def _glob(folder: Path, pattern: str) -> list[Path]:
    """Unlike Path.glob, this skips hidden files and folders."""
    return [folder / name for name in glob.glob(pattern, root_dir=folder, recursive=True)]  # noqa: PTH207


def _is_broken_link(file: Path) -> bool:
    return file.is_symlink() and not file.exists()


def _is_a_result(file: Path) -> bool:
    """Return whether the file lies in a sweep's results, which have JSON and CSV files too."""
    return any((folder / "scenarios.parquet").exists() for folder in file.parents[:3] if folder.parts)


def _distinct_names(paths: list[Path]) -> list[str]:
    wholes = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 - it folds "..", and follows no link
    stems = Counter(path.with_suffix("") for path in wholes)
    parts = [(path if stems[path.with_suffix("")] > 1 else path.with_suffix("")).parts for path in wholes]
    names = [each[-1] for each in parts]
    for length in range(2, max(map(len, parts), default=0) + 1):
        counts = Counter(names)
        longer = (Path(*each[-length:]).as_posix() for each in parts)
        names = [name if counts[name] == 1 else other for name, other in zip(names, longer, strict=True)]
    return names
