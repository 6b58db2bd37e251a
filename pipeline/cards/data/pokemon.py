"""Pokemon cards: from TCGdex, which is downloaded, or from the files of pokemon-tcg-data."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pipeline.cards.data.database import AskJson, Database
from pipeline.cards.data.index import Index
from pipeline.cards.data.pokemon_marks import marks_of
from pipeline.cards.data.record import Face, Listing, Record, joined
from pipeline.cards.entry import Entry
from pipeline.errors import RunError
from pipeline.language.energy import TYPES
from pipeline.language.names import fold, name_key

_SUFFIXES = ("ex", "gx", "v", "vmax", "vstar")
_MARKS = ("ace spec", "ancient", "future", "tera", "fusion strike", "rapid strike", "single strike", "radiant")
# The sections of a list, each with the tags that only its cards can have.
SECTIONS = {
    "pokemon": ("pokemon", "basic", "stage 1", "stage 2", *_SUFFIXES),
    "trainer": ("trainer", "supporter", "item", "tool", "stadium"),
    "energy": ("energy", "basic energy", "special energy"),
}
_ENERGY = {letter: TYPES[letter] for letter in "GRWLPFDMY"}
_LETTERS = {name: letter for letter, name in TYPES.items()}
_BASIC_ENERGY = re.compile(rf"(?:Basic )?({'|'.join(_ENERGY.values())}) Energy", re.IGNORECASE)
_PORTRAIT = re.compile(r"(Professor.s Research|Boss.s Orders) \(.*\)", re.IGNORECASE)
_SPELLINGS = {"baby": "basic", "stage1": "stage 1", "stage2": "stage 2", "pokémon tool": "tool"}
# TCGdex says that a Basic such as Pikachu evolves from its Baby, as it does in the video games.
_BABIES = {
    "Azurill", "Bonsly", "Budew", "Chingling", "Cleffa", "Elekid", "Happiny", "Igglybuff", "Magby", "Mantyke",
    "Mime Jr.", "Munchlax", "Pichu", "Smoochum", "Tyrogue", "Wynaut",
}  # fmt: skip

_PER_PAGE = 5_000
_MOST_PAGES = 40
_SETS = "{ sets { id tcgOnline releaseDate serie { id } } }"
# The server takes the arguments themselves for filters unless there are some.
_CARDS = """{ cards(filters: {}, pagination: {page: %d, itemsPerPage: %d}) {
    id localId name category stage suffix trainerType energyType evolveFrom hp types effect retreat
    abilities { name effect } attacks { name cost damage effect } set { id } } }"""
_POCKET = "tcgp"  # the phone game, whose cards are others under the same names
_FIRST_LIVE_YEAR = "2020"  # older sets that lack a code were never in the online game


def plain_name(name: str) -> str:
    """Return one spelling for Basic {G} Energy and Grass Energy, for Mew-EX and Mew EX, and for each portrait."""
    name = re.sub(r"\{([A-Z])\}", lambda letter: _ENERGY.get(letter[1], letter[0]), name)
    if energy := _BASIC_ENERGY.fullmatch(name):
        return f"{energy[1]} Energy"
    portrait = _PORTRAIT.fullmatch(name)
    return portrait[1] if portrait else re.sub(r"-(EX|GX)$", r" \1", name)


def short_names(name: str) -> list[str]:
    plain = plain_name(name)
    return [plain, f"Basic {plain}"] if _BASIC_ENERGY.fullmatch(plain) else [plain]


def read_card(card: dict[str, Any]) -> Listing:
    card = card if "supertype" in card else _from_tcgdex(card)
    name, kind, subtypes = plain_name(card["name"]), name_key(card["supertype"]), card.get("subtypes") or []
    code = (card.get("set") or {}).get("ptcgoCode") or ""
    number = _number(card["number"])
    # Old Special Darkness and Metal Energy are other cards than the basic ones, which keep the name.
    is_namesake = kind == "energy" and "Special" in subtypes and bool(_BASIC_ENERGY.fullmatch(name))
    record = Record(
        name,
        "",
        "",
        _tags(name, kind, subtypes) if subtypes or kind != "pokemon" else None,
        faces=(Face(name, ", ".join([card["supertype"], *subtypes]), "", _text(card)),),
        details=_details(card, kind),
        id=f"{code} {number}" if code else "",
        identity=_identity(name, card) if kind == "pokemon" else f"Special {name}" if is_namesake else "",
    )
    # Where the set has no code, or sites disagree on it as they do for promos, name and number tell the card.
    promo = card["id"].rpartition("-")[0].endswith("p")
    numbered = (f"{name} #{_digits(number)}",) if promo or not code else ()
    minor = is_namesake or (not subtypes and kind != "energy")
    return Listing(record, (record.id,) if code else (), other_names=numbered, minor=minor)


def _details(card: dict[str, Any], kind: str) -> dict[str, Any]:
    """Return what the reader of effects needs. Each attack is its name and the letters of its cost."""
    details = {key: card[key] for key in ("hp", "types") if card.get(key)}
    details |= {"evolvesFrom": plain_name(card["evolvesFrom"])} if card.get("evolvesFrom") else {}
    details |= {"retreat": card.get("retreat") or len(card.get("retreatCost") or ())} if kind == "pokemon" else {}
    attacks = [
        [each.get("name") or "", "".join(_LETTERS.get(name, "") for name in each.get("cost") or ())]
        for each in card.get("attacks") or []
    ]
    return details | ({"attacks": attacks} if attacks else {})


def _tags(name: str, kind: str, subtypes: list[str]) -> str:
    words = {_SPELLINGS.get(fold(word), fold(word)) for word in subtypes}
    if kind == "energy":  # so that "basic" is a Pokemon, as the re-deal needs
        words = {"basic energy" if _BASIC_ENERGY.fullmatch(name) and "special" not in words else "special energy"}
    elif kind == "pokemon":
        words = (words - {*_SUFFIXES}) | ({fold(name).split()[-1]} & {*_SUFFIXES})
    elif "tool" in words:  # old Tools are printed as Items, and are Items no longer
        words = {"tool"}
    return joined({kind} | words & {*SECTIONS.get(kind, ())})


def _subtypes(record: Record) -> list[str] | None:
    """Return a Pokemon's types, such as Fire, and the further words on a card that are no tags, such as Tera."""
    if not record.faces:
        return None
    kind, *words = map(name_key, record.faces[0].types.split(", "))
    if kind == "pokemon" and not record.identity:  # the name stands for several cards
        return None
    further = [word for word in words if word in _MARKS]
    return [*further, *(record.details.get("types", ()) if kind == "pokemon" else ())]


def _text(card: dict[str, Any]) -> str:
    powers = [*filter(None, [card.get("ancientTrait")]), *(card.get("abilities") or [])]
    abilities = [f"Ability: {each.get('name')}: {each.get('text') or ''}" for each in powers]
    attacks = [f"Attack: {each.get('name')}: {each.get('text') or ''}".strip() for each in card.get("attacks") or []]
    return "\n".join([*(card.get("rules") or []), *abilities, *attacks])


def _identity(name: str, card: dict[str, Any]) -> str:
    """Return a hash of all that a Pokemon does, which is the same for a reprint and its original."""
    attacks = [[each.get(key) or "" for key in ("name", "cost", "damage")] for each in card.get("attacks") or []]
    played = [
        name,
        "Basic" in (card.get("subtypes") or []),
        str(card.get("hp")),
        card.get("types"),
        attacks,
        _text(card | {"rules": []}),
    ]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:12]


def _from_tcgdex(card: dict[str, Any]) -> dict[str, Any]:
    """Return a card of TCGdex in the form of pokemon-tcg-data."""

    def worded(key: str) -> list[dict[str, Any]]:
        return [each | {"text": each.get("effect")} for each in card.get(key) or [] if each]

    kind = card["category"]
    # TCGdex calls many a Special Energy "Normal", so only the name tells a basic one.
    special = "Special" if card.get("energyType") == "Special" else None
    subtype = {"Pokemon": _stage(card), "Energy": special}.get(kind, card.get("trainerType"))
    marks = marks_of(card["name"], next((each.get("name") or "" for each in worded("attacks")), ""))
    return card | {
        "supertype": kind,
        "subtypes": [subtype, *marks] if subtype else [],
        "number": card["localId"],
        "evolvesFrom": card.get("evolveFrom"),
        "rules": [card["effect"]] if card.get("effect") else [],
        "abilities": worded("abilities"),
        "attacks": worded("attacks"),
    }


def _stage(card: dict[str, Any]) -> str | None:
    """Return the stage. TCGdex gives none to many an EX or GX, and calls each LEGEND and a few evolved cards Basic."""
    if card.get("suffix") == "Legend":
        return "LEGEND"
    if "V-UNION" in card["name"].upper():
        return "V-UNION"
    stage: str | None = card.get("stage")
    if stage in (None, "Basic") and card.get("evolveFrom") and card["evolveFrom"] not in _BABIES:
        return "Evolution"
    return stage or ("Basic" if card.get("suffix") else None)


def _with_evolutions(cards: list[Any]) -> list[Any]:
    """Copy evolveFrom to TCGdex's printings that lack both it and a stage, from other printings of the same name."""
    named = [card for card in cards if isinstance(card, dict) and "localId" in card and "name" in card]
    earlier = {plain_name(str(card["name"])): card["evolveFrom"] for card in named if card.get("evolveFrom")}
    for card in named:
        if card.get("suffix") and not card.get("stage") and not card.get("evolveFrom"):
            card["evolveFrom"] = earlier.get(plain_name(str(card["name"])))
    return cards


def _number(printed: str) -> str:
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", printed)


def _digits(number: str) -> str:
    return re.sub(r"^[A-Za-z]+(?=[0-9])", "", number)


def _find(index: Index, entry: Entry) -> Record | None:
    """Find a card. A Stage 2 also gets the name of its Basic, which Rare Candy needs where a list lacks the Stage 1."""
    record = _find_printing(index, entry)
    middle = index.by_name(record.details["evolvesFrom"]) if record and "evolvesFrom" in record.details else None
    if record and middle and "stage 2" in record.facts.get("tags", ()) and "evolvesFrom" in middle.details:
        return record._replace(details={**record.details, "firstStage": middle.details["evolvesFrom"]})
    return record


def _find_printing(index: Index, entry: Entry) -> Record | None:
    name = plain_name(entry.name)
    if not entry.id:
        return index.by_name(name)
    code, _, number = entry.id.rpartition(" ")
    printed = index.by_id(f"{code} {_number(number)}")
    if printed and name_key(printed.name) == name_key(name):
        return printed
    record = index.by_name(f"{name} #{_digits(_number(number))}")
    if record and record.identity:
        return record
    if not (record := record or index.by_name(name)):
        return printed  # the list is in another language
    # This printing is not in the data, and may be a new Pokemon of an old name.
    is_pokemon = "pokemon" in record.facts.get("tags", ["pokemon"] if entry.by_id else [])
    return record._replace(faces=(), details={}, identity=entry.id) if is_pokemon else record


def _completed(cards: Iterator[Any], folder: Path) -> Iterator[Any]:
    """Fill the gaps in a file's cards. Those of pokemon-tcg-data get their set's code from its file of sets."""
    files = (folder / "sets.json", folder.resolve().parent.parent / "sets" / f"{folder.resolve().name}.json")
    file = next((file for file in files if file.is_file()), None)
    listed = json.loads(file.read_bytes()) if file else []
    sets = {str(each.get("id")): each for each in listed if isinstance(each, dict)} if isinstance(listed, list) else {}
    for card in _with_evolutions(list(cards)):
        if not isinstance(card, dict):
            yield card
        elif "printedTotal" not in card:  # a set, read with the other files of its folder
            yield {"set": sets.get(str(card.get("id")).rpartition("-")[0])} | card


def _download(ask: AskJson, url: str) -> list[Any]:
    """Download the cards by GraphQL, since REST gives one a request. Only the codes of recent sets come by REST."""
    sets = [each for each in ask(f"{url}/graphql", _SETS)["data"]["sets"] if each and each["serie"]["id"] != _POCKET]
    codes = {each["id"]: each["tcgOnline"] or _recent_code(ask, url, each) for each in sets}
    cards: list[Any] = []
    for number in range(1, _MOST_PAGES + 1):
        page = ask(f"{url}/graphql", _CARDS % (number, _PER_PAGE))["data"]["cards"]
        if page == []:
            return [card | {"set": {"ptcgoCode": codes[card["set"]["id"]]}} for card in _with_evolutions(cards)]
        cards += [card for card in page if card and card["set"]["id"] in codes]
    raise RunError(f"gave more than {_MOST_PAGES} pages.")


def _recent_code(ask: AskJson, url: str, listed: dict[str, Any]) -> str | None:
    if (listed["releaseDate"] or "") < _FIRST_LIVE_YEAR:
        return None
    return (ask(f"{url}/en/sets/{listed['id']}").get("abbreviation") or {}).get("official")


DATABASE = Database(
    source="TCGdex",
    address="https://api.tcgdex.net/v2",
    marks=("supertype", "localId"),
    tags=tuple(tag for tags in SECTIONS.values() for tag in tags),
    read_card=read_card,
    download=_download,
    complete=_completed,
    find=_find,
    subtypes=_subtypes,
    plain_name=plain_name,
    short_names=short_names,
)
