"""Choosing the next action.

An option is an action under one of the play rules. Options are bits, in the order of the rules, and masks leave only
those whose card is at hand and can be afforded. So a decision looks at a few options, however many there are.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.simulate.jit.arrays import STEP, lowest_bit, padded, set_vector, vector_at
from pipeline.engines.simulate.jit.functions import compiled, inlined, int64, uint64
from pipeline.engines.simulate.jit.records import Numbers, numbers
from pipeline.engines.simulate.play.actions import ActionArgs, Actions, copies_that_can
from pipeline.engines.simulate.play.places import (
    Table,
)
from pipeline.engines.simulate.play.player import decide
from pipeline.engines.simulate.play.rules import Code, Coder, holds
from pipeline.rules.play import Action, Play
from pipeline.rules.thresholds import ALWAYS, Rule

_PLENTY = 16  # with this much mana, no option is masked for lack of it
_VECTOR_BITS = 64 * STEP


class _Candidate(NamedTuple):
    rank: int
    action: int
    rule: Rule


@dataclass
class Option:
    end_of_rank: int  # where the options of the next rule begin
    number: int  # of its action
    kind: int
    rule: Code | None
    is_plain: bool  # it is possible, for every copy, whenever the masks let it through


@dataclass
class Resource:
    """Unspent mana in some colours, or the plays left under a limit."""

    amount: Numbers
    allows: Numbers  # for each amount, a vector of the options for which it is enough


@dataclass
class Options:
    each: Sequence[Option]
    # For each vector of options.
    limits: Sequence[Sequence[Resource]]
    mana: Sequence[Sequence[Resource]]
    open: Numbers


def options_args(play: Play, table: Table, actions: Actions, code: Coder) -> Options:
    each = actions.each
    limits = [(table.plays_left[n:], [int(n in action.limits) for action in each]) for n in range(len(play.limits))]
    ends = {option.rank: at for at, option in enumerate(_candidates(play), 1)}
    options = [
        Option(ends[rank], number, play.actions[number].kind, code.rule(rule), _is_plain(play.actions[number]))
        for rank, number, rule in _candidates(play)
    ]
    return Options(
        each=options,
        limits=_resources(play, limits, 1),
        mana=_resources(play, _mana_needs(table, each), _PLENTY),
        open=numbers(STEP),
    )


def _candidates(play: Play) -> list[_Candidate]:
    if play.best:
        return [_Candidate(0, action, ALWAYS) for action in range(len(play.actions))]
    return [_Candidate(rank, *candidate) for rank, candidates in enumerate(play.prefers) for candidate in candidates]


def _masks(play: Play, allowed: NDArray[np.bool_]) -> Numbers:
    """From rows with a column for each action, rows with a bit for each option."""
    actions = [option.action for option in _candidates(play)]
    bits = np.zeros((len(allowed), 64 * padded(-(-len(actions) // 64))), np.bool_)
    bits[:, : len(actions)] = allowed[:, actions]
    return _aligned(np.packbits(bits, axis=1, bitorder="little").view("<i8"))


def _aligned(array: Numbers) -> Numbers:
    copy = numbers(array.size).reshape(array.shape)
    copy[:] = array
    return copy


def options_by_kind(play: Play) -> dict[str, Numbers]:
    """For each pile from which a card can act."""
    own = np.arange(len(play.cards))[:, None] == [action.kind for action in play.actions]
    using = np.array([action.using for action in play.actions], np.bool_)
    plays = _masks(play, own & ~using)
    return {"hand": plays, "commanders": plays, "played": _masks(play, own & using)}


def _is_plain(action: Action) -> bool:
    is_cheap = len(action.price) == 1 and action.price[0].number + len(action.price[0].symbols) <= _PLENTY
    return is_cheap and action.when == ALWAYS and not (action.using or action.cheaper or action.first_step_is_price)


def _resources(play: Play, needs: Iterable[tuple[Numbers, list[int]]], most: int) -> list[list[Resource]]:
    """From where each is counted, and the least of it that each action needs."""
    amounts = np.arange(most + 1)[:, None]
    masks = [(amount, _masks(play, amounts >= np.minimum(each, most))) for amount, each in needs if any(each)]
    return [
        [Resource(amount, _aligned(whole[:, word : word + STEP])) for amount, whole in masks]
        for word in range(0, -(-len(_candidates(play)) // 64), STEP)
    ]


def _mana_needs(table: Table, actions: Sequence[ActionArgs]) -> Iterator[tuple[Numbers, list[int]]]:
    ways = [
        [
            {0: cost.coloured + cost.generic * (not action.cheaper)} | {n.colours: n.symbols for n in cost.needs}
            for cost in action.price
        ]
        for action in actions
    ]
    for colours in sorted({colours for each in ways for way in each for colours in way}):
        yield table.pool.unspent[colours:], [min((way.get(colours, 0) for way in each), default=0) for each in ways]


@compiled
def choose_action(table: Table, actions: Actions, options: Options) -> int:
    """Its number, or STOP."""
    player, offered, end, first = table.player, 0, len(options.each), 0
    while first < end:
        if first % _VECTOR_BITS == 0:
            _mask_options(table, actions, options, first // _VECTOR_BITS)
        bits = options.open[first % _VECTOR_BITS // 64]
        while bits and first + lowest_bit(bits) < end:
            option = options.each[first + lowest_bit(bits)]
            bits &= bits - 1
            if holds(option.rule):
                copies = table.hand.counts[option.kind] + actions.commanders.counts[option.kind]
                if not option.is_plain:
                    copies = copies_that_can(table, actions, actions.each[option.number])
                player.offers[offered], player.copies[offered] = option.number, copies
                if copies:
                    offered, end = offered + 1, option.end_of_rank
        first += 64
    return int(decide(player, offered, True))


@inlined
def _mask_options(table: Table, actions: Actions, options: Options, vector: int) -> None:
    """Put this vector of the options that are open into `open`."""
    word = vector * STEP
    uses = vector_at(table.played.ready, word) & ~vector_at(table.used_up, word)
    bits = vector_at(table.hand.ready, word) | vector_at(actions.commanders.ready, word) | uses
    for limit in options.limits[vector]:
        bits &= vector_at(limit.allows, STEP * (limit.amount[0] > 0))
    for mana in options.mana[vector]:
        bits &= vector_at(mana.allows, STEP * int64(min(uint64(mana.amount[0]), uint64(_PLENTY))))
    set_vector(options.open, 0, bits)
