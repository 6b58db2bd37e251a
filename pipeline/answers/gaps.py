"""Gaps between the scores of lists: how large one must be to matter, and how it is written."""

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean

_MATTERS = {"chance": 0.005, "turn": 0.03}
_SHARE_THAT_MATTERS = 0.005  # of a total


def least_that_matters(scale: Scale, score: float) -> float:
    """Return the smallest gap from this score that is worth changing a list for."""
    return _MATTERS.get(scale.unit) or _SHARE_THAT_MATTERS * abs(score)


def ends(figure: Mean) -> tuple[float, float]:
    """Return its interval, which is one point if it is exact."""
    return (figure.mean, figure.mean) if figure.low is None or figure.high is None else (figure.low, figure.high)


def gap_shown(gap: Mean, scale: Scale) -> str:
    """Return a signed gap, with the reach of its interval if it has one."""
    reach = ends(gap)[1] - gap.mean
    digits = 3 if scale.unit == "turn" else 2
    times = 100 if scale.unit == "chance" else 1
    shown = f"{round(times * gap.mean, digits) + 0.0:+.{digits}f}"
    return shown + f" ± {max(times * reach, 10**-digits):.{digits}f}" * (gap.low is not None)


def gain_heading(scale: Scale) -> str:
    return {"turn": "turns sooner", "chance": "points", "total": "gain"}[scale.unit]


def figure_content(figure: Mean) -> dict[str, float]:
    return dict(zip(("mean", "low", "high"), (figure.mean, *ends(figure)), strict=True))


def scale_content(scale: Scale) -> dict[str, str | int]:
    return {"unit": scale.unit, "last_turn": scale.last_turn, "heading": scale.heading}
