"""Ask a rule, or a solved policy, of every game at once."""

from numba import int64, uint64

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.lanes import Lanes, as_32_bits, as_64_bits, compiled, every, inlined
from pipeline.engines.simulate.layout import LANES, NOT_IN_POLICY
from pipeline.engines.simulate.table import Table


@compiled
def holds(table: Table, rule: int) -> Lanes:
    """A rule's code is its number of steps; then for each step: need, wide, terms, and a row and weight per term."""
    code, at = table.code, rule + 1
    verdict = every(0)
    for step in range(code[rule]):
        need, wide, end = code[at], code[at + 1], at + 3 + 2 * code[at + 2]
        at += 3
        if wide:
            large = as_32_bits(every(0))
            while at < end:
                large += as_32_bits(table.rows[code[at]]) * code[at + 1]
                at += 2
            verdict = large >= need
        else:
            small = every(0)
            while at < end:
                small += table.rows[code[at]] * code[at + 1]
                at += 2
            verdict = small >= need
        table.step[step] = verdict
    return verdict


@inlined
def make_current(table: Table, kinds: Lanes) -> None:
    for kind in range(table.kinds):
        table.card[kind] = kinds == kind


@compiled
def consult_policy(table: Table, who: Lanes) -> None:
    """Fill `action` with what the policy does in the view of each of these games."""
    key = as_64_bits(every(0))
    for part in range(table.view_width):
        key += as_64_bits(table.rows[table.view_rows[part]]) * table.view_salts[part]
    table.view_key[0] = key
    for part in range(table.action_width):
        table.action[part] = NO_CARD
    width, keys, actions, action = table.action_width, table.view_key, table.policy_actions, table.action
    for each in range(list_lanes(table, who)):
        lane = table.listed[each]
        entry = _find(table, keys[0, lane] | 1)
        for part in range(width):
            action[part, lane] = actions[entry * width + part]


@inlined
def list_lanes(table: Table, who: Lanes) -> int:
    """Put the numbers of these lanes into `listed`, with no branch to mispredict. Gives how many there are."""
    table.scratch[0] = who
    found = 0
    for lane in range(LANES):
        table.listed[found] = lane
        found += table.scratch[0, lane]
    return found


@inlined
def _find(table: Table, key: int) -> int:
    entry: int = int64(uint64(key) >> uint64(64 - table.policy_bits))
    while table.policy_keys[entry] != key:
        if table.policy_keys[entry] == 0:
            table.fault[0] = NOT_IN_POLICY
            break
        entry += 1
    return entry
