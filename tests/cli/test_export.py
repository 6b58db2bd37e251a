import csv

import pytest


@pytest.mark.slow
def test_a_sweep_exports_its_summary_and_the_articles_columns(deckodds, tmp_path):
    deckodds("sweep", "--no-report", "--out", tmp_path, "trials=[10,1e3]", "iterations=2")
    code, out, _ = deckodds("export", tmp_path)
    assert code == 0
    assert out.split() == [str(tmp_path / "export" / name) for name in ("summary.csv", "by_turn.csv", "scenarios")]
    summary = list(csv.DictReader((tmp_path / "export/summary.csv").read_text("utf-8-sig").splitlines()))
    row = summary[2]
    assert (len(summary), row["ruleset"], row["deck"]) == (12, "gods_unchained_article", "coronet_combo")
    assert float(row["exact"]) == pytest.approx(0.6704, abs=5e-5)
    cells = list(csv.DictReader((tmp_path / "export" / row["file"]).read_text().splitlines()))
    assert sum(int(cell["Card_Found"]) for cell in cells) == int(row["hits"])


def test_a_folder_without_results_is_bad_input(deckodds, tmp_path):
    code, _, err = deckodds("export", tmp_path)
    assert (code, "holds no results" in err) == (2, True)
