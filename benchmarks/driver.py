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

from benchmarks import scenarios
from benchmarks.alternation import VERY_LONG, Speed, alternate, cpu_speed
from benchmarks.table import Row
from pipeline.service.sweeps import run_sweep
from pipeline.sweep.grid import MOST_CELLS, MOST_ROWS
from pipeline.sweep.plan import Plan, plan_sweep

TARGET = 500
WORKERS, THREADS = 50, 10
EXPERIMENTS = {"gods_unchained": "the default sweep", "magic_lands": "magic_lands, with best"}

_LOOPBACK = ["--host", "127.0.0.1", "--port", "0", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def cores_kept_busy(experiment: str) -> Row:
    """Sweep the experiment's own cells, with as many iterations as a grid may have."""
    plan = plan_sweep([f"experiment={experiment}"])
    cells, kernel = len(plan.entries) * len(plan.config.trials), kernel_speed(plan, 2 * 10**6)
    turns = max(len(entry.scenario.turns) for entry in plan.entries)
    words = [f"experiment={experiment}", f"iterations={min(MOST_CELLS, MOST_ROWS // turns) // cells}"]
    rate = kernel()

    def games_driven_a_second() -> float:
        with TemporaryDirectory() as name, _stand_ins(Path(name), rate) as (client, scheduler):
            before = process_time() + sum(scheduler.cpu_times()[:2])
            sweep = run_sweep(words, out=Path(name, "out"), client=client)
            return sweep.games / (process_time() + sum(scheduler.cpu_times()[:2]) - before)

    found = alternate(games_driven_a_second, kernel, TARGET, VERY_LONG)
    return found.row(f"Cores that one driver keeps busy: {EXPERIMENTS[experiment]}", f"{found.ratio:,.0f}", f"{TARGET}")


def kernel_speed(plan: Plan, games_each: int) -> Speed:
    """Return a measure of the games that one core deals in a CPU second, with as many of each of the plan's scenarios.

    The games should be many, so that no overhead counts as work.
    """
    dealers = [scenarios.dealer(entry.scenario) for entry in plan.entries]
    return cpu_speed(lambda _: [dealer.deal(games_each) for dealer in dealers], games_each * len(dealers))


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
