import io
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import polars as pl
import psutil
import pytest

from pipeline.cli import sweep_progress
from pipeline.cli.sweep_progress import ProgressDisplay, duration
from pipeline.service import Progress

SMALL = ["decks=[coronet_combo]", "rulesets=[gods_unchained_article]", "trials=[10,1e3]", "iterations=3"]


def stored(folder):
    return sorted(pl.read_parquet(f"{folder}/trials/**/*.parquet", hive_partitioning=True).rows())


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.slow
def test_a_sweep_ends_with_the_answers_and_the_report(deckodds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, err = deckodds("sweep", *SMALL)
    assert code == 0
    assert "67.04%" in out
    assert "73.15%" in out
    assert "results/gods_unchained/report.html" in out
    assert "100%: 6.06k of 6.06k games\nDealt 6,060 games" in err
    assert [path.name for path in tmp_path.iterdir()] == ["results"]
    assert "Nothing to do" in deckodds("sweep", *SMALL, "--no-report")[2]


@pytest.mark.slow
def test_no_report_prints_the_answers_only(deckodds, tmp_path):
    code, out, _ = deckodds("sweep", "--no-report", *SMALL, "--out", tmp_path, "trials=[]")
    assert (code, "67.04%" in out) == (0, True)
    assert not (tmp_path / "report.html").exists()


@pytest.mark.slow
def test_a_dry_run_tells_what_is_left_and_writes_nothing(deckodds, tmp_path):
    code, out, _ = deckodds("sweep", "--dry-run", "--out", tmp_path / "out", "experiment=magic_lands", "vary.Land=[24]")
    assert (code, "6 scenarios x 3 trial counts x 10 iterations" in out, "Land 24" in out) == (0, True, True)
    assert not (tmp_path / "out").exists()
    deckodds("sweep", "--no-report", "--out", tmp_path, *SMALL)
    manifest = (tmp_path / "manifest.json").read_bytes()
    out = deckodds("sweep", "--dry-run", "--out", tmp_path, *SMALL, "iterations=4", "cluster.workers=2")[1]
    assert "8,080, of which 6,060 are done and 2,020 are to do" in out
    assert "0 scenarios to solve" in out
    assert " s on 2 cores" in out
    assert (tmp_path / "manifest.json").read_bytes() == manifest


def test_bad_input_is_one_line_and_exit_2(deckodds, tmp_path):
    assert deckodds("sweep", "--out", tmp_path, "trails=5") == (
        2,
        "",
        'deckodds: trails=5: unknown key "trails". Did you mean "trials"?\n',
    )


@pytest.mark.parametrize(
    ("stop", "processes", "code"),
    [(signal.SIGINT, True, 130), (signal.SIGTERM, False, 130), (signal.SIGKILL, True, -signal.SIGKILL)],
    ids=["ctrl-c", "sigterm", "sigkill"],
)
@pytest.mark.slow
def test_a_stopped_sweep_keeps_its_cells_and_leaves_no_process(deckodds, tmp_path, stop, processes, code):
    grid = [*SMALL, "seats=[first]", "--no-report"]
    folder, endless = tmp_path / "stopped", ["trials=[10,1e3,1e12]", f"cluster.processes={processes}"]
    command = [Path(sys.executable).with_name("deckodds"), "sweep", *grid, *endless, "cluster.workers=1"]
    with subprocess.Popen(
        [*command, "--out", folder],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it as ignored
    ) as driver:
        try:
            if stop == signal.SIGKILL:
                until(lambda: list(folder.glob("trials/*/*.parquet")))
            else:
                next(line for line in driver.stderr if re.search(r": (\d\d+(\.\d)?M|\S+G) of", line))  # a few tasks in
            children = psutil.Process(driver.pid).children(recursive=True)
            (os.killpg if stop == signal.SIGINT else os.kill)(driver.pid, stop)  # Ctrl-C reaches the whole group
            errors = driver.communicate(timeout=120)[1]
        finally:
            driver.kill()
    assert driver.returncode == code
    assert "Traceback" not in errors
    assert bool(children) == processes
    until(lambda: not any(map(is_alive, children)))
    saved = stored(folder)
    assert deckodds("sweep", *grid, "iterations=4", "--out", folder)[0] == 0
    assert deckodds("sweep", *grid, "iterations=4", "--out", tmp_path / "unbroken")[0] == 0
    assert saved
    assert set(saved) < set(stored(folder))
    assert stored(folder) == stored(tmp_path / "unbroken")


def test_a_terminal_gets_a_bar(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    with ProgressDisplay() as display:
        display(Progress("exact answers", 1, 4))
        display(Progress("games", 2_500_000, 10_000_000))
    assert "| 1 of 4 exact answers, 2.50M of 10.0M games" in terminal.getvalue()
    assert "\n" not in terminal.getvalue()


def log_of(monkeypatch, capsys, steps):
    """Return the lines for these steps, one a second, each the percentage of the training and of the games."""
    with ProgressDisplay() as display:
        for second, (training, games) in enumerate(steps, start=1):
            monkeypatch.setattr(sweep_progress, "monotonic", lambda now=second: now)
            display(Progress("training", training, 100))
            display(Progress("games", games, 100))
    return capsys.readouterr().err.splitlines()


def test_a_log_shows_training_and_repeats_no_line(monkeypatch, capsys):
    lines = log_of(monkeypatch, capsys, [(0, 0)] * 9 + [(30, 0)] * 9)
    assert lines == ["0%: pilots 0% trained, 0 of 100 games", "0%: pilots 30% trained, 0 of 100 games"]


def test_the_time_left_is_given_only_at_a_steady_pace(monkeypatch, capsys):
    assert log_of(monkeypatch, capsys, [(n, n) for n in range(11)])[-1].endswith("10 of 100 games, 90 s left")
    assert not any(
        "left" in line for line in log_of(monkeypatch, capsys, [(100, 0), *((100, 50 + n) for n in range(20))])
    )


def test_durations_read_well():
    assert [duration(seconds) for seconds in (0.1, 90, 150, 3600, 9000, 1e6)] == [
        "1 s",
        "90 s",
        "2.5 min",
        "60 min",
        "2.5 h",
        "12 days",
    ]
