import json

import pytest

from pipeline.cards.load import load_deck
from pipeline.cards.source import open_list, text_source
from pipeline.errors import InputError


@pytest.mark.parametrize("form", ["list.txt", "{}/list.txt", "~/list.txt"])
def test_a_deck_from_text_opens_no_file(write, tmp_path, monkeypatch, form):
    write("list.txt", "2 A")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    path = form.format(tmp_path)
    assert load_deck(f"list: {path}\n").size == 2
    assert text_source(path).text == path
    with pytest.raises(InputError, match="cannot name a file"):
        open_list(path, text_source(f"list: {path}"))


@pytest.mark.parametrize("value", ["2 A\n", "GU_1_2_IAS"])
def test_its_list_may_be_written_out(value):
    assert open_list(value, text_source("list: x")).text == value


def test_an_upload_is_decoded_as_a_file_is():
    assert text_source("2 Séance\r\n".encode("utf-16"), "mine").text == "2 Séance\n"


def test_only_an_export_in_json_may_be_large():
    padding = "x" * 1_000_000
    assert not text_source(json.dumps({"mainboard": {"A": 2}, "art": padding})).is_deck_file
    for text in (f"description: {padding}", "x" * 10_000_001):
        with pytest.raises(InputError, match="over the limit"):
            text_source(text)
