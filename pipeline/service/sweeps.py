"""Sweeps and their stored results. Each function imports what it needs, so that every command starts quickly."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pipeline.answers.figures import counted
from pipeline.arguments import name_or_path, whole_number, worker_count, wrong_type
from pipeline.errors import RunError
from pipeline.notes import Note, collecting, warn
from pipeline.progress import Watch, watching
from pipeline.service.sweep_results import Export, PlannedScenario, SweepAnswers, SweepPlan, SweepRun

if TYPE_CHECKING:
    import polars as pl
    from distributed import Client

    from pipeline.report import SweepFindings
    from pipeline.store import Results
    from pipeline.sweep.jobs import SweepJob
    from pipeline.sweep.plan import Plan

Place = str | Path | None
TableName = Literal["trials", "exact", "on_turn_trials", "on_turn_exact", "measure_trials", "measure_exact"]


def plan_sweep(
    overrides: Sequence[str] = (),
    *,
    out: Place = None,
    config_dir: Place = None,
    cards: Place = None,
    watch: Watch | None = None,
) -> SweepPlan:
    """Return the grid, what is done, and how long the rest will take. Nothing is written."""
    from pipeline.sweep import plan as planning
    from pipeline.sweep.jobs import count_solves, list_jobs, twins_to_train

    def note_damage(path: Path, damage: str) -> None:
        warn(f"{path} is damaged ({damage}). The sweep will set it aside and recompute what it held.")

    with _serving(watch) as notes:
        plan = planning.plan_sweep(overrides, config_dir, out, cards)
        plan.warn_of_changes()
        done = plan.find_done(note_damage)
        jobs = list_jobs(plan.entries, plan.config.trials, done)
        seconds, cores = _time_of(plan, jobs)
    games_left, exact = Counter[str](), dict[str, Any]()
    for job in jobs:
        games_left[job.scenario.id] += job.games
        exact.setdefault(job.scenario.id, "out of reach" if job.refusal else "to do" if job.lacks_exact else "done")
    scenarios = (
        PlannedScenario(asdict(row.names), plan.games_each - games_left[row.scenario.id], exact[row.scenario.id])
        for row in plan.entries
    )
    size = len(exact), plan.config.trials, plan.config.iterations, plan.games_each
    to_do = games_left.total(), count_solves(jobs), seconds, cores
    pilots = len(twins_to_train(job for job in jobs if job.needs_training))
    return SweepPlan(plan.folder, tuple(notes), tuple(scenarios), *size, *to_do, pilots, plan.left_out)


def run_sweep(
    overrides: Sequence[str] = (),
    *,
    out: Place = None,
    config_dir: Place = None,
    cards: Place = None,
    client: "Client | None" = None,
    watch: Watch | None = None,
) -> SweepRun:
    """Do what the folder lacks. A sweep that is cancelled keeps what it has finished. A `client` is left open."""
    from pipeline.sweep import run

    with _serving(watch) as notes:
        done = run.run_sweep(
            overrides, config_dir=config_dir, out=out, cards=cards, client=client, before_change=_mark_stale
        )
    return SweepRun(notes=tuple(notes), **vars(done))


def write_report(
    folder: str | Path,
    tolerances: Iterable[float] | None = None,
    *,
    reach: float | None = None,
    watch: Watch | None = None,
) -> SweepAnswers:
    """Write the folder's page.

    `tolerances` are in percentage points, and `reach` is the percentage for which the fewest copies are named. Each
    defaults to the sweep's.
    """
    from pipeline import report

    if tolerances is not None and (isinstance(tolerances, str) or not isinstance(tolerances, Iterable)):
        raise wrong_type(tolerances, "tolerances", "a list of percentage points, such as [2, 0.5]")
    level = None if reach is None else _level(reach)
    with _serving(watch) as notes:
        results = _open(folder)
        if level and results.variants().is_empty():
            warn("The grid varies no copies, so reach has no effect.", "reach")
        written = report.write_report(results, None if tolerances is None else list(tolerances), level)
        return _answers(results, written, written.path, notes)


def read_answers(folder: str | Path, *, watch: Watch | None = None) -> SweepAnswers:
    """Return the answers, and check one engine against the other. Nothing is written."""
    from pipeline.report import is_stale, read_findings
    from pipeline.store.layout import REPORT

    with _serving(watch) as notes:
        results = _open(folder)
        if is_stale(results.folder):
            warn(f"{results.folder / REPORT} is older than these results. Write it again with deckodds report.")
        return _answers(results, read_findings(results), None, notes)


def export_results(folder: str | Path, *, watch: Watch | None = None) -> Export:
    from pipeline.store.export import export

    with _serving(watch) as notes:
        results = _open(folder)
        paths = export(results)
        _warn_if_cut_short(results)
    return Export(results.folder, tuple(notes), tuple(paths))


def scan_results(folder: str | Path, table: TableName = "trials") -> "pl.LazyFrame":
    """Return the current grid's rows with their names. If this table has none, a warning says which do."""
    from pipeline.store.results import SCANNED

    results = _open(folder)
    rows = results.scan(table)
    if rows.head(1).collect().is_empty():
        others = " and ".join(f'"{name}"' for name in SCANNED if not results.scan(name).head(1).collect().is_empty())
        advice = f"Its rows are in {others}: pass that as table." if others else "Run the sweep again to fill it."
        warn(f'{results.folder} has no rows in the table "{table}". {advice}', "table")
    return rows


@contextmanager
def local_cluster(workers: int | None = None, port: int = 0) -> Iterator[str]:
    """Run a scheduler and worker processes on loopback while the block lasts, and yield the scheduler's address."""
    count = worker_count(workers)
    port = whole_number(port, "port", 0, 2**16 - 1)

    from pipeline.sweep import cluster

    with cluster.local_cluster(count, processes=True, port=port) as running:
        yield running.scheduler_address


@contextmanager
def _serving(watch: Watch | None) -> Iterator[list[Note]]:
    if not isinstance(watch, Watch | None):
        raise wrong_type(watch, "watch", "a Watch, or None")
    with collecting() as notes, watching(watch):
        yield notes


def _level(reach: Any) -> float:
    with suppress(TypeError, ValueError):
        level = float(reach.removesuffix("%") if isinstance(reach, str) else reach)
        if not isinstance(reach, bool) and 0 < level <= 100:
            return level
    raise wrong_type(reach, "reach", "a percentage above 0 and up to 100, such as 90")


def _mark_stale(folder: Path) -> None:
    from pipeline.report import mark_stale

    mark_stale(folder)


def _open(folder: str | Path) -> "Results":
    from pipeline.store import Results

    return Results(name_or_path(folder, "folder"))


def _time_of(plan: "Plan", jobs: list["SweepJob"]) -> tuple[float, int | None]:
    from pipeline.sweep.cluster import scheduler_address
    from pipeline.sweep.driver import cores
    from pipeline.sweep.estimate import estimate, with_processes_chosen

    cluster = with_processes_chosen(plan.config.cluster, jobs)
    if cluster.kind == "remote":
        scheduler_address(cluster)  # only to check it
        return estimate(jobs).seconds(1, processes=True), None
    return estimate(jobs).seconds(cores(cluster.workers), processes=bool(cluster.processes)), cores(cluster.workers)


def _answers(results: "Results", findings: "SweepFindings", report: Path | None, notes: list[Note]) -> SweepAnswers:
    from pipeline.store.measures import last_turns

    _warn_if_cut_short(results)
    disagreement = None
    try:
        findings.require_agreement()
    except RunError as error:
        disagreement = error
    return SweepAnswers(
        results.folder,
        tuple(notes),
        report,
        findings.answers,
        last_turns(results),
        disagreement,
        findings.variants,
        tuple(results.left_out),
        findings.ranking,
    )


def _warn_if_cut_short(results: "Results") -> None:
    if (stopped := results.cut_short()).height:
        first = results.scenarios().join(stopped, on="scenario_id").sort("position").row(0, named=True)
        names = ", ".join(f"{axis} {first[axis]}" for axis in results.names if first[axis])
        warn(
            f"A turn was stopped at the limit of actions in {counted(int(stopped['games'].sum()), 'game')} of "
            f"{counted(stopped.height, 'scenario')}, so some cards may go on for ever. The first is {names}."
        )
