"""Ask a rule, or a solved mulligan, of every game at once. No user's text is ever turned into program code."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.constants import LANES, NOT_IN_POLICY
from pipeline.engines.simulate.jit.functions import compiled, inlined, int64, uint64
from pipeline.engines.simulate.jit.records import Numbers
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    Rows,
    Rows64,
    as_32_bits,
    as_64_bits,
    empty_rows,
    every,
    rows_at,
)
from pipeline.engines.simulate.lanes.piles import Games, clear, list_lanes
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import Number, Rule, span

_NARROW = 32_767
_ROW_BYTES = 2 * LANES


@dataclass
class Code:
    """For each step: its need, whether it needs 32 bits, its number of terms, and each term's address and weight."""

    words: Sequence[int]
    steps: int
    verdicts: Rows


class Coder:
    """Turns one scenario's rules into code that reads these games."""

    def __init__(self, scenario: Scenario, games: Games) -> None:
        self.casts = empty_rows(len(scenario.query.casts))
        first_hand = len(scenario.deal.start.hand) if scenario.deal.start else scenario.most_dealt
        self._most_in_hand = first_hand + sum(scenario.deal.draws)
        self._made: dict[Rule, Code] = {}
        self._rows = {"cast": self.casts, "step": empty_rows(0)} | {
            source: getattr(games, source)
            for source in ("hand", "card", "kept", "prized", "drawn", "mulligans", "redeals")
        }

    def __call__(self, rule: Rule) -> Code:
        if rule not in self._made:
            if len(rule.steps) > len(self._rows["step"]):
                self._rows["step"] = empty_rows(2 * len(rule.steps))
            starts = {source: rows.ctypes.data for source, rows in self._rows.items()}
            words = []
            for index, (terms, need) in enumerate(rule.steps, 1):
                low, high = span(terms, self._most_in_hand)
                is_value = isinstance(rule, Number) and index == len(rule.steps)
                words += [need, is_value or max(-low, high, abs(need)) > _NARROW, len(terms)]
                words += [n for source, which, weight in terms for n in (starts[source] + which * _ROW_BYTES, weight)]
            self._made[rule] = Code(words, len(rule.steps), self._rows["step"])
        return self._made[rule]


@compiled
def holds(rule: Code) -> Lanes:
    code, at = rule.words, 0
    verdict = every(0)
    for step in range(rule.steps):
        need, wide, end = code[at], code[at + 1], at + 3 + 2 * code[at + 2]
        if wide:
            verdict = _wide_sum(code, at + 3, end) >= need
        else:
            small = every(0)
            at += 3
            while at < end:
                small += rows_at(code[at])[0] * code[at + 1]
                at += 2
            verdict = small >= need
        at = end
        rule.verdicts[step] = verdict
    return verdict


@inlined
def value_of(number: Code) -> Lanes:
    """In 32 bits."""
    code, at = number.words, 0
    if number.steps > 1:
        holds(number)
    for _ in range(number.steps - 1):
        at += 3 + 2 * code[at + 2]
    return _wide_sum(code, at + 3, len(code)) - code[at]


@inlined
def _wide_sum(code: Sequence[int], at: int, end: int) -> Lanes:
    large = as_32_bits(every(0))
    while at < end:
        large += as_32_bits(rows_at(code[at])[0]) * code[at + 1]
        at += 2
    return large


@dataclass
class PolicyTable:
    """From the hash of a view to its action: open-addressed, at most a quarter full. Keys are odd, so 0 is empty."""

    view_rows: Sequence[Rows]
    salts: Numbers
    bits: int
    keys: Numbers
    width: int
    actions: Numbers
    key: Rows64
    action: Rows  # what it last said


def policy_table(policy: Policy, *view: Rows) -> PolicyTable:
    """`view` holds the rows of a view, in the order that Policy states."""
    view_salts, width = salts(policy.views.shape[1]), policy.actions.shape[1]
    bits, keys, entries = hash_table(policy.views @ view_salts)
    actions = np.full((len(keys), width), NO_CARD, np.int64)
    actions[entries] = policy.actions
    rows = [row for part in view for row in part]
    return PolicyTable(rows, view_salts, bits, keys, width, actions, empty_rows(1, np.int64), empty_rows(width))


def hash_table(hashes: Numbers) -> tuple[int, Numbers, Numbers]:
    """The bits of a home, the table's keys, and the entry of each hash."""
    count, keys = len(hashes), hashes | 1
    bits = max((4 * count).bit_length(), min(12, (32 * count + 1).bit_length()))
    homes = (keys.view(np.uint64) >> np.uint64(64 - bits)).astype(np.int64)
    order, entries = np.argsort(homes), np.empty(count, np.int64)
    # In order of their homes, each key takes its home or the entry after the key before it.
    entries[order] = np.maximum.accumulate(homes[order] - np.arange(count)) + np.arange(count)
    table = np.zeros(2**bits + count + 1, np.int64)
    table[entries] = keys
    return bits, table, entries


def salts(count: int) -> Numbers:
    """Fixed odd multipliers for hashing. They decide no card."""
    return np.random.PCG64(0).random_raw(count).view(np.int64) | 1


@inlined
def find(keys: Numbers, bits: int, key: int) -> int:
    """The entry of this hash, or else an empty one."""
    key |= 1
    entry: int = int64(uint64(key) >> uint64(64 - bits))
    while keys[entry] != key and keys[entry] != 0:
        entry += 1
    return entry


@compiled
def consult(games: Games, policy: PolicyTable, who: Lanes) -> None:
    """Fill `action` with what the policy does in the view of each of these games."""
    key = as_64_bits(every(0))
    for part in range(len(policy.view_rows)):
        key += as_64_bits(policy.view_rows[part][0]) * policy.salts[part]
    policy.key[0] = key
    width, keys, actions, action = policy.width, policy.keys, policy.actions, policy.action
    clear(action, width, NO_CARD)
    for each in range(list_lanes(games, who)):
        lane = games.listed[each]
        entry = find(keys, policy.bits, policy.key[0, lane])
        if not keys[entry]:
            games.fault[0] = NOT_IN_POLICY
        for part in range(width):
            action[part, lane] = actions[entry * width + part]
