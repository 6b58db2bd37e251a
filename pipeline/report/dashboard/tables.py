"""The rows of the page's two tables. A cell is its text and the number that it sorts by."""

from collections import defaultdict
from typing import Any

import polars as pl

from pipeline.report import words
from pipeline.report.statistics.study import Study


def table_rows(study: Study, shown: pl.DataFrame, colours: dict[str, str]) -> list[dict[str, Any]]:
    names, digits = words.telling_names(study.answers), words.digits_for(study.answers)
    flagged = set(study.checks.filter("flagged")["scenario_id"])
    needs: dict[str, list[tuple[str, int | None]]] = defaultdict(list)
    for need in study.needs.join(shown, on="scenario_id", how="semi", maintain_order="left").iter_rows(named=True):
        needs[need["scenario_id"]] += _need_cells(need)
    return [
        row
        | {
            "names": [words.name_in(row, name) for name in names],
            "label": words.label(row, names),
            "colour": colours[row["deck"]],
            "exact_text": words.exact_odds(row, digits),
            "simulated": words.simulated_odds(row, digits),
            "flagged": row["scenario_id"] in flagged,
            "needs": needs[row["scenario_id"]],
        }
        for row in shown.iter_rows(named=True)
    ]


def assumptions_of(shown: pl.DataFrame, unsolved: pl.DataFrame) -> dict[str, Any]:
    """Each sentence once, and for each position the numbers of its sentences."""
    reasons = dict(unsolved.select("scenario_id", "reason").iter_rows())
    numbers: dict[str, int] = {}
    by_position = {}
    for position, scenario, sentences in shown.select("position", "scenario_id", "assumptions").iter_rows():
        why = [f"There is no exact value: {reasons[scenario]}"] if scenario in reasons else []
        by_position[position] = [numbers.setdefault(sentence, len(numbers)) for sentence in sentences + why]
    return {"sentences": list(numbers), "of": by_position}


def _need_cells(need: words.Row) -> list[tuple[str, int | None]]:
    theory, observed = None if need["theory"] is None else int(need["theory"]), need["observed"]
    return [
        (words.NOTHING if theory is None else f"{'≈' if need['rough'] else ''}{theory:,}", theory),
        (need["status"] if observed is None else f"{observed:,}", observed),
    ]
