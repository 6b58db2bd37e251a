"""Score hundreds of lists that are each a few cards from one deck, on that deck's games and with its pilot."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from uuid import uuid4

import numpy as np

from pipeline.answers.paired.near_games import Difference, NearGames, key_of_list
from pipeline.answers.paired.scenarios import without_names
from pipeline.answers.paired.scores import BATCHES, Score, scores_from, weighted
from pipeline.answers.paired.solving import exact_score
from pipeline.answers.paired.tasks import Outcome, Runner, ScoringTask
from pipeline.answers.piloting.pilots import CHEAP_STATES, pilots_for
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.policy import LANES, Pilot
from pipeline.engines.simulate import warm_up
from pipeline.notes import silenced
from pipeline.progress import report_progress
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat

_QUICK_STATES = CHEAP_STATES // 5  # the lists are solved exactly if the deck takes no more states
_GAMES_IN_TASK, _PILOTED_GAMES_IN_TASK = 65_536, 1_024
_LARGE_MIX = 16  # lists


class NearLists:
    """The scorer of lists near one deck, each given as a change to it. The deck's own list is the empty change.

    `learn_on` is the deck that pilots train on, if it is another. With `one_pilot`, the first seat's pilot plays
    every seat.
    """

    def __init__(
        self,
        deck: Deck,
        ruleset: Ruleset,
        question: Question,
        seats: Sequence[Seat],
        changes: Sequence[Difference],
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
        scored = (as_scored(self.scenarios[seat]) for seat in reversed(distinct))
        self.is_exact = all(exact_score(each, "auto", _QUICK_STATES) is not None for each in scored)
        pilots: list[Pilot | None] = [None] * len(distinct)
        if not self.is_exact:
            warm_up(self.scenarios.values())
        if not self.is_exact and self.scenarios[seats[0]].auto:
            with silenced():
                lessons = [
                    prepare(learn_on, ruleset, question, seat, seed) if learn_on else self.scenarios[seat]
                    for seat in ([seats[0]] * len(distinct) if one_pilot else distinct)
                ]
            pilots = [*pilots_for(lessons)]
        self.pilots = dict(zip(distinct, pilots, strict=True))
        self._seed = seed
        keys = list(dict.fromkeys(map(key_of_list, [{}, *changes])))
        self._lists = NearGames(uuid4().hex, deck, ruleset, question, seed, keys)
        self._lists.seatings = [self._lists.seating(seat, pilot) for seat, pilot in self.pilots.items()]

    def usual_games(self, positions: int, lists: int) -> int:
        """Return the games of each list, over all seats, in which a pilot would weigh about this many positions."""
        rates = [pilot.positions / pilot.games for pilot in self.pilots.values() if pilot]
        plays = self._lists.question.play is not None
        return round(positions / lists / (max(rates) if rates and plays else 2 if plays or rates else 0.25))

    def scores(self, mixes: Sequence[Sequence[Difference]], games: int, run: Runner) -> list[Score | None]:
        """Return the score of each mix of lists, which share out its games; None if one of them cannot be dealt.

        All mixes hold as many lists, and the same place in each plays the same games. `games` is for all the seats.
        """
        places = {key: place for place, key in enumerate(self._lists.keys)}
        by_seat, stream = list(enumerate(self._spans(len(mixes[0]), games))), f"{self._seed} "
        tasks = [
            [
                [ScoringTask((places[key_of_list(mix[n])], seat), (), stream, *span) for n, span in spans]
                for seat, spans in by_seat
            ]
            for mix in mixes
        ]
        every = list(dict.fromkeys(task for mix in tasks for seat in mix for task in seat))
        done: dict[ScoringTask, Outcome] = {}
        for outcomes in run(self._lists, every):
            done.update(outcomes)
            report_progress("batches of games" if not self.is_exact else "lists", len(done), len(every))
        return [self._joined([[done[task] for task in seat] for seat in mix]) for mix in tasks]

    def games_dealt(self, lists_in_mix: int, games: int) -> int:
        """Return how many games `scores` gives each mix when it is asked for this many."""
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
        """Return the mean of the seats' outcomes, or None if a list cannot be dealt."""
        if not all(len(outcome) for seat in by_seat for outcome in seat):
            return None
        if self.is_exact:
            return Score(float(np.mean(by_seat)))
        if not (seats := scores_from(np.array([np.sum(seat, axis=0) for seat in by_seat]))):
            return None
        return replace(weighted(seats, [1 / len(seats)] * len(seats)), games=sum(seat.games for seat in seats))
