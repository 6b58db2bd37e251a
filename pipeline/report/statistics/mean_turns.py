"""The mean turn on which a goal is first met. It still tells decks apart where nearly all meet it by the last turn."""

import polars as pl

from pipeline.answers.figures import Mean
from pipeline.answers.ranking import DeckFigure
from pipeline.store import Results
from pipeline.store.pooling import over_pilots

_FEWEST_TURNS = 3  # With fewer, the mean says little that the odds do not.


def mean_turns(results: Results, turns: pl.DataFrame) -> dict[str, DeckFigure]:
    """Return the mean by scenario id. A game that never meets the goal counts as one turn after the last."""
    rising = results.scenarios().remove(pl.col("is_measure") | pl.col("must_last"))
    rising = rising.filter(pl.col("last_turn") - pl.col("first_turn") + 1 >= _FEWEST_TURNS)
    if rising.is_empty():
        return {}
    starts = rising.select("scenario_id", "first_turn").unique()
    # A game waits one turn for each turn by which it has missed, and the square of k turns is 1 + 3 + ... + (2k - 1).
    missed, odd = pl.col("games") - pl.col("hits"), 2 * (pl.col("turn") - pl.col("first_turn")) + 1
    sums = [pl.first("games"), missed.sum().alias("total"), (odd * missed).sum().alias("squares")]
    by_scenario = turns.join(starts, on="scenario_id", maintain_order="left").group_by("scenario_id", "first_turn")
    waits = by_scenario.agg(*sums, exact=pl.when(pl.col("exact").count() > 0).then((1 - pl.col("exact")).sum()))
    ends: dict[str, tuple[float, float]] = {}
    if results.learned:
        scores = results.trials().group_by("scenario_id", "pilot", "turn").agg(pl.sum("games", "hits"))
        scores = scores.join(starts.lazy(), on="scenario_id").group_by("scenario_id", "pilot").agg(sums)
        pooled = over_pilots(results, scores, ["scenario_id"]).select("scenario_id", "low", "high")
        ends = {scenario: (low, high) for scenario, low, high in pooled.iter_rows()}
    figures = {}
    for scenario, first, games, total, squares, exact in waits.iter_rows():
        if exact is not None:
            figures[scenario] = DeckFigure(first + exact)
        elif games:
            wait = Mean.of_games(games, total, squares)
            low, high = ends.get(scenario) or (wait.low or 0.0, wait.high or 0.0)
            figures[scenario] = DeckFigure(first + wait.mean, first + low, first + high)
    return figures
