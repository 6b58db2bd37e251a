"""Check the arguments that say how many games are scored, where that runs and where it is saved."""

from typing import Any

from pipeline.answers.tune.scores import FIRST_GAMES
from pipeline.arguments import optional_path, trial_count, worker_count
from pipeline.errors import InputError
from pipeline.notes import inform
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.tuning import RunOptions


def games_to_score(trials: Any) -> int | None:
    if trials is None:
        return None
    if (games := trial_count(trials)) < FIRST_GAMES:
        inform(f"trials is raised to {FIRST_GAMES:,}, the fewest that give sound intervals here.")
    return max(games, FIRST_GAMES)


def where_to_run(workers: Any, scheduler: Any, out: Any = None, cache: bool = False) -> RunOptions:
    cores = worker_count(workers)
    if checked_scheduler(scheduler) and cores not in (None, 1):
        raise InputError("Both workers and a scheduler are given.", "Keep one.", field="workers")
    if (folder := optional_path(out, "out")) is not None:
        from pipeline.store.files import results_folder

        folder = results_folder(folder)
    return RunOptions(cores, scheduler, folder, cache)
