import html
import json
import re
import shlex
from pathlib import Path

import polars as pl
import pytest

from deckodds import ask
from pipeline.answers.prepare import prepare
from pipeline.cards.load import load_deck
from pipeline.report import write_report
from pipeline.report.dashboard.provenance import command_to_reproduce, deck_files, questions_of
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

PLAYED = """
size: 99
commanders: [Boss]
starts_in_hand: [Rock]
cards:
  - {name: Boss, count: 1, cost: 3G}
  - {name: Forest, count: 38, provides: G, tags: [land]}
  - {name: Rock, count: 1, cost: 2, use: {does: draw(1), taps: true}}
  - {name: Wanderer, count: 1, cost: G, allows: {land: 1}}
  - {name: Insight, count: 2, cost: 1G, does: draw(2), leaves: true}
  - {name: Cobra, count: 1, cost: 1G, triggers: [{event: enters, of: '"land"', does: add("G")}], discounts: [{by: 1}]}
  - {name: Think, count: 1, cost: 1G, modes: [{name: again, cost: 2, from: graveyard, goes_to: exile, does: draw(1)}]}
"""


def rows_of(deck, *questions):
    ruleset = load_ruleset("magic_commander", None)
    asked = [Question.check({"turns": 4} | keys, "question") for keys in questions]
    deck = load_deck(deck) if isinstance(deck, Path) else deck
    scenarios = [prepare(deck, ruleset, question, "first") for question in asked]
    names = {"deck": "mine", "variant": "", "ruleset": "edh", "first_turn": 2, "last_turn": 4, "must_last": False}
    rows = [names | {"id": each.id, "definition": each.definition} for each in scenarios]
    return pl.DataFrame(rows).with_row_index("position")


@pytest.mark.parametrize(
    "kept",
    [
        {"command": "deckodds sweep '--config-dir=my conf' --out=/old/run 'trials=[1,2]' 'report.tolerances=[9]'"},
        {
            "command": "deckodds sweep --out=/old/run",
            "arguments": {
                "overrides": ["trials=[1,2]", "report.tolerances=[9]"],
                "config_dir": "my conf",
                "cards": None,
            },
        },
    ],
)
def test_the_command_has_the_pages_tolerances_and_a_new_folder(kept):
    assert command_to_reproduce(kept, [2.0, 0.25], Path("/old/run")) == (
        "deckodds sweep '--config-dir=my conf' --out=results/run_again 'trials=[1,2]' 'report.tolerances=[2,0.25]'"
    )


@pytest.mark.slow
def test_the_pages_command_and_decks_give_the_same_results(deckodds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (decks := tmp_path / "conf" / "deck").mkdir(parents=True)
    cards = "[{name: 'No', count: 20, provides: '{W/U}', tags: [land]}, {name: 'A: 1', count: 30, tags: [spell]}]"
    (decks / "mine.yaml").write_text(f"size: 60\ncards: {cards}")
    grid = ["decks=[mine]", "rulesets=[magic]", "questions=[lands_by_turn_three]", "grids=null", "trials=[50]"]
    assert deckodds("sweep", "--config-dir=conf", "--out=first", *grid)[0] == 0
    first = write_report(tmp_path / "first", [3])
    command, deck = map(html.unescape, re.findall("<pre.*?>(.*?)</pre>", first.path.read_text("utf-8"), re.S)[:2])
    (decks / "mine.yaml").write_text(deck)
    assert deckodds(*shlex.split(command)[1:])[0] == 0
    for table in ("answers", "needs"):
        old, new = (pl.read_parquet(f"{run}/statistics/{table}.parquet") for run in ("first", "results/first_again"))
        assert new.drop("assumptions", strict=False).equals(old.drop("assumptions", strict=False))


def test_a_deck_file_keeps_the_commander_and_the_effects(tmp_path):
    questions = [{"goal": 'has("Forest")'}, {"goal": 'played("Boss")', "play": ["True"]}]
    (path := tmp_path / "mine.yaml").write_text(PLAYED)
    before = rows_of(path, *questions)
    path.write_text(deck_files(before)["mine"])
    assert rows_of(path, *questions)["id"].equals(before["id"])


def test_a_deck_file_runs_with_effects_that_were_read_from_card_data(tmp_path):
    def face(name, types, text):
        return {"name": name, "type_line": types, "mana_cost": "{0}", "oracle_text": text}

    faces = [
        face("Sage", "Creature", "Whenever you cast an Ox or Elf spell, draw a card."),
        face("Horn", "Artifact", ""),
    ]
    data = [
        {"name": "Sage // Horn", "layout": "modal_dfc", "card_faces": faces},
        face("Calf", "Creature — Ox", "When this creature enters, draw a card for each Wolf you control.")
        | {"layout": "normal"},
    ]
    (cards := tmp_path / "cards.json").write_text(json.dumps(data))
    listed = load_deck("9 Sage\n9 Calf\n", game="magic", cards=cards, size=99)
    keys = {"goal": "in_deck() <= 90", "play": ['card("Sage")', 'card("Calf")'], "turns": 1}
    (path := tmp_path / "again.yaml").write_text(deck_files(rows_of(listed, keys))["mine"])
    before, after = (
        ask(deck, "magic_commander", seat="first", **keys).turns[-1].probability for deck in (listed, path)
    )
    assert 0 < before < 1
    assert after == pytest.approx(before)


def test_a_caption_names_the_measure_and_the_start(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(PLAYED)
    rows = rows_of(path, {"measure": 'count("land")', "start": {"turn": 2, "hand": {"Forest": 2}, "top": ["Rock"]}})
    assert questions_of(rows)[0].sentence == (
        'Measure: count("land") on turns 2 to 4, from a known start on turn 2 (hand: Forest, Forest; top: Rock).'
    )


def test_a_deck_file_keeps_the_cards_that_a_search_finds_beside_the_deck(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        'size: 99\nlist: "1 Prize\\n\\nSideboard\\n2 Prize\\n1 Other, Elder"\ncards:\n'
        '  - {name: Wish, count: 20, cost: 0, does: \'search(1, "rare", from="side")\'}\n'
        "  - {name: Prize, cost: 1, tags: [rare]}\n  - {name: 'Other, Elder', cost: 2, tags: [rare]}"
    )
    asked = {"goal": 'has("Other, Elder")', "play": ['card("Wish")']}
    rows = rows_of(tmp_path / "mine.yaml", asked)
    (tmp_path / "again.yaml").write_text(deck_files(rows)["mine"])
    assert json.loads(rows["definition"][0])["deck"]["side"]
    assert rows_of(tmp_path / "again.yaml", asked)["id"].to_list() == rows["id"].to_list()
