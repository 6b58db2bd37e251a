"""A deck from a spreadsheet: a name and a count, and perhaps a cost, provides, tags and a zone."""

import re

from pipeline.cards.columns import CARD_COLUMNS, empty_facts, row_facts
from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.lists.headers import TOTALS, ZONES
from pipeline.cards.lists.lines import visible
from pipeline.cards.names import fold
from pipeline.errors import InputError, suggest
from pipeline.files.table import DELIMITERS, Row, read_table, split_rows

_COLUMNS = CARD_COLUMNS | {
    "count": ("count", "quantity", "qty", "copies", "amount"),
    "zone": ("zone", "board", "section"),
    "sideboard": ("sideboard", "sideboarded"),
}
_COUNT = re.compile(r"x?(?P<plain>[0-9]{1,12})(?:[.,]0{1,2})?x?|[0-9](?:\.[0-9]{1,9})?e\+?0?[0-9]")
_BARE_NUMBER = re.compile(r"-?[0-9]+")


def read(text: str, place: str) -> DeckList | None:
    """None where the text is no table."""
    text = visible(text)
    rows = read_table(text, place, _COLUMNS, lambda found: "name" in found and len(found) > 1)
    if rows is None and (rows := _without_header(text, place)) is None:
        return None
    entries: list[Entry] = []
    for row in rows:
        if not _is_total(row, entries):
            entries.append(_entry(row))
    return DeckList(tuple(entries))


def _without_header(text: str, place: str) -> list[Row] | None:
    """Two columns, one of them numbers, need no header."""
    for delimiter in (delimiter for delimiter in DELIMITERS if delimiter in text):
        rows = [row for row in split_rows(text, place, delimiter) if not row[1][0].startswith(("#", "//"))]
        counted = [row for row in rows if len(row[1]) > 1 and any(map(_BARE_NUMBER.fullmatch, row[1]))]
        if 2 * len(counted) <= len(rows):
            continue
        for keys in (("count", "name"), ("name", "count")):
            if all(
                len(cells) > 1 and not any(cells[2:]) and _BARE_NUMBER.fullmatch(cells[keys.index("count")])
                for _, cells in rows
            ):
                # A tab after the count is a plain list's space, and the plain list may have a sideboard.
                plain = delimiter == "\t" and keys[0] == "count"
                return None if plain else [Row(where, dict(zip(keys, cells, strict=False))) for where, cells in rows]
        if delimiter != "\t" or any(len(cells) != 2 or not cells[0].isdigit() for _, cells in counted):
            raise InputError(
                f"{rows[0][0]}: this looks like a spreadsheet, but has no known header. Head its columns Name and "
                "Count, and optionally Cost, Provides, Tags and Zone."
            )
    return None


def _is_total(row: Row, entries: list[Entry]) -> bool:
    if fold(row.cells["name"]).rstrip(":") not in TOTALS:
        return False
    sums = (sum(entry.count for entry in entries), sum(entry.count for entry in entries if entry.zone == MAIN))
    if _count(row) not in sums:
        raise InputError(
            f"{row.place}: the total is {_count(row)}, but the rows add up to {sums[0]}. Mend or remove it."
        )
    return True


def _entry(row: Row) -> Entry:
    if not row.cells["name"]:
        raise InputError(f"{row.place}: has no name. Add the card's name, or remove the row.")
    facts, defaults = row_facts(row), empty_facts(row)
    # A sheet's tags are its owner's own. They add to the types in the card data, which may be missing.
    labels = facts.pop("tags", frozenset())
    if labels:
        defaults["tags"] = labels
    else:
        defaults.pop("tags", None)
    name = " ".join(row.cells["name"].split())
    return Entry(name, _count(row), _zone(row), facts=facts, defaults=defaults, labels=labels)


def _count(row: Row) -> int:
    if "count" not in row.cells:
        raise InputError(f"{row.place}: has no count. Add a column headed Count.")
    found = _COUNT.fullmatch(fold(row.cells["count"]))
    count = float(found["plain"] or found[0]) if found else None
    if count is None or not count.is_integer():
        raise InputError(
            f'{row.place}: the count of "{row.cells["name"][:80]}" is "{row.cells["count"][:80]}". '
            "Write a whole number, 0 or more."
        )
    return int(count)


def _zone(row: Row) -> str:
    flag = fold(row.cells.get("sideboard", ""))
    if flag in ("yes", "true"):
        return "sideboard"
    if flag not in ("", "no", "false", "0"):
        raise InputError(f'{row.place}: "{flag[:80]}" under Sideboard is unclear. Write yes or no.')
    zone = fold(row.cells.get("zone", "")) or MAIN
    if zone not in ZONES:
        raise InputError(f'{row.place}: there is no zone "{zone[:80]}". {suggest(zone, set(ZONES.values()))}')
    return ZONES[zone]
