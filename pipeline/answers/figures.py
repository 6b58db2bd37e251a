"""How sure a simulated figure is, and how a chance is written."""

from typing import Any

Z95 = 1.959963984540054


def wilson(hits: Any, games: Any) -> tuple[Any, Any]:
    """The 95% Wilson interval, for numbers, arrays or polars expressions. Rounding can pass 0 or 1 by 1e-16."""
    share, pull = hits / games, Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = (pull * share * (1 - share) + pull * pull / 4) ** 0.5 / (1 + pull)
    return centre - reach, centre + reach


def percent(chance: float, digits: int = 2) -> str:
    """A chance that is small but real never reads as 0%, nor one that is short of certain as 100%."""
    step = 10.0**-digits
    if 1e-13 < chance < step / 200:
        return f"<{step:.{digits}f}%"
    if 1e-13 < 1 - chance < step / 200:
        return f">{100 - step:.{digits}f}%"
    return f"{100 * min(max(chance, 0.0), 1.0):.{digits}f}%"


def interval(hits: int, games: int) -> tuple[float, float]:
    """The Wilson interval of one count, with its ends exact where no game, or every game, was a hit."""
    low, high = wilson(hits, games)
    return (low if hits else 0.0), (high if hits < games else 1.0)


def with_interval(hits: int, games: int, digits: int = 2) -> str:
    low, high = (percent(end, digits).removesuffix("%") for end in interval(hits, games))
    return f"{percent(hits / games, digits)} ({low} to {high})"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
