"""Sample games told card by card, so that a user can see what their rules do."""

from pipeline.answers.sample_games.games import MOST_GAMES, Setting, tell_games
from pipeline.answers.sample_games.steps import ShownGame, Step, show_games

__all__ = ["MOST_GAMES", "Setting", "ShownGame", "Step", "show_games", "tell_games"]
