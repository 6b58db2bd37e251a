"""How play is compiled: which cards are alike, which actions exist, and what each shipped game allows."""

from dataclasses import replace

import pytest

from pipeline.errors import InputError
from pipeline.notes import collecting
from pipeline.rules.faces import never_played
from pipeline.rules.play import Mana
from pipeline.rules.ruleset import load_ruleset
from pipeline.rules.thresholds import ALWAYS
from tests.engines.case import ask, card, deck
from tests.rules.games import FOREST, alike

BIG = card("Big", 2, "", "3G")


def magic(*cards, goal='played("Big")', play=("True",), **keys):
    return ask(deck(FOREST, BIG, *cards, size=60), "magic", goal, 4, play=play, **keys)


def test_cards_that_do_the_same_are_one_kind():
    does = 'search(1, "basic", to="play tapped")'
    ramp = [card("A", 1, "", "1G", does=does), card("B", 1, "", "{1}{G}", does=does), card("C", 1, "", "2G", does=does)]
    assert alike(magic(*ramp)) == {"A B"}
    assert alike(magic(*ramp, play=['card("A")', "True"])) == set()


def test_cards_that_no_rule_plays_are_blanks_whatever_they_do():
    spells = [card("A", 1, "", 1, does='search(1, "B")'), card("B", 1, "", 2, "G", use={"does": "draw(1)"})]
    assert alike(magic(*spells, play=['card("land" or "Big")'])) == {"A B blank"}


def test_a_colour_that_no_cost_asks_for_is_no_colour():
    case = magic(card("Island", 5, "land", None, "U"), card("Waste", 5, "land", None, "1"))
    assert alike(case) == {"Island Waste"}
    assert case.scenario().play.letters == "G"


def test_a_selector_or_a_choice_tells_cards_apart():
    pair = [card("A", 2, "x"), card("B", 2, "x")]
    tutor = card("Tutor", 2, "", 1, does='search(1, "x")')
    assert alike(magic(*pair, tutor)) == {"A B"}
    assert alike(magic(*pair, tutor, take=['card("A")'])) == set()
    assert alike(magic(*pair, tutor, take=['card("A") and source("Big")'])) == {"A B"}


def test_cards_are_alike_only_if_their_modes_are():
    def cycler(name, cost):
        return card(name, 2, "", 5, modes=[{"name": "cycle", "cost": cost, "does": "draw(1)", "leaves": True}])

    case = magic(cycler("A", 1), cycler("B", 1), cycler("C", 2))
    assert alike(case) == {"A B C"}
    play = case.but(play=["mode()", "True"]).scenario().play
    assert alike(case.but(play=["mode()", "True"])) == {"A B"}
    assert [play.cards[action.becomes].home == action.kind for action in play.actions if action.mode] == [True, True]


def test_names_stay_apart_where_it_matters_which_copy_leaves():
    maps = [card(name, 2, "map", 1, use={"does": "draw(1)", "leaves": True}) for name in "AB"]
    assert alike(magic(*maps, play=["using", "True"])) == {"A B"}
    assert alike(magic(*maps, play=["using", "True"], goal='since_last_turn("map")')) == set()


def test_under_best_cards_that_change_nothing_are_blanks():
    idle = [card("A", 2, "", 1), card("B", 2, "", "2G")]
    case = magic(*idle, play="best")
    assert alike(case) == {"A B blank"}
    refill = card("Refill", 2, "", 1, does="draw_until(5)")
    assert alike(magic(*idle, refill, play="best")) == set()
    assert alike(case.but(goal='played("Big") and not can_cast("1")')) == set()
    assert alike(case.but(goal='played("Big") and in_hand() < 4')) == set()


def test_under_best_a_card_is_played_to_keep_it_from_a_discard():
    cards = deck(card("A", 1, when=True), card("B", 1), card("Wheel", 1, does="discard(all); draw(1)"), size=10)
    start = {"turn": 1, "hand": ["A", "Wheel"], "top": ["B"]}
    assert ask(cards, "yugioh", 'has("A") and has("B")', 1, play="best", start=start).exact() == [1]


def test_rules_are_narrowed_to_each_card():
    play = magic(play=['card("land") and turn > 1', 'card("Big")', "True"]).scenario().play
    [[(land, timed)], [(big, sure)], rest] = play.prefers
    assert timed.uses("turn")
    assert (sure, rest) == (ALWAYS, ((land, ALWAYS),))
    assert (play.actions[land].limits, play.actions[big].price) == ((0,), (Mana(3, (1,)),))


def test_a_use_that_gives_the_card_up_and_a_mode_are_chosen_only_by_name():
    stone = card("Stone", 2, "", 2, use={"does": "draw(1)", "leaves": True}, modes=[{"name": "cycle", "cost": 1}])

    def ways(*play):
        return {(action.using, action.mode) for action in magic(stone, play=play).scenario().play.actions}

    assert ways('card("Stone")') == {(False, "")}
    assert ways('card("Stone") and (using or not using)') == {(False, ""), (True, "")}
    assert ways('mode("Cycle")') == {(False, "cycle")}


def test_the_rarer_symbols_are_read_cheapest_first():
    play = magic(card("A", 1, "", "{1}{2/G}{X}{G/P}"), play=['card("A" or "land")']).scenario().play
    assert play.actions[0].price == (Mana(1, (1,)), Mana(3))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"goal": 'card("Big")'}, "goal, character 1: card needs a current card"),
        ({"goal": "using"}, "using belongs in a play rule"),
        ({"play": ["True", 'card("Bgi")']}, "play rule 2, character 6"),
        ({"play": ['mode("cycle")']}, 'no card has a mode "cycle"'),
        ({"play": ["cost <= 2"]}, r"card\(cost <= 2\)"),
        ({"take": ["using"]}, "take rule 1, character 1: using belongs"),
        ({"play": ["best", "True"]}, "best stands alone"),
        ({"play": ["True"] * 301}, "limit"),
        ({"coin": True}, "coin does not combine with play"),
        ({"play": "best", "given": "True"}, "play: best does not combine with given"),
    ],
)
def test_a_bad_question_about_play(keys, message):
    with pytest.raises(InputError, match=message):
        magic().but(**keys).scenario()


def test_a_commander_needs_play():
    case = ask(deck(FOREST, size=99, commanders=[card("Boss", cost="G")]), "magic_commander", 'has("commander")', 1)
    with pytest.raises(InputError, match="Ask with play"):
        case.scenario()
    assert 0.5 < case.but(play=["True"]).exact()[-1] < 0.7


def test_the_cards_that_lack_a_cost_are_listed():
    two_faced = card("Two-faced", 1, modes=[{"name": "back", "tags": ["land"]}])
    cards = deck(FOREST, BIG, two_faced, card("Odd"), card("Token", 0), commanders=[card("Boss")], size=60)
    assert [each.name for each in never_played(cards, load_ruleset("magic"))] == ["Boss", "Odd"]
    assert never_played(cards, load_ruleset("yugioh")) == []


def first_turns_with(game, amounts, seat):
    """The first turn on which each amount is there to spend."""
    case = ask(deck(card("A", 60, "inkable")), game, "True", 16, seat, play=[])
    return [case.but(goal=f'can_cast("{amount}")').exact().index(pytest.approx(1)) for amount in amounts]


@pytest.mark.parametrize(
    ("game", "seat", "turns"),
    [
        ("hearthstone", "first", {1: 1, 10: 10}),
        ("gods_unchained", "first", {5: 5, 6: 7, 7: 9, 8: 12, 9: 16}),
        ("one_piece", "first", {1: 1, 3: 2, 10: 6}),
        ("one_piece", "second", {2: 1, 10: 5}),
        ("riftbound", "second", {3: 1, 5: 2, 12: 6}),
        ("lorcana", "first", {1: 1, 4: 4}),
        ("star_wars_unlimited", "second", {2: 1, 3: 2}),
        ("altered", "first", {3: 1, 4: 2}),
    ],
)
def test_each_game_gives_its_own_resources(game, seat, turns):
    assert first_turns_with(game, turns, seat) == list(turns.values())


def test_the_first_seat_plays_no_supporter_on_turn_one_unless_it_is_exempt():
    def by_turn(*tags):
        cards = deck(card("Starter", 30, "basic"), replace(card("S", 30, when=True), tags=frozenset(tags)))
        start = {"turn": 1, "hand": {"S": 3}}
        return ask(cards, "pokemon", 'played("S") == turn', 2, play=["True"], start=start).exact()

    assert by_turn("supporter") == [0, 0]
    assert by_turn("supporter", "first turn") == [1, 1]


def test_a_deck_with_nothing_to_ink_gets_a_warning():
    with collecting() as notes:
        ask(deck(card("A", 60, "", 1)), "lorcana", 'played("A")', play=["True"]).scenario()
    assert any('No card is tagged "inkable"' in note.text for note in notes)


def test_a_cost_that_only_the_choice_of_ink_asks_about_is_known():
    cards = deck(card("A", 30, "inkable"), card("B", 30, "inkable"))
    case = ask(cards, "lorcana", 'in_hand("A")', play=[], discard=['card("A") and can_cast("1")'])
    assert case.scenario().play.casts == ((Mana(1),),)
