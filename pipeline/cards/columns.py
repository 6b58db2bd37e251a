"""The columns that a spreadsheet of cards may have, be it a deck or card data."""

from pipeline.cards.facts import Facts
from pipeline.errors import InputError
from pipeline.files.table import Row
from pipeline.language.cost import parse_cost
from pipeline.language.names import parse_tags

CARD_COLUMNS = {
    "name": ("name", "card name", "cardname", "card", "cards"),
    "cost": ("cost", "mana cost", "manacost", "mana", "costs"),
    "provides": ("provides",),
    "tags": ("tags", "tag"),
}


def row_facts(row: Row) -> Facts:
    """Return the facts that a row's filled cells give."""
    facts = Facts()
    try:
        if cost := row.cells.get("cost"):
            facts["cost"] = parse_cost(cost.partition("//")[0])  # a card of two halves has its first half's
        if provides := row.cells.get("provides"):
            facts["provides"] = parse_cost(provides)
    except InputError as error:
        raise row.fault(error.cause, error.remedy) from None
    if tags := row.cells.get("tags"):
        facts["tags"] = parse_tags(tags)
    return facts


def empty_facts(row: Row) -> Facts:
    """Return "none" for each fact that has a column. A fact with no column stays unknown."""
    facts = Facts()
    if "cost" in row.cells:
        facts["cost"] = None
    if "provides" in row.cells:
        facts["provides"] = None
    if "tags" in row.cells:
        facts["tags"] = frozenset()
    return facts
