import io
import subprocess
import sys

import pytest

from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.cards.load import load_deck
from pipeline.errors import InputError


def test_a_name_from_the_users_folder_wins_over_the_built_in_one(tmp_path):
    assert load_deck("all_pairs").size == 30
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck" / "all_pairs.txt").write_text("4 A")
    assert load_deck("all_pairs", config_dir=tmp_path).size == 4


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(InputError, match='Did you mean "all_pairs"'):
        load_deck("all_pair")


@pytest.mark.parametrize("text", ["2 Séance\r\n", "cards: [{name: Séance, count: 2}]"])
def test_standard_input_holds_a_list_or_a_deck_file(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
    assert [(card.name, card.count) for card in load_deck("-").cards] == [("Séance", 2)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["2 Kaleb’s Séance\r\n3 No", "Name;Count\r\nKaleb’s Séance;2\r\nNo;3"])
def test_every_encoding_gives_the_same_deck(write, encoding, text):
    deck = load_deck(write("deck.txt", text.encode(encoding)))
    assert [(card.name, card.count) for card in deck.cards] == [("Kaleb’s Séance", 2), ("No", 3)]


def test_size_pads_and_wins_over_the_file():
    assert load_deck("all_pairs", size=40).blanks == 38
    with pytest.raises(InputError, match="size is 0"):
        load_deck("all_pairs", size=0)


def test_cards_are_set_aside_before_the_deck_is_padded(zones):
    text = 'list: "1 Teysa\\n1 Front // Back\\n9 Swamp"\nset_aside: teysa'
    assert zones(text, set_aside=["Front"]) == {"main": {"Swamp": 9}, "set aside": {"Teysa": 1, "Front // Back": 1}}
    assert load_deck(text + "\n", size=10).blanks == 0


def test_setting_aside_a_marked_commander_changes_nothing(zones):
    text = "Commander\n1 Teysa\n\n9 Swamp"
    assert zones(text, "magic", set_aside=["Teysa"]) == {"main": {"Swamp": 9}, "commander": {"Teysa": 1}}


def test_setting_aside_an_unknown_card_is_refused():
    with pytest.raises(InputError, match='Did you mean "Teysa"'):
        load_deck("1 Teysa\n9 Swamp", set_aside=["Tesya"])


def test_downloaded_data_fills_a_list_but_never_cards_written_out(eternal_data, facts):
    read_card_data(eternal_data).save(index_path("eternal"))
    assert facts(load_deck("2 Ash Courier\n", game="eternal")) == {"Ash Courier": ("3FF", "", "unit")}
    written = load_deck("cards: [{name: Ash Courier, count: 2}]\n", game="eternal")
    assert (facts(written), written.data_tags) == ({"Ash Courier": ("", "", "")}, frozenset())


def test_data_named_outright_fills_what_written_cards_leave_out(eternal_data, facts, caplog):
    deck = load_deck("cards: [{name: Ash Courier, count: 2, cost: 1}, {name: New, count: 1}]\n", cards=eternal_data)
    assert facts(deck) == {"Ash Courier": ("1", "", "unit"), "New": ("", "", "")}
    assert 'not in the card data, so taken to have no cost and to provide nothing: "New"' in caplog.text


def test_an_export_names_its_own_game(eternal_data):
    read_card_data(eternal_data).save(index_path("eternal"))
    deck = load_deck("2 Fire Sigil (Set1 #1)\n", game="my_variant")
    assert deck.game == "eternal"
    assert {"power", "depleted"} <= deck.data_tags


def test_another_games_data_is_refused(eternal_data):
    with pytest.raises(InputError, match=r"data for eternal, but .* gods_unchained"):
        load_deck("GU_1_2_IAS", cards=eternal_data)


@pytest.mark.slow
def test_reading_a_deck_imports_nothing_slow():
    code = "import sys; from pipeline.cards.load import load_deck; load_deck('2 A\\n'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"requests", "tqdm", "hearthstone"} & set(modules)


@pytest.mark.parametrize(("more", "warned"), [("", True), ("tags: {power: [Sigil]}\n", False)])
def test_a_line_for_one_power_card_does_not_silently_stand_for_the_missing_data(caplog, more, warned):
    load_deck('list: "4 Tome\\n21 Sigil"\ncards: [{name: Tome, tags: [power]}]\n' + more, game="eternal")
    assert ('is not counted for these: "Sigil"' in caplog.text) == warned


def test_a_card_added_by_name_alone_is_said_not_to_be_looked_up(eternal_data):
    read_card_data(eternal_data).save(index_path("eternal"))
    lines = "[{name: Time Sigil, count: 0}, {name: Imp, count: 1, cost: 1}]"
    deck = load_deck(f"list: |\n  4 Fire Sigil\n  1 Seek Power\ncards: {lines}\n", game="eternal")
    [said] = [note.text for note in deck.notes if "not looked up" in note.text]
    assert said.endswith('provide nothing: "Time Sigil".')
