"""The user's own card data, as CSV: a name, and any of id, cost, provides and tags."""

from pipeline.cards.columns import CARD_COLUMNS, empty_facts, row_facts
from pipeline.cards.data.index import Index, name_key
from pipeline.cards.data.record import Listing, Record, joined
from pipeline.errors import InputError
from pipeline.files.table import Row, read_table

_COLUMNS = CARD_COLUMNS | {"id": ("id", "card id", "passcode")}


def read_own_table(text: str, place: str) -> Index:
    rows = read_table(text, place, _COLUMNS, lambda found: "name" in found and len(found) > 1)
    if rows is None:
        raise InputError(
            f"{place}: is not card data. Give a file from Eternal Warcry, Scryfall, HearthstoneJSON or the Gods "
            "Unchained API, or a CSV with the column Name and any of Id, Cost, Provides and Tags."
        )
    listings = [_listing(row) for row in rows]
    seen: dict[tuple[str, ...], Record] = {}
    for row, (record, ids, _, _) in zip(rows, listings, strict=True):
        if seen.setdefault(ids or (name_key(record.name),), record)[1:] != record[1:]:
            raise InputError(f'{row.place}: "{record.name}" is listed before, with other data. Keep one row.')
    return Index.of(listings, None)


def _listing(row: Row) -> Listing:
    if not row.cells["name"]:
        raise InputError(f"{row.place}: has no name. Add the card's name, or remove the row.")
    facts = empty_facts(row) | row_facts(row)
    record = Record(
        " ".join(row.cells["name"].split()),
        str(facts["cost"] or "") if "cost" in facts else None,
        str(facts["provides"] or "") if "provides" in facts else None,
        joined(facts["tags"]) if "tags" in facts else None,
    )
    return Listing(record, (row.cells["id"],) if row.cells.get("id") else ())
