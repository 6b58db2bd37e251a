"""A mulligan guide: each kind of hand, how often it comes, what to do, and what that gains."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

import numpy as np

from pipeline.answers.advice.rules_of_thumb import BestAdvice, Features, GuideLine, OtherHands, rules_of_thumb
from pipeline.answers.advice.wording import Vocabulary, action_in_words, capped, vocabulary
from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import TIE, Choice, Decision, Mask, NamedCard, OutOfReach, decisions, equal_rows
from pipeline.notes import inform
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Replace, Scenario, Swap
from pipeline.rules.words import roles_quoted

_MOST_DESCRIPTIONS = 3
_THE_REST = "any hand that fits no other line"
# The counts that the search for lines may look at, for the page that was asked for and for each later page.
# The first takes a few seconds.
_MOST_COUNTS, _MOST_COUNTS_LATER = 1_000_000_000, 150_000_000


@dataclass(frozen=True)
class GuideEntry:
    """One piece of advice, with the hands that it is for."""

    hands: list[str]  # any one of these descriptions
    chance: float  # among the hands dealt at this point
    advice: str
    probability: float  # of the goal, on average over these hands
    lowest: float
    highest: float


@dataclass(frozen=True)
class Page:
    """The guide to one decision. Each hand fits exactly one entry."""

    mulligans: int
    chance: float  # the share of games that come to this decision
    entries: list[GuideEntry]


def page(scenario: Scenario, words: Vocabulary, decision: Decision, most_counts: int) -> Page:
    choice, chances = decision.choice, decision.reach / decision.reach.sum()
    names, features = _features(scenario, words, choice)
    lines, rest = rules_of_thumb(features, chances, _good_advice(scenario, words, choice), most_counts)
    described: dict[str, list[str]] = defaultdict(list)
    fitting: dict[str, list[Mask]] = defaultdict(list)
    for line in lines:
        described[line.advice].append(_describe(line, names, features))
        fitting[line.advice].append(line.hands)
    if rest:
        described.pop(last := _advice_for_the_rest(rest), None)
        described[last] = [_THE_REST]
        fitting[last].append(rest.hands)
    elif len(described[longest := max(described, key=lambda advice: len(described[advice]))]) > _MOST_DESCRIPTIONS:
        del described[longest]  # so that it comes last
        described[longest] = [_THE_REST]
    entries, odds = [], choice.odds[choice.chosen]
    for advice, descriptions in described.items():
        hands = np.logical_or.reduce(fitting[advice])
        figures = np.average(odds[hands], weights=chances[hands]), odds[hands].min(), odds[hands].max()
        entries.append(
            GuideEntry(descriptions, float(chances[hands].sum()), advice, *(capped(scenario, f) for f in figures))
        )
    return Page(decision.taken, float(decision.reach.sum()), entries)


def _advice_for_the_rest(rest: OtherHands) -> str:
    if not rest.doubt:
        return rest.advice
    return f"mostly {rest.advice}, but name the hand" if rest.doubt < 0.5 else "too many cases to list: name the hand"


def _features(scenario: Scenario, words: Vocabulary, choice: Choice) -> tuple[list[str], Features]:
    hands = choice.before["hand"]
    counts = {word: hands[:, sorted(kinds)].sum(axis=1) for word, kinds in words.sets.items()}
    if isinstance(scenario.mulligan, Swap):
        slots, twins = choice.before["slots"], _copies_held(choice)
        for held in range(2, scenario.deal.hand + 1):
            for kind, word in enumerate(words.kinds):
                counts[_held_in_words(word, held)] = ((slots == kind) & (twins == held)).sum(axis=1) // held
    return list(counts), np.column_stack(list(counts.values()))


def _copies_held(choice: Choice) -> Features:
    """Return, for each slot, how many cards of the hand have its name."""
    holder = choice.before["holder"]
    held: Features = (holder[:, :, None] == holder[:, None, :]).sum(axis=2)
    return held


def _held_in_words(word: str, copies: int) -> str:
    return f"{word} held " + {1: "once", 2: "twice"}.get(copies, f"{copies} times")


def _good_advice(scenario: Scenario, words: Vocabulary, choice: Choice) -> BestAdvice:
    """Return every option that is as good as the chosen one and keeps as much, so that more hands share a line."""
    source, hands = choice.move.source, choice.before["hand"]
    chosen = choice.chosen[source]
    given_up = np.minimum(choice.given_up, 0) if isinstance(scenario.mulligan, Swap) else choice.given_up
    options = np.flatnonzero((choice.odds >= choice.odds[chosen] - TIE) & (given_up == given_up[chosen]))
    twins = _copies_held(choice) if isinstance(scenario.mulligan, Swap) else None
    # Options that read alike are worded once, in the order in which they first come.
    told = [choice.actions[options]]
    if twins is not None:
        told += [choice.before["slots"][source[options]], twins[source[options]]]
    elif isinstance(scenario.mulligan, Replace):
        told = [hands[source[options]] - told[0]]
    _, first, alike = np.unique(equal_rows(*told)[1], return_index=True, return_inverse=True)
    places: dict[str, int] = {}
    advice = np.zeros(len(first), np.intp)
    for each in np.argsort(first):
        state = source[option := options[first[each]]]
        if twins is None:
            hand = [(kind, words.kinds[kind]) for kind, copies in enumerate(hands[state]) for _ in range(copies)]
        else:
            hand = _swap_hand(words, choice.before["slots"][state].tolist(), twins[state].tolist())
        advice[each] = places.setdefault(action_in_words(scenario, choice.actions[option].tolist(), hand), len(places))
    return BestAdvice(source[options].astype(np.intp), advice[alike], list(places))


def _swap_hand(words: Vocabulary, kinds: list[int], held: list[int]) -> list[NamedCard]:
    """Name a hand's cards for a swap. "Held once" is said only beside a card of that kind that is held twice."""
    slots = list(zip(kinds, held, strict=True))
    doubled = {kind for kind, copies in slots if copies > 1}
    return [
        (kind, _held_in_words(words.kinds[kind], copies) if kind in doubled else words.kinds[kind])
        for kind, copies in slots
    ]


def _describe(line: GuideLine, names: list[str], features: Features) -> str:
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
    """Return the exact guide to the best mulligan.

    `question` has the user's own rule, if any, and `best` is its scenario with that rule replaced.
    """
    words = vocabulary(deck, best, ruleset.payment, roles_quoted(deck, ruleset, question))
    # Later swaps depend on what is barred, which no table of hands can show.
    found = islice(decisions(best, taken), 1 if isinstance(best.mulligan, Swap) else None)
    pages = [page(best, words, each, _MOST_COUNTS if each.taken == taken else _MOST_COUNTS_LATER) for each in found]
    legend = _legend(words, pages)
    if taken:
        return Guide({}, pages, legend)
    odds = {}
    for name, each in rivals(question).items():
        try:
            odds[name] = evaluate(as_scored(prepare(deck, ruleset, each, best.seat)), "exact").score
        except OutOfReach:
            inform(f"The odds with {name.replace('_', ' ')} are past the exact engine's limit, so they are left out.")
    return Guide({"best": capped(best, sum(e.chance * e.probability for e in pages[0].entries))} | odds, pages, legend)


def rivals(question: Question) -> dict[str, Question]:
    """Return the questions with the mulligans that the advice is compared with, by name."""
    own = {} if question.mulligan is None or question.mulligans_best else {"your_rule": question}
    return own | {"no_mulligan": question.changed(mulligan=None)}


def _legend(words: Vocabulary, pages: list[Page]) -> dict[str, str]:
    said = [text for each in pages for entry in each.entries for text in (*entry.hands, entry.advice)]
    used = "\n".join([*said, *words.legend.values()])
    footnotes = words.footnotes | {"held twice": "exactly two cards of the hand have that same name"}
    return words.legend | {word: meaning for word, meaning in footnotes.items() if word in used}
