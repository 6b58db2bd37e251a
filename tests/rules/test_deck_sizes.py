"""No ruleset lets a list of the wrong size pass in silence."""

import json

import pytest

from pipeline.answers.prepare import prepare
from pipeline.files.catalog import named_files
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from pipeline.service.decks import describe, load_deck


def of_size(size):
    return f"size: {size}\ncards: [{{name: Imp, count: 1}}]"


def warnings(deck, ruleset=None):
    return " ".join(note.text for note in describe(deck, ruleset).notes if note.level == "warning")


@pytest.mark.parametrize("name", named_files("ruleset"))
def test_17_cards_too_many_get_a_warning_and_the_usual_size_none(name):
    usual = load_ruleset(name).deck_size
    assert f"has {usual + 17} cards" in warnings(of_size(usual + 17), name)
    assert warnings(of_size(usual), name) == ""


@pytest.mark.parametrize(("name", "size", "word"), [("altered", 40, "hero"), ("star_wars_unlimited", 52, "leader")])
def test_a_leader_that_may_be_among_the_cards_is_asked_about(name, size, word):
    assert word in warnings(of_size(size), name)


def test_flesh_and_blood_has_two_formats():
    classic, blitz = load_ruleset("flesh_and_blood"), load_ruleset("flesh_and_blood_blitz")
    assert [(each.copies.most, *map(each.allows_size, (40, 41, 60, 65))) for each in (classic, blitz)] == [
        (3, False, False, True, True),
        (2, True, False, False, False),
    ]
    assert "flesh_and_blood_blitz" in warnings(of_size(40), "flesh_and_blood")


def test_flesh_and_blood_keeps_its_released_scenario_id():
    deck, question = load_deck(of_size(60), "flesh_and_blood"), Question(goal="True", turns=1)
    assert prepare(deck, load_ruleset("flesh_and_blood"), question, "first").id == "s4c6134d787d0ec80badd3b98"


@pytest.mark.parametrize(
    ("base", "size", "said"),
    [
        ("JTL_024", 60, ""),
        ("JTL_024", 50, "with the base Data Vault is 60"),
        ("JTL_025", 45, ""),
        ("JTL_021", 50, "starting hand 5 cards"),
        ("JTL_028", 50, "9 cards with no mulligan"),
        ("ABC_020", 45, "is 50"),
    ],
)
def test_a_base_that_changes_the_size_or_the_hand_is_named(base, size, said):
    deck = {"leader": {"id": "ABC_1", "count": 1}, "base": {"id": base, "count": 1}}
    found = warnings(json.dumps(deck | {"deck": [{"id": "ABC_50", "count": size}]}, indent=1))
    assert (said in found, bool(found)) == (True, bool(said))
