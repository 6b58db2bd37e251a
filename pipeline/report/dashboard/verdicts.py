"""What the statistics come to, in sentences. These always cover the whole grid."""

from typing import Any

import polars as pl

from pipeline.answers.figures import Z95, percent
from pipeline.report import words
from pipeline.report.statistics.checks import FALSE_ALARMS, z_limit
from pipeline.report.statistics.needs import FEWEST_ITERATIONS, margin_at
from pipeline.report.statistics.odds import distinct
from pipeline.report.statistics.study import Study

# The article calls the first acceptable, and the other two tight.
LANDMARKS = (1_000, 3_000, 10_000)


def disagreements_of(checks: pl.DataFrame, answers: pl.DataFrame) -> list[str]:
    """A sentence for each scenario that fails a check, worst first."""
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
        "odds": f"the goal was met by turn {check['turn']} in {count:,} of {out_of:,} games",
        "given": f"the `given` held in {count:,} of {out_of:,} games",
        "coverage": f"{count:,} of {out_of:,} intervals hold the exact odds",
    }[check["check"]]
    score = f"z = {check['z']:+.1f}{' or beyond' if abs(check['z']) > 37 else ''}; the limit is ±{limit:.1f}"
    return f"{name}: {what} ({percent(count / out_of, 3)}), where {percent(check['expected'], 3)} is due ({score})."


def trust_of(study: Study) -> dict[str, Any]:
    checks, scenarios = study.checks, distinct(study.answers)
    compared = checks["scenario_id"].drop_nulls().n_unique()
    intervals, covered, expected = (study.coverage[name].sum() for name in ("intervals", "covered", "expected"))
    return {
        "checks": checks.height,
        "compared": compared,
        "unchecked": scenarios.height - compared,
        "limit": z_limit(checks),
        "largest": checks["z"].abs().max(),
        "false_alarms": round(1 / FALSE_ALARMS),
        "intervals": intervals,
        "covered": percent(float(covered) / float(intervals), 1) if intervals else "",
        "expected": percent(float(expected) / float(intervals), 1) if intervals else "",
    }


def margins_of(study: Study) -> list[dict[str, Any]]:
    """The 95% margin, in points, at each landmark: the least and the most among the scenarios."""
    margins = []
    for trials in LANDMARKS:
        theory = _ends(distinct(study.answers).select(margin=margin_at(trials)).to_series())
        seen = study.spread.filter(pl.col("trials") == trials, pl.col("iterations") >= FEWEST_ITERATIONS)
        if theory:
            margins.append({"trials": trials, "theory": theory, "observed": _ends(Z95 * seen["sd"])})
    return margins


def _ends(margins: pl.Series) -> list[str]:
    known = margins.filter(margins.is_finite()).sort().to_list()
    return list(dict.fromkeys(_points(min(100 * margin, 100)) for margin in known[:1] + known[-1:]))


def _points(points: float) -> str:
    if points < 1e-4 or points == 100:
        return f"±{points:.0f}"
    return f"±{points:.1f}" if points >= 0.1 else f"±{points:.1g}"
