"""Every choice for one very hand, best first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.answers.advice.wording import word_action
from pipeline.answers.naming import named_cards, quoted
from pipeline.cards.names import fold
from pipeline.engines.exact.decisions import NamedCard, choice_for
from pipeline.engines.exact.redraw import guaranteed_counts
from pipeline.errors import InputError, suggest
from pipeline.rules.scenario import Scenario, Swap


@dataclass(frozen=True)
class Option:
    advice: str
    probability: float


@dataclass(frozen=True)
class Ranking:
    options: list[Option]
    alike: list[list[str]]  # cards of the hand that could stand in for each other in the options


def rank(scenario: Scenario, hand_names: Sequence[str], taken: int, thrown_names: Sequence[str]) -> Ranking:
    hand, thrown = _find(scenario, hand_names, thrown_names)
    _check(scenario, hand, taken, thrown)
    choice = choice_for(scenario, hand, taken, thrown)
    order = np.lexsort((choice.given_up, -choice.odds.round(12), np.arange(len(choice.odds)) != choice.chosen[0]))
    shown = [(kind, quoted(name)) for kind, name in hand]
    odds = {word_action(scenario, choice.actions[each].tolist(), shown): float(choice.odds[each]) for each in order}
    by_kind = [[name for kind, name in dict.fromkeys(hand) if kind == each] for each in range(len(scenario.kinds))]
    alike = [names for names in by_kind if len(names) > 1 and not isinstance(scenario.mulligan, Swap)]
    return Ranking([Option(advice, min(probability, 1.0)) for advice, probability in odds.items()], alike)


def _find(scenario: Scenario, hand: Sequence[str], thrown: Sequence[str]) -> tuple[list[NamedCard], list[NamedCard]]:
    """Under swap, "blank" is a blank from a set not named yet, and "blank 2" one from the second set."""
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
        raise InputError(f'The deck has no card "{name}" to draw. {suggest(name, names)}')

    return [*map(find, hand)], [*map(find, thrown)]


def _check(scenario: Scenario, hand: list[NamedCard], taken: int, thrown: list[NamedCard]) -> None:
    copies = Counter(named_cards(scenario))
    for card, times in Counter(hand + thrown).items():
        if times > copies[card]:
            raise InputError(f'"{card[1]}" is named {times} times, but the deck has {copies[card]}. Check --hand.')
    tagged = sum(scenario.kinds[kind].guaranteed for kind, _ in hand)
    if taken and guaranteed_counts(scenario) and tagged not in guaranteed_counts(scenario):
        counts = " or ".join(map(str, guaranteed_counts(scenario)))
        raise InputError(
            f"A redrawn hand has {counts} cards with the ruleset's guaranteed tag, and this one has {tagged}. "
            "Check --hand and --mulligans."
        )
