import json
import subprocess
import sys

import pytest

from pipeline.errors import InputError
from pipeline.report import is_stale
from pipeline.service import Cancelled, Watch, sweeps
from pipeline.store import Results
from pipeline.sweep import dispatch


@pytest.mark.slow
def test_a_cancelled_sweep_keeps_its_cells_and_goes_on_to_the_same_rows(sweep, rows, tmp_path, monkeypatch):
    monkeypatch.setattr(dispatch, "LONGEST_TASK_SECONDS", 0)
    watch = Watch(lambda step: step.unit == "games" and step.done > 300_000 and watch.cancel())
    with pytest.raises(Cancelled):
        sweep("iterations=8", watch=watch)
    assert Results(tmp_path / "out").trials().collect().height
    resumed = sweep("iterations=8")
    assert resumed.games_before > 0 < resumed.games
    assert rows(resumed) == rows(sweep("iterations=8", out="unbroken"))


@pytest.mark.slow
def test_an_old_report_is_marked_stale_only_by_a_sweep_that_changes_something(sweep):
    folder = sweep().folder
    (folder / "report.html").write_text("<html><body>Old.")
    sweep()
    assert not is_stale(folder)
    watch = Watch(lambda step: step.unit == "games" and watch.cancel())
    with pytest.raises(Cancelled):
        sweep("iterations=3", watch=watch)
    assert is_stale(folder)
    assert any("older than these results" in note.text for note in sweeps.read_answers(folder).notes)


@pytest.mark.slow
def test_every_result_is_plain_data_with_its_notes(sweep, mine):
    done = sweep("rulesets=[lorcana]", "trials=[10]")
    plan = sweeps.plan_sweep(
        ["experiment=small", "rulesets=[lorcana]", "trials=[10]"], out=done.folder, config_dir=mine
    )
    results = [done, plan, sweeps.read_answers(done.folder), sweeps.export_results(done.folder)]
    ran, planned, answers, exported = (json.loads(json.dumps(result.to_dict())) for result in results)
    assert (ran["games"], ["usual size" in note["text"] for note in ran["notes"]]) == (40, [True])
    assert (planned["games_to_do"], planned["scenarios"][1]["names"]["seat"]) == (0, "second")
    assert [(row["seat"], row["games"]) for row in answers["goals"]] == [("first", 20), ("second", 20)]
    assert exported["paths"][0].endswith("summary.csv")


@pytest.mark.slow
def test_the_manifest_has_the_arguments_that_make_the_same_rows_elsewhere(sweep, rows, mine, tmp_path, client):
    done = sweep("trials=[10]", "cluster=local", "cluster.processes=false", "seed=4")
    arguments = Results(done.folder).manifest["arguments"]
    assert arguments == {
        "overrides": ["experiment=small", "trials=[10]", "seed=4"],
        "config_dir": str(mine),
        "cards": None,
    }
    assert rows(sweeps.run_sweep(**arguments, out=tmp_path / "again", client=client)) == rows(done)


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("overrides", lambda: sweeps.run_sweep("seed=1")),
        ("overrides", lambda: sweeps.run_sweep(None)),
        ("overrides", lambda: sweeps.plan_sweep([5])),
        ("out", lambda: sweeps.run_sweep(out=5)),
        ("config_dir", lambda: sweeps.plan_sweep(config_dir=["mine"])),
        ("cards", lambda: sweeps.run_sweep(cards=True)),
        ("client", lambda: sweeps.run_sweep(client="tcp://127.0.0.1:1")),
        ("watch", lambda: sweeps.run_sweep(watch=print)),
        ("folder", lambda: sweeps.read_answers(None)),
        ("folder", lambda: sweeps.export_results(3)),
        ("folder", lambda: sweeps.scan_results(b"results")),
        ("tolerances", lambda: sweeps.write_report("results", 0.5)),
        ("workers", lambda: sweeps.local_cluster(1.5).__enter__()),
        ("port", lambda: sweeps.local_cluster(1, "x").__enter__()),
    ],
)
def test_every_argument_is_checked(field, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError) as refusal:
        call()
    assert refusal.value.field == field
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_script_that_starts_processes_without_a_main_guard_is_told_so(tmp_path):
    overrides = ["trials=[]", "cluster.processes=true", "cluster.workers=1"]
    (tmp_path / "study.py").write_text(f"import pipeline\npipeline.run_sweep({overrides})")
    ran = subprocess.run([sys.executable, "study.py"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 1
    assert 'runs study.py again. Put the script\'s work under if __name__ == "__main__":' in ran.stderr
    assert ran.stderr.count("Traceback") == 1
