import json
from math import comb

import pytest

import deckodds
from pipeline.cards.roles import roles_of
from pipeline.errors import InputError
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.service.inputs import read_ruleset
from tests.cards.magic.table import COMMON, card

LIST = "6 Hoop{}\n4 Roam{}\n4 Calf{}\n46 Forest (ABC) 1\n"
PLAIN = LIST.format("", "", "")


@pytest.fixture
def load(write):
    seek = card("Seek", "Sorcery", "Search your library for an Elf card, put it into your hand, then shuffle.")
    data = write("cards.json", [*COMMON, seek])
    return lambda text: deckodds.load_deck(text, "magic", cards=data)


def in_seven(copies):
    return pytest.approx(1 - comb(60 - copies, 7) / comb(60, 7))


def ask(deck, word, **keys):
    return deckodds.odds(deck, "magic", goal=f'has("{word}")', turns=1, seat="first", **keys)


def chance(deck, word, **keys):
    return ask(deck, word, **keys).to_dict()["results"][0]["turns"][-1]["probability"]


def scenario_id(deck, goal):
    return assemble(deck, read_ruleset("magic", {}), Question(goal=goal, turns=1), "first", 0).id


def test_a_rule_quotes_a_role_and_the_answer_names_its_cards(load):
    deck = load(PLAIN)
    assert chance(deck, "Ramp") == in_seven(10)
    assert any('"Roam"' in said and '"Hoop"' in said for said in ask(deck, "ramp").assumptions)
    assert chance(deck, "removal") == 0


def test_a_role_can_be_varied(load):
    results = ask(load(PLAIN), "ramp", vary={"ramp": [8, 12]}, fill="Forest").to_dict()["results"]
    assert [each["turns"][-1]["probability"] for each in results] == [in_seven(8), in_seven(12)]


def test_a_deck_without_data_refuses_a_role_that_it_lacks():
    with pytest.raises(InputError, match='named or tagged "ramp"'):
        ask(deckodds.load_deck("4 Rock\n56 Stone\n", "magic"), "ramp")


@pytest.mark.parametrize(
    "marks",
    [
        " (abc) 12 *F* [Card Draw,Ramp{noPrice}] ^Have,#37d67a^",
        " [Creature,Ramp,Card Draw]",
        " (ABC) 12 #Card Draw #!Ramp",
        " #!ramp #card draw",
    ],
)
def test_an_exports_categories_are_tags_and_replace_a_role(load, marks):
    deck = load(LIST.format("", "", marks))
    assert (chance(deck, "ramp"), chance(deck, "card draw")) == (in_seven(4), in_seven(4))
    assert deckodds.describe(deck).to_dict()["cards"][2]["tags"] == ["card draw", "creature", "ramp"]
    assert (roles_of(deck)["draw"].names, roles_of(deck)["draw"].basis) == (("Calf",), "tagged")


@pytest.mark.parametrize(
    "marks", [" [M21]", " [ema]", " [BLB:*]", " [Foil]", " # ramp it up", " ^Ramp,#37d67a^", " [Lands]"]
)
def test_other_marks_are_no_categories(load, marks):
    assert load(LIST.format(marks, "", "")).cards[0].own_tags == set()


@pytest.mark.parametrize(
    "text",
    [
        'Quantity,Name,Category,Secondary categories\n4,Calf,Creature,"Ramp,Big"\n56,Forest,Land,\n',
        json.dumps({"cards": [{"quantity": 4, "categories": ["Ramp", "Big"], "card": {"name": "Calf"}}]}),
        json.dumps({"mainboard": {"Calf": {"quantity": 4}}, "authorTags": {"Calf": ["Ramp", "!Big"]}}),
    ],
)
def test_categories_of_sheets_and_json(load, text):
    assert load(text + "\n").cards[0].own_tags == {"ramp", "big"}


def test_a_category_changes_no_question_that_does_not_quote_it(load):
    filed = load(LIST.format(" [Land]", " #!Commander Protection", " [Ramp]"))
    assert (filed.commanders, chance(filed, "land")) == ((), in_seven(46))
    assert scenario_id(filed, 'has("land")') == scenario_id(load(PLAIN), 'has("land")')
    assert scenario_id(filed, 'has("ramp")') != scenario_id(load(PLAIN), 'has("ramp")')


def test_a_subtype_comes_before_a_category(load):
    deck = load(LIST.format(" [Ox]", "", ""))
    assert chance(deck, "ox") == in_seven(4)
    assert any("category" in note.text for note in ask(deck, "ox").notes)


@pytest.mark.parametrize(("name", "warns"), [("Boat Ramp", True), ("Rampart", False)])
def test_a_role_that_hides_a_part_of_a_name_is_told_of_unless_check_chose_the_word(write, name, warns):
    data = write("cards.json", [*COMMON, card(name, "Artifact", "")])
    deck = deckodds.load_deck(f"4 {name}\n6 Hoop\n50 Forest\n", "magic", cards=data)
    assert chance(deck, "Ramp") == in_seven(6)
    assert any(name in warning for warning in ask(deck, "Ramp").warnings) == warns
    assert not any(name in warning for warning in deckodds.check(deck, "magic", play=False).warnings)


def test_no_cards_text_sees_a_category(load):
    deck = load("1 Seek\n4 Hoop [Elf]\n55 Forest\n")
    assert chance(deck, "Hoop", play=['card("Seek")'], start={"turn": 1, "hand": ["Seek"]}) == 0


def test_deck_gives_roles_and_printed_text(load):
    described = deckodds.describe(load(PLAIN)).to_dict()
    assert [card["roles"] for card in described["cards"]] == [["ramp"], ["ramp"], [], []]
    assert described["cards"][0]["text"] == "{T}: Add {C}{C}."
    assert (described["roles"]["ramp"]["copies"], list(described["roles"])) == (10, ["ramp"])


def test_a_tag_comes_before_a_category_in_the_role_too(load):
    deck = load("list: |\n  4 Calf [Ramp]\n  6 Hoop\n  50 Forest\ntags: {ramp: [Hoop]}\n")
    assert (roles_of(deck)["ramp"].names, chance(deck, "ramp")) == (("Hoop",), in_seven(6))
