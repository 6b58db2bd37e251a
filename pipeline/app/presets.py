"""Presets: named views that the server saves, one to a file. Every later release must read these files."""

import json
from contextlib import suppress
from pathlib import Path

from pipeline.app.messages import Preset
from pipeline.service import InputError, write_whole

FORMAT = 1
MOST_PRESETS = 500
_MOST_BYTES = 1_100_000  # A larger file is not read.


class Presets:
    """The folder of presets. The routes admit only hexadecimal keys, so no user's text becomes a path."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> dict[str, Preset]:
        """Return the presets by key. A file that is damaged, or from a later release, is skipped and left as it is."""
        read = {path.stem: _read(path) for path in self._folder.glob("*.json") if path.stem.isprintable()}
        presets = {key: preset for key, preset in read.items() if preset}
        return dict(sorted(presets.items(), key=lambda each: each[1].name.casefold()))

    def put(self, key: str, preset: Preset) -> None:
        path = self._folder / f"{key}.json"
        if not path.exists() and len(list(self._folder.glob("*.json"))) >= MOST_PRESETS <= len(self.all()):
            raise InputError(f"There are {MOST_PRESETS} presets, which is the limit.", "Delete one.", field="name")
        content = json.dumps({"format": FORMAT} | preset.model_dump()).encode()
        write_whole(path, content, remedy="Free some space or mend the folder, and save again.", private=True)

    def delete(self, key: str) -> None:
        (self._folder / f"{key}.json").unlink(missing_ok=True)


def _read(path: Path) -> Preset | None:
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:  # Reading a pipe would never end.
            stored = json.loads(path.read_bytes())
            return Preset(name=stored["name"], view=stored["view"]) if stored["format"] == FORMAT else None
    return None
