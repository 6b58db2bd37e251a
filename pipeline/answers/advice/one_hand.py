"""Rank the exact choices for one given hand, and refuse a hand that no game can come to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pipeline.answers.advice.wording import action_in_words, capped, given_up
from pipeline.answers.figures import Mean, counted
from pipeline.answers.naming import named_cards, quoted
from pipeline.engines.exact import NamedCard, choice_for, odds_by_cards_seen
from pipeline.errors import InputError, suggest
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Redraw, Scenario, Swap

# "average" is no choice: it is any hand of the deck, to compare with where there is no mulligan.
Action = Literal["keep", "redraw", "replace", "swap", "average"]

_CHECK_THE_HAND = "Check the hand and the mulligans taken."


class DealtAgain(InputError):  # noqa: N818
    """The game itself throws this first hand back."""


@dataclass(frozen=True)
class HandOption:
    advice: str
    probability: float  # the question's score
    action: Action = "keep"
    cards: tuple[str, ...] = ()  # those that it puts under, throws back or swaps, or the one that it starts with
    low: float | None = None
    high: float | None = None

    @property
    def score(self) -> Mean:
        return Mean(self.probability, self.low, self.high)


@dataclass(frozen=True)
class Ranking:
    options: list[HandOption]
    alike: list[list[str]]  # cards of the hand that could stand in for each other in the options
    games: int = 0  # the games played after each option, or 0 if the odds are exact


def rank(
    scenario: Scenario, ruleset: Ruleset, hand_names: Sequence[str], taken: int, thrown_names: Sequence[str]
) -> Ranking:
    """Return every choice for this hand with its exact odds, the best first."""
    hand, thrown = checked_hand(scenario, ruleset, hand_names, taken, thrown_names)
    choice = choice_for(scenario, hand, taken, thrown)
    order = np.lexsort((choice.given_up, -choice.odds.round(12), np.arange(len(choice.odds)) != choice.chosen[0]))
    shown = [(kind, quoted(name)) for kind, name in hand]
    options = {}
    for each in order:
        action = choice.actions[each].tolist()
        advice, cards = action_in_words(scenario, action, shown), tuple(given_up(scenario, action, hand))
        redraws = isinstance(scenario.mulligan, Redraw) and action[0]
        does = "redraw" if redraws else action_of(scenario, cards)
        options[advice] = HandOption(advice, capped(scenario, choice.odds[each]), does, cards)
    by_kind = [[name for kind, name in dict.fromkeys(hand) if kind == each] for each in range(len(scenario.kinds))]
    alike = [names for names in by_kind if len(names) > 1 and not isinstance(scenario.mulligan, Swap)]
    return Ranking([*options.values()], alike)


def action_of(scenario: Scenario, cards: Sequence[object]) -> Action:
    """Return what it is called to give up these cards of a hand that is not redrawn."""
    if not cards or isinstance(scenario.mulligan, Redraw):
        return "keep"
    return "swap" if isinstance(scenario.mulligan, Swap) else "replace"


def checked_hand(
    scenario: Scenario, ruleset: Ruleset, hand_names: Sequence[str], taken: int, thrown_names: Sequence[str]
) -> tuple[list[NamedCard], list[NamedCard]]:
    """Return the cards of the hand and those swapped away, or refuse a hand that no game can come to."""
    hand, thrown = _find_cards(scenario, hand_names, thrown_names)
    _check_hand(scenario, ruleset, hand, taken, thrown)
    return hand, thrown


def _find_cards(
    scenario: Scenario, hand: Sequence[str], thrown: Sequence[str]
) -> tuple[list[NamedCard], list[NamedCard]]:
    """Return the cards that these names stand for.

    Under swap, "blank" is a blank from a set not named yet, and "blank 2" one from the second set.
    """
    cards = named_cards(scenario)
    blanks = {fold(card[1].strip("()")): card for card in cards if card[1].startswith("(blank")}
    known = blanks | {fold(card[1]): card for card in cards}
    named = {known.get(fold(name)) for name in [*hand, *thrown]}
    spare_sets = [card for card in blanks.values() if card not in named]

    def find(name: str) -> NamedCard:
        if fold(name) in known:
            return known[fold(name)]
        if fold(name) == "blank" and spare_sets:
            return spare_sets.pop(0)
        names = {card[1] for card in cards} - {card[1] for card in blanks.values()} | (
            {"blank"} if spare_sets else set()
        )
        raise InputError(f'The deck has no card "{name}" to draw.', suggest(name, names), field="hand")

    return [*map(find, hand)], [*map(find, thrown)]


def _check_hand(
    scenario: Scenario, ruleset: Ruleset, hand: list[NamedCard], taken: int, thrown: list[NamedCard]
) -> None:
    copies = Counter(named_cards(scenario))
    for card, times in Counter(hand + thrown).items():
        if times > copies[card]:
            raise _wrong_hand(f'"{card[1]}" is named {times} times, but the deck has {copies[card]}.')
    held = Counter(kind for kind, _ in hand)
    guarantee, tagged = ruleset.mulligan.guarantee, sum(scenario.kinds[kind].guaranteed for kind in held.elements())
    if taken and guarantee and tagged not in guarantee.counts:
        counts = " or ".join(map(str, guarantee.counts))
        raise _wrong_hand(f'A redrawn hand has {counts} cards tagged "{guarantee.tag}", and this one has {tagged}.')
    if taken:
        return
    by_kind = [held[kind] for kind in range(len(scenario.kinds))]
    if not odds_by_cards_seen(by_kind, scenario.deal.redeal_until, len(hand))[-1]:
        cause = f"No first hand is like this, as {ruleset.name} deals again until {ruleset.redeal_until}."
        raise DealtAgain(cause, _CHECK_THE_HAND, field="hand", options=["hand", "mulligans"])
    for kind in Counter(scenario.deal.starts_in_hand) - held:
        raise _wrong_hand(f'Every first hand of this deck holds "{scenario.kinds[kind].cards[0][0]}".')


def _wrong_hand(cause: str) -> InputError:
    return InputError(cause, _CHECK_THE_HAND, field="hand", options=["hand", "mulligans"])


def still_deciding(
    scenarios: Sequence[Scenario], ruleset: Ruleset, cards: int, taken: int, thrown: int
) -> list[Scenario]:
    """Return the seats that still have a choice after `taken` mulligans, and raise if there are none.

    `cards` is the size of the hand, or 0 for a guide. `thrown` is the number of cards named as swapped away.
    """
    most = {each.seat: _most_taken(each, ruleset) for each in scenarios}
    deciding = [each for each in scenarios if taken <= most[each.seat]]
    if not deciding:
        remedy = f"Give from 0 to {limit}." if (limit := max(most.values())) else "Leave it out."
        cause = f"After {taken} mulligans, {ruleset.name} leaves no choice."
        raise InputError(cause, remedy, field="mulligans", options=["mulligans"])
    _check_swaps(ruleset, cards, taken, thrown)
    fitting = [each for each in deciding if cards in (0, _cards_dealt(each, ruleset, taken))]
    if not fitting:
        sizes = " or ".join(dict.fromkeys(str(_cards_dealt(each, ruleset, taken)) for each in deciding))
        cause = f"The hand names {counted(cards, 'card')}, and this one is dealt with {sizes}."
        raise InputError(cause, "Name each card, as blank if it is one.", field="hand", options=["hand"])
    return fitting


def _most_taken(scenario: Scenario, ruleset: Ruleset) -> int:
    rules = scenario.mulligan
    return rules.times - 1 if isinstance(rules, Swap) else len(ruleset.redraws(scenario.seat))


def _check_swaps(ruleset: Ruleset, cards: int, taken: int, thrown: int) -> None:
    swapping = ruleset.mulligan.mechanism == "swap"
    if thrown and not (swapping and cards):
        cause = "thrown goes with a hand, under a ruleset that swaps one card at a time."
        raise InputError(cause, "Leave it out.", field="thrown", options=["thrown"])
    if swapping and taken and ruleset.mulligan.bars == "offered":
        cause = f"{ruleset.name} bars by what was offered, so only its first hand can be advised on."
        raise InputError(cause, "Leave out mulligans and thrown.", field="mulligans", options=["mulligans", "thrown"])
    if swapping and taken != thrown:
        remedy = "Name the hand, and each card swapped away."
        raise InputError(
            "The odds depend on which names are barred.", remedy, field="thrown", options=["hand", "thrown"]
        )


def _cards_dealt(scenario: Scenario, ruleset: Ruleset, taken: int) -> int:
    redraws = ruleset.redraws(scenario.seat)
    return redraws[taken - 1][0] if taken and redraws else scenario.deal.hand
