"""Playing and using cards: whether an action can be taken now, and taking it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.constants import SPENT
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.log import write
from pipeline.engines.simulate.jit.records import Numbers, Variable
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
from pipeline.engines.simulate.play.player import below
from pipeline.engines.simulate.play.rules import Code, Coder, Pile, change, holds, value_of
from pipeline.engines.simulate.play.steps import StepArgs, StepMaker, run_steps
from pipeline.rules.play import Action, Play
from pipeline.rules.thresholds import MOST_ACTIONS, Number, Term, Threshold


@dataclass
class ActionArgs:
    number: int
    kind: int
    home: int
    becomes: int
    using: bool
    leaves: bool
    taps: bool
    repeats: bool
    is_last_use: bool  # a copy that has had it has no other this turn
    price: Sequence[Cost]
    cheaper: Code | None
    when: Code | None
    to_spare: Code | None  # how many more cards there are than a first discard needs
    counts_itself: int  # 1 if the card is among those
    limits: Sequence[int]
    steps: Sequence[StepArgs]


@dataclass
class Actions:
    each: Sequence[ActionArgs]
    triggers: Sequence[Sequence[StepArgs]]  # each kind's `enters`, then each kind's `dies`
    commanders: Pile
    are_counted: bool  # a rule reads one of the next two
    this_turn: Pile
    used: Pile
    taken: Variable = 0  # this turn
    chosen_copy: Variable = 0


def cards_to_spare(action: Action) -> Number | None:
    if not action.first_step_is_price:
        return None
    step = action.steps[0]
    terms = tuple(Term("played" if step.source == "play" else "hand", kind, 1) for kind in sorted(step.matches))
    return Number((Threshold(terms, -step.n.steps[-1].need),))


def actions_args(play: Play, code: Coder, tariff: Tariff) -> Actions:
    steps = StepMaker(play, code, tariff)
    each = [_action(number, action, play, code, tariff, steps) for number, action in enumerate(play.actions)]
    return Actions(
        each=each,
        triggers=[steps(card.enters) for card in play.cards] + [steps(card.dies) for card in play.cards],
        commanders=code.piles["commanders"],
        are_counted=code.of_this_turn > 0,
        this_turn=code.piles["this_turn"],
        used=code.piles["used"],
    )


def _action(number: int, action: Action, play: Play, code: Coder, tariff: Tariff, steps: StepMaker) -> ActionArgs:
    spare, counts_itself = cards_to_spare(action), False
    if spare and action.kind in action.steps[0].matches:
        counts_itself = action.using and action.leaves if action.steps[0].source == "play" else not action.using
    return ActionArgs(
        number=number,
        kind=action.kind,
        home=play.cards[action.kind].home,
        becomes=action.becomes,
        using=action.using,
        leaves=action.leaves,
        taps=action.taps,
        repeats=action.repeats,
        is_last_use=action.using and not any(other.repeats and other.kind == action.kind for other in play.actions),
        price=tariff.price(action.price),
        cheaper=code.number(action.cheaper) if action.cheaper else None,
        when=code.rule(action.when),
        to_spare=code.number(spare) if spare else None,
        counts_itself=counts_itself,
        limits=action.limits,
        steps=steps(action.steps),
    )


@compiled
def copies_that_can(table: Table, actions: Actions, action: ActionArgs) -> int:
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
        if (copy[USED_ON] == table.turn and not action.repeats) or (action.taps and copy[TAPPED_ON] == table.turn):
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
    """And then run the `enters` and `dies` that it set off."""
    card = action.home
    table.triggers.size = 0
    note(table, What.USED if action.using else What.PLAYED, card, action.number)
    place = _use(table, actions, action) if action.using else _play(table, actions, action)
    for limit in action.limits:
        table.plays_left[limit] -= 1
    if action.leaves:
        leave_play(table, place, GONE)
        change(table.piles[GONE], card, 1)
        note_move(table, What.MOVED, card, 0, PLAY, GONE)
    if len(action.steps):
        run_steps(table, action.steps, card)
    actions.taken += 1
    run = 0
    while run < table.triggers.size and actions.taken < MOST_ACTIONS:
        trigger = table.triggers.cards[run]
        died = trigger >= len(table.cards)
        card = table.cards[trigger - len(table.cards) * died].home
        note(table, What.ENTERS, card, int(died))
        run_steps(table, actions.triggers[trigger], card)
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
    return COMMANDERS if below(table.player.dice, copies_that_can(table, actions, action)) < set_aside else HAND


@compiled
def _use(table: Table, actions: Actions, action: ActionArgs) -> int:
    """Gives the copy's place in play."""
    usable = _usable(table, actions, action)
    if action.is_last_use and (table.played.counts[action.kind] if action.taps else usable) == 1:
        mark_used_up(table, action.kind, True)
    copy, gift = copy_at(table, actions.chosen_copy), table.cards[action.kind].gives
    if not action.repeats:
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
