"""The steps of what a card does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from pipeline.engines.simulate.events import PLACES, What
from pipeline.engines.simulate.jit.arrays import copy_all
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.play.mana import Gift, Tariff, gain
from pipeline.engines.simulate.play.places import (
    DECK,
    GONE,
    HAND,
    NEW,
    SEEN,
    TOP,
    Table,
    count_middle,
    finish_top,
    move,
    note,
    note_gain,
    shuffle,
    turn_up,
)
from pipeline.engines.simulate.play.player import STOP, Choice, any_copy, choice_args, decide, list_cards, show
from pipeline.engines.simulate.play.rules import Code, Coder, value_of
from pipeline.rules.play import MOST_MOVED, Play, Preferences, Step, Verb

_VERBS = get_args(Verb)
_DRAW, _DRAW_UNTIL, _DRAW_MATCHING, _MILL, _LOOK, _SCRY, _CREATE, _ALLOW, _UNTAP = map(
    _VERBS.index, ("draw", "draw_until", "draw_matching", "mill", "look", "scry", "create", "allow", "untap")
)


@dataclass
class StepArgs:
    verb: int
    n: int
    n_rule: Code | None  # stands in for n
    source: int
    to: int
    take: int
    rest: int
    shuffles_first: bool
    shuffles_last: bool
    choice: Choice | None
    order_of_rest: Choice | None  # if they go back on top
    gift: Gift | None
    which: int  # the kind that is created, or the limit that is raised


class StepMaker:
    def __init__(self, play: Play, code: Coder, tariff: Tariff) -> None:
        self._best, self._code, self._tariff = play.best, code, tariff
        self._all = frozenset(range(len(play.cards)))
        self._choices: dict[tuple[Preferences, frozenset[int], bool], Choice] = {}

    def __call__(self, steps: Sequence[Step]) -> list[StepArgs]:
        return [self._step(step) for step in steps]

    def _step(self, step: Step) -> StepArgs:
        looks = step.verb in ("look", "scry")
        chooses = looks or step.verb in ("draw_matching", "search", "discard", "put", "untap")
        return StepArgs(
            verb=_VERBS.index(step.verb),
            n=-step.n.steps[-1].need,
            n_rule=self._code.number(step.n) if step.n.size else None,
            source=SEEN if looks else PLACES.index(step.source),
            to=PLACES.index(step.to),
            take=step.take if step.verb == "look" else MOST_MOVED,
            rest=PLACES.index(step.rest),
            shuffles_first=step.verb in ("draw_matching", "shuffle") or (step.verb, step.source) == ("search", "deck"),
            shuffles_last=step.to == "deck" or (looks and step.rest == "deck"),
            choice=self._choice(step.prefers, step.matches, step.verb == "scry") if chooses else None,
            order_of_rest=self._choice(step.prefers, self._all, False) if looks and step.rest == "top" else None,
            gift=self._tariff.gift(step.mana) if step.verb == "add" else None,
            which=min(step.matches) if step.verb == "create" else step.limit,
        )

    def _choice(self, prefers: Preferences, kinds: frozenset[int], may_stop: bool) -> Choice:
        key = prefers, kinds, may_stop
        if key not in self._choices:
            self._choices[key] = choice_args(self._code, *key, or_any=self._best or not may_stop)
        return self._choices[key]


@compiled
def run_steps(table: Table, steps: Sequence[StepArgs], card: int) -> None:
    for step in steps:
        n, verb = min(max(value_of(step.n_rule) if step.n_rule else step.n, 0), MOST_MOVED), step.verb
        if step.shuffles_first:
            shuffle(table)
        if verb == _DRAW_UNTIL:
            n -= hand_size(table)
        if verb == _DRAW or verb == _DRAW_UNTIL or verb == _MILL:  # noqa: SIM109
            turn_up(table, What.MOVED, GONE if verb == _MILL else HAND, n)
        elif verb == _LOOK or verb == _SCRY:  # noqa: SIM109
            _look(table, step, n)
        elif step.choice and verb == _UNTAP:
            _untap(table, step.choice, n, card)
        elif step.choice:
            _choose_and_move(table, step.choice, step.source, step.to, n, verb == _DRAW_MATCHING)
        elif step.gift:
            _add(table, step.gift, n, card)
        elif verb == _CREATE:
            for _ in range(min(n, MOST_MOVED - table.created)):
                table.created += 1
                move(table, step.which, NEW, step.to)
        elif verb == _ALLOW:
            table.plays_left[step.which] += n
        finish_top(table)
        if step.shuffles_last:
            shuffle(table)


@inlined
def _add(table: Table, gift: Gift, times: int, card: int) -> None:
    gain(table.pool, gift, times)
    note(table, What.ADDED, card, times * gift.table[0])
    note_gain(table, card, gift, times, table.pool.payments)


@compiled
def _untap(table: Table, choice: Choice, most: int, card: int) -> None:
    left = table.to_choose
    copy_all(left, len(table.cards), table.played.counts)
    for _ in range(most):
        kind = decide(table.player, list_cards(table.player, choice, left), False)
        if kind == STOP:
            return
        left[kind] -= 1
        gift = table.cards[kind].gives
        if gift:
            _add(table, gift, 1, card)


@inlined
def hand_size(table: Table) -> int:
    cards = 0
    for kind in range(len(table.cards)):
        cards += table.hand.counts[kind]
    return cards


@inlined
def _look(table: Table, step: StepArgs, n: int) -> None:
    left = turn_up(table, What.MOVED, SEEN, n)
    if step.choice:
        left -= _choose_and_move(table, step.choice, SEEN, step.to, min(step.take, left), False)
    if step.order_of_rest:
        left -= _choose_and_move(table, step.order_of_rest, SEEN, TOP, left, False)
    seen, kind = table.piles[SEEN].counts, 0
    for _ in range(left):
        while not seen[kind]:
            kind += 1
        move(table, kind, SEEN, step.rest)


@compiled
def _choose_and_move(table: Table, choice: Choice, source: int, to: int, most: int, by_chance: bool) -> int:
    """Gives how many it moved."""
    player = table.player
    for moved in range(most):
        counts = count_middle(table) if source == DECK and table.under.size else table.piles[source].counts
        offered = list_cards(player, choice, counts)
        if by_chance and offered:
            kind = any_copy(player, table.dice, offered)
            show(player, kind)
        else:
            kind = decide(player, offered, choice.may_stop)
        if kind == STOP:
            return moved
        move(table, kind, source, to)
    return most
