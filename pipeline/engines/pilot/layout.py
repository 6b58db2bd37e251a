"""Choose one scenario's features, with their names and sizes, and load a network's weights by those names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.game.filling import Filler
from pipeline.engines.game.jit import UNITS
from pipeline.engines.game.packing import Packer
from pipeline.engines.pilot.bench_layout import bench_features
from pipeline.engines.pilot.features import (
    FIRST,
    MOST_SETS,
    MOST_VERDICTS,
    MOST_WATCHED,
    OF_A_KIND,
    OF_BODIES,
    SORTS,
    TRAITS,
    FeatureSpec,
    Watched,
)
from pipeline.engines.pilot.network import OUTPUT_ROWS, OUTPUTS, Network, Span
from pipeline.engines.policy import Weights
from pipeline.language.words import TALLIES
from pipeline.rules.play import Instruction, Mana, Play
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import BY_KIND, NEVER, Number, Rule, Threshold

_MOST_COPIES = 6  # of one kind in one place; more count as this many
_SIZES = {
    "level": 8, "life": 20, "income": 10, "graveyard": 8, "cards left": 6, "steps left": 3, "plays": 2, "unspent": 6,
    "sources": 6, "held": 7, "life to take": 20, "life to take, roughly": 16, "life after attack": 20, "poison": 10,
    "power": 20, "power, roughly": 12, "ready power": 16, "creatures": 12, "attacks needed": 16, "player's counters": 8,
    "attached": 4, "deck running out": 8, "commander damage": 7, "extra": 3,
}  # fmt: skip
_USUAL_MANA, _MOST_MANA = 12, 60  # amounts are told apart up to the dearest price, within these
_FARTHEST = 24  # below what a rule needs, a sum is told apart only this far
_DEAR = 3  # a price from which cards that do the same share their trait
_FIRST_INPUTS, _FIRST_OUTPUTS = 0.03, 0.3  # a new weight is within these of 0


class Feature(NamedTuple):
    names: tuple[str, ...]  # a kind of card goes by the name of each card in it
    size: int


class FeatureLayout:
    """One scenario's features. It fills `spec` when it is made. Without a packer, it has only those of a hand."""

    def __init__(self, spec: FeatureSpec, scenario: Scenario, packer: Packer | None = None) -> None:
        self._scenario, self._spec = scenario, spec
        self.turns = scenario.last_turn + 1 if packer else 1
        self.features = [
            Feature((f"{sort} {number}",), _SIZES.get(sort, 1))
            for sort, count in SORTS.items()
            for number in range(count)
        ]
        self.features[FIRST["turn"]] = Feature(("turn",), min(self.turns, _FARTHEST))
        self._add_traits()
        if packer:
            self._add_mana(packer)
            self._add_rules(packer)
        if not (packer and packer.tables.has_bodies):
            for sort in OF_BODIES:
                self.features[FIRST[sort] : FIRST[sort] + SORTS[sort]] = [Feature((), 0)] * SORTS[sort]
        for number, kind in enumerate(scenario.kinds):
            copies = packer.rules.most_copies[number] if packer else kind.count
            for place in OF_A_KIND:
                size = {"counters": _MOST_COPIES, "next": 1}.get(place, min(max(copies, 1), _MOST_COPIES))
                size = size if packer or place == "hand" else 0
                self.features.append(Feature(tuple(f"{place}: {name}" for name in self._names(number)), size))
        if packer and packer.tables.has_bench:
            names = list(map(self._names, range(len(scenario.kinds))))
            self.features += [Feature(*each) for each in bench_features(spec.bench, packer, len(self.features), names)]

    def load(self, network: Network, weights: Weights | None, seed: int) -> Weights:
        """Point the network at new arrays, and return them. Each feature that `weights` knows is copied from there."""
        sizes = np.array([feature.size for feature in self.features])
        firsts = np.cumsum(sizes) - sizes
        spans = np.column_stack([firsts, sizes]).astype(np.int32)
        Filler(network.features, "features for auto").add([Span(*each) for each in spans.tolist()])
        Filler(network.spans, "weights for auto").add([Span(*each) for each in np.repeat(spans, sizes, 0).tolist()])
        places, times = dict[str, tuple[int, int]](), Counter[str]()
        for feature, first in zip(self.features, firsts.tolist(), strict=True):
            for name in feature.names if feature.size else ():
                places[name + "'" * times[name]] = first, feature.size  # Sorts of restricted mana can share a letter.
                times[name] += 1
        paces = np.frombuffer(network.paces, np.float32, sizes.sum())  # type: ignore[call-overload]
        loaded = Weights(places, _aligned(len(paces)), _aligned(self.turns * OUTPUT_ROWS), paces)
        paces[:] = 1
        if weights:
            _copy(weights, loaded)
        else:
            _begin(loaded, sizes, seed)
        network.inputs, network.input_count = loaded.inputs.ctypes.data, loaded.inputs.size
        network.outputs, network.output_count = loaded.outputs.ctypes.data, loaded.outputs.size
        return loaded

    def _names(self, kind: int) -> list[str]:
        names, play = [name for name, _ in self._scenario.kinds[kind].cards], self._scenario.play
        if not play or play.cards[kind].home == kind:
            return names
        faces = [number for number, card in enumerate(play.cards) if card.home == play.cards[kind].home]
        return [f"{name}, face {faces.index(kind)}" for name in self._names(play.cards[kind].home)]

    def _add_traits(self) -> None:
        """Add the traits that the most cards share. They let a deck of singletons learn about all its lands at once."""
        scenario, holders = self._scenario, defaultdict[str, set[int]](set)
        for trait, kind in _traits(scenario):
            holders[trait].add(kind)
        distinct = {frozenset(kinds): trait for trait, kinds in reversed(holders.items()) if len(kinds) > 1}
        commonest = sorted(distinct, key=lambda kinds: (-sum(scenario.kinds[k].count for k in kinds), distinct[kinds]))
        for place, kinds in enumerate(commonest[:TRAITS]):
            self.features[FIRST["held"] + place] = Feature((f"held: {distinct[kinds]}",), _SIZES["held"])
            self.features[FIRST["coming"] + place] = Feature((f"coming: {distinct[kinds]}",), 1)
            for kind in kinds:
                self._spec.traits[kind * TRAITS + place] = 1

    def _add_mana(self, packer: Packer) -> None:
        play, spec = packer.play, self._spec
        prices = [*play.casts, *(action.price for action in play.actions)]
        sets = packer.mana.deciding_sets(prices)
        sets = sorted(sets, key=lambda place: (place > 0, packer.mana.sets[place].bit_count()))[:MOST_SETS]
        spec.set_count, spec.sets[: len(sets)] = len(sets), sets
        dearest = max((_amount(way) for price in prices for way in price), default=0)
        most_mana = min(max(dearest, _USUAL_MANA), _MOST_MANA)
        for number, place in enumerate(sets):
            name = _letters(play, packer.mana.sets[place]) if place else "mana"
            for sort in ("unspent", "sources"):
                self.features[FIRST[sort] + number] = Feature(
                    (f"{sort}: {name}",), _SIZES[sort] if place else most_mana
                )

    def _add_rules(self, packer: Packer) -> None:
        """Watch how near the goal's parts are, and the tallies that cards read, which no zone shows."""
        query, spec = self._scenario.query, self._spec
        goal = query.asked[-1]
        spec.counts_life = packer.play.can_be_lost
        spec.goal, spec.first_verdict = packer.rules.number(goal), packer.rules.first_verdict(goal)
        spec.verdict_count = min(len(goal.steps) - 1, MOST_VERDICTS)
        sums = [step for step in (*goal.steps, *query.given.steps) if not step.weights("step", "cast")]
        sums = [step for step in sums if step not in goal.steps[:-1] or step.need > 1 or min(_weights(step)) < 0]
        for step in (step for rule in dict.fromkeys(packer.play.rules()) for step in rule.steps):
            sums.append(Threshold(tuple(term for term in step.terms if term.source in TALLIES), step.need))
        needs = dict(sorted((step for step in sums if step.terms), key=lambda step: step.need))
        for number, terms in enumerate([*dict.fromkeys(step.terms for step in sums if step.terms)][:MOST_WATCHED]):
            step = Threshold(terms, needs[terms])
            sign = -1 if max(_weights(step)) < 0 else 1
            step = Threshold(tuple(term._replace(weight=sign * term.weight) for term in terms), sign * step.need)
            is_measure = bool(query.measures) and terms == goal.steps[-1].terms
            below = _MOST_COPIES if min(_weights(step)) < 0 else min(max(step.need, 0), _FARTHEST)
            spec.watched[number] = Watched(packer.rules.number(Number((step,))), below)
            spec.watched_count += 1
            size = _FARTHEST if is_measure else below + (_MOST_COPIES if step.need < 1 else 1)
            self.features[FIRST["watched"] + number] = Feature((f"watched {number}",), size)


def _weights(step: Threshold) -> list[int]:
    return [weight for _, _, weight in step.terms] or [0]


def _amount(price: Mana) -> int:
    return price.number + len(price.symbols)


def _letters(play: Play, colours: int) -> str:
    return "".join(letter for bit, letter in enumerate(play.letters) if colours >> bit & 1)


def _traits(scenario: Scenario) -> Iterator[tuple[str, int]]:
    """Yield each trait with a kind that has it: what the goal counts it for, what it uses up, and what it does."""
    yield from (("any card", kind) for kind in range(len(scenario.kinds)))
    play, rules = scenario.play, [scenario.query.asked[-1], *(cast.payable for cast in scenario.query.casts)]
    for number, rule in enumerate(rules):
        yield from _counted(rule, f"counted {number}")
    for action in play.actions if play else ():
        assert play
        card, price = play.cards[action.becomes], min(min(map(_amount, action.price), default=_DEAR), _DEAR)
        kind = play.cards[action.kind].home
        yield from ((f"limit {limit}", kind) for limit in action.limits)
        gifts = [card.gives, *(step.mana for step in action.steps)]
        colours = Counter(letter for gift in gifts for symbol in gift.symbols for letter in _letters(play, symbol))
        if action.limits:
            yield from ((f"limit gives {letter}", kind) for letter in colours)
            yield from [("limit tapped", kind)] * (card.tapped != NEVER)
        elif not action.using:
            yield from [(f"gives for {price}", kind)] * (card.gives != Mana())
            yield f"costs {price}", kind
        yield from ((does, kind) for does in _does(action.steps))
        if card.body and card.body.is_creature and play.combat and not action.using:
            yield from (("creature", kind), (f"creature for {price}", kind))
    for listener in play.listeners if play else ():
        assert play
        yield from ((does, play.cards[listener.kind].home) for does in _does(listener.steps))


def _counted(rule: Rule, name: str) -> Iterator[tuple[str, int]]:
    for number, step in enumerate(rule.steps):
        for source, kind, weight in step.terms:
            if source in BY_KIND:
                yield f"{name}.{number} {'for' if weight > 0 else 'against'}", kind
                yield f"{name} {'for' if weight > 0 else 'against'}", kind


def _does(steps: Sequence[Instruction]) -> Iterator[str]:
    for step in steps:
        if step.source == "deck" or step.verb in ("add", "create", "damage"):
            yield f"{step.verb} to {step.to}".removesuffix(" tapped")


def _aligned(rows: int) -> NDArray[np.float32]:
    """Return rows of zeros that begin on a line of the processor's cache."""
    room = np.zeros((rows + 1) * UNITS, np.float32)
    start = -room.ctypes.data % 64 // room.itemsize
    return room[start : start + rows * UNITS].reshape(rows, UNITS)


def _begin(weights: Weights, sizes: NDArray[np.int64], seed: int) -> None:
    """Fill new weights at random. The rows of one feature begin alike, and so do the outputs of each turn."""
    dice = np.random.PCG64(seed % 2**64)

    def within(bound: float, rows: int) -> NDArray[np.float64]:
        return (dice.random_raw((rows, UNITS)) / 2.0**63 - 1) * bound

    weights.inputs[:] = np.repeat(within(_FIRST_INPUTS, len(sizes)), sizes, 0)
    weights.outputs.reshape(-1, OUTPUT_ROWS, UNITS)[:, :OUTPUTS] = within(_FIRST_OUTPUTS, 1)


def _copy(source: Weights, target: Weights) -> None:
    """Copy weights by their features' names. A count or a turn past the source's last takes that last one's weights."""
    for name, (first, size) in reversed(target.places.items()):
        if name in source.places:
            source_first, source_size = source.places[name]
            target.inputs[first : first + size] = source.inputs[
                source_first + np.arange(size).clip(max=source_size - 1)
            ]
    by_turn, turns = source.outputs.reshape(-1, OUTPUT_ROWS, UNITS), len(target.outputs) // OUTPUT_ROWS
    target.outputs[:] = by_turn[np.arange(turns).clip(max=len(by_turn) - 1)].reshape(-1, UNITS)
