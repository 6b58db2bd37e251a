"""A deck as CSV or TSV: the user's own sheet, or a site's export."""

import re
from dataclasses import replace

from pipeline.cards.columns import CARD_COLUMNS, empty_facts, row_facts
from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.entry import CHAMPION, COMPANION, MAIN, MAYBEBOARD, SIDEBOARD, TOKENS, DeckList, Entry
from pipeline.cards.lists import categories
from pipeline.cards.lists.headings import TOTALS, ZONE_NAMES, game_zone, zone_named
from pipeline.cards.lists.lines import ListText, leading_count, visible
from pipeline.cards.lists.printings import exporting_game, read_card, without_finish
from pipeline.cards.lists.sideboard import size_of
from pipeline.cards.lists.stray_lines import is_usual_size
from pipeline.errors import suggest
from pipeline.files.table import DELIMITERS, Row, read_table, split_rows
from pipeline.language.names import fold
from pipeline.notes import inform, warn

_ZONE_COLUMNS = {"zone": ("zone",), "board": ("board", "board type"), "section": ("section", "deck section")}
_FLAG_COLUMNS = {
    SIDEBOARD: ("sideboard", "sideboarded", "is sideboard"),
    MAYBEBOARD: ("maybeboard",),
    COMMANDER: ("is commander", "iscommander"),
}
_COLUMNS = {
    **CARD_COLUMNS,
    "count": ("count", "quantity", "qty", "copies", "amount", "card count", "card quantity", "quantityx", "total qty"),
    **_ZONE_COLUMNS,
    **_FLAG_COLUMNS,
    "category": ("category", "categories"),
}
# Other columns may hold any word of their owner's, so only these count there.
_OUTSIDE = (COMMANDER, COMPANION, LEADER, SIDEBOARD, MAYBEBOARD)
_TYPE_COLUMNS = ("type", "card type", "type line", "types", "card types", "typeline", "cardtype")
_FURTHER_CATEGORIES = ("secondary categories", "secondary category")
_MAGICS_COLUMNS = {"scryfall id", "scryfall uri", "multiverse id", "mtgo id", "manabox id"}
_COUNT = re.compile(r"x?(?P<plain>[0-9]{1,12})(?:[.,]0{1,2})?x?|[0-9](?:\.[0-9]{1,9})?e\+?0?[0-9]")
_TEXT_LINE = re.compile(r"(?:SB: *)?[0-9]+[xX]? +[^\s,;]")


def read(source: ListText) -> DeckList | None:
    text = visible(source.text)
    rows = read_table(text, source.place, _COLUMNS, lambda found: "name" in found and len(found) > 1)
    if rows is None and _starts_with_a_header(source):
        rows = read_table(text, source.place, _COLUMNS, lambda found: "name" in found)
    if rows is None and (rows := _without_header(text, source)) is None:
        return None
    told = _game_of(rows)
    entries: list[Entry] = []
    for row in rows:
        if not _is_total(row, entries):
            entries.append(_entry(row, told, source.game))
    if rows and "count" not in rows[0].cells:
        _check_uncounted(rows, entries, source)
    return DeckList(tuple(entries), told)


def _starts_with_a_header(source: ListText) -> bool:
    """Return whether the first line has the title Name beside other titles, though those may all be unknown."""
    first = next((line.text for line in source.filled if not line.is_comment), "")
    titles = [fold(title).strip('"').replace("_", " ") for title in re.split(f"[{DELIMITERS}]", first)]
    return len(titles) > 1 and any(title in CARD_COLUMNS["name"] for title in titles)


def _without_header(text: str, source: ListText) -> list[Row] | None:
    """Read a sheet of two columns, one of them counts, which needs no header. Return None for other text."""
    if 2 * sum(bool(_TEXT_LINE.match(line.text)) for line in source.filled) >= len(source.filled):
        return None
    for delimiter in (delimiter for delimiter in DELIMITERS if delimiter in text):
        rows = [row for row in split_rows(text, source.place, delimiter) if not row[1][0].startswith(("#", "//"))]
        counted = [cells for _, cells in rows if len(cells) > 1 and any(map(_is_count, cells))]
        # No name has two delimiters that no space follows.
        packed = sum(len(re.findall(rf"[{delimiter}](?! )", line.text)) > 1 for line in source.filled)
        if not rows or 2 * max(len(counted), packed) <= len(rows) or (counted and _is_plain(rows, counted, delimiter)):
            continue
        for keys in (("count", "name"), ("name", "count")):
            pairs = all(len(cells) > 1 and not any(cells[2:]) for _, cells in rows)
            if (
                pairs
                and _is_count(rows[0][1][column := keys.index("count")])
                and all(_is_count(c[column]) for c in counted)
            ):
                return [Row(source.place, line, dict(zip(keys, cells, strict=False))) for line, cells in rows]
        cause = "this looks like a spreadsheet, but has no known header."
        raise source.fault(cause, "Head its columns Name and Count.", rows[0][0])
    return None


def _is_count(cell: str) -> bool:
    return bool(_COUNT.fullmatch(fold(cell).removeprefix("-")))


def _is_plain(rows: list[tuple[int, list[str]]], counted: list[list[str]], delimiter: str) -> bool:
    """Return whether this is a plain list whose counts are set off by a tab or a bar, perhaps with headings."""
    if delimiter not in "\t|" or any(len(cells) > 2 + (delimiter == "|") for _, cells in rows):
        return False
    has_headings = any(len(cells) == 1 for _, cells in rows)
    return all(cells[0].isdigit() for cells in counted) or (has_headings and delimiter == "\t")


def _game_of(rows: list[Row]) -> str | None:
    if rows and rows[0].others.keys() & _MAGICS_COLUMNS:
        return "magic"
    return exporting_game([_with_id(row) for row in rows])


def _with_id(row: Row) -> str:
    """Return a row's name with its id, to which One Piece's sites give a column of its own."""
    ids = [cell for cell in row.others.values() if len(cell) < 16 and exporting_game([cell]) == "one_piece"]
    return " ".join([*row.cells["name"].split(), *ids[:1]])[:300]


def _check_uncounted(rows: list[Row], entries: list[Entry], source: ListText) -> None:
    """Note that each row is one copy, or raise if the counts seem to stand under a title that is not known."""
    whole = is_usual_size(size_of(entries), source.game)
    for title in () if whole else rows[0].others:
        cells = [row.others[title] for row in rows]
        if all(re.fullmatch("[0-9]{1,2}", cell) for cell in cells):
            cause = f'has no count, unless the column "{title[:40]}" holds it.'
            raise rows[0].fault(cause, "Head that column Count, or add a column headed Count.")
    if all(leading_count(row.cells["name"]) for row in rows):
        raise rows[0].fault("has its count in the name's cell.", "Move the counts to a column headed Count.")
    (inform if whole else warn)(f"{source.place}: there is no column headed Count, so each row is one copy.")


def _is_total(row: Row, entries: list[Entry]) -> bool:
    if fold(row.cells["name"]).rstrip(":") not in TOTALS:
        return False
    total = sum(entry.count for entry in entries)
    if "count" in row.cells and _count(row) not in (total, size_of(entries)):
        raise row.fault(f"the total is {_count(row)}, but the rows add up to {total}.", "Mend or remove it.")
    return True


def _entry(row: Row, told: str | None, game: str | None) -> Entry:
    if not row.cells["name"]:
        raise row.fault("has no name.", "Add the card's name, or remove the row.")
    facts, defaults = row_facts(row), empty_facts(row)
    # A sheet's tags are its owner's own. They add to the types in the card data, which may be missing.
    labels = facts.pop("tags", frozenset())
    if labels:
        defaults["tags"] = labels
    else:
        defaults.pop("tags", None)
    if told and "//" in row.cells["name"]:  # sites leave the cost of a double-faced card empty
        defaults.pop("cost", None)
    card = _card(row, told, game)
    type_line = _type(row) or row.cells.get("category", "")
    groups = ",".join([row.cells.get("category", ""), *(row.others.get(title, "") for title in _FURTHER_CATEGORIES)])
    card = replace(card, categories=card.categories | categories.named(re.split("[,;|]", groups)))
    return replace(card, zone=_zone(row, game), facts=facts, defaults=defaults, labels=labels, type_line=type_line)


def _card(row: Row, told: str | None, game: str | None) -> Entry:
    """Read a row's name and count. Names in the user's own sheet stay as they are, but for a mark such as (Foil)."""
    name, count = " ".join(row.cells["name"].split())[:300], _count(row) if "count" in row.cells else 1
    if told:
        return read_card(_with_id(row), count, told)
    card_set = row.others.get("set code") or row.others.get("set")
    number = row.others.get("number") or row.others.get("card number") or row.others.get("collector number")
    if game == "pokemon" and card_set and number and (card := read_card(f"{name} {card_set} {number}", count, game)).id:
        kind = fold(row.others.get("type") or row.cells.get("category") or "")
        return replace(card, by_id=card.by_id and not kind.startswith(("trainer", "energy")))
    return Entry(without_finish(name), count)


def _count(row: Row) -> int:
    found = _COUNT.fullmatch(fold(row.cells["count"]))
    count = float(found["plain"] or found[0]) if found else None
    if count is None or not count.is_integer():
        cause = f'the count of "{row.cells["name"][:60]}" is "{row.cells["count"][:40]}".'
        raise row.fault(cause, "Write a whole number, 0 or more.")
    return int(count)


def _type(row: Row) -> str:
    return fold(next(filter(None, map(row.others.get, _TYPE_COLUMNS)), ""))


def _zone(row: Row, game: str | None) -> str:
    for zone in _FLAG_COLUMNS:
        flag = fold(row.cells.get(zone, ""))
        if flag in ("yes", "true"):
            return zone
        if flag not in ("", "no", "false", "0"):
            raise row.fault(f'"{flag[:60]}" under {zone.title()} is unclear.', "Write yes or no.")
    for word in filter(None, map(row.cells.get, _ZONE_COLUMNS)):
        if not (named := zone_named(word, game)):
            raise row.fault(f'there is no zone "{word[:60]}".', suggest(word, ZONE_NAMES))
        if named != MAIN:
            return named
    kind = _type(row)
    groups = [*row.cells.get("category", "").split(","), kind, row.others.get("role", "")]
    outside = next((named for group in groups if (named := zone_named(group)) in _OUTSIDE), None)
    # Only one champion is the chosen one, so that type alone takes no card out of the deck.
    own = next((named for group in groups if (named := game_zone(group, game)) not in (None, CHAMPION)), None)
    return (
        outside or own or (TOKENS if re.match("token(?:$| .*—| (?:creature|artifact|enchantment)\\b)", kind) else MAIN)
    )
