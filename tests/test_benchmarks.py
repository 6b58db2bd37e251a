"""The benchmark's parts can be imported, and its verdicts are right on made-up timings."""

from importlib import import_module
from itertools import count, cycle
from math import inf
from random import Random

import pytest

from benchmarks import calibration
from benchmarks.__main__ import PARTS, parse_arguments
from benchmarks.alternation import LONG, SHORT, alternate, median_interval
from benchmarks.running import CommandError
from benchmarks.waits import Attempt, seconds_row, wait_row


@pytest.mark.slow
def test_every_part_imports():
    assert all(callable(import_module(f"benchmarks.{part}").measure) for part in PARTS)
    import_module("benchmarks.stand_ins")


def test_decks_may_be_a_folder_a_pattern_or_files(tmp_path):
    files = [tmp_path / name for name in ("a.txt", "b.txt")]
    for file in files:
        file.write_text("4 Ox\n")
    for places in ([tmp_path], [tmp_path / "*.txt"], files):
        parts, options = parse_arguments(["metagame", "--decks", *map(str, places)])
        assert (parts, options.decks) == (["metagame"], files)


def on_a_noisy_host(ratio, seed):
    """Return two speeds on a host with spells at half speed, noise of 5%, and a stall in one round of twenty."""
    random, calls = Random(seed), count(seed)

    def host():
        return (0.5 if next(calls) // 7 % 2 else 1) * random.gauss(1, 0.05) * (0.2 if random.random() < 0.05 else 1)

    return lambda: ratio * host(), host


def test_a_ratio_a_little_over_its_target_never_misses_on_a_noisy_host():
    assert False not in {alternate(*on_a_noisy_host(20.5, seed), 20).met for seed in range(50)}


@pytest.mark.parametrize("ratio", [18, 10])
def test_a_ratio_under_its_target_misses_on_a_noisy_host(ratio):
    assert {alternate(*on_a_noisy_host(ratio, seed), 20).met for seed in range(50)} == {False}


def test_rounds_go_on_only_while_the_verdict_is_in_doubt():
    clear = alternate(lambda: 3, lambda: 1, 2)
    assert (clear.met, clear.ratio, len(clear.ratios)) == (True, 3, SHORT.fewest)
    close = alternate(cycle([1.9, 2.1, 1.9, 1.9, 2.1]).__next__, lambda: 1, 2)
    assert (close.met, len(close.ratios)) == (None, SHORT.most)
    assert close.row("close", "").note.startswith("in doubt")


def test_five_long_rounds_must_agree_on_a_miss():
    slow = alternate(lambda: 1, lambda: 1, 2, LONG)
    assert (slow.met, len(slow.ratios)) == (False, 5)


def test_the_sides_take_turns_at_going_first():
    clock = count(1)
    found = alternate(clock.__next__, clock.__next__, rounds=LONG)
    assert (found.speeds, found.baseline_speeds) == ([1, 4, 5], [2, 3, 6])


def test_the_interval_is_the_sign_tests():
    assert median_interval(range(1, 21), 0.025) == (6, 15)
    assert median_interval(range(1, 6), 0.025) == (-inf, inf)


@pytest.fixture
def host(monkeypatch):
    """Return the wall time and CPU time of the calibration loop, for the test to set."""
    times = [1.0, 1.0]
    monkeypatch.setattr(calibration, "_least_cpu_seconds", {})
    monkeypatch.setattr(calibration, "time_loop", lambda _: tuple(times))
    return times


@pytest.mark.parametrize(
    ("loop", "seconds", "is_met"),
    [([1, 1], 9, True), ([1.05, 1.05], 10.2, False), ([2, 1], 18, True), ([2, 2], 18, True), ([2, 2], 27, False)],
)
def test_a_wait_is_allowed_the_hosts_slowdown_and_no_more(host, loop, seconds, is_met):
    seconds_row("on the quiet host", 1, lambda: 0)
    host[:] = loop
    row = seconds_row("wait", 10, lambda: seconds)
    assert (row.met, row.measured, "2.00 times slower" in row.note) == (is_met, f"{seconds:.1f} s", loop[0] == 2)


def test_waiting_for_a_core_excuses_wall_time_but_not_cpu_time_or_memory(host):
    host[:] = 2, 1
    assert seconds_row("wall", 10, lambda: 18).met
    assert seconds_row("cpu", 10, lambda: 18, calibration.CPU).met is False
    assert wait_row("memory", "1 GB", lambda: Attempt("2 GB", [(1, 10)], meets_the_rest=False)).met is False


@pytest.mark.usefixtures("host")
def test_only_a_short_missed_run_is_repeated():
    assert seconds_row("short", 10, iter([12, 9]).__next__).met
    assert seconds_row("short", 10, iter([12, 12, 12, 9]).__next__).met is False
    assert seconds_row("long", 100, iter([120, 90]).__next__).met is False


@pytest.mark.usefixtures("host")
def test_a_command_that_fails_is_a_miss():
    def fail():
        raise CommandError("deckodds check ended with 2:\nNo such deck.\n")

    row = seconds_row("failing", 10, fail)
    assert (row.met, row.measured) == (False, "No such deck.")
