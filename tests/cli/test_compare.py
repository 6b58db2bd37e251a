import io
import json

import pytest

GOAL = ["--ruleset", "yugioh", "--goal", 'has("Ash")', "--turns", 1]


@pytest.fixture
def lists(tmp_path):
    for name, copies in {"three": 3, "two": 2}.items():
        (tmp_path / f"{name}.txt").write_text(f"{copies} Ash\n{40 - copies} Rest\n")
    return tmp_path / "three.txt", tmp_path / "two.txt"


def test_the_verdict_comes_first(deckodds, lists):
    code, out, _ = deckodds("compare", *lists[::-1], *GOAL)
    assert (code, out.splitlines()[0]) == (0, "three is better: 36.6% against 25.9% by turn 1.")
    assert ["Ash", "2", "3"] in [line.split() for line in out.splitlines()]


def test_a_second_list_a_swap_and_standard_input_agree(deckodds, lists, monkeypatch):
    def answer(*words):
        monkeypatch.setattr("sys.stdin", io.StringIO(lists[0].read_text()))
        found = json.loads(deckodds("compare", *words, *GOAL, "--json")[1])
        return found["better"], found["difference"]

    assert answer(*lists) == answer("-", lists[1]) == answer("-", "--swap", "1 Ash=1 Rest")
    assert answer(*lists)[0] == "first"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["tron"], "only one list"),
        (["-", "-"], "Only one list can come"),
        (["#main\n" + "12345678\n" * 40, "Pokémon: 1\n4 Ralts SVI 84\n"], "Compare two lists of one game"),
    ],
)
def test_one_message(deckodds, words, message):
    code, out, err = deckodds("compare", *words)
    assert (code, out) == (2, "")
    assert message in err.splitlines()[-1]
