"""What a list is scored by: a mean over some questions and seats, each compiled once for all the lists."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pipeline.answers.evaluate import Engine
from pipeline.answers.piloting.pilots import best_if_cheap, key_of, pilot_for
from pipeline.answers.prepare import checked, prepare
from pipeline.answers.tune.space import BLANKS, Group, Point, Space, recounted
from pipeline.cards.deck import Deck
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.notes import Note
from pipeline.progress import in_threads
from pipeline.rules.assemble import assemble
from pipeline.rules.bottom import takes_default_bottom, with_default_bottom
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.version import VERSION

_SEVERAL = 4  # copies


@dataclass(frozen=True)
class Part:
    question: Question
    seat: Seat
    cards: frozenset[str] | None = None  # if set, it weighs as much as the copies of these
    pilot: Pilot | None = None  # it makes auto's choices for every list; without one, each list's are solved


@dataclass(frozen=True)
class Objective:
    """It travels to the workers."""

    id: str  # hashes all that decides a score
    space: Space
    ruleset: Ruleset
    parts: tuple[Part, ...]
    seed: int
    said: tuple[Note, ...] = ()  # already, so that no worker says them again

    @property
    def is_learned(self) -> bool:
        return self.parts[0].pilot is not None

    @property
    def is_measure(self) -> bool:
        return self.parts[0].question.measure is not None

    def weights(self, point: Point) -> list[float]:
        deck = self.space.deck
        counts = {card.name: card.count for card in (*deck.commanders, *deck.cards)} | self.space.cards(point)
        copies = [1 if part.cards is None else sum(counts[name] for name in part.cards) for part in self.parts]
        return [each / max(sum(copies), 1) for each in copies]


def of_question(space: Space, ruleset: Ruleset, question: Question, seats: Sequence[Seat], seed: int) -> Objective:
    return objective_of(space, ruleset, [Part(question, seat) for seat in seats], seed)


def with_pilots(objective: Objective, engine: Engine) -> Objective:
    """Train one pilot for each part that has auto, on a deck with several copies of every card that can change.

    There is no need for any where the best choices for that deck are all quick to find.
    """
    deck, ruleset = _to_learn_on(objective.space), objective.ruleset
    if engine == "exact" or not objective.parts[0].question.has_auto:
        return objective
    scenarios = [prepare(deck, ruleset, part.question, part.seat, objective.seed) for part in objective.parts]
    if not all(each.auto for each in scenarios) or (engine == "auto" and all(map(best_if_cheap, reversed(scenarios)))):
        return objective
    warm_up(scenarios)
    distinct = dict(zip(keys := list(map(key_of, scenarios)), scenarios, strict=True))
    pilots = dict(zip(distinct, in_threads([partial(pilot_for, each) for each in distinct.values()]), strict=True))
    parts = (replace(part, pilot=pilots[key]) for part, key in zip(objective.parts, keys, strict=True))
    return replace(objective, parts=tuple(parts))


def objective_of(space: Space, ruleset: Ruleset, parts: Sequence[Part], seed: int) -> Objective:
    decks = space.deck, with_every_card(space)
    ids = [prepare(deck, ruleset, part.question, part.seat, seed).id for part in parts for deck in decks]
    groups = [(group.now, group.limits, group.allowed[-1], group.costs, group.kept) for group in space.groups]
    lands = [(sorted(land.types), sorted(map(sorted, land.finds))) for card in decks[0].cards if (land := card.land)]
    weights = [part.cards and sorted(part.cards) for part in parts]
    digest = hashlib.sha256(repr([VERSION, ids, groups, lands, weights]).encode()).hexdigest()
    return Objective("t" + digest[:24], space, ruleset, tuple(parts), seed)


def with_every_card(space: Space) -> Deck:
    return recounted(space.deck, {name: max(1, count) for name, count in space.cards(space.current).items() if name})


def _to_learn_on(space: Space) -> Deck:
    """Return a deck with each varied card high in its range, since a pilot learns nothing of copies that it lacks."""

    def copies(group: Group) -> int:
        top = group.allowed[-1]
        return group.count if group.gives_way else max(group.count, min(top, _SEVERAL), (group.count + top) // 2)

    counts = space.cards(tuple(map(copies, space.groups)))
    return recounted(space.deck, {name: max(1, count) for name, count in counts.items() if name})


class Compiler:
    """One part's scenario for any list.

    Where the rules do not depend on the counts, they are compiled for the most copies of each card, and every list has
    the same kinds. That is quicker, and lets lists share their luck and the exact engine's graph.
    """

    def __init__(self, objective: Objective, part: Part) -> None:
        self._objective, self._part, space = objective, part, objective.space
        most = space.cards(tuple(max(group.allowed[-1], group.count) for group in space.groups))
        self._most = {name: max(2, count) for name, count in most.items()}
        self._widest: dict[object, Scenario | None] = {}

    def scenario(self, point: Point) -> tuple[Scenario, Scenario | None]:
        """The list's own, and the one with the most copies if it differs from that only in its counts."""
        space, ruleset = self._objective.space, self._objective.ruleset
        counts = space.cards(point)
        deck = recounted(space.deck, counts)
        fetched = tuple(card.provides for card in deck.cards if card.land and card.land.finds)
        if fetched not in self._widest:
            self._widest[fetched] = self._for_all_counts(deck)
        if (widest := self._widest[fetched]) is None:
            return checked(self._compiled(deck), deck, ruleset), None
        own = with_counts(widest, counts)
        if takes_default_bottom(own, self._part.question):  # it can depend on a card's share of the deck
            own = with_default_bottom(own)
        return checked(own, deck, ruleset), replace(widest, mulligan=own.mulligan)

    def _for_all_counts(self, deck: Deck) -> Scenario | None:
        """A rule such as in_deck("A") has a count built in. Compiling for two different lists shows that."""
        named = {*deck.starts_in_hand}.union(*(start.places.values() if (start := self._part.question.start) else ()))
        if deck.blank_copies > 1 or self._objective.ruleset.mulligan.mechanism == "swap" or named:
            return None
        more = {name: count + 1 + place % 7 for place, (name, count) in enumerate(self._most.items())}
        try:
            widest = self._compiled(_resized(deck, self._most))
            # Under play, more copies may also need a rule that fewer do without, and that rule holds for the fewer too.
            if widest.play and not counts_the_deck(self._part.question, self._objective.ruleset):
                return widest
            wider = self._compiled(_resized(deck, more))
        except InputError:
            return None
        same = replace(with_counts(wider, self._most), query=replace(wider.query, values=widest.query.values))
        return widest if same == widest else None

    def _compiled(self, deck: Deck) -> Scenario:
        scenario = as_scored(assemble(deck, self._objective.ruleset, self._part.question, self._part.seat))
        return replace(scenario, id="", definition="")


def counts_the_deck(question: Question, ruleset: Ruleset) -> bool:
    """Return whether a rule asks what is left in the deck, so that it may be compiled with the deck's counts in it."""
    return "in_deck" in repr((question, ruleset.redeal_until))


def _resized(deck: Deck, counts: Mapping[str, int]) -> Deck:
    """Unlike `recounted`, it leaves what the fetch lands find."""
    cards = tuple(replace(card, count=counts.get(card.name, card.count)) for card in deck.cards)
    return replace(deck, cards=cards, blanks=counts.get(BLANKS, deck.blanks))


def with_counts(scenario: Scenario, counts: Mapping[str, int]) -> Scenario:
    kinds = []
    for kind in scenario.kinds:
        cards = tuple((name, counts.get(name, count) if count else 0) for name, count in kind.cards)
        kinds.append(kind if cards == kind.cards else replace(kind, cards=cards, count=sum(n for _, n in cards)))
    return replace(scenario, kinds=tuple(kinds))
