"""Costs that a list gets wrong: the 0 of a land, and the 0 of Zilliax."""

import json

import pytest
from hearthstone.deckstrings import write_deckstring

from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.service.decks import describe
from pipeline.service.odds import odds


def costs(deck):
    return {card.name: "?" if "cost" in card.lacks else card.cost and card.cost.number for card in deck.cards}


def sheet(column, land, spell):
    return f"Name,Count,Cost,{column}\nCrag,24,0,{land}\nKite,8,0,{spell}\nOgre,28,4,creature\n"


CARDS = [
    {"name": "Crag", "count": 24, "cost": 0, "tags": ["land"]},
    {"name": "Kite", "count": 8, "cost": 0},
    {"name": "Ogre", "count": 28, "cost": 4},
]


@pytest.mark.parametrize(
    "text",
    [
        sheet("Tags", "land", ""),
        sheet("Tags", "Lands", "power"),
        sheet("Tags", "basic land", "land tutor"),
        sheet("Type", "Basic Land — Mountain", "Artifact"),
        sheet("Card Type", "Artifact Land", "Artifact Creature"),
        sheet("Category", "Lands", "Ramp"),
        json.dumps({"cards": CARDS}, indent=1),
    ],
)
def test_a_land_of_cost_0_is_no_cheap_play_and_a_free_spell_is(text):
    assert costs(load_deck(text)) == {"Crag": None, "Kite": 0, "Ogre": 4}
    found = odds(text, "magic", goal="has(cost <= 2)", turns=0, seat="first")
    assert found.results[0].probability == pytest.approx(0.653593571032)


@pytest.mark.parametrize("column", ["Tags", "Type"])
@pytest.mark.parametrize(("game", "cost"), [("eternal", None), (None, None), ("hearthstone", 0)])
def test_power_has_no_cost_in_eternal(column, game, cost):
    assert costs(load_deck(sheet(column, "Power", "Spell"), game=game)) == {"Crag": cost, "Kite": 0, "Ogre": 4}


def test_card_data_tells_a_land_from_a_free_spell(write):
    def card(name, types, cost=""):
        return {"name": name, "layout": "normal", "type_line": types, "mana_cost": cost}

    both = {
        "name": "Dig // Pit",
        "layout": "modal_dfc",
        "card_faces": [card("Dig", "Sorcery", "{3}"), card("Pit", "Land")],
    }
    data = write("cards.json", [card("Crag", "Land"), card("Kite", "Artifact", "{0}"), both])
    deck = load_deck("Name,Count,Cost\nCrag,20,0\nKite,4,0\nDig,4,0\nNew,4,0\n", cards=data)
    assert costs(deck) == {"Crag": None, "Kite": 0, "Dig": 3, "New": "?"}


def test_the_users_own_card_data_may_give_a_land_0(write):
    data = write("cards.csv", "Name,Cost,Tags\nCrag,0,land\nKite,0,\n")
    assert costs(load_deck("24 Crag\n4 Kite", game="magic", cards=data)) == {"Crag": None, "Kite": 0}


def test_a_0_that_may_be_a_land_is_unknown(write):
    text = "Name,Count,Cost\nMountain,20,0\nCrag,4,0\nOgre,36,4\n"
    assert costs(load_deck(text, game="magic")) == {"Mountain": None, "Crag": "?", "Ogre": 4}
    with pytest.raises(InputError, match="Crag"):
        odds(text, "magic", goal="has(cost <= 2)", turns=0)
    assert costs(load_deck(text.replace("20,0", "20,"), game="magic"))["Crag"] == 0
    write("list.csv", text)
    assert (
        costs(load_deck(write("d.yaml", "list: list.csv\ncards: [{name: Crag, cost: 0}]"), game="magic"))["Crag"] == 0
    )


@pytest.mark.parametrize("column", ["Mana Value", "CMC"])
def test_a_column_of_mana_values_gives_no_land_a_cost(column):
    assert costs(load_deck(f"Name,Count,{column},Tags\nCrag,24,0,land\n", game="magic")) == {"Crag": None}


ZILLIAX = "Zilliax Deluxe 3000"
CODE = write_deckstring([(102983, 1), (5, 2)], [7], 2, [(n, 1, 102983) for n in (104945, 104951, 110440)])
EXPORT = (
    f"# 2x (1) Imp\n# 1x (0) {ZILLIAX}\n#   1x (0) {ZILLIAX}\n#   1x (2) Haywire Module\n#   1x (5) Perfect Module\n"
)
DATA = [
    {"dbfId": 102983, "name": ZILLIAX, "type": "MINION", "cost": 0, "collectible": True},
    {"dbfId": 5, "name": "Imp", "type": "MINION", "cost": 1, "collectible": True},
]


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        (EXPORT + CODE, 7),
        (EXPORT.replace("(2) Hay", "(3) Hay"), 8),
        (EXPORT.replace(f"\n# 1x (0) {ZILLIAX}", f"\n# 1x (9) {ZILLIAX}"), 9),
        (EXPORT.replace(ZILLIAX, "Зиллиакс 3000").replace("Module", "модуль"), 7),
        (f"# 2x (1) Imp\n# 1x (0) {ZILLIAX}\n{CODE}", 7),
        (f"2 Imp\n1 {ZILLIAX}\nSideboard\n1 Haywire Module\n1 Perfect Module", 7),
        (CODE, 7),
    ],
)
def test_zilliax_costs_the_sum_of_its_modules(write, text, cost):
    assert describe(text, "hearthstone", cards=write("cards.json", DATA)).curve == {1: 2, cost: 1}


def test_the_card_datas_cost_of_a_module_wins_over_the_known_one(write):
    data = write("cards.json", [*DATA, {"dbfId": 104945, "name": "Haywire Module", "type": "MINION", "cost": 4}])
    assert costs(load_deck(CODE, cards=data))[ZILLIAX] == 9


def test_zilliax_without_modules_is_left_out_of_the_curve_by_name():
    found = describe(f"# 2x (1) Imp\n# 1x (0) {ZILLIAX}\n")
    assert (found.curve, costs(found.deck)[ZILLIAX]) == ({1: 2}, "?")
    assert ZILLIAX in found.tables()[-1].footnotes[0].text


def test_zilliax_without_modules_stops_only_the_rules_that_its_cost_could_change():
    text = f"# 29x (1) Imp\n# 1x (0) {ZILLIAX}\n"
    assert odds(text, goal="count(cost <= 2) == 3", turns=0, seat="first").results[0].probability == pytest.approx(0.9)
    with pytest.raises(InputError, match=ZILLIAX):
        odds(text, goal="has(cost <= 3)", turns=0)


@pytest.mark.parametrize("kind", ["Shockland", "Fast Land", "Land Artifact", "Legendary Land — Cave", "Duals"])
def test_any_kind_of_land_is_told_by_the_column_of_types(kind):
    deck = load_deck(sheet("Type", "Basic Land", "Artifact") + f"Vent,4,0,{kind}\n", game="magic")
    assert costs(deck) == {"Crag": None, "Kite": 0, "Ogre": 4, "Vent": None}


def test_a_free_source_beside_marked_lands_of_cost_0_has_an_unknown_cost():
    rows = "Name,Count,Cost,Provides,Tags\nCrag,20,0,R,land\nVent,4,0,U,pricey\nGem,4,0,R,artifact\nKite,4,0,,nonland\n"
    assert costs(load_deck(rows, game="magic")) == {"Crag": None, "Vent": "?", "Gem": 0, "Kite": 0}


def test_a_sheet_with_no_lands_keeps_a_free_spell_whose_type_it_gives():
    assert costs(load_deck("Name,Count,Cost,Type\nKite,4,0,Artifact\nBolt,4,1,Instant\n", game="magic"))["Kite"] == 0


def test_a_name_alone_makes_no_land_in_a_deck_file():
    assert costs(load_deck("cards:\n- {name: Mountain, count: 4, cost: 0, provides: R}\n", game="magic")) == {
        "Mountain": 0
    }
