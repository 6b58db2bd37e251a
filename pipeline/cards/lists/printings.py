"""What each game's export writes around a card's name: sets, numbers, foils and other marks."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.cost import Cost
from pipeline.cards.entry import MAIN, Entry
from pipeline.cards.lists.headers import ZONES
from pipeline.cards.names import fold

_ETERNAL = re.compile(r"(?P<name>.+?)(?: \*Premium\*)?(?: ?\(Set ?(?P<set>[0-9]{1,6}) ?# ?(?P<id>[0-9]{1,6})\))?", re.I)
_ONE_PIECE = re.compile(r"(?P<id>(?:[A-Z]{2,3}[0-9]{2}|P)-[0-9]{3})(?:_[a-z][0-9])?", re.I)
_POKEMON = re.compile(
    r" (?:(?=[0-9]*[A-Z])[A-Z0-9][A-Z0-9-]{1,7} [A-Z]{0,4}[0-9]{1,3}[a-z]?|(?<=Energy )(?:Energy )?[0-9]{1,3})(?: PH)?$"
)
_MAGIC_SET = r"\((?:[A-Z0-9_]{2,6}|[a-z0-9]{2,6})\)"
_MAGIC_NUMBER = r" (?![xX×][0-9]+$)[^\s(]*[0-9][^\s)]*"
_MAGIC_MARKS = re.compile(
    rf" (?:\*[A-Za-z]+\*|\[[^\[\]]*\]|\^[^^]*\^|<[^<>]*>|{_MAGIC_SET}(?:{_MAGIC_NUMBER})?|\(F\))$"
)
_REMARK = re.compile(r" (?:#(?![0-9]).*|\*)$")

# What gives a game's export away.
SIGNS = {
    "eternal": re.compile(r"\(Set ?[0-9]+ ?# ?[0-9]+\)", re.I),
    "one_piece": re.compile(r"(?:^|[ x(])(?:OP|ST|EB|PRB)[0-9]{2}-[0-9]{3}", re.I),
    "magic": re.compile(rf"{_MAGIC_SET}{_MAGIC_NUMBER}|\*CMDR\*|\[[A-Z0-9]+#\w+\]|^SB:"),
    "pokemon": re.compile(r"^#*pok[eé]mon ?[:(-] ?[0-9]", re.I),
}


def read_card(text: str, count: int, game: str | None) -> Entry:
    return _READERS.get(game or "", _plain)(" ".join(text.split()), count)


def _plain(text: str, count: int) -> Entry:
    return Entry(_REMARK.sub("", text), count)


def _eternal(text: str, count: int) -> Entry:
    card = _ETERNAL.fullmatch(text if text.endswith(")") else _REMARK.sub("", text))
    assert card  # every part but the name is optional
    return Entry(card["name"], count, id=card["set"] and f"{int(card['set'])}-{int(card['id'])}")


def _hearthstone(text: str, count: int) -> Entry:
    """The export's own lines, without their #."""
    if card := re.fullmatch(r"\(([0-9]{1,3})\) (.+)", text):
        return Entry(card[2], count, facts={"cost": Cost(int(card[1])), "provides": None})
    return _plain(text, count)


def _pokemon(text: str, count: int) -> Entry:
    return Entry(_POKEMON.sub("", _REMARK.sub("", text)), count)


def _one_piece(text: str, count: int) -> Entry:
    text = _REMARK.sub("", text)
    if not (card := _ONE_PIECE.search(text)):
        return Entry(text, count)
    name = (text[: card.start()] + text[card.end() :]).replace("()", "").strip()
    return Entry(name or card["id"].upper(), count, id=card["id"].upper())


def _magic(text: str, count: int) -> Entry:
    name = _REMARK.sub("", re.sub(r"^\[[^\]]*\] (?=.)", "", text))
    while mark := _MAGIC_MARKS.search(name):
        name = name[: mark.start()]
    return Entry(name, count, _marked_zone(fold(text.partition(name)[2])))


def _marked_zone(marks: str) -> str:
    if "*cmdr*" in marks or "#!commander" in marks:
        return "commander"
    # Archidekt's categories: [Commander{top}], [Sideboard], [Ramp,Cuts{noDeck}]
    for category in re.findall(r"[\[,] ?([a-z ]+)(?=[{,\]])", marks):
        if category in ("commander", "companion", "sideboard", "maybeboard"):
            return ZONES[category]
    return "maybeboard" if "{nodeck}" in marks else MAIN


def tell_apart(entries: list[Entry]) -> list[Entry]:
    """In One Piece the id makes the card, and several cards share a name. Rules can quote either."""
    ids: dict[str, set[str | None]] = defaultdict(set)
    for entry in entries:
        ids[fold(entry.name)].add(entry.id)

    def renamed(entry: Entry) -> Entry:
        if entry.id is None or entry.id == entry.name:
            return entry
        if len(ids[fold(entry.name)]) == 1:
            return replace(entry, labels=frozenset({fold(entry.id)}))
        return replace(entry, name=f"{entry.name} ({entry.id})", labels=frozenset({fold(entry.id), fold(entry.name)}))

    return [renamed(entry) for entry in entries]


_READERS: dict[str, Callable[[str, int], Entry]] = {
    "eternal": _eternal,
    "hearthstone": _hearthstone,
    "magic": _magic,
    "one_piece": _one_piece,
    "pokemon": _pokemon,
}
