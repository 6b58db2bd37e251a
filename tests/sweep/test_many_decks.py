"""A sweep of a folder of lists goes on past those that it cannot use."""

import json
import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from pipeline import api
from pipeline.cards.data import read
from pipeline.cli.main import main
from pipeline.errors import InputError, RunError
from pipeline.files.catalog import find
from pipeline.notes import collecting
from pipeline.service import sweeps
from pipeline.store import Results
from pipeline.store.checks import CheckFolder
from pipeline.sweep import grid_rows, tasks
from pipeline.sweep.compose import compose
from pipeline.sweep.plan import plan_sweep

FILES = {
    "lists/few.yaml": "size: 60\ncards: [{name: Ace, count: 1}, {name: Two, count: 4}]",
    "lists/many.yaml": "size: 60\ncards: [{name: Ace, count: 4}]",
    "lists/same.yaml": "size: 60\ncards: [{name: Ace, count: 4}, {name: Three, count: 4}]",
    "lists/without.yaml": "size: 60\ncards: [{name: Two, count: 4}]",
    "bad/cut.yaml": "size: 60\ncards: [{name: Ace",
    "bad/empty.txt": "",
    "ace.yaml": 'goal: has("Ace")\nturns: 1',
    "slip.yaml": 'goal: has("Thre")\nturns: 1',
    "told/a.ydk": "#main\n" + "".join(f"{10_000_000 + card}\n" * 2 for card in range(20)),
    "told/b.txt": "Commander\n1 Old King\n\nDeck\n99 Moor",
    "told/c.txt": "7 Ace\n9 Two",
    "any.yaml": "goal: turn >= 1\nturns: 1",
    "hurting/imp.yaml": "size: 60\ncards: [{name: Ace, count: 4, cost: 0, tags: [spell], does: damage(3)}]",
    "hurt.yaml": "goal: damage >= 3\nturns: 2\nplay: ['True']",
}
GRID = ["rulesets=[magic]", "questions=[ace.yaml]", "seats=[first]"]


@pytest.fixture(autouse=True)
def _lists(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("overrides", "is_own"),
    [
        ("decks=[lists/**/*.yaml] questions=[ace.yaml]", True),
        ("decks=lists questions=[ace.yaml] rulesets=[magic]", True),
        ("decks=[lists/few.yaml] questions=[ace.yaml]", True),
        ("decks=[lists/few.yaml] questions=[win] rulesets=[magic]", True),
        ("decks=[lists/few.yaml]", False),
        ("decks=[all_pairs] questions=[ace.yaml]", False),
        ("decks=[lists/few.yaml] questions=[ace.yaml] rulesets=[magic]", False),
        ("decks=[lists] experiment=gods_unchained", False),
    ],
)
def test_lists_of_ones_own_take_nothing_from_the_default_study(overrides, is_own):
    name, config = compose(overrides.split())
    expected = ("decks", 10, False) if is_own else ("gods_unchained", 30, True)
    assert (name, config.iterations, bool(config.description)) == expected


def test_a_path_needs_no_quotes_of_its_own():
    places = ("~/josé/old [2019]/*.txt", "burn (1).txt")
    assert compose([f"decks=[{', '.join(places)}]", "questions=[win]"])[1].decks == places


def test_the_default_trials_are_few_only_where_a_pilot_plays():
    assert plan_sweep(["decks=[lists]", *GRID]).config.trials == (1000, 10_000, 100_000)
    assert plan_sweep(["decks=[hurting]", "rulesets=magic", "questions=win"]).config.trials == (100, 300, 1000)


def test_each_list_takes_its_own_ruleset_and_one_that_tells_none_is_left_out():
    plan = plan_sweep(["decks=[told]", "questions=[any.yaml]", "seats=first"])
    assert [(row.names.deck, row.names.ruleset) for row in plan.entries] == [("a", "yugioh"), ("b", "magic_commander")]
    assert [(deck["deck"], "which ruleset" in deck["cause"]) for deck in plan.left_out] == [("c", True)]


def test_a_name_that_some_decks_lack_matches_nothing_there():
    with collecting() as notes:
        rows = plan_sweep(["decks=[lists]", *GRID]).entries
    assert [row.lacks for row in rows] == [(), (), (), ("Ace",)]
    assert any('"Ace" matches no card of 1 deck: without' in note.text for note in notes)


def test_another_decks_card_is_not_taken_for_a_part_of_a_name():
    Path("lists/longer.yaml").write_text("size: 60\ncards: [{name: Wild Ace, count: 4}]")
    lacks = {row.names.deck: row.lacks for row in plan_sweep(["decks=[lists]", *GRID]).entries}
    assert (lacks["longer"], lacks["many"]) == (("Ace",), ())
    assert plan_sweep(["decks=[lists/longer.yaml]", *GRID]).entries[0].lacks == ()


def test_a_deck_is_left_out_if_it_lacks_the_card_whose_cost_is_asked():
    Path("costed.yaml").write_text(
        "size: 60\ncards: [{name: Ace, count: 4, cost: G}, {name: Moor, count: 9, provides: G}]"
    )
    Path("moor.yaml").write_text("size: 60\ncards: [{name: Moor, count: 9, provides: G}]")
    Path("pay.yaml").write_text('goal: can_pay("Ace")\nturns: 4')
    plan = plan_sweep(["decks=[costed.yaml,moor.yaml]", "rulesets=magic", "questions=pay.yaml"])
    assert [(deck["deck"], 'no cost on "Ace"' in deck["cause"]) for deck in plan.left_out] == [("moor", True)]


@pytest.fixture
def with_card_data():
    Path("cards.csv").write_text("Name,Cost,Provides,Tags\nMoor,,B,land\nImp,B,,creature\n")
    Path("imp.yaml").write_text("goal: played(\"Imp\")\nturns: 2\nplay: ['True']")
    for name, imps in (("a", 4), ("b", 8)):
        Path(f"{name}.txt").write_text(f"{imps} Imp\n{60 - imps} Moor")
    grid = ["decks=[a.txt,b.txt]", "rulesets=magic", "questions=imp.yaml"]
    return lambda: plan_sweep(grid, cards="cards.csv").entries


def test_card_data_is_indexed_once_for_all_the_decks(with_card_data, monkeypatch):
    monkeypatch.setattr(read, "_read_path", reading := Mock(wraps=read._read_path))
    assert (len(with_card_data()), reading.call_count) == (4, 1)


def test_only_a_played_deck_that_changed_is_compiled_again(with_card_data, monkeypatch):
    first = with_card_data()
    monkeypatch.setattr(grid_rows, "prepare", compiling := Mock(wraps=grid_rows.prepare))
    assert (with_card_data(), compiling.call_count) == (first, 0)
    Path("b.txt").write_text("9 Imp\n51 Moor")
    assert (with_card_data()[:2], compiling.call_count) == (first[:2], 2)
    Path("cards.csv").write_text(Path("cards.csv").read_text().replace("Imp,B", "Imp,BB"))
    assert with_card_data()[0].scenario.id != first[0].scenario.id


def test_the_folder_of_a_check_is_named_for_what_it_is_and_no_sweep_writes_there():
    CheckFolder(Path("checked")).write_ranking([])
    for command in (sweeps.write_report, sweeps.export_results):
        with pytest.raises(InputError, match=r"check of many decks.*run the same deckodds check again"):
            command("checked")
    with pytest.raises(InputError, match="check of many decks"):
        plan_sweep(["decks=[lists]", *GRID], out="checked")


@pytest.mark.slow
def test_a_python_caller_cannot_miss_a_list_that_was_left_out(client):
    with pytest.raises(RunError, match=r"cut, empty\. The results of the others are in"):
        api.run_sweep(["decks=[bad,lists]", *GRID, "trials=[]"], client=client, report=False)
    assert Results("results/decks").scenarios().height == 4


@pytest.mark.slow
def test_the_shipped_metagame_ranks_burn_first_and_control_last_with_no_notes(client):
    Path("mine/question").mkdir(parents=True, exist_ok=True)
    for name in ("win", "use_mana"):
        text = find("question", name, None).read_text()
        Path(f"mine/question/{name}.yaml").write_text(re.sub("effort: .*", "effort: 0.03", text))
    grid = ["experiment=metagame", "trials=[300]", "iterations=1"]
    done = sweeps.run_sweep(grid, config_dir="mine", client=client)
    speed, mana = ([row[0] for row in table.rows] for table in sweeps.read_answers(done.folder).tables())
    assert (speed[0], speed[-1], mana[0], done.notes) == ("cinder_rush", "tide_court", "mossback_ramp", ())


def test_a_deck_that_lacks_a_varied_card_is_left_out_whole():
    plan = plan_sweep(["decks=[lists]", *GRID, "vary={Ace:[1,2]}"])
    assert (len(plan.entries), [deck["deck"] for deck in plan.left_out]) == (6, ["without"])


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["decks=[bad]", *GRID], "(?s)cut.yaml.*None of the other"),
        (["decks=[bad/cut.yaml]", *GRID], "cut.yaml"),
        (["decks=[lists,lists/*.txt]", *GRID], "matches no deck file"),
        (["decks=[lists/without.yaml]", *GRID], 'is named or tagged "Ace"'),
        (["decks=[lists,bad]", *GRID, "questions=[ace.yaml,slip.yaml]"], 'Did you mean "Three"'),
        (["decks=[lists,bad]", "rulesets=[magic,pokemon]", "questions=[ace.yaml]"], "pokemon"),
        (["decks=[lists]"], '"questions" is missing'),
    ],
)
def test_a_fault_that_every_deck_has_is_bad_input(overrides, message):
    with pytest.raises(InputError, match=message):
        plan_sweep(overrides)


@pytest.mark.slow
def test_the_command_ranks_the_rest_names_what_it_left_out_and_exits_with_1(capsys):
    assert main(["sweep", "decks=[bad,lists]", *GRID, "trials=[100]", "--no-report"]) == 1
    printed, said = capsys.readouterr()
    rows = [re.split("  +", line) for line in printed.splitlines() if "%" in line and "interval" not in line]
    assert {row[0]: row[-1] for row in rows} == {"many": "1 to 2", "same": "1 to 2", "few": "3", "without": "4"}
    assert [row[0] for row in rows] == ["many", "same", "few", "without"]
    assert "2 decks had to be left out: cut, empty." in said
    manifest = json.loads(Path("results/decks/manifest.json").read_text())
    assert [deck["source"] for deck in manifest["left_out"]] == ["bad/cut.yaml", "bad/empty.txt"]
    Path("bad/cut.yaml").write_text(FILES["lists/few.yaml"])
    Path("bad/empty.txt").unlink()
    assert main(["sweep", "decks=[bad,lists]", *GRID, "trials=[100]", "--no-report"]) == 0
    assert not Results("results/decks").left_out


@pytest.mark.slow
def test_no_solve_is_tried_where_the_exact_engine_does_not_follow_a_card(client, monkeypatch):
    monkeypatch.setattr(tasks, "solve", None)
    done = sweeps.run_sweep(["decks=[hurting]", "rulesets=magic", "questions=hurt.yaml", "trials=10"], client=client)
    reasons = Results(done.folder).unsolved().collect()["reason"]
    assert (done.solves, done.games, reasons.str.contains("does not follow").to_list()) == (0, 200, [True, True])


@pytest.mark.slow
def test_a_report_names_the_fewest_copies_for_another_level(client):
    grid = ["decks=[lists/m*]", *GRID, "vary={Ace:1..4}", "trials=[]", "report.reach=10"]
    folder = sweeps.run_sweep(grid, client=client).folder
    assert "Ace 1" in sweeps.read_answers(folder).variants.rows[0][-1]
    assert "Ace 3" in sweeps.write_report(folder, reach=30).variants.rows[0][-1]
    for level in (0, 101, "most", True, float("nan")):
        with pytest.raises(InputError, match="reach"):
            sweeps.write_report(folder, reach=level)
