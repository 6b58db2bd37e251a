"""Sample games told card by card, so that a user can see what their rules do."""

from pipeline.answers.sample_games.games import MOST_GAMES, tell_games

__all__ = ["MOST_GAMES", "tell_games"]
