"""Hands that are dealt at random, to ask advice about: a first hand, and those that its mulligans lead to."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from pipeline.answers.advice.one_hand import checked_hand, still_deciding
from pipeline.answers.naming import named_cards
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games.faces import printed
from pipeline.arguments import checked_seed, one_of
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Deck
from pipeline.engines.exact import NamedCard, odds_by_cards_seen
from pipeline.errors import InputError
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import SEATS, Ruleset
from pipeline.rules.scenario import Scenario
from pipeline.service.inputs import NameOrPath, deck_and_ruleset

_MOST_DEALS = 2_000


def opening(deck: Deck | NameOrPath, ruleset: NameOrPath | None = None, seat: str = "first") -> dict[str, Any]:
    """Return the cards that a hand can hold, as `advise` names them, and how this seat may mulligan."""
    cards, rules, scenario = _load(deck, ruleset, seat)
    faces, mulligan = {card.name: printed(card)._asdict() for card in cards.cards}, rules.mulligan
    copies = Counter(name for _, name in named_cards(scenario))
    hands = [(scenario.deal.hand, 0), *rules.redraws(scenario.seat)]
    return {
        "cards": [{"name": name, "copies": count, **faces.get(name, {})} for name, count in copies.items()],
        "mechanism": mulligan.mechanism,
        "hands": [{"cards": size, "under": under} for size, under in hands],
        "swaps": mulligan.times[scenario.seat] if mulligan.mechanism == "swap" else 0,
        "judges_later_swaps": mulligan.bars == "thrown",
        "most_replaced": mulligan.most,
        "goes_under": mulligan.goes_under,
    }


def deal_hand(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    seat: str = "first",
    seed: int = 0,
    mulligans: int = 0,
    last: Sequence[str] = (),
) -> list[str]:
    """Deal a random hand, named as `advise` takes it. A first hand that the game would deal again is dealt again.

    After `mulligans` redraws it is the hand before any card goes under. `last` is the hand that was given up for it.
    """
    cards, rules, scenario = _load(deck, ruleset, seat)
    deal, rest, shuffler = scenario.deal, named_cards(scenario), random.Random(checked_seed(seed))
    if mulligans:
        return [name for _, name in _redrawn(scenario, rules, mulligans, last, shuffler)]
    starting = [rest.pop([name for _, name in rest].index(each)) for each in cards.starts_in_hand]
    for _ in range(_MOST_DEALS):
        hand = starting + shuffler.sample(rest, deal.hand - len(starting))
        held = Counter(kind for kind, _ in hand)
        if odds_by_cards_seen([held[kind] for kind in range(len(scenario.kinds))], deal.redeal_until, len(hand))[-1]:
            return [name for _, name in hand]
    raise InputError(f"None of {_MOST_DEALS:,} deals gave a hand that {rules.name} allows.", "Pick one.", field="hand")


def with_replacements(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None,
    seat: str,
    seed: int,
    hand: Sequence[str],
    places: Collection[int],
    thrown: Sequence[str] = (),
) -> list[str]:
    """Return the hand with a new card at each of these places. `thrown` are the cards that were swapped away before."""
    _, rules, scenario = _load(deck, ruleset, seat)
    mulligan, shuffler = rules.mulligan, random.Random(checked_seed(seed))
    is_swap = mulligan.mechanism == "swap"
    if not (is_swap or mulligan.mechanism == "replace"):
        raise InputError(f"In {rules.name} single cards are not thrown back.", "Deal a new hand.", field="hand")
    most = mulligan.times[scenario.seat] - len(thrown) if is_swap else mulligan.most or len(hand)
    if len(set(places)) > most or not set(places) <= set(range(len(hand))):
        raise InputError("Those cards cannot all be thrown back.", "Choose fewer, of those in the hand.", field="hand")
    held, gone = checked_hand(scenario, rules, hand, len(thrown), thrown)
    barred, aside = {*gone, *held} if mulligan.bars == "offered" else {*gone}, list[NamedCard]()
    for place in dict.fromkeys(places):
        barred.add(held[place])
        rest = _deck_without(scenario, [*held, *aside] if mulligan.draws_from == "rest" else [])
        rest = [card for card in rest if not (is_swap and card in barred)]
        if rest:  # else there is no card to be had, and this one stays
            aside += [] if is_swap else [held[place]]
            held[place] = shuffler.choice(rest)
            barred |= {held[place]} if mulligan.bars == "offered" else set()
    return [name for _, name in held]


def _load(deck: Deck | NameOrPath, ruleset: NameOrPath | None, seat: str) -> tuple[Deck, Ruleset, Scenario]:
    cards, rules = deck_and_ruleset(deck, ruleset, {})
    asked = Question(goal="True", turns=0, mulligan=BEST)  # blanks are named by the mulligan; nothing is solved
    return cards, rules, prepare(with_blanks(cards), rules, asked, one_of(seat, "seat", SEATS))


def _deck_without(scenario: Scenario, out: Sequence[NamedCard]) -> list[NamedCard]:
    return [*(Counter(named_cards(scenario)) - Counter(out)).elements()]


def _redrawn(
    scenario: Scenario, rules: Ruleset, mulligans: int, last: Sequence[str], shuffler: random.Random
) -> list[NamedCard]:
    if rules.mulligan.mechanism != "redraw":
        raise InputError(f"In {rules.name} no whole hand is drawn again.", "Take no mulligans.", field="mulligans")
    still_deciding([scenario], rules, 0, mulligans, 0)
    size, guarantee = rules.redraws(scenario.seat)[mulligans - 1][0], rules.mulligan.guarantee
    rest = _deck_without(scenario, checked_hand(scenario, rules, last, 1, ())[0] if rules.mulligan.sets_aside else [])
    tagged, others = ([card for card in rest if scenario.kinds[card[0]].guaranteed == each] for each in (True, False))
    counts = [n for n in (guarantee.counts if guarantee else [0]) if n <= len(tagged) and size - n <= len(others)]
    if not counts:
        raise InputError("The deck has too few cards for that hand.", "Check the list.", field="mulligans")
    count = shuffler.choice(counts)
    return shuffler.sample(shuffler.sample(tagged, count) + shuffler.sample(others, size - count), size)
