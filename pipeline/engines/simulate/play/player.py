"""Who decides: the player's rules and a fair choice among equals, or a solved policy. Neither sees the deck."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.policy import DONE, NO_CARD, NO_NODE, PlayPolicy
from pipeline.engines.simulate.constants import NOT_IN_POLICY
from pipeline.engines.simulate.jit.functions import compiled, inlined, int64, uint64
from pipeline.engines.simulate.jit.records import Numbers, Numbers32, Variable, numbers
from pipeline.engines.simulate.lanes.rng import GOLDEN, mix
from pipeline.engines.simulate.lanes.rules import hash_table, salts
from pipeline.engines.simulate.play.rules import Code, Coder, holds
from pipeline.rules.play import Preferences
from pipeline.rules.thresholds import Rule

STOP = NO_CARD


@dataclass
class Dice:
    """SplitMix64, seeded for each game."""

    state: Variable = 0


@dataclass
class Machine:
    """A PlayPolicy, with its openings in a hash table."""

    salts: Numbers
    bits: int
    keys: Numbers
    first_nodes: Numbers
    start: int  # the first node of a game that has only one opening
    columns: int
    after: Numbers32
    decides: Numbers32
    fault: Numbers
    node: Variable = DONE


@dataclass
class Player:
    dice: Dice
    machine: Machine | None
    # The candidates of the decision in hand.
    offers: Numbers
    copies: Numbers


@dataclass
class Wish:
    rule: Code | None
    kinds: Sequence[int]


@dataclass
class Choice:
    """How one step chooses among cards: the first rank that is true of any wins."""

    ranks: Sequence[Sequence[Wish]]
    may_stop: bool


def player_args(policy: PlayPolicy | None, candidates: int, fault: Numbers) -> Player:
    return Player(Dice(), _machine(policy, fault) if policy else None, numbers(candidates + 1), numbers(candidates + 1))


def _machine(policy: PlayPolicy, fault: Numbers) -> Machine:
    opening_salts = salts(policy.openings.shape[1])
    bits, keys, entries = hash_table(policy.openings @ opening_salts)
    first_nodes = np.full(len(keys), NO_NODE, np.int64)
    first_nodes[entries] = policy.first_nodes
    after, decides = (np.ascontiguousarray(each, np.int32) for each in (policy.after, policy.decides))
    start = int(policy.first_nodes[0]) if len(policy.first_nodes) else DONE
    return Machine(opening_salts, bits, keys, first_nodes, start, after.shape[1], after, decides, fault)


def choice_args(code: Coder, prefers: Preferences, kinds: frozenset[int], may_stop: bool, or_any: bool) -> Choice:
    ranks = []
    for candidates in prefers:
        by_rule: dict[Rule, list[int]] = defaultdict(list)
        for kind, rule in candidates:
            if kind in kinds:
                by_rule[rule].append(kind)
        ranks.append([Wish(code.rule(rule), each) for rule, each in by_rule.items()])
    return Choice([*filter(None, ranks), *[[Wish(None, sorted(kinds))]] * or_any], may_stop)


@inlined
def below(dice: Dice, bound: int) -> int:
    """No chance is off by more than 2**-32."""
    dice.state = int64(uint64(dice.state) + uint64(GOLDEN))
    number: int = int64((mix(uint64(dice.state)) >> uint64(32)) * uint64(bound) >> uint64(32))
    return number


@compiled
def list_cards(player: Player, choice: Choice, counts: Numbers) -> int:
    """Offer the kinds here that are most wished for. Gives how many there are."""
    offers, copies, offered = player.offers, player.copies, 0
    for rank in choice.ranks:
        for wish in rank:
            if holds(wish.rule):
                for kind in wish.kinds:
                    count = counts[kind]
                    offers[offered], copies[offered] = kind, count
                    offered += count > 0
        if offered:
            break
    return offered


@inlined
def decide(player: Player, offered: int, may_stop: bool) -> int:
    """One of the offers, or STOP."""
    if not offered:
        return STOP
    if player.machine:
        return int(_consult(player, player.machine, offered, may_stop))
    return int(player.offers[0] if offered == 1 else any_copy(player, player.dice, offered))


@compiled
def any_copy(player: Player, dice: Dice, offered: int) -> int:
    copies = 0
    for offer in range(offered):
        copies += player.copies[offer]
    place, chosen = below(dice, copies), 0
    for offer in range(offered):
        place -= player.copies[offer]
        chosen += place >= 0
    return int(player.offers[chosen])


@compiled
def _consult(player: Player, machine: Machine, offered: int, may_stop: bool) -> int:
    if machine.node != DONE:
        for offer in range(offered + may_stop):
            column = player.offers[offer] if offer < offered else machine.columns - 1
            following = machine.after[machine.node * machine.columns + column]
            if following != NO_NODE and machine.decides[machine.node]:
                machine.node = following
                return int(column) if offer < offered else STOP
        go_to(machine, NO_NODE)
    return STOP if may_stop else int(player.offers[0])


@inlined
def show(player: Player, kind: int) -> None:
    """Tell a policy of a card that chance turned up."""
    if player.machine:
        _show(player.machine, kind)


@compiled
def _show(machine: Machine, kind: int) -> None:
    if machine.node != DONE:
        go_to(
            machine, NO_NODE if machine.decides[machine.node] else machine.after[machine.node * machine.columns + kind]
        )


@inlined
def go_to(machine: Machine, node: int) -> None:
    machine.node = node
    if node == NO_NODE:
        machine.node, machine.fault[0] = DONE, NOT_IN_POLICY
