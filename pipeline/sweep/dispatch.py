"""Keep every worker busy until the queue is empty. This thread never waits long, so saving is never late."""

from dataclasses import replace

from pipeline.errors import RunError
from pipeline.rules.scenario import Scenario
from pipeline.sweep.jobs import Twins
from pipeline.sweep.pilots import train
from pipeline.sweep.pool import TaskPool
from pipeline.sweep.recorder import Recorder
from pipeline.sweep.release import pack_call
from pipeline.sweep.task_queue import Handout, TaskQueue, Trainee
from pipeline.sweep.tasks import deal_shares, solve_scenarios
from pipeline.sweep.workers import RESUME

TASK_SECONDS = 0.5
LONGEST_TASK_SECONDS = 5.0
SECONDS_OVER = 0.5  # that a task may run on, or its own length if that is less
# A large cluster gets longer tasks, so that the scheduler and the driver see no more than about this many.
TASKS_A_SECOND = 50

Work = list[Twins] | Trainee | Handout


def dispatch(pool: TaskPool[Work], queue: TaskQueue, recorder: Recorder) -> None:
    try:
        while _top_up(pool, queue, recorder):
            recorder.report_progress()
            for work, outcome in pool.finished(before_waiting=recorder.save):
                if isinstance(work, Handout):
                    recorder.note_dealt([waiting.job for waiting in work.sources], outcome)
                    queue.note_dealt(work, outcome)
                elif isinstance(work, Trainee):
                    recorder.note_trained(work.jobs, outcome)
                    queue.note_trained(work, outcome)
                else:
                    recorder.note_solved(work, outcome)
                    queue.note_solved(work, outcome)
            recorder.save_if_due()
        recorder.report_progress()
        if (recorder.games_done, recorder.solves_done) != (recorder.games, recorder.solves):
            raise RunError("The sweep ran out of tasks before its work was done, which is a fault of deckodds.", RESUME)
    finally:
        recorder.save()
        pool.cancel()


def _top_up(pool: TaskPool[Work], queue: TaskQueue, recorder: Recorder) -> bool:
    """Give a task to each worker that has room, and return whether any task is in hand.

    A new training comes last, so that few pilots are in memory and results come in steadily.
    """
    threads = pool.count_threads()
    recorder.cores = max(recorder.cores, threads)
    seconds = min(max(TASK_SECONDS, threads / TASKS_A_SECOND), LONGEST_TASK_SECONDS)
    limit = seconds + min(seconds, SECONDS_OVER)
    while (worker := pool.free_worker()) is not None:
        if asked := queue.take_solves(seconds):
            scenarios = [(_scenario_of(twins), any(job.needs_policy for job in twins)) for twins in asked]
            pool.submit(asked, pack_call(solve_scenarios, scenarios, limit))
        elif trainee := queue.take_begun_training():
            pool.submit(trainee, pack_call(train, _scenario_of(trainee.jobs), trainee.so_far, limit))
        elif handout := queue.take_shares(worker, seconds):
            pool.submit(handout, pack_call(deal_shares, handout.shares, limit))
        elif trainee := queue.take_new_training():
            pool.submit(trainee, pack_call(train, _scenario_of(trainee.jobs), trainee.so_far, limit))
        else:
            break
    return pool.is_busy


def _scenario_of(twins: Twins) -> Scenario:
    return replace(twins[0].scenario, definition="")  # no worker needs the definition, which is long
