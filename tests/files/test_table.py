import logging

from pipeline.files.table import read_table

COLUMNS = {"name": ("name", "card"), "count": ("count",)}


def read(text):
    return read_table(text, "here", COLUMNS, lambda found: found == set(COLUMNS))


def test_rows_keep_their_line_numbers():
    rows = read('Title\n\nName;Count;Notes\nA;1;"two\nlines"\n;;\n# comment\nB')
    assert [(row.line, row.cells) for row in rows] == [
        (4, {"name": "A", "count": "1"}),
        (8, {"name": "B", "count": ""}),
    ]


def test_the_best_title_wins_and_what_is_passed_over_is_noted(caplog):
    with caplog.at_level(logging.INFO, "pipeline"):
        assert read("Title\nCard,Name,Count\n17,A,1")[0].cells["name"] == "A"
    assert "above the header: line 1" in caplog.text
    assert "not read: card" in caplog.text


def test_text_without_the_header_is_no_table():
    assert read("2 Name, Count of Nowhere") is None
