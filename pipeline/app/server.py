"""The routes, and the server that holds them on loopback."""

import mimetypes
import socket
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

import fastapi
import uvicorn
from fastapi import Body, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse, Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from platformdirs import user_data_path
from starlette.exceptions import HTTPException

from pipeline.app.answers import Ask
from pipeline.app.guard import Guard, refusal
from pipeline.app.messages import AnswerLine, PageCatalog, Preset, Refusal
from pipeline.app.presets import Presets
from pipeline.app.reports import Reports
from pipeline.app.wording import schema_error
from pipeline.app.work import MOST_WAITING, Workers
from pipeline.service import VERSION, InputError, RunError, decode
from pipeline.service.catalog import catalog
from pipeline.service.page.pasted import examples

PORT = 8737

_STATIC = Path(__file__).parent / "static"
_LINES = "application/x-ndjson"

Key = Annotated[str, fastapi.Path(pattern=r"^[0-9a-f]{16}$")]


def listen(port: int | None = None) -> socket.socket:
    """Return a socket on loopback. The default is the usual port, which keeps links working, or else any port."""
    try:
        return socket.create_server(("127.0.0.1", PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise RunError(f"Port {port} is taken, or not allowed.", "Choose another.", options=["port"]) from error


class Server(uvicorn.Server):
    @property
    def workers(self) -> Workers:
        app: Any = self.config.app
        workers: Workers = app.state.workers
        return workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.workers.stop()
        await super().shutdown(sockets)


def server_of(listener: socket.socket, folder: Path | None = None) -> Server:
    """Return the app's server for this socket. `folder` holds the presets and the sweeps."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    app = create_app(listener.getsockname()[1], folder or user_data_path("deckodds"))
    quiet: dict[str, Any] = {"log_config": None, "log_level": "error", "server_header": False}
    return Server(uvicorn.Config(app, ws="none", lifespan="off", timeout_graceful_shutdown=5, **quiet))


def create_app(port: int, folder: Path) -> FastAPI:
    refused: Any = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}
    silent: Any = dict.fromkeys(["tracing", "metrics", "logs", "auto_configure"], False)
    app = FastAPI(title="deckodds", version=VERSION, docs_url=None, redoc_url=None, responses=refused, telemetry=silent)
    reports = Reports(folder)
    app.add_middleware(Guard, port=port, has_pass=reports.admits)
    for failure in (RequestValidationError, HTTPException, InputError, RunError, OSError):
        app.add_exception_handler(failure, _error_response)
    _add_answers(app, folder)
    _add_reports(app, reports)
    _add_presets(app, Presets(folder / "presets"))
    _add_text(app)
    _add_page(app)
    return app


class _Lines(StreamingResponse):
    media_type = _LINES


def _add_answers(app: FastAPI, folder: Path) -> None:
    workers = app.state.workers = Workers()

    @app.get("/api/catalog")
    @cache
    def get_catalog() -> PageCatalog:
        named = catalog().to_dict()
        return PageCatalog(
            version=VERSION, rulesets=named["rulesets"], mulligans=named["mulligans"], examples=examples()
        )

    lines = {_LINES: {"schema": {"$ref": "#/components/schemas/AnswerLine"}}}

    @app.post("/api/answer", response_model=AnswerLine, responses={200: {"content": lines}})
    async def post_answer(ask: Annotated[Ask, Body(discriminator="kind")]) -> Response:
        """Stream the answer as one JSON event to a line. Closing the connection cancels the work."""
        if len(workers.running) >= MOST_WAITING:
            return refusal(429, RunError(f"{MOST_WAITING} answers are under way, which is the limit.", "Try again."))
        return _Lines(workers.lines(partial(ask.answer, folder=folder), slow=not ask.is_quick))


def _add_reports(app: FastAPI, reports: Reports) -> None:
    @app.get("/reports/{key}", response_class=HTMLResponse, include_in_schema=False)
    def get_report(key: Key, request: Request) -> Response:
        return reports.response(key, request)


def _add_presets(app: FastAPI, presets: Presets) -> None:
    @app.get("/api/presets")
    def get_presets() -> dict[str, Preset]:
        return presets.all()

    @app.put("/api/presets/{key}", status_code=204)
    def put_preset(key: Key, preset: Preset) -> None:
        presets.put(key, preset)

    @app.delete("/api/presets/{key}", status_code=204)
    def delete_preset(key: Key) -> None:
        presets.delete(key)


def _add_text(app: FastAPI) -> None:
    @app.post("/api/text")
    def post_text(content: Annotated[bytes, Body(media_type="application/octet-stream")] = b"") -> dict[str, str]:
        """Turn a file's bytes into text, just as the command line does."""
        return {"text": decode(content, "The file")}


def _add_page(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no browser runs

    @app.get("/", include_in_schema=False)
    def get_page() -> Response:
        return FileResponse(_STATIC / "index.html")

    @app.get("/static/page.css", include_in_schema=False)
    def get_style_of_reports() -> Response:
        return Response((files("pipeline") / "report/static/page.css").read_bytes(), media_type="text/css")

    app.mount("/static", StaticFiles(directory=_STATIC))


def _error_response(_: Request, error: Exception) -> Response:
    match error:
        case InputError():
            return refusal(422, error)
        case RunError():
            return refusal(503, error)
        case HTTPException():
            return refusal(error.status_code, InputError(f"{error.detail}.", "See /openapi.json."))
        case RequestValidationError():
            return refusal(422, schema_error(error.errors()[0], error.body))
    return refusal(503, RunError(f"The app's folder cannot be used: {error}.", "Mend that, and try again."))
