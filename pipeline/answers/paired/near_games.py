"""The job of playing many lists that are each a few cards from one deck, on dealers that change their list."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.paired.scenarios import GameSetup, slots_of, without_names
from pipeline.answers.paired.scores import batch_sums
from pipeline.answers.paired.tasks import Outcome, ScoringTask
from pipeline.answers.prepare import checked
from pipeline.answers.tune.space import BLANKS, recounted
from pipeline.cards.deck import Deck
from pipeline.engines.exact import OutOfReach, solve
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import Dealer
from pipeline.engines.simulate.list_dealer import ListDealer
from pipeline.errors import InputError
from pipeline.notes import Note, silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario

# The copies that a list has more than the deck, or fewer, by name. They add up to 0.
Difference = Mapping[str, int]

_Key = tuple[tuple[str, int], ...]


def key_of_list(difference: Difference) -> _Key:
    return tuple(sorted((name, copies) for name, copies in difference.items() if copies))


@dataclass(frozen=True)
class _SeatRules:
    """One seat's pilot and compiled rules."""

    seat: Seat
    pilot: Pilot | None
    own: Scenario  # of the deck's own list
    kind_of: Mapping[str, int]  # each card's kind, or empty unless these rules hold for every list


@dataclass
class NearGames:
    """The job of scoring the lists. A task's point is the index of a list in `keys`, and of a seat in `seatings`."""

    id: str
    deck: Deck
    ruleset: Ruleset
    question: Question
    seed: int
    keys: Sequence[_Key]
    seatings: Sequence[_SeatRules] = ()
    said: tuple[Note, ...] = ()
    _idle: defaultdict[int, list[ListDealer]] = field(default_factory=lambda: defaultdict(list))
    _solved: dict[Scenario, float] = field(default_factory=dict)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_idle": defaultdict(list), "_solved": {}}

    def seating(self, seat: Seat, pilot: Pilot | None) -> _SeatRules:
        setting = self._setting(seat)
        with silenced():
            if (widest := setting.for_all_counts(self.deck, self._most_copies())) is None:
                return _SeatRules(seat, pilot, setting.compiled(self.deck), {})
        kind_of = {name: place for place, kind in enumerate(widest.kinds) for name, copies in kind.cards if copies}
        return _SeatRules(seat, pilot, setting.narrowed(widest, self._counts(())), kind_of)

    def scorer(self) -> Callable[[ScoringTask], Outcome]:
        return self._outcome

    def _outcome(self, task: ScoringTask) -> Outcome:
        seating = self.seatings[task.point[1]]
        try:
            with silenced():
                scenario, is_shared = self._scenario(self.keys[task.point[0]], seating)
            if not task.end:
                return np.array([self._exact_score(scenario)])
        except OutOfReach:
            raise
        except InputError:
            return np.zeros(0)
        with self._dealer(scenario, task.point[1], is_shared) as dealer:
            return batch_sums(dealer, f"near {task.stream} {seating.seat}", task.first, task.end)

    def _exact_score(self, scenario: Scenario) -> float:
        if (game := without_names(scenario)) not in self._solved:
            self._solved[game] = Evaluation(scenario.turns, solve(scenario)).score
        return self._solved[game]

    @contextmanager
    def _dealer(self, scenario: Scenario, place: int, is_shared: bool) -> Iterator[Dealer]:
        seating = self.seatings[place]
        if not is_shared:
            yield Dealer(scenario, seating.pilot, beside=slots_of(seating.own, scenario))
            return
        try:
            dealer = self._idle[place].pop()
        except IndexError:
            dealer = ListDealer(seating.own, seating.pilot)
        dealer.take_list(scenario.counts)
        yield dealer
        self._idle[place].append(dealer)

    def _counts(self, key: _Key) -> dict[str, int]:
        counts = {card.name: card.count for card in self.deck.cards} | {BLANKS: self.deck.blanks}
        return counts | {name: counts[name] + copies for name, copies in key}

    def _scenario(self, key: _Key, seating: _SeatRules) -> tuple[Scenario, bool]:
        """Return a list's scenario, and whether it differs from the deck's own in its counts alone."""
        counts = self._counts(key)
        if seating.kind_of and (self.question.play is not None or self._finds_the_same(counts)):
            kinds = list(seating.own.kinds)
            for place, copies in ((seating.kind_of[name], copies) for name, copies in key):
                kinds[place] = replace(kinds[place], count=kinds[place].count + copies)
            return checked(replace(seating.own, kinds=tuple(kinds)), self.deck, self.ruleset), True
        deck = recounted(self.deck, counts)
        return checked(self._setting(seating.seat).compiled(deck), deck, self.ruleset), False

    def _finds_the_same(self, counts: Mapping[str, int]) -> bool:
        """Return whether every card provides the same with these counts.

        Without play, a card that searches for a source provides only what the list holds for it to find.
        """
        cards = zip(self.deck.cards, recounted(self.deck, counts).cards, strict=True)
        return all(card.provides == other.provides for card, other in cards)

    def _most_copies(self) -> dict[str, int]:
        """Return the most copies that any list has of each card that changes."""
        now, most = self._counts(()), dict[str, int]()
        for name, copies in (each for key in self.keys for each in key):
            most[name] = max(most.get(name, now[name]), now[name] + copies)
        return most

    def _setting(self, seat: Seat) -> GameSetup:
        return GameSetup(self.ruleset, self.question, seat, self.seed)
