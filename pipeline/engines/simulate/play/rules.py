"""The counts of one game's cards, and asking rules of them.

All that a rule can read is in one array. A long sum over a pile's kinds has a place of its own there, which is kept up
to date as cards move, so a rule costs the same for 5 kinds as for 99.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.simulate.jit.arrays import add_all, mark_all, onward, padded
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.records import Numbers, numbers
from pipeline.engines.simulate.play.mana import Cost, Tariff, first_payable
from pipeline.rules.play import Price
from pipeline.rules.thresholds import ALWAYS, Rule, Term

# Those that rules read have the names of their sources. `seen` is left empty by each step, the next two are emptied
# together each turn, and the others are set up for each game.
PILES = ("hand", "played", "old", "prized", "deck", "gone", "side", "commanders", "seen", "this_turn", "used")
TURN, MULLIGANS, REDEALS, _CASTS = range(4)  # places after the piles; then come the verdicts of steps

_SHORTEST_SUM, _MOST_SUMS = 3, 64  # each sum makes every move from or to its pile slower

Sum = tuple[tuple[int, int], ...]  # kinds and their weights


@dataclass
class Pile:
    counts: Numbers
    width: int
    sums: Numbers
    weights: Numbers  # by kind, then by sum
    words: int
    ready: Numbers  # bits for the options of the kinds that are here
    options: Numbers  # by kind, then by word

    def fill(self, cards: Iterable[int]) -> None:
        for kind, count in Counter(cards).items():
            self.counts[kind] += count
            self.sums += count * self.weights[kind]
            self.ready |= self.options[kind]


@dataclass
class Cast:
    place: int
    unspent: Numbers
    price: Sequence[Cost]


@dataclass
class Code:
    """For each step: its need, its number of terms, and each term's place and weight."""

    words: Sequence[int]
    values: Numbers
    verdicts: Numbers
    casts: Sequence[Cast]


class Coder:
    """Lays out the piles for these rules, and turns each into code. `options` has the bits of some piles, by kind."""

    def __init__(
        self, rules: Iterable[Rule], kinds: int, options: Mapping[str, Numbers], casts: Sequence[Price], tariff: Tariff
    ) -> None:
        self._rules = list(dict.fromkeys(rules))
        self._sums = _sums_worth_keeping(self._rules)
        self._made: dict[Rule, Code] = {}
        self._kinds = padded(kinds)
        bits = {name: options.get(name, np.zeros((kinds, 0), np.int64)) for name in PILES}
        sizes = [self._kinds + padded(len(self._sums[name])) + bits[name].shape[1] for name in PILES]
        self.end, self.empty_at_first, self.of_a_game = sum(sizes), sum(sizes[:4]), sum(sizes[:-3])
        self._starts = {name: sum(sizes[:number]) for number, name in enumerate(PILES)} | {
            "turn": self.end + TURN,
            "mulligans": self.end + MULLIGANS,
            "redeals": self.end + REDEALS,
            "cast": self.end + _CASTS,
            "step": self.end + _CASTS + len(casts),
        }
        self.values = numbers(self._starts["step"] + max(len(rule.steps) for rule in self._rules))
        self.of_this_turn = sum(sizes[-2:]) * (self.reads("this_turn") or self.reads("used"))  # worth emptying
        self.piles = {name: self._pile(name, bits[name]) for name in PILES}
        self._casts = [
            Cast(self._starts["cast"] + which, tariff.pool.unspent, tariff.price(price))
            for which, price in enumerate(casts)
        ]

    def _pile(self, name: str, options: Numbers) -> Pile:
        width, words = padded(len(self._sums[name])), options.shape[1]
        weights = numbers(self._kinds * width).reshape(self._kinds, width)
        for terms, column in self._sums[name].items():
            for kind, weight in terms:
                weights[kind, column] += weight
        counts, sums, ready, _ = np.split(self.values[self._starts[name] :], np.cumsum([self._kinds, width, words]))
        return Pile(counts, width, sums, weights, words, ready, options)

    def reads(self, source: str) -> bool:
        return any(rule.uses(source) for rule in self._rules)

    def rule(self, rule: Rule) -> Code | None:
        """None is always true."""
        return None if rule == ALWAYS else self.number(rule)

    def number(self, rule: Rule) -> Code:
        if rule not in self._made:
            words = []
            for step in rule.steps:
                terms = [term for source, each in _by_source(step.terms).items() for term in self._terms(source, each)]
                words += [step.need, len(terms), *(word for term in terms for word in term)]
            casts = [self._casts[which] for which in {term.which for term in rule.terms() if term.source == "cast"}]
            self._made[rule] = Code(words, self.values, self.values[self._starts["step"] :], casts)
        return self._made[rule]

    def _terms(self, source: str, terms: Sum) -> list[tuple[int, int]]:
        start = self._starts[source]
        if terms in self._sums[source]:
            return [(start + self._kinds + self._sums[source][terms], 1)]
        return [(start + which, weight) for which, weight in terms]


def _by_source(terms: Iterable[Term]) -> dict[str, Sum]:
    found = defaultdict(list)
    for source, which, weight in terms:
        found[str(source)].append((which, weight))
    return {source: tuple(each) for source, each in found.items()}


def _sums_worth_keeping(rules: Iterable[Rule]) -> dict[str, dict[Sum, int]]:
    """For each pile, with their columns."""
    saved = Counter[tuple[str, Sum]]()
    for step in (step for rule in rules for step in rule.steps):
        for source, terms in _by_source(step.terms).items():
            if source in PILES and len(terms) >= _SHORTEST_SUM:
                saved[source, terms] += len(terms)
    sums: dict[str, dict[Sum, int]] = defaultdict(dict)
    for (source, terms), _ in saved.most_common():
        if len(sums[source]) < _MOST_SUMS:
            sums[source][terms] = len(sums[source])
    return sums


@inlined
def change(pile: Pile, kind: int, amount: int) -> None:
    count = pile.counts[kind] + amount
    pile.counts[kind] = count
    add_all(pile.sums, pile.width, onward(pile.weights, kind * pile.width), amount)
    mark_all(pile.ready, pile.words, onward(pile.options, kind * pile.words), -int(count > 0))


@compiled
def _ask_casts(number: Code) -> None:
    for cast in number.casts:
        number.values[cast.place] = first_payable(cast.unspent, cast.price, 0) >= 0


@inlined
def value_of(number: Code) -> int:
    """The last step's sum less its need."""
    code, values = number.words, number.values
    if len(number.casts):
        _ask_casts(number)
    at = step = value = 0
    while at < len(code):
        value, end = -code[at], at + 2 + 2 * code[at + 1]
        at += 2
        while at != end:
            value += values[code[at]] * code[at + 1]
            at += 2
        number.verdicts[step] = value >= 0
        step += 1
    return value


@inlined
def holds(rule: Code | None) -> bool:
    if rule:
        return bool(value_of(rule) >= 0)
    return True
