"""Scryfall's card objects, and Magic's fetch lands, which give the colours of the lands that they can find."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pipeline.cards.data.database import AskJson, Caution, Database
from pipeline.cards.data.record import Face, Listing, Record, joined
from pipeline.cards.deck import Card, Land
from pipeline.language.cost import ANY_COLOUR, letters_in, parse_cost
from pipeline.language.names import fold

# Subtypes are no tags: the tag "island" would make has("Island") count dual lands.
TAGS = (
    *("land", "creature", "instant", "sorcery", "artifact", "enchantment", "planeswalker", "battle", "kindred"),
    *("basic", "legendary", "snow"),
)
COLOURS = "WUBRGC"
BASIC_LANDS = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
LAND_TYPES = (*BASIC_LANDS, "gate", "desert", "cave", "locus", "sphere", "town")

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "vanguard", "planar", "scheme")
_MINOR_SETS = ("token", "memorabilia", "minigame", "funny")
_OWN_DECKS = {"attraction": "attractions", "contraption": "contraptions", "stickers": "stickers"}
_EITHER_FACE = ("split", "modal_dfc")
_DETAILS = ("layout", "produced_mana", "keywords", "colors", "color_identity", "power", "toughness")
_FIGURES = ("power", "toughness", "loyalty")
_SUBTYPE = re.compile(r"Time Lord|\S+")
_SEARCH = re.compile(r"search your library for (.+?) cards?\b.*onto the battlefield")
_ADDS = re.compile(r'^[^":\n]*\{t\}[^":\n]*: add ([^.\n]*)', re.MULTILINE)


def read_card(card: dict[str, Any]) -> Listing | None:
    if card["layout"] in _NOT_CARDS or card.get("type_line") == "Card":
        return None
    printed = card.get("card_faces") or [card]
    faces = tuple(_face(face, card) for face in printed)
    playable = faces if card["layout"] in _EITHER_FACE else faces[:1]
    types = {word for face in playable for word in face.types.lower().split()}
    front = {key: printed[0].get(key) for key in ("power", "toughness")}
    details = {key: value for key in _DETAILS if (value := card.get(key) or front.get(key))}
    zone = next((zone for word, zone in _OWN_DECKS.items() if word in types), "")
    # A card with a spell and a land to choose from keeps the spell's cost.
    record = Record(card["name"], faces[0].cost, "", joined(types & {*TAGS}), faces=faces, details=details, zone=zone)
    minor = "token" in types or card.get("set_type") in _MINOR_SETS or "playtest" in card.get("promo_types", ())
    record = _as_land(record, playable, types) if "land" in types else record
    return Listing(record, other_names=_other_names(card, printed), minor=minor)


def _face(face: dict[str, Any], card: dict[str, Any]) -> Face:
    """Read one face. A face that has neither a cost nor colours of its own has the colours of the whole card."""
    cost, types = face.get("mana_cost") or "", face.get("type_line", "")
    power, toughness, loyalty = ("" if face.get(key) is None else str(face[key]) for key in _FIGURES)
    is_a_back = not cost and "Land" not in types
    colours = "".join(face.get("colors") or (card.get("colors") if is_a_back else None) or ())
    return Face(face["name"], types, cost, face.get("oracle_text", ""), power, toughness, loyalty, colours)


def _as_land(record: Record, playable: Sequence[Face], types: set[str]) -> Record:
    text = "\n".join(face.text for face in playable).lower()
    produced = record.details.get("produced_mana") or _mana_in(text, types)
    land_types = joined(set(playable[0].types.lower().split()) & {"basic", "snow", "land", *LAND_TYPES})
    return record._replace(provides=one_of(produced), land_types=land_types, finds=_finds(text, bool(produced)))


def _mana_in(text: str, types: set[str]) -> set[str]:
    """Return the colours that a land's text and types give, for a record that does not say what it produces."""
    added = " ".join(_ADDS.findall(text))
    colours = {letter for name, letter in BASIC_LANDS.items() if name in types or "any color" in added}
    return colours | {letter for letter in COLOURS if f"{{{letter.lower()}}}" in added}


def _other_names(card: dict[str, Any], printed: list[dict[str, Any]]) -> tuple[str, ...]:
    """Return the names by which lists give a card too: its front face, a translation, or a special printing."""
    names = [printed[0]["name"]]
    for key in ("printed_name", "flavor_name"):
        halves = [face[key] for face in printed if face.get(key)]
        names += [card.get(key), *halves[:1], " // ".join(halves)]
    return tuple(name for name in dict.fromkeys(names) if name and name != card["name"])


def _subtypes(record: Record) -> list[str] | None:
    """Return a card's subtypes outside play: those of its front face, or of both halves of a split card."""
    faces = record.faces if record.details.get("layout") == "split" else record.faces[:1]
    return [word for face in faces for word in _SUBTYPE.findall(face.types.partition("—")[2])] if faces else None


def _arena_name(name: str, record: Record) -> str:
    """Return the name that Arena imports: both halves of a split card, or the front of any other card of two faces."""
    if len(record.faces) < 2:
        return name
    halves = re.split(" ?/+ ?", name)
    if record.details.get("layout") != "split":
        return halves[0]
    slashes = " /// " if record.faces[1].text.startswith("Aftermath") else " // "
    return slashes.join(halves if halves[1:] else (face.name for face in record.faces))


def one_of(colours: list[str] | set[str]) -> str:
    """Return the symbol for one mana of any of these colours."""
    letters = [letter for letter in COLOURS if letter in colours]
    return "{" + "/".join(letters) + "}" if letters else ""


def _finds(text: str, makes_mana: bool) -> str:
    """Return the land types that a fetch land can find.

    A land that makes mana of its own is a fetch land only if its search costs no mana.
    """
    for line in text.split("\n"):
        price = line.partition(":")[0] if ":" in line else ""
        free = "sacrifice" in price and not re.search(r"\{[^t]", price)
        if (search := _SEARCH.search(line)) and (free or not makes_mana):
            words = re.findall(r"\w+", search[1])
            kinds = [word for word in words if word in LAND_TYPES] or [word for word in words if word == "land"]
            needs = "".join(f"{word} " for word in ("basic", "snow") if word in words)
            return ",".join(needs + kind for kind in kinds)
    return ""


def land_of(card: Card, record: Record | None, *, fetches: bool) -> Land:
    """Return what fetch lands need to know of a card. `fetches` is false where the user gave its provides."""
    name = fold(card.name)
    # A land that the user described has the types that its tags or its name say.
    own_types = card.tags | ({"basic", "land", name} if name in BASIC_LANDS else set())
    colours = letters_in(card.provides)
    finds = record.finds.split(",") if record and record.finds and fetches else []
    return Land(
        types=frozenset(record.land_types.split(",")) if record else own_types,
        colours=frozenset(colours | {*BASIC_LANDS.values()} if ANY_COLOUR in colours else colours),
        finds=tuple(frozenset(types.split()) for types in finds),
        described=record is None,
    )


def resolve_fetch_lands(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Give each fetch land the colours of the lands that it can find.

    Call this again whenever the counts change, since a land with no copies cannot be found.
    """
    lands = [card.land for card in cards if card.count and card.land]

    def resolved(card: Card) -> Card:
        if not (card.land and card.land.finds):
            return card
        found = [land.colours for land in lands if any(types <= land.types for types in card.land.finds)]
        return replace(card, provides=parse_cost(one_of(set(card.land.colours).union(*found))))

    return tuple(map(resolved, cards))


def _cautions(drawn: Sequence[Card], records: Mapping[str, Record]) -> list[Caution]:
    lands = [card for card in drawn if "land" in card.tags]
    fetching = any(record.finds for record in records.values())
    untyped = [card for card in lands if card.land and card.land.described and not card.land.types & {*LAND_TYPES}]
    dry = [card for card in lands if card.name in records and not card.provides and "provides" not in card.lacks]
    return [
        (
            "the fetch lands cannot find these lands without their types (add tags such as plains)",
            [card for card in untyped if fetching and card.provides],
        ),
        (
            "by the card data these lands make no mana in this deck (if they do, set their provides in a deck file)",
            [card for card in dry if not _makes_mana_in_play(card)],
        ),
        (
            "these lands make mana only under play (for other questions, set their provides in a deck file)",
            [*filter(_makes_mana_in_play, dry)],
        ),
    ]


def _makes_mana_in_play(card: Card) -> bool:
    gives = card.text.provides
    return bool(gives and gives.symbols) or any(step.verb in ("add", "become") for step in card.effects.steps())


def _oracle_cards(ask: AskJson, url: str) -> str:
    entry = next(entry for entry in ask(url)["data"] if entry["type"] == "oracle_cards")
    return str(entry.get("jsonl_download_uri") or entry["download_uri"])


DATABASE = Database(
    source="Scryfall",
    address="https://api.scryfall.com/bulk-data",
    marks=("layout",),
    tags=TAGS,
    read_card=read_card,
    download=_oracle_cards,
    subtypes=_subtypes,
    import_name=_arena_name,
    cautions=_cautions,
)
