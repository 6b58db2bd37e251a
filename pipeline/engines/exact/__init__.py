"""The exact engine: every way that a game can go, with equal states merged."""

from pipeline.engines.exact.advice import choice_for, decisions
from pipeline.engines.exact.budget import MOST_STATES, QUICK_STATES, OutOfReach
from pipeline.engines.exact.cards_seen import odds_by_cards_seen
from pipeline.engines.exact.game import ExactOdds, NeverGiven
from pipeline.engines.exact.graph import TIE, Choice, Decision
from pipeline.engines.exact.merging import equal_rows
from pipeline.engines.exact.mulligans import can_fill_redraws
from pipeline.engines.exact.opening import NamedCard
from pipeline.engines.exact.play import Spot
from pipeline.engines.exact.recounting import SharedGraph, can_share_graph
from pipeline.engines.exact.solver import solve
from pipeline.engines.exact.states import Chances, Mask

__all__ = [
    "MOST_STATES",
    "QUICK_STATES",
    "TIE",
    "Chances",
    "Choice",
    "Decision",
    "ExactOdds",
    "Mask",
    "NamedCard",
    "NeverGiven",
    "OutOfReach",
    "SharedGraph",
    "Spot",
    "can_fill_redraws",
    "can_share_graph",
    "choice_for",
    "decisions",
    "equal_rows",
    "odds_by_cards_seen",
    "solve",
]
