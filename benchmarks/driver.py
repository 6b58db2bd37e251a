"""How many cores one driver can keep busy.

A real sweep runs on a real scheduler, whose 500 threads are stand-ins that answer at once. The figure is the seconds
that this machine's kernel would take for the games, over the CPU seconds of the driver and the scheduler together.
Those cover the whole sweep, with its planning and its files. It does not measure a network or real workers.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

import psutil
from distributed import Client

from benchmarks.table import Row
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.service.sweeps import run_sweep
from pipeline.sweep.grid import MOST_CELLS, MOST_ROWS
from pipeline.sweep.plan import Plan, plan_sweep

TARGET = 500
WORKERS, THREADS = 50, 10
EXPERIMENTS = {"gods_unchained": "the default sweep", "magic_lands": "magic_lands, with best"}

_LOOPBACK = ["--host", "127.0.0.1", "--port", "0", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def measure(scale: float = 1.0) -> list[Row]:
    return [_cores(experiment, scale) for experiment in EXPERIMENTS]


def _cores(experiment: str, scale: float) -> Row:
    """The experiment's own cells, with as many iterations as a grid may have."""
    with TemporaryDirectory() as name:
        plan = plan_sweep([f"experiment={experiment}"], out=Path(name, "out"))
        cells, rate = len(plan.entries) * len(plan.config.trials), kernel_rate(plan)
        turns = max(len(entry.scenario.turns) for entry in plan.entries)
        iterations = int(scale * min(MOST_CELLS, MOST_ROWS // turns) // cells)
        with _stand_ins(Path(name), rate) as (client, scheduler):
            before = process_time(), sum(scheduler.cpu_times()[:2])
            sweep = run_sweep([f"experiment={experiment}", f"iterations={iterations}"], out=plan.folder, client=client)
            driving, scheduling = process_time() - before[0], sum(scheduler.cpu_times()[:2]) - before[1]
    cores = sweep.games / rate / (driving + scheduling)
    measured = f"{cores:,.0f} ({sweep.games / rate:,.0f} s of games; {driving:.1f} s + {scheduling:.1f} s)"
    return Row(f"Cores that one driver keeps busy: {EXPERIMENTS[experiment]}", measured, f"{TARGET}", cores >= TARGET)


def kernel_rate(plan: Plan, games: int = 2 * 10**6) -> float:
    """Games a CPU second on one core, with as many of each scenario. In large cells, so no overhead counts as work."""
    scenarios = [entry.scenario for entry in plan.entries]
    dealers = [Dealer(each, solve(each).policy if each.wants_best else None) for each in scenarios]
    start = process_time()
    for dealer in dealers:
        dealer.deal(games)
    return games * len(dealers) / (process_time() - start)


@contextmanager
def _stand_ins(folder: Path, rate: float) -> Iterator[tuple[Client, psutil.Process]]:
    def start(*command: str | Path) -> psutil.Popen:
        process = stack.enter_context(psutil.Popen([sys.executable, "-m", *command], stderr=subprocess.DEVNULL))
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        scheduler = start("dask", "scheduler", "--scheduler-file", file := folder / "scheduler.json", *_LOOPBACK)
        deadline = perf_counter() + 60
        while not (file.exists() and file.read_text().rstrip().endswith("}")) and perf_counter() < deadline:
            sleep(0.05)
        address = json.loads(file.read_text())["address"]
        start("benchmarks.stand_ins", json.dumps([address, WORKERS, THREADS, rate]))
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(WORKERS, timeout=120)
            yield client, scheduler
