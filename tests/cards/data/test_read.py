import base64
import gzip
import json

import pytest

from pipeline.cards.data.read import read_card_data
from pipeline.cards.load import load_deck
from pipeline.errors import InputError

LANDS = [{"name": name, "layout": "normal", "type_line": "Land", "produced_mana": ["W"]} for name in "AB"]
LINES = "\n".join(map(json.dumps, LANDS)).encode()
HEARTHSTONE = [
    {"dbfId": 10, "name": "Spark", "type": "SPELL", "cost": 2, "collectible": True, "set": "VANILLA"},
    {"dbfId": 11, "name": "Spark", "type": "SPELL", "collectible": True, "mechanics": ["QUEST", "RUSH"]},
    {"dbfId": 12, "name": "Spark", "type": "HERO", "collectible": True, "set": "HERO_SKINS"},
    {"dbfId": 20, "name": "Twin", "type": "MINION", "cost": 1, "collectible": True},
    {"dbfId": 21, "name": "Twin", "type": "MINION", "cost": 2, "collectible": True},
    {"dbfId": 102983, "name": "Zilliax Deluxe 3000", "type": "MINION", "cost": 0, "collectible": True},
]


@pytest.mark.parametrize(
    "content",
    [LINES, b"\xef\xbb\xbf" + LINES, gzip.compress(LINES), LANDS, json.dumps(LANDS, indent=1).encode("utf-16"),
     {"object": "list", "data": LANDS}],
    ids=["lines", "marked", "gzip", "array", "utf-16", "page"],
)  # fmt: skip
def test_every_shape_of_a_file(write, content):
    index = read_card_data(write("cards", content))
    assert (index.game, index.size, index.by_name("b").provides) == ("magic", 2, "{W}")


def test_hearthstone_by_id_and_by_name(write, facts):
    data = write("cards.json", HEARTHSTONE)
    code = base64.b64encode(bytes([0, 1, 2, 1, 7, 2, 10, 99, 0, 0])).decode()
    assert facts(load_deck(code, cards=data)) == {"Spark": ("2", "", "spell"), "99": ("?", "?", "?")}
    assert facts(load_deck("Spark\nTwin\nZilliax Deluxe 3000", cards=data)) == {
        "Spark": ("0", "", "quest,spell"),
        "Twin": ("?", "", "minion"),
        "Zilliax Deluxe 3000": ("?", "", "minion"),
    }


def test_a_hearthstone_export_keeps_its_printed_cost(write, facts):
    code = base64.b64encode(bytes([0, 1, 2, 1, 7, 1, 10, 0, 0])).decode()
    deck = load_deck(f"# 1x (5) Spark\n{code}", cards=write("cards.json", HEARTHSTONE))
    assert facts(deck) == {"Spark": ("5", "", "spell")}


def test_gods_unchained_by_lib_id_which_is_the_proto_id_only_in_genesis(write, facts):
    records = [
        {"id": 1234, "lib_id": "L8-018", "name": "New", "god": "war", "mana": 6, "type": "Spell", "set": "order"},
        {"id": 2, "name": "Old", "god": "war", "mana": 1, "type": "creature", "set": "genesis"},
        {"id": 3, "name": "Core", "god": "war", "mana": 1, "type": "creature", "set": "core"},
    ]
    deck = load_deck("GU_1_6_IASBACBAD", cards=write("cards.json", {"total": 3, "records": records}))
    assert facts(deck) == {"New": ("6", "", "spell"), "Old": ("1", "", "creature"), "L1-003": ("?", "?", "?")}


def test_the_users_own_csv(write, facts):
    data = write("cards.csv", "Id;Name;Cost;Tags\n007;Dragon;8;Monster, Brick\n8;Pot;;spell")
    deck = load_deck('list: "#main\\n7\\n8\\n9"\ntags: {key: [7]}', cards=data)
    assert facts(deck) == {"Dragon": ("8", "", "brick,key,monster"), "Pot": ("", "?", "spell"), "9": ("?", "?", "?")}
    assert deck.data_tags == {"monster", "brick", "spell"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES[:-5], "cut short"),
        (gzip.compress(LINES)[:-9], "cut short"),
        ("[" * 100_000, "damaged"),
        ("[]", "holds no cards"),
        ([{"object": "bulk_data"}], "list of downloads"),
        ([LANDS[0], {"layout": "normal"}], "card 2 cannot be read .it lacks 'name'"),
        ([LANDS[0], 7], "card 2"),
        ("2 Fireball", "not card data"),
        ("Name,Cost\nA,1\nA,2", "line 3.*other data"),
    ],
    ids=range(9),
)
def test_faults_are_named(write, content, message):
    with pytest.raises(InputError, match=message):
        read_card_data(write("cards", content))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere: cannot be read"):
        read_card_data(tmp_path / "nowhere")
