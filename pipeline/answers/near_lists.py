"""Score hundreds of lists that are each a few cards from one deck, on that deck's games and with its pilot."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from os import cpu_count
from typing import Any
from uuid import uuid4

import numpy as np

from pipeline.answers.compare.games import slots_of
from pipeline.answers.evaluate import Evaluation, with_way_out
from pipeline.answers.figures import Mean
from pipeline.answers.piloting.pilots import CHEAP_STATES, key_of, pilot_for
from pipeline.answers.prepare import checked, prepare
from pipeline.answers.tune.objective import counts_the_deck, with_counts
from pipeline.answers.tune.scores import T95, TIE, Runner, Score
from pipeline.answers.tune.space import BLANKS, recounted
from pipeline.answers.tune.tasks import BATCHES, Job, Outcome, Task, without_names, work
from pipeline.cards.deck import Deck
from pipeline.engines.exact import MOST_STATES, OutOfReach, solve
from pipeline.engines.policy import LANES, Pilot
from pipeline.engines.simulate import Dealer, warm_up
from pipeline.engines.simulate.list_dealer import ListDealer
from pipeline.errors import InputError
from pipeline.notes import Note, silenced
from pipeline.progress import in_threads, report_progress
from pipeline.rules.assemble import assemble
from pipeline.rules.bottom import takes_default_bottom, with_default_bottom
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario

# The copies that a list has more than the deck, or fewer, by name. They add up to 0.
Change = Mapping[str, int]

_QUICK_STATES = CHEAP_STATES // 5  # for each list to be solved exactly
_GAMES_IN_TASK, _PILOTED_GAMES_IN_TASK = 65_536, 1_024
_TASKS_IN_STEP = 32
_LARGE_MIX = 16  # lists


class NearLists:
    """The deck's own list is the empty change. `learn_on` is the deck that pilots train on, if it is another.

    With `one_pilot`, the first seat's pilot plays every seat.
    """

    def __init__(
        self,
        deck: Deck,
        ruleset: Ruleset,
        question: Question,
        seats: Sequence[Seat],
        changes: Sequence[Change],
        seed: int = 0,
        *,
        learn_on: Deck | None = None,
        one_pilot: bool = False,
    ) -> None:
        self.scenarios = {seat: prepare(deck, ruleset, question, seat, seed) for seat in seats}
        self.must_last = any(scenario.query.must_last for scenario in self.scenarios.values())
        # Seats that are the same game are scored once.
        games = [without_names(scenario) for scenario in self.scenarios.values()]
        distinct = [seat for place, seat in enumerate(seats) if games.index(games[place]) == place]
        self.is_exact = all(map(_is_solved, (self.scenarios[seat] for seat in reversed(distinct))))
        pilots: list[Pilot | None] = [None] * len(distinct)
        if not self.is_exact:
            warm_up(self.scenarios.values())
        if not self.is_exact and self.scenarios[seats[0]].auto:
            with silenced():
                lessons = [
                    prepare(learn_on, ruleset, question, seat, seed) if learn_on else self.scenarios[seat]
                    for seat in ([seats[0]] * len(distinct) if one_pilot else distinct)
                ]
            by_key = {key_of(lesson): lesson for lesson in lessons}
            trained = dict(zip(by_key, in_threads([partial(pilot_for, each) for each in by_key.values()]), strict=True))
            pilots = [trained[key_of(lesson)] for lesson in lessons]
        self.pilots = dict(zip(distinct, pilots, strict=True))
        self._seed = seed
        self._lists = _Lists(uuid4().hex, deck, ruleset, question, seed, list(dict.fromkeys(map(_key, [{}, *changes]))))
        self._lists.seatings = [self._lists.seating(seat, pilot) for seat, pilot in self.pilots.items()]

    def usual_games(self, positions: int, lists: int) -> int:
        """Return the games of each list, over all seats, in which a pilot would weigh about so many positions."""
        rates = [pilot.positions / pilot.games for pilot in self.pilots.values() if pilot]
        plays = self._lists.question.play is not None
        return round(positions / lists / (max(rates) if rates and plays else 2 if plays or rates else 0.25))

    def scores(
        self, mixes: Sequence[Sequence[Change]], games: int, run: Runner, stream: str = ""
    ) -> list[Score | None]:
        """Return the score of each mix of lists, which share out its games; None if one of them cannot be dealt.

        All mixes hold as many lists, and the same place in each plays the same games. `games` is for all the seats.
        """
        places = {key: place for place, key in enumerate(self._lists.keys)}
        by_seat, stream = list(enumerate(self._spans(len(mixes[0]), games))), f"{self._seed} {stream}"
        tasks = [
            [[Task((places[_key(mix[n])], seat), (), stream, *span) for n, span in spans] for seat, spans in by_seat]
            for mix in mixes
        ]
        every = list(dict.fromkeys(task for mix in tasks for seat in mix for task in seat))
        done: dict[Task, Outcome] = {}
        for outcomes in run(self._lists, every):
            done.update(outcomes)
            report_progress("batches of games" if not self.is_exact else "lists", len(done), len(every))
        return [self._joined([[done[task] for task in seat] for seat in mix]) for mix in tasks]

    def games_dealt(self, lists_in_mix: int, games: int) -> int:
        """Return how many games `scores` gives each mix when it is asked for so many."""
        return sum(end - first for spans in self._spans(lists_in_mix, games) for _, (first, end) in spans)

    def _spans(self, shares: int, games: int) -> list[list[tuple[int, tuple[int, int]]]]:
        """Return each seat's tasks: the place in a mix of the list that plays, and its games.

        Changing the list takes as long as some games, so the lists of a large mix take the seats in turn.
        """
        seats = len(self.pilots)
        if self.is_exact:
            return [[(share, (0, 0)) for share in range(shares)]] * seats
        in_turn = shares >= _LARGE_MIX
        each = max(ceil(games / shares / (1 if in_turn else seats)), BATCHES)
        is_slow = self._lists.question.play is not None and any(self.pilots.values())
        step, room = _PILOTED_GAMES_IN_TASK if is_slow else _GAMES_IN_TASK, ceil(each / LANES) * LANES
        return [
            [
                (share, (share * room + first, share * room + min(first + step, each)))
                for share in (range(seat, shares, seats) if in_turn else range(shares))
                for first in range(0, each, step)
            ]
            for seat in range(seats)
        ]

    def _joined(self, by_seat: Sequence[Sequence[Outcome]]) -> Score | None:
        if not all(len(outcome) for seat in by_seat for outcome in seat):
            return None
        if self.is_exact:
            return Score(float(np.mean(by_seat)))
        sums = np.array([np.sum(seat, axis=0) for seat in by_seat])
        totals, counted = sums.reshape(-1, 2, BATCHES).transpose(1, 0, 2)
        if not counted.sum(axis=1).all():
            return None
        means = totals.sum(axis=1) / counted.sum(axis=1)
        luck = (totals - means[:, None] * counted) / counted.mean(axis=1, keepdims=True)
        return Score(float(means.mean()), int(counted.sum()), luck.mean(axis=0))


def with_interval(score: Score) -> Mean:
    """Return a score, or a gap between two, with its 95% interval unless it is exact."""
    if not score.games:
        return Mean(score.value if abs(score.value) > TIE else 0.0)
    return Mean(score.value, score.value - T95 * score.error, score.value + T95 * score.error)


def weighted(scores: Sequence[Score], weights: Sequence[float]) -> Score:
    """Return a sum of scores from the same games, each times its weight."""
    value = sum(weight * score.value for weight, score in zip(weights, scores, strict=True))
    return Score(value, min(score.games for score in scores), np.array(weights) @ [score.luck for score in scores])


def on_all_cores(job: Job, tasks: Sequence[Task]) -> Iterator[dict[Task, Outcome]]:
    """Run tasks in threads of this process, which dealing keeps busy."""
    threads = cpu_count() or 1
    for first in range(0, len(tasks), threads * _TASKS_IN_STEP):
        some = tasks[first : first + threads * _TASKS_IN_STEP]
        shares = [share for place in range(threads) if (share := some[place::threads])]
        outcomes = in_threads([partial(work, job, share, np.inf) for share in shares])
        yield {task: each for pair in zip(shares, outcomes, strict=True) for task, each in zip(*pair, strict=True)}


def _is_solved(scenario: Scenario) -> bool:
    """Return whether every list is to be solved exactly: that is quick, or nothing else can find the best choices."""
    if scenario.auto and not scenario.auto.may_be_solved:
        return False
    needed = scenario.wants_best and not scenario.auto
    try:
        solve(as_scored(scenario), MOST_STATES if needed else _QUICK_STATES)
    except OutOfReach as error:
        if needed:
            raise with_way_out(error, scenario) from None
        return False
    return True


_Key = tuple[tuple[str, int], ...]


def _key(change: Change) -> _Key:
    return tuple(sorted((name, copies) for name, copies in change.items() if copies))


@dataclass(frozen=True)
class _Seating:
    seat: Seat
    pilot: Pilot | None
    own: Scenario  # of the deck's own list
    kind_of: Mapping[str, int]  # by name, if its rules hold for every list; else empty


@dataclass
class _Lists:
    """It travels to the workers. A task's point is the place of a list and that of a seating."""

    id: str
    deck: Deck
    ruleset: Ruleset
    question: Question
    seed: int
    keys: Sequence[_Key]
    seatings: Sequence[_Seating] = ()
    said: tuple[Note, ...] = ()
    _idle: defaultdict[int, list[ListDealer]] = field(default_factory=lambda: defaultdict(list))
    _solved: dict[Scenario, float] = field(default_factory=dict)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_idle": defaultdict(list), "_solved": {}}

    def seating(self, seat: Seat, pilot: Pilot | None) -> _Seating:
        with silenced():
            if (widest := self._for_all_counts(seat)) is None:
                return _Seating(seat, pilot, self._compiled(self.deck, seat), {})
        kind_of = {name: place for place, kind in enumerate(widest.kinds) for name, copies in kind.cards if copies}
        return _Seating(seat, pilot, self._with_bottom(with_counts(widest, self._counts(()))), kind_of)

    def outcome(self, task: Task) -> Outcome:
        seating = self.seatings[task.point[1]]
        try:
            with silenced():
                scenario, is_shared = self._scenario(self.keys[task.point[0]], seating)
            if not task.end:
                return np.array([self._exactly(scenario)])
        except OutOfReach:
            raise
        except InputError:
            return np.zeros(0)
        with self._dealer(scenario, task.point[1], is_shared) as dealer:
            score, counted = dealer.scores(f"near {task.stream} {seating.seat}", range(task.first, task.end))
        batch = np.arange(task.first, task.end) % BATCHES
        return np.concatenate([np.bincount(batch, part, BATCHES) for part in (score * counted, counted)])

    def _exactly(self, scenario: Scenario) -> float:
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

    def _scenario(self, key: _Key, seating: _Seating) -> tuple[Scenario, bool]:
        """Return a list's scenario, and whether it differs from the deck's own in its counts alone."""
        counts = self._counts(key)
        if seating.kind_of and (self.question.play is not None or self._finds_the_same(counts)):
            kinds = list(seating.own.kinds)
            for place, copies in ((seating.kind_of[name], copies) for name, copies in key):
                kinds[place] = replace(kinds[place], count=kinds[place].count + copies)
            return checked(replace(seating.own, kinds=tuple(kinds)), self.deck, self.ruleset), True
        deck = recounted(self.deck, counts)
        return checked(self._compiled(deck, seating.seat), deck, self.ruleset), False

    def _finds_the_same(self, counts: Mapping[str, int]) -> bool:
        """Without play, a card that searches for a source provides only what the list holds for it to find."""
        cards = zip(self.deck.cards, recounted(self.deck, counts).cards, strict=True)
        return all(card.provides == other.provides for card, other in cards)

    def _for_all_counts(self, seat: Seat) -> Scenario | None:
        """Return the scenario of a deck with the most copies of every card, unless its rules have a count built in."""
        deck, question = self.deck, self.question
        if counts_the_deck(question, self.ruleset) or question.start or self.ruleset.mulligan.mechanism == "swap":
            return None
        if deck.starts_in_hand or deck.blank_copies > 1:
            return None
        now = self._counts(())
        most = dict(now)
        for name, copies in (each for key in self.keys for each in key):
            most[name] = max(most[name], now[name] + copies)
        cards = tuple(replace(card, count=most[card.name]) for card in deck.cards)
        with suppress(InputError):
            return self._compiled(replace(deck, cards=cards, blanks=most[BLANKS]), seat)
        return None

    def _with_bottom(self, scenario: Scenario) -> Scenario:
        return with_default_bottom(scenario) if takes_default_bottom(scenario, self.question) else scenario

    def _compiled(self, deck: Deck, seat: Seat) -> Scenario:
        return replace(as_scored(assemble(deck, self.ruleset, self.question, seat, self.seed)), id="", definition="")
