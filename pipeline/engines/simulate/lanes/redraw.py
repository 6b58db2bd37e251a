"""Redraw: shuffle the whole hand back and deal a new one, perhaps with cards put under the deck."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, below, empty_rows, every, how_many, where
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
    cards: Sequence[int]  # of each new hand
    under: Sequence[int]
    sets_aside: bool
    bottom: Sequence[BottomRule]  # the last is always true
    quotas: Sequence[int]
    guaranteed: Sequence[int]  # by run of the deck
    kinds: Sequence[int]
    offer: Rows


def redraw_args(scenario: Scenario, games: Games, code: Coder, policy: Policy | None) -> RedrawArgs | None:
    if not isinstance(rules := scenario.mulligan, Redraw):
        return None
    return RedrawArgs(
        rule=code(rules.rule),
        policy=policy_table(policy, games.mulligans, games.hand) if policy else None,
        cards=[hand.cards for hand in rules.hands],
        under=[hand.under for hand in rules.hands],
        sets_aside=rules.sets_aside,
        bottom=[BottomRule(code(rule), _alike(rule, games.kinds)) for rule in (*rules.bottom, ALWAYS)],
        quotas=rules.guaranteed_counts,
        guaranteed=[scenario.kinds[kind].guaranteed for kind in games.whole.kinds],
        kinds=range(games.kinds),
        offer=empty_rows(max(games.kinds, len(games.deck))),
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
    clear(games.under, games.most_under, NO_CARD)
    who = every(1)
    for taken in range(len(args.cards) + 1):
        if args.policy:
            consult(games, args.policy, who)
        for place in range(args.under[taken - 1] if taken else 0):
            kinds = args.policy.action[1 + place] if args.policy else _pick_by_rule(games, args, who)
            add(games, games.hand, kinds, -1)
            games.under[place] = where(who, kinds, games.under[place])
            note_cards(games, What.UNDER, kinds, every(0))
        if taken == len(args.cards):
            break
        who &= args.policy.action[0] == 1 if args.policy else holds(args.rule)
        if not how_many(who):
            break
        note(games, What.REDRAWN, who, every(0))
        games.mulligans[0] += who
        _deal_again(games, args, who, args.cards[taken])


@inlined
def _deal_again(games: Games, args: RedrawArgs, who: Lanes, cards: int) -> None:
    left = every(games.whole.size)
    if args.sets_aside:
        left -= total(games.hand, games.kinds)
        restock(games, who, games.hand)
        empty_hand(games, who)
    else:
        shuffle_back(games, who)
    if len(args.quotas):
        _deal_guaranteed(games, args, who, cards)
    else:
        for dealt in range(cards):
            note_cards(games, What.DEALT, draw_to_hand(games, where(who, left - dealt, 0)), every(NO_CARD))
    if args.sets_aside or len(args.quotas):
        restock(games, who, games.hand)


@compiled
def _deal_guaranteed(games: Games, args: RedrawArgs, who: Lanes, cards: int) -> None:
    """The quota of tagged cards, and the rest of the hand from the others."""
    which, quota, runs = below(games.random, every(len(args.quotas))), every(0), len(args.guaranteed)
    for each in range(len(args.quotas)):
        quota = where(which == each, args.quotas[each], quota)
    for tagged in range(2):
        for run in range(runs):
            args.offer[run] = games.deck[run] if args.guaranteed[run] == tagged else every(0)
        owed, on_offer = where(who, quota if tagged else cards - quota, 0), total(args.offer, runs)
        dealt = 0
        while how_many(owed > dealt):
            kinds = draw(games, args.offer, games.whole.kinds, games.hand, where(owed > dealt, on_offer - dealt, 0))
            note_cards(games, What.DEALT, kinds, every(NO_CARD))
            dealt += 1


@compiled
def _pick_by_rule(games: Games, args: RedrawArgs, who: Lanes) -> Lanes:
    """A random one of the cards of which the first possible bottom rule is true."""
    clear(args.offer, games.kinds, 0)
    clear(games.card, games.kinds, 0)
    on_offer = every(0)
    for rule in args.bottom:
        undecided = who & (on_offer == 0)
        if not how_many(undecided):
            break
        for kinds in rule.alike:
            games.card[kinds[0]] = 1
            chosen = undecided & holds(rule.code)
            games.card[kinds[0]] = 0
            for kind in kinds:
                cards = where(chosen, games.hand[kind], 0)
                args.offer[kind] += cards
                on_offer += cards
    return draw(games, args.offer, args.kinds, args.offer, on_offer)
