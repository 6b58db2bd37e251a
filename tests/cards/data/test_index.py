import sqlite3
from contextlib import closing

import pytest

from pipeline.cards.data.index import Index, downloaded, index_path
from pipeline.cards.data.record import Face, Listing, Record
from pipeline.cards.load import load_deck
from pipeline.errors import InputError

NAMES = [f"Imp {letter}" for letter in "ABCDEFGHI"]
INDEX = Index.of(
    [
        Listing(Record(name, str(cost), "", "unit", faces=(Face(name, "Unit", "", "Flying"),)), (str(cost + 1),))
        for cost, name in enumerate(NAMES)
    ],
    "eternal",
)


def answers(index):
    by_name = [index.by_name(name) for name in [*NAMES, "Imp J", "Imp \ud800"]]
    return index.game, index.tags, index.size, by_name, [index.by_id(str(number)) for number in range(12)]


def test_an_index_comes_back_as_it_was_saved():
    INDEX.save(index_path("eternal"))
    assert answers(downloaded("eternal")) == answers(INDEX)


@pytest.mark.slow
@pytest.mark.parametrize("bits", [0x01, 0xFF])
def test_no_changed_byte_changes_an_answer(bits):
    INDEX.save(path := index_path("eternal"))
    whole, expected, remedies = path.read_bytes(), answers(INDEX), set()
    for position in range(len(whole)):
        if any(whole[max(position - 8, 0) : position + 8]):  # the rest is unused space
            path.write_bytes(whole[:position] + bytes([whole[position] ^ bits]) + whole[position + 1 :])
            try:
                assert answers(downloaded("eternal")) == expected, position
            except InputError as error:
                remedies.add(error.remedy)
    assert remedies == {'Run "deckodds cards update eternal", or delete it.'}


@pytest.mark.parametrize("suffix", [".json", ".sqlite"])
def test_an_index_of_an_earlier_release_asks_for_an_update_which_replaces_it(suffix):
    path = index_path("eternal").with_suffix(suffix)
    path.parent.mkdir(parents=True)
    if suffix == ".json":
        path.write_text('{"version": 1}')
    else:
        with closing(sqlite3.connect(path)) as file:
            file.execute("CREATE TABLE about (content TEXT)")
    with pytest.raises(InputError, match=r"from another release.*cards update eternal"):
        load_deck("4 Imp C\n", game="eternal")
    INDEX.save(index_path("eternal"))
    assert str(load_deck("4 Imp C\n", game="eternal").cards[0].cost) == "2"
    assert list(path.parent.iterdir()) == [index_path("eternal")]
