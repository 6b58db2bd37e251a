import re

import pytest

from pipeline.cli import report
from pipeline.errors import RunError
from pipeline.report import mark_stale
from pipeline.service.sweep_results import MOST_ANSWERED_ROWS as MOST_ROWS
from pipeline.service.sweeps import read_answers
from tests.report.synthetic import Made, write_results

SIMULATED = r"\d+\.\d+%  +\d+\.\d+% to \d+\.\d+%"


def print_answers(folder):
    report.print_answers(read_answers(folder))


@pytest.mark.slow
def test_it_prints_the_answers_and_the_path(deckodds, tmp_path):
    write_results(tmp_path, [Made(), Made((0.3, 0.7), seat="second", exact="unsolved")])
    code, out, err = deckodds("report", tmp_path)
    assert (code, err) == (0, "")
    assert out.startswith("\nDeck: pairs   Ruleset: plain   Question: find\n")
    assert re.search(rf"^first +1 +60\.00% +{SIMULATED}\nsecond +1 +– +{SIMULATED}$", out, re.MULTILINE)
    assert out.endswith(f"\nReport: {tmp_path / 'report.html'}\n")
    assert (tmp_path / "report.html").is_file()


@pytest.mark.slow
def test_a_planted_bias_fails_the_run_once_all_is_written(deckodds, tmp_path):
    write_results(tmp_path, [Made(), Made(deck="load\x1bed", dealt_odds=(0.3, 0.66))])
    code, out, err = deckodds("report", tmp_path)
    assert code == 1
    headline, scenario, remedy = err.splitlines()
    assert headline.startswith("deckodds: The simulator and the exact engine disagree")
    assert scenario.startswith("  load ed: the goal counted as met at turn 1")
    assert "another seed" in remedy
    assert "\x1b" not in out
    assert out.endswith("report.html\n")
    assert (tmp_path / "report.html").is_file()


def test_a_planted_bias_is_found_without_a_report_too(tmp_path):
    with pytest.raises(RunError, match="disagree"):
        print_answers(write_results(tmp_path, [Made(dealt_odds=(0.3, 0.66))]))


def test_the_answers_alone_point_out_a_page_of_earlier_results(tmp_path, caplog):
    page = write_results(tmp_path, [Made()]) / "report.html"
    page.write_text("<body>")
    print_answers(tmp_path)
    assert not caplog.text
    mark_stale(tmp_path)
    print_answers(tmp_path)
    assert "report.html is older than these results" in caplog.text


@pytest.mark.slow
def test_an_unfinished_sweep_is_a_warning(deckodds, tmp_path):
    write_results(tmp_path, [Made(given=1e-12), Made(deck="later", iterations_done=0)])
    _, out, err = deckodds("report", tmp_path)
    assert err.startswith("warning: The sweep is unfinished: 8,880 of 17,760 games")
    assert re.search("no eligible games.*\nlater .* not simulated.*\n(.*\n)?.*`given`", out)


def test_the_answers_alone_write_nothing_and_are_cut_short(tmp_path, capsys):
    print_answers(write_results(tmp_path, [Made(deck=f"d{number}") for number in range(MOST_ROWS + 7)], trials=[]))
    out = capsys.readouterr().out
    assert out.count("60.00%") == MOST_ROWS
    assert "and 7 more" in out
    assert "Simulated" not in out
    assert not (tmp_path / "report.html").exists()


def test_narrow_intervals_get_more_decimals(tmp_path, capsys):
    print_answers(write_results(tmp_path, [Made()], trials=[10**9]))
    low, high = re.search(r"(\S+)% to (\S+)%", capsys.readouterr().out).groups()
    assert float(low) < float(high)


@pytest.mark.slow
def test_tolerances_can_be_chosen(deckodds, tmp_path):
    assert deckodds("report", "--tolerances", "2, 0.25", write_results(tmp_path, [Made()]))[0] == 0
    assert "±0.25 points" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["", "5%", "1,,2", "0", "nan"])
def test_bad_tolerances_get_one_message(deckodds, tmp_path, text):
    code, out, err = deckodds("report", write_results(tmp_path, [Made()]), "--tolerances", text)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "percentage points" in err


def test_a_folder_without_results_is_bad_input(deckodds, tmp_path):
    code, _, err = deckodds("report", tmp_path)
    assert code == 2
    assert "holds no results" in err
