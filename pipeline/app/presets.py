"""Named views that outlast the server, one file each. A file's format is promised for good."""

import json
from contextlib import suppress
from pathlib import Path

from pipeline.app.messages import Preset
from pipeline.service import InputError, write_whole

FORMAT = 1
MOST_PRESETS = 500
_MOST_BYTES = 1_100_000  # of a file that is read


class Presets:
    """Keys are hexadecimal, which the routes check, so no name of the user's becomes a path."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> dict[str, Preset]:
        """A file that is damaged, or from a later release, is passed over and left as it is."""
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
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:  # to read a pipe would never end
            stored = json.loads(path.read_bytes())
            return Preset(name=stored["name"], view=stored["view"]) if stored["format"] == FORMAT else None
    return None
