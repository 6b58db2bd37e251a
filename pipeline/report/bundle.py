"""Vega, Vega-Lite and Vega-Embed as one script. Building it takes seconds, so it is cached."""

import hashlib
import logging
from contextlib import suppress
from functools import cache
from importlib.metadata import version

from pipeline.errors import RunError
from pipeline.files.cache import cache_folder
from pipeline.store.files import write_whole

log = logging.getLogger(__name__)

VEGA_LITE = "v6.4"


def chart_runtime() -> str:
    path = cache_folder() / "charts" / f"vega-lite-{VEGA_LITE}-vl-convert-{version('vl-convert-python')}.js"
    with suppress(OSError):
        seal, _, script = path.read_bytes().partition(b"\n")
        if seal == _seal(script):
            return script.decode()
    script = _build()
    try:
        write_whole(path, _seal(script) + b"\n" + script)
    except RunError:
        log.info(
            f"{path.parent} cannot be written, so each report takes seconds longer. Set DECKODDS_CACHE to mend it."
        )
    return script.decode()


def _seal(script: bytes) -> bytes:
    return b"// sha256 " + hashlib.sha256(script).hexdigest().encode()


@cache
def _build() -> bytes:
    import vl_convert

    return vl_convert.javascript_bundle(vl_version=VEGA_LITE).encode()  # type: ignore[call-arg]
