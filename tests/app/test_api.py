"""The routes, against their own schema, and what they refuse."""

import json
import socket
from http.client import HTTPConnection

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from pipeline.app.messages import MOST_BYTES
from pipeline.app.server import listen
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, ZOO

KEY = "0123456789abcdef"


@pytest.fixture(scope="module")
def schema(client):
    return client.get("/openapi.json").json()


def assert_as_declared(schema, method, path, response):
    declared = schema["paths"][path][method]["responses"]
    assert response.status_code < 500
    content = (declared.get(str(response.status_code)) or declared[f"{response.status_code // 100}XX"]).get("content")
    if content is None:
        assert response.content == b""
        return
    shape = content[response.headers["content-type"]]["schema"] | {"components": schema["components"]}
    for line in map(json.loads, response.content.splitlines()):
        jsonschema.Draft202012Validator(shape).validate(line)
        assert line.get("error", {}).get("field") != "internal"


def made_likelier(ask):
    """Text at random is seldom a deck or a rule, so the other keys would never be looked at."""
    ask = ask | {"deck": OF_MAGIC | {"edits": ask["deck"].get("edits", [])[:1]}} if "deck" in ask else ask
    if ask.get("question"):
        ask["question"] = {"start": ask["question"].get("start"), "turns": 2, "goal": 'has("land")'}
    ask |= {"how": ask["how"] | {"trials": 2000}} if "how" in ask else {}
    return ask | {"kind": {"sweep": "files", "check": "deck", "worth": "odds"}.get(ask["kind"], ask["kind"])}


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda values: st.lists(values, max_size=2) | st.dictionaries(st.text(max_size=3), values, max_size=2),
    max_leaves=3,
)


@pytest.mark.slow
@pytest.mark.usefixtures("own_cache")
def test_every_route_answers_as_its_schema_says(client, schema):
    def try_out(path, method, body):
        def sent(content):
            headers = {"Content-Type": "application/json"}
            response = client.request(method, path.format(key=KEY), content=json.dumps(content), headers=headers)
            assert_as_declared(schema, method, path, response)

        @settings(max_examples=8)
        @given(from_schema(body | {"components": schema["components"]}) if body else st.none(), ANY_JSON, st.data())
        def holds(valid, junk, data):
            sent(valid)
            if valid:
                sent(valid | {data.draw(st.sampled_from(sorted(valid))): junk})
                sent(made_likelier(valid) if "kind" in valid else junk)

        holds()

    assert sorted(schema["paths"]) == ["/api/answer", "/api/catalog", "/api/presets", "/api/presets/{key}", "/api/text"]
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            for each in body.get("oneOf", [body]):
                try_out(path, method, each)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_no_other_site_can_drive_it(client, headers):
    assert client.put(f"/api/presets/{KEY}", json={"name": "x", "view": ""}, headers=headers).status_code == 403
    assert client.get("/api/presets", headers=headers).status_code == 403
    assert KEY not in client.get("/api/presets").json()


def test_another_site_may_link_to_the_page_but_not_frame_it(client):
    response = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    policy = response.headers["Content-Security-Policy"]
    assert (response.status_code, "unsafe" in policy) == (200, False)
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy


def test_a_body_past_the_limit_is_refused_before_it_is_sent(client):
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=60)
    connection.request("POST", "/api/answer", headers={"Content-Length": str(MOST_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()
    assert client.post("/api/answer", content=iter([b"{}"])).status_code == 411


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"question": OGRE | {"goal": "x" * 20_001}}, "goal"),
        ({"question": OGRE | {"turns": 201}}, "turns"),
        ({"how": {"trials": 10**9}}, "trials"),
        ({"kind": "sweep", "trials": [10**8] * 12, "iterations": 100}, "trials"),
        ({"kind": "tune", "vary": [{"name": "Imp", "low": 2, "high": 1}]}, "vary"),
    ],
)
def test_work_past_a_limit_is_refused(answer, keys, field):
    assert answer(**{"kind": "odds", "deck": OF_ZOO, "question": OGRE} | keys)["error"]["field"] == field


def test_nothing_that_is_sent_opens_a_file(answer, client, tmp_path):
    files = {"list.txt": "30 Hidden\n", "deck.yaml": ZOO.replace("Imp", "Hidden"), "mulligan.yaml": "mulligan: 'True'"}
    files["ruleset.yaml"] = "deck_size: 30\nhand: 3\nfirst_draws: true\nmulligan: {mechanism: none}"
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for text in (str(tmp_path / "deck.yaml"), f"list: {tmp_path / 'list.txt'}", "coronet_combo", "-"):
        for more in ({}, {"size": 40}):
            said = json.dumps(answer(kind="deck", deck={"text": text} | more))
            assert "Hidden" not in said
            assert "Giramonte" not in said
    assert answer(kind="deck", deck=OF_ZOO | {"ruleset": str(tmp_path / "ruleset.yaml")})["error"]["field"] == "ruleset"
    named = OGRE | {"mulligan": str(tmp_path / "mulligan.yaml")}
    assert answer(kind="odds", deck=OF_ZOO, question=named)["error"]["field"] == "mulligan"
    assert answer(kind="odds", deck=OF_ZOO, question=OGRE, cards="cards.csv")["error"]["field"] == "cards"
    assert {client.get(path).status_code for path in ("/static/%2e%2e/server.py", f"/reports/{KEY}")} == {404}
    assert client.delete("/api/presets/not-a-key").status_code == 422


def test_it_listens_on_loopback_and_says_when_its_port_is_taken(deckodds):
    with listen(0) as taken:
        host, port = taken.getsockname()
        assert (host, taken.family) == ("127.0.0.1", socket.AF_INET)
        code, _, said = deckodds("app", "--no-browser", "--port", port)
    assert (code, f"Port {port} is taken" in said) == (1, True)


def test_a_files_bytes_become_text(client):
    def sent(content):
        return client.post("/api/text", content=content, headers={"Content-Type": "application/octet-stream"})

    for encoding in ("utf-8-sig", "utf-16-be", "cp1252"):
        assert sent("2 Imp’s Café\r\n".encode(encoding)).json() == {"text": "2 Imp’s Café\n"}
    assert sent(b"").json() == {"text": ""}
    assert sent(b"PK\x03\x04").json()["error"]["remedy"] == "Save it as UTF-8 text, or a workbook as CSV."
