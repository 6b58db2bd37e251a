"""Where the facts of a token come from, and when its maker is in doubt for want of them."""

import json

import pytest

from pipeline.cards.load import load_deck
from pipeline.cards.text import as_read
from pipeline.cards.text.hearthstone.token_types import TYPES_BY_MAKER
from tests.cards.hearthstone.table import minion, spell

CALL = spell("Call", "Summon a 2/2 Hound.", id="ZZZ_001")
KENNEL = minion("Kennel", "Whenever you summon a Beast, draw a card.")
FOUNDRY = minion("Foundry", "Whenever you summon a Mech, draw a card.")
QUAKE = spell("Quake", "Deal $3 damage to all minions.")


def token(card_id, name, races, health=2, text=""):
    return minion(name, text, id=card_id, races=races, attack=2, health=health, collectible=False)


def read(tmp_path, cards, name):
    data = tmp_path / "cards.json"
    data.write_text(json.dumps(cards))
    names = dict.fromkeys(card["name"] for card in cards if card["collectible"])
    deck = as_read(load_deck("".join(f"1 {each}\n" for each in names), game="hearthstone", cards=data))
    return next(card for card in deck.cards if card.name == name)


def test_a_name_tells_no_type_and_the_maker_is_in_doubt_only_where_a_card_asks(table):
    asked, alone = table(hand=[CALL], played=[KENNEL]), table(hand=[CALL])
    assert (asked("drawn()"), asked.read("Call"), alone.read("Call")) == (0, "part", "whole")


def test_a_type_that_the_maker_names_is_sure_but_a_second_one_is_not(table):
    call = spell("Call", "Summon a 2/2 Beast.")
    named, other = (table(hand=[call], played=[asker]) for asker in (KENNEL, FOUNDRY))
    assert (named("drawn()"), named.read("Call"), other("drawn()"), other.read("Call")) == (1, "whole", 0, "part")


@pytest.mark.parametrize(("types", "drawn"), [("BEAST MECHANICAL", 2), ("BEAST", 1), ("", 0)])
def test_a_listed_maker_gives_its_token_just_the_listed_types(table, monkeypatch, types, drawn):
    name = f"Whistle {drawn}"
    monkeypatch.setitem(TYPES_BY_MAKER, name, types)
    position = table(hand=[spell(name, "Summon a 2/2 Hound.")], played=[KENNEL, FOUNDRY])
    assert (position("drawn()"), position.read(name)) == (drawn, "whole")


@pytest.mark.parametrize(
    ("tokens", "is_told"),
    [
        ([token("ZZZ_001t", "Tin Hound", ["MECHANICAL"])], True),
        ([token("ZZZ_002t", "Tin Hound", ["MECHANICAL"])], False),
        ([token("ZZZ_001t", "Tin Hound", ["MECHANICAL"], health=5)], False),
        ([token("ZZZ_001t", "Tin Hound", ["MECHANICAL"]), token("ZZZ_001t2", "Old Hound", ["UNDEAD"])], False),
    ],
)
def test_the_data_tells_the_types_of_the_one_token_that_fits(tmp_path, tokens, is_told):
    cards = [CALL, FOUNDRY, *tokens]
    assert read(tmp_path, cards, "Call").reading == ("whole" if is_told else "part")
    assert ("mech" in read(tmp_path, cards, "2/2 Hound").tags) == is_told


@pytest.mark.parametrize(("races", "reading"), [(["MECHANICAL"], "whole"), (["BEAST"], "part")])
def test_tokens_of_one_name_that_differ_put_their_makers_in_doubt(tmp_path, races, reading):
    tokens = [token("ZZZ_001t", "Tin Hound", ["MECHANICAL"]), token("ZZZ_002t", "Old Hound", races)]
    cards = [CALL, spell("Howl", "Summon a 2/2 Hound.", id="ZZZ_002"), FOUNDRY, *tokens]
    assert [read(tmp_path, cards, name).reading for name in ("Call", "Howl")] == [reading] * 2


@pytest.mark.parametrize(("about", "drawn", "reading"), [(" with <b>Stealth</b>", 1, "whole"), ("", 0, "part")])
def test_a_keyword_of_an_unknown_token_is_sure_only_if_it_is_printed(table, about, drawn, reading):
    spy = minion("Spy", "<b>Battlecry:</b> If you control a <b>Stealth</b> minion, draw a card.")
    position = table(hand=[spell("Call", f"Summon a 2/2 Hound{about}."), spy])
    assert (position("drawn()"), position.read("Call")) == (drawn, reading)


@pytest.mark.parametrize(("name", "reading"), [("Holy spell", "whole"), ("Trinket", "part")])
def test_the_school_of_a_spell_token_is_sure_only_if_it_is_printed(table, name, reading):
    giver = minion("Giver", f"<b>Battlecry:</b> Get a 1-Cost {name} that draws a card.")
    monk = minion("Monk", "After you cast a Holy spell, draw a card.")
    assert [table(hand=[giver], played=others).read("Giver") for others in ([monk], [])] == [reading, "whole"]


@pytest.mark.parametrize(("text", "reading"), [("Taunt", "whole"), ("Taunt Deathrattle: Draw a card.", "part")])
def test_the_data_tells_a_keyword_and_a_deathrattle_that_the_maker_does_not_print(tmp_path, text, reading):
    guard = minion("Guard", "<b>Battlecry:</b> If you control a <b>Taunt</b> minion, draw a card.")
    cards = [CALL, guard, token("ZZZ_001t", "Tin Hound", [], text=text)]
    assert read(tmp_path, cards, "Call").reading == reading
    assert "with taunt" in read(tmp_path, cards, "2/2 Hound").tags


def test_the_cost_of_an_unknown_token_in_the_hand_is_in_doubt(table, monkeypatch):
    monkeypatch.setitem(TYPES_BY_MAKER, "Nest", "BEAST")
    makers = [spell(name, "Add two 1/1 Chicks to your hand.") for name in ("Nest", "Basket")]
    assert [table(hand=[each]).read(each["name"]) for each in makers] == ["whole", "part"]


def test_stats_that_are_given_to_random_minions_are_unread_where_damage_could_kill_them(tmp_path):
    toys = spell("Toys", "Summon four random 5-Cost minions. Make them 2/2.")
    unread = [read(tmp_path, [toys, *others], "Toys").text.unread for others in ([QUAKE], [])]
    assert ["Make them 2/2." in each for each in unread] == [True, False]


def test_a_retired_core_copy_does_not_hide_the_card_of_its_name(tmp_path):
    retired = spell("Study", "Draw 3 cards.", dbfId=1, set="PLACEHOLDER_202204")
    readings = [
        read(tmp_path, [old, spell("Study", "Draw 2 cards.")], "Study").reading
        for old in (retired, retired | {"set": "CORE"})
    ]
    assert readings == ["whole", "unknown"]


@pytest.mark.parametrize(("name", "drawn"), [("Old Treant", 1), ("Mock-Treant", 0)])
def test_only_a_word_of_its_own_in_a_name_tells_the_sort(table, name, drawn):
    keeper = minion("Keeper", "<b>Battlecry:</b> If you control a Treant, draw a card.")
    assert table(hand=[keeper], played=[minion(name)])("drawn()") == drawn
