"""Edits of a pasted list: cards that are looked up, tags and commanders taken away, and the list as text."""

import json

import pytest

from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.cards.roles import role_named
from pipeline.errors import InputError
from pipeline.service.decks import load_deck
from pipeline.service.page.card_names import completions
from pipeline.service.page.list_text import edits_kept, present_text
from pipeline.service.page.pasted import read_pasted

LIST = "Commander\n1 Old Chief\n\nDeck\n30 Forest\n4 Moss Idol [Ramp]\n"
SHEET = "count,name,cost,provides,tags\n20,Glade,,G,land\n4,Imp,1G,,key\n"


def card(name, types, cost="", text=""):
    return {
        "object": "card",
        "name": name,
        "type_line": types,
        "mana_cost": cost,
        "oracle_text": text,
        "layout": "normal",
    }


@pytest.fixture(autouse=True)
def _card_data(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
    cards = [card("Forest", "Basic Land — Forest"), card("Old Chief", "Legendary Creature — Elf", "{2}{G}")]
    cards += [
        card("Moss Idol", "Artifact", "{2}", "{T}: Add {G}."),
        card("Idle Study", "Sorcery", "{G}", "Draw a card."),
    ]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    read_card_data(tmp_path / "cards.json").save(index_path("magic"))


def test_a_found_card_is_looked_up_and_an_added_one_is_not():
    found, added = (
        read_pasted(LIST, "magic", [{"name": "idle study", how: True, "count": 2}]) for how in ("found", "added")
    )
    assert (found.deck.cards[-1].name, str(found.deck.cards[-1].cost), found.deck.size) == ("Idle Study", "G", 36)
    assert (added.deck.cards[-1].cost, added.deck.cards[-1].tags) == (None, frozenset())
    assert load_deck(found.text, "magic").cards == found.deck.cards


def test_completion_puts_first_the_names_that_start_so():
    assert completions("magic", "id") == ["Idle Study", "Moss Idol"]
    assert completions("eternal", "id") == []


def test_a_role_can_be_left_with_no_card_and_a_commander_can_be_drawn():
    edits = [{"name": "Moss Idol", "unlabels": ["ramp"]}, {"name": "Old Chief", "commander": False}]
    assert role_named(read_pasted(LIST, "magic").deck, "ramp").names == ("Moss Idol",)
    deck = read_pasted(LIST, "magic", edits).deck
    assert (role_named(deck, "ramp").names, deck.commanders, deck.size) == ((), (), 35)


@pytest.mark.parametrize(
    ("edit", "lacks"),
    [
        ({"cost": "2"}, {"tags"}),
        ({"cost": "2", "filled": True}, set()),
        ({"labels": ["creature"], "filled": True}, {"cost"}),
        ({"labels": ["land"], "filled": True}, {"provides"}),
        ({"labels": ["land"], "provides": "G", "filled": True}, set()),
    ],
)
def test_a_filled_card_lacks_only_a_spells_cost_or_a_lands_mana(edit, lacks):
    assert read_pasted(f"{LIST}9 Stranger\n", "magic", [{"name": "Stranger", **edit}]).deck.cards[-1].lacks == lacks


def test_a_bad_value_is_refused_by_its_label():
    with pytest.raises(InputError, match="Cost of Imp"):
        read_pasted(SHEET, "magic", [{"name": "Imp", "cost": "two"}])


def test_the_present_text_keeps_categories_and_a_spreadsheets_columns():
    assert present_text(LIST, "magic", [{"name": "Forest", "count": 9}]) == LIST.replace("30", "9")
    assert present_text(SHEET, "magic", [{"name": "Imp", "count": 2}]) == SHEET.replace("4,Imp", "2,Imp")


def test_the_text_has_the_last_word_only_on_what_was_changed_in_it():
    edits = [{"name": "Imp", "count": 2, "cost": "5", "does": "draw(1)"}, {"name": "Glade", "labels": ["key"]}]
    changed = "count,name,cost,provides,tags\n4,Imp,3G,,key\n"
    assert edits_kept(SHEET, changed, "magic", edits) == [{"name": "Imp", "does": "draw(1)"}]
    assert edits_kept(SHEET, SHEET, "magic", edits) == [{"name": "Imp", "cost": "5", "does": "draw(1)"}, edits[1]]
