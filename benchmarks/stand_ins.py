"""Dask workers that deal nothing and answer at once, as if they had. Run as a process of their own, on loopback."""

import asyncio
import json
import logging
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import dask
import numpy as np
from distributed import Worker

from pipeline.engines.simulate import Dealer
from pipeline.sweep import tasks
from pipeline.sweep.cells import Cell, CellRows, Piece, rows_of
from pipeline.sweep.tasks import Dealt, Game

_SAMPLE = 32  # cells that are really dealt of each scenario and count of trials, and then repeated


class StandIn:
    """In place of `tasks.deal`. Its answers have the size and the shape of real ones."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._games: dict[str, Game] = {}
        self._sample = cache(self._deal_sample)

    def __call__(self, game: Game, pieces: Sequence[Piece], _deadline: float) -> Dealt:
        self._games.setdefault(key := game.scenario.id, game)
        whole = [self._columns(key, piece) for piece in pieces if piece.games_each == piece.trials]
        begun = [
            Cell(piece.trials, piece.iterations[0], piece.games_each, self._sample(key, piece.trials)[0].counts)
            for piece in pieces
            if piece.games_each < piece.trials
        ]
        games = sum(piece.games_each * len(piece.iterations) for piece in pieces)
        columns = [np.concatenate(parts) for parts in zip(*whole, strict=True)]
        rows = CellRows(columns, [], games - sum(cell.dealt for cell in begun)) if whole else None
        effort = sum(piece.effort for piece in pieces)
        return Dealt([], rows, begun, effort, effort / self._rate)  # the time sets the size of later tasks

    def _deal_sample(self, key: str, trials: int) -> list[Cell]:
        dealer = Dealer(*self._games[key][:2])
        return [Cell(trials, each, trials, dealer.deal(min(trials, 1000), each)) for each in range(_SAMPLE)]

    def _columns(self, key: str, piece: Piece) -> list[np.ndarray]:
        sample = rows_of(self._games[key].scenario, self._sample(key, piece.trials)).columns
        trials, place, *others, games, hits = (np.tile(each, -(-len(piece.iterations) // _SAMPLE)) for each in sample)
        iteration = piece.iterations[0] + place + np.arange(len(place), dtype=np.int32) // len(sample[0]) * _SAMPLE
        # Counts that repeated would compress better than real ones.
        noise = np.random.default_rng(piece.iterations[0]).integers(int(piece.trials**0.5) + 1, size=len(hits))
        columns = [trials, iteration, *others, games, hits + noise.astype(hits.dtype)]
        return [column[iteration < piece.iterations.stop] for column in columns]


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
