"""Downloads, from a server on loopback."""

import gzip
import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pipeline.cards.data import update, web
from pipeline.cards.data.index import downloaded, index_path

SIGIL = [{"SetNumber": 1, "EternalID": 1, "Name": "Fire Sigil", "Type": "Power", "Cost": 0, "Influence": "{F}"}]
PLAINS = {"name": "Plains", "layout": "normal", "type_line": "Basic Land — Plains", "produced_mana": ["W"]}
PROTOS = [{"id": n, "lib_id": f"L2-00{n}", "name": f"C{n}", "god": "war", "mana": n, "type": "spell"} for n in range(3)]


def reply(content=b"", status=200, **headers):
    body = content if isinstance(content, bytes) else json.dumps(content).encode()
    return (
        status,
        {"Content-Length": len(body)} | {key.replace("_", "-"): value for key, value in headers.items()},
        body,
    )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        """Give the path's replies in turn, and the last one ever after. None is silence."""
        self.server.seen.append(self.headers)
        replies = self.server.replies.get(self.path, [reply(status=404)])
        answer = replies.pop(0) if len(replies) > 1 else replies[0]
        if answer is None:
            self.server.done.wait()
            return
        status, headers, body = answer
        self.send_response(status)
        for key, value in headers.items():
            self.send_header(key, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.seen, server.slept, server.done = {}, [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(update, "ADDRESSES", {game: f"{server.url}/{game}" for game in update.ADDRESSES})
        monkeypatch.setattr(web, "Web", partial(web.Web, sleep=server.slept.append))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.done.set()
        server.shutdown()


def test_a_deck_uses_the_download_without_going_back_to_the_server(server, deckodds):
    server.replies["/eternal"] = [reply(SIGIL)]
    assert deckodds("cards", "update", "eternal")[0] == 0
    _, out, _ = deckodds("deck", "75 Fire Sigil\n", "--ruleset", "eternal", "--json")
    assert json.loads(out)["cards"][0]["provides"] == "1F"
    assert len(server.seen) == 1


@pytest.mark.parametrize(
    ("key", "content"),
    [("jsonl_download_uri", gzip.compress(json.dumps(PLAINS).encode())), ("download_uri", [PLAINS])],
    ids=["lines", "array"],
)  # fmt: skip
def test_scryfall_names_its_file_and_asks_for_headers(server, deckodds, key, content):
    listing = [{"type": "rulings", key: f"{server.url}/rulings"}, {"type": "oracle_cards", key: f"{server.url}/file"}]
    server.replies = {"/magic": [reply({"data": listing})], "/file": [reply(content)]}
    assert deckodds("cards", "update", "magic")[0] == 0
    assert downloaded("magic").by_name("Plains").provides == "{W}"
    assert [(seen["User-Agent"].split("/")[0], seen["Accept"]) for seen in server.seen] == [("deckodds", "*/*")] * 2


def test_hearthstone_follows_the_redirect(server, deckodds):
    cards = [{"dbfId": 7, "name": "Spark", "type": "SPELL"}]
    server.replies = {"/hearthstone": [reply(status=302, Location="/build")], "/build": [reply(cards)]}
    assert deckodds("cards", "update", "hearthstone")[0] == 0
    assert downloaded("hearthstone").by_id("7").name == "Spark"


def serve_pages(server, *pages):
    for number, records in enumerate(pages, start=1):
        server.replies[f"/gods_unchained?page={number}&perPage=1000"] = [reply({"total": 3, "records": records})]


def test_gods_unchained_is_paged_within_its_rate_limit(server, deckodds):
    serve_pages(server, PROTOS[:2], PROTOS[2:])
    assert deckodds("cards", "update", "gods_unchained")[1].startswith("3 cards")
    assert [pause >= 1 / 5 for pause in server.slept] == [True, True]


@pytest.mark.parametrize("second", [None, PROTOS[:2]])
def test_pages_that_stop_short_are_a_failure(server, deckodds, second):
    serve_pages(server, PROTOS[:2], second)
    code, _, err = deckodds("cards", "update", "gods_unchained")
    assert (code, downloaded("gods_unchained")) == (1, None)
    assert "only 2 of its 3" in err


def test_a_busy_server_is_tried_again_after_the_wait_that_it_asks_for(server, deckodds):
    server.replies["/eternal"] = [reply(status=503), reply(status=429, Retry_After=20), reply(SIGIL)]
    assert deckodds("cards", "update", "eternal")[0] == 0
    assert server.slept[1:] == [1, 20]


def test_a_silent_server_times_out(server, deckodds, monkeypatch):
    monkeypatch.setattr(web, "Web", partial(web.Web, timeout=0.05))
    server.replies["/eternal"] = [None]
    code, _, err = deckodds("cards", "update", "eternal")
    assert code == 1
    assert "did not answer in time" in err


@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        (reply(status=404), "404", 1),
        (reply(status=500), "500", 4),
        (reply(SIGIL, Content_Length=9999), "broke off", 4),
        (reply(b"<html>Log in</html>"), "not card data", 1),
        (reply([]), "no cards", 1),
        (reply([PLAINS]), "no cards of this game", 1),
    ],
)
def test_a_failed_update_leaves_the_old_index_whole(server, deckodds, answer, cause, tries):
    server.replies["/eternal"] = [reply(SIGIL), answer]
    deckodds("cards", "update", "eternal")
    before = index_path("eternal").read_bytes()
    code, out, err = deckodds("cards", "update", "eternal")
    assert (code, out, len(server.seen) - 1) == (1, "", tries)
    assert cause in err.splitlines()[-1]
    assert [path.read_bytes() for path in index_path("eternal").parent.iterdir()] == [before]


def test_a_listing_of_another_form_is_a_failure(server, deckodds):
    server.replies["/magic"] = [reply({"data": []})]
    code, _, err = deckodds("cards", "update", "magic")
    assert code == 1
    assert "not of the expected form" in err


def test_progress_counts_the_bytes(server, tmp_path):
    server.replies["/file"] = [reply(b"x" * 100_000)]
    steps = []
    web.Web(progress=lambda *step: steps.append(step)).fetch(f"{server.url}/file", tmp_path / "file")
    assert len(steps) > 1
    assert steps[-1] == (100_000, 100_000)


@pytest.mark.parametrize(("game", "remedy"), [("pokemon", "--cards FILE"), ("magik", 'Did you mean "magic"')])
def test_a_game_without_a_download(server, deckodds, game, remedy):
    code, _, err = deckodds("cards", "update", game)
    assert (code, server.seen) == (2, [])
    assert remedy in err
