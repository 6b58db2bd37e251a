"""deckodds tune --write."""

import json

import pytest

from pipeline.errors import InputError

STAR_WARS = {
    "leader": {"id": "ABC_001", "count": 1},
    "base": {"id": "ABC_020", "count": 1},
    "deck": [{"id": "ABC_050", "count": 1}, {"id": "ABC_051", "count": 49}],
}


def test_star_wars_is_written_to_a_json_file(deckodds, tmp_path):
    (deck := tmp_path / "deck.json").write_text(json.dumps(STAR_WARS))
    flags = ["--goal", 'has("ABC_050")', "--turns", 1, "--vary", "ABC_050", "--fill", "ABC_051"]
    code, _, err = deckodds("tune", deck, *flags, "--write", new := tmp_path / "new" / "best.json")
    assert (code, err.count("The ruleset is"), "may not import" in err) == (0, 1, False)
    assert json.loads(new.read_text())["deck"] == [{"id": "ABC_050", "count": 3}, {"id": "ABC_051", "count": 47}]


@pytest.mark.parametrize(
    ("name", "said"),
    [("new.json", "ends in .txt"), ("deck.txt/new.txt", "cannot be written"), ("new.txt", "may not import")],
)
def test_what_cannot_be_written_is_said_before_the_search(deckodds, tmp_path, monkeypatch, name, said):
    def search(*_, **__):
        raise InputError("The search began.")

    monkeypatch.setattr("pipeline.cli.tune.tune", search)
    (deck := tmp_path / "deck.txt").write_text("2 Imp\n28 Elf\n")
    _, _, err = deckodds("tune", deck, "--ruleset", "hearthstone", "--vary", "Imp", "--write", tmp_path / name)
    assert said in err.partition("The search began")[0]
    assert list(tmp_path.glob("new*")) == []
