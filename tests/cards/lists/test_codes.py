import base64
import struct

import pytest

from pipeline.cards.load import load_deck
from pipeline.errors import InputError

# One card 10, two of card 20, and card 30 in the sideboard of card 10.
CODE = base64.b64encode(bytes([0, 1, 2, 1, 7, 1, 10, 1, 20, 0, 1, 1, 30, 10, 0, 0])).decode()
EXPORT = (
    f"### Mine\n# Class: Druid\n#\n# 2x (0) Spark\n# 1x (4) Band, Manager\n#   1x (1) Roadie\n# \n{CODE}\n# Copy it"
)


@pytest.mark.parametrize("code", [CODE, CODE.rstrip("="), f"### Mine\n{CODE}"])
def test_a_bare_hearthstone_code_names_cards_by_id(code):
    deck = load_deck(code)
    assert [(card.name, card.count) for card in deck.cards] == [("10", 1), ("20", 2)]
    assert [(card.name, card.zone) for card in deck.side] == [("30", "sideboard")]


@pytest.mark.parametrize("text", [EXPORT, EXPORT.replace("# 2x", "# 🟦 2x"), EXPORT.replace(CODE, "")])
def test_a_hearthstone_export_gives_costs_but_no_tags(text, zones, facts):
    assert zones(text) == {"main": {"Spark": 2, "Band, Manager": 1}, "sideboard": {"Roadie": 1}}
    assert facts(load_deck(text))["Spark"] == ("0", "", "?")


def test_hearthstone_lines_without_their_hashes(facts):
    assert facts(load_deck("2x (3) Spark\n", game="hearthstone")) == {"Spark": ("3", "", "?")}


@pytest.mark.parametrize("form", ["{}", "https://gudecks.com/decks/{}", "https://gudecks.com/decks/{}?godPowers=1"])
def test_gods_unchained(form):
    deck = load_deck(form.format("GU_1_5_IASIDJCFuIASKBR"))
    assert {card.name: card.count for card in deck.cards} == {"L8-018": 2, "L8-165": 1, "L2-306": 1, "L10-069": 1}


def test_an_old_gods_unchained_code(zones):
    code = base64.b64encode(bytes([1, 6, 1, 2, 17, 0x98, 2, 2, 1, 55])).decode()
    assert zones(code) == {"main": {"17": 1, "280": 1, "55": 2}}


def test_ydk_and_ydke_give_the_same_deck(zones):
    parts = [base64.b64encode(struct.pack(f"<{len(ids)}I", *ids)).decode() for ids in ([7, 7, 89631139], [8], [9])]
    expected = {"main": {"7": 2, "89631139": 1}, "extra": {"8": 1}, "sideboard": {"9": 1}}
    assert zones("ydke://" + "!".join(parts) + "!") == expected
    assert zones("#created by me\n#main\n00000007\n7\n89631139\n#extra\n8\n!side\n9") == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CODE[:10], "cut short"),
        (EXPORT.replace("2x", "1x"), "other cards than the lines"),
        (f"{CODE}\n{CODE}", "line 2"),
        (f"{EXPORT}\nstray", "line 10"),
        ("GU_1_5_IASID", "three letters a card"),
        ("GU_2_5_IAS", "not a whole deck code"),
        ("GU_1_5_IAS\nstray", "line 2"),
        (base64.b64encode(bytes([1, 6, 1, 9, 1, 2, 3, 4, 5])).decode(), "cut short"),
        ("ydke://BwAAAA==!", "not a whole link"),
        ("ydke://BwAA!!!", "not a whole link"),
        ("#main\n7\n7\nDragon", "line 4"),
    ],
)
def test_a_damaged_code_is_named(text, message):
    with pytest.raises(InputError, match=message):
        load_deck(text)


@pytest.mark.parametrize(
    "text",
    [
        "ydke://+/8AAA==!!CQAAAA==!",
        "ydke://+/8AAA==!!CQAAAA==",
        "ydke://+/8AAA==!!CQAAAA==!My deck, 2nd try!",
        "ydke://%2B%2F8AAA%3D%3D%21%21CQAAAA%3D%3D%21",
        "ydke:// /8AAA!!CQAAAA!",
        "ydke://-_8AAA!!CQAAAA!",
        "https://example.org/deck?y=ydke%3A%2F%2F%2B%2F8AAA%3D%3D!!CQAAAA%3D%3D!&name=Mine",
        "Mine: ydke://+/8AAA==!!CQAAAA==!",
        "Mine\nydke://+/8AAA==!!CQAAAA==!",
    ],
)
def test_every_form_of_a_ydke_link(zones, text):
    assert zones(text) == {"main": {"65531": 1}, "sideboard": {"9": 1}}


def test_bare_passcodes_tell_their_game(listed):
    assert listed("89631139\n89631139\n7") == ("yugioh", {"main": {"89631139": 2, "7": 1}})


@pytest.mark.parametrize(
    "text", ["#main\n7\n#main\n8", "ydke://BwAAAA==!!!\nydke://BwAAAA==!!!", "ydke://!!! ydke://!!!"]
)
def test_two_decks_are_not_read_as_one(listed, text):
    with pytest.raises(InputError):
        listed(text)
