"""Gaps between the scores of lists: how large one must be to matter, and how it is written."""

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean

# In turns, as a share of a total, and as a share of one game's spread where the score is a chance.
_TOO_SMALL = {"turn": 0.02, "total": 0.005, "chance": 0.01}
_MOST_DECIMALS = 6


def least_that_matters(scale: Scale, score: float) -> float:
    """Return the smallest gap from this score that a player would notice. At even odds it is half a point."""
    size = {"turn": 1, "total": abs(score), "chance": max(score * (1 - score), 0) ** 0.5}[scale.unit]
    return float(size * _TOO_SMALL[scale.unit])


def ends(figure: Mean) -> tuple[float, float]:
    """Return a figure's interval, which is one point if the figure is exact."""
    return (figure.mean, figure.mean) if figure.low is None or figure.high is None else (figure.low, figure.high)


def gap_shown(gap: Mean, scale: Scale, signed: bool = True) -> str:
    """Return a gap, or unless `signed` its size, with the reach of its interval if it has one: "+1.25 ± 0.13".

    A gap of chances is in points. A gap that is real gets the decimals that it takes to tell it from 0.
    """
    times = 100 if scale.unit == "chance" else 1
    size, reach = times * (gap.mean if signed else abs(gap.mean)), times * (ends(gap)[1] - gap.mean)
    if not size and not reach:
        return "0"
    digits, sign = 2 if scale.unit == "chance" or scale.is_tempo else 3, "+" * signed

    def margin() -> float:
        return max(round(reach, digits), 10.0**-digits) if reach else 0.0

    while reach < abs(size) and round(abs(size), digits) <= margin() and digits < _MOST_DECIMALS:
        digits += 1
    if not reach and not round(size, digits):
        return f"{size:{sign}.1g}"
    return f"{round(size, digits) + 0.0:{sign}.{digits}f}" + f" ± {margin():.{digits}f}" * bool(reach)


def gap_in_words(gap: Mean, scale: Scale, signed: bool = False) -> str:
    """Return a gap with its unit, for a sentence: "1.25 ± 0.13 points"."""
    return f"{gap_shown(gap, scale, signed)} {gap_unit(scale)}".rstrip()


def gap_unit(scale: Scale) -> str:
    return {"turn": "turns", "chance": "points", "total": ""}[scale.unit]


def gain_heading(scale: Scale) -> str:
    return {"turn": "turns sooner", "chance": "points", "total": "gain"}[scale.unit]


def figure_content(figure: Mean) -> dict[str, float]:
    return dict(zip(("mean", "low", "high"), (figure.mean, *ends(figure)), strict=True))


def scale_content(scale: Scale) -> dict[str, str | int]:
    return {"unit": scale.unit, "last_turn": scale.last_turn, "heading": scale.heading}
