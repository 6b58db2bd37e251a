"""Short games in which every card that matters is named, so that each has one outcome."""

from pipeline.engines.exact import solve
from tests.engines.case import ask, card, deck

FOREST = card("Forest", 10, "land basic", None, "G")


def game(*cards, ruleset="magic", play=("True",), turns=1, commanders=(), **start):
    """Return a case that starts on turn 1. Its other keys are those of the start."""
    cards = deck(*cards, *[FOREST] * (ruleset.startswith("magic")), size=40, commanders=commanders)
    return ask(cards, ruleset, "True", turns, play=play, start={"turn": 1} | start)


def value(case, measure):
    """Return the measure on the last turn, which must be certain."""
    chances = solve(case.but(goal=None, measure=measure).scenario()).distributions[-1]
    [found] = [each for each, chance in chances.items() if chance > 1e-12]
    return found


def simulated(case, measure):
    """Return the same from the simulator, for what the exact engine cannot follow."""
    [found] = case.but(goal=None, measure=measure).dealer().deal(20).values[-1]
    return found


def alike(case):
    """Return the names of each kind that has several, in one word."""
    return {" ".join(name or "blank" for name, _ in kind.cards) for kind in case.scenario().kinds if kind.cards[1:]}
