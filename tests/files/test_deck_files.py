from pathlib import Path

import pytest

from pipeline.errors import InputError
from pipeline.files.deck_files import deck_files

FILES = [
    "lists/Zoo.txt",
    "lists/aggro.ydk",
    "lists/new/burn.txt",
    "lists/old [2019]/burn.txt",
    "lists/old [2019]/burn.dek",
    "lists/old [2019]/elves (1).list",
    "lists/README.txt",
    "lists/SOURCES.tsv",
    "lists/cover.png",
    "lists/.draft.txt",
    "lists/.git/config.txt",
    "lists/results/scenarios.parquet",
    "lists/results/export/summary.csv",
]


@pytest.fixture(autouse=True)
def _lists(tmp_path, monkeypatch):
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("4 Ace")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))


def names(*places):
    return [name for name, _ in deck_files(places)]


@pytest.mark.parametrize("place", ["lists", "lists/", "~/lists", "lists/**", "lists/*", "l?sts", "."])
def test_a_folder_gives_its_deck_files_at_any_depth_with_distinct_names(place):
    assert names(place) == ["aggro", "burn", "burn.dek", "burn.txt", "Zoo"]


def test_a_pattern_gives_only_its_matches(tmp_path):
    assert names("lists/**/*.txt") == names(tmp_path / "lists/**/*.txt") == ["new/burn", "old [2019]/burn", "Zoo"]
    assert deck_files(["lists/*.txt"]) == [("Zoo", Path("lists/Zoo.txt"))]


def test_brackets_that_exist_are_no_pattern_and_a_suffix_that_is_asked_for_is_a_decks():
    assert names("lists/old [2019]/burn.txt", "lists/old [2019]/*.list") == ["burn", "elves (1)"]


def test_places_keep_their_order_and_each_file_comes_once():
    assert names("lists/Zoo.txt", "all_pairs", "lists/README.txt", "lists/*.txt") == ["Zoo", "all_pairs", "README"]


@pytest.mark.parametrize("place", ["lists/*.cod", "nowhere/**", "lists/results", "lists/zo.txt", "x" * 5000 + "/*"])
def test_a_place_without_a_deck_is_refused(place):
    with pytest.raises(InputError, match="no deck"):
        deck_files(["lists", place])
