"""Playing and using cards: what can be done now, which of it the player wants, and doing it.

An option is an action under one of the play rules. Options are bits, in the order of the rules, and masks leave only
those whose card is at hand and can be afforded. So a decision looks at a few options, however many there are.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.constants import SPENT
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.arrays import STEP, lowest_bit, padded, set_vector, vector_at
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.log import write
from pipeline.engines.simulate.jit.records import Numbers, Variable, numbers
from pipeline.engines.simulate.play.mana import Cost, Tariff, can_spare, first_payable, give_up, pay
from pipeline.engines.simulate.play.places import (
    CAME,
    COMMANDERS,
    GONE,
    HAND,
    PLAY,
    PLAY_TAPPED,
    SINCE,
    TAPPED_ON,
    USED_ON,
    Table,
    copy_at,
    earlier_copy,
    enter_play,
    enters_tapped,
    leave_play,
    mark_used_up,
    note,
    note_gain,
    note_move,
    wear,
)
from pipeline.engines.simulate.play.player import below, decide
from pipeline.engines.simulate.play.rules import Code, Coder, Pile, change, holds, value_of
from pipeline.engines.simulate.play.steps import StepArgs, StepMaker, run_steps
from pipeline.rules.play import MOST_ACTIONS, Action, Play
from pipeline.rules.thresholds import ALWAYS, Number, Rule, Term, Threshold

_PLENTY = 16  # with this much of a resource, no option is masked for lack of it
_VECTOR_BITS = 64 * STEP


class _Option(NamedTuple):
    rank: int
    action: int
    rule: Rule


@dataclass
class ActionArgs:
    number: int
    kind: int
    home: int
    becomes: int
    using: bool
    leaves: bool
    taps: bool
    price: Sequence[Cost]
    cheaper: Code | None
    when: Code | None
    to_spare: Code | None  # how many more cards there are than a first discard needs
    counts_itself: int  # 1 if the card is among those
    limits: Sequence[int]
    steps: Sequence[StepArgs]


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
class Actions:
    each: Sequence[ActionArgs]
    enters: Sequence[Sequence[StepArgs]]  # by kind
    options: Sequence[Option]
    # For each vector of options.
    limits: Sequence[Sequence[Resource]]
    mana: Sequence[Sequence[Resource]]
    open: Numbers
    commanders: Pile
    are_counted: bool  # a rule reads one of the next two
    this_turn: Pile
    used: Pile
    taken: Variable = 0  # this turn
    chosen_copy: Variable = 0


def _options(play: Play) -> list[_Option]:
    if play.best:
        return [_Option(0, action, ALWAYS) for action in range(len(play.actions))]
    return [_Option(rank, *candidate) for rank, candidates in enumerate(play.prefers) for candidate in candidates]


def _masks(play: Play, allowed: NDArray[np.bool_]) -> Numbers:
    """From rows with a column for each action, rows with a bit for each option."""
    actions = [option.action for option in _options(play)]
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


def cards_to_spare(action: Action) -> Number | None:
    if not action.first_step_is_price:
        return None
    step = action.steps[0]
    terms = tuple(Term("played" if step.source == "play" else "hand", kind, 1) for kind in sorted(step.matches))
    return Number((Threshold(terms, -step.n.steps[-1].need),))


def actions_args(play: Play, table: Table, code: Coder, tariff: Tariff) -> Actions:
    steps = StepMaker(play, code, tariff)
    each = [
        _action(number, action, play.cards[action.kind].home, code, tariff, steps)
        for number, action in enumerate(play.actions)
    ]
    limits = [(table.plays_left[n:], [int(n in action.limits) for action in each]) for n in range(len(play.limits))]
    ends = {option.rank: at for at, option in enumerate(_options(play), 1)}
    options = [
        Option(ends[rank], number, play.actions[number].kind, code.rule(rule), _is_plain(play.actions[number]))
        for rank, number, rule in _options(play)
    ]
    return Actions(
        each=each,
        enters=[steps(card.enters) for card in play.cards],
        options=options,
        limits=_resources(play, limits, 1),
        mana=_resources(play, _mana_needs(table, each), _PLENTY),
        open=numbers(STEP),
        commanders=code.piles["commanders"],
        are_counted=code.of_this_turn > 0,
        this_turn=code.piles["this_turn"],
        used=code.piles["used"],
    )


def _is_plain(action: Action) -> bool:
    is_cheap = len(action.price) == 1 and action.price[0].number + len(action.price[0].symbols) <= _PLENTY
    return is_cheap and action.when == ALWAYS and not (action.using or action.cheaper or action.first_step_is_price)


def _resources(play: Play, needs: Iterable[tuple[Numbers, list[int]]], most: int) -> list[list[Resource]]:
    """From where each is counted, and the least of it that each action needs."""
    amounts = np.arange(most + 1)[:, None]
    masks = [(amount, _masks(play, amounts >= np.minimum(each, most))) for amount, each in needs if any(each)]
    return [
        [Resource(amount, _aligned(whole[:, word : word + STEP])) for amount, whole in masks]
        for word in range(0, -(-len(_options(play)) // 64), STEP)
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


def _action(number: int, action: Action, home: int, code: Coder, tariff: Tariff, steps: StepMaker) -> ActionArgs:
    spare, counts_itself = cards_to_spare(action), False
    if spare and action.kind in action.steps[0].matches:
        counts_itself = action.using and action.leaves if action.steps[0].source == "play" else not action.using
    return ActionArgs(
        number=number,
        kind=action.kind,
        home=home,
        becomes=action.becomes,
        using=action.using,
        leaves=action.leaves,
        taps=action.taps,
        price=tariff.price(action.price),
        cheaper=code.number(action.cheaper) if action.cheaper else None,
        when=code.rule(action.when),
        to_spare=code.number(spare) if spare else None,
        counts_itself=counts_itself,
        limits=action.limits,
        steps=steps(action.steps),
    )


@compiled
def choose_action(table: Table, actions: Actions) -> int:
    """Its number, or STOP."""
    player, offered, end, first = table.player, 0, len(actions.options), 0
    while first < end:
        if first % _VECTOR_BITS == 0:
            _mask_options(table, actions, first // _VECTOR_BITS)
        bits = actions.open[first % _VECTOR_BITS // 64]
        while bits and first + lowest_bit(bits) < end:
            option = actions.options[first + lowest_bit(bits)]
            bits &= bits - 1
            if holds(option.rule):
                copies = table.hand.counts[option.kind] + actions.commanders.counts[option.kind]
                if not option.is_plain:
                    copies = _copies(table, actions, actions.each[option.number])
                player.offers[offered], player.copies[offered] = option.number, copies
                if copies:
                    offered, end = offered + 1, option.end_of_rank
        first += 64
    return int(decide(player, offered, True))


@inlined
def _mask_options(table: Table, actions: Actions, vector: int) -> None:
    """Put this vector of the options that are open into `open`."""
    word = vector * STEP
    uses = vector_at(table.played.ready, word) & ~vector_at(table.used_up, word)
    bits = vector_at(table.hand.ready, word) | vector_at(actions.commanders.ready, word) | uses
    for limit in actions.limits[vector]:
        bits &= vector_at(limit.allows, STEP * (limit.amount[0] > 0))
    for mana in actions.mana[vector]:
        bits &= vector_at(mana.allows, STEP * min(mana.amount[0], _PLENTY))
    set_vector(actions.open, 0, bits)


@compiled
def _copies(table: Table, actions: Actions, action: ActionArgs) -> int:
    """That can take this action now."""
    if not holds(action.when) or first_payable(table.pool.unspent, action.price, _discount(action)) < 0:
        return 0
    spare = value_of(action.to_spare) if action.to_spare else 0
    if action.using:
        return _usable(table, actions, action) if spare >= action.counts_itself else 0
    in_hand = table.hand.counts[action.kind] * (spare >= action.counts_itself)
    return int(in_hand + actions.commanders.counts[action.kind] * (spare >= 0))


@inlined
def _discount(action: ActionArgs) -> int:
    return max(0, value_of(action.cheaper)) if action.cheaper else 0


@compiled
def _usable(table: Table, actions: Actions, action: ActionArgs) -> int:
    """How many copies may be used. The one that would be is left in `chosen_copy`."""
    usable, most, pool, gift = 0, -1, table.pool, table.cards[action.kind].gives
    place = table.copies.size
    for _ in range(table.played.counts[action.kind]):
        place = earlier_copy(table, action.kind, place)
        copy = copy_at(table, place)
        if copy[USED_ON] == table.turn or (action.taps and copy[TAPPED_ON] == table.turn):
            continue
        if action.taps and gift:
            spared = can_spare(pool, gift, _since(table, copy))
            if not spared or first_payable(pool.trial, action.price, 0) < 0:
                continue
        usable += 1
        if wear(table, copy) > most:
            actions.chosen_copy, most = place, wear(table, copy)
    return usable


@inlined
def _since(table: Table, copy: Numbers) -> int:
    return int(copy[SINCE]) if copy[CAME] == table.turn else 0


@compiled
def take_action(table: Table, actions: Actions, action: ActionArgs) -> None:
    """And then run the `enters` of the cards that it brought into play."""
    card = action.home
    table.arrivals.size = 0
    note(table, What.USED if action.using else What.PLAYED, card, action.number)
    place = _use(table, actions, action) if action.using else _play(table, actions, action)
    for limit in action.limits:
        table.plays_left[limit] -= 1
    if action.leaves:
        leave_play(table, place)
        change(table.piles[GONE], card, 1)
        note_move(table, What.MOVED, card, 0, PLAY, GONE)
    if len(action.steps):
        run_steps(table, action.steps, card)
    actions.taken += 1
    run = 0
    while run < table.arrivals.size and actions.taken < MOST_ACTIONS:
        kind = table.arrivals.cards[run]
        note(table, What.ENTERS, table.cards[kind].home, 0)
        run_steps(table, actions.enters[kind], table.cards[kind].home)
        actions.taken += 1
        run += 1


@inlined
def _play(table: Table, actions: Actions, action: ActionArgs) -> int:
    """Gives the copy's place in play."""
    source = _source(table, actions, action) if actions.commanders.counts[action.kind] else HAND
    _pay(table, action)
    tapped = enters_tapped(table.cards[action.becomes])
    change(table.piles[source], action.kind, -1)
    if actions.are_counted:
        change(actions.this_turn, action.becomes, 1)
    note_move(table, What.MOVED, action.kind, 0, source, PLAY_TAPPED if tapped else PLAY)
    enter_play(table, action.becomes, tapped)
    return table.copies.size - 1


@compiled
def _source(table: Table, actions: Actions, action: ActionArgs) -> int:
    """Of a card that is set aside as a commander, and may be in the hand as well."""
    set_aside = actions.commanders.counts[action.kind]
    return COMMANDERS if below(table.player.dice, _copies(table, actions, action)) < set_aside else HAND


@compiled
def _use(table: Table, actions: Actions, action: ActionArgs) -> int:
    """Gives the copy's place in play."""
    if _usable(table, actions, action) == 1 and not action.taps:
        mark_used_up(table, action.kind, True)
    copy, gift = copy_at(table, actions.chosen_copy), table.cards[action.kind].gives
    copy[USED_ON] = table.turn
    if action.taps:
        copy[TAPPED_ON] = table.turn
        if gift:
            give_up(table.pool, gift, _since(table, copy))
            note_gain(table, action.kind, gift, -1, _since(table, copy))
    _pay(table, action)
    if actions.are_counted:
        change(actions.used, action.kind, 1)
    return actions.chosen_copy


@inlined
def _pay(table: Table, action: ActionArgs) -> None:
    discount = _discount(action)
    cost = action.price[first_payable(table.pool.unspent, action.price, discount) if len(action.price) > 1 else 0]
    if table.log:
        write(table.log, table.lane, SPENT, NO_CARD, cost.number, max(0, cost.generic - discount), table.pool.payments)
    pay(table.pool, cost, discount)
