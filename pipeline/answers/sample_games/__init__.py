"""Sample games told card by card, so that a user can see what their rules do."""

from pipeline.answers.sample_games.games import MOST_GAMES, NarrationContext, tell_games
from pipeline.answers.sample_games.steps import GameStep, ShownGame, show_games

__all__ = ["MOST_GAMES", "GameStep", "NarrationContext", "ShownGame", "show_games", "tell_games"]
