import pytest

from pipeline.engines.simulate import Counts
from pipeline.store import Results, Writer
from pipeline.sweep import ledger as ledger_module
from pipeline.sweep.jobs import list_jobs
from pipeline.sweep.ledger import Ledger
from pipeline.sweep.plan import plan_sweep
from pipeline.sweep.tasks import Dealt, Piece, Share


@pytest.fixture
def ledger(mine, tmp_path):
    """A ledger for one cell of 10^10 games, a way to report some of its blocks, and a way to read the disk."""
    plan = plan_sweep(["experiment=small", "seats=[first]", "trials=[1e10]", "iterations=1"], mine, tmp_path / "out")
    with Writer(plan.folder) as writer:
        plan.record(writer)
        [job] = list_jobs(plan.entries, plan.config.trials, plan.take_stock(writer.set_aside))
        ledger = Ledger([job], writer)

        def report(part):
            piece = Piece(10**10, 1, Piece.whole(10**10, 1).blocks[part])
            counts = Counts(piece.games, (0, piece.games // 2, piece.games))
            ledger.note_dealt([Share(job.scenario, None, [piece])], Dealt([[(piece, counts)]], [[]], 1.0))

        yield (
            ledger,
            report,
            lambda: Results(plan.folder).trials().sort("turn").select("games", "hits").collect().rows(),
        )


def test_only_a_whole_cell_is_written_and_its_counts_pass_32_bits(ledger):
    ledger, report, stored = ledger
    report(slice(70_000, None))
    ledger.save()
    assert stored() == []
    report(slice(70_000))
    ledger.save()
    assert stored() == [(10**10, 0), (10**10, 5 * 10**9), (10**10, 10**10)]


def test_a_finished_cell_is_saved_within_five_seconds_though_no_other_task_ends(ledger, monkeypatch):
    ledger, report, stored = ledger
    report(slice(None))
    later = ledger_module.monotonic() + 5
    monkeypatch.setattr(ledger_module, "monotonic", lambda: later)
    ledger.save_if_due()
    assert len(stored()) == 3
