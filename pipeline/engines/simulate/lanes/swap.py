"""Swap: throw back one card at a time, with names barred from being offered.

A name that has been seen keeps its copies still on offer (`spare`) at the slot where it first came, its holder. Names
not yet seen are only counted, as cards by kind (`untouched`). A slot's card is one number, the same for each copy of a
name: its kind, its holder above that, and on top the sign, which is set if the rule throws back every card of the kind.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD, SWAP, Policy
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled, inlined, rare
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    Rows,
    anywhere,
    by_vector,
    empty_rows,
    every,
    less,
    where,
    within,
)
from pipeline.engines.simulate.lanes.asking import PilotLink, ask
from pipeline.engines.simulate.lanes.piles import Games, add, clear, note_cards, pick, restock, total
from pipeline.engines.simulate.lanes.rules import CardCode, Coder, PolicyTable, consult, holds_of, policy_table
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario, Swap
from pipeline.rules.thresholds import ALWAYS, Rule

_KIND_BITS = 10
_KINDS = 2**_KIND_BITS
_NOBODY = 31  # the holder of a name that is barred; no hand has so many slots
_UNWANTED = -(2**15)


@dataclass
class SwapArgs:
    hand: int
    times: int
    bars_offered: bool
    rule: CardCode | None  # unless the kind alone decides, or the policy
    reads_hand: bool
    reads_kept: bool
    counts_first_hand: bool  # some rule reads it
    policy: PolicyTable | None
    pilot: PilotLink | None
    taken: Rows
    # By kind.
    shuffled: Sequence[int]  # the cards that do not start in hand
    copies: Sequence[int]
    numbers: Sequence[int]  # of a card, but for its holder
    untouched: Rows
    # By slot.
    starting: Sequence[int]  # the cards that start in hand
    starting_spare: Sequence[int]
    cards: Rows
    spare: Rows
    first_cards: Rows  # if offered names are barred, the spare copies stay those of the first hand
    # Filled in by `spell_out`, as are the games' slots.
    holder: Rows
    first: Rows


def swap_args(
    scenario: Scenario, games: Games, code: Coder, policy: Policy | None, pilot: PilotLink | None
) -> SwapArgs | None:
    if not isinstance(rules := scenario.mulligan, Swap):
        return None
    if any(scenario.counts[_KINDS:]):
        raise InputError(f"Swapping is simulated for at most {_KINDS:,} different cards.", "Use fewer.", field="deck")
    hand, starting, copies = scenario.deal.hand, scenario.deal.starts_in_hand, [kind.copies for kind in scenario.kinds]
    cards, spare, first_cards, holder, first = empty_rows(5 * hand).reshape(5, hand, LANES)
    taken, untouched = empty_rows(1), empty_rows(games.kinds)
    kind_decides = all(term.source in ("card", "step") for term in rules.rule.terms())
    numbers = [kind + _UNWANTED * (kind_decides and _true_of(rules.rule, kind)) for kind in range(games.kinds)]
    holders = [slot - starting[:slot].count(kind) % copies[kind] for slot, kind in enumerate(starting)]
    own = holders, [0] * len(starting), [starting.count(kind) for kind in range(games.kinds)]
    first_slots, spares, seen = rules.known or own
    return SwapArgs(
        hand=hand,
        times=rules.times,
        bars_offered=rules.bars_offered,
        rule=None if policy or kind_decides else code.of_card(rules.rule),
        reads_hand=rules.rule.uses("hand"),
        reads_kept=rules.rule.uses("kept"),
        counts_first_hand=rules.rule.uses("hand") or scenario.deal.redeal_until != ALWAYS or -1 in scenario.turns,
        policy=policy_table(policy, taken, games.slots, holder, spare, first, untouched) if policy else None,
        pilot=pilot,
        taken=taken,
        shuffled=[count - seen[kind] for kind, count in enumerate(scenario.counts)],
        copies=copies,
        numbers=numbers,
        untouched=untouched,
        starting=[numbers[kind] + slot * _KINDS for kind, slot in zip(starting, first_slots, strict=True)],
        starting_spare=spares,
        cards=cards,
        spare=spare,
        first_cards=first_cards,
        holder=holder,
        first=first,
    )


def _true_of(rule: Rule, kind: int) -> bool:
    verdicts: list[bool] = []
    for terms, need in rule.steps:
        counted = (weight for source, at, weight in terms if (verdicts[at] if source == "step" else at == kind))
        verdicts.append(sum(counted) >= need)
    return verdicts[-1]


@inlined
def deal_by_name(games: Games, args: SwapArgs, who: Lanes) -> None:
    for kind in range(games.kinds):
        args.untouched[kind] = where(who, args.shuffled[kind], args.untouched[kind])
    for slot in range(len(args.starting)):
        args.cards[slot], args.spare[slot] = args.starting[slot], args.starting_spare[slot]
    for slot in range(len(args.starting), args.hand):
        place = pick(games, where(who, games.whole.size - slot, 0))
        card, spare = _offer(games, args, place, slot, every(slot))
        args.cards[slot], args.spare[slot] = where(who, card, args.cards[slot]), where(who, spare, args.spare[slot])
    for slot in range(args.hand if args.bars_offered else 0):
        args.first_cards[slot] = args.cards[slot]
    if args.counts_first_hand:
        _count_hand(games, args)


@compiled
def swap(games: Games, args: SwapArgs) -> None:
    slot = every(0)  # the one to throw back, or NO_CARD in a game that has stopped
    for taken in range(args.times):
        slot, thrown = _choose(games, args, taken, slot)
        on_offer = total(args.spare, args.hand) if args.bars_offered else _bar(args, thrown)
        on_offer = where(slot < 0, 0, on_offer + total(args.untouched, games.kinds))
        if not anywhere(on_offer):
            break
        place = pick(games, on_offer)
        slot = where(place < 0, NO_CARD, slot)
        if args.bars_offered:
            card = _offer_and_bar(games, args, place, slot)
        else:
            card = _offer_and_seat(games, args, place, slot)
        if games.log:
            _note_swap(games, args, slot, thrown, card)
    _count_hand(games, args)
    restock(games, every(1), games.hand)


@inlined
def _choose(games: Games, args: SwapArgs, taken: int, last_slot: Lanes) -> tuple[Lanes, Lanes]:
    """Return the slot to throw back, and its card. Where there is none, both are NO_CARD."""
    slot, thrown = every(NO_CARD), every(NO_CARD)
    if args.policy:
        args.taken[0] = taken
        spell_out(games, args)
        consult(games, args.policy, last_slot >= 0)
        slot = args.policy.action[0]
    elif args.pilot:
        spell_out(games, args)
        ask(games, args.pilot, last_slot >= 0, SWAP, taken)
        slot = where(last_slot < 0, NO_CARD, args.pilot.answers[0])
    elif args.rule:
        slot = where(last_slot < 0, NO_CARD, _first_unwanted(games, args, args.rule, taken))
    else:  # a game that has stopped still has no unwanted card, or none on offer
        for each in range(args.hand - 1, -1, -1):
            card = args.cards[each]
            slot, thrown = where(card < 0, each, slot), where(card < 0, card, thrown)
        return slot, thrown
    for each in range(args.hand):
        thrown = where(slot == each, args.cards[each], thrown)
    return slot, thrown


@inlined
def _first_unwanted(games: Games, args: SwapArgs, rule: CardCode, taken: int) -> Lanes:
    if args.reads_hand and taken:
        _count_hand(games, args)
    if args.reads_kept:
        clear(games.kept, games.kinds, 0)
    chosen = every(NO_CARD)
    for slot in range(args.hand):
        chosen = where(holds_of(games, rule, _kind_of(args.cards[slot])) & (chosen < 0), slot, chosen)
        if args.reads_kept:
            add(games, games.kept, _kind_of(args.cards[slot]), 1)
    return chosen


@inlined
def _bar(args: SwapArgs, thrown: Lanes) -> Lanes:
    """Bar the thrown card's name, and return how many spare copies are still on offer."""
    on_offer = every(0)
    for each in range(args.hand):
        (on_offer,) = _bar_if_here(args.cards, args.spare, each, thrown, on_offer)
    return on_offer


@by_vector
def _bar_if_here(cards: Rows, spare: Rows, slot: int, thrown: Lanes, on_offer: Lanes) -> tuple[Lanes]:
    card = cards[slot]
    spare[slot] = left = where(card == thrown, 0, spare[slot])
    cards[slot] = card | where(card == thrown, _NOBODY * _KINDS, 0)
    return (on_offer + left,)


@inlined
def _offer_and_seat(games: Games, args: SwapArgs, place: Lanes, slot: Lanes) -> Lanes:
    """Put the offered card into the slot, and return it. The other copies of its name stay on offer."""
    card, spare = _offer(games, args, place, args.hand, slot)
    for each in range(args.hand):
        args.cards[each] = where(slot == each, card, args.cards[each])
        args.spare[each] |= where(slot == each, spare, 0)  # the thrown card has left none
    return card


@inlined
def _offer(games: Games, args: SwapArgs, place: Lanes, slots: int, seat: Lanes) -> tuple[Lanes, Lanes]:
    """Take the card at this place. If its name is new, `seat` is its holder, and it comes with its spare copies."""
    card = seat * _KINDS
    for each in range(slots):
        place, card = _take_copy(args.spare, args.cards, each, place, card)
    card, copies = _take_untouched(games, args, place, card)
    return card, less(copies, 1)


@inlined
def _offer_and_bar(games: Games, args: SwapArgs, place: Lanes, slot: Lanes) -> Lanes:
    """Put the offered card into the slot, and return it. The other copies of its name are barred."""
    card = every(_NOBODY * _KINDS)
    for each in range(args.hand):
        place, card = _take_all_copies(args.spare, args.first_cards, each, place, card)
    card, _ = _take_untouched(games, args, place, card)
    for each in range(args.hand):
        args.cards[each] = where(slot == each, card, args.cards[each])
    return card


@inlined
def _take_untouched(games: Games, args: SwapArgs, place: Lanes, card: Lanes) -> tuple[Lanes, Lanes]:
    copies = every(0)
    for kind in range(games.kinds):
        each, number = args.copies[kind], args.numbers[kind]
        place, card, copies = _take_name(args.untouched, kind, each, number, place, card, copies)
    return card, copies


@by_vector
def _take_copy(spare: Rows, cards: Rows, slot: int, place: Lanes, card: Lanes) -> tuple[Lanes, Lanes]:
    count = spare[slot]
    here = within(place, count)
    spare[slot] = count - here
    return place - count, where(here, cards[slot], card)


@by_vector
def _take_all_copies(spare: Rows, cards: Rows, slot: int, place: Lanes, card: Lanes) -> tuple[Lanes, Lanes]:
    count = spare[slot]
    here = within(place, count)
    spare[slot] = where(here, 0, count)
    return place - count, where(here, cards[slot], card)


@by_vector
def _take_name(
    untouched: Rows, kind: int, each: int, number: int, place: Lanes, card: Lanes, copies: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    count = untouched[kind]
    here = within(place, count)
    taken = where(here, each, 0)
    untouched[kind] = count - taken
    return place - count, card | where(here, number, 0), copies + taken


@inlined
def _count_hand(games: Games, args: SwapArgs) -> None:
    for kind in range(games.kinds):
        count = every(0)
        for slot in range(args.hand):
            count += _kind_of(args.cards[slot]) == kind
        games.hand[kind] = count


@compiled
def spell_out(games: Games, args: SwapArgs) -> None:
    """Fill in each slot's kind, holder and first kind, which a policy and the log read."""
    for slot in range(args.hand):
        games.slots[slot] = _kind_of(args.cards[slot])
        args.holder[slot] = _holder_of(args.first_cards[slot] if args.bars_offered else args.cards[slot])
        args.first[slot] = _kind_of(args.first_cards[slot])


@rare
def _note_swap(games: Games, args: SwapArgs, slot: Lanes, thrown: Lanes, card: Lanes) -> None:
    note_cards(games, What.THROWN, where(slot < 0, NO_CARD, _kind_of(thrown)), slot)
    seen_at = _holder_of(card) if args.bars_offered else where(_holder_of(card) == slot, NO_CARD, _holder_of(card))
    note_cards(games, What.OFFERED, where(slot < 0, NO_CARD, _kind_of(card)), seen_at)


@inlined
def _kind_of(card: Lanes) -> Lanes:
    return card & (_KINDS - 1)


@inlined
def _holder_of(card: Lanes) -> Lanes:
    holder = (card >> _KIND_BITS) & _NOBODY
    return where(holder == _NOBODY, NO_CARD, holder)
