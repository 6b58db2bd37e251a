"""Deal several lists the same games, as tasks that may run anywhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import uuid4

import numpy as np

from pipeline.answers.paired.scores import BATCHES, Score, batch_sums, scores_from
from pipeline.answers.paired.tasks import Outcome, Runner, ScoringTask
from pipeline.engines.exact import NeverGiven
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import Dealer
from pipeline.notes import Note
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario

_GAMES_IN_TASK, _PILOTED_GAMES_IN_TASK = 262_144, 4_096


@dataclass(frozen=True)
class Seating:
    """One list in one seat, with its pilot. Seatings that name the same stream are dealt the same games."""

    scenario: Scenario
    pilot: Pilot | None
    stream: str
    beside: Sequence[int]  # the counts of the list whose slots it shares


@dataclass(frozen=True)
class _Games:
    """The job of playing the seatings. A task's point is the place of a seating."""

    id: str
    seatings: Sequence[Seating]
    said: tuple[Note, ...] = ()

    def scorer(self) -> Callable[[ScoringTask], Outcome]:
        return self._outcome

    def _outcome(self, task: ScoringTask) -> Outcome:
        each = self.seatings[task.point[0]]
        return batch_sums(Dealer(each.scenario, each.pilot, beside=each.beside), each.stream, task.first, task.end)


def play_seatings(seatings: Sequence[Seating], games: int, run: Runner) -> list[Score]:
    """Return each seating's score over the first games of its stream."""
    step = _PILOTED_GAMES_IN_TASK if seatings[0].pilot and seatings[0].scenario.play else _GAMES_IN_TASK
    spans = [(first, min(first + step, games)) for first in range(0, games, step)]
    tasks = [ScoringTask((place,), first=first, end=end) for place in range(len(seatings)) for first, end in spans]
    sums, done = np.zeros((len(seatings), 2, BATCHES)), 0
    for outcomes in run(_Games(uuid4().hex, seatings), tasks):
        for task, outcome in outcomes.items():
            sums[task.point[0]] += outcome.reshape(2, BATCHES)
            done += task.end - task.first
        report_progress("games", done, games * len(seatings))
    if not (scores := scores_from(sums)):
        cause = f"For one list, given held in none of {games:,} games: it can never hold, or is very rare."
        raise NeverGiven(cause, "Loosen it, or raise trials.")
    return scores
