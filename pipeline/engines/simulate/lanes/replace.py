"""Replace: set some cards aside, draw as many, then shuffle them back or put them under the deck."""

from dataclasses import dataclass

from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD, REPLACE, Policy
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, anywhere, empty_rows, every, where
from pipeline.engines.simulate.lanes.asking import PilotLink, ask
from pipeline.engines.simulate.lanes.piles import Games, add, clear, draw_to_hand, note_cards, restock
from pipeline.engines.simulate.lanes.rules import CardCode, Coder, PolicyTable, consult, holds_of, policy_table
from pipeline.rules.scenario import Replace, Scenario


@dataclass
class ReplaceArgs:
    hand: int
    most: int
    goes_under: bool
    rule: CardCode
    policy: PolicyTable | None
    pilot: PilotLink | None
    owed: Rows


def replace_args(
    scenario: Scenario, games: Games, code: Coder, policy: Policy | None, pilot: PilotLink | None
) -> ReplaceArgs | None:
    if not isinstance(rules := scenario.mulligan, Replace):
        return None
    table = policy_table(policy, games.mulligans, games.hand) if policy else None
    return ReplaceArgs(
        scenario.deal.hand, rules.most, rules.goes_under, code.of_card(rules.rule), table, pilot, empty_rows(1)
    )


@compiled
def replace(games: Games, args: ReplaceArgs) -> None:
    clear(games.kept, games.kinds, 0)
    if args.goes_under:
        clear(games.under, args.hand, NO_CARD)
    args.owed[0] = 0
    if args.policy:
        consult(games, args.policy, every(1))
        for slot in range(args.hand):
            _set_aside(games, args, slot, _policy_throws(games, args.policy, games.slots[slot]))
    elif args.pilot:
        ask(games, args.pilot, every(1), REPLACE, 0)
        for slot in range(args.hand):
            _set_aside(games, args, slot, args.pilot.answers[slot])
    else:
        for slot in range(args.hand):
            _set_aside(games, args, slot, holds_of(games, args.rule, games.slots[slot]))
    for kind in range(games.kinds):
        games.hand[kind] = games.kept[kind]
    for drawn in range(args.hand):
        if not anywhere(args.owed[0] > drawn):
            break
        kinds = draw_to_hand(games, where(args.owed[0] > drawn, games.whole.size - args.hand - drawn, 0))
        note_cards(games, What.OFFERED, kinds, every(NO_CARD))
    if args.goes_under:
        for place in range(args.hand):
            note_cards(games, What.UNDER, games.under[place], every(0))
    else:
        restock(games, every(1), games.hand)


@inlined
def _set_aside(games: Games, args: ReplaceArgs, slot: int, unwanted: Lanes) -> None:
    kinds, owed = games.slots[slot], args.owed[0]
    staying = where(unwanted & (owed < args.most), NO_CARD, kinds)
    args.owed[0] = owed + (staying < 0)
    add(games, games.kept, staying, 1)
    for place in range(slot + 1 if args.goes_under else 0):
        games.under[place] = where((staying < 0) & (owed == place), kinds, games.under[place])
    note_cards(games, What.THROWN, where(staying < 0, games.slots[slot], NO_CARD), every(slot))


@inlined
def _policy_throws(games: Games, policy: PolicyTable, kinds: Lanes) -> Lanes:
    """Say whether the policy throws back this card. It gives a number for each kind, and the leftmost stay."""
    to_keep = every(0)
    for kind in range(games.kinds):
        to_keep = where(kinds == kind, games.hand[kind] - games.kept[kind] - policy.action[kind], to_keep)
    return to_keep < 1
