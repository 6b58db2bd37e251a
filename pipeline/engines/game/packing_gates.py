"""Make the masks by which a game finds its possible actions: those of each kind of card, and the gates."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.game.filling import Filler
from pipeline.engines.game.packing_mana import ManaPacker
from pipeline.engines.game.tables import PLENTY, Tables
from pipeline.rules.play import Action, Mana


def pack_gates(tables: Tables, actions: Sequence[Action], zones: Sequence[int], mana: ManaPacker) -> None:
    """Fill the masks and the gates. `actions` are in the order of their bits, and `zones` has the zone of each."""
    tables.action_count, tables.word_count = len(actions), len(actions) // 64 + 1
    masks = Filler(tables.masks, "bits for its actions")

    def as_words(allowed: NDArray[np.bool_]) -> NDArray[np.uint64]:
        """Turn rows that have a column for each action into rows of words."""
        bits = np.zeros((len(allowed), 64 * tables.word_count), np.bool_)
        bits[:, : len(actions)] = allowed
        return np.packbits(bits, axis=1, bitorder="little").view("<u8")

    cards: dict[tuple[int, int], int] = {}
    owners = [cards.setdefault((each.kind, zone), len(cards) + 1) for each, zone in zip(actions, zones, strict=True)]
    masks.add(as_words(np.arange(len(cards) + 1)[:, None] == owners).ravel().tolist())
    for (kind, zone), number in cards.items():
        tables.faces[kind].actions[zone], tables.has_actions[zone] = number * tables.word_count, True

    limits = sorted({limit for action in actions for limit in action.limits})
    sets = mana.deciding_sets(action.price for action in actions)
    mana_needs = [
        mana.least_needs((Mana(),) if action.helpers else action.price, action.cheaper is not None)
        for action in actions
    ]
    needs = [[int(limit in action.limits) for action in actions] for limit in limits]
    needs += [[min(each[colours], PLENTY) for each in mana_needs] for colours in sets]
    allowed = np.arange(PLENTY + 1)[:, None] >= np.array(needs).reshape(len(needs), 1, len(actions))
    tables.first_gate_mask = masks.add(
        as_words(allowed.reshape(len(needs) * (PLENTY + 1), len(actions))).T.ravel().tolist()
    )
    tables.limit_gates, tables.gate_count = len(limits), len(needs)
    tables.gates[: len(needs)] = limits + sets
