"""Whether the sweep has finished."""

import polars as pl

from pipeline.report.statistics.odds import distinct
from pipeline.store import Results


def what_is_missing(results: Results, answers: pl.DataFrame) -> str:
    """A sentence about the work still to do, or nothing when the sweep is finished."""
    config, scenarios = results.manifest["config"], distinct(answers)
    planned = scenarios.height * sum(set(config["trials"])) * config["iterations"]
    dealt = sum(scenarios["dealt"].to_list())
    unanswered = scenarios.filter(pl.col("exact").is_null())
    waiting = unanswered.join(results.unsolved().collect(), on="scenario_id", how="anti").height
    parts = []
    if dealt < planned:
        parts.append(f"{dealt:,} of {planned:,} games are dealt ({100 * dealt // planned}%)")
    if waiting:
        parts.append(f"the exact odds of {waiting:,} of {scenarios.height:,} scenarios are still to come")
    return f"The sweep is unfinished: {', and '.join(parts)}. Run it again to finish it." if parts else ""
