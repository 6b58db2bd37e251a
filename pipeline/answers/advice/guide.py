"""A mulligan guide: each kind of hand, how often it comes, what to do, and what that gains."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from pipeline.answers.advice.rules_of_thumb import Features, Line, rules_of_thumb
from pipeline.answers.advice.wording import Vocabulary, capped, vocabulary, word_action
from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import TIE, Choice, Decision, Mask, NamedCard, decisions
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario, Swap

_MOST_DESCRIPTIONS = 3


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
    """Each hand fits one entry."""

    mulligans: int
    chance: float  # that a game comes to this decision
    entries: list[Entry]


def page(scenario: Scenario, words: Vocabulary, decision: Decision) -> Page:
    choice, chances = decision.choice, decision.reach / decision.reach.sum()
    names, features = _features(scenario, words, choice)
    odds = choice.odds[choice.chosen]
    by_advice: dict[str, list[Line]] = defaultdict(list)
    for line in rules_of_thumb(features, chances, _good_advice(scenario, words, choice)):
        by_advice[line.advice].append(line)
    described = {advice: [_describe(line, names, features) for line in lines] for advice, lines in by_advice.items()}
    longest = max(described, key=lambda advice: len(described[advice]))
    if len(described[longest]) > _MOST_DESCRIPTIONS:
        del described[longest]  # so that it comes last
        described[longest] = ["any hand that fits no other line"]
    entries = []
    for advice, descriptions in described.items():
        hands = np.logical_or.reduce([line.hands for line in by_advice[advice]])
        figures = np.average(odds[hands], weights=chances[hands]), odds[hands].min(), odds[hands].max()
        entries.append(
            Entry(descriptions, float(chances[hands].sum()), advice, *(capped(scenario, f) for f in figures))
        )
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

    return (
        ", ".join(f"{bound(feature, *bounds)} {names[feature]}" for feature, bounds in line.bounds.items())
        or "any hand"
    )


@dataclass(frozen=True)
class Guide:
    odds: dict[str, float]  # under best, your_rule and no_mulligan; empty for a guide that starts after a redraw
    pages: list[Page]
    legend: dict[str, str]


def guide(deck: Deck, ruleset: Ruleset, question: Question, best: Scenario, taken: int = 0) -> Guide:
    """`question` has the user's own rule, if any, and `best` is its scenario with that rule replaced."""
    words, found = vocabulary(deck, best, ruleset.payment), list(decisions(best, taken))
    # Later swaps depend on what is barred, which no table of hands can show.
    pages = [page(best, words, decision) for decision in (found[:1] if isinstance(best.mulligan, Swap) else found)]
    legend = _legend(words, pages)
    if taken:
        return Guide({}, pages, legend)
    rivals = {} if question.mulligan is None or question.wants_best else {"your_rule": question}
    rivals["no_mulligan"] = question.changed(mulligan=None)
    odds = {name: evaluate(prepare(deck, ruleset, each, best.seat), "exact").score for name, each in rivals.items()}
    return Guide({"best": capped(best, sum(e.chance * e.probability for e in pages[0].entries))} | odds, pages, legend)


def _legend(words: Vocabulary, pages: list[Page]) -> dict[str, str]:
    said = [text for each in pages for entry in each.entries for text in (*entry.hands, entry.advice)]
    used = "\n".join([*said, *words.legend.values()])
    footnotes = words.footnotes | {"held twice": "exactly two cards of the hand have that same name"}
    return words.legend | {word: meaning for word, meaning in footnotes.items() if word in used}
