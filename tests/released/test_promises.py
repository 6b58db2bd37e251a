"""What release 0.1.0 offered keeps working, and its files keep opening. Keys may be added, and prose may change."""

import inspect
import json

import pytest

import pipeline
from tests.released import script

ANSWERS = json.loads((script.HERE / "answers.json").read_text())

# Under these keys only the shape is promised: sentences, the wording of a guide, and descriptions.
PROSE = {"assumptions", "left_out", "sample_games", "pages", "advice", "alike", "reason", "command", "grid"}
PROSE |= {"decks", "rulesets", "questions", "experiments", "legend", "format_version"}
QUICK = {"odds of a saved question", "odds from flags", "advise a swap", "deck from a file", "list", "load deck"}
QUICK |= {"stored results", "export", "odds to the usual turn", "odds with card data"}

SIGNATURES = {
    "load_deck": "source ruleset * size set_aside cards config_dir",
    "ask": "deck ruleset question * goal turns mulligan bottom given from_turn coin seat engine trials seed config_dir",
    "run_sweep": "overrides * out config_dir cards client report",
    "scan_results": "folder table *",
}


def broken(old, new, path="", prose=False):
    """Each place where the new answer lacks or changes something of the old."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                is_prose = prose or (key in PROSE and "config" not in path)
                yield from broken(value, new[key], f"{path}.{key}", is_prose)
            elif not path.endswith("legend"):
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new) and not (prose and (new or not old)):
            yield f"{path} had {len(old)} entries, and has {len(new)}"
        for index, (before, now) in enumerate(zip(old[:1] if prose else old, new, strict=False)):
            yield from broken(before, now, f"{path}[{index}]", prose)
    elif type(old) is not type(new) or not (
        prose or new == (pytest.approx(old, abs=1e-12) if type(old) is float else old)
    ):
        yield f"{path} was {old!r}, and is {new!r}"


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in ANSWERS]
)
def test_a_script_gets_what_it_got(name):
    assert list(broken(ANSWERS[name], script.answer(name))) == []


def test_every_use_has_its_answer():
    assert list(ANSWERS) == list(script.USES)


def test_a_lost_key_or_a_changed_number_is_noticed():
    old = {"turns": [{"hits": 3, "probability": 0.5}], "assumptions": ["Plain."], "seat": "first"}
    new = {"turns": [{"hits": 4, "probability": 0.5, "more": 1}], "assumptions": ["Other.", "Words."]}
    assert list(broken(old, new)) == [".turns[0].hits was 3, and is 4", ".seat is gone"]


def test_the_names_and_arguments_are_there():
    assert {*SIGNATURES, "Deck", "Odds", "InputError", "RunError"} <= set(pipeline.__all__)
    for name, arguments in SIGNATURES.items():
        by_place, by_name = (part.split() for part in arguments.split("*"))
        found = list(inspect.signature(getattr(pipeline, name)).parameters)
        assert found[: len(by_place)] == by_place
        assert set(by_name) <= set(found)
