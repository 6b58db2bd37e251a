"""The guide to one decision: each kind of hand, how often it comes, what to do, and the odds after."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from pipeline.answers.advice.rules_of_thumb import Features, Line, rules_of_thumb
from pipeline.answers.advice.vocabulary import Vocabulary
from pipeline.answers.advice.wording import word_action
from pipeline.engines.exact.decisions import Decision, NamedCard
from pipeline.engines.exact.graph import TIE, Choice
from pipeline.engines.exact.states import Mask
from pipeline.rules.scenario import Scenario, Swap


@dataclass(frozen=True)
class Entry:
    hands: list[str]  # any one of these descriptions
    chance: float  # among the hands dealt at this point
    advice: str
    probability: float  # of the goal, on average over these hands
    lowest: float
    highest: float


@dataclass(frozen=True)
class Page:
    """The first entry that fits a hand is the one for it."""

    mulligans: int
    chance: float  # that a game comes to this decision
    entries: list[Entry]


def page(scenario: Scenario, words: Vocabulary, decision: Decision) -> Page:
    choice, chances = decision.choice, decision.reach / decision.reach.sum()
    names, features = _features(scenario, words, choice)
    odds = np.minimum(choice.odds[choice.chosen], 1)
    entries: list[Entry] = []
    lines = list(rules_of_thumb(features, chances, _good_advice(scenario, words, choice)))
    for advice, neighbours in groupby(lines, key=lambda line: line.advice):
        run = list(neighbours)
        hands = np.logical_or.reduce([line.hands for line in run])
        rest = ["any other hand" if entries else "any hand"]
        described = rest if run[-1] is lines[-1] else [_describe(line, names, features) for line in run]
        mean, ends = np.average(odds[hands], weights=chances[hands]), (odds[hands].min(), odds[hands].max())
        entries.append(Entry(described, float(chances[hands].sum()), advice, float(mean), *map(float, ends)))
    return Page(decision.taken, float(decision.reach.sum()), entries)


def _features(scenario: Scenario, words: Vocabulary, choice: Choice) -> tuple[list[str], Features]:
    hands = choice.before["hand"]
    counts = {word: hands[:, sorted(kinds)].sum(axis=1) for word, kinds in words.sets.items()}
    if isinstance(scenario.mulligan, Swap):
        slots, twins = choice.before["slots"], _copies_held(choice)
        for held in range(2, scenario.deal.hand + 1):
            for kind, word in enumerate(words.kinds):
                counts[_held(word, held)] = ((slots == kind) & (twins == held)).sum(axis=1) // held
    return list(counts), np.column_stack(list(counts.values()))


def _copies_held(choice: Choice) -> Features:
    """For each slot, how many cards of the hand have its name."""
    holder = choice.before["holder"]
    held: Features = (holder[:, :, None] == holder[:, None, :]).sum(axis=2)
    return held


def _held(word: str, copies: int) -> str:
    return f"{word} held " + {1: "once", 2: "twice"}.get(copies, f"{copies} times")


def _good_advice(scenario: Scenario, words: Vocabulary, choice: Choice) -> dict[str, Mask]:
    """Every option that is as good as the chosen one and keeps as much, so that more hands can share a line."""
    source, hands = choice.move.source, choice.before["hand"]
    chosen = choice.chosen[source]
    given_up = np.minimum(choice.given_up, 0) if isinstance(scenario.mulligan, Swap) else choice.given_up
    good: dict[str, Mask] = defaultdict(lambda: np.zeros(len(hands), bool))
    twins = _copies_held(choice) if isinstance(scenario.mulligan, Swap) else None
    for option in np.flatnonzero((choice.odds >= choice.odds[chosen] - TIE) & (given_up == given_up[chosen])):
        state = source[option]
        if twins is None:
            hand = [(kind, words.kinds[kind]) for kind, copies in enumerate(hands[state]) for _ in range(copies)]
        else:
            hand = _swap_hand(words, choice.before["slots"][state].tolist(), twins[state].tolist())
        good[word_action(scenario, choice.actions[option].tolist(), hand)][state] = True
    return good


def _swap_hand(words: Vocabulary, kinds: list[int], held: list[int]) -> list[NamedCard]:
    """A card held once needs saying so only beside one of its kind that is held twice."""
    slots = list(zip(kinds, held, strict=True))
    doubled = {kind for kind, copies in slots if copies > 1}
    return [
        (kind, _held(words.kinds[kind], copies) if kind in doubled else words.kinds[kind]) for kind, copies in slots
    ]


def _describe(line: Line, names: list[str], features: Features) -> str:
    def bound(feature: int, low: int, high: int) -> str:
        if high == 0:
            return "no"
        if high == features[:, feature].max() and low < high:
            return f"{low}+"
        return str(low) if low == high else f"{low}-{high}"

    return ", ".join(f"{bound(feature, *bounds)} {names[feature]}" for feature, bounds in line.bounds.items())
