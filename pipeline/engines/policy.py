"""A solved mulligan: the one thing that the simulator may take from the exact engine."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NO_CARD = -1


@dataclass(frozen=True, eq=False)
class Policy:
    """Row by row: what the player sees, and what to do then. It holds no odds.

    ========  ==========================================================  =========================================
    swap      swaps taken; for each slot its kind, its holder, its spare  the slot to throw back, or NO_CARD
              copies and its first kind; untouched cards by kind
    replace   0; the hand by kind                                         how many of each kind to throw back
    redraw    redraws taken; the hand by kind                             1 to redraw; the kinds to put under
    ========  ==========================================================  =========================================
    """

    views: NDArray[np.int16]
    actions: NDArray[np.int16]
