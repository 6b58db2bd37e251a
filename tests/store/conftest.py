import pytest

from pipeline.store import Writer
from pipeline.store.layout import EXACT, TRIALS
from pipeline.store.manifest import new_manifest


def _scenario(position, deck, scenario_id):
    names = {"ruleset": "magic", "deck": deck, "variant": "", "question": "q", "policy": "", "seat": "first"}
    rest = {"first_turn": 0, "last_turn": 1, "has_given": False, "assumptions": ["Plain."], "definition": "{}"}
    return {"position": position, "scenario_id": scenario_id} | names | rest


@pytest.fixture
def set_grid():
    """Make {deck name: scenario id} the current grid of a folder."""

    def write(folder, decks, trials=(10, 100), iterations=2, **columns):
        columns = {"play": "", "is_measure": False, "must_last": False} | columns
        rows = [_scenario(position, *deck) | columns for position, deck in enumerate(decks.items())]
        manifest = new_manifest("study", {"trials": list(trials), "iterations": iterations}, "deckodds sweep")
        with Writer(folder) as writer:
            writer.set_grid(rows, [], manifest)

    return write


@pytest.fixture
def folder(tmp_path, set_grid):
    """Two scenarios, finished, in a folder whose name is full of glob and partition syntax."""
    path = tmp_path / "k=v" / "b[1] *é%20"
    set_grid(path, {"red": "s-a", "blue": "s-b"})
    with Writer(path) as writer:
        for name in ("s-a", "s-b"):
            cells = [(trials, iteration) for trials in (10, 100) for iteration in (1, 2)]
            rows = [(name, n, i, turn, n, n * (turn + 1) // 5 + i) for n, i in cells for turn in (0, 1)]
            writer.add(TRIALS, "magic", rows)
            writer.add(EXACT, "magic", [(name, 0, 0.2, 1.0), (name, 1, 0.4, 1.0)])
        writer.save()
    return path
