"""Sample games must be games that the rules allow."""

from collections import Counter

import pytest

from pipeline import load_deck
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import NarrationContext, tell_games
from pipeline.engines.exact import solve
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

DECK = """
cards:
  - {name: A, count: 1}
  - {name: B, count: 3, tags: [basic]}
  - {name: C, count: 2}
  - {name: D, count: 2}
  - {name: E, count: 2, tags: [power]}
  - {name: F, count: 4, tags: [power]}
"""
COPIES = Counter(A=1, B=3, C=2, D=2, E=2, F=4)


def games(ruleset, **keys):
    question = Question.check({"goal": 'has("A")', "turns": 3} | keys, "question")
    scenario = prepare(load_deck(DECK), load_ruleset(ruleset), question, "second")
    return tell_games(
        scenario, 100, solve(scenario).policy if scenario.uses_policy else None, NarrationContext(question.start)
    )


def listed(game, label):
    return [line.split(": ")[1].split(", ") for line in game if line.startswith(label)]


def drawn(game):
    return [line.split()[-1] for line in game if " drew " in line]


@pytest.mark.parametrize(
    ("ruleset", "mulligan"),
    [
        ("gods_unchained", 'not card("A")'),
        ("gods_unchained", "best"),
        ("hearthstone", 'not card("A")'),
        ("hearthstone", "best"),
        ("magic", 'not has("A")'),
        ("magic", "best"),
        ("eternal", 'not has("A")'),
        ("pokemon", None),
    ],
)
def test_no_card_is_in_two_places_and_the_goal_is_met_when_it_comes(ruleset, mulligan):
    for game in games(ruleset, mulligan=mulligan):
        [kept] = listed(game, "kept")
        prizes = [name for names in listed(game, "set aside as prizes") for name in names]
        assert Counter(kept + drawn(game) + prizes) <= COPIES
        arrivals = ["A" in kept, *(name == "A" for name in drawn(game))]
        verdicts = ["goal met before turn 1", *(f"goal met on turn {turn}" for turn in (1, 2, 3))]
        assert (verdicts[arrivals.index(True)] if any(arrivals) else "goal not met by turn 3") in game


def test_a_name_swapped_away_is_not_offered_again():
    swaps = 0
    for game in games("gods_unchained", mulligan='not card("A")'):
        thrown, offered = listed(game, "thrown back"), listed(game, "replaced by")
        assert all(card not in thrown[: number + 1] for number, card in enumerate(offered))
        swaps += len(offered)
    assert swaps > 200


def test_the_articles_script_never_offers_a_name_twice():
    for game in games("gods_unchained_article", mulligan="True"):
        offered = [name for [name] in listed(game, "replaced by")]
        assert len(offered) == len(set(offered)) > 2


def test_replace_throws_back_what_the_rule_names():
    for game in games("hearthstone", mulligan='card("C" or "F")'):
        [shown], thrown = listed(game, "opening hand"), listed(game, "thrown back")
        assert (thrown[0] if thrown else []) == [name for name in shown if name in "CF"]


def test_cards_put_under_are_drawn_last_and_in_order():
    for game in games("magic", mulligan="mulligans < 2", turns=20):
        assert drawn(game)[-2:] == listed(game, "put under")[-1]
        assert Counter(listed(game, "kept")[0] + drawn(game)) == COPIES


def test_a_game_that_fails_given_says_so():
    for game in games("hearthstone", given='has("C")'):
        assert ("not counted" in game[-1]) == ("C" not in listed(game, "kept")[0] + drawn(game))


@pytest.mark.slow
def test_a_card_that_comes_to_the_hand_is_told_with_where_it_was():
    deck = load_deck(
        "size: 8\ncards:\n- {name: Lost, count: 1}\n- {name: Yoyo, count: 1, when: not this_turn(), "
        """enters: 'search(1, "Lost", from="gone"); discard(1, "Yoyo", from="play", to="hand")'}\n"""
    )
    keys = {"goal": "False", "turns": 1, "play": "True", "start": {"turn": 1, "hand": "Yoyo", "gone": "Lost"}}
    question = Question.check(keys, "question")
    [game] = tell_games(
        prepare(deck, load_ruleset("yugioh"), question, "first"), 1, setting=NarrationContext(question.start)
    )
    assert game[1:3] == ["  played Yoyo", "  Yoyo entered; took back Lost; returned Yoyo to the hand"]


@pytest.mark.slow
def test_cards_that_no_rule_tells_apart_keep_their_own_names():
    rock = """count: 1, cost: 0, use: {does: 'add("C")', leaves: true}}"""
    deck = load_deck(
        f"size: 8\ncards:\n- {{name: Star, {rock}\n- {{name: Orb, {rock}\n- {{name: Imp, count: 1, cost: 1}}"
    )
    play = ['card(not "Imp") and not using', "using and not used()", 'card("Imp")']
    start = {"turn": 1, "hand": ["Star", "Orb", "Imp"]}
    question = Question.check({"goal": 'played("Imp")', "turns": 1, "play": play, "start": start}, "question")
    scenario, used = prepare(deck, load_ruleset("magic"), question, "first"), set()
    assert any(len(kind.cards) == 2 for kind in scenario.kinds)
    for game in tell_games(scenario, 20, setting=NarrationContext(question.start)):
        used.add(name := game[3].split()[1].rstrip(";"))
        assert game[3:5] == [f"  used {name}; {name} left play; added 1 mana", f"  played Imp, paying 1 from {name}"]
    assert used == {"Star", "Orb"}


def told(cards, ruleset, **start):
    question = Question.check({"goal": "False", "turns": 1, "play": "True", "start": {"turn": 1, **start}}, "question")
    scenario = prepare(load_deck("cards:\n- " + "\n- ".join(cards)), load_ruleset(ruleset), question, "first")
    return tell_games(scenario, 1, setting=NarrationContext(question.start))[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("does", "said"),
    [
        ("shuffle(); draw(1)", "drew Imp"),
        ('search(1, "Imp")', "found Imp"),
        ('search(1, "Spell", to="play"); draw(1)', "drew Imp"),
        ('search(1, "Imp"); draw(1)', "found or drew 2 Imp"),
    ],
)
def test_a_draw_after_a_shuffle_is_not_told_as_a_search(does, said):
    cards = [f"{{name: Spell, count: 1, does: '{does}'}}", "{name: Imp, count: 7}"]
    assert told(cards, "yugioh", hand="Spell")[1] == f"  played Spell; {said}"


@pytest.mark.slow
def test_the_legend_rule_is_told_by_its_name():
    cards = ["{name: Hero, count: 2, cost: 0, tags: [legendary], enters: draw(1)}", "{name: Imp, count: 6}"]
    game = told(cards, "magic", hand="Hero", played="Hero")
    assert game[1:4] == ["  played Hero", "  the legend rule; Hero left play", "  Hero entered; drew Imp"]


@pytest.mark.slow
def test_a_field_spell_that_replaces_its_twin_is_not_told_as_the_legend_rule():
    cards = ["{name: Arena, count: 2, tags: [field spell], does: draw(1)}", "{name: Imp, count: 6}"]
    game = told(cards, "yugioh", hand="Arena", played="Arena")
    assert game[1:3] == ["  played Arena; drew Imp", "  Arena entered; Arena left play"]
