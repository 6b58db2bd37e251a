import json
import re

import polars as pl
import pytest

from pipeline.errors import InputError
from pipeline.report import is_stale, mark_stale, read_findings, write_report
from pipeline.report.dashboard import render
from pipeline.store import Results
from tests.report.synthetic import Made, write_results

pytestmark = pytest.mark.slow


def text_of(report):
    """What the page says before any script has run."""
    body = report.path.read_text(encoding="utf-8").split("<body>")[1].split("<script")[0]
    return " ".join(re.sub("<[^>]+>", " ", body).split())


def data_of(report):
    return json.loads(re.search('id="content">(.*?)</script>', report.path.read_text(encoding="utf-8"))[1])["data"]


def test_the_statistics_are_written_beside_the_page(report):
    written = report([Made(), Made(seat="second")])
    files = {path.stem: pl.read_parquet(path) for path in (written.path.parent / "statistics").iterdir()}
    assert set(files) == {"answers", "turns", "copies", "spread", "needs", "coverage", "checks"}
    assert files["answers"].equals(written.answers)
    assert files["answers"].equals(read_findings(written.path.parent).answers)


def test_the_same_results_give_the_same_page(report):
    written = report([Made((0.01 * copies,), copies={"A": copies}, given=0.5) for copies in range(30)])
    before = written.path.read_bytes()
    assert write_report(written.path.parent).path.read_bytes() == before


def test_a_planted_bias_is_flagged_at_the_top(report):
    written = report([Made(), Made(deck="loaded", dealt_odds=(0.3, 0.601))], trials=[10**7])
    (sentence,) = written.disagreements
    assert sentence.startswith("loaded: the goal counted as met at turn 1 in ")
    assert text_of(written).index(sentence) < text_of(written).index("The answers")
    assert "engines agree" not in text_of(written)


def test_agreement_is_claimed_only_where_it_was_checked(report):
    assert "The two engines agree." in text_of(report([Made()]))
    assert "1 scenario could not be checked" in text_of(report([Made(), Made(deck="big", exact="unsolved")]))
    for made, config, said in [
        (Made(), {"trials": []}, "Every figure is exact."),
        (Made(exact="unsolved"), {}, "1 scenario could not be checked : there is no exact value."),
        (Made(given=1e-12), {}, "1 scenario could not be checked : no game was eligible"),
    ]:
        text = text_of(report([made], **config))
        assert said in text
        assert "agree" not in text


def test_no_tile_claims_a_margin_of_nothing(report):
    text = text_of(report([Made((1,)), Made((1e-9,), deck="rare")]))
    assert "1,000 trials ±0.0002 points by theory; too few hits or misses to observe it" in text
    assert "one eligible game gives it" in text_of(report([Made((0,))]))


@pytest.mark.parametrize(
    ("made", "label"),
    [
        (Made(iterations_done=2), "11,100 of 17,760 games are dealt (62%)"),
        (Made(exact="waiting"), "the exact odds of 1 of 2 scenarios are still to come"),
        (Made(exact="unsolved"), None),
    ],
)
def test_a_half_finished_sweep_is_labelled(report, made, label):
    text = text_of(report([Made(deck="done"), made]))
    assert f"The sweep is unfinished: {label}" in text if label else "unfinished" not in text


def test_a_sweep_that_has_saved_nothing_yet_has_a_report(report):
    assert "0 of 8,880 games" in text_of(report([Made(iterations_done=0, exact="waiting")]))


def test_the_rule_of_thumb_is_put_in_figures(report):
    text = text_of(report([Made((0.5,), deck="even"), Made((0.1,))]))
    assert "1,000 trials ±1.9 to ±3.1 points" in text
    assert "“acceptable” comes to ±3.1 points at worst, and “tight” to between ±1.8 and ±1.0" in text


def test_provenance(report):
    text = text_of(report([Made()], seed=41))
    for fact in ["experiment=made_up", "Seed 41", "8,880 games in 2.0 s on 2 cores: 4,440", "polars"]:
        assert fact in text


def test_tolerances_come_from_the_caller_or_else_the_sweep(tmp_path):
    write_results(tmp_path, [Made()], report={"tolerances": [2, 0.25]})
    assert "±2 points ±0.25 points Scenario" in text_of(write_report(tmp_path))
    assert "±3 points ±1 point Scenario" in text_of(write_report(tmp_path, [1, 3, 1.0]))


@pytest.mark.parametrize("tolerances", [[], [0], [-1], [101], [float("nan")], [True], ["5"]])
def test_bad_tolerances_are_refused_before_anything_is_written(tmp_path, tolerances):
    with pytest.raises(InputError, match=r"Tolerances: .* percentage points"):
        write_report(write_results(tmp_path, [Made()]), tolerances)
    assert not (tmp_path / "statistics").exists()


def test_a_large_grid_is_summarised_but_keeps_what_failed(report, monkeypatch):
    monkeypatch.setattr(render, "MOST_SCENARIOS", 3)
    written = report([*(Made(deck=f"d{number}") for number in range(5)), Made(deck="bad", dealt_odds=(0.3, 0.7))])
    assert [scenario["deck"] for scenario in data_of(written)["scenarios"]] == ["d0", "d1", "bad"]
    assert "hold 3 of the 6 scenarios" in text_of(written)
    assert "every turn of 6 scenarios" in text_of(written)
    assert written.answers.height == 6


def test_a_page_over_the_size_limit_sheds_scenarios(report, monkeypatch):
    whole = report([Made(deck=f"d{number}") for number in range(40)])
    monkeypatch.setattr(render, "MOST_BYTES", whole.path.stat().st_size - 10_000)
    smaller = write_report(whole.path.parent)
    assert smaller.path.stat().st_size < render.MOST_BYTES
    assert "This page is a summary" in text_of(smaller)


def test_a_page_says_that_a_later_sweep_began_until_it_is_written_again(report, tmp_path):
    mark_stale(tmp_path)
    assert not any(tmp_path.iterdir())
    written = report([Made()])
    folder = written.path.parent
    assert not is_stale(folder)
    mark_stale(folder)
    mark_stale(folder)
    assert is_stale(folder)
    assert written.path.read_text(encoding="utf-8").count("This page may be out of date.") == 1
    assert "out of date" not in text_of(write_report(folder))


def test_a_measure_that_disagrees_is_named_with_or_without_a_page(report):
    written = report([Made(measure=True, dealt_odds=(0.3, 0.7))])
    (sentence,) = written.disagreements
    assert sentence.startswith("pairs: the measure was ")
    assert read_findings(written.path.parent).disagreements == [sentence]
    assert written.answers.is_empty()


def test_a_grid_without_measures_leaves_no_files_of_an_earlier_one(tmp_path):
    write_report(write_results(tmp_path, [Made(measure=True, id="measure")], trials=[]))
    assert (tmp_path / "statistics" / "totals.parquet").exists()
    write_report(write_results(tmp_path, [Made()], trials=[]))
    assert not (tmp_path / "statistics" / "totals.parquet").exists()


def test_lists_that_were_left_out_are_named_with_their_cause(tmp_path):
    results = Results(write_results(tmp_path, [Made()], trials=[]))
    results.manifest["left_out"] = [
        {"deck": "notes", "source": "notes.txt", "question": "", "cause": "It has no cards."},
        {"deck": "elves", "source": "elves.txt", "question": "win", "cause": "It cannot be played."},
    ]
    assert "2 left out notes : It has no cards. elves, for win : It cannot be played." in text_of(write_report(results))
