from collections import Counter
from dataclasses import replace
from itertools import cycle

import numpy as np
import pytest

from pipeline.engines.simulate import BLOCK_GAMES
from pipeline.sweep import parcels
from pipeline.sweep.cells import CellRange
from pipeline.sweep.jobs import SweepJob, twins_to_solve
from pipeline.sweep.parcels import Parcel, Sent
from pipeline.sweep.plan import plan_sweep
from pipeline.sweep.task_queue import MOST_GUESSES, TaskQueue
from pipeline.sweep.tasks import DealInputs, Dealt, Share, deal_shares


@pytest.fixture
def jobs(mine, tmp_path):
    entries = plan_sweep(["experiment=small"], mine, tmp_path).entries

    def make(trials, iterations):
        missing = np.ones((len(trials), iterations), dtype=bool)
        return [SweepJob(entry.scenario, entry.names, trials, missing, lacks_exact=False) for entry in entries]

    return make


def games_in(pieces):
    return sum(piece.games_each * len(piece.iterations) for piece in pieces)


def answer(queue, handout, rate, part_reached=1.0):
    """Report a task of a worker of this many games a second, and give the pieces that it dealt."""
    dealt, outcomes = [], []
    for waiting, share in zip(handout.sources, handout.shares, strict=True):
        cut = max(1, int(len(share.pieces) * part_reached))
        effort = sum(piece.effort for piece in share.pieces[:cut])
        outcomes.append(Dealt(share.pieces[cut:], effort=effort, seconds=effort / rate))
        dealt += [(waiting.job.scenario.id, piece) for piece in share.pieces[:cut]]
    queue.note_dealt(handout, outcomes)
    return dealt


def drain(queue, rate, part_reached=1.0):
    return [answer(queue, handout, rate, part_reached) for handout in iter(lambda: queue.take_shares("a", 0.3), None)]


@pytest.mark.parametrize("rate", [5e5, 3e8])
def test_a_large_cell_is_split_into_tasks_of_a_few_tenths_of_a_second(jobs, rate):
    tasks = drain(TaskQueue(jobs([int(30 * rate)], 1)[:1]), rate)
    seconds = [games_in(piece for _, piece in task) / rate for task in tasks]
    assert sum(seconds) == pytest.approx(30)
    assert all(0.2 < each < 0.5 for each in seconds[2:-1])


def test_a_task_plays_cards_or_does_not_and_each_kind_keeps_its_own_rate(jobs, tmp_path):
    pots = ["decks=three_pots", "rulesets=yugioh", "questions=open_the_combo", "seats=first"]
    [entry], plain = plan_sweep(pots, out=tmp_path).entries, jobs([10**9], 1)[0]
    queue = TaskQueue([replace(plain, scenario=entry.scenario), plain])
    games = {False: [], True: []}
    while len(games[True]) < 5:
        handout = queue.take_shares("a", 0.3)
        [plays] = [waiting.job.plays for waiting in handout.sources]
        games[plays].append(games_in(piece for _, piece in answer(queue, handout, 1e6 if plays else 1e9)))
    assert max(games[False]) > 1e8
    assert max(games[True]) < 1e6


def test_few_tasks_are_handed_out_before_one_has_told_the_rate(jobs):
    queue = TaskQueue(jobs([10**12], 1))
    first = list(iter(lambda: queue.take_shares("a", 1), None))
    assert len(first) == MOST_GUESSES
    answer(queue, first[0], 1e8)
    assert all(queue.take_shares("a", 1) for _ in range(2 * MOST_GUESSES))


def test_small_cells_are_batched(jobs):
    assert len(drain(TaskQueue(jobs([10, 20], 5000)), 1e8)) < 10


@pytest.mark.parametrize("rate", [1e6, 1e7])
def test_every_missing_block_is_dealt_once_though_tasks_hand_work_back(jobs, rate):
    trials, missing = [10, BLOCK_GAMES, 50 * BLOCK_GAMES + 1], np.random.default_rng(0).random((3, 20)) < 0.7
    work = [replace(job, missing=missing) for job in jobs(trials, 20)]
    dealt = [each for task in drain(TaskQueue(work), rate, part_reached=0.3) for each in task]
    blocks = Counter((key, p.trials, each, block) for key, p in dealt for each in p.iterations for block in p.blocks)
    assert set(blocks.values()) == {1}
    assert {block[1:3] for block in blocks} == {(trials[row], column + 1) for row, column in np.argwhere(missing)}
    assert games_in(piece for _, piece in dealt) == sum(job.games for job in work)


def test_a_worker_stays_with_its_scenario_and_is_sent_it_once(jobs):
    queue, sent = TaskQueue(jobs([10**8], 1)), []
    for worker in cycle("ab"):
        if not (handout := queue.take_shares(worker, 0.3)):
            break
        answer(queue, handout, 1e7)
        sent += [(worker, share.game.key, share.game.content is not None) for share in handout.shares]
    assert len({(worker, key) for worker, key, _ in sent[:50]}) == 2
    assert sum(has_content for *_, has_content in sent) == len({(worker, key) for worker, key, _ in sent})


@pytest.mark.slow
def test_a_worker_that_lacks_the_scenario_hands_the_task_back_and_is_sent_it_again(jobs):
    queue = TaskQueue(jobs([10**8], 1)[:1])
    queue.take_shares("a", 0)  # another worker took this one over
    handout = queue.take_shares("a", 0)
    [share] = handout.shares
    queue.note_dealt(handout, deal_shares([share._replace(game=Sent(b"unknown", share.game.content))], 0))
    [again] = queue.take_shares("a", 0).shares
    assert again.pieces == share.pieces
    assert again.game.unpack().scenario.id == handout.sources[0].job.scenario.id


def test_a_worker_keeps_only_its_latest_parcels(monkeypatch):
    monkeypatch.setattr(parcels, "MOST_KEPT_BYTES", 3500)
    every = [Parcel(bytes([number]) * 1000) for number in range(5)]
    assert all(parcel.send_to("a").unpack() for parcel in every)
    assert [bool(parcel.send_to("a").unpack()) for parcel in every] == [False, False, True, True, True]


def test_only_scenarios_that_no_rule_tells_apart_share_a_solve(mine, tmp_path):
    entries = plan_sweep(["experiment=small", "vary={Ace:[1,2],Two:[3,4]}"], mine, tmp_path).entries
    twins = twins_to_solve([SweepJob(each.scenario, each.names, [], np.ones((0, 1), bool), True) for each in entries])
    assert sorted([(job.names.seat, job.names.variant) for job in each] for each in twins) == [
        [(seat, f"Ace {aces}, Two 3"), (seat, f"Ace {aces}, Two 4")] for seat in ("first", "second") for aces in (1, 2)
    ]


@pytest.mark.slow
def test_a_task_that_is_out_of_time_takes_one_step_and_hands_back_the_rest(jobs):
    cell = CellRange.whole(10**10, range(1, 2))
    shares = [Share(Parcel(DealInputs(job.scenario, None, "")).send_to("a"), [cell]) for job in jobs([1], 1)]
    outcomes = deal_shares(shares, seconds=0)
    assert [[part.dealt for part in dealt.begun] for dealt in outcomes] == [[BLOCK_GAMES], []]
    assert [games_in(dealt.left) for dealt in outcomes] == [10**10 - BLOCK_GAMES, 10**10]
