"""Replace: set some cards aside, draw as many, then shuffle them back or put them under the deck."""

from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, every, how_many, where
from pipeline.engines.simulate.lanes.piles import Games, add, clear, draw_to_hand, make_current, note_cards, restock
from pipeline.engines.simulate.lanes.rules import Code, Coder, PolicyTable, consult, holds, policy_table
from pipeline.rules.scenario import Replace, Scenario


@dataclass
class ReplaceArgs:
    hand: int
    most: int
    goes_under: bool
    rule: Code
    policy: PolicyTable | None


def replace_args(scenario: Scenario, games: Games, code: Coder, policy: Policy | None) -> ReplaceArgs | None:
    if not isinstance(rules := scenario.mulligan, Replace):
        return None
    table = policy_table(policy, games.mulligans, games.hand) if policy else None
    return ReplaceArgs(scenario.deal.hand, rules.most, rules.goes_under, code(rules.rule), table)


@compiled
def replace(games: Games, args: ReplaceArgs) -> None:
    if args.policy:
        consult(games, args.policy, every(1))
    clear(games.kept, games.kinds, 0)
    if args.goes_under:
        clear(games.under, args.hand, NO_CARD)
    owed = every(0)
    for slot in range(args.hand):
        kinds = games.slots[slot]
        thrown = _unwanted(games, args, kinds) & (owed < args.most)
        add(games, games.kept, where(thrown, NO_CARD, kinds), 1)
        note_cards(games, What.THROWN, where(thrown, kinds, NO_CARD), every(slot))
        for place in range(slot + 1 if args.goes_under else 0):
            games.under[place] = where(thrown & (owed == place), kinds, games.under[place])
        owed += thrown

    for kind in range(games.kinds):
        games.hand[kind] = games.kept[kind]
    for drawn in range(args.hand):
        if not how_many(owed > drawn):
            break
        kinds = draw_to_hand(games, where(owed > drawn, games.whole.size - args.hand - drawn, 0))
        note_cards(games, What.OFFERED, kinds, every(NO_CARD))
    if args.goes_under:
        for place in range(args.hand):
            note_cards(games, What.UNDER, games.under[place], every(0))
    else:
        restock(games, every(1), games.hand)


@inlined
def _unwanted(games: Games, args: ReplaceArgs, kinds: Lanes) -> Lanes:
    if not args.policy:
        make_current(games, kinds)
        return holds(args.rule)
    # The policy says how many of each kind go; the leftmost stay.
    thrown = every(0)
    for kind in range(games.kinds):
        thrown |= (kinds == kind) & (games.kept[kind] + args.policy.action[kind] >= games.hand[kind])
    return thrown
