"""Lay out the cells that a scenario's rules read, and turn each rule into terms over them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count

import numpy as np

from pipeline.engines.game.filling import Filler, within_limit
from pipeline.engines.game.jit import in_blocks
from pipeline.engines.game.packing_mana import ManaPacker
from pipeline.engines.game.rules import FIRST_ZONE, POINTERS, PROBES
from pipeline.engines.game.state import (
    BENEATH,
    COUNTERS,
    EXILE,
    GRAVEYARD,
    HAND,
    MIDDLE,
    MOST_CELLS,
    PLAY,
    PRIZES,
    TOP,
    UNDER,
)
from pipeline.engines.game.tables import MOST_SUMS, ProbeEntry, Tables, TermPair
from pipeline.engines.log import ZONES
from pipeline.language.steps import MOST_MOVED
from pipeline.language.words import NUMBERS, TALLIES
from pipeline.rules.play import MOST_COUNTER_NAMES, Probe
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, Rule, Term, Threshold

_ZONES_READ = {"hand": HAND, "play": PLAY, "graveyard": GRAVEYARD, "exile": EXILE, "prized": PRIZES, "deck": MIDDLE}
_ZONES_READ |= {"beneath": BENEATH}
_BY_KIND = (*_ZONES_READ, "old", *TALLIES)
_SHORTEST_SUM = 5
_HEAVIEST = 10_000  # a sum of larger weights could overflow its cell

Weights = tuple[tuple[int, int], ...]  # kinds and their weights


class RulePacker:
    def __init__(
        self,
        tables: Tables,
        scenario: Scenario,
        rules: Iterable[Rule],
        mana: ManaPacker,
        zones: Sequence[int],
        numbers: Filler[int],
    ) -> None:
        """Lay out the cells that these rules read. The `zones` are counted even if no rule reads them."""
        assert scenario.play
        self._tables, self._mana, self._casts = tables, mana, scenario.play.casts
        self.most_copies = _most_copies(scenario)
        rules = list(dict.fromkeys(rules))
        self._read: dict[str, set[int]] = defaultdict(set)
        for source, which, _ in (term for rule in rules for term in rule.terms()):
            self._read[source].add(which)
        self._sums = _sums_worth_keeping(rules)
        self._numbers, self._probes = numbers, scenario.play.probes
        self._by_kind: dict[frozenset[tuple[int, int]], int] = {}
        self._heights: list[int] = []
        for probe in self._probes:  # each stands after those that its own rules ask
            self._heights.append(1 + max(self._height(rule) for rule in (probe.first, probe.second or ALWAYS)))
        self._probe_cell = COUNTERS + MOST_COUNTER_NAMES + len(self._casts)
        longest = [
            max((len(r.steps) for r in rules if self._height(r) == height), default=0) + 1
            for height in range(1 + max(self._heights, default=0))
        ]
        self._banks = list(accumulate(longest, initial=self._probe_cell + bool(self._probes)))
        self._lay_out(in_blocks(self._banks[-1]), zones)
        self._terms = Filler(tables.terms, "terms in rules")
        self._terms.add([TermPair(is_last=True)])
        self._places: dict[Rule, int] = {}
        Filler(tables.probes, "words that are worked out").add(list(map(self._probe, self._probes)))

    def first_verdict(self, rule: Rule) -> int:
        """Return the first cell of a rule's verdicts. Those of the rules inside its probes lie before it."""
        return self._banks[self._height(rule)]

    def by_kind(self, values: Mapping[int, int]) -> int:
        """Return the place of a list that has a number for each kind, and for the kind of no card."""
        if (key := frozenset(values.items())) not in self._by_kind:
            self._by_kind[key] = self._numbers.add([values.get(kind, 0) for kind in range(self._tables.kind_count + 1)])
        return self._by_kind[key]

    def _height(self, rule: Rule) -> int:
        """Return how deeply the probes of a rule are nested."""
        asked = (term.which for term in rule.terms() if term.source == "probe") if rule.uses("probe") else ()
        return max(map(self._heights.__getitem__, asked), default=0)

    def _probe(self, probe: Probe) -> ProbeEntry:
        is_a_group = probe.sort in ("total", "greatest", "different")
        group = (
            POINTERS.index(probe.group) if probe.group in POINTERS else FIRST_ZONE + ZONES.index(probe.group or "play")
        )
        by_kind = dict(probe.weights) | dict.fromkeys(probe.kinds, 1)
        return ProbeEntry(
            sort=PROBES.index(probe.sort),
            group=group,
            which=probe.which,
            descent=probe.descent,
            by_kind=self._numbers.add(probe.cost) if probe.cost else self.by_kind(by_kind),
            first=self.rule(probe.first) if is_a_group else self.number(probe.first),
            second=self.number(probe.second) if probe.second else 0,
        )

    def kinds_read(self, source: str) -> set[int]:
        return self._read.get(source, set())

    def rule(self, rule: Rule) -> int:
        return 0 if rule == ALWAYS else self.number(rule)

    def number(self, rule: Rule) -> int:
        """Return the place of a rule's first term, which is never 0."""
        if rule not in self._places:
            first = self.first_verdict(rule)
            pairs = [pair for number, step in enumerate(rule.steps) for pair in self._pairs(step, number, first)]
            pairs[-1].is_last = True
            self._places[rule] = self._terms.add(pairs)
        return self._places[rule]

    def _lay_out(self, first_cell: int, zones: Sequence[int]) -> None:
        tables, read = self._tables, self._read
        tables.sum_count = in_blocks(len(self._sums))
        tables.count_width = tables.sum_count + in_blocks(tables.kind_count)
        tables.reads_rows = "counters" in read or "just_entered" in read
        weights = np.zeros((tables.kind_count, tables.sum_count), np.int64)
        for terms, column in self._sums.items():
            for kind, weight in terms:
                weights[kind, column] += weight
        Filler(tables.weights, "weights in rules").add(weights.ravel().tolist())

        free = count(first_cell, tables.count_width)
        counted = [zone for source, zone in _ZONES_READ.items() if source in read]
        for zone in sorted({*zones, *counted, *[PLAY] * ("old" in read)}):
            tables.counts_at[zone] = next(free)
        tables.counts_at[TOP] = tables.counts_at[UNDER] = tables.counts_at[MIDDLE]
        of_a_turn = [name for name in TALLIES if name in read and TALLIES[name].of_this_turn]
        of_a_game = [name for name in ("old", *TALLIES) if name in read and name not in of_a_turn]
        self.cells_at = {name: next(free) for name in of_a_game + of_a_turn}
        self.cell_count = tables.end_turn_cell = within_limit(next(free), MOST_CELLS, "counts that rules read")
        tables.first_turn_cell = self.cell_count - len(of_a_turn) * tables.count_width
        tables.first_tally_cell = min(
            (at for name, at in self.cells_at.items() if name != "old"), default=self.cell_count
        )
        tables.old_at = self.cells_at.get("old", 0)

    def _pairs(self, step: Threshold, number: int, first_verdict: int) -> list[TermPair]:
        """Return one threshold as pairs of products. A pair asks its first one, if that is a can_cast or a probe."""
        products = [
            each
            for source, terms in _by_source(step.terms).items()
            for each in self._products(source, terms, first_verdict)
        ]
        pairs = [
            TermPair(COUNTERS + MOST_COUNTER_NAMES + which, weight, price=self._mana.price(self._casts[which]))
            for which, weight in _by_source(step.terms).get("cast", ())
        ]
        probes = _by_source(step.terms).get("probe", ())
        pairs += [TermPair(self._probe_cell, weight, price=which + 1, is_probe=True) for which, weight in probes]
        for pair in pairs:
            if not pair.price:  # it costs nothing, so its weight is a constant
                step, pair.weight = step._replace(need=step.need - pair.weight), 0
            pair.other_cell, pair.other_weight = products.pop() if products else (0, 0)
        products += [(0, 0)] * (len(products) % 2 + 2 * (not pairs and not products))
        pairs += [TermPair(*one, *other) for one, other in zip(products[::2], products[1::2], strict=True)]
        for pair in pairs:
            pair.need, pair.verdict, pair.goes_on = step.need, first_verdict + number, pair is not pairs[-1]
        return pairs

    def _products(self, source: str, terms: Weights, first_verdict: int) -> Iterator[tuple[int, int]]:
        """Yield the cells and the weights that stand for the terms of one source."""
        tables = self._tables
        if source in _BY_KIND:
            start = tables.counts_at[_ZONES_READ[source]] if source in _ZONES_READ else self.cells_at[source]
            kept = [(self._sums[terms], 1)] if terms in self._sums else [(tables.sum_count + n, w) for n, w in terms]
            yield from ((start + place, weight) for place, weight in kept)
        elif source not in ("cast", "probe"):
            first = {"step": first_verdict, "counters": COUNTERS}.get(source) or NUMBERS.index(source)
            yield from ((first + which, weight) for which, weight in terms)


def _by_source(terms: Iterable[Term]) -> dict[str, Weights]:
    found = defaultdict(list)
    for source, which, weight in terms:
        found[source].append((which, weight))
    return {source: tuple(each) for source, each in found.items()}


def _sums_worth_keeping(rules: Iterable[Rule]) -> dict[Weights, int]:
    """Return the sums over kinds that spare the most terms, each with its place. Every counted zone keeps them all."""
    saved = Counter[Weights]()
    for step in (step for rule in rules for step in rule.steps):
        for source, terms in _by_source(step.terms).items():
            if source in _BY_KIND and len(terms) >= _SHORTEST_SUM and all(abs(w) <= _HEAVIEST for _, w in terms):
                saved[terms] += len(terms)
    return {terms: place for place, (terms, _) in enumerate(saved.most_common(MOST_SUMS))}


def _most_copies(scenario: Scenario) -> list[int]:
    """Return, for each kind, the most cards that can be of it at one time."""
    play = scenario.play
    assert play
    beside = Counter(play.commanders + play.side + play.coin)
    tokens = {step.kind for step in play.steps() if step.verb == "create"}
    tokens |= set(range(len(play.cards))) if any(step.verb in ("copy", "become") for step in play.steps()) else set()
    homes = [card.home for card in play.cards]
    return [scenario.counts[home] + beside[home] + MOST_MOVED * (home in tokens) for home in homes]
