"""Programs' own files: Forge, XMage, Workstation, XML and JSON."""

import json

import pytest

from pipeline.cards.load import load_deck
from pipeline.cards.source import text_source
from pipeline.errors import InputError, Position

DECK = {"main": {"Imp, the Elder": 4, "Bog": 20}, "sideboard": {"Ward": 2}}
IMP = "Imp, the Elder"


def counted(key, name=lambda name: {"name": name}):
    return [[{key: count} | name(card) for card, count in DECK[zone].items()] for zone in DECK]


def moxfield(cards):
    return {name: {"quantity": count, "boardType": "x", "card": {"name": name}} for name, count in cards.items()}


def archidekt(name, count, *categories, **more):
    return {"quantity": count, "categories": categories, "card": {"oracleCard": {"name": name}}} | more


MAIN, SIDE = counted("count")
TEXTS = {
    "forge": f"[metadata]\nName=4 Imps\n[Avatar]\n\n[Main]\n3 {IMP}|ABC|1\n1 {IMP}+|DE2\n20 Bog\n"
    "[Sideboard]\n2 Ward|ABC|[12]\n[Planes]\n\n[Conspiracy]\n[Attractions]",
    "xmage": f"NAME:Mine\nAUTHOR: Me\n4 [ABC:12] {IMP}\n20 [ABC:250a] Bog\nSB: 2 [DE2:7*] Ward\n"
    "LAYOUT MAIN:(1,2)(NONE,false,50)|([ABC:12],[ABC:12])([ABC:250a])\nLAYOUT SIDEBOARD:(0,0)(NONE,false,50)|",
    "workstation": f"// Lands\nNAME : Mine\n    4 [10E] {IMP}\n    12 [A] Bog (1)\n    8 [] Bog (2)\nSB:  2 [9E] Ward",
    "cockatrice": f"<cockatrice_deck><comments>\ncards: good\n</comments><zone name='main'><card name='{IMP}' "
    "number='4'/><card name='Bog' number='20'/></zone><zone name='side'><card name='Ward' number='2'/></zone>"
    "</cockatrice_deck>",
    "mtgo": f'\n<?xml version="1.0" encoding="utf-16"?>\n<Deck><NetDeckID>0</NetDeckID><Cards Quantity="4" '
    f'Sideboard="false" Name="{IMP}"/><Cards Quantity="20" Sideboard="false" Name="B&#111;g"/>'
    '<Cards Quantity="2" Sideboard="true" Name="Ward"/></Deck>',
    "lackey": '<deck><meta><game>Magic</game></meta><superzone name="Deck">'
    + f"<card><name id='1'>{IMP}</name><set>A</set></card>" * 4
    + "<card><name>Bog</name></card>" * 20
    + f'</superzone><superzone name="Sideboard">{"<card><name>Ward</name></card>" * 2}</superzone></deck>',
    "scryfall csv": "section,count,name,mana_cost,type,scryfall_id\n"
    f'nonlands,4,"{IMP}",{{B}},Creature,x\ncolumnb,20,Bog,"",Land,y\nsideboard,2,Ward,{{W}} // {{U}},Instant,z',
    "moxfield 2": {"main": {"name": "Cover", "id": "x"}, "mainboard": moxfield(DECK["main"]), "commanders": {}}
    | {"sideboard": moxfield(DECK["sideboard"]), "hubs": [{"name": "Aggro"}]},
    "moxfield 3": {"boards": {key: {"cards": moxfield(cards)} for key, cards in DECK.items()}},
    "archidekt": {
        "categories": [{"name": "Tokens", "includedInDeck": True}],
        "cards": [
            archidekt(IMP, 4, "Tokens"),
            archidekt("Bog", 20),
            archidekt("Ward", 2, "Sideboard"),
            archidekt("Gone", 1, deletedAt="then"),
        ],
    },
    "mtgjson": {"meta": {}, "data": {"mainBoard": MAIN, "sideBoard": SIDE, "displayCommander": SIDE, "commander": []}},
    "scryfall": {
        "entries": {
            "nonlands": [{"count": 4, "card_digest": {"name": IMP}}, {"count": 1, "raw_text": "", "card_digest": None}],
            "lands": [{"count": 20, "raw_text": "20 Bog", "card_digest": None}],
            "sideboard": [{"count": 2, "card_digest": {"name": "Ward"}}],
        }
    },
}  # fmt: skip


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_each_export_of_magic_gives_the_deck_and_tells_its_game(listed, write, text):
    text = text if isinstance(text, str) else json.dumps(text, indent=1)
    assert listed(text) == ("magic", DECK)
    assert load_deck(write("deck.json" if text.startswith("{") else "deck.dek", text)).size == 24


@pytest.mark.parametrize(
    "content",
    [
        dict(zip(("Mainboard", "Sideboard"), counted("Count", lambda name: {"CardName": name}), strict=True)),
        {"deck": DECK},
        [DECK],
        f'<deck><section name="Main"><card qty="4">{IMP}</card><card qty="20">Bog</card></section>'
        '<section name="Sideboard"><card qty="2">Ward</card></section></deck>',
    ],
)
def test_a_file_that_any_game_may_have_tells_none(listed, content):
    assert listed(content if isinstance(content, str) else json.dumps(content)) == (None, DECK)


def test_archidekts_first_category_may_leave_a_card_out(listed):
    cards = [archidekt("A", 99, "Ramp", "Cuts"), archidekt("B", 1, "Cuts", "Ramp"), archidekt("C", 1, "Commander")]
    text = json.dumps({"categories": [{"name": "Cuts", "includedInDeck": False}], "cards": cards})
    assert listed(text)[1] == {"main": {"A": 99}, "maybeboard": {"B": 1}, "commander": {"C": 1}}


def test_swudb(listed):
    one = {"leader": {"id": "SOR_1", "count": 1}, "secondleader": None, "base": {"id": "SOR_2", "count": 1}}
    text = json.dumps({"metadata": {"name": "x"}, **one, "deck": [{"id": "SOR_3", "count": 3}], "sideboard": []})
    assert listed(text) == ("star_wars_unlimited", {"leader": {"SOR_1": 1}, "base": {"SOR_2": 1}, "main": {"SOR_3": 3}})


def pile(*names):
    return {"Name": "DeckCustom", "ContainedObjects": [{"Name": "Card", "Nickname": name} for name in names]}


def test_tabletop_simulator(listed):
    objects = [pile("Rat", "Rat", "Clue"), pile(*["[b]Bog[/b]\nLand"] * 99), {"Name": "Card", "Nickname": "Teysa"}]
    zones = {"main": {"Bog": 99}, "commander": {"Teysa": 1}, "outside": {"Rat": 2, "Clue": 1}}
    assert listed(json.dumps({"ObjectStates": objects})) == ("magic", zones)


def test_arrays_of_ids(listed):
    text = json.dumps(["Exported from a site", "OP01-001", *["OP01-016"] * 50])
    assert listed(text) == ("one_piece", {"leader": {"OP01-001": 1}, "main": {"OP01-016": 50}})
    text = json.dumps({"main": [7, 7], "extra": [8], "side": []})
    assert listed(text) == ("yugioh", {"main": {"7": 2}, "extra": {"8": 1}})


@pytest.mark.parametrize(
    "text",
    [
        '{"cards": [{"name": "A", "count": 1}], "commanders": ["A"]}',
        '{"list": "a.txt", "starts_in_hand": ["A"]}',
        '{"size": 40, "deck": [{"name": "A", "count": 1}]}',
        '{"crads": []}',
        "{cards: [{name: A, count: 1}]}",
        "commanders: [A]\nlists: a.txt",
        "starts_in_hand:\n- A",
    ],
)
def test_a_deck_file_of_ours_is_no_export(text):
    assert text_source(text).is_deck_file


def test_a_heading_in_lower_case_makes_no_deck_file():
    assert not text_source("commanders:\n1 A\n\n99 B").is_deck_file


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE d [<!ENTITY a "Bog">]><Deck><Cards Quantity="1" Name="&a;"/></Deck>', "DOCTYPE"),
        ('<!DOCTYPE Deck SYSTEM "deck.dtd"><Deck/>', "DOCTYPE"),
        ('<Deck><Cards Quantity="1" Name="&a;"/></Deck>', "undefined entity"),
        ("<html><body>4 Imp</body></html>", "no deck from"),
        ('<Deck>\n<Cards Quantity="1" Name="A"/>', "cut short"),
        ('<Deck>\n<Cards Quantity="1" CatID="7"/></Deck>', "line 2: a card has no name"),
        ('<Deck>\n<Cards Name="A"/></Deck>', "line 2.*count"),
        ('<Deck><Cards Name="A" Quantity="1" Sideboard="2"/></Deck>', "unclear"),
        ("<a>" * 20_001, "limit"),
        ('{"mainboard": [\n{"name": "A", "cou', "line 2.*cut short"),
        ('{"mainboard": [{"name": "A", "count": 1.5}]}', 'count of "A"'),
        ('{"mainboard": [{"name": "A", "count": true}]}', 'count of "A"'),
        ('{"mainboard": [{"name": "A", "number": 4}]}', 'count of "A"'),
        ('{"mainboard": [{"count": 1}]}', "no name"),
        ('{"boards": {"mainboard": 4}}', "another form"),
        ('[{"name": "A", "cost": 1}]', "no deck in a known form"),
        ('{"name": "A"}\n{"name": "B"}', "if this is card data"),
        ('{"metadata": {}, "sets": {}, "cards": [{"name": "A"}]}', "if this is card data"),
        (json.dumps([DECK, DECK]), "holds 2 decks"),
        (json.dumps({"ObjectStates": [pile("", "")]}), "no names"),
        (json.dumps({"ObjectStates": [pile("A", "B"), pile("C", "D")]}), "several decks"),
    ],
    ids=lambda value: value[:24],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        load_deck(text + "\n")


@pytest.mark.parametrize("text", ["2 A\n-2 B", "Name,Count\nA,x", "\n<Deck", "#main\nDragon\n7\n7", '{"deck":\n]'])
def test_a_fault_carries_its_line_and_field_as_data(listed, text):
    with pytest.raises(InputError) as raised:
        listed(text)
    error = raised.value
    assert (error.field, error.place, error.position) == ("deck", "here", Position(line=2))
    assert error.remedy
