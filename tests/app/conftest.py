import json
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx
import pytest

from pipeline.cards.games import GAMES
from tests.app.serving import FURTHER_CARDS, link, serving, settle
from tests.report.chromium import browser as browser

SIGIL = {"SetNumber": 1, "EternalID": 1, "Name": "Fire Sigil", "Type": "Power", "Cost": 0, "Influence": "{F}"}
COURIER = SIGIL | {"EternalID": 2, "Name": "Ash Courier", "Type": "Unit", "Cost": 2}


class CardData(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.dumps([SIGIL, COURIER, *FURTHER_CARDS]).encode()
        self.send_response(200 if self.path == "/eternal" else 404)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """One server for all the tests. Its downloads come from loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), CardData) as data, pytest.MonkeyPatch.context() as patch:
        Thread(target=data.serve_forever, args=[0.05], daemon=True).start()
        for key, game in GAMES.items():
            address = f"http://127.0.0.1:{data.server_port}/{key}"
            patch.setitem(GAMES, key, replace(game, data=replace(game.data, address=address)))
        patch.setenv("no_proxy", "127.0.0.1")
        with serving(tmp_path_factory.mktemp("app")) as running:
            yield running
        data.shutdown()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """For a test that downloads, so that no other finds its card data."""
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))


@pytest.fixture(scope="package")
def client(app):
    with httpx.Client(base_url=app, trust_env=False, timeout=300) as opened:
        yield opened


@pytest.fixture
def answer(client):
    """Gives the last event."""
    return lambda **ask: json.loads(client.post("/api/answer", json=ask).content.splitlines()[-1])


@pytest.fixture
def open_app(browser, app):
    """Opens a view. The test fails if the page throws, breaks its policy, or asks another server for anything."""
    contexts, trouble = [], []

    def open_view(width=1280, address=app, path=None, **view):
        contexts.append(context := browser.new_context(viewport={"width": width, "height": 850}))
        context.set_default_timeout(120_000)
        context.on("console", lambda said: "Failed to load resource" in said.text or trouble.append(said.text))
        context.on("weberror", lambda thrown: trouble.append(thrown.error))
        context.on("request", lambda request: request.url.startswith((address, "blob:")) or trouble.append(request))
        page = context.new_page()
        page.goto(address + (path or (link(**view) if view else "/")))
        settle(page)
        return page

    yield open_view
    for context in contexts:
        context.close()
    assert trouble == []
