"""Rulesets and questions that make no sense, alone or with a deck, are refused by name."""

import pytest

from pipeline.errors import InputError
from pipeline.rules.question import Question, StartingPoint
from pipeline.rules.ruleset import load_ruleset
from tests.engines.case import ask, card, deck, ruleset

REDRAW = {"mechanism": "redraw", "times": 2, "free": 0}


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"prises": 6}, "prises"),
        ({"name": "two words"}, "name"),
        ({"hand": 0}, "hand"),
        ({"hand": {"first": 3}}, "second"),
        ({"hand": 21}, "limit"),
        ({"prizes": -1}, "prizes"),
        ({"payment": "gold"}, "payment"),
        ({"mulligan": {"mechanism": "paris"}}, "mechanism"),
        ({"mulligan": {"mechanism": "swap"}}, "times"),
        ({"mulligan": {"mechanism": "swap", "times": 10**9}}, "limit"),
        ({"mulligan": {"mechanism": "swap", "times": 1, "free": 1}}, "free"),
        ({"mulligan": {"mechanism": "replace", "times": 2}}, "times"),
        ({"mulligan": {"mechanism": "redraw", "times": 2}}, "free"),
        ({"mulligan": REDRAW | {"times": 3}}, "too small"),
        ({"mulligan": REDRAW | {"hands": [2]}}, "hands"),
        ({"mulligan": REDRAW | {"guarantee": {"tag": "x", "counts": [3]}}}, "guarantee"),
        ({"mulligan": REDRAW | {"guarantee": {"tag": "x", "counts": []}}}, "counts"),
        ({"mulligan": REDRAW | {"most": 1}}, "most"),
        ({"mulligan": REDRAW | {"sets_aside": True}}, "not free"),
        ({"draws": 2, "draws_up_to": 4}, "draws_up_to"),
        ({"sizes": {"least": 40}}, "sizes"),
        ({"play": {"ink": {}}}, "payment: number"),
        ({"play": {"limits": [{"per_turn": 1}]}}, "tag"),
        ({"payment": "number", "play": {"income": {"turns": [1], "growth": 2}}}, "growth"),
    ],
)
def test_a_bad_ruleset(keys, named):
    with pytest.raises(InputError, match=named):
        ruleset(**keys)


def test_a_users_ruleset_is_one_file_and_takes_its_name(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("{deck_size: 10, hand: 2, first_draws: true, mulligan: {mechanism: replace}}")
    mine = load_ruleset(path)
    assert mine.name == "mine"
    assert ask(deck(card("A"), size=10), mine, 'has("A")', 0, mulligan='not has("A")').exact() == pytest.approx([0.4])
    path.write_text(path.read_text().replace("{deck_size", "{name: other, deck_size"))
    with pytest.raises(InputError, match="named by its file"):
        load_ruleset(path)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"muligan": "best"}, "muligan"),
        ({"goal": None}, "goal"),
        ({"measure": "turn"}, "not both"),
        ({"goal": None, "measure": "turn", "from_turn": -1}, "from turn 0"),
        ({"start": {"hand": ["A"]}}, "turn"),
        ({"turns": -1}, "turns"),
        ({"turns": 2.5}, "turns"),
        ({"turns": 201}, "limit"),
        ({"from_turn": -2}, "from_turn"),
        ({"from_turn": 4}, "from_turn"),
        ({"coin": "sometimes"}, "coin"),
        ({"bottom": ["True"] * 21}, "limit"),
    ],
)
def test_a_bad_question(keys, named):
    with pytest.raises(InputError, match=named):
        Question.check({"goal": "True", "turns": 3} | keys, "question")


def test_sizes_default_to_the_usual_one():
    rulesets = [ruleset(), ruleset(sizes={"least": 30}), ruleset(sizes={"least": 29, "most": 30})]
    allowed = [[size for size in (29, 30, 31) if each.allows_size(size)] for each in rulesets]
    assert allowed == [[30], [30, 31], [29, 30]]


def test_what_is_assumed_depends_on_play():
    hearthstone = load_ruleset("hearthstone")
    assert hearthstone.assumed(playing=False) == ("The Coin is not a card.",)
    assert "is not a card" not in " ".join(hearthstone.assumed(playing=True))
    for playing in (False, True):
        said = " ".join(hearthstone.assumed(playing, StartingPoint(turn=1)))
        assert said.count("The Coin") == said.count("The Coin is there only if the start names it.") == 1


def test_a_description_may_be_empty_and_an_empty_play_is_still_play():
    question = Question.check({"description": None, "goal": "True", "turns": 0, "play": []}, "question")
    assert (question.description, question.play, question.changed(play=None).play) == ("", (), None)


def test_a_redraw_that_sets_the_hand_aside_needs_two_hands():
    rules = ruleset(3, REDRAW | {"free": 2, "sets_aside": True})
    with pytest.raises(InputError, match="needs 6"):
        ask(deck(card("A"), size=5), rules, 'has("A")', mulligan="True").scenario()


def test_one_bottom_rule_needs_no_list():
    assert Question.check({"goal": "True", "turns": 0, "bottom": 'card("A")'}, "question").bottom == ('card("A")',)


def test_the_coin_must_leave_a_turn_to_ask_about():
    with pytest.raises(InputError, match="coin"):
        ask(deck(card("A"), size=30), "hearthstone", 'has("A")', 0, "second", coin=True).scenario()


@pytest.mark.parametrize("given", ["False", "turn == 1", 'count("A") > 2', 'count(not "A") < 3', "mulligans > 0"])
def test_a_condition_that_cannot_hold_is_refused_before_any_engine_starts(given):
    with pytest.raises(InputError, match="given can never hold"):
        ask(deck(card("A", 2), size=30), "hearthstone", 'has("A")', given=given).scenario()


def test_a_condition_that_only_the_mulligan_rules_out_is_refused_by_the_exact_engine():
    case = ask(deck(card("A"), size=30), "hearthstone", "True", 0, mulligan='not card("A")', given='count("A") == 1')
    assert case.exact() == [1]
    with pytest.raises(InputError, match="given can never hold"):
        case.but(mulligan='card("A")').exact()


def test_a_deck_needs_only_the_replacements_that_its_rule_can_ask_for():
    case = ask(deck(card("A"), size=4), "hearthstone", 'has("A")', 0, mulligan='card("A")')
    assert case.exact() == [0]
    with pytest.raises(InputError, match="size"):
        case.but(mulligan='not card("A")').scenario()


def test_a_redraw_that_cannot_be_filled_is_refused_only_if_it_can_be_asked_for():
    case = ask(deck(card("Sigil", 3, "power"), size=75), "eternal", 'has("power")', 0, mulligan='count("power") > 3')
    assert case.exact() == pytest.approx([1])
    for rule in ('count("power") == 3', "best"):
        with pytest.raises(InputError, match="cannot fill a redraw"):
            case.but(mulligan=rule).scenario()


def test_a_re_deal_that_cannot_end_is_refused():
    with pytest.raises(InputError, match="can never satisfy"):
        ask(deck(card("Sigil", 75, "power")), "eternal", 'has("power")').scenario()
