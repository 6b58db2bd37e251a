"""What every function of the service promises, whichever front end calls it."""

import ast
import json
import pickle
import re
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

import deckodds
from pipeline.errors import Position

DECK = "size: 60\ncards: [{name: <b>Imp</b>, count: 4, cost: 1W}, {name: Plains, count: 24, provides: W, tags: land}]\n"
GOAL = {"goal": 'has("<b>Imp</b>")', "turns": 2}
CALLS = {
    "odds": lambda deck, **more: deckodds.odds(deck, "magic", **GOAL | more),
    "ask": lambda deck, **more: deckodds.ask(deck, "magic", **GOAL | more),
    "measure": lambda deck, **more: deckodds.ask(deck, "magic", measure='count("<b>Imp</b>")', turns=2, **more),
    "advise": lambda deck, **more: deckodds.advise(deck, "magic", **GOAL | more),
    "costs": lambda deck, **more: deckodds.costs(deck, "magic", **more),
    "describe": lambda deck, **more: deckodds.describe(deck, "magic", **more),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_result_is_frozen_data_with_its_warnings(name):
    result = CALLS[name](DECK.replace("60", "50"))
    content = result.to_dict()
    assert json.loads(json.dumps(content, allow_nan=False)) == content
    assert content["assumptions"] == list(result.assumptions)
    assert any("usual size" in warning for warning in content["warnings"])
    assert ("size",) in [note.options for note in result.notes]
    assert result.to_polars().height > 1
    with pytest.raises(FrozenInstanceError):
        result.notes = ()


@pytest.mark.parametrize("name", CALLS)
def test_a_notebook_gets_a_table_in_which_names_stay_text(name):
    page = CALLS[name](DECK)._repr_html_()
    assert "<table>" in page
    assert "&lt;b&gt;Imp" in page
    assert "<b>" not in page


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
def test_a_chart_is_valid_and_holds_its_data(name):
    spec = CALLS[name](DECK).chart().to_dict()
    assert all(spec["datasets"].values() if "datasets" in spec else spec["data"]["values"])


def test_the_notes_of_loading_a_deck_come_with_its_answers():
    deck = deckodds.load_deck("60 Plains\n\n15 Bolt", "magic")
    assert any("sideboard" in note.text for note in deckodds.ask(deck, "magic", goal="True").notes)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: deckodds.ask(5, "magic", goal="True"), "deck"),
        (lambda: deckodds.ask("4 A\n", None, goal="True"), "ruleset"),
        (lambda: deckodds.ask(DECK, 7, goal="True"), "ruleset"),
        (lambda: deckodds.ask(DECK, "yugioh"), "goal"),
        (lambda: deckodds.ask(DECK, "magic", ["x"]), "question"),
        (lambda: deckodds.load_deck(["4 A"]), "deck"),
        (lambda: deckodds.load_deck(DECK, set_aside=[1]), "set_aside"),
        (lambda: deckodds.load_deck(DECK, cards=1), "cards"),
        (lambda: deckodds.odds(deckodds.load_deck(DECK), "magic", goal="True", size=70), "size"),
        (lambda: deckodds.advise(DECK, "magic", **GOAL, hand=3), "hand"),
        (lambda: deckodds.costs(DECK, "magic", mulligan=3), "mulligan"),
        (lambda: deckodds.catalog(3), "config_dir"),
        (lambda: deckodds.update_cards(None), "game"),
        (lambda: deckodds.scan_results(None), "folder"),
        *[
            (lambda key=key, value=value: CALLS["odds"](DECK, **{key: value}), key)
            for key, value in {
                "goal": 3, "turns": 1.5, "mulligan": 2, "bottom": 4, "given": [], "coin": "maybe", "start": 4,
                "play": 5, "seat": None, "engine": 1, "trials": True, "seed": "x", "vary": ["Plains"], "fill": 2,
                "explain": 0, "watch": print, "config_dir": 1, "size": -1,
            }.items()
        ],
        (lambda: CALLS["odds"](DECK, gaol="True"), "argument"),
    ],
)  # fmt: skip
def test_every_argument_is_checked(call, field):
    with pytest.raises(deckodds.InputError) as refusal:
        call()
    assert refusal.value.field == field
    assert refusal.value.remedy


@pytest.mark.parametrize(
    ("deck", "keys", "field", "position"),
    [
        (DECK, {"goal": 'has("Plans")'}, "goal", Position(character=5)),
        (DECK, {"mulligan": "True and"}, "mulligan", Position(character=9)),
        ("2 A\n-1 B", {}, "deck", Position(line=2)),
    ],
)
def test_an_error_points_at_its_place_even_from_another_process(deck, keys, field, position):
    with pytest.raises(deckodds.InputError) as refusal:
        CALLS["odds"](deck, **keys)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.field, error.position, str(error)) == (field, position, str(refusal.value))
    assert str(error).splitlines()[0].endswith(f"{error.cause} {error.remedy}".strip())


def test_progress_counts_up_to_all_the_games():
    heard = []
    CALLS["ask"](DECK, engine="simulate", trials=300_000, watch=deckodds.Watch(heard.append))
    done = [progress.done for progress in heard if progress.unit == "games"]
    assert done == sorted(done)
    assert done[0] < done[-1] == 300_000


@pytest.mark.parametrize(
    ("name", "more"), [("odds", {"engine": "simulate", "trials": 10**12}), ("advise", {}), ("costs", {})]
)
def test_long_work_stops_when_it_is_cancelled(name, more):
    heard = []
    watch = deckodds.Watch(lambda progress: (heard.append(progress), watch.cancel()))
    with pytest.raises(deckodds.Cancelled):
        CALLS[name](DECK, watch=watch, **more)
    assert len(heard) == 1


@pytest.mark.slow
def test_nothing_below_the_command_line_names_a_flag():
    root = Path(deckodds.__file__).parents[1] / "pipeline"
    named = [
        (path.name, node.value)
        for path in root.rglob("*.py")
        if "cli" not in path.relative_to(root).parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if re.search(r"(?<![\w(-])(?<!scheduler )--[a-z]{3}", node.value)
    ]
    assert not named


@pytest.mark.parametrize(("gone", "noted"), [(5, True), (6, False)])
def test_a_start_that_names_too_few_cards_gets_a_note(gone, noted):
    start = {"turn": 4, "hand": ["blank"], "gone": {"blank": gone}}
    notes = deckodds.ask("all_pairs", "hearthstone", goal='has("key")', turns=5, start=start).notes
    assert any("usually seen 7 cards or more, and the start names 6" in note.text for note in notes) == noted
    assert bool(notes) == noted
