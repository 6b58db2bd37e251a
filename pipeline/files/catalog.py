"""Decks, rulesets, questions and experiments by name: the user's folder first, then the built-in conf/."""

import os
from pathlib import Path

from pipeline.errors import InputError, suggest

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries conf/ inside the package; a checkout has it beside.
BUILT_IN = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"

YAML_SUFFIXES = (".yaml", ".yml")


def named_files(group: str, config_dir: Path | None = None) -> dict[str, Path]:
    """Return every file of a group by its name. A deck may be an exported list too."""
    if config_dir is not None and not config_dir.is_dir():
        remedy = f"Name the folder that holds your {group}/ folder."
        raise InputError("no such folder.", remedy, field="config_dir", place=str(config_dir), options=["config_dir"])
    found: dict[str, Path] = {}
    for root in filter(None, [BUILT_IN, config_dir]):
        files = [path for path in (root / group).glob("[!.]*") if path.is_file()]
        # YAML comes last, so that a deck file wins over the list of the same name that it points to.
        for path in sorted(files, key=lambda path: (path.suffix in YAML_SUFFIXES, path.name)):
            if group == "deck" or path.suffix in YAML_SUFFIXES:
                found[path.stem] = path
    return dict(sorted(found.items()))


def find(group: str, name_or_path: str | Path, config_dir: Path | None = None) -> Path:
    named = named_files(group, config_dir)
    if name_or_path in named:
        return named[str(name_or_path)]
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 - Path.expanduser raises for an unknown user
    if os.path.exists(path) and not path.is_dir():  # noqa: PTH110 - Path.exists raises for an over-long name
        return path
    cause = f'There is no {group} or file named "{str(name_or_path)[:200]}".'
    raise InputError(cause, suggest(path.stem, named), field=group)
