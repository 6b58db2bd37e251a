"""The mean turn on which a goal is first met. It still tells decks apart where nearly all meet it by the last turn.

A game that never meets the goal counts as one turn after the last.
"""

import polars as pl

from pipeline.answers.figures import Mean
from pipeline.store.pooling import over_pilots
from pipeline.store.results import Results

FIGURE = ["mean_turn", "mean_turn_low", "mean_turn_high"]
SPREADS = ["turn_sd", "turn_seed_sd"]  # between games, and between training seeds


def rising_goals(results: Results) -> pl.DataFrame:
    """Return the rows of the grid whose goal can first be met on several turns."""
    goals = results.scenarios().remove(pl.col("is_measure") | pl.col("must_last"))
    return goals.filter(pl.col("last_turn") > pl.col("first_turn"))


def soonest_goals(results: Results) -> pl.DataFrame:
    """Return the rows whose question aims at the soonest turn. These are ranked by their mean turn.

    Only a scenario with auto records that aim, so it is extended to the question's other ways to play.
    """
    goals = rising_goals(results)
    with_auto = goals.filter(pl.col("pilots") > 0)
    aiming = with_auto.filter(pl.col("definition").str.json_path_match("$.question.soonest") == "true")
    return goals.join(aiming, on="question", how="semi", maintain_order="left")


def mean_turns(results: Results, goals: pl.DataFrame) -> pl.DataFrame:
    """Return scenario_id, `FIGURE` and `SPREADS` for each of these goals that has an answer.

    An exact mean has no interval and no spreads.
    """
    schema = {"scenario_id": pl.String} | dict.fromkeys([*FIGURE, *SPREADS], pl.Float64)
    if goals.is_empty():
        return pl.DataFrame(schema=schema)
    spans = goals.select("scenario_id", "first_turn", "last_turn").unique()
    scores = turns_by_pilot(results, goals)
    pooled = over_pilots(results, scores, ["scenario_id"]).select("scenario_id", "low", "high", "seed_sd")
    waits = results.exact().group_by("scenario_id").agg(wait=(1 - pl.col("probability").clip(0, 1)).sum()).collect()
    sums = scores.group_by("scenario_id").agg(pl.sum("games", "total", "squares"))
    for part in (waits, sums, pooled):
        spans = spans.join(part, on="scenario_id", how="left")
    rows: list[tuple[str | float | None, ...]] = []
    for scenario, first, last, wait, games, total, squares, low, high, seed_sd in spans.sort("scenario_id").rows():
        if wait is not None:
            rows.append((scenario, first + wait, None, None, None, None))
        elif games:
            mean = Mean.of_games(games, total, squares, first, last + 1)
            ends = (mean.low, mean.high) if low is None else (max(low, first), min(high, last + 1))
            sd = ((games * squares - total**2) / (games * max(games - 1, 1))) ** 0.5
            rows.append((scenario, mean.mean, *ends, sd, seed_sd))
    return pl.DataFrame(rows, schema, orient="row")


def turns_by_pilot(results: Results, goals: pl.DataFrame) -> pl.DataFrame:
    """Return the games of each scenario_id and pilot, with the `total` of their turns and that of the `squares`."""
    starts = goals.lazy().select("scenario_id", "first_turn").unique()
    counts = results.trials().group_by("scenario_id", "pilot", "turn").agg(pl.sum("games", "hits"))
    # A game that has missed by turn t takes one turn more, which adds 2t + 1 to the square of its turn.
    games, first, missed = pl.first("games"), pl.first("first_turn"), pl.col("games") - pl.col("hits")
    total, squares = games * first + missed.sum(), games * first * first + ((2 * pl.col("turn") + 1) * missed).sum()
    scores = counts.join(starts, on="scenario_id").group_by("scenario_id", "pilot")
    return scores.agg(games, total=total, squares=squares).sort("scenario_id", "pilot").collect()


def with_mean_turns(answers: pl.DataFrame, results: Results) -> pl.DataFrame:
    """Add `FIGURE` and `SPREADS` to a table with positions, if some question aims at the soonest turn.

    They are null for the other questions.
    """
    if (goals := soonest_goals(results)).is_empty():
        return answers
    means = goals.select("position", "scenario_id").join(mean_turns(results, goals), on="scenario_id")
    return answers.join(means.drop("scenario_id"), on="position", how="left", maintain_order="left")
