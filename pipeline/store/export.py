"""The current grid as CSV files, in which users' text stays text."""

import re
from pathlib import Path

import polars as pl

from pipeline.answers.figures import wilson
from pipeline.atomic import write_whole
from pipeline.notes import warn
from pipeline.store import measures
from pipeline.store.layout import EXPORT
from pipeline.store.mean_turns import with_mean_turns
from pipeline.store.pooling import with_pilots_spread
from pipeline.store.results import Results

SCENARIO_FILES = "scenarios"
_OUR_FILES = "[0-9]" * 5 + "-*.csv"

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = r"(?i)^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\d\s.,:/%$()\-]+(e[+\-]?\d+)?$|^(true|false)$"


def export(results: Results) -> list[Path]:
    """Write the tables of the grid's goals and of its measures, and return their paths."""
    target = results.folder / EXPORT
    by_turn = _by_turn(results)
    summary = by_turn.filter(pl.col("turn") == pl.col("last_turn")).drop("last_turn")
    files = _write_scenarios(results, summary.filter(pl.col("cells_done") > 0), target / SCENARIO_FILES)
    tables = {
        "summary": summary.join(files, on="position", how="left", maintain_order="left"),
        "by_turn": by_turn.drop("last_turn", "assumptions"),
        "measure_totals": _totals(results),
        "measure_by_turn": measures.means_by_turn(results),
        "measure_values": measures.distributions(results),
    }
    for name in ("summary", "measure_totals"):
        tables[name] = _with_reading(tables[name], results)
    tables["summary"] = with_mean_turns(tables["summary"], results)
    _warn_if_unfinished(tables["summary"], tables["measure_totals"])
    paths = []
    for name, table in tables.items():
        if table.is_empty():
            (target / f"{name}.csv").unlink(missing_ok=True)  # it would be of an earlier grid
            continue
        paths.append(target / f"{name}.csv")
        text = table.with_columns(_as_text(pl.col(pl.String))).write_csv()
        write_whole(paths[-1], text.encode("utf-8-sig"))  # without the mark, Excel guesses another encoding
    return [*paths, target / SCENARIO_FILES] if files.height else paths


def _with_reading(table: pl.DataFrame, results: Results) -> pl.DataFrame:
    """Add how much of each deck is read and what it lacks, if any deck of the grid has something to say of that."""
    decks = results.scenarios().select("position", "share_read", pl.col("unread", "lacks").list.join("; "))
    is_telling = decks["share_read"].count() or (decks["lacks"] != "").any()
    return table.join(decks, on="position", how="left", maintain_order="left") if is_telling else table


def _warn_if_unfinished(*summaries: pl.DataFrame) -> None:
    rows = pl.concat([summary.select(pl.col("cells_done") < pl.col("cells")) for summary in summaries]).to_series()
    if unfinished := rows.sum():
        warn(f"The sweep is unfinished for {unfinished:,} of {rows.len():,} scenarios; see cells_done.")


def _totals(results: Results) -> pl.DataFrame:
    figures = ["first_turn", "last_turn", "exact", "estimate", "low", "high", "games", "given_probability"]
    return measures.totals(results).select("position", *results.names, *figures, **_last_columns(results))


def _last_columns(results: Results) -> dict[str, pl.Expr]:
    config = results.manifest["config"]
    return {
        "cells_done": pl.col("cells_done").fill_null(0),
        "cells": pl.lit(len(config["trials"]) * config["iterations"]),
        "scenario_id": pl.col("scenario_id"),
        "assumptions": pl.col("assumptions").list.join(" "),
    }


def _by_turn(results: Results) -> pl.DataFrame:
    key = ["scenario_id", "turn"]
    pooled = results.trials().group_by(key).agg(pl.col("hits", "games").sum(), cells_done=pl.len())
    hits, games = pl.col("hits").cast(pl.Float64), pl.when(pl.col("games") > 0).then("games").cast(pl.Float64)
    low, high = wilson(hits, games)
    pooled = pooled.with_columns(estimate=hits / games, low=low.clip(0, 1), high=high.clip(0, 1))
    return (
        results.scenarios()
        .lazy()
        .filter(~pl.col("is_measure"))
        .with_columns(turn=pl.int_ranges("first_turn", pl.col("last_turn") + 1))
        .explode("turn")
        .join(results.exact(), on=key, how="left")
        .join(with_pilots_spread(pooled, results, results.trials(), key), on=key, how="left")
        .select(
            "position",
            *results.names,
            "turn",
            "last_turn",
            exact="probability",
            estimate="estimate",
            low="low",
            high="high",
            hits="hits",
            games="games",
            given_probability="given_probability",
            **_last_columns(results),
            must_last="must_last",
        )
        .sort("position", "turn")
        .collect()
    )


def _write_scenarios(results: Results, summary: pl.DataFrame, target: Path) -> pl.DataFrame:
    """Write each scenario's last turn in the Gods Unchained article's columns, and return each position's file."""
    last_turns = summary.lazy().select("scenario_id", "turn").unique()
    cells = results.trials().join(last_turns, on=["scenario_id", "turn"]).sort("trials", "iteration").collect()
    by_scenario = cells.partition_by("scenario_id", as_dict=True)
    for stale in target.glob(_OUR_FILES):
        stale.unlink()
    percentage = pl.when(pl.col("games") > 0).then(100 * pl.col("hits") / pl.col("games"))
    files, axes = [], results.names
    for row in summary.iter_rows(named=True):
        table = by_scenario[row["scenario_id"],].select(
            Iteration="iteration", Total_Trials="games", Card_Found="hits", Percentage=percentage
        )
        name = "-".join([f"{row['position']:05}", *(_in_a_path(row[axis]) for axis in axes if row[axis])]) + ".csv"
        write_whole(target / name, table.write_csv(float_precision=2).encode())
        files.append((row["position"], f"{target.name}/{name}"))
    return pl.DataFrame(files, schema={"position": pl.Int64, "file": pl.String}, orient="row")


def _as_text(column: pl.Expr) -> pl.Expr:
    return column.str.replace(f"({_NOT_TEXT})", "'${1}")


def _in_a_path(name: str) -> str:
    """Keep only letters and digits, and so few that seven such names fit any file system's limit."""
    return re.sub(r"\W+", "_", name).strip("_").encode()[:30].decode(errors="ignore")
