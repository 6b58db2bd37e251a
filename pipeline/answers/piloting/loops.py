"""Tell whether a pilot that aims at a measure will learn to loop."""

from dataclasses import replace
from functools import lru_cache

from pipeline.answers.piloting.pilots import rounds_of_training
from pipeline.rules.scenario import Scenario

_EFFORT = 0.03
# As a mean over a round of training. Of twelve competitive Commander lists, nine stay under 83 and three pass 100.
_MOST_POSITIONS_A_TURN = 90


@lru_cache(maxsize=4)
def learns_to_loop(scenario: Scenario) -> bool:
    """Return whether a briefly trained pilot's turns grow far longer than a deck's without a loop.

    A goal ends the game, but a measure rewards going on. Such a pilot's figure tells only where its turns are cut
    short, and its games take a hundred times as long, so the training is dropped at the first such round.
    """
    assert scenario.auto
    brief = replace(scenario, auto=replace(scenario.auto, effort=min(scenario.auto.effort, _EFFORT), seed=0))
    games = positions = 0
    for pilot in rounds_of_training(brief):
        if pilot.positions - positions > _MOST_POSITIONS_A_TURN * scenario.last_turn * (pilot.games - games):
            return True
        games, positions = pilot.games, pilot.positions
    return False
