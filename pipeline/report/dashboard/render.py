"""Put an experiment's page together, and keep it small enough to open."""

import json
from typing import Any

import polars as pl

from pipeline.answers.figures import counted
from pipeline.answers.ranking import LeftOut
from pipeline.report import words
from pipeline.report.charts.dashboard import dashboard_charts
from pipeline.report.charts.ranking import RANKING_CHARTS
from pipeline.report.charts.theme import PALETTE, colours_of
from pipeline.report.dashboard.content import assumptions_of, details_for, digits_of, scenarios_for, table_rows
from pipeline.report.dashboard.provenance import command_to_reproduce, deck_files, questions_of
from pipeline.report.dashboard.verdicts import floors_of, margins_of, trust_of
from pipeline.report.page import render_page
from pipeline.report.statistics.odds import distinct
from pipeline.report.statistics.precision import CERTAIN, FEWEST_ITERATIONS
from pipeline.report.statistics.summary import SweepStatistics
from pipeline.report.sweep_ranking import SweepRanking
from pipeline.report.variants import LEVELS, best_variants, fewest_by_level, level_for, series_of
from pipeline.store import Results

MOST_SCENARIOS = 1_000
MOST_BYTES = 10_000_000
FIRST_ROWS = 60  # Laying out a thousand rows would take longer than all else that the page does on opening.
USUAL_LEVEL = 90  # The page opens on this level for the fewest copies, in percent, unless one is set.
MOST_DOTS = 600_000
MOST_DOTS_IN_A_CHART = 3_000


def render_dashboard(
    results: Results,
    summary: SweepStatistics,
    missing: str,
    disagreements: list[str],
    ranking: SweepRanking | None,
    reach: float | None,
) -> bytes:
    whole = _about_the_whole(results, summary, reach) | _about_the_variants(results, summary, reach)
    whole |= {"missing": missing, "disagreements": disagreements}
    whole |= {"ranking": ranking and ranking.content(), "has_scatter": ranking and ranking.has_two_topics}
    most = min(summary.answers.height, MOST_SCENARIOS)
    while len(page := _render(results, summary, _chosen(summary, most), whole)) >= MOST_BYTES and most > 1:
        most = max(int(0.9 * most * MOST_BYTES / len(page)), 1)
    return page


def _chosen(summary: SweepStatistics, most: int) -> pl.DataFrame:
    """Return at most this many rows: those that fail a check, and then the first of the grid."""
    flagged = pl.col("scenario_id").is_in(summary.checks.filter("flagged")["scenario_id"].drop_nulls().implode())
    return summary.answers.sort(~flagged, "position").head(most).sort("position")


def _render(results: Results, summary: SweepStatistics, shown: pl.DataFrame, whole: dict[str, Any]) -> bytes:
    colours = colours_of(shown["deck"])
    dots = min(MOST_DOTS_IN_A_CHART, MOST_DOTS // max(shown["scenario_id"].n_unique(), 1))
    iterations = max(dots // max(len(whole["config"]["trials"]), 1), 1)
    defined = results.scenarios().join(shown, on="position", how="semi", maintain_order="left")
    asked, digits = questions_of(defined), digits_of(summary.answers)
    data = {
        "scenarios": scenarios_for(summary, shown, asked),
        "details": details_for(summary, shown, iterations),
        "assumptions": assumptions_of(shown, results.unsolved().collect(), results.cut_short()),
        "coverage": summary.coverage.with_columns(pl.col(pl.Float64).round(6)).to_dicts(),
        "colours": list(colours.items()),
        "names": whole["names"],
        "headings": {name: heading for name, heading in words.HEADINGS.items() if (shown[name] != "").any()},
        "firstRows": FIRST_ROWS,
        "phrases": words.PHRASES,
        "digits": digits[False],
        "measureDigits": digits[True],
        "limit": whole["trust"]["limit"],
        "ranking": whole["ranking"],
        "fewest": whole["fewest"],
    }
    rows = table_rows(summary, shown, colours)
    own = {
        "rows": rows,
        "name_letters": sum(3 + max(map(len, names)) for names in zip(*(row["names"] for row in rows), strict=True)),
        "many_decks": len(colours) > len(PALETTE),
        "deck_files": deck_files(defined),
        "starts": {question.has_start for question in asked.values()},
    }
    return render_page("dashboard.html", dashboard_charts() | RANKING_CHARTS, data, **own, **whole)


def _about_the_variants(results: Results, summary: SweepStatistics, reach: float | None) -> dict[str, Any]:
    series, level = series_of(summary.answers, results.variants()), level_for(results, reach)
    fewest = fewest_by_level(series)
    if level is None and any(fewest):
        level = USUAL_LEVEL
    first = f"{level:g}%" if isinstance(level, int | float) else "each question’s own"
    return {"variants": best_variants(series, level), "fewest": fewest, "first_level": first, "levels": LEVELS}


def _about_the_whole(results: Results, summary: SweepStatistics, reach: float | None) -> dict[str, Any]:
    manifest, scenarios = results.manifest, distinct(summary.answers)
    tolerances = summary.needs["tolerance"].unique(maintain_order=True).to_list()
    return {
        "manifest": manifest,
        "command": command_to_reproduce(manifest, tolerances, results.folder, reach),
        "config": manifest["config"],
        "config_text": json.dumps(manifest["config"], ensure_ascii=False, indent=2),
        "scenarios": summary.answers.height,
        "distinct": scenarios.height,
        "dealt": sum(scenarios["dealt"].to_list()),
        "has_given": scenarios["has_given"].any(),
        "all_exact": scenarios["exact"].null_count() == 0,
        "from_first_hand": (summary.turns["turn"] < 0).any(),
        "has_copies": not summary.copies.is_empty(),
        "names": words.telling_names(summary.answers),
        "shared": words.shared_names(summary.answers),
        "headings": words.HEADINGS,
        "counted": counted,
        "tolerances": tolerances,
        "eligible": (scenarios["games"] > 0).any(),
        "any_certain": scenarios.select(CERTAIN.any()).item(),
        "any_rough": summary.needs["rough"].any(),
        "fewest_iterations": FEWEST_ITERATIONS,
        "has_goals": not scenarios["is_measure"].all(),
        "must_last": scenarios["must_last"].any(),
        "turn_heading": words.turn_heading(summary.answers),
        "has_measures": scenarios["is_measure"].any(),
        "cut_short": results.cut_short()["games"].to_list(),
        "margins": margins_of(summary, of_measures=False),
        "measure_margins": margins_of(summary, of_measures=True),
        "floors": floors_of(summary),
        "most_pilots": summary.pilots["pilots"].max() or 0,
        "left_out": [
            LeftOut(each["deck"] + f", for {each['question']}" * bool(each["question"]), each["cause"])
            for each in results.left_out
        ],
        "trust": trust_of(summary),
        "files": list(summary.files),
        "first_rows": FIRST_ROWS,
    }
