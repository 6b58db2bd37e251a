"""What each further copy of a varied card buys."""

import polars as pl


def gains_by_copies(answers: pl.DataFrame, variants: pl.DataFrame) -> pl.DataFrame:
    """Return the gain of each row and varied card over the next lower count of that card, with all else the same."""
    # An exact value is an interval of no width.
    ends = [pl.coalesce("exact", end).alias(end) for end in ("low", "high")]
    rows = _with_others(variants).join(answers.with_columns(ends).drop("scenario_id"), on="position")
    series = ["deck", "ruleset", "question", "policy", "play", "seat", "card", "others"]
    before = rows.unique([*series, "copies"], keep="first", maintain_order=True).sort("copies")
    before = before.select(
        *series,
        "copies",
        pl.col("scenario_id", "copies", "odds", "low", "high").shift().over(series).name.prefix("from_"),
    )
    return (
        rows.join(before, on=[*series, "copies"])
        .select("position", "scenario_id", "card", "copies", "others", "order", "from_copies", *_gain())
        .sort("position", "order")
        .drop("order")
    )


def _with_others(variants: pl.DataFrame) -> pl.DataFrame:
    """Add the counts of the other varied cards, in words."""
    cards = variants.with_row_index("order")
    others = (
        cards.join(cards, on="position")
        .filter(pl.col("card") != pl.col("card_right"))
        .sort("order_right")
        .group_by("order")
        .agg(others=pl.format("{} {}", "card_right", "copies_right").str.join(", "))
    )
    return cards.join(others, on="order", how="left").with_columns(pl.col("others").fill_null(""))


def _gain() -> list[pl.Expr]:
    """Return the gain for each copy added, with Newcombe's 95% interval for a difference of independent estimates."""
    odds, earlier, added = pl.col("odds"), pl.col("from_odds"), pl.col("copies") - pl.col("from_copies")
    down = ((odds - pl.col("low")) ** 2 + (pl.col("from_high") - earlier) ** 2).sqrt()
    up = ((pl.col("high") - odds) ** 2 + (earlier - pl.col("from_low")) ** 2).sqrt()
    differs = (pl.col("scenario_id") != pl.col("from_scenario_id")).cast(pl.Float64)
    gain = odds - earlier
    return [
        (gain / added).alias("gain"),
        ((gain - down * differs) / added).alias("gain_low"),
        ((gain + up * differs) / added).alias("gain_high"),
    ]
