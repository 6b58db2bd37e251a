import json
from math import comb

import polars as pl
import pytest

import deckodds
from pipeline.service import sweeps

pytestmark = pytest.mark.slow

# Frank Karsten's 2022 table, for 60 cards with 25 lands.
SOURCES = {
    "C": 14, "1C": 13, "2C": 12, "3C": 10, "4C": 9, "5C": 9, "CC": 21, "1CC": 18, "2CC": 16, "3CC": 15, "4CC": 13,
    "5CC": 12, "CCC": 23, "1CCC": 21, "2CCC": 19, "3CCC": 17, "4CCC": 16, "CCCC": 24, "1CCCC": 22,
}  # fmt: skip


@pytest.fixture
def run(tmp_path):
    def run(report=False, **keys):
        usual = {"decks": ["azorius_25"], "rulesets": ["magic"], "seats": ["first"], "trials": [], "iterations": 2}
        usual["questions"] = {"three": {"goal": 'count("land") >= 3', "turns": 0}}
        (tmp_path / "experiment").mkdir(exist_ok=True)
        (tmp_path / "experiment/mine.yaml").write_text(json.dumps(usual | keys))
        overrides = ["experiment=mine", *(["report.reach=55"] if report else [])]
        return deckodds.run_sweep(overrides, config_dir=tmp_path, out=tmp_path / "out", report=report)

    return run


def three_lands(lands, size):
    return sum(comb(lands, k) * comb(size - lands, 7 - k) for k in range(3, 8)) / comb(size, 7)


def test_karstens_table_is_reproduced(tmp_path):
    folder = deckodds.run_sweep(["experiment=karsten_sources"], out=tmp_path, report=False)
    assert {cost: int(fewest.split()[2]) for cost, _, fewest in sweeps.read_answers(folder).variants.rows} == SOURCES


def test_a_tag_and_the_size_vary_over_ranges_and_the_report_names_the_winners(run):
    folder = run(vary={"land": "23..25", "size": [60, 62]}, report=True)
    odds = dict(deckodds.scan_results(folder, "exact").select("variant", "probability").collect().rows())
    assert odds == pytest.approx({f"land {n}, size {s}": three_lands(n, s) for n in (23, 24, 25) for s in (60, 62)})
    best, fewest = f"land 25, size 60 ({three_lands(25, 60):.2%})", f"land 24, size 60 ({three_lands(24, 60):.2%})"
    assert sweeps.read_answers(folder).variants.rows == [[f"{best}, at the edge of the grid", f"55%: {fewest}"]]
    assert all(words in (folder / "report.html").read_text() for words in (best, fewest, "+2 blanks"))


@pytest.mark.parametrize(
    ("copies", "doubt"),
    [
        ("25..27", ", but 25 is the edge of the grid, so fewer may do"),
        ([20, 25, 30], ", but the grid skips from 20 to 25, so fewer may do"),
    ],
)
def test_the_fewest_copies_are_not_taken_for_sure_where_fewer_were_not_tried(run, copies, doubt):
    [(_, fewest)] = sweeps.read_answers(run(vary={"land": copies}, report=True)).variants.rows
    assert fewest == f"55%: land 25 ({three_lands(25, 60):.2%}){doubt}"


def test_a_random_card_goes_under_where_hydra_reads_true_as_a_truth_value(run):
    asked = {"goal": 'count("land") >= 3', "turns": 0, "mulligan": "mulligans < 1"}
    folder = run(questions={"least": asked, "random": asked | {"bottom": [True]}})
    six = sum(comb(25, k) * comb(35, 6 - k) for k in range(3, 7)) / comb(60, 6)
    assert sweeps.read_answers(folder).goals["exact"].to_list() == pytest.approx([three_lands(25, 60), six])


def test_a_precision_sets_the_trials_and_a_rerun_has_nothing_to_do(run):
    keys = {"within": 0.5, "questions": {"rare": {"goal": 'has("Island")', "given": 'count("land") >= 4', "turns": 0}}}
    [answer] = sweeps.read_answers(folder := run(**keys)).goals.to_dicts()
    assert 0.003 < (answer["high"] - answer["low"]) / 2 <= 0.005
    run(**keys)
    assert pl.read_parquet(folder / "trials/**/*.parquet").height == 2


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"vary": {"land": "25..20"}}, "lower end first"),
        ({"vary": {"land": "a..b"}}, "whole number"),
        ({"vary": {"land": 70}}, "land 70: No list fits"),
        ({"vary": {"lnd": 20}}, '"land"'),
        ({"within": 0}, "percentage points"),
        ({"questions": {"mine": {"gaol": "True"}}}, 'questions, mine: unknown key "gaol"'),
        ({"questions": {"mine": "True"}}, "mine: is 'True'"),
        ({"questions": []}, "empty list"),
    ],
)
def test_refusals(run, keys, words):
    with pytest.raises(deckodds.InputError, match=words):
        run(**keys)
