"""deckodds sweep --dry-run: the grid, what is done, and how long the rest will take. Nothing is written."""

import logging
from pathlib import Path

from pipeline.answers.figures import counted
from pipeline.cli.progress import duration
from pipeline.cli.tables import print_table
from pipeline.store.layout import NAMES
from pipeline.store.stock import Stock
from pipeline.sweep.estimate import estimate
from pipeline.sweep.jobs import Job, list_jobs
from pipeline.sweep.local import cores
from pipeline.sweep.notes import note_changes
from pipeline.sweep.plan import Plan
from pipeline.sweep.remote import scheduler_address

log = logging.getLogger(__name__)

MOST_SHOWN = 100


def print_plan(plan: Plan) -> None:
    config = plan.config
    if config.cluster.kind == "remote":
        scheduler_address(config.cluster)
    note_changes(plan)
    stock = plan.take_stock(_note_damage)
    jobs = list_jobs(plan.entries, config.trials, stock)
    time = _time(plan, jobs)
    _print_scenarios(plan, {job.scenario.id: job for job in jobs}, stock)
    games, left = len(jobs) * plan.games_each, sum(job.games for job in jobs)
    distinct = f" ({len(jobs):,} distinct)" if len(jobs) < len(plan.entries) else ""
    cells = f" x {counted(len(config.trials), 'trial count')} x {counted(config.iterations, 'iteration')}"
    print(f"\nGrid:   {counted(len(plan.entries), 'scenario')}{distinct}{cells if games else ', exact only'}")
    print(f"Games:  {games:,}, of which {games - left:,} are done and {left:,} are to do")
    print(f"Exact:  {counted(sum(job.needs_solving for job in jobs), 'scenario')} to solve")
    print(f"Folder: {plan.folder}")
    print(f"Time:   {time}")


def _print_scenarios(plan: Plan, jobs: dict[str, Job], stock: Stock) -> None:
    axes = [axis for axis in NAMES if any(getattr(entry.names, axis) for entry in plan.entries)]
    rows = []
    for entry in plan.entries[:MOST_SHOWN]:
        job = jobs[entry.scenario.id]
        exact = "to do" if job.lacks_exact else "done" if job.scenario.id in stock.solved else "out of reach"
        figures = [f"{plan.games_each:,}", f"{plan.games_each - job.games:,}", exact]
        rows.append([*(getattr(entry.names, axis) for axis in axes), *figures])
    print_table([*axes, "games", "done", "exact"], rows, left=len(axes))
    if len(plan.entries) > MOST_SHOWN:
        print(f"... and {len(plan.entries) - MOST_SHOWN:,} more")


def _time(plan: Plan, jobs: list[Job]) -> str:
    if not any(job.games or job.needs_solving for job in jobs):
        return "none; there is nothing to do"
    cluster, work = plan.config.cluster, estimate(jobs)
    if cluster.kind == "remote":
        return f"about {duration(work.solving + work.dealing)} on one core like this one; divide by the cluster's cores"
    seconds = work.seconds(cores(cluster.workers), processes=cluster.processes)
    return f"about {duration(seconds)} on {counted(cores(cluster.workers), 'core')}, besides start-up and the report"


def _note_damage(path: Path, cause: str) -> None:
    log.warning(f"{path} is damaged ({cause}). The sweep will set it aside and recompute what it held.")
