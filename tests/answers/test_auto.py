"""The rules that `auto` writes, judged by the exact engine against the best play."""

import pytest
import yaml

from pipeline.answers.auto import with_auto_rules, writing
from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

FOREST = "{name: Forest, count: 6, tags: [land, basic], provides: G}"
ISLAND = "{name: Island, count: 3, tags: [land, basic], provides: U}"
GATE = "{name: Gate, count: 3, tags: [land], provides: '{G/U}', tapped: true}"
BIG = "{name: Big, count: 2, cost: 2G}"
A, B = "{name: A, count: 2}", "{name: B, count: 3}"
BOTH = 'has("A") and has("B")'


@pytest.fixture
def game(tmp_path):
    def game(ruleset, size, *cards, **keys):
        path = tmp_path / "deck.yaml"
        path.write_text(yaml.safe_dump({"size": size, "cards": list(map(yaml.safe_load, cards)), **keys}))
        return load_deck(path, game=""), load_ruleset(ruleset)

    return game


def written(game, seat="first", improve=False, **keys):
    return with_auto_rules(*game, Question.check({"play": "auto"} | keys, "question"), seat, improve=improve)


def score(game, question, seat="first"):
    return evaluate(prepare(*game, question, seat), "exact").score


def loss(game, seat="first", improve=False, **keys):
    best = score(game, Question.check({"play": "best"} | keys, "question"), seat)
    assert best > 0
    return best - score(game, written(game, seat, improve, **keys), seat)


def start(turn, hand, played=()):
    return {"turns": turn, "start": {"turn": turn, "hand": hand, "played": played}}


def test_other_questions_come_back_as_they_are(game):
    question = Question(goal=BOTH, turns=1, play=("best",))
    assert with_auto_rules(*game("yugioh", 20, A, B), question, "first") is question


def test_the_users_own_rules_come_first(game):
    ball = """{name: Ball, count: 2, does: 'discard(1); search(1, "A" or "B")'}"""
    rules = written(game("yugioh", 20, A, B, ball), goal=BOTH, turns=1, take='card("B")', discard='card("A")')
    assert rules.take[:2] == ('card("B")', 'card("A") and not has("A")')
    assert rules.discard[0] == 'card("A")'


def test_a_fault_is_shown_in_the_goal(game):
    with pytest.raises(InputError, match=r'goal.*"C"'):
        written(game("yugioh", 20, A, B), goal='has("C")', turns=1)


CASES = {
    "a search takes the missing piece": (
        ("yugioh", 20, A, B, """{name: Rota, count: 2, does: 'search(1, "A" or "B")'}"""),
        {"goal": BOTH, "turns": 1},
    ),
    "a card that must be first is first": (
        (
            "yugioh",
            20,
            A,
            "{name: Up, count: 2, does: draw(1)}",
            "{name: Pot, count: 2, does: draw(2), when: not this_turn()}",
        ),
        {"goal": 'has("A")', "turns": 1},
    ),
    "a card is sent away so that another brings it back": (
        (
            "yugioh",
            20,
            A,
            """{name: Bury, count: 3, does: 'search(1, "A", to="gone")'}""",
            """{name: Raise, count: 3, does: 'search(1, "A", from="gone")'}""",
        ),
        {"goal": 'has("A")', "turns": 1},
    ),
    "lands come by colour, the tapped ones early": (
        ("magic", 20, FOREST, ISLAND, GATE),
        {"goal": 'can_cast("1GU")', "turns": 3},
    ),
    "rituals wait until together they are enough": (
        ("magic", 20, FOREST, "{name: Big, count: 2, cost: 5G}", "{name: Rite, count: 3, cost: G, does: add('GGG')}"),
        {"goal": 'played("Big")', "turns": 2},
    ),
    "a Signet is used": (
        ("magic", 20, FOREST, "{name: Signet, count: 3, cost: 2, use: {cost: 1, does: add('GU')}}"),
        {"goal": 'can_cast("3U")', "turns": 3},
    ),
    "a bounce land waits for a land to return": (
        (
            "magic",
            20,
            FOREST,
            """{name: Karoo, count: 2, tags: [land], provides: GG, tapped: true,
                enters: 'discard(1, "land", from="play", to="hand")'}""",
        ),
        {"goal": 'can_cast("3")', "turns": 3},
    ),
    "the Coin pays for two cards on one turn": (
        ("hearthstone", 16, "{name: A, count: 2, cost: 1}", "{name: B, count: 2, cost: 3}"),
        {"goal": 'this_turn("A") and this_turn("B")', "turns": 3, "seat": "second"},
    ),
    "ink spares the goal": (
        (
            "lorcana",
            20,
            "{name: Ink, count: 14, cost: 9, tags: [inkable]}",
            "{name: A, count: 2, cost: 2, tags: [inkable]}",
        ),
        {"goal": 'played("A")', "turns": 2},
    ),
    "a curve uses its mana": (
        ("hearthstone", 12, "{name: One, count: 2, cost: 1}", "{name: Two, count: 3, cost: 2}"),
        {"measure": "played_cost()", "turns": 2},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "keys"), CASES.values(), ids=CASES)
def test_without_trials_it_is_near_the_best(game, deck, keys):
    assert -1e-9 < loss(game(*deck), **keys) < 0.01


@pytest.mark.slow
def test_trials_find_that_a_search_is_best_kept_and_repeat_for_a_seed(game):
    deck = game("yugioh", 30, A, "{name: B, count: 2}", """{name: Rota, count: 3, does: 'search(1, "A" or "B")'}""")
    assert loss(deck, goal=BOTH, turns=3) > 0.01
    assert loss(deck, improve=True, goal=BOTH, turns=3) < 0.002
    rules = written(deck, improve=True, goal=BOTH, turns=3)
    writing.written.cache_clear()
    assert written(deck, improve=True, goal=BOTH, turns=3) == rules


def test_two_cheap_cards_are_cast_where_a_dearer_one_would_waste_mana(game):
    deck = game("magic", 20, FOREST, "{name: Two, count: 2, cost: 2}", "{name: Three, count: 1, cost: 3}")
    assert score(deck, written(deck, measure="played_cost()", **start(4, ["Two", "Two", "Three"], ["Forest"] * 4))) == 4


def test_a_new_hand_does_not_throw_away_a_goal_that_is_met(game):
    deck = game("yugioh", 20, A, "{name: Wheel, count: 1, does: discard(all); draw(1)}")
    assert score(deck, written(deck, measure='has("A")', **start(1, ["A", "Wheel"]))) == 1


def test_the_goals_card_is_not_sacrificed(game):
    altar = """{name: Altar, count: 1, cost: 1, use: {does: 'discard(1, "Big", from="play"); draw(1)'}}"""
    deck = game("magic", 20, FOREST, BIG, altar)
    assert score(deck, written(deck, measure='played("Big")', **start(3, ["Big"], ["Altar", *["Forest"] * 3]))) == 1


def test_a_modal_land_is_played_when_there_is_no_other(game):
    modal = "{name: Modal, count: 1, cost: 5, modes: [{name: land, tags: [land], provides: G}]}"
    deck = game("magic", 20, FOREST, BIG, modal)
    assert score(deck, written(deck, goal='played("Big")', **start(3, ["Big", "Modal"], ["Forest"] * 2))) == 1


@pytest.mark.parametrize("in_play", ["Forest", "Gate"])
def test_a_land_that_may_be_tapped_is_played_by_its_own_rule(game, in_play):
    check = """{name: Check, count: 1, tags: [land], provides: '{G/U}', tapped: 'not played("basic")'}"""
    deck = game("magic", 20, FOREST, ISLAND, GATE, check)
    hand = ["Check", "Gate", "Forest"]
    assert score(deck, written(deck, goal='can_cast("GU")', **start(2, hand, [in_play]))) == 1


def test_a_card_that_brings_itself_back_does_not_run_to_the_limit(game):
    loop = """{name: Loop, count: 1, leaves: true, does: 'scry(1); search(1, "Loop", from="gone")'}"""
    deck = game("yugioh", 8, A, loop)
    rules = written(deck, goal='has("A")', **start(1, ["Loop"]))
    assert rules.play
    assert evaluate(prepare(*deck, rules, "first"), "exact").cut_short == 0


@pytest.mark.parametrize(("lands", "kept"), [(24, '2 <= count("land") <= 5'), (14, '1 <= count("land") <= 4')])
def test_the_mulligan_counts_lands(game, lands, kept):
    deck = game("magic", 60, FOREST.replace("6", str(lands)), BIG)
    rules = written(deck, goal='has("Big")', turns=3, play=None, mulligan="auto")
    assert rules.mulligan == f"mulligans < 2 and not {kept}"
    assert rules.bottom[0] == 'card(not ("Big" or "Forest"))'
    assert rules.play is None


def test_without_lands_the_mulligan_keeps_one_of_each_piece(game):
    deck, keys = game("hearthstone", 30, A, B), {"goal": BOTH, "turns": 3, "play": None}
    best = score(deck, Question.check(keys | {"mulligan": "best"}, "question"))
    assert score(deck, written(deck, mulligan="auto", **keys)) == pytest.approx(best, abs=0.002)


def test_a_game_without_a_mulligan_gets_none(game):
    assert written(game("yugioh", 20, A, B), goal=BOTH, turns=1, mulligan="auto").mulligan is None
