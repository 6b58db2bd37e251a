"""Write a file so that it is either whole or as it was before."""

import os
from pathlib import Path

from pipeline.errors import RunError

# No Parquet reader takes this for data: it starts with a dot and does not end in .parquet.
UNFINISHED = ".deckodds-*.tmp"

_REMEDY = "Free some space or mend the folder, then run the same command again."


def write_whole(path: Path, content: bytes, *, remedy: str = _REMEDY, private: bool = False) -> None:
    """Write by rename, so that no reader and no crash ever sees half a file. Only its owner can read a private file."""
    unfinished = path.with_name(UNFINISHED.replace("*", os.urandom(16).hex()))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.touch(0o600 if private else 0o666, exist_ok=False)
            with unfinished.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        cause = f"cannot be written ({error.strerror}). What was saved before is whole."
        raise RunError(cause, remedy, place=str(path)) from None
