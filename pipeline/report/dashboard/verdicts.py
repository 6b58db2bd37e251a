"""What the statistics come to, in sentences. These always cover the whole grid."""

import math
from collections import Counter
from typing import Any

import polars as pl

from pipeline.answers.figures import Z95, percent
from pipeline.report import words
from pipeline.report.statistics.checks import FALSE_ALARMS, z_limit
from pipeline.report.statistics.odds import distinct
from pipeline.report.statistics.precision import CERTAIN, FEWEST_ITERATIONS, FLOOR, margin_at
from pipeline.report.statistics.summary import SweepStatistics

# A rule of thumb calls the first count acceptable, and the other two tight.
USUAL_TRIALS = (1_000, 3_000, 10_000)


def disagreements_of(checks: pl.DataFrame, answers: pl.DataFrame) -> list[str]:
    """Return a sentence for each scenario that fails a check, worst first."""
    flagged = checks.filter("flagged").sort(-pl.col("z").abs(), -pl.col("turn"), maintain_order=True)
    names = words.telling_names(answers)
    worst = flagged.unique("scenario_id", keep="first", maintain_order=True)
    named = worst.join(distinct(answers).select("scenario_id", *names), on="scenario_id", maintain_order="left")
    limit = z_limit(checks)
    # A biased scenario spoils the coverage too, which then needs no sentence of its own.
    if named.is_empty():
        return [_disagreement("All scenarios together", row, limit) for row in worst.iter_rows(named=True)]
    return [_disagreement(words.label(row, names), row, limit) for row in named.iter_rows(named=True)]


def _disagreement(name: str, check: words.Row, limit: float) -> str:
    count, out_of = check["count"], check["out_of"]
    what = {
        "odds": f"the goal counted as met at turn {check['turn']} in {count:,} of {out_of:,} games",
        "value": f"the measure was {check['value']} on turn {check['turn']} in {count:,} of {out_of:,} games",
        "given": f"the `given` held in {count:,} of {out_of:,} games",
        "coverage": f"{count:,} of {out_of:,} intervals hold the exact odds",
    }[check["check"]]
    score = f"z = {check['z']:+.1f}{' or beyond' if abs(check['z']) > 37 else ''}; the limit is ±{limit:.1f}"
    return f"{name}: {what} ({percent(count / out_of, 3)}), where {percent(check['expected'], 3)} is due ({score})."


def trust_of(summary: SweepStatistics) -> dict[str, Any]:
    checks, scenarios = summary.checks, distinct(summary.answers)
    unchecked = scenarios.filter(pl.col("exact").is_null() | (pl.col("games") == 0))
    intervals, covered, expected = (summary.coverage[name].sum() for name in ("intervals", "covered", "expected"))
    return {
        "checks": checks.height,
        "compared": scenarios.height - unchecked.height,
        "unchecked": unchecked.height,
        "reasons": Counter(map(_why_unchecked, unchecked.iter_rows(named=True))),
        "limit": z_limit(checks),
        "largest": checks["z"].abs().max(),
        "false_alarms": round(1 / FALSE_ALARMS),
        "intervals": intervals,
        "covered": percent(float(covered) / float(intervals), 1) if intervals else "",
        "expected": percent(float(expected) / float(intervals), 1) if intervals else "",
    }


def _why_unchecked(row: words.Row) -> str:
    if row["dealt"] and not row["games"]:
        return "no game was eligible, as the condition never held"
    return "no games were dealt" if row["exact"] is not None else "there is no exact value"


def margins_of(summary: SweepStatistics, *, of_measures: bool) -> list[dict[str, Any]]:
    """Return, for each of the usual trial counts, the least and the most 95% margin of the uncertain scenarios."""
    doubtful = distinct(summary.answers).filter(~CERTAIN, is_measure=of_measures)
    judged = summary.spread.filter(pl.col("freedom") + 1 >= FEWEST_ITERATIONS)
    judged = judged.join(doubtful.select("scenario_id", floor=FLOOR), on="scenario_id")
    margins = []
    for trials in USUAL_TRIALS:
        if theory := _ends(doubtful.select(margin=margin_at(trials)).to_series(), of_measures):
            spreads = judged.filter(trials=trials)
            observed = _ends(((Z95 * spreads["sd"]) ** 2 + spreads["floor"] ** 2).sqrt(), of_measures)
            margins.append({"trials": trials, "theory": theory, "observed": observed, "all_alike": spreads.height > 0})
    return margins


def floors_of(summary: SweepStatistics) -> list[str]:
    """Return the range of the margins that no number of trials removes: first of the goals, then of the measures."""
    floors = []
    for of_measures, unit in ((False, " points"), (True, " for a total")):
        if ends := _ends(summary.answers.filter(is_measure=of_measures).select(FLOOR).to_series(), of_measures):
            floors.append(" to ".join(ends) + unit)
    return floors


def _ends(margins: pl.Series, of_measures: bool) -> list[str]:
    """Write the least and the most margin. Iterations that all agree have measured none, so 0 is left out."""
    known = margins.filter(margins.is_finite() & (margins > 0)).sort().to_list()
    return list(dict.fromkeys(_margin(margin, of_measures) for margin in known[:1] + known[-1:]))


def _margin(margin: float, of_measures: bool) -> str:
    """Write a margin in points, or to two digits in a measure's unit."""
    if of_measures:
        return f"±{margin:,.{max(0, 1 - math.floor(math.log10(margin)))}f}"
    return "±100" if margin >= 1 else f"±{100 * margin:.{max(1, -math.floor(math.log10(100 * margin)))}f}"
