"""How well the learned pilot plays by itself, judged against the best play."""

import pytest
import yaml

from pipeline.answers.sample_games import tell_games
from tests.engines.case import ask, card, deck
from tests.engines.pilot.learned import best, learned, noise

pytestmark = pytest.mark.slow

FOREST = "{name: Forest, count: 6, tags: [land, basic], provides: G}"
ISLAND = "{name: Island, count: 3, tags: [land, basic], provides: U}"
GATE = "{name: Gate, count: 3, tags: [land], provides: '{G/U}', tapped: true}"
BIG = "{name: Big, count: 2, cost: 2G}"
A, B = "{name: A, count: 2}", "{name: B, count: 3}"
BOTH = 'has("A") and has("B")'


def game(ruleset, size, *cards, **keys):
    lines = [yaml.safe_load(each) for each in cards]
    made = [card(**line | {"tags": " ".join(line.get("tags", ()))}) for line in lines]
    return ask(deck(*made, size=size), ruleset, **keys)


def start(turn, hand, played=(), later=0):
    return {"turns": turn + later, "start": {"turn": turn, "hand": hand, "played": played}}


def story(case, games=20, **keys):
    scenario = case.but(play="auto", effort=0.1, **keys).scenario()
    return ["\n".join(lines) for lines in tell_games(scenario, games, learned(case, games=1, **keys).pilot)]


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
    "a search is kept until it is known which piece is missing": (
        ("yugioh", 30, A, "{name: B, count: 2}", """{name: Rota, count: 3, does: 'search(1, "A" or "B")'}"""),
        {"goal": BOTH, "turns": 3},
    ),
    "a goal that must last keeps clear of its limit": (
        ("yugioh", 20, A, "{name: B, count: 4}", "{name: Pot, count: 4, does: draw(2)}"),
        {"goal": 'has("A") and not has("B")', "turns": 2},
    ),
}


@pytest.mark.parametrize(("cards", "keys"), CASES.values(), ids=CASES)
def test_it_is_near_the_best(cards, keys):
    case = game(*cards, **keys)
    most, found = best(case), learned(case, games=200_000).score
    slack = 0.02 if "measure" in keys else noise(most, 200_000)
    assert 0 < most - slack - 0.005 < found < most + slack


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
def test_a_goal_that_is_certain_is_met_in_every_game(cards, goal, hand, played, later):
    case = game("magic", 12, FOREST, *cards, goal=goal, **start(3, hand, played, later))
    assert learned(case, effort=0.01, games=2_000).score == 1


@pytest.mark.parametrize("keys", [{}, {"soonest": True, "turns": 10}], ids=["last turn", "soonest"])
def test_a_long_sure_line_is_found_among_many_that_fail(keys):
    """Twelve links must be played in order over four turns, and any of six decoys wastes mana that they need."""
    links = [card(f"L{n}", cost=1, when=f'played("L{n - 1}")' if n else True) for n in range(12)]
    decoys = [card(f"D{n}", cost=1, does="draw(1)") for n in range(6)]
    hand = [each.name for each in (*decoys, *links)]
    cards = deck(*links, *decoys, card("Forest", 3, "land", provides="G"), size=60)
    case = ask(cards, "magic", 'played("L11")', **start(3, hand, ["Forest"] * 3, 3))
    assert learned(case, effort=0.01, games=1_000, **keys).figures[3].probability == 1


def test_a_search_for_a_card_that_may_be_drawn_first_is_not_taken_for_sure():
    order = """{name: Order, count: 1, cost: 1, does: 'search(1, "Giant", to="play")'}"""
    case = game(
        "magic",
        8,
        FOREST.replace("6", "1"),
        order,
        "{name: Giant, count: 1, cost: 9}",
        PEEK.replace("2", "1", 1),
        goal='played("Giant")',
        **start(3, ["Peek", "Order"], ["Forest"], 1),
    )
    assert learned(case, effort=0.01, games=2_000).score == 1


def test_a_rare_goal_is_learned():
    rite, storm = card("Rite", 10, "sorcery", 1, does="add('CC')"), card("Storm", 2, "sorcery", 7)
    case = ask(deck(rite, storm, card("Land", 10, "land", provides="C"), size=40), "magic", 'played("Storm")', 2)
    most = best(case)
    assert 0.0002 < most < 0.003
    assert learned(case, games=1_000_000).score == pytest.approx(most, abs=noise(most, 1_000_000))


TRON = deck(
    *(card(name, 4, "land piece", provides="C") for name in ("Mine", "Plant", "Tower")),
    card("Wood", 6, "land", provides="G"),
    card("Map", 4, cost=1, use={"cost": 2, "does": 'search(1, "land")', "leaves": True}),
    card("Star", 8, cost=1, use={"cost": 1, "does": "add('G'); draw(1)", "leaves": True}),
    card("Scry", 4, "sorcery", "1G", does='search(1, "land")'),
    card("Titan", 4, cost=7),
    size=60,
)
PIECES = 'played("Mine") and played("Plant") and played("Tower")'


@pytest.mark.parametrize(
    ("looser", "stricter"),
    [
        (PIECES, f'{PIECES} and has("Titan")'),
        (f'{PIECES} or played("Wood") >= 3', PIECES),
        ('has("Titan")', 'has("Titan") and played("Star")'),
    ],
)
def test_a_stricter_goal_never_scores_more_than_a_point_above_a_looser_one(looser, stricter):
    loose, strict = (learned(ask(TRON, "magic", goal, 3), effort=0.2).score for goal in (looser, stricter))
    assert 0.03 < strict < loose + 0.01


def test_between_equal_chances_it_meets_the_goal_sooner():
    case = game(
        "magic",
        20,
        FOREST.replace("6", "14"),
        BIG,
        goal='played("Big")',
        **start(1, ["Big", "Forest", "Forest"], (), 7),
    )
    soonest = best(case, turns=3)
    for keys in ({}, {"soonest": True}):
        assert learned(case, **keys).figures[2].probability == pytest.approx(soonest, abs=0.01 + noise(soonest))


def test_soonest_takes_a_risk_that_the_last_turn_does_not():
    """Gamble meets the goal at once half of the time and else never, while waiting meets it on the last turn."""
    gamble = card("Gamble", does="draw(1)")
    goal = 'played("Gamble") and this_turn("Gamble") and has("Key") or turn == 6 and not played("Gamble")'
    case = ask(deck(gamble, card("Key", 20), size=41), "yugioh", goal, **start(1, ["Gamble"], (), 5))
    assert learned(case).score == 1
    assert learned(case, soonest=True).figures[1].probability > 0.45


def test_no_signet_is_used_with_nothing_to_cast():
    signet = "{name: Signet, count: 3, cost: 2, use: {cost: 1, does: add('GU')}}"
    case = game("magic", 20, FOREST, signet, "{name: Big, count: 2, cost: 3U}", goal='played("Big")', turns=5)
    turns = [turn for each in story(case, 60) for turn in each.split("\nturn ")]
    using = [turn.split("used Signet")[-1] for turn in turns if "used Signet" in turn]
    assert len(using) > 5
    assert all("paying" in after.partition("\n")[2] for after in using)


def test_the_users_own_rules_come_before_its_choices():
    ball = """{name: Ball, count: 1, does: 'discard(1); search(1, "A" or "B")'}"""
    case = game("yugioh", 20, A, B, ball, goal=BOTH, **start(1, ["Ball", "B", "blank"]))
    assert learned(case).score == 1
    assert learned(case, take='card("B")').score == learned(case, discard='card("B")').score == 0
    assert learned(case, take='card("A" or "B")', discard='card("Ball")').score == 1


@pytest.mark.parametrize("seed", range(3))
def test_it_plays_for_a_condition_as_hard_before_the_goal_is_met_as_after(seed):
    keys = {"goal": 'has("A")', "given": 'played("land") >= 3', "turns": 3}
    case = game("magic", 20, FOREST.replace("6", "9"), A, **keys)
    lands_first = case.but(play=['card("land")']).exact()[-1]
    assert learned(case, seed=seed).score == pytest.approx(lands_first, abs=noise(lands_first, 30_000))


def test_a_card_that_brings_itself_back_does_not_run_to_the_limit():
    loop = """{name: Loop, count: 1, leaves: true, does: 'scry(1); search(1, "Loop", from="gone")'}"""
    assert learned(game("yugioh", 8, A, loop, goal='has("A")', **start(1, ["Loop"], (), 1)), games=2_000).cut_short == 0


@pytest.mark.parametrize("goal", ['played("Pup")', 'has("A")', 'in_play("basic") >= 2'])
def test_the_active_pokemon_and_the_bench_serve_the_goal(goal):
    fish = """{name: Fish, count: 3, tags: [basic], enters: 'search(1, "A")'}"""
    keys = {"turns": 1, "start": {"turn": 0, "hand": ["Pup", "Fish"], "prizes": 0}}
    assert learned(game("pokemon", 12, "{name: Pup, count: 4, tags: [basic]}", fish, A, goal=goal, **keys)).score == 1


def test_a_deck_of_a_thousand_different_cards_is_played():
    lands = [card(f"Land {n}", 1, "land", provides="WUBRG"[n % 5]) for n in range(400)]
    spells = [
        card(f"Spell {n}", 1, cost=f"{n % 3}{'WUBRG'[n % 5]}", does=f'search(1, "Land {n % 400}")') for n in range(600)
    ]
    case = ask(deck(*lands, *spells), "magic", 'played("land") >= 3', 3)
    plain = case.but(play=['card("land")']).dealer().deal(40_000).hits[-1] / 40_000
    assert learned(case, effort=0.02, games=4_000).score > plain + 0.05


@pytest.mark.parametrize("keys", [start(1, ["Loop", "Big"]), {"turns": 2}], ids=["start", "opening"])
def test_an_endless_loop_is_run_as_far_as_the_goal_needs(keys):
    loop = card("Loop", 8, cost=0, use={"does": "add('C')", "repeats": True})
    case = ask(deck(loop, card("Big", 8, cost=20), size=40), "magic", 'played("Big")', **keys)
    found, held = learned(case, games=4_000), case.but(goal='has("Loop") and has("Big")').exact()[-1]
    assert (found.score, found.cut_short) == (pytest.approx(held, abs=noise(held, 4_000)), 0)


def test_it_uses_its_searches_before_it_shuffles_its_hand_away():
    pieces = [card(name, 2, "piece", when=True) for name in "ABC"]
    ball, wheel = (
        card("Ball", 3, "item", does='search(1, "piece")'),
        card("Wheel", does='discard(all, to="deck"); draw(6)'),
    )
    goal = 'in_play("A") and in_play("B") and in_play("C") and has("Key")'
    cards = deck(*pieces, ball, wheel, card("Key", 4), size=40)
    case = ask(cards, "yugioh", goal, **start(1, ["Wheel", "Ball", "Ball", "Ball", "blank", "blank"]))
    most = best(case)
    assert learned(case, effort=1).score == pytest.approx(most, abs=0.005 + noise(most))
