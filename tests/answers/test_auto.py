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


def spell(name, count, keys):
    return f"{{name: {name}, count: {count}, tags: [sorcery], {keys}}}"


PEEK = spell("Peek", 2, "cost: 1, does: draw(1)")
AGAIN = spell(
    "Again",
    1,
    "cost: 1, does: draw(1), modes: [{name: back, cost: 2, does: draw(1), from: [graveyard], goes_to: exile}]",
)
BOLT = spell("Bolt", 2, "cost: 1, does: damage(3)")
COBRA = """{name: Cobra, count: 1, cost: 2, triggers: [{event: enters, of: '"land"', does: add("X")}]}"""
MINE = """{name: Mine, count: 1, tags: [land], counters: {ore: 1}, use: {taps: true, repeats: true,
    does: 'add("X"); remove_counters(1, "ore"); move_itself(when=counters("ore") == 0)'}}"""
VAULT = "{name: Vault, count: 1, cost: 1, provides: CCC, stays_tapped: true}"
ORB = """{name: Orb, count: 1, cost: 1, use: {name: charge, does: 'add_counters(1, "charge")', repeats: true, cost: 1},
    other_uses: [{name: fire, when: 'counters("charge") >= 2', does: win()}]}"""
FLIP = (
    """{name: Flip, count: 1, cost: 1, use: {does: transform("back")}, modes: [{name: back, tags: [wolf], from: []}]}"""
)
PING = """{name: Ping, count: 1, cost: 1, triggers: [{event: cast, of: '"sorcery"', does: damage(1)}]}"""
MEDAL = """{name: Medal, count: 1, cost: 0, discounts: [{of: '"Big"', by: 1}]}"""
FLARE = """{name: Flare, count: 1, cost: 1, extra_mana: [{of: '"land"'}]}"""
CITY = """{name: City, count: 1, tags: [land], provides: CC,
    triggers: [{event: played, of: '"land"', other: true, does: move_itself()}]}"""
VOID = """{name: Void, count: 1, tags: [land], provides: G,
    triggers: [{event: end, when: not in_play("rock"), does: move_itself()}]}"""
ROCK = "{name: Rock, count: 1, cost: 1, tags: [rock], provides: G}"
MONOLITH = '{name: Monolith, count: 1, cost: 0, stays_tapped: true, use: {does: add("CCC"), taps: true}}'
HERO = "{name: Hero, count: 2, cost: 1, tags: [legendary], provides: G, tapped: true}"
# Each has the cards beside Forests, the goal, the hand, what is in play, and the turns after the first.
POSITIONS = {
    "a spent spell counts as played": ([PEEK], 'played("Peek") == 2', ["Peek"] * 2, ["Forest"] * 2, 0),
    "a spell is cast to reach the graveyard": ([PEEK], 'in_graveyard("Peek")', ["Peek"], ["Forest"], 0),
    "a spell is cast twice to reach exile": ([AGAIN], 'in_exile("Again")', ["Again"], ["Forest"] * 3, 0),
    "cards are drawn for their own sake": ([AGAIN], "drawn() >= 2", ["Again"], ["Forest"] * 3, 0),
    "a trigger for lands is ramp": ([COBRA], 'can_cast("5")', ["Cobra", "Forest", "Forest"], ["Forest"] * 2, 1),
    "a land's mana is a use": ([MINE, BIG], 'in_play("Big")', ["Mine", "Big"], ["Forest"] * 2, 0),
    "a land that the next one ends is played last": ([CITY], 'can_cast("4")', ["City", "Forest", "Forest"], [], 2),
    "mana that comes once is saved": ([VAULT], 'can_cast("5")', ["Vault"], ["Forest"] * 2, 1),
    "colourless mana waits for the colours": ([MONOLITH, GATE], 'can_cast("2U")', ["Gate"], ["Monolith"], 1),
    "a land that would not last waits": ([VOID, ROCK], 'turn == 4 and can_cast("2")', ["Void"], ["Forest"], 1),
    "a land pays for what makes it last": ([VOID, ROCK], 'can_cast("2")', ["Void", "Rock"], [], 1),
    "damage is dealt": ([BOLT], "damage >= 6", ["Bolt"] * 2, ["Forest"] * 2, 0),
    "a spell is cast for another card's trigger": ([PING, PEEK], "damage >= 1", ["Peek"], ["Ping", "Forest"], 0),
    "counters are charged for a win": ([ORB], "won", ["Orb"], ["Forest"] * 3, 0),
    "a card is turned over": ([FLIP], 'in_play("wolf")', ["Flip"], ["Forest"], 0),
    "a discount is played first": ([MEDAL, BIG], 'played("Big")', ["Medal", "Big"], ["Forest"] * 2, 0),
    "further mana is taken": ([FLARE], 'can_cast("4")', ["Flare"], ["Forest"] * 3, 0),
    "a second legend is kept": (
        [HERO],
        'turn == 4 and count("Hero") == 2 and can_cast("3")',
        ["Hero", "Forest"],
        ["Hero", "Forest"],
        1,
    ),
}


@pytest.mark.parametrize(("cards", "goal", "hand", "played", "later"), POSITIONS.values(), ids=POSITIONS)
def test_the_first_guess_meets_a_goal_that_is_certain(game, cards, goal, hand, played, later):
    deck = game("magic", 12, FOREST, *cards)
    rules = written(deck, goal=goal, **start(3, hand, played) | {"turns": 3 + later})
    assert evaluate(prepare(*deck, rules, "first"), trials=200).score == pytest.approx(1)


def test_a_trigger_belongs_to_its_own_card(game):
    rules = written(
        game("magic", 20, FOREST, COBRA, BIG, "{name: Bear, count: 2, cost: 2}"), goal='played("Big")', turns=4
    )
    assert any("Cobra" in rule for rule in rules.play)
    assert not any("Bear" in rule for rule in rules.play)


def test_a_spell_that_the_goal_wants_held_is_not_spent(game):
    deck = game("magic", 12, FOREST, PEEK, A)
    assert loss(
        deck, goal='has("Peek") and has("A")', **start(3, ["Peek"], ["Forest"]) | {"turns": 4}
    ) == pytest.approx(0)


def test_income_is_ramp(game):
    deck = game("hearthstone", 12, "{name: Growth, count: 1, cost: 2, tags: [spell], does: income(1)}")
    assert score(deck, written(deck, goal='can_cast("4")', **start(2, ["Growth"]) | {"turns": 3})) == 1


@pytest.mark.parametrize("goal", ['played("Pup")', 'has("A")', 'in_play("basic") >= 2'])
def test_the_active_pokemon_and_the_bench_serve_the_goal(game, goal):
    pup, fish = (
        "{name: Pup, count: 4, tags: [basic]}",
        """{name: Fish, count: 3, tags: [basic], enters: 'search(1, "A")'}""",
    )
    deck = game("pokemon", 12, pup, fish, A)
    keys = {"turns": 1, "start": {"turn": 0, "hand": ["Pup", "Fish"], "prizes": 0}}
    assert score(deck, written(deck, goal=goal, **keys)) == pytest.approx(1)


def test_a_small_position_gets_the_best_play_only_where_that_is_better(game):
    def solved(goal, **keys):
        question = Question.check({"play": "auto", "goal": goal} | start(1, ["Peek"], ["Forest"]) | keys, "question")
        return with_auto_rules(*game("magic", 12, FOREST, PEEK), question, "first", improve=False, may_solve=True)

    assert solved('not has("Peek")').plays_best
    assert not solved('not has("Peek")', take='card("Forest")').plays_best
    assert not solved('played("Peek")').plays_best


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
