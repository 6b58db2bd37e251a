"""The rows of the page's tables, and the data that its script draws. In that data a table is an object of columns."""

from collections import defaultdict
from typing import Any

import polars as pl

from pipeline.answers.figures import counted
from pipeline.answers.ranking import DeckFigure
from pipeline.answers.seed_spread import PilotScore
from pipeline.report import words
from pipeline.report.dashboard.provenance import QuestionText
from pipeline.report.seeds import seeds_content
from pipeline.report.statistics.odds import NAMES
from pipeline.report.statistics.precision import BELOW_FLOOR
from pipeline.report.statistics.summary import SweepStatistics
from pipeline.store.mean_turns import FIGURE

_FIGURES = ["exact", "estimate", "low", "high"]


def digits_of(answers: pl.DataFrame) -> dict[bool, int]:
    """Return the decimals to show, keyed by whether a row is a measure's."""
    goals, totals = answers.remove("is_measure"), answers.filter("is_measure")
    return {False: words.digits_for(goals), True: words.digits_for_totals(totals)}


def table_rows(summary: SweepStatistics, shown: pl.DataFrame, colours: dict[str, str]) -> list[dict[str, Any]]:
    names, digits = words.telling_names(summary.answers), digits_of(summary.answers)
    # A total's bar is its share of the largest total of its question.
    bar = pl.col("odds") / pl.when("is_measure").then(pl.col("odds").abs().max().over("question")).otherwise(1)
    shown = shown.with_columns(bar=bar.fill_nan(0).fill_null(0).clip(0, 1))
    heading = words.turn_heading(summary.answers)
    flagged = set(summary.checks.filter("flagged")["scenario_id"])
    needs: dict[str, list[tuple[str, int | None]]] = defaultdict(list)
    for need in summary.needs.join(shown, on="scenario_id", how="semi", maintain_order="left").iter_rows(named=True):
        needs[need["scenario_id"]] += _need_cells(need)
    return [
        row
        | {
            "names": [words.name_in(row, name) for name in names],
            "label": words.label(row, names),
            "turn_text": words.turn_in(row, heading),
            "colour": colours[row["deck"]],
            "exact_text": words.exact_odds(row, digits[row["is_measure"]]),
            "simulated": words.simulated_odds(row, digits[row["is_measure"]]),
            "last_mean_text": words.NOTHING
            if row["last_mean"] is None
            else words.amount(row["last_mean"], digits[True]),
            "flagged": row["scenario_id"] in flagged,
            "needs": needs[row["scenario_id"]],
        }
        for row in shown.iter_rows(named=True)
    ]


def assumptions_of(shown: pl.DataFrame, unsolved: pl.DataFrame, cut_short: pl.DataFrame) -> dict[str, Any]:
    """Return each sentence once, and for each position the numbers of its sentences."""
    reasons = dict(unsolved.select("scenario_id", "reason").iter_rows())
    stopped = dict(cut_short.select("scenario_id", "games").iter_rows())
    numbers: dict[str, int] = {}
    by_position = {}
    for position, scenario, sentences in shown.select("position", "scenario_id", "assumptions").iter_rows():
        why = [f"There is no exact value: {reasons[scenario]}"] if scenario in reasons else []
        if scenario in stopped:
            why.append(f"In {counted(stopped[scenario], 'game')} a turn was stopped at the limit of actions.")
        by_position[position] = [numbers.setdefault(sentence, len(numbers)) for sentence in sentences + why]
    return {"sentences": list(numbers), "of": by_position}


def _need_cells(need: words.Row) -> list[tuple[str, int | None]]:
    """Return the cells for theory and observation. Each is its text and the number that it sorts by."""
    theory, observed = None if need["theory"] is None else int(need["theory"]), need["observed"]
    if need["status"] == BELOW_FLOOR:
        return [(BELOW_FLOOR, None), (words.NOTHING, None)]
    return [
        (words.NOTHING if theory is None else f"{'≈' if need['rough'] else ''}{theory:,}", theory),
        (need["status"] if observed is None else f"{observed:,}", observed),
    ]


def scenarios_for(
    summary: SweepStatistics, shown: pl.DataFrame, asked: dict[int, QuestionText]
) -> list[dict[str, Any]]:
    """Return an entry for each row of the grid that the page shows."""
    names = words.telling_names(summary.answers)
    copies = summary.copies.group_by("position").agg(copies=pl.struct(pl.exclude("position", "scenario_id")))
    rows = shown.join(copies, on="position", how="left", maintain_order="left").iter_rows(named=True)
    return [
        {name: words.name_in(row, name) for name in NAMES}
        | {key: row[key] for key in ("position", "turn", "exact", "estimate", "low", "high", "dealt", "must_last")}
        | {"id": row["scenario_id"], "label": words.label(row, names), "copies": row["copies"] or []}
        | {"asked": asked[row["position"]].sentence, "measure": asked[row["position"]].measure}
        for row in rows
    ]


def details_for(summary: SweepStatistics, shown: pl.DataFrame, iterations: int) -> dict[str, dict[str, Any]]:
    """Return each scenario's turns, values, checks and pilots, and the first `iterations` of each trial count."""
    ids = shown.select("scenario_id", "is_measure").unique("scenario_id", maintain_order=True)
    means = summary.measures.means.select("scenario_id", "turn", *_FIGURES)
    # Of a measure's checks on one turn, the chart shows the worst.
    is_worst = pl.int_range(pl.len()) == pl.col("z").abs().arg_max()
    checks = summary.checks.filter(is_worst.over("scenario_id", "check", "turn"))
    tables = [
        ("turns", summary.turns.select("scenario_id", "turn", *_FIGURES, *(f"first_{name}" for name in _FIGURES))),
        ("turns", means),
        ("values", summary.measures.values.select("scenario_id", "turn", "value", *_FIGURES)),
        ("spread", _spread(summary, ids, iterations)),
        ("checks", checks.select("scenario_id", "check", "turn", pl.col("z").round(2), "flagged")),
    ]
    details: dict[str, dict[str, Any]] = {scenario: {} for scenario in ids["scenario_id"]}
    for name, table in tables:
        mine = table.join(ids, on="scenario_id", how="semi", maintain_order="left")
        columns = mine.with_columns(_shortened(pl.col(pl.Float64))).group_by("scenario_id").agg(pl.all())
        for row in columns.iter_rows(named=True):
            details[row.pop("scenario_id")][name] = row
    for scenario, seeds in _seeds(summary, shown).items():
        details[scenario]["seeds"] = seeds
    for scenario, seeds in _seeds_of_mean_turns(summary, shown).items():
        details[scenario]["turnSeeds"] = seeds
    return details


def _seeds(summary: SweepStatistics, shown: pl.DataFrame) -> dict[str, dict[str, Any]]:
    """Return, by scenario id, what each learned pilot scored."""
    scores = summary.pilots.group_by("scenario_id").agg(scores=pl.struct("games", "total", "squares"))
    seeds = {}
    for row in shown.join(scores, on="scenario_id").iter_rows(named=True):
        each = [
            PilotScore.of_totals(**score) if row["is_measure"] else PilotScore.of_hits(score["games"], score["total"])
            for score in row["scores"]
        ]
        figure = DeckFigure(row["estimate"], row["low"], row["high"])
        game_sd = (row["sd"] or 0.0) if row["is_measure"] else (figure.value * (1 - figure.value)) ** 0.5
        seeds[row["scenario_id"]] = seeds_content(each, figure, game_sd, row["seed_sd"])
    return seeds


def _seeds_of_mean_turns(summary: SweepStatistics, shown: pl.DataFrame) -> dict[str, dict[str, Any]]:
    """Return, by scenario id, each learned pilot's mean turn on a goal that aims at the soonest."""
    played = summary.pilots_turns.filter(pl.col("games") > 0)
    scores = played.group_by("scenario_id").agg(scores=pl.struct("games", "total", "squares"))
    return {
        row["scenario_id"]: seeds_content(
            [PilotScore.of_totals(**score) for score in row["scores"]],
            DeckFigure(*(row[name] for name in FIGURE)),
            row["turn_sd"],
            row["turn_seed_sd"],
        )
        for row in shown.join(scores, on="scenario_id").iter_rows(named=True)
    }


def _shortened(figure: pl.Expr) -> pl.Expr:
    """Keep eight digits, but all of them near 1, where the last ones tell a chance from a certainty."""
    return pl.when((figure - 1).abs() < 1e-3).then(figure).otherwise(figure.round_sig_figs(8))


def _spread(summary: SweepStatistics, ids: pl.DataFrame, iterations: int) -> pl.DataFrame:
    # Each count is stored as its excess over the least at its trial count, which halves the size of the page.
    over = {name: pl.col(name) - pl.col(name).min() for name in ("hits", "games")}
    dots = (
        summary.cells.join(ids, on="scenario_id", how="semi")
        .filter(pl.col("iteration") <= iterations, pl.col("games") > 0)
        .with_columns(pl.col("hits").cast(pl.Int128))  # a measure's sums come as floats, which take more room
        .group_by("scenario_id", "trials")
        .agg(least_hits=pl.col("hits").min(), least_games=pl.col("games").min(), **over)
        .with_columns(games=pl.when(pl.col("games").list.max() > 0).then("games"))
    )
    scale = pl.when("is_measure").then(1).otherwise(100)
    spreads = (pl.col("sd", "sd_theory", "sd_low", "sd_high") * scale).round_sig_figs(4).name.keep()
    return (
        summary.spread.join(ids, on="scenario_id")
        .select("scenario_id", "trials", "iterations", "empty_iterations", "band_low", "band_high", spreads)
        .join(dots, on=["scenario_id", "trials"], how="left")
        .sort("scenario_id", "trials")
    )
