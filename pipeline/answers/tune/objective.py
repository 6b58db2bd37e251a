"""The objective of a search: a list's mean score over some questions and seats."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipeline.answers.evaluate import Engine
from pipeline.answers.piloting.pilots import best_if_cheap, pilots_for
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.space import Point, Space, VariedGroup, recounted
from pipeline.cards.deck import Deck
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.notes import Note
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.version import VERSION

_SEVERAL = 4  # copies


@dataclass(frozen=True)
class ScorePart:
    """One question in one seat."""

    question: Question
    seat: Seat
    cards: frozenset[str] | None = None  # if set, the part weighs as much as these cards have copies
    pilot: Pilot | None = None  # it makes auto's choices for every list; without one, each list's are solved


@dataclass(frozen=True)
class Objective:
    """The space of lists, and the parts whose weighted mean scores each of them."""

    id: str  # hashes all that decides a score
    space: Space
    ruleset: Ruleset
    parts: tuple[ScorePart, ...]
    seed: int
    said: tuple[Note, ...] = ()  # the notes that were said already, so that no worker repeats them

    @property
    def is_learned(self) -> bool:
        return self.parts[0].pilot is not None

    @property
    def is_measure(self) -> bool:
        return self.parts[0].question.measure is not None

    def weights(self, point: Point) -> list[float]:
        """Return each part's share of this list's score."""
        deck = self.space.deck
        counts = {card.name: card.count for card in (*deck.commanders, *deck.cards)} | self.space.cards(point)
        copies = [1 if part.cards is None else sum(counts[name] for name in part.cards) for part in self.parts]
        return [each / max(sum(copies), 1) for each in copies]


def objective_for_question(
    space: Space, ruleset: Ruleset, question: Question, seats: Sequence[Seat], seed: int
) -> Objective:
    """Return the objective that scores one question in these seats."""
    return objective_of(space, ruleset, [ScorePart(question, seat) for seat in seats], seed)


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
    parts = (replace(part, pilot=pilot) for part, pilot in zip(objective.parts, pilots_for(scenarios), strict=True))
    return replace(objective, parts=tuple(parts))


def objective_of(space: Space, ruleset: Ruleset, parts: Sequence[ScorePart], seed: int) -> Objective:
    decks = space.deck, with_every_card(space)
    ids = [prepare(deck, ruleset, part.question, part.seat, seed).id for part in parts for deck in decks]
    groups = [(group.now, group.limits, group.allowed[-1], group.costs, group.kept) for group in space.groups]
    lands = [(sorted(land.types), sorted(map(sorted, land.finds))) for card in decks[0].cards if (land := card.land)]
    weights = [part.cards and sorted(part.cards) for part in parts]
    digest = hashlib.sha256(repr([VERSION, ids, groups, lands, weights]).encode()).hexdigest()
    return Objective("t" + digest[:24], space, ruleset, tuple(parts), seed)


def with_every_card(space: Space) -> Deck:
    """Return the deck with at least one copy of every card that can change."""
    return recounted(space.deck, {name: max(1, count) for name, count in space.cards(space.current).items() if name})


def _to_learn_on(space: Space) -> Deck:
    """Return a deck with each varied card high in its range, since a pilot learns nothing of copies that it lacks."""

    def copies(group: VariedGroup) -> int:
        top = group.allowed[-1]
        return group.count if group.gives_way else max(group.count, min(top, _SEVERAL), (group.count + top) // 2)

    counts = space.cards(tuple(map(copies, space.groups)))
    return recounted(space.deck, {name: max(1, count) for name, count in counts.items() if name})
