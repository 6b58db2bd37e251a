"""Serve a sweep's report in a sandbox, in such a way that it can be reloaded."""

import re
import secrets
from functools import cached_property
from pathlib import Path

from fastapi import Request
from fastapi.responses import FileResponse, RedirectResponse, Response

from pipeline.app.asks.sweep import report_path
from pipeline.app.guard import refusal
from pipeline.service import InputError, write_whole

# A report has inline scripts, so it gets an origin of its own, from which it cannot reach the routes.
_POLICY = "sandbox allow-scripts allow-downloads; frame-ancestors 'none'"


class Reports:
    """The reports of sweeps. A sandboxed page reloads as another site, so its address holds a secret pass."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def response(self, key: str, request: Request) -> Response:
        if not (path := report_path(self._folder, key)).is_file():
            return refusal(404, InputError("There is no such report.", "Run its sweep again."))
        if _is_page_load(request) and not self.admits(request):
            return RedirectResponse(f"/reports/{key}?pass={self._pass}", 303)
        return FileResponse(path, headers={"Content-Security-Policy": _POLICY})

    def admits(self, request: Request) -> bool:
        """Return whether the request opens a report as a page, with the pass."""
        if not (_is_page_load(request) and request.url.path.startswith("/reports/") and self._file.is_file()):
            return False
        return secrets.compare_digest(request.query_params.get("pass", "").encode(), self._pass.encode())

    @property
    def _file(self) -> Path:
        return self._folder / "sweeps" / "pass"

    @cached_property
    def _pass(self) -> str:
        """Return the secret pass. It is kept in a file, so that an open report still reloads after a restart."""
        kept = self._file.read_bytes() if self._file.is_file() else b""
        if not re.fullmatch(rb"[0-9a-f]{32}", kept):
            write_whole(self._file, kept := secrets.token_hex(16).encode(), private=True)
        return kept.decode()


def _is_page_load(request: Request) -> bool:
    return request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
