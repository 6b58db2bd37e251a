"""Corners of `play`, worked on paper so that the oracle is checked too. A misreading of each changes its answer."""

from fractions import Fraction

import pytest

from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact, check_simulator, means
from tests.engines.oracles.play import Playing

LANDS = {"free_tag": "land", "limits": [{"tag": "land"}]}
FREE, MANA, POWER = ruleset(), ruleset(payment="mana", play=LANDS), ruleset(payment="influence", play=LANDS)
CRYSTALS = ruleset(payment="number", play={"income": {"most": 2}, "coin": {"name": "Coin", "does": 'add("1")'}})
INK = ruleset(payment="number", play={"ink": {"tag": "ink"}})
EVERYTHING = ["not using", "using"]
A, B = card("A"), card("B")
PLAINS, ISLAND = card("Plains", 1, "land", provides="W"), card("Island", 1, "land", provides="U")
STONE = card("Stone", 2, "", 1, "C", use={"does": "draw(1)", "taps": True})


def turn(rules, measure, hand=(), played=(), middle=(), top=(), number=1, more=0, play=EVERYTHING, **keys):
    """Every copy of each card is in the place that lists it, and the turn is played. So are `more` turns."""
    places = {"hand": hand, "played": played, "top": top}
    start = {place: [{each.name: each.count} for each in cards] for place, cards in places.items()}
    cards = deck(*hand, *played, *middle, *top, commanders=keys.pop("commanders", ()))
    return ask(cards, rules, None, number + more, measure=measure, start=start | {"turn": number}, play=play, **keys)


def spell(does, name="Spell", count=1, **effects):
    return card(name, count, "", 0, does=does, **effects)


def in_order(*names):
    return [f'card("{name}")' for name in names]


# Each has the mean of its measure on each turn.
WORKED = {
    "lands are tapped well": (
        turn(
            MANA,
            "this_turn()",
            [card("Any", cost=1), card("Monk", cost="W")],
            [PLAINS, ISLAND],
            play=in_order("Any", "Monk"),
        ),
        [2],
    ),
    "later mana does not pay an earlier cost": (
        turn(MANA, 'can_cast("W")', [card("Rock", 1, "", 1, "U")], [PLAINS]),
        [0],
    ),
    "a rock does not pay for its own tap": (
        turn(MANA, "used()", played=[card("Stone", 1, "", 1, "C", use={"cost": 1, "does": "draw(1)", "taps": True})]),
        [0],
    ),
    "a new rock can be tapped when the old one paid for it": (
        turn(MANA, "used()", middle=[STONE]).but(start={"turn": 1, "hand": "Stone", "played": "Stone"}),
        [1],
    ),
    "a tap takes the number and leaves the influence": (
        turn(
            POWER,
            'can_cast("F") + 2 * can_cast("1")',
            played=[card("Sigil", 1, "land", None, "1F", use={"does": "draw(1)", "taps": True})],
        ),
        [1],
    ),
    "a card that leaves takes its influence and leaves the number": (
        turn(POWER, 'can_cast("F") + 2 * can_cast("1")', [card("Sigil", 1, "land", None, "1F", leaves=True)]),
        [2],
    ),
    "a fetch land gives nothing itself": (
        turn(
            MANA,
            'can_cast("1") + 2 * can_pay("2") + 4 * played()',
            [card("Wilds", 1, "land", None, "W", does='search(1, "Plains", to="play tapped")')],
            middle=[PLAINS],
        ),
        [8],
    ),
    "the cap spares what comes later in the turn": (
        turn(
            CRYSTALS,
            'can_cast("3") + can_cast("4")',
            [card("Gem", 1, "", 0, "1")],
            [card("Well", provides="1")],
            number=2,
            more=1,
        ),
        [1, 0],
    ),
    "a start has the ink of the earlier turns": (
        turn(INK, 'can_cast("3") + can_cast("4") + 4 * gone()', [card("Drop", 2, "ink"), A], number=3, more=1),
        [5, 10],
    ),
    "the choice of ink sees what is unspent": (
        turn(
            INK,
            'has("Key")',
            [card("Key", 1, "ink"), card("Drop", 1, "ink")],
            number=2,
            discard=['card("Key") and can_cast("1")'],
        ),
        [0],
    ),
    "what a start has in play is old on turn 0 too": (
        turn(FREE, "since_last_turn()", played=[A], number=0, more=1),
        [1, 1],
    ),
    "the old copy leaves first only among those of one name": (
        turn(
            FREE,
            "since_last_turn()",
            [card("New", 1, "x", when=True), spell('discard(1, "x", from="play")')],
            [card("Old", 1, "x", when=True)],
            play=['card("x")', "True"],
        ),
        [Fraction(1, 2)],
    ),
    "a price leaves out the card itself": (
        turn(FREE, "this_turn()", [spell("discard(2); draw(1)", count=2)]),
        [0],
    ),
    "so does a price from play": (turn(FREE, "this_turn()", [spell('discard(2, from="play")')], [A]), [0]),
    "and it leaves out the copy that a use gives up": (
        turn(FREE, "used()", played=[A, card("Altar", use={"does": 'discard(2, from="play")', "leaves": True})]),
        [0],
    ),
    "a rule for n is no price": (
        turn(FREE, "gone()", [spell("discard(turn + 1)"), A]),
        [1],
    ),
    "the first card chosen for the top is drawn first": (
        turn(FREE, 'has("B")', [spell('discard(2, to="top"); draw(1)'), A, B], discard=in_order("B")),
        [1],
    ),
    "the rest of a look go below what it took": (
        turn(
            FREE,
            'has("B")',
            [spell('look(2, only="B", to="top", rest="top"); draw(1)')],
            top=[A, B],
            take=in_order("A"),
        ),
        [1],
    ),
    "a search that finds nothing still shuffles": (
        turn(FREE, 'has("A")', [spell('search(1, "Spell"); draw(1)')], middle=[B], top=[A]),
        [Fraction(1, 2)],
    ),
    "a search of what is gone does not": (
        turn(FREE, 'has("A")', [spell('search(1, "B", from="gone"); draw(1)')], middle=[B], top=[A]),
        [1],
    ),
    "cards under the deck are shuffled when they come up": (
        turn(FREE, 'has("A")', [spell("scry(2); draw(1)")], top=[A, B]),
        [Fraction(1, 2)],
    ),
    "cards that a look has are not in the deck": (
        turn(FREE, 'has("A")', [spell("look(2)")], top=[A, B], take=['card("A") and in_deck() == 0', 'card("B")']),
        [1],
    ),
    "enters waits for the steps": (
        turn(FREE, 'gone("A")', [spell("mill(1)", enters="draw(1)")], top=[A, B]),
        [1],
    ),
    "a card put into play runs enters and not does": (
        turn(
            FREE,
            "gone() + 2 * in_hand() + 4 * this_turn()",
            [spell('search(1, "Imp", to="play")')],
            middle=[spell("mill(1)", "Imp", enters="draw(1)"), A, B],
        ),
        [6],
    ),
    "a mode is the ordinary card again in the hand": (
        turn(
            MANA,
            'in_hand("land") + 2 * this_turn("land") + 4 * in_hand(cost == 5)',
            [
                card(
                    "Giant",
                    cost=5,
                    modes=[{"name": "back", "tags": "land", "enters": 'discard(1, "land", from="play", to="hand")'}],
                )
            ],
            play=["mode()"],
        ),
        [6],
    ),
    "a rule that names no mode and no use plays neither": (
        turn(
            MANA,
            "this_turn() + used()",
            [card("Giant", cost=5, modes=[{"name": "cycle", "cost": 0}])],
            [card("Clue", use={"does": "draw(1)", "leaves": True})],
            play=["True"],
        ),
        [0],
    ),
    "the used copy is the one that leaves": (
        turn(
            FREE,
            "used()",
            [spell('discard(1, "Well", from="play")')],
            [card("Well", 2, use={"does": "mill(1)"})],
            play=["using and not used()", "not using", "using"],
        ),
        [2],
    ),
    "a land that allows another": (
        turn(
            MANA,
            "this_turn()",
            [card("Field", 4, "land", allows={"land": 1}, leaves=True), card("Grove", 1, "land", allows={"land": 1})],
            play=in_order("Grove", "Field"),
        ),
        [2],
    ),
    "exempt lifts the ban and not the limit": (
        turn(
            ruleset(play={"limits": [{"tag": "ally", "first_turn": 0, "exempt": "early"}]}),
            'this_turn("early") + 3 * this_turn(not "early")',
            [card("Late", 1, "ally", when=True), card("Soon", 2, "ally early", when=True)],
        ),
        [1],
    ),
    "exempt plays do not use up the first turn's": (
        turn(
            ruleset(play={"limits": [{"tag": "ally", "per_turn": 3, "first_turn": 1, "exempt": "early"}]}),
            "this_turn()",
            [card("Late", 2, "ally", when=True), card("Soon", 1, "ally early", when=True)],
            play=in_order("Soon", "Late"),
        ),
        [2],
    ),
    "cheaper spares the symbols": (
        turn(
            MANA,
            'this_turn() + 2 * can_cast("1") + 4 * played_cost()',
            [card("Golem", cost="2W", cheaper=5)],
            [PLAINS, ISLAND],
        ),
        [15],
    ),
    "a commander is played once": (
        turn(
            MANA,
            "this_turn()",
            commanders=[spell('draw(0); discard(1, "Leader", from="play")', "Leader")],
            middle=[A],
            more=1,
        ),
        [1, 0],
    ),
    "an endless chain stops at 200 actions": (
        turn(FREE, "this_turn()", [spell('search(1, "Spell", from="gone")', leaves=True)], more=1),
        [200, 200],
    ),
    "each enters counts among them": (
        turn(FREE, "this_turn()", [card("Spell", when=True, enters='discard(1, "Spell", from="play", to="hand")')]),
        [100],
    ),
    "a game creates 1,000 cards at most": (
        turn(FREE, 'in_hand("Token")', [spell('create(600, "Token", to="hand")', count=2)], middle=[card("Token", 0)]),
        [1000],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WORKED)
def test_the_oracle_and_both_engines_give(name, monkeypatch):
    monkeypatch.setattr(Playing, "most_created", 1000)
    case, expected = WORKED[name]
    found = by_oracle(case)
    assert means(found) == expected
    check_exact(case, found)
    check_simulator(case, found, trials=100 if max(expected) >= 100 else 5_000)


GUESS = [spell("draw(1)", "Top", when="not this_turn()"), spell("mill(1); draw(1)", "Second", when="not this_turn()")]
BEST = {
    "it does not know the order of the middle": (turn(FREE, 'has("A")', GUESS, middle=[A, B]), Fraction(1, 2)),
    "it does know the top": (turn(FREE, 'has("A")', GUESS, top=[B, A]), 1),
    "it may end the turn": (turn(FREE, "in_hand()", [spell("discard(all)"), A]), 2),
    "it may leave the ink": (turn(INK, "in_hand()", [card("Drop", 1, "ink")]), 1),
    "it may not leave a search undone": (
        turn(FREE, '2 * played() - has("B")', [spell('search(1, "B")')], middle=[B]),
        1,
    ),
    "it may stop a scry": (
        turn(FREE, 'has("A")', [spell("scry(1); draw(1)")], middle=[A, card("B", 2)]),
        Fraction(2, 3),
    ),
}


@pytest.mark.parametrize("name", BEST)
def test_of_the_best_play(name):
    case, expected = BEST[name]
    case = case.but(play="best")
    assert by_oracle(case) == expected
    check_exact(case, expected)
    check_simulator(case, expected, trials=5_000)
