"""Dask workers that deal nothing and answer at once. They run in a process of their own, on loopback."""

import asyncio
import json
import logging
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import dask
import numpy as np
from distributed import Worker

from pipeline.engines.simulate import Counts, Dealer
from pipeline.sweep import tasks
from pipeline.sweep.cells import Cell, CellRange, CellRows, goal_columns
from pipeline.sweep.tasks import DealInputs, Dealt

_SAMPLE = 1_000  # games that are really dealt of each scenario


class StandIn:
    """A replacement for `tasks.deal` that handles only goals. Its answers have the size and the shape of real ones."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._chances: dict[str, np.ndarray] = {}  # by scenario and turn

    def __call__(self, game: DealInputs, pieces: Sequence[CellRange], _deadline: float) -> Dealt:
        if (key := game.scenario.id) not in self._chances:
            counts = Dealer(game.scenario, game.policy).deal(_SAMPLE)
            self._chances[key] = np.array(counts.hits) / _SAMPLE
        chances, whole = self._chances[key], [piece for piece in pieces if piece.games_each == piece.trials]
        begun = [_part(piece, chances) for piece in pieces if piece.games_each < piece.trials]
        effort = sum(piece.effort for piece in pieces)
        rows = _rows(game.scenario.turns, whole, chances) if whole else None
        return Dealt([], rows, begun, effort, effort / self._rate)  # the time sets the size of later tasks


def _part(piece: CellRange, chances: np.ndarray) -> Cell:
    games = piece.games_each
    return Cell(piece.trials, piece.iterations[0], games, Counts(games, tuple(int(games * each) for each in chances)))


def _rows(turns: range, pieces: Sequence[CellRange], chances: np.ndarray) -> CellRows:
    """Scatter the hits as a binomial does, since counts that repeated would compress better than real ones."""
    trials = np.concatenate([np.full(len(piece.iterations), piece.trials) for piece in pieces])
    iterations = np.concatenate([np.arange(piece.iterations.start, piece.iterations.stop) for piece in pieces])
    hits = np.random.default_rng(iterations[0]).binomial(trials, chances[:, None])
    return CellRows(goal_columns(turns, np.vstack([trials, iterations, trials, hits])), [], int(trials.sum()))


async def serve(address: str, workers: int, threads: int) -> None:
    options = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0", "memory_limit": 0}
    shared = ThreadPoolExecutor(1)  # hundreds of real threads would spend their time handing the GIL about
    for _ in range(workers):
        await Worker(address, nthreads=threads, executor=shared, **options)
    await asyncio.Event().wait()


if __name__ == "__main__":
    address, workers, threads, rate = json.loads(sys.argv[1])
    logging.disable(logging.CRITICAL)
    tasks.deal = StandIn(rate)  # type: ignore[assignment]
    quiet = {"admin.tick.interval": "5s", "admin.system-monitor.interval": "60s", "worker.profile.enabled": False}
    with dask.config.set({f"distributed.{key}": value for key, value in quiet.items()}):
        asyncio.run(serve(address, workers, threads))
