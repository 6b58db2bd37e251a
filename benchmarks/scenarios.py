"""The scenarios that are timed."""

from typing import Any

from pipeline import load_deck
from pipeline.answers.prepare import prepare
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import load_ruleset
from pipeline.rules.scenario import Scenario

ETERNAL_DECK = """size: 75
cards:
  - {name: Fire Sigil, count: 8, tags: [power], provides: 1F}
  - {name: Time Sigil, count: 9, tags: [power], provides: 1T}
  - {name: Seat, count: 8, tags: [power], provides: 1FT}
  - {name: Seek Power, count: 4, cost: 1, provides: 1X}
"""
TEN_PAIRS = "size: 30\ncards:\n" + "".join(f"  - {{name: C{number}, count: 2}}\n" for number in range(10))


def scenario(deck: str, ruleset: str, question: str | None = None, **keys: Any) -> Scenario:
    """For the second seat, which sees the most cards."""
    asked = load_question(question).changed(**keys) if question else Question.check(keys, "benchmark")
    return prepare(load_deck(deck), load_ruleset(ruleset), asked, "second")


def coronet(ruleset: str = "gods_unchained") -> Scenario:
    return scenario("coronet_combo", ruleset, "find_key_card")


def one_pair(size: int = 30) -> Scenario:
    deck = f"size: {size}\ncards: [{{name: A, count: 2}}]\n"
    return scenario(deck, "hearthstone", goal='has("A")', mulligan='not card("A")', turns=7)


def london() -> Scenario:
    return scenario("azorius_25", "magic", "double_white_on_4")


def eternal(mulligan: str = 'not 2 <= count("power") <= 4') -> Scenario:
    return scenario(ETERNAL_DECK, "eternal", goal='can_pay("3FF")', mulligan=mulligan, turns=3)


def commander() -> Scenario:
    deck = "size: 99\ncards: [{name: land, count: 37}]\n"
    keys = {"mulligan": 'mulligans < 2 and count("land") < 3', "bottom": ['card(not "land")']}
    return scenario(deck, "magic_commander", goal='count("land") >= 4', turns=4, **keys)


def ten_terms() -> Scenario:
    goal = " or ".join(f'has("C{number}") and has("C{number + 1}")' for number in range(0, 10, 2))
    return scenario(TEN_PAIRS, "hearthstone", goal=goal, mulligan='not card("C0" or "C1")', turns=7)
