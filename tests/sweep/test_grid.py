import json
import multiprocessing

import pytest

from pipeline.errors import InputError
from pipeline.files.catalog import named_files
from pipeline.notes import collecting
from pipeline.service.sweeps import run_sweep
from pipeline.sweep import grid as grids
from pipeline.sweep.plan import plan_sweep


@pytest.fixture
def entries(mine, tmp_path):
    return lambda *overrides: plan_sweep(["experiment=small", *overrides], mine, tmp_path / "out").entries


def deck_of(entry):
    deck = json.loads(entry.scenario.definition)["deck"]
    return {card["name"]: card["count"] for card in deck["cards"]} | {"blanks": deck["blanks"]}


@pytest.mark.parametrize("name", named_files("experiment"))
@pytest.mark.slow
def test_every_shipped_experiment_is_valid_and_described(name, tmp_path):
    plan = plan_sweep([f"experiment={name}"], out=tmp_path)
    assert plan.entries
    assert plan.config.description


def test_the_default_study_has_710_million_games(tmp_path):
    plan = plan_sweep(out=tmp_path)
    assert len({entry.scenario.id for entry in plan.entries}) == 12
    assert 12 * plan.games_each == 709_986_600


def test_blanks_give_way_to_varied_cards(entries):
    found = entries("seats=[first]", "vary={ace:[0,4],Two:[1]}")
    assert [entry.names.variant for entry in found] == ["Ace 0, Two 1", "Ace 4, Two 1"]
    assert [deck_of(entry) for entry in found] == [
        {"ace": 0, "two": 1, "blanks": 29},
        {"ace": 4, "two": 1, "blanks": 25},
    ]


def test_a_named_card_gives_way(entries):
    found = entries("seats=[first]", "vary={Ace:[1,6]}", "fill=two")
    assert [deck_of(entry) for entry in found] == [
        {"ace": 1, "two": 5, "blanks": 24},
        {"ace": 6, "two": 0, "blanks": 24},
    ]


def test_what_gives_way_is_among_the_assumptions(entries):
    assert entries("vary={Ace:[3]}", "fill=two")[0].assumptions[-1].endswith("which is +1 Ace, -1 Two.")
    assert entries("vary={Ace:[3]}")[0].assumptions[-1].endswith("which is +1 Ace, -1 blanks.")
    assert "Copies" not in "".join(entries()[0].assumptions)


def test_the_variant_that_changes_nothing_is_the_plain_scenario(entries):
    assert entries("vary={Ace:[2]}")[0].scenario.id == entries()[0].scenario.id


def test_grids_share_the_top_levels_axes_and_overlap_once(entries):
    found = entries("seats=[second]", "grids=[{},{decks:[mine],seats:[first,second]},{rulesets:[lorcana]}]")
    assert [(entry.names.ruleset, entry.names.seat) for entry in found] == [
        ("hearthstone", "second"),
        ("hearthstone", "first"),
        ("lorcana", "second"),
    ]


def test_plays_replace_the_questions_own(entries):
    found = entries("seats=[first]", "plays={none:null,idle:[],one:'card(\"Ace\")',two:[False,True],solved:best}")
    plays = {entry.names.play: json.loads(entry.scenario.definition)["question"].get("play") for entry in found}
    assert plays == {"none": None, "idle": [], "one": ['card("Ace")'], "two": ["False", "True"], "solved": ["best"]}
    assert [entry.scenario.uses_policy for entry in found] == [False] * 4 + [True]
    assert found[0].scenario.id == entries("seats=[first]")[0].scenario.id


def test_two_deck_files_of_one_name_are_told_apart(entries, tmp_path):
    (tmp_path / "mine.yaml").write_text("size: 30\ncards: [{name: Ace, count: 3}]")
    found = entries("seats=[first]", f'decks=[mine,"{tmp_path / "mine.yaml"}"]')
    assert len({entry.names.deck for entry in found}) == 2


def test_an_odd_deck_size_is_warned_of_once(entries, caplog):
    entries("rulesets=[lorcana]", "vary={Ace:[1,2,3]}")
    assert caplog.text.count("usual size") == 1


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["decks=[mine,mien]"], 'Did you mean "mine"'),
        (["vary={Acce:[1]}"], 'Did you mean "Ace"'),
        (["vary={Ace:[1],ACE:[2]}"], "twice"),
        (["vary={Ace:[1]}", "fill=Ace"], "twice"),
        (["vary={Ace:[2,7]}", "fill=Two"], "Ace 7 adds 5 .* only 4 copies of Two"),
        (["vary={Ace:[27]}"], "only 24 blanks"),
        (["mulligans={odd:'card(\"Acee\")'}"], "deck mine, question ace, policy odd, seat first, mulligan"),
        (["plays={odd:['card(\"Acee\")']}"], "question ace, play odd, seat first, play"),
        (["plays={odd:[best,True]}"], "question ace, play odd"),
        (["grids=[{mulligans:{a:best}},{mulligans:{a:False}}]"], "two different scenarios"),
        ([f"vary={{Ace:{list(range(300))},Two:{list(range(300))}}}"], "180,000 scenarios, past the limit"),
        (["iterations=1e6", "trials=[1,2,3,4,5,6]"], "cells .* past the limit"),
        (["iterations=1e3", "trials=[1e12]"], "games, past the limit"),
    ],
)
def test_a_bad_grid_is_refused_before_anything_is_written(mine, tmp_path, overrides, message):
    with pytest.raises(InputError, match=message):
        run_sweep(["experiment=small", *overrides], config_dir=mine, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_grid_that_is_checked_in_processes_has_the_same_rows_notes_and_errors(mine, tmp_path, monkeypatch):
    def planned(*overrides):
        words = ["experiment=small", "cluster.workers=2", "vary={Ace:0..3,Two:1..5}", *overrides]
        with collecting() as notes:
            return plan_sweep(words, mine, tmp_path).entries, notes

    (mine / "question/few.yaml").write_text('goal: has("Ace") or played("Two")\nturns: 2')
    alone = planned("questions=[ace,few]")
    assert any("played is always 0" in note.text for note in alone[1])
    used, spread = [], grids.map_in_processes
    monkeypatch.setattr(grids, "map_in_processes", lambda *given: used.append(given[2]) or spread(*given))
    monkeypatch.setattr(grids, "is_command", lambda: True)
    monkeypatch.setattr(grids, "SLOW_TO_CHECK", 10)
    monkeypatch.setattr(grids, "BATCH", 7)
    entries, notes = planned("questions=[ace,few]")
    assert (entries, notes[1:], used) == (*alone, [2])
    (mine / "question/few.yaml").write_text(
        'goal: has("Two")\ngiven: count("Two") >= 1 and count("Ace") >= 1\nturns: 2'
    )
    with pytest.raises(InputError, match=r"variant Ace 0, Two 1, question few, seat first.*never hold"):
        planned("questions=few")
    assert not multiprocessing.active_children()
