"""The margins of error for which the report counts trials."""

from collections.abc import Sequence

from pipeline.errors import InputError

USUAL = (5.0, 1.0, 0.5, 0.1)
FINEST, WIDEST = 1e-6, 100


def checked_tolerances(tolerances: Sequence[float]) -> list[float]:
    """Each once, widest first."""
    remedy = f"Give percentage points from {FINEST:f} to {WIDEST}, such as 5 or 0.1."
    for points in tolerances:
        if isinstance(points, bool) or not isinstance(points, int | float) or not FINEST <= points <= WIDEST:
            raise InputError(f"Tolerances: {points!r} is not a margin of error. {remedy}")
    if not tolerances:
        raise InputError(f"Tolerances: the list is empty. {remedy}")
    return sorted({float(points) for points in tolerances}, reverse=True)
