"""Deal several lists the same games, as tasks that may run anywhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

import numpy as np

from pipeline.answers.tune.scores import Runner, Score
from pipeline.answers.tune.tasks import BATCHES, Outcome, Task
from pipeline.engines.exact import NeverGiven
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import Dealer
from pipeline.notes import Note
from pipeline.progress import report_progress
from pipeline.rules.scenario import Kind, Scenario

_GAMES_IN_TASK, _PILOTED_GAMES_IN_TASK = 262_144, 4_096


@dataclass(frozen=True)
class Seating:
    """One list in one seat, with who plays it. Those that name one stream share their luck."""

    scenario: Scenario
    pilot: Pilot | None
    stream: str
    beside: Sequence[int]  # the counts of the list whose slots it shares


@dataclass(frozen=True)
class _Games:
    """It travels to the workers. A task's point is the place of a seating."""

    id: str
    seatings: Sequence[Seating]
    said: tuple[Note, ...] = ()

    def outcome(self, task: Task) -> Outcome:
        each = self.seatings[task.point[0]]
        score, counted = Dealer(each.scenario, each.pilot, beside=each.beside).scores(
            each.stream, range(task.first, task.end)
        )
        batch = np.arange(task.first, task.end) % BATCHES
        return np.concatenate([np.bincount(batch, part, BATCHES) for part in (score * counted, counted)])


def slots_of(first: Scenario, other: Scenario) -> list[int]:
    """Return, for each kind of the other list, how many slots the first list gives to its cards."""
    if list(map(_names, first.kinds)) == list(map(_names, other.kinds)):
        return list(first.counts)
    left = Counter[str]()
    for name, copies in (card for kind in first.kinds for card in kind.cards):
        left[name] += copies
    return [sum(left.pop(name, 0) for name in _names(kind)) for kind in other.kinds]


def _names(kind: Kind) -> list[str]:
    return [name for name, _ in kind.cards]


def dealt(seatings: Sequence[Seating], games: int, run: Runner) -> list[Score]:
    """Return each one's score over the first games of its stream."""
    step = _PILOTED_GAMES_IN_TASK if seatings[0].pilot and seatings[0].scenario.play else _GAMES_IN_TASK
    spans = [(first, min(first + step, games)) for first in range(0, games, step)]
    tasks = [Task((place,), first=first, end=end) for place in range(len(seatings)) for first, end in spans]
    sums, done = np.zeros((len(seatings), 2, BATCHES)), 0
    for outcomes in run(_Games(uuid4().hex, seatings), tasks):
        for task, outcome in outcomes.items():
            sums[task.point[0]] += outcome.reshape(2, BATCHES)
            done += task.end - task.first
        report_progress("games", done, games * len(seatings))
    if not sums[:, 1].sum(axis=1).all():
        cause = f"For one list, given held in none of {games:,} games: it can never hold, or is very rare."
        raise NeverGiven(cause, "Loosen it, or raise trials.")
    return [_score(totals, counted) for totals, counted in sums]


def _score(totals: Outcome, counted: Outcome) -> Score:
    mean = totals.sum() / counted.sum()
    return Score(float(mean), int(counted.sum()), (totals - mean * counted) / counted.mean())
