import pytest

from pipeline.errors import InputError
from pipeline.files.cache import cache_folder
from pipeline.files.catalog import BUILT_IN, find, named_files


@pytest.fixture
def mine(tmp_path):
    for name in ["deck/all_pairs.yaml", "deck/x.txt", "deck/x.yaml", "deck/y.ydk", "deck/.swap", "ruleset/notes.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def test_the_users_files_win_and_a_deck_file_wins_over_its_list(mine):
    assert find("deck", "all_pairs") == BUILT_IN / "deck" / "all_pairs.yaml"
    assert find("deck", "all_pairs", mine) == mine / "deck" / "all_pairs.yaml"
    assert find("deck", "x", mine).suffix == ".yaml"


def test_only_decks_may_be_other_than_yaml(mine):
    assert set(named_files("deck", mine)) - set(named_files("deck")) == {"x", "y"}
    assert "notes" not in named_files("ruleset", mine)


def test_a_path_may_start_at_home(mine, monkeypatch):
    monkeypatch.setenv("HOME", str(mine))
    assert find("deck", "~/deck/x.txt") == mine / "deck" / "x.txt"


@pytest.mark.parametrize("name", ["nowhere", "", ".", "~nobody_at_all/x", "x" * 5000, "a\0b"], ids=range(6))
def test_what_is_not_there_is_one_message(name):
    with pytest.raises(InputError, match="There is no deck or file"):
        find("deck", name)


def test_a_missing_config_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        find("deck", "all_pairs", tmp_path / "nowhere")


def test_the_cache_can_be_moved(monkeypatch, tmp_path):
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path))
    assert cache_folder() == tmp_path
