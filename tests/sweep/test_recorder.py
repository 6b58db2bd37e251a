import pytest

from pipeline.engines.simulate import Counts
from pipeline.store import Results, Writer
from pipeline.sweep import recorder as recorder_module
from pipeline.sweep.cells import Cell, CellRange
from pipeline.sweep.jobs import list_jobs
from pipeline.sweep.plan import plan_sweep
from pipeline.sweep.recorder import Recorder
from pipeline.sweep.tasks import Dealt


@pytest.fixture
def recorder(mine, tmp_path):
    """A recorder for one cell of 10^10 games, a way to report some of its blocks, and a way to read the disk."""
    plan = plan_sweep(["experiment=small", "seats=[first]", "trials=[1e10]", "iterations=1"], mine, tmp_path / "out")
    with Writer(plan.folder) as writer:
        plan.record(writer)
        done = plan.find_done(writer.set_aside)
        [job] = list_jobs(plan.entries, plan.config.trials, done)
        recorder = Recorder([job], done, writer)

        def report(part):
            whole = CellRange.whole(10**10, range(1, 2))
            games = whole._replace(blocks=whole.blocks[part]).games_each
            cell = Cell(10**10, 1, games, Counts(games, (0, games // 2, games)))
            recorder.note_dealt([job], [Dealt([], begun=[cell], seconds=1.0)])

        yield (
            recorder,
            report,
            lambda: Results(plan.folder).trials().sort("turn").select("games", "hits").collect().rows(),
        )


def test_only_a_whole_cell_is_written_and_its_counts_pass_32_bits(recorder):
    recorder, report, stored = recorder
    report(slice(70_000, None))
    recorder.save()
    assert stored() == []
    report(slice(70_000))
    recorder.save()
    assert stored() == [(10**10, 0), (10**10, 5 * 10**9), (10**10, 10**10)]


def test_a_finished_cell_is_saved_within_five_seconds_though_no_other_task_ends(recorder, monkeypatch):
    recorder, report, stored = recorder
    report(slice(None))
    later = recorder_module.monotonic() + 5
    monkeypatch.setattr(recorder_module, "monotonic", lambda: later)
    recorder.save_if_due()
    assert len(stored()) == 3
