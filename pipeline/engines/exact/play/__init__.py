"""The turns of a game in which cards are played.

All games take their next action together, so an endless chain is as many stages as the limit of actions, and needs no
recursion. Milled cards and prizes stay undrawn until something can tell what they are.
"""

from pipeline.engines.exact.play.best import Spot, commonest_spots, play_policy
from pipeline.engines.exact.play.turns import PlayedTurns

__all__ = ["PlayedTurns", "Spot", "commonest_spots", "play_policy"]
