"""Redraw: shuffle the whole hand back and deal a new one, perhaps with cards put under the deck."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD, REDRAW, UNDER, Policy
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, anywhere, empty_rows, every, group_at, groups, where
from pipeline.engines.simulate.lanes.asking import PilotLink, ask
from pipeline.engines.simulate.lanes.piles import (
    Games,
    add,
    clear,
    draw,
    draw_to_hand,
    empty_hand,
    note,
    note_cards,
    restock,
    shuffle_back,
    total,
)
from pipeline.engines.simulate.lanes.rng import below, catch_up
from pipeline.engines.simulate.lanes.rules import Code, Coder, PolicyTable, consult, holds, policy_table
from pipeline.rules.scenario import Redraw, Scenario
from pipeline.rules.thresholds import ALWAYS, Rule


@dataclass
class BottomRule:
    code: Code
    alike: Sequence[Sequence[int]]  # kinds that it cannot tell apart as the current card, so it is asked of one


@dataclass
class RedrawArgs:
    rule: Code
    policy: PolicyTable | None
    pilot: PilotLink | None
    cards: Sequence[int]  # of each new hand
    under: Sequence[int]
    sets_aside: bool
    taken: int  # before the first hand
    bottom: Sequence[BottomRule]  # the last is always true
    quotas: Sequence[int]
    guaranteed: Sequence[int]  # by run of the deck
    kinds: Sequence[int]
    offer: Rows
    # Each of these is one row.
    who: Rows  # the games that have not yet kept a hand
    quota: Rows


def redraw_args(
    scenario: Scenario, games: Games, code: Coder, policy: Policy | None, pilot: PilotLink | None
) -> RedrawArgs | None:
    if not isinstance(rules := scenario.mulligan, Redraw):
        return None
    return RedrawArgs(
        rule=code(rules.rule),
        policy=policy_table(policy, games.mulligans, games.hand) if policy else None,
        pilot=pilot,
        cards=[hand.cards for hand in rules.hands],
        under=[hand.under for hand in rules.hands],
        sets_aside=rules.sets_aside,
        taken=rules.taken,
        bottom=[BottomRule(code(rule), _alike(rule, games.kinds)) for rule in (*rules.bottom, ALWAYS)],
        quotas=rules.guaranteed_counts,
        guaranteed=[scenario.kinds[kind].guaranteed for kind in games.whole.kinds],
        kinds=range(games.kinds),
        offer=empty_rows(max(games.kinds, len(games.deck))),
        who=empty_rows(1),
        quota=empty_rows(1),
    )


def _alike(rule: Rule, kinds: int) -> list[list[int]]:
    weights: list[list[tuple[int, int]]] = [[] for _ in range(kinds)]
    for index, step in enumerate(rule.steps):
        for source, kind, weight in step.terms:
            if source == "card":
                weights[kind].append((index, weight))
    groups = defaultdict(list)
    for kind, each in enumerate(weights):
        groups[tuple(each)].append(kind)
    return list(groups.values())


@compiled
def redraw(games: Games, args: RedrawArgs) -> None:
    """Redraw in all the groups together, since a guaranteed hand takes as many numbers as any game needs."""
    for lane in groups():
        clear(group_at(games, lane).under, games.most_under, NO_CARD)
        group_at(args, lane).who[0] = 1
        group_at(games, lane).mulligans[0] += args.taken
    for taken in range(args.taken, len(args.cards) + 1):
        going = False
        for lane in groups():
            going |= _settle_hand(group_at(games, lane), group_at(args, lane), taken)
        if not going:
            break
        for tagged in range(2 if len(args.quotas) else 0):
            catch_up(games.random)
            for lane in groups():
                _deal_guaranteed(group_at(games, lane), group_at(args, lane), args.cards[taken], tagged)
        if len(args.quotas):
            catch_up(games.random)


@inlined
def _settle_hand(games: Games, args: RedrawArgs, taken: int) -> bool:
    """Settle the hand that was just dealt, and deal the next where it is thrown back. Return whether any was."""
    who = args.who[0]
    if not anywhere(who):
        return False
    if args.policy:
        consult(games, args.policy, who)
    for place in range(args.under[taken - 1] if taken else 0):
        kinds = args.policy.action[1 + place] if args.policy else _pick_by_rule(games, args, who, taken)
        add(games, games.hand, kinds, -1)
        games.under[place] = where(who, kinds, games.under[place])
        note_cards(games, What.UNDER, kinds, every(0))
    if args.pilot:
        ask(games, args.pilot, who, REDRAW, taken)
    if taken == len(args.cards):
        return False
    if args.policy:
        args.who[0] &= args.policy.action[0] == 1
    elif args.pilot:
        args.who[0] &= args.pilot.answers[0]
    else:
        args.who[0] &= holds(args.rule)
    if not anywhere(args.who[0]):
        return False
    _deal_again(games, args, args.who[0], args.cards[taken])
    return True


@inlined
def _deal_again(games: Games, args: RedrawArgs, who: Lanes, cards: int) -> None:
    note(games, What.REDRAWN, who, every(0))
    games.mulligans[0] += who
    left = every(games.whole.size)
    if args.sets_aside:
        left -= total(games.hand, games.kinds)
        restock(games, who, games.hand)
        empty_hand(games, who)
    else:
        shuffle_back(games, who)
    if len(args.quotas):
        which = below(games.random, every(len(args.quotas)))
        for each in range(len(args.quotas)):
            args.quota[0] = where(which == each, args.quotas[each], args.quota[0])
        return
    left = where(who, left, 0)
    for dealt in range(cards):
        note_cards(games, What.DEALT, draw_to_hand(games, left - dealt), every(NO_CARD))
    if args.sets_aside:
        restock(games, who, games.hand)


@compiled
def _deal_guaranteed(games: Games, args: RedrawArgs, cards: int, tagged: int) -> None:
    """Deal the cards without the tag if `tagged` is 0, and the quota of those with it if `tagged` is 1."""
    who, runs = args.who[0], len(args.guaranteed)
    for run in range(runs):
        args.offer[run] = games.deck[run] if args.guaranteed[run] == tagged else every(0)
    owed, on_offer = where(who, args.quota[0] if tagged else cards - args.quota[0], 0), total(args.offer, runs)
    dealt = 0
    while anywhere(owed > dealt):
        kinds = draw(games, args.offer, games.whole.kinds, games.hand, where(owed > dealt, on_offer - dealt, 0))
        note_cards(games, What.DEALT, kinds, every(NO_CARD))
        dealt += 1
    if tagged:
        restock(games, who, games.hand)


@compiled
def _pick_by_rule(games: Games, args: RedrawArgs, who: Lanes, taken: int) -> Lanes:
    """Return one of the cards of which the first possible bottom rule is true: the pilot's choice, or a random one."""
    clear(args.offer, games.kinds, 0)
    clear(games.card, games.kinds, 0)
    on_offer = every(0)
    for rule in args.bottom:
        undecided = who & (on_offer == 0)
        if not anywhere(undecided):
            break
        for kinds in rule.alike:
            games.card[kinds[0]] = 1
            chosen = undecided & holds(rule.code)
            games.card[kinds[0]] = 0
            for kind in kinds:
                cards = where(chosen, games.hand[kind], 0)
                args.offer[kind] += cards
                on_offer += cards
    if args.pilot:
        ask(games, args.pilot, who, UNDER, taken)
        return where(who, args.pilot.answers[0], NO_CARD)
    return draw(games, args.offer, args.kinds, args.offer, on_offer)
