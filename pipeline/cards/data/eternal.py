"""Eternal Warcry's card file. What a card gives is read from its text, since its factions say otherwise."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pipeline.cards.data.database import Caution, Database
from pipeline.cards.data.record import Face, Listing, Record, joined, printed_number
from pipeline.cards.deck import Card
from pipeline.language.names import fold

FINDS_SIGIL = "finds sigil"
TAGS = (
    *("power", "unit", "spell", "weapon", "relic", "curse", "site"),
    *("sigil", "depleted", "sometimes depleted", "conditional", FINDS_SIGIL),
)

_TYPES = {"fast spell": {"spell"}, "relic weapon": {"relic", "weapon"}, "cursed relic": {"curse", "relic"}}
FACTIONS = {"Fire": "F", "Time": "T", "Justice": "J", "Primal": "P", "Shadow": "S"}

_ONE = r"\{[FTJPS]\}"
_GAIN = re.compile(rf"Gain (?:(?P<choice>{_ONE}(?:, {_ONE})*,? or {_ONE})|(?P<all>(?:{_ONE})+))")
_VOW = re.compile(rf"discard a (?P<choice>{_ONE} or {_ONE}) sigil", re.IGNORECASE)
_ANY = re.compile(r"gain (?:an )?influence (?:of your choice|in a faction)", re.IGNORECASE)
_SIGIL = rf"(?:{'|'.join(FACTIONS)}) Sigil"
_FETCH = re.compile(
    rf"Draw a (?:(?:Sigil|power card) of your choice|(?P<named>{_SIGIL}(?:,? (?:or )?{_SIGIL})*)) from your deck\."
)
_BOLD = re.compile(r"<b>([^<]+)</b>")
_NAMED = "named"  # the key of the cards that a card's text names, in a card of the file and in a record's details
_DEEPEST = 2  # a card that is named by one that is named is kept too


def _with_named_cards(cards: Iterator[Any], _: Path) -> Iterator[Any]:
    """Yield each card with those that it creates or plays, since a reader sees only one record."""
    every = list(cards)
    known = [card for card in every if isinstance(card, dict) and isinstance(card.get("Name"), str)]
    by_name = {card["Name"]: card for card in reversed(known)}

    def named_by(card: dict[str, Any], depth: int) -> dict[str, dict[str, Any]]:
        words = (
            [word.rpartition(":")[2].strip(" .,") for word in _BOLD.findall(str(card.get("CardText")))] if depth else []
        )
        found = {name: by_name[name] for word in words for name in singulars(word) if name in by_name}
        return found | {name: each for near in found.values() for name, each in named_by(near, depth - 1).items()}

    for card in every:
        yield card | {_NAMED: list(named_by(card, _DEEPEST).values())} if isinstance(card, dict) else card


def singulars(words: str) -> list[str]:
    """Return the words, and then what they may be the plural of."""
    endings = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("i", "us"))
    return [words.removesuffix(plural) + one for plural, one in endings if words.endswith(plural)]


def named_records(record: Record) -> list[Record]:
    """Return the cards that a record's text names. Card data that an earlier version stored has none."""
    return [
        Record(name, cost, provides, tags, faces=(Face(*face),))
        for name, cost, provides, tags, face in record.details.get(_NAMED, ())
    ]


def read_card(card: dict[str, Any]) -> Listing:
    kind = fold(card["Type"])
    lines = [line.strip() for line in re.sub(r"</?\w+>", "", card.get("CardText") or "").split(";")]
    influence = _letters(card["Influence"] or "")
    tags = {kind} | _TYPES.get(kind, set())
    if kind == "power":
        gives, marks = _power_gives(lines, influence)
        tags |= marks | _depletion(lines) | ({"sigil"} if card["Name"].endswith(" Sigil") else set())
        record = Record(card["Name"], "", f"1{gives}", joined(tags))
    else:
        gives, marks = _other_gives(lines)
        record = Record(card["Name"], f"{int(card['Cost'])}{influence}", gives, joined(tags | marks))
    types = " — ".join(filter(None, [card["Type"], " ".join(card.get("UnitType") or [])]))
    body = (printed_number(card.get(key)) for key in ("Attack", "Health"))
    face = Face(record.name, types, record.cost or "", "\n".join(filter(None, lines)), *body)
    if named := [read_card(each).record for each in card.get(_NAMED, ())]:
        record = record._replace(details={_NAMED: [[*each[:4], list(each.faces[0])] for each in named]})
    card_id = f"{card['SetNumber']}-{card['EternalID']}" if "EternalID" in card else ""
    return Listing(record._replace(faces=(face,), id=card_id), (card_id,) if card_id else ())


def _subtypes(record: Record) -> list[str] | None:
    return record.faces[0].types.partition("—")[2].split() if record.faces else None


def _power_gives(lines: list[str], factions: str) -> tuple[str, set[str]]:
    text = " ".join(lines)
    if gain := _GAIN.search(text):
        return _gained(gain), set()
    if vow := _VOW.search(text):
        return _choice(_letters(vow["choice"])), set()
    if _ANY.search(text):
        return "X", {"conditional"}
    return factions, set()


def _depletion(lines: list[str]) -> set[str]:
    if any(line.rstrip(".") == "Depleted" for line in lines):
        return {"depleted"}
    return {"sometimes depleted"} if any(line.startswith("Depleted") for line in lines) else set()


def _other_gives(lines: list[str]) -> tuple[str, set[str]]:
    """Return what a card that is no power always gives as it is played: one fetched power card, or influence."""
    for line in (line.removeprefix("Summon: ") for line in lines):
        if fetch := _FETCH.match(line):
            named = [letter for name, letter in FACTIONS.items() if name in (fetch["named"] or "")]
            return "1" + (_choice("".join(named)) if named else "X"), {FINDS_SIGIL} if "Sigil" in fetch[0] else set()
        if gain := _GAIN.fullmatch(line.removesuffix(".")):
            return _gained(gain), set()
    return "", set()


def _gained(gain: re.Match[str]) -> str:
    return _choice(_letters(gain["choice"])) if gain["choice"] else _letters(gain["all"])


def _choice(letters: str) -> str:
    return letters if len(letters) == 1 else "{" + "/".join(letters) + "}"


def _letters(symbols: str) -> str:
    return "".join(sorted(re.findall(r"\{([FTJPS])\}", symbols), key="FTJPS".index))


def _cautions(drawn: Sequence[Card], records: Mapping[str, Record]) -> list[Caution]:
    hopeful = [card for card in drawn if card.name in records and "conditional" in card.tags]
    return [("without play, counted as any one influence, though their text sets a condition", hopeful)]


DATABASE = Database(
    source="Eternal Warcry",
    address="https://eternalwarcry.com/content/cards/eternal-cards.json",
    marks=("SetNumber",),
    tags=TAGS,
    read_card=read_card,
    complete=_with_named_cards,
    subtypes=_subtypes,
    cautions=_cautions,
)
