"""The simulator's search for a line of play against one that tries every line, over every deal of tiny decks."""

from random import Random

import pytest

from pipeline.engines.exact import OutOfReach
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.oracles.odds import odds

POWER = ["1F", "1F", "1T", "1T", "1FT", "1X", "1{F/T}", "1{T/J}", "1FF", "1", "2F", "F"]
PAID = [(cost, gives) for cost in ["0", "1", "1", "1F", "1T", "2", "{F/J}"] for gives in ["1X", "1T", "1F", "FT", "X"]]
COSTS = ["1F", "2", "2F", "2T", "2FT", "FT", "1FF", "3", "3F", "2{F/J}T", "{F/T}{F/T}", "1{F/T}{T/J}", "3FT", "FFT"]
GOALS = [
    *["{one}"] * 4,
    "{one} and {other}",
    "{one} and not {other}",
    "turn == 2 and {one} or turn == 3 and {other}",
    "{pay} and turn >= 2 and not {one}",
]


def generate(random):
    pick = random.choice
    cards = [
        card(f"Power {n}", pick([1, 1, 2]) if n == 0 else 1, pick(["power", "power depleted"]), provides=pick(POWER))
        for n in range(pick([2, 3]))
    ]
    cards += [card(f"Paid {n}", 1, "", *pick(PAID)) for n in range(pick([1, 2]))]
    one, other = random.sample(COSTS, 2)
    goal = pick(GOALS).format(one=f'can_cast("{one}")', other=f'can_cast("{other}")', pay=f'can_pay("{one}")')
    mulligan = pick([None, {"mechanism": "replace"}, {"mechanism": "redraw", "times": 1, "free": 0}])
    rules = ruleset(pick([2, 3]), mulligan, payment="influence", first_draws=pick([True, False]))
    keys = {"mulligan": 'count("power") < 2', "bottom": [True], "from_turn": pick([-1, 0, 0, 2])}
    return ask(deck(*cards, size=6), rules, goal, pick([3, 3, 4]), **keys)


@pytest.mark.slow
def test_it_agrees_with_every_line_of_play():
    in_doubt = 0
    for number in range(40):
        case = generate(Random(number))
        expected, _ = odds(case)
        assert_simulates(case, expected, trials=30_000)
        in_doubt += any(0 < chance < 1 for chance in expected)
    assert in_doubt >= 20


def sigil(provides, tags="power"):
    return card(f"{tags} {provides}", 1, tags, provides=provides)


# The whole deck is in hand, so the line of play alone decides the turn.
LINES = {
    "one power a turn": ([sigil("1F"), sigil("1T"), sigil("1J")], "3", 3),
    "depleted power waits a turn": ([sigil("1F", "power depleted")], "1F", 2),
    "its influence does not": ([sigil("1F", "power depleted")], "F", 1),
    "depleted power goes first": ([sigil("1F"), sigil("1T", "power depleted")], "2FT", 2),
    "a fetch is paid for a turn ahead": ([sigil("1F"), card("Seek", 1, "", "1", "1X")], "2FT", 2),
    "or else it eats that turn's power": ([sigil("1F", "power depleted"), card("Seek", 1, "", "1", "1X")], "2FT", 3),
    "a fetch needs its own influence": ([sigil("1F"), card("Favor", 1, "", "1T", "1T")], "1T", None),
    "a choice is made once": ([sigil("1{F/T}"), card("Stranger", 1, "", "1F", "J")], "TJ", None),
    "paid influence comes at once": ([sigil("1F"), card("Stranger", 1, "", "1", "TJ")], "TJ", 1),
    "but the power is spent": ([sigil("1F"), card("Stranger", 1, "", "1", "TJ")], "1TJ", 2),
}


@pytest.mark.parametrize("name", LINES)
def test_lines_worked_on_paper(name):
    cards, cost, first = LINES[name]
    case = ask(deck(*cards), ruleset(len(cards), payment="influence"), f'can_cast("{cost}")', 4)
    expected = [first is not None and turn >= first for turn in range(5)]
    assert odds(case)[0] == expected
    assert_simulates(case, expected, trials=100)


def test_the_exact_engine_declines():
    with pytest.raises(OutOfReach, match="can_cast"):
        ask(deck(sigil("1F"), size=9), "eternal_calculator", 'can_cast("1F")').exact()
