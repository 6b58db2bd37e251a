"""Build a compiled rule from sums, folding what is constant and sharing what is repeated."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import gcd
from typing import TypeVar

from pipeline.errors import InputError
from pipeline.rules.thresholds import ALWAYS, MOST_IN_GAME, NEVER, Number, Rule, Source, Term, Threshold, span

MOST_TERMS = 1_000_000
MOST_TOTAL = 2_000_000_000  # the simulator's widest lanes have 32 bits


@dataclass(frozen=True)
class Sum:
    """A whole number that depends on the game. A condition is a Sum that is only ever 0 or 1."""

    weights: Mapping[tuple[Source, int], int] = field(default_factory=dict)
    constant: int = 0

    @classmethod
    def of(cls, source: Source, which: Iterable[int] = (0,)) -> "Sum":
        return cls({(source, each): 1 for each in which})

    @classmethod
    def total(cls, parts: Iterable["Sum"]) -> "Sum":
        weights: dict[tuple[Source, int], int] = defaultdict(int)
        constant = 0
        for part in parts:
            constant += part.constant
            for key, weight in part.weights.items():
                weights[key] += weight
        return cls({key: weight for key, weight in weights.items() if weight}, constant)

    def __sub__(self, other: "Sum") -> "Sum":
        return Sum.total([self, other * -1])

    def __mul__(self, factor: int) -> "Sum":
        return Sum({key: weight * factor for key, weight in self.weights.items() if factor}, self.constant * factor)

    def terms(self) -> tuple[Term, ...]:
        return tuple(Term(*key, weight) for key, weight in sorted(self.weights.items()))


TRUE, FALSE = Sum(constant=1), Sum()

Substitution = Callable[[Source, int], Sum | None]
RuleOrNumber = TypeVar("RuleOrNumber", bound=Rule)


def check_size(terms: int, place: str) -> None:
    if terms > MOST_TERMS:
        cause = f"compiles past the limit of {MOST_TERMS:,} terms."
        raise InputError(cause, "Shorten it, or use one tag for many names.", place=place)


def constant(value: int) -> Number:
    return Number((Threshold((), -value),))


class Builder:
    """Builds the thresholds of a rule.

    Given `most_cards`, the most that one zone can hold, it also refuses a sum that could overflow.
    """

    def __init__(self, place: str = "the rule", most_cards: int | None = None) -> None:
        self._place, self._most_cards = place, most_cards
        self._steps: dict[Threshold, int] = {}
        self._size = 0

    def at_least(self, amount: Sum, need: int) -> Sum:
        terms, need = amount.terms(), need - amount.constant
        low, high = span(terms, self._most_cards or MOST_IN_GAME)
        if not low < need <= high:
            return TRUE if need <= low else FALSE
        if all(term.weight < 0 for term in terms):
            return TRUE - self.at_least(Sum(amount.weights) * -1, 1 - need)
        common = gcd(*(term.weight for term in terms))
        if len(terms) == 1 and terms[0].source == "step":
            return Sum.of("step", [terms[0].which])
        self._check_total(max(-low, high) // common)
        if common > 1:
            terms = tuple(Term(source, which, weight // common) for source, which, weight in terms)
        return Sum.of("step", [self._position(Threshold(terms, -(-need // common)))])

    def all_of(self, conditions: Sequence[Sum]) -> Sum:
        return FALSE if FALSE in conditions else self.at_least(Sum.total(conditions), len(conditions))

    def any_of(self, conditions: Sequence[Sum]) -> Sum:
        return TRUE if TRUE in conditions else self.at_least(Sum.total(conditions), 1)

    def include(self, rule: Rule, substitute: Substitution) -> Sum:
        """Add another rule with some inputs replaced, and return its verdict or number.

        An input stays as it is where `substitute` returns None.
        """
        verdicts: list[Sum] = []
        for step in rule.steps:
            parts, unchanged = [], {}
            for source, which, weight in step.terms:
                if part := verdicts[which] if source == "step" else substitute(source, which):
                    parts.append(part * weight)
                else:
                    unchanged[source, which] = weight
            total = Sum.total([Sum(unchanged, -step.need), *parts])
            if isinstance(rule, Number) and len(verdicts) == len(rule.steps) - 1:
                return total
            verdicts.append(self.at_least(total, 0))
        return verdicts[-1]

    def verdict(self, rule: Rule) -> Sum:
        """Add another rule unchanged, and return its verdict."""
        if rule in (ALWAYS, NEVER):
            return TRUE if rule == ALWAYS else FALSE
        new: list[int] = []
        for terms, need in rule.steps:
            new.append(self._position(Threshold(_renumbered(terms, new), need)))
        return Sum.of("step", new[-1:])

    def rule(self, condition: Sum) -> Rule:
        """Return a condition as a Rule that has only the steps which it needs."""
        verdict = self.at_least(condition, 1)
        if not verdict.weights:
            return ALWAYS if verdict.constant else NEVER
        steps = list(self._steps)
        # The verdict is a step or its opposite, and the opposite of a step is that step with its signs turned.
        [(_, last, sign)] = verdict.terms()
        if sign < 0:
            turned = tuple(Term(source, which, -weight) for source, which, weight in steps[last].terms)
            steps[last] = Threshold(turned, 1 - steps[last].need)
        return _pruned(steps[: last + 1])

    def number(self, amount: Sum) -> Number:
        low, high = span(amount.terms(), self._most_cards or MOST_IN_GAME)
        self._check_total(max(-low, high) + abs(amount.constant))
        return Number(_pruned([*self._steps, Threshold(amount.terms(), -amount.constant)]).steps)

    def like(self, rule: RuleOrNumber, amount: Sum) -> RuleOrNumber:
        """Return the amount as a Number if `rule` is one, and otherwise as a Rule."""
        return type(rule)((self.number(amount) if isinstance(rule, Number) else self.rule(amount)).steps)

    def _check_total(self, largest: int) -> None:
        if self._most_cards and largest > MOST_TOTAL:
            raise InputError(f"a sum can pass the limit of {MOST_TOTAL:,}.", "Use smaller factors.", place=self._place)

    def _position(self, step: Threshold) -> int:
        self._size += len(step.terms)
        check_size(self._size, self._place)
        return self._steps.setdefault(step, len(self._steps))


def _pruned(steps: list[Threshold]) -> Rule:
    needed = {len(steps) - 1}
    for number in reversed(range(len(steps))):
        if number in needed:
            needed.update(term.which for term in steps[number].terms if term.source == "step")
    new = {old: number for number, old in enumerate(sorted(needed))}
    return Rule(tuple(Threshold(_renumbered(steps[old].terms, new), steps[old].need) for old in new))


def _renumbered(terms: tuple[Term, ...], new: Mapping[int, int] | Sequence[int]) -> tuple[Term, ...]:
    return tuple([Term("step", new[term.which], term.weight) if term.source == "step" else term for term in terms])
