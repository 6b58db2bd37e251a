"""The table at which the kernel deals: a scenario as plain numbers, and room for the cards of LANES games."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pipeline.engines.simulate.layout import LANES

# Each is a NumPy array here, and a bare pointer in compiled code.
Numbers: TypeAlias = Annotated[Any, "int64"]
Rows: TypeAlias = Annotated[Any, "int16, a row of LANES at a time"]
WideRows: TypeAlias = Annotated[Any, "int64, a row of LANES at a time"]


@dataclass(frozen=True, eq=False)
class Table:
    # The deck and the ruleset.
    kinds: int
    size: int
    counts: Numbers
    copies: Numbers
    guaranteed: Numbers
    hand_size: int
    mechanism: int
    swaps: int
    bars_offered: int
    redraws: int
    redraw_cards: Numbers
    redraw_under: Numbers
    quotas: int
    quota: Numbers
    most_under: int
    prizes: int
    first_draws: int
    draws_from_full_deck: int
    can_run_out: int

    # The question. A rule is the place in `code` where it starts.
    code: Numbers
    redeal_until: int
    mulligan: int
    mulligan_reads_hand: int
    mulligan_reads_kept: int
    bottom_rules: int
    bottom: Numbers
    given: int
    first_turn: int
    last_turn: int
    goals: Numbers
    goal_reads_card: int

    # The games. Each of these is a part of `rows`.
    rows: Rows
    hand: Rows
    card: Rows
    kept: Rows
    prized: Rows
    mulligans: Rows
    step: Rows
    cast: Rows
    deck: Rows
    offer: Rows
    under: Rows
    slots: Rows
    holder: Rows
    spare: Rows
    first: Rows
    untouched: Rows
    swaps_taken: Rows
    action: Rows
    opening: Rows
    arrived: Rows
    scratch: Rows
    lane: Rows
    listed: Numbers

    # A solved mulligan, as a hash table from views to actions.
    view_width: int
    view_rows: Numbers
    view_salts: Numbers
    view_key: WideRows
    policy_bits: int
    policy_keys: Numbers
    action_width: int
    policy_actions: Numbers

    # The search for can_cast.
    casts: int
    cast_payable: Numbers
    cast_price: Numbers
    cast_power: Numbers
    cast_asked: Numbers
    most_power: int
    plays: int
    play_source: Numbers
    play_at_once: Numbers
    in_reach: Numbers
    play_needs: Numbers
    play_changes: Numbers
    play_key: Numbers
    places: int
    place_of_kind: Numbers
    place_salts: Numbers
    position: Numbers
    path: Numbers
    visited: Numbers
    searches: Numbers

    # What comes out.
    random: WideRows
    tally: Numbers  # games that count, then hits by turn
    fault: Numbers
    logging: int
    logged: Numbers
    log: Rows

    def words(self) -> NDArray[np.int64]:
        """The fields as the kernel reads them. They point into this table, which must outlive them."""
        values = (getattr(self, field.name) for field in fields(self))
        return np.array(
            [v.__array_interface__["data"][0] if isinstance(v, np.ndarray) else v for v in values], np.int64
        )


def numbers(values: Any) -> Numbers:
    return np.array(values, np.int64)


def empty_rows(count: int, dtype: DTypeLike = np.int16) -> Rows:
    """Zeroed rows on a 64-byte boundary, as vector loads need."""
    size = count * LANES * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    start = -room.__array_interface__["data"][0] % 64
    return room[start : start + size].view(dtype).reshape(count, LANES)


def salts(count: int) -> Numbers:
    """Fixed odd multipliers for hashing. They decide no card."""
    return np.random.PCG64(0).random_raw(count).view(np.int64) | 1
