"""The cards of punk-records: its index by id, or its files by pack, which hold the rules text too."""

from html import unescape
from typing import Any
from urllib.parse import quote, urljoin

from pipeline.cards.data.database import AskJson, Database
from pipeline.cards.data.record import Face, Listing, Record, joined, printed_number
from pipeline.cards.deck import LEADER, OF_TYPE
from pipeline.language.names import fold

_COLOURS = ("red", "green", "blue", "purple", "black", "yellow")


def read_card(card: dict[str, Any]) -> Listing:
    card_id, variant, _ = (card.get("card_id") or card["id"]).partition("_")
    name, kind = unescape(card["name"]), fold(card["category"])
    # A leader's "cost" is its life, and a free event's is null.
    cost = "" if kind == LEADER else str(int(card["cost"] or 0))
    tags = {kind, *map(fold, card.get("colors") or [])}
    if card.get("counter"):
        tags |= {"counter", f"counter {int(card['counter'])}"}
    traits = tuple(map(unescape, card.get("types") or []))
    faces: tuple[Face, ...] = ()
    if "effect" in card:
        text = "\n".join(unescape(card[key]) for key in ("effect", "trigger") if card.get(key) not in (None, "-"))
        faces = (Face(name, "/".join([card["category"], *traits]), cost, text, printed_number(card.get("power"))),)
    zone = LEADER if kind == LEADER else ""
    details = {"attributes": [*map(fold, card.get("attributes") or [])], "life": int(card["cost"] or 0) * bool(zone)}
    record = Record(name, cost, "", joined(tags), faces=faces, details=details, id=card_id, identity=card_id, zone=zone)
    # Lists give the plain id, which every variant has beside it.
    return Listing(record, () if variant else (card_id,), by_name=not variant, families=traits)


def _download(ask: AskJson, address: str) -> list[Any]:
    """Download the file of each pack. The index by id has no rules text, so it serves only to name the packs."""
    packs = sorted({quote(str(card["pack_id"]), safe="") for card in ask(address).values()})
    return [card for pack in packs for card in ask(urljoin(address, f"../data/{pack}.json"))]


def _subtypes(record: Record) -> list[str] | None:
    """Return a card's types, which are read from its tags, since the index by id has no faces."""
    if record.tags is None:
        return None
    others = [tag for tag in record.facts["tags"] if tag not in DATABASE.tags and not tag.startswith("counter ")]
    return [tag.removesuffix(OF_TYPE) for tag in others]


DATABASE = Database(
    source="punk-records",
    address="https://raw.githubusercontent.com/buhbbl/punk-records/main/english/index/cards_by_id.json",
    marks=("pack_id",),
    tags=(LEADER, "character", "event", "stage", "counter", "counter 1000", "counter 2000", *_COLOURS),
    read_card=read_card,
    download=_download,
    subtypes=_subtypes,
    family_word="type",
)
