"""The Gods Unchained API's proto records."""

from collections.abc import Iterator
from typing import Any

from pipeline.cards.data.database import AskJson, Database
from pipeline.cards.data.named_minions import named_details, with_named_minions
from pipeline.cards.data.record import Face, Listing, Record
from pipeline.errors import RunError
from pipeline.language.names import fold

_PER_PAGE = 1_000
_MOST_PAGES = 500


def read_card(card: dict[str, Any]) -> Listing:
    ids = [str(card["id"])]  # old deck codes hold this one, and GU_1 codes the lib_id
    if card.get("lib_id"):
        ids.append(card["lib_id"])
    elif fold(card.get("set") or "") == "genesis":
        ids.append(f"L1-{int(card['id']):03}")
    cost = None if card.get("mana") is None else str(int(card["mana"]))
    kind = fold(card.get("type") or "")
    faces = (Face(card["name"], kind, cost or "", card["effect"] or ""),) if "effect" in card else ()
    tribe = card.get("tribe")
    tribe = tribe.get("String") if isinstance(tribe, dict) else tribe
    details: dict[str, Any] = {"tribe": tribe or ""} if "tribe" in card else {}
    details |= {"attack": _figure(card.get("attack")), "health": _figure(card.get("health"))}
    details |= named_details(card, read_card)
    details |= {"one_in_a_deck": True} if card.get("rarity") in ("legendary", "mythic") else {}
    record = Record(card["name"], cost, "", kind or None, faces=faces, details=details, id=ids[-1])
    return Listing(record, tuple(ids), by_name=bool(card.get("collectable", True)))


def _figure(given: Any) -> Any:
    """Unwrap a number that a card may lack, which the API wraps in an object."""
    return (given.get("Int64") if given.get("Valid") else None) if isinstance(given, dict) else given


def _subtypes(record: Record) -> list[str] | None:
    return str(record.details["tribe"]).split() if "tribe" in record.details else None


def _with_named_creatures(cards: Iterator[Any]) -> Iterator[Any]:
    return with_named_minions(cards, "effect", lambda card: card.get("type") == "creature")


def _every_page(ask: AskJson, url: str) -> list[Any]:
    """Download all pages of cards. The server may give smaller pages than were asked for, so its total decides."""
    cards: dict[Any, Any] = {}
    for number in range(1, _MOST_PAGES + 1):
        page = ask(f"{url}?page={number}&perPage={_PER_PAGE}")
        before = len(cards)
        cards |= {card["id"]: card for card in page["records"] or []}
        if len(cards) >= page["total"]:
            return list(_with_named_creatures(iter(cards.values())))
        if len(cards) == before:
            break
    raise RunError(f"gave only {len(cards):,} of its {page['total']:,} cards.")


DATABASE = Database(
    source="the Gods Unchained API",
    address="https://api.godsunchained.com/v0/proto",
    marks=("god",),
    tags=("creature", "spell", "weapon"),
    read_card=read_card,
    complete=lambda cards, _: _with_named_creatures(cards),
    subtypes=_subtypes,
    download=_every_page,
)
