"""Decks saved as XML: MTGO's .dek, Cockatrice's .cod, Lackey's .dek and OCTGN's .o8d."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.parsers import expat

from pipeline.cards.entry import MAIN, SIDEBOARD, DeckList, Entry
from pipeline.cards.games import GAMES
from pipeline.cards.lists.headings import zone_named
from pipeline.cards.lists.lines import ListText
from pipeline.cards.lists.printings import read_card, without_finish
from pipeline.language.names import fold

_START = re.compile(r"[\s\ufeff]*(?=<[?!A-Za-z])")
_MOST_ELEMENTS = 20_000
_EXPORT = "Export the deck again, as text if you can."


@dataclass
class _Element:
    tag: str  # in lower case, as are the keys
    keys: dict[str, str]
    line: int
    text: str = ""
    children: list["_Element"] = field(default_factory=list)

    def all(self, *tags: str) -> list["_Element"]:
        return [child for child in self.children if child.tag in tags]


def is_xml(text: str) -> bool:
    return bool(_START.match(text))


def read(source: ListText) -> DeckList | None:
    if not is_xml(source.text):
        return None
    root = _parse(source)
    if root.all("cards"):
        return DeckList(
            tuple(_entry(card, _mtgo_zone(card, source), "magic", source) for card in root.all("cards")), "magic"
        )
    if not root.all("zone", "superzone", "section"):
        raise source.fault("is XML or HTML, but no deck from MTGO, Cockatrice, Lackey or OCTGN.", _EXPORT, root.line)
    game = "magic" if root.tag == "cockatrice_deck" else _lackeys_game(root)
    return DeckList(tuple(_zoned_cards(root, game or source.game, source)), game)


def _parse(source: ListText) -> _Element:
    """Parse XML into elements. A DOCTYPE is refused, so there are no entities and no outside references."""
    text = source.text.lstrip("\ufeff \t\n")  # nothing may stand before the declaration
    skipped = source.text[: len(source.text) - len(text)].count("\n")
    parser = expat.ParserCreate()
    opened = [_Element("", {}, 0)]
    elements = 0

    def start(tag: str, keys: dict[str, str]) -> None:
        nonlocal elements
        if (elements := elements + 1) > _MOST_ELEMENTS:
            raise source.fault(f"is past the limit of {_MOST_ELEMENTS:,} elements.", "Check that it is one deck.")
        lowered = {key.lower(): value for key, value in keys.items()}
        opened[-1].children.append(element := _Element(tag.lower(), lowered, parser.CurrentLineNumber + skipped))
        opened.append(element)

    def letters(part: str) -> None:
        opened[-1].text = (opened[-1].text + part).lstrip()[:1_000]

    def doctype(*_: object) -> None:
        cause = "is HTML, or XML with a DOCTYPE, which is not read."
        raise source.fault(cause, _EXPORT, parser.CurrentLineNumber + skipped)

    parser.StartElementHandler, parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = start, letters, doctype
    parser.EndElementHandler = lambda _: opened.pop()
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"is XML that is cut short or damaged ({expat.ErrorString(error.code)})."
        raise source.fault(cause, _EXPORT, error.lineno + skipped) from None
    return opened[0].children[0]


def _lackeys_game(root: _Element) -> str | None:
    names = (re.sub("[^a-z]", "", game.text.lower()) for meta in root.all("meta") for game in meta.all("game"))
    return next((game for name in names for game in GAMES if name == game.replace("_", "")), None)


def _mtgo_zone(card: _Element, source: ListText) -> str:
    flag = fold(card.keys.get("sideboard", "false"))
    if flag not in ("true", "false"):
        raise source.fault(f'Sideboard="{flag[:40]}" is unclear.', "Write true or false.", card.line)
    return SIDEBOARD if flag == "true" else MAIN


def _zoned_cards(root: _Element, game: str | None, source: ListText) -> Iterator[Entry]:
    for zone in root.all("zone", "superzone", "section"):
        name = fold(zone.keys.get("name", ""))[:40] or MAIN
        yield from (_entry(card, zone_named(name) or name, game, source) for card in zone.all("card"))


def _entry(card: _Element, zone: str, game: str | None, source: ListText) -> Entry:
    name = " ".join(next((child.text for child in card.all("name")), card.keys.get("name", card.text)).split())[:300]
    if not name:
        raise source.fault("a card has no name.", _EXPORT, card.line)
    # Lackey writes each copy, and no count.
    count = next((card.keys[key].strip() for key in ("quantity", "number", "qty") if key in card.keys), None)
    if not re.fullmatch("[0-9]{1,12}", "1" if count is None and card.all("name") else count or ""):
        raise source.fault(f'"{name[:60]}" has no whole number for its count.', "Mend it.", card.line)
    entry = read_card(name, int(count or 1), game) if game else Entry(without_finish(name), int(count or 1))
    return replace(entry, zone=zone)
