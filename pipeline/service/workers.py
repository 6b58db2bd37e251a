"""Check the arguments that say where long work runs and is saved."""

from typing import Any

from pipeline.arguments import optional_path, worker_count
from pipeline.errors import InputError
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.tuning import Where


def where_to_run(workers: Any, scheduler: Any, out: Any = None, cache: bool = False) -> Where:
    cores = worker_count(workers)
    if checked_scheduler(scheduler) and cores not in (None, 1):
        raise InputError("Both workers and a scheduler are given.", "Keep one.", field="workers")
    if (folder := optional_path(out, "out")) is not None:
        from pipeline.store.files import results_folder

        folder = results_folder(folder)
    return Where(cores, scheduler, folder, cache)
