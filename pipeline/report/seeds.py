"""The data from which static/seeds.js draws the spread between training seeds."""

from collections.abc import Sequence
from typing import Any

from pipeline.answers.ranking import DeckFigure
from pipeline.answers.seed_spread import PilotScore, pool_pilots
from pipeline.report.ranking import shortened


def seeds_content(
    scores: Sequence[PilotScore], figure: DeckFigure, game_sd: float, seed_sd: float | None
) -> dict[str, Any]:
    """Return the data of one pooled figure. Each pilot has the interval of its own games."""
    alone = [each for score in scores for each in pool_pilots([[score]]) if each]
    return {
        "isShare": scores[0].variance is None,
        "pilots": [{"games": each.games, "figure": [*map(shortened, each.figure)]} for each in alone],
        "figure": [*map(shortened, figure)],
        "gameSd": shortened(game_sd),
        "seedSd": shortened(seed_sd),
    }
