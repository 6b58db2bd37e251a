"""The simulator. It deals every card of every game from a random stream; numba is imported on first use."""

from pipeline.engines.simulate.dealer import Counts, Dealer, blocks_of, warm_up
from pipeline.engines.simulate.layout import BLOCK_GAMES

__all__ = ["BLOCK_GAMES", "Counts", "Dealer", "blocks_of", "warm_up"]
