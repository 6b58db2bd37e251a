"""Middleware that admits only requests from the app's own page, with a body of a stated and limited size."""

from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipeline.app.messages import MOST_BYTES
from pipeline.app.wording import fault_of
from pipeline.service import DeckoddsError, InputError

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def refusal(status: int, error: DeckoddsError) -> JSONResponse:
    return JSONResponse({"error": fault_of(error).model_dump()}, status)


class Guard:
    def __init__(self, app: ASGIApp, port: int, has_pass: Callable[[Request], bool]) -> None:
        """`has_pass` returns whether a request holds the reports' secret pass, and so may come from another origin."""
        self._app, self._has_pass = app, has_pass
        # A browser leaves out HTTP's own port.
        self._hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refused = self._refusal(scope) if scope["type"] == "http" else None
        await (refused or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host")
        # Another site may link to the page, and do no more. The Host stops a name that was pointed at loopback.
        foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and scope["path"] != "/"
        is_ours = host in self._hosts and headers.get("origin", f"http://{host}") == f"http://{host}"
        if not is_ours or (foreign and not self._has_pass(Request(scope))):
            return refusal(403, InputError("Only the app's own page may ask.", "Open the address that it printed."))
        if "transfer-encoding" in headers:
            return refusal(411, InputError("The body has no stated length.", "Send Content-Length."))
        if int(headers.get("content-length", 0)) > MOST_BYTES:
            return refusal(413, InputError(f"That is past the limit of {MOST_BYTES:,} bytes.", "Paste only the list."))
        return None
