"""On which turn a deck wins, and with what."""

from pipeline.answers.winning.finding import asks_about_winning, winning_of
from pipeline.answers.winning.result import DamageSource, Winning, median_in_words, median_turn

__all__ = ["DamageSource", "Winning", "asks_about_winning", "median_in_words", "median_turn", "winning_of"]
