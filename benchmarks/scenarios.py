"""The scenarios that are timed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pipeline import load_deck
from pipeline.answers.prepare import prepare
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import load_ruleset
from pipeline.rules.scenario import Scenario

_ETERNAL_DECK = """size: 75
cards:
  - {name: Fire Sigil, count: 8, tags: [power], provides: 1F}
  - {name: Time Sigil, count: 9, tags: [power], provides: 1T}
  - {name: Seat, count: 8, tags: [power], provides: 1FT}
  - {name: Seek Power, count: 4, cost: 1, provides: 1X}
"""
RAMP_DECK = """size: 99
commanders: [General]
cards:
  - {name: Forest, count: 18, tags: [land, basic], provides: G}
  - {name: Island, count: 12, tags: [land, basic], provides: U}
  - {name: Gate, count: 8, tags: [land], provides: "{G/U}", tapped: true}
  - {name: Signet, count: 8, cost: 2, provides: "{G/U}"}
  - {name: General, count: 1, cost: 2GU}
"""
_BALL_DECK = """size: 24
cards:
  - {name: Starter, count: 4, tags: [basic]}
  - {name: Ace, count: 1}
  - {name: Research, count: 2, tags: [supporter], does: discard(all); draw(7)}
  - {name: Ball, count: 2, does: 'discard(2); search(1, "Ace" or "basic")'}
"""
_TEN_PAIRS = "size: 30\ncards:\n" + "".join(f"  - {{name: C{number}, count: 2}}\n" for number in range(10))


def scenario(deck: str, ruleset: str, question: str | None = None, **keys: Any) -> Scenario:
    """Return a scenario for the second seat, which sees the most cards."""
    asked = load_question(question).changed(**keys) if question else Question.check(keys, "benchmark")
    return prepare(load_deck(deck), load_ruleset(ruleset), asked, "second")


def dealer(scenario: Scenario) -> Dealer:
    """Return a dealer of the scenario, with the exact engine's policy if it asks for the best."""
    return Dealer(scenario, solve(scenario).policy if scenario.uses_policy else None)


def coronet(ruleset: str = "gods_unchained") -> Scenario:
    return scenario("coronet_combo", ruleset, "find_key_card")


def one_pair(size: int = 30) -> Scenario:
    deck = f"size: {size}\ncards: [{{name: A, count: 2}}]\n"
    return scenario(deck, "hearthstone", goal='has("A")', mulligan='not card("A")', turns=7)


def london() -> Scenario:
    return scenario("azorius_25", "magic", "double_white_on_4")


def eternal(mulligan: str = 'not 2 <= count("power") <= 4') -> Scenario:
    return scenario(_ETERNAL_DECK, "eternal", goal='can_pay("3FF")', mulligan=mulligan, turns=3)


def commander() -> Scenario:
    deck = "size: 99\ncards: [{name: land, count: 37}]\n"
    keys = {"mulligan": 'mulligans < 2 and count("land") < 3', "bottom": ['card(not "land")']}
    return scenario(deck, "magic_commander", goal='count("land") >= 4', turns=4, **keys)


def ten_terms() -> Scenario:
    goal = " or ".join(f'has("C{number}") and has("C{number + 1}")' for number in range(0, 10, 2))
    return scenario(_TEN_PAIRS, "hearthstone", goal=goal, mulligan='not card("C0" or "C1")', turns=7)


def three_pots() -> Scenario:
    return scenario("three_pots", "yugioh", "open_the_combo")


def karsten_curve(lands: int = 26, twos: int = 10) -> Scenario:
    """Return Frank Karsten's best 60-card curve, scored by the mana value in play summed over seven turns."""
    drops = enumerate([3, twos, 10, 7, 4], 1)
    deck = f"cards:\n  - {{name: Land, count: {lands}, tags: [land], provides: C}}\n"
    deck += "".join(f"  - {{name: Drop {cost}, count: {count}, cost: {cost}}}\n" for cost, count in drops)
    dearest_first = [f"card(cost == {cost})" for cost in range(5, 0, -1)]
    return scenario(
        deck,
        "magic",
        measure="played_cost()",
        turns=7,
        play=['card("land")', *dearest_first],
        mulligan='mulligans == 0 and not 2 <= count("land") <= 5 '
        'or 1 <= mulligans <= 2 and not 2 <= count("land") <= 4',
        bottom=[*(f'{rule} and count(not "land") > 4 - mulligans' for rule in dearest_first), 'card("land")'],
    )


def singletons() -> Scenario:
    """Return a Commander scenario that asks for a measure, so that every game is played to its end."""
    short_of_land = 'card("land") and count("land") < 5'
    return scenario(
        str(Path(__file__).with_name("singletons.yaml")),
        "magic_commander",
        measure='played_cost("threat" or "commander")',
        turns=7,
        mulligan='mulligans < 3 and not 2 <= count("land") <= 5',
        bottom=["card(cost >= 5)", 'card("land") and count("land") > 3'],
        play=[
            'card("slow") and turn < 3',
            'card("land" and not "slow")',
            'card("land")',
            'using and card("Signet" or "Treasure" or "Looter" or "Arena")',
            'card("commander") and not using',
            'card("ramp") and turn < 5',
            'card("threat" and cost >= 4)',
            'card("draws")',
            'card("threat")',
            'mode("cycle") or using',
            "True",
        ],
        take=['card("Island") and not has("Island")', short_of_land, 'card("threat" and cost <= 5)'],
        discard=['card("land") and count("land") > 5', "card(cost >= 6)"],
    )


def played_exactly() -> Iterator[tuple[str, Scenario]]:
    """Yield small named scenarios for the exact engine, each with written rules and with `play: best`."""
    lands = ['card("Gate") and turn == 1', 'card("Island") and not played("Island")', 'card("basic")', 'card("land")']
    ramp = {"goal": 'played("General")', "turns": 4, "play": [*lands, 'card("General")', 'card("Signet")']}
    balls = {
        "goal": 'has("Ace") and count("basic") >= 2',
        "turns": 2,
        "play": ['card("Ball")', 'card("Research") and not has("Ace")'],
        "take": ['card("Ace")'],
        "discard": ['card(not ("Ace" or "basic"))'],
    }
    for name, deck, ruleset, question, keys in [
        ("three Pots", "three_pots", "yugioh", "open_the_combo", {}),
        ("a commander, gates and signets", RAMP_DECK, "magic_commander", None, ramp),
        ("Research, Ball and prizes", _BALL_DECK, "pokemon", None, balls),
    ]:
        yield name, scenario(deck, ruleset, question, **keys)
        yield f"{name}, play: best", scenario(deck, ruleset, question, **keys | {"play": "best"})
