"""The odds of paying every cost in a deck."""

from pipeline.answers.costs.odds import SeatOdds, Series, is_simulated
from pipeline.answers.costs.sheets import NOTHING, Curve, CurveGrid, cards_of, sheets_of, summary_of
from pipeline.answers.costs.table import AUTO_TRIALS, EFFORT, PLAYED_TRIALS, TRIALS, CostOdds, CostTable, cost_table
from pipeline.answers.costs.wording import assumed_by, verdict_of
from pipeline.answers.figures import SIMULATED, Figure

__all__ = [
    "AUTO_TRIALS",
    "EFFORT",
    "NOTHING",
    "PLAYED_TRIALS",
    "SIMULATED",
    "TRIALS",
    "CostOdds",
    "CostTable",
    "Curve",
    "CurveGrid",
    "Figure",
    "SeatOdds",
    "Series",
    "assumed_by",
    "cards_of",
    "cost_table",
    "is_simulated",
    "sheets_of",
    "summary_of",
    "verdict_of",
]  # fmt: skip
