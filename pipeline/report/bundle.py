"""Vega, Vega-Lite and Vega-Embed as one script. Building it takes seconds, so it is cached."""

import hashlib
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from tempfile import TemporaryDirectory

from pipeline.atomic import write_whole
from pipeline.errors import RunError
from pipeline.files.cache import cache_folder
from pipeline.notes import inform, warn

VEGA_LITE = "v6.4"

_BUILD = f"import sys, vl_convert as v; sys.stdout.buffer.write(v.javascript_bundle(vl_version='{VEGA_LITE}').encode())"
_MOST_SECONDS = 300


def chart_runtime() -> str:
    """Return the script. If it cannot be built, warn and return nothing, as the tables are still worth a page."""
    path = cache_folder() / "charts" / f"vega-lite-{VEGA_LITE}-vl-convert-{version('vl-convert-python')}.js"
    with suppress(OSError):
        checksum, _, script = path.read_bytes().partition(b"\n")
        if checksum == _checksum_line(script):
            return script.decode()
    try:
        script = _build()
    except (OSError, subprocess.SubprocessError):
        warn(
            "The page has no charts, as their script could not be built. Write it once with no limit on virtual memory."
        )
        return ""
    try:
        write_whole(path, _checksum_line(script) + b"\n" + script)
    except RunError:
        inform(f"{path.parent} cannot be written, so each report takes seconds longer. Set DECKODDS_CACHE to mend it.")
    return script.decode()


def _checksum_line(script: bytes) -> bytes:
    return b"// sha256 " + hashlib.sha256(script).hexdigest().encode()


@cache
def _build() -> bytes:
    # vl-convert's JavaScript engine aborts where address space is limited, so it runs in a process of its own,
    # with a folder of its own for any core dump.
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-c", _BUILD]
        return subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_MOST_SECONDS).stdout
