"""Ask a rule, or a solved mulligan, of every game at once. No user's text is ever turned into program code."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.constants import LANES, NOT_IN_POLICY
from pipeline.engines.simulate.jit.functions import compiled, inlined, int64, rare, uint64
from pipeline.engines.simulate.jit.records import Numbers, Numbers32, address_of
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    Rows,
    Rows64,
    as_32_bits,
    as_64_bits,
    empty_rows,
    every,
    rows_at,
    where,
)
from pipeline.engines.simulate.lanes.piles import Games, clear, list_lanes, make_current
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, Number, Rule, Term, Threshold, span

_NARROW = 32_767
_ROW_BYTES = 2 * LANES


@dataclass
class Code:
    """A rule as the lanes read it. Each sum is a list of the address and the weight of each term."""

    earlier: Sequence[int]  # each step but the last: its need, whether it takes 32 bits, its number of terms, its sum
    verdicts: Rows  # of those steps
    sum: Sequence[int]
    need: int


@dataclass
class CardCode:
    """A rule about one card. Its last step looks at the card's kind, which is cheaper than making it current."""

    rest: Code
    weights: Sequence[int]  # each kind that the last step names, and its weight
    earlier_read_card: bool


class Coder:
    """Turns one scenario's rules into code that reads these games."""

    def __init__(self, scenario: Scenario, games: Games) -> None:
        self.casts = empty_rows(len(scenario.query.casts))
        first_hand = len(scenario.deal.start.hand) if scenario.deal.start else scenario.most_dealt
        self._most_in_hand = first_hand + sum(scenario.deal.draws)
        self._made: dict[Rule, Code] = {}
        self._rows = {"cast": self.casts, "step": empty_rows(0)} | {
            source: getattr(games, source)
            for source in ("hand", "card", "kept", "prized", "just_drawn", "drawn", "mulligans", "redeals")
        }

    def __call__(self, rule: Rule) -> Code:
        if rule not in self._made:
            self._made[rule] = self._code(*self._steps(rule))
        return self._made[rule]

    def unless_always(self, rule: Rule) -> Code | None:
        return None if rule == ALWAYS else self(rule)

    def of_card(self, rule: Rule) -> CardCode:
        earlier, last = self._steps(rule)
        rest = Threshold(tuple(term for term in last.terms if term.source != "card"), last.need)
        weights = [n for source, kind, weight in last.terms if source == "card" for n in (kind, weight)]
        return CardCode(self._code(earlier, rest), weights, Rule(earlier).uses("card"))

    def _steps(self, rule: Rule) -> tuple[tuple[Threshold, ...], Threshold]:
        """Split a rule into its earlier steps and a last one, which fits 16 bits unless the rule is a number."""
        if self._is_wide(rule.steps[-1]) and not isinstance(rule, Number):
            return rule.steps, Threshold((Term("step", len(rule.steps) - 1, 1),), 1)
        return rule.steps[:-1], rule.steps[-1]

    def _code(self, earlier: Sequence[Threshold], last: Threshold) -> Code:
        if len(earlier) > len(self._rows["step"]):
            self._rows["step"] = empty_rows(2 * len(earlier))
        words = [n for step in earlier for n in (step.need, self._is_wide(step), len(step.terms), *self._sum(step))]
        return Code(words, self._rows["step"], self._sum(last), last.need)

    def _is_wide(self, step: Threshold) -> bool:
        low, high = span(step.terms, self._most_in_hand)
        return max(-low, high, abs(step.need)) > _NARROW

    def _sum(self, step: Threshold) -> list[int]:
        starts = {source: address_of(self._rows[source]) for source in {term.source for term in step.terms}}
        return [n for source, which, weight in step.terms for n in (starts[source] + which * _ROW_BYTES, weight)]


@inlined
def holds(rule: Code) -> Lanes:
    if len(rule.earlier):
        _take_earlier_steps(rule)
    return _narrow_sum(rule.sum, 0, len(rule.sum)) >= rule.need


@inlined
def holds_of(games: Games, rule: CardCode, kinds: Lanes) -> Lanes:
    rest, weights, at = rule.rest, rule.weights, 0
    if len(rest.earlier):
        if rule.earlier_read_card:
            make_current(games, kinds)
        _take_earlier_steps(rest)
    small = _narrow_sum(rest.sum, 0, len(rest.sum))
    while at < len(weights):
        small += where(kinds == weights[at], weights[at + 1], 0)
        at += 2
    return small >= rest.need


@inlined
def value_of(number: Code) -> Lanes:
    """Return a number's value in each lane, in 32 bits."""
    if len(number.earlier):
        _take_earlier_steps(number)
    return _wide_sum(number.sum, 0, len(number.sum)) - number.need


@rare
def _take_earlier_steps(rule: Code) -> None:
    code, at, step = rule.earlier, 0, 0
    while at < len(code):
        need, wide, end = code[at], code[at + 1], at + 3 + 2 * code[at + 2]
        if wide:
            _take_wide_step(rule, step, at, end)
        else:
            rule.verdicts[step] = _narrow_sum(code, at + 3, end) >= need
        at, step = end, step + 1


@rare
def _take_wide_step(rule: Code, step: int, at: int, end: int) -> None:
    rule.verdicts[step] = _wide_sum(rule.earlier, at + 3, end) >= rule.earlier[at]


@inlined
def _narrow_sum(code: Sequence[int], at: int, end: int) -> Lanes:
    small = every(0)
    while at < end:
        small += rows_at(code, at)[0] * code[at + 1]
        at += 2
    return small


@inlined
def _wide_sum(code: Sequence[int], at: int, end: int) -> Lanes:
    large = as_32_bits(every(0))
    while at < end:
        large += as_32_bits(rows_at(code, at)[0]) * code[at + 1]
        at += 2
    return large


@dataclass
class PolicyTable:
    """A hash table from views to actions: open-addressed, at most a quarter full. Keys are odd, so 0 is empty."""

    view_rows: Sequence[Rows]
    salts: Numbers
    bits: int
    keys: Numbers
    width: int
    rows: Numbers32  # by entry, where its action is; an empty entry has the last
    actions: Numbers32
    key: Rows64
    action: Rows  # what it last said


def policy_table(policy: Policy, *view: Rows) -> PolicyTable:
    """Build a policy's hash table. `view` holds the rows of a view, in the order that Policy states."""
    view_salts, width = salts(policy.views.shape[1]), policy.actions.shape[1]
    bits, keys, entries = hash_table(np.einsum("ij,j", policy.views, view_salts))  # `@` would copy them to 64 bits
    rows = np.full(len(keys), len(entries), np.int32)
    rows[entries] = np.arange(len(entries))
    actions = np.concatenate([policy.actions, np.full((1, width), NO_CARD)], dtype=np.int32).ravel()
    key, action = empty_rows(1, np.int64), empty_rows(width)
    return PolicyTable(
        [row for part in view for row in part], view_salts, bits, keys, width, rows, actions, key, action
    )


def hash_table(hashes: Numbers) -> tuple[int, Numbers, Numbers]:
    """Return how many top bits of a key give its first entry, the table's keys, and the entry of each hash."""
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
    """Return fixed odd multipliers for hashing. They decide no card."""
    return np.random.PCG64(0).random_raw(count).view(np.int64) | 1


@inlined
def find(keys: Numbers, bits: int, key: int) -> int:
    """Return the entry that holds this key, or else an empty one."""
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
        first = policy.rows[entry] * width
        for part in range(width):
            action[part, lane] = actions[first + part]
