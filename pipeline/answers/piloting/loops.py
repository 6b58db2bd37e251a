"""Tell whether a pilot that aims at a measure is likely to learn a loop."""

from dataclasses import replace
from functools import lru_cache

from pipeline.answers.piloting.pilots import rounds_of_training
from pipeline.rules.scenario import Scenario

_EFFORT = 0.03
# The positions that a pilot may weigh for each turn of a game: in any one round of training, and over all of them.
# Of 16 precons, none passed 62 and 23. Most competitive Commander lists pass the second.
_MOST_IN_A_ROUND, _MOST_IN_ALL = 90, 33


@lru_cache(maxsize=4)
def may_loop(scenario: Scenario) -> bool:
    """Return whether a briefly trained pilot's turns grow far longer than a deck's without a loop.

    A goal ends the game, but a measure rewards going on. With its full training such a pilot often finds a loop.
    Its figure then tells only where its turns are cut short, and its games take a hundred times as long.
    """
    assert scenario.auto
    brief = replace(scenario, auto=replace(scenario.auto, effort=min(scenario.auto.effort, _EFFORT), seed=0))
    games = positions = 0
    for pilot in rounds_of_training(brief):
        if pilot.positions - positions > _MOST_IN_A_ROUND * scenario.last_turn * (pilot.games - games):
            return True
        games, positions = pilot.games, pilot.positions
    return positions > _MOST_IN_ALL * scenario.last_turn * games
