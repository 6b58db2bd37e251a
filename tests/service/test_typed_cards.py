import pytest

import deckodds as api
from pipeline.cards.deck import Card, Deck
from pipeline.service.typed_cards import TypedCards

ESIKA, FIRE = "Esika, God of the Tree // The Prismatic Bridge", "Fire // Ice"
CARDS = (
    Card(ESIKA, 4, aliases=frozenset({"esika, god of the tree"})),
    Card(FIRE, 4, aliases=frozenset({"fire"})),
    Card("Fire Imp", 4),
    Card("2 Fast", 4),
    Card("Bolt Bend", 4),
    Card("Robin - Archer", 2, aliases=frozenset({"robin"})),
    Card("Robin - Outlaw", 2, aliases=frozenset({"robin"})),
)
DECK = Deck("mixed", CARDS, blanks=6, side=(Card("Bolt", 1, zone="sideboard"),))
GOAL = {"goal": 'has("Fire Imp")', "turns": 3, "seat": "first"}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Esika, God of the Tree", [ESIKA]),
        ("2 esika, god; imp x2,", [ESIKA, ESIKA, "Fire Imp", "Fire Imp"]),
        ("fire, imp", [FIRE, "Fire Imp"]),
        ("2 Fast, 2 2 fast, 2 blanks", ["2 Fast"] * 3 + ["blank"] * 2),
        ("bolt, bend, Dragon", ["Bolt", "Bolt Bend", "Dragon"]),
    ],
)
def test_each_card_is_read_once_by_its_name_its_alias_or_a_part(text, names):
    assert TypedCards(DECK, "hand").names([text]) == names


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ({"hand": "robin"}, "fits Robin - Archer, Robin - Outlaw"),
        ({"hand": "Bolt"}, "never drawn"),
        ({"hand": "600 imp, 600 imp"}, "past the limit"),
        ({"hand": {"Fire Imp": -1}}, "whole number"),
        ({"hnd": []}, '"hand"'),
    ],
)
def test_a_fault_of_a_start_is_in_the_field_start(start, words):
    with pytest.raises(api.InputError, match=words) as caught:
        api.ask(DECK, "hearthstone", start={"turn": 2} | start, **GOAL)
    assert caught.value.field == "start"


def test_a_full_list_has_no_blanks_to_name():
    with pytest.raises(api.InputError, match="has no blanks"):
        api.ask("30 Imp\n", "hearthstone", goal="True", start={"turn": 2, "gone": "blank"})


def test_advice_takes_a_hand_in_short_and_says_what_it_read():
    short = api.advise(DECK, "hearthstone", hand="2 fire, blank", **GOAL)
    assert short == api.advise(DECK, "hearthstone", hand=[FIRE, FIRE, "blank"], **GOAL)
    assert f"Hand: 2 {FIRE}, 1 blank." in short.assumptions


def test_a_card_is_varied_by_its_alias():
    [result] = api.odds(DECK, "hearthstone", vary={"fire": 2}, fill="Esika, God of the Tree", **GOAL).results
    assert result.copies == {FIRE: 2}
