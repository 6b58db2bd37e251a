import json


def test_everything_built_in_has_a_description(deckodds):
    listed = json.loads(deckodds("list", "--json")[1])
    assert list(listed) == ["decks", "rulesets", "questions", "experiments", "mulligans"]
    assert "magic" in listed["rulesets"]
    assert all(description for named in listed.values() for description in named.values())


def test_the_users_files_win_and_a_broken_one_is_shown(deckodds, tmp_path):
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/all_pairs.yaml").write_text("description: My own ${x}\n")
    (tmp_path / "deck/broken.yaml").write_text("cards: [\n")
    (tmp_path / "deck/pasted.txt").write_text("2 Imp\n")
    code, out, _ = deckodds("list", "--config-dir", tmp_path)
    lines = {line.split()[0]: line for line in out.splitlines() if line}
    assert code == 0
    assert lines["all_pairs"].endswith("My own ${x}")
    assert "Cannot be read" in lines["broken"]
    assert "exported list" in lines["pasted"]
