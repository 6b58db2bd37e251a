import pytest

from pipeline.notes import collecting
from pipeline.report import bundle


@pytest.fixture
def builds(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(bundle, "_build", lambda: calls.append(1) or "π;\nscript".encode())
    return calls


def test_the_runtime_is_built_once(builds):
    assert bundle.chart_runtime() == bundle.chart_runtime() == "π;\nscript"
    assert len(builds) == 1


@pytest.mark.parametrize("damage", [lambda whole: whole[:-2], lambda whole: b"", lambda whole: b"\xff" + whole])
def test_a_damaged_cache_is_mended(builds, tmp_path, damage):
    bundle.chart_runtime()
    (path,) = tmp_path.rglob("*.js")
    path.write_bytes(damage(path.read_bytes()))
    assert bundle.chart_runtime() == bundle.chart_runtime() == "π;\nscript"
    assert len(builds) == 2


def test_a_cache_that_cannot_be_written_only_costs_time(builds, tmp_path):
    (tmp_path / "cache").write_text("a file, where a folder should be")
    assert bundle.chart_runtime() == "π;\nscript"


@pytest.mark.slow
def test_a_builder_that_dies_in_native_code_costs_only_the_charts(monkeypatch, tmp_path):
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path))
    monkeypatch.setattr(bundle, "_build", bundle._build.__wrapped__)
    monkeypatch.setattr(bundle, "_BUILD", "import os; print('half a script', flush=True); os.abort()")
    with collecting() as notes:
        assert bundle.chart_runtime() == ""
    assert [note.level for note in notes] == ["warning"]
    assert not any(tmp_path.iterdir())
