"""The simulator. It deals every card of every game from a random stream."""

from pipeline.engines.log import LogEvent, What
from pipeline.engines.simulate.constants import BLOCK_GAMES
from pipeline.engines.simulate.dealer import Counts, Dealer, GameScores, blocks_of, warm_up
from pipeline.engines.simulate.sampling import SampleGame, one_by_one, sample_games, sample_openings

__all__ = [
    "BLOCK_GAMES",
    "Counts",
    "Dealer",
    "GameScores",
    "LogEvent",
    "SampleGame",
    "What",
    "blocks_of",
    "one_by_one",
    "sample_games",
    "sample_openings",
    "warm_up",
]
