import doctest
import inspect
import logging

import numpy as np
import pytest

import pipeline
from pipeline.engines.exact import ExactOdds

# What has been released. A name or an argument may be added here, and never taken away.
PROMISED = {
    "load_deck": "source ruleset size set_aside cards config_dir",
    "ask": "deck ruleset question goal turns mulligan bottom given from_turn coin seat engine trials seed config_dir",
    "run_sweep": "overrides out config_dir cards client report",
    "scan_results": "folder table",
}


def test_the_promised_names_and_arguments_are_there():
    assert set(pipeline.__all__) >= {*PROMISED, "Deck", "Odds", "InputError", "RunError"}
    for name, arguments in PROMISED.items():
        found = list(inspect.signature(getattr(pipeline, name)).parameters)
        assert found[: len(arguments.split())] == arguments.split()


def test_the_example_in_the_docstring_runs():
    failed, attempted = doctest.testmod(pipeline)
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"question": "find_key_card", "seat": "frist"}, 'Did you mean "first"'),
        ({"question": "find_key_card", "engine": "fast"}, "no engine"),
        ({"question": "find_key_card", "trials": 0.5}, "whole number"),
    ],
)
def test_bad_arguments_are_input_errors(keys, message):
    with pytest.raises(pipeline.InputError, match=message):
        pipeline.ask("all_pairs", "gods_unchained", **keys)


@pytest.mark.slow
@pytest.mark.parametrize("report", [True, False])
def test_a_sweep_whose_engines_disagree_raises(tmp_path, monkeypatch, report):
    monkeypatch.setattr("pipeline.sweep.tasks.solve", lambda scenario: ExactOdds((0.1, 0.9)))
    overrides = ["decks=[all_pairs]", "seats=[first]", "trials=[1000]", "iterations=2"]
    with pytest.raises(pipeline.RunError, match="disagree"):
        pipeline.run_sweep(overrides, out=tmp_path, report=report)
    assert (tmp_path / "report.html").exists() == report


def test_an_override_must_be_text(tmp_path):
    with pytest.raises(pipeline.InputError, match="not text"):
        pipeline.run_sweep([("seed", 1)], out=tmp_path)


def test_an_unusual_size_is_logged(caplog):
    with caplog.at_level(logging.WARNING):
        pipeline.ask("all_pairs", "yugioh", "find_key_card")
    assert "usual size" in caplog.text


def test_numbers_may_come_from_numpy_or_be_written_1e3():
    def hits(size, trials, seed):
        deck = pipeline.load_deck("4 Imp\n", size=size)
        return pipeline.ask(deck, "yugioh", goal='has("Imp")', turns=0, engine="simulate", trials=trials, seed=seed)

    assert hits(np.int64(40), 1e3, np.int64(7)) == hits(40, 1000, 7)
    with pytest.raises(pipeline.InputError, match=r"size is 40\.5"):
        hits(40.5, 1000, 7)
