"""Put an experiment's page together, and keep it small enough to open."""

import json
from functools import cache
from typing import Any

import altair as alt
import polars as pl
from altair.utils.schemapi import debug_mode

from pipeline.answers.figures import counted
from pipeline.report import words
from pipeline.report.charts import odds, stability
from pipeline.report.charts.theme import PALETTE, colours_of
from pipeline.report.dashboard.payload import details_for, scenarios_for
from pipeline.report.dashboard.provenance import command_to_reproduce, deck_files, what_is_asked
from pipeline.report.dashboard.tables import assumptions_of, table_rows
from pipeline.report.dashboard.verdicts import margins_of, trust_of
from pipeline.report.page import render_page
from pipeline.report.statistics.needs import CERTAIN, FEWEST_ITERATIONS
from pipeline.report.statistics.odds import distinct
from pipeline.report.statistics.study import SAVED, Study
from pipeline.store import Results

MOST_SCENARIOS = 1_000
MOST_BYTES = 10_000_000
FIRST_ROWS = 60  # Laying out a thousand rows would take longer than all else that the page does on opening.
MOST_DOTS = 600_000
MOST_DOTS_IN_A_CHART = 3_000


def render_dashboard(results: Results, study: Study, missing: str, disagreements: list[str]) -> bytes:
    whole = _about_the_whole(results, study) | {"missing": missing, "disagreements": disagreements}
    most = min(study.answers.height, MOST_SCENARIOS)
    while len(page := _render(results, study, _chosen(study, most), whole)) >= MOST_BYTES and most > 1:
        most = max(int(0.9 * most * MOST_BYTES / len(page)), 1)
    return page


@cache
def dashboard_charts() -> dict[str, alt.LayerChart]:
    makers = [odds.curves, odds.bars, odds.choices, odds.heat_map]
    makers += [stability.funnel, stability.spread, stability.coverage, stability.z_scores]
    # The charts never change, and tests draw them in a browser, so a report need not wait to validate them.
    with debug_mode(False):
        return {make.__name__: make() for make in makers}


def _chosen(study: Study, most: int) -> pl.DataFrame:
    """The first rows of the grid, but one that fails a check before any that does not."""
    flagged = pl.col("scenario_id").is_in(study.checks.filter("flagged")["scenario_id"].drop_nulls().implode())
    return study.answers.sort(~flagged, "position").head(most).sort("position")


def _render(results: Results, study: Study, shown: pl.DataFrame, whole: dict[str, Any]) -> bytes:
    colours = colours_of(shown["deck"])
    dots = min(MOST_DOTS_IN_A_CHART, MOST_DOTS // max(shown["scenario_id"].n_unique(), 1))
    iterations = max(dots // max(len(whole["config"]["trials"]), 1), 1)
    defined = results.scenarios().join(shown, on="position", how="semi", maintain_order="left")
    sentences: dict[str, int] = {}
    asked = {
        position: sentences.setdefault(what_is_asked(definition, turn), len(sentences))
        for position, definition, turn in defined.select("position", "definition", "last_turn").iter_rows()
    }
    data = {
        "scenarios": scenarios_for(study, shown, asked),
        "asked": list(sentences),
        "details": details_for(study, shown, iterations),
        "assumptions": assumptions_of(shown, results.unsolved().collect()),
        "coverage": study.coverage.with_columns(pl.col(pl.Float64).round(6)).to_dicts(),
        "colours": list(colours.items()),
        "names": whole["names"],
        "headings": words.HEADINGS,
        "firstRows": FIRST_ROWS,
        "phrases": words.PHRASES,
        "digits": words.digits_for(study.answers),
        "limit": whole["trust"]["limit"],
    }
    rows = table_rows(study, shown, colours)
    own: dict[str, Any] = {"rows": rows, "many_decks": len(colours) > len(PALETTE), "deck_files": deck_files(defined)}
    own["name_letters"] = sum(3 + max(map(len, names)) for names in zip(*(row["names"] for row in rows), strict=True))
    return render_page("dashboard.html", dashboard_charts(), data, **own, **whole)


def _about_the_whole(results: Results, study: Study) -> dict[str, Any]:
    manifest, scenarios = results.manifest, distinct(study.answers)
    tolerances = study.needs["tolerance"].unique(maintain_order=True).to_list()
    return {
        "manifest": manifest,
        "command": command_to_reproduce(manifest, tolerances, results.folder),
        "config": manifest["config"],
        "config_text": json.dumps(manifest["config"], ensure_ascii=False, indent=2),
        "scenarios": study.answers.height,
        "distinct": scenarios.height,
        "dealt": sum(scenarios["dealt"].to_list()),
        "has_given": scenarios["has_given"].any(),
        "all_exact": scenarios["exact"].null_count() == 0,
        "from_first_hand": (study.turns["turn"] < 0).any(),
        "has_copies": not study.copies.is_empty(),
        "is_the_article": "gods_unchained_article" in study.answers["ruleset"],
        "names": words.telling_names(study.answers),
        "shared": words.shared_names(study.answers),
        "headings": words.HEADINGS,
        "counted": counted,
        "tolerances": tolerances,
        "eligible": (scenarios["games"] > 0).any(),
        "any_certain": scenarios.select(CERTAIN.any()).item(),
        "any_rough": study.needs["rough"].any(),
        "fewest_iterations": FEWEST_ITERATIONS,
        "margins": margins_of(study),
        "trust": trust_of(study),
        "files": SAVED,
        "first_rows": FIRST_ROWS,
    }
