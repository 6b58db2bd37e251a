"""The turns of a game in which cards are played."""

from pipeline.engines.exact.play.best import Spot, commonest_spots, play_policy
from pipeline.engines.exact.play.turns import PlayedTurns

__all__ = ["PlayedTurns", "Spot", "commonest_spots", "play_policy"]
