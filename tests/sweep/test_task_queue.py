from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from pipeline.engines.simulate import BLOCK_GAMES, Counts
from pipeline.sweep.jobs import Job
from pipeline.sweep.plan import plan_sweep
from pipeline.sweep.task_queue import TaskQueue
from pipeline.sweep.tasks import Dealt, Piece, Share, deal_shares


@pytest.fixture
def jobs(mine, tmp_path):
    entries = plan_sweep(["experiment=small"], mine, tmp_path).entries

    def make(trials, iterations):
        missing = np.ones((len(trials), iterations), dtype=bool)
        return [Job(entry.scenario, entry.names, trials, missing, lacks_exact=False) for entry in entries]

    return make


def drain(queue, rate, part_reached=1.0):
    """The pieces that each task deals, on a worker of this many games a second."""
    tasks = []
    while shares := queue.take_shares(0.3):
        cuts = [max(1, int(len(share.pieces) * part_reached)) for share in shares]
        done = [share.pieces[:cut] for share, cut in zip(shares, cuts, strict=True)]
        left = [share.pieces[cut:] for share, cut in zip(shares, cuts, strict=True)]
        tasks.append(
            [(share.scenario.id, piece) for share, pieces in zip(shares, done, strict=True) for piece in pieces]
        )
        seconds = sum(piece.games / rate + 20e-6 for _, piece in tasks[-1])
        queue.note_dealt(shares, Dealt([[(piece, Counts(0, ())) for piece in each] for each in done], left, seconds))
    return tasks


@pytest.mark.parametrize("rate", [5e5, 3e8])
def test_a_large_cell_is_split_into_tasks_of_a_few_tenths_of_a_second(jobs, rate):
    tasks = drain(TaskQueue(jobs([int(30 * rate)], 1)[:1]), rate)
    seconds = [sum(piece.games for _, piece in task) / rate for task in tasks]
    assert sum(seconds) == pytest.approx(30)
    assert all(0.2 < each < 0.5 for each in seconds[2:-1])


def test_a_task_plays_cards_or_does_not_and_each_kind_keeps_its_own_rate(jobs, tmp_path):
    pots = ["decks=three_pots", "rulesets=yugioh", "questions=open_the_combo", "seats=first"]
    [entry], plain = plan_sweep(pots, out=tmp_path).entries, jobs([10**9], 1)[0]
    queue = TaskQueue([replace(plain, scenario=entry.scenario), plain])
    games = {False: [], True: []}
    while len(games[True]) < 5:
        [share] = queue.take_shares(0.3)
        plays = share.scenario.play is not None
        games[plays].append(sum(piece.games for piece in share.pieces))
        counts = [(piece, Counts(0, ())) for piece in share.pieces]
        queue.note_dealt([share], Dealt([counts], [[]], games[plays][-1] / (1e6 if plays else 1e9)))
    assert max(games[False]) > 1e8
    assert max(games[True]) < 1e6


def test_small_cells_are_batched(jobs):
    assert len(drain(TaskQueue(jobs([10, 20], 5000)), 1e8)) < 10


def test_every_block_is_dealt_once_though_tasks_hand_work_back(jobs):
    work = jobs([10, BLOCK_GAMES, 50 * BLOCK_GAMES + 1], 7)
    dealt = [each for task in drain(TaskQueue(work), 1e7, part_reached=0.3) for each in task]
    blocks = Counter((key, piece.trials, piece.iteration, block) for key, piece in dealt for block in piece.blocks)
    assert set(blocks.values()) == {1}
    assert sum(piece.games for _, piece in dealt) == sum(job.games for job in work)


@pytest.mark.slow
def test_a_task_that_is_out_of_time_takes_one_step_and_hands_back_the_rest(jobs):
    cell = Piece.whole(10**10, 1)
    dealt = deal_shares([Share(job.scenario, None, [cell]) for job in jobs([1], 1)], seconds=0)
    assert [[piece.games for piece, _ in counts] for counts in dealt.counts] == [[BLOCK_GAMES], []]
    assert [[piece.games for piece in left] for left in dealt.left] == [[10**10 - BLOCK_GAMES], [10**10]]
