"""The odds of paying every cost in a deck."""

from pipeline.answers.costs.figure import TRIALS, Figure, Series
from pipeline.answers.costs.table import CostOdds, CostTable, cost_table

__all__ = ["TRIALS", "CostOdds", "CostTable", "Figure", "Series", "cost_table"]
