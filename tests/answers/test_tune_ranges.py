from dataclasses import replace
from itertools import product

import pytest

from pipeline.answers.tune.ranges import basic_sources, read_space
from pipeline.errors import InputError
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from pipeline.service.decks import load_deck

MAGIC = load_ruleset("magic")
DECK = load_deck("""
cards:
  - {name: Island, count: 12, provides: U, tags: [land, basic]}
  - {name: Forest, count: 4, provides: G, tags: [land, basic]}
  - {name: Dual, count: 3, provides: '{G/U}', tags: [land]}
  - {name: Elf, count: 4, cost: G, tags: [creature, cheap]}
  - {name: Bear, count: 2, cost: 1G, tags: [creature]}
  - {name: Opt, count: 3, cost: U, tags: [cheap]}
  - {name: Spell, count: 32, cost: 3}
""")


def lists(vary, fill=None, deck=DECK):
    space = read_space(deck, MAGIC, vary, fill)
    points = list(space.points())
    every = product(*(group.allowed for group in space.groups))
    assert sorted(points) == sorted(filter(space.allows, every))
    assert space.count(10_000) == len(points)
    assert all(space.deck_of(point).size in space.size.allowed for point in points)
    assert all(set(space.neighbours(point)) <= set(points) - {point} for point in points[:20])
    return [space.counts(point) for point in points]


def test_the_limit_on_copies_holds_unless_a_range_says_otherwise():
    assert {each["Opt"] for each in lists({"Opt": None}, "Spell")} == set(range(5))
    assert {each["Opt"] for each in lists({"opt": range(7)}, "Spell")} == set(range(7))
    assert {each["Bear"] for each in lists({"Island": range(20)}, "Bear")} == set(range(5))
    assert max(each["Forest"] for each in lists({"Forest": None}, "Island")) == 16


def test_blanks_give_way_and_without_them_the_varied_cards_trade():
    vary = {"Island": range(11, 14), "Forest": range(3, 6)}
    assert len(lists(vary)) == 3
    assert len(lists(vary, deck=replace(DECK, blanks=1))) == 8


def test_several_cards_give_way_but_do_not_trade_among_themselves():
    found = lists({"Island": [12, 13]}, ["Bear", "Opt"])
    assert sorted((each["Island"], each["Bear"], each["Opt"]) for each in found) == [(12, 2, 3), (13, 1, 3), (13, 2, 2)]


def test_a_tag_changes_in_its_basics_first_and_holds_its_named_cards():
    space = read_space(DECK, MAGIC, {"land": [23]}, "Spell")
    assert space.cards(next(space.points())) == {"Island": 15, "Forest": 5, "Dual": 3, "Spell": 28}
    space = read_space(DECK, MAGIC, {"creature": [8]}, "Spell")
    assert space.cards(next(space.points())) == {"Elf": 4, "Bear": 4, "Spell": 30}
    found = lists({"land": [19, 20], "Dual": range(5)}, "Spell")
    assert len(found) == 10
    assert all(each["land"] + each["Spell"] == 51 for each in found)


def test_the_size_varies():
    assert [each["Spell"] for each in lists({"size": range(60, 63)}, "Spell")] == [32, 33, 34]


def test_a_size_that_the_varied_cards_cannot_reach_is_padded_with_blanks():
    space = read_space(DECK, MAGIC, {"size": range(60, 63)})
    assert [space.deck_of(point).blanks for point in space.points()] == [0, 1, 2]
    space = read_space(DECK, MAGIC, {"size": [62], "Opt": [4]})
    assert [space.cards(point) for point in space.points()] == [{"Opt": 4, "": 1}]
    assert [each["Opt"] for each in lists({"size": [60, 61], "Opt": [3, 4]})] == [3, 4]


def test_whole_words_of_a_name_will_do():
    deck = load_deck("4 Rampant Growth\n4 Giant Growth\n4 Snow Land\n48 Grey Ogre\n", "magic")
    assert read_space(deck, MAGIC, {"rampant": [3]}, "ogre").counts((3, 49)) == {"Rampant Growth": 3, "Grey Ogre": 49}
    for name, message in [("Growth", "fits Rampant Growth, Giant Growth"), ("Ramp", "has no card"), ("land", "no ")]:
        with pytest.raises(InputError, match=message):
            read_space(deck, MAGIC, {name: [3]}, "ogre")


def test_the_basics_trade_among_themselves():
    assert basic_sources(DECK, MAGIC) == {"Island": range(17), "Forest": range(17)}


@pytest.mark.parametrize(
    ("vary", "fill", "message"),
    [
        ({"Iland": [1]}, None, 'Did you mean "Island"'),
        ({"Island": [1]}, "creatures", 'Did you mean "creature"'),
        ({"Island": [1]}, "island", "twice"),
        ({"Island": range(16, 20)}, "Bear", "at least 62 cards, and it may have 60. Lower their low ends by 2"),
        ({"Island": range(3)}, "Bear", "at most 52 cards, and it must have 60. Raise their high ends by 8"),
        ({"Island": [11, 13], "Forest": [2, 4]}, None, "no counts from the ranges add up"),
        ({"Island": range(5, 2)}, None, "empty"),
        ({"Island": [1.5]}, None, "whole number"),
        ({"creature": [5], "cheap": [7]}, "Spell", "both tags of Elf"),
        ({"size": [59]}, None, "needs a cut"),
        ({"size": None}, "Spell", "such as 60 to 65"),
        (["Island"], None, "copies by card"),
    ],
)
def test_bad_ranges(vary, fill, message):
    with pytest.raises(InputError, match=message):
        read_space(DECK, MAGIC, vary, fill)


def test_the_limit_is_no_part_of_a_scenarios_id():
    question = Question(goal='has("Elf")', turns=1)
    with_it, without = (
        assemble(DECK, each, question, "first") for each in (MAGIC, MAGIC.model_copy(update={"copies": None}))
    )
    assert with_it.id == without.id
