"""A sweep stores a goal that must last both ways, and answers with each turn's own figure."""

import shutil
from math import comb

import polars as pl
import pytest

import deckodds
from pipeline.service import sweeps

pytestmark = pytest.mark.slow

TABLES = ("trials", "exact", "on_turn_trials", "on_turn_exact")


def one_ace(seen):
    return 2 * comb(28, seen - 1) / comb(30, seen)


@pytest.fixture
def run(sweep, mine):
    (mine / "question/one.yaml").write_text('goal: count("Ace") == 1\nturns: 9')
    return lambda *overrides: sweep("questions=[one,ace]", "seats=[first]", *overrides)


def stored(folder):
    return {table: sorted(pl.read_parquet(folder / table / "*/*.parquet").rows()) for table in TABLES}


def test_the_report_and_the_export_lead_with_the_last_turn(run):
    folder = run().folder
    answers = deckodds.write_report(folder)
    answers.require_agreement()
    one, ace = answers.goals.to_dicts()
    assert (one["exact"], one["must_last"], ace["must_last"]) == (pytest.approx(one_ace(12)), True, False)
    assert one["estimate"] == pytest.approx(one_ace(12), abs=0.004)
    assert [row[1] for row in answers.tables()[0].rows] == ["on 9", "by 2"]
    deckodds.export_results(folder)
    by_turn = pl.read_csv(folder / "export/by_turn.csv").filter("must_last")
    assert by_turn["exact"].to_list() == pytest.approx([one_ace(3 + turn) for turn in range(10)])


def test_the_usual_tables_still_count_a_game_from_its_first_hit(run):
    rows = deckodds.scan_results(run().folder, "exact").filter(question="one").sort("turn").collect()
    # A game misses only with no Ace, or with both in the first hand.
    assert rows["probability"][-1] == pytest.approx(1 - comb(28, 12) / comb(30, 12) - 28 / comb(30, 3))


@pytest.mark.parametrize("lost", TABLES)
def test_a_lost_table_is_made_again_and_no_row_is_doubled(run, lost):
    before = stored(folder := run().folder)
    shutil.rmtree(folder / lost)
    run()
    assert stored(folder) == before
    again = run()
    assert (again.games, again.solves) == (0, 0)


def test_mulligans_are_ranked_by_the_last_turn(run):
    answers = sweeps.read_answers(run("questions=[one]", "mulligans={never:'False',best:best}").folder)
    answers.require_agreement()
    odds = dict(answers.goals.select("policy", "exact").rows())
    assert odds["best"] > odds["never"] == pytest.approx(one_ace(12))
    assert answers.tables()[0].header[1] == "On turn"
