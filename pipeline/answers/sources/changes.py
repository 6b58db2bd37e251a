"""Changes of lands, and what each does for the deck as a whole."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from pipeline.answers.sources.colours import basic_of, in_order, name_of
from pipeline.answers.sources.demands import Demand
from pipeline.answers.sources.supply import ColourNeed, ManaSource, ManaSupply
from pipeline.cards.deck import Card, Deck
from pipeline.language.abilities import NO_EFFECTS
from pipeline.language.cost import Cost
from pipeline.rules.paying import COLOURS

Copies = Mapping[str, int]  # the copies to add to each card, or if negative to take from it

_LAND_NAMES = {2: "dual", 3: "three-colour source"}
_LEAST_CHANCE = 0.05  # a floor on chances, without which a card that lacks two colours would gain from neither
_LEAST_STEP = 0.001  # a trade of one land that gains less than this is not worth naming


@dataclass(frozen=True)
class LandChange:
    """Lands to add and to cut, and the share of coloured spells that have their colours before and after."""

    add: Mapping[str, int]
    cut: Mapping[str, int]
    before: float
    after: float
    described: frozenset[str] = frozenset()  # the keys of `add` that describe lands, and are no card's name

    def __str__(self) -> str:
        added = (f"+{n} {name}{'s' * (n > 1 and name in self.described)}" for name, n in self.add.items())
        return ", ".join([*added, *(f"-{copies} {name}" for name, copies in self.cut.items())])

    def content(self) -> dict[str, Any]:
        counts = {"add": dict(self.add), "cut": dict(self.cut), "described": sorted(self.described)}
        return {"text": str(self), **counts, "before": self.before, "after": self.after}


class Trades:
    """A scorer of lists that differ from a deck in its lands. The supply must hold each land that may be added."""

    def __init__(self, supply: ManaSupply, demands: Sequence[Demand]) -> None:
        self._supply = supply
        self._fair = self._by_card(demands, lambda demand: demand.weight)
        on_curve = [replace(each, turn=each.curve_turn) for each in demands]
        self._printed = self._by_card(on_curve, lambda demand: demand.card.count)
        self._asked = frozenset[str]().union(*(each.colours for each in demands))

    def score(self, more: Mapping[str, int] = {}) -> float:
        """Return the mean, over the coloured spells, of the chance that each has its colours when it is wanted."""
        return self._mean(self._fair, more)

    def best(self, offers: Callable[[Copies], Iterable[Counter[str]]], begun: Copies) -> Counter[str]:
        """Make the best of the trades on offer, for as long as one helps.

        A trade must also help with every card cast on curve, so that it does not hang on which turns are thought fair.
        """
        more = Counter(begun)
        while True:
            fair, printed = (self._mean(each, more, _LEAST_CHANCE) for each in (self._fair, self._printed))
            gains = [
                ((self._mean(self._fair, each, _LEAST_CHANCE) - fair) / (each - more).total(), each)
                for each in offers(more)
            ]
            better = (each for gain, each in sorted(gains, key=lambda pair: -round(pair[0], 9)) if gain >= _LEAST_STEP)
            if (
                trade := next(
                    (each for each in better if self._mean(self._printed, each, _LEAST_CHANCE) > printed), None
                )
            ) is None:
                return more
            more = trade

    def trading(self, more: Copies, added: Card, cuts: Iterable[ManaSource], most: int) -> Iterator[Counter[str]]:
        """Yield the lists with up to `most` more of a land, in place of any one of these that the deck can spare."""
        can_add = more.get(added.name, 0) >= 0 and any(each.card.name == added.name for each in self._supply.lands)
        for land in (each for each in cuts if can_add and each.card.name != added.name):
            for copies in range(1, min(most, self._spare(land, more)) + 1):
                traded = Counter(more)
                traded.update({added.name: copies, land.card.name: -copies})
                yield traded

    def _spare(self, land: ManaSource, more: Copies) -> int:
        """Return how many copies of a land may be cut.

        The last basic of a wanted colour stays, as searches may need it.
        """
        is_sought = is_basic(land) and bool(land.sure_colours & self._asked)
        change = more.get(land.card.name, 0)
        return land.card.count + change - is_sought if change <= 0 else 0

    def _by_card(
        self, demands: Sequence[Demand], weight: Callable[[Demand], float]
    ) -> dict[tuple[ColourNeed, ...], float]:
        cards = defaultdict(list)
        for demand in demands:
            cards[demand.card.name].append(demand)
        weights: dict[tuple[ColourNeed, ...], float] = defaultdict(float)
        for some in cards.values():
            weights[tuple(each.need(self._supply) for each in some)] += weight(some[0])
        return weights

    def _mean(self, weights: Mapping[tuple[ColourNeed, ...], float], more: Copies, floor: float = 0.0) -> float:
        supply = self._supply
        needs = {need for needs in weights for need in needs}
        chances = {need: supply.chances.of(supply.count(need, more), need.symbols, need.turn) for need in needs}
        total = sum(
            weight * prod(floor + (1 - floor) * chances[need] for need in needs) for needs, weight in weights.items()
        )
        return total / sum(weights.values())


def is_basic(land: ManaSource) -> bool:
    """Return whether a land gives one colour and does nothing else, so that a deck loses only that colour with it."""
    card = land.card
    is_plain = card.effects == NO_EFFECTS and card.reading in ("unknown", "whole", "plain") and card.cost is None
    is_told = card.reading == "unknown" or not card.tags.isdisjoint(("basic", "sigil"))
    return (
        is_plain
        and is_told
        and len(land.sure_colours) == 1
        and len(card.provides.symbols if card.provides else ()) == 1
    )


def gives_one_mana(land: ManaSource) -> bool:
    """Return whether a land gives exactly one mana. One that gives more, or none, does work that no basic could."""
    mana = [len(each.symbols) for ability in land.abilities for each in ability.mana]
    return "power" in land.card.tags or max(mana, default=int(land.card.reading == "unknown")) == 1


def basic_for(letter: str, supply: ManaSupply) -> Card:
    """Return the deck's own basic of a colour, or else the game's."""
    own = [each.card for each in supply.lands if is_basic(each) and each.sure_colours == {letter}]
    usual, limit = basic_of(letter, supply.payment), supply.ruleset.copies
    unlimited = [card for card in own if card.reading != "unknown" or not limit or card.count > limit.most]
    named = [card for card in own if card.name == usual.name]
    return max([*unlimited, *named], key=lambda card: card.count, default=usual)


def with_colour(land: ManaSource, letter: str, supply: ManaSupply) -> Card | None:
    """Return a land like this one that also gives a colour. It has no name, as the best depends on the format."""
    letters = in_order(land.sure_colours - {"C"} | {letter}, supply.payment)
    if letter in land.sure_colours or len(letters) not in _LAND_NAMES or not gives_one_mana(land):
        return None
    name = f"{'-'.join(name_of(each, supply.payment) for each in letters)} {_LAND_NAMES[len(letters)]}"
    symbols = tuple(map(tuple, letters)) if supply.payment == "influence" else (tuple(letters),)
    return Card(name, 0, provides=Cost(int(supply.payment == "influence"), symbols), tags=frozenset({supply.tag}))


def with_lands_to_add(supply: ManaSupply, letters: Sequence[str]) -> Deck:
    """Return the deck with no copies yet of the basics and duals that would give more of these colours."""
    known = [letter for letter in letters if letter in COLOURS[supply.payment]]
    duals = filter(None, (with_colour(land, letter, supply) for letter in known for land in supply.lands))
    new = {card.name: card for card in (*(basic_for(letter, supply) for letter in known), *duals)}
    names = {card.name for card in supply.deck.cards}
    return replace(supply.deck, cards=(*supply.deck.cards, *(card for card in new.values() if card.name not in names)))


def changed(deck: Deck, more: Copies) -> Deck:
    return replace(deck, cards=tuple(replace(card, count=card.count + more.get(card.name, 0)) for card in deck.cards))
