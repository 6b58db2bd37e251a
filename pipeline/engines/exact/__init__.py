"""The exact engine: every way that a game can go, with equal states merged."""

from pipeline.engines.exact.budget import MOST_STATES, QUICK_STATES, OutOfReach
from pipeline.engines.exact.cards_seen import odds_by_cards_seen
from pipeline.engines.exact.solver import ExactOdds, NeverGiven, solve

__all__ = ["MOST_STATES", "QUICK_STATES", "ExactOdds", "NeverGiven", "OutOfReach", "odds_by_cards_seen", "solve"]
