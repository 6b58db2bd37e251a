"""What each game's export writes around a card's name: sets, numbers, foils and other marks."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from pipeline.cards.deck import COMMANDER
from pipeline.cards.entry import COMPANION, MAIN, MAYBEBOARD, SIDEBOARD, TOKENS, Entry
from pipeline.cards.lists.categories import in_marks
from pipeline.language.cost import Cost
from pipeline.language.names import fold

_REMARK = re.compile(r" (?:#(?![0-9]).*|\*)$")
_MARKDOWN_LINK = re.compile(r"^\[\[([^\[\]|]+)\]\]|^\[([^\[\]]+)\]\(https?://\S*\)")
_FINISH = (
    r"(?i:foil|non-?foil|etched|showcase|borderless|(?:extended|full|alt|alternate|alternative)[ -]art|retro(?: frame)?"
    r"|promo|parallel|enchanted|(?:reverse )?holo|prerelease|(?:surge|galaxy|textured|rainbow|etched) foil"
    r"|foil etched|(?:v\.?|version )[0-9]{1,2})"
)
_ANY_GAMES_MARK = re.compile(rf" (?:\*(?:[A-Z]|{_FINISH})\*|\({_FINISH}\)|\[{_FINISH}\])$")

TOKEN_MARK = re.compile(r" (?:\[token\]|\(token\)|\*token\*|<token>|\{token\})(?= |$)", re.I)

_ETERNAL_ID = re.compile(r" ?\(Set ?([0-9]{1,6}) ?# ?([0-9]{1,6})\)", re.I)
_ONE_PIECE_ID = re.compile(r"(?<![A-Z0-9])((?:[A-Z]{2,3}[0-9]{2}|P)-[0-9]{3})(?:[_-][a-z]{1,3}[0-9]{0,2}\b)?", re.I)
_POKEMON_ID = re.compile(
    r" (?:(?P<set>(?=[0-9]*[A-Z])[A-Z0-9][A-Z0-9-]{1,7}|[a-z]{2,4}[0-9][a-z0-9.]{0,4}) "
    r"(?P<number>[A-Z]{0,4}[0-9]{1,3}[a-z]?)|(?<=Energy )(?:[A-Z]{0,4}Energy )?[0-9]{1,3})(?: PH)?$"
)
_HEARTHSTONE_COST = re.compile(r"\(([0-9]{1,3})\) (.+)")

_MAGIC_SET = r"\((?:[A-Z0-9_]{2,8}|[a-z0-9]{2,6})\)"
_MAGIC_NUMBER = r" (?![x×][0-9]+$)[^\s(]*[0-9][^\s)]*"
_MAGIC_MARK = re.compile(
    rf" (?:\*[A-Za-z-]+\*|\[[^\[\]]*\]|\^[^^]*\^|<[^<>]*>|(?:{_MAGIC_SET}|\(\))(?:{_MAGIC_NUMBER}| [A-Z★]{{1,3}})?"
    rf"|\((?:[A-Fa-f]|[0-9]{{1,4}}[a-z★]?|{_FINISH}|[A-Z0-9]{{2,6}}[:#-][0-9]\w*)\))$"
)
_FORGE_SET = re.compile(r"\+?\|[A-Za-z0-9_]{2,8}(?:\|.*)?$|(?<=\w)\+$")
# A basic land, or the number of a card's art.
_MAGIC_HINT = re.compile(
    r"(?:^|[0-9xX] )(?:Snow-Covered )?(?:Plains|Island|Swamp|Mountain|Forest)(?:$| [(\[<*x])| \([0-9]{3,4}\)$"
)

# One such line gives a game's export away.
_SIGNS = {
    "eternal": _ETERNAL_ID,
    "one_piece": re.compile(r"(?:^|[ x(\[])(?:OP|ST|EB|PRB)[0-9]{2}-[0-9]{3}", re.I),
    "magic": re.compile(
        rf"{_MAGIC_SET}{_MAGIC_NUMBER}|\*CMDR\*|\[[A-Z0-9]+[#:][^\s\]]+\]|^SB:|^[0-9]+ \[[A-Z0-9]{{1,5}}\] \w"
        r"|^[0-9]+ [^|]*[^\s|]\|[A-Z0-9]{2,5}(?:\||$)"
    ),
}
# Digimon and Gundam have starter decks with ids like One Piece's.
_OTHER_BANDAI_ID = re.compile(r"\b(?:BT|EX|GD)[0-9]{1,2}-[0-9]{3}")


def exporting_game(texts: Sequence[str]) -> str | None:
    """Return the game whose export these card lines are."""
    for game, sign in _SIGNS.items():
        if any(map(sign.search, texts)) and not any(map(_OTHER_BANDAI_ID.search, texts)):
            return game
    return None


def likely_game(texts: Sequence[str]) -> str | None:
    """Return the game whose marks these lines seem to have.

    That is enough to read them by, but not to name the game.
    """

    def most(pattern: str | re.Pattern[str]) -> bool:
        return 2 * sum(bool(re.search(pattern, text)) for text in texts) > len(texts)

    if any(map(_MAGIC_HINT.search, texts)) or most(r" (?:\[[A-Z0-9]{3,5}\]|\([A-Z0-9]{3}\))(?: \S+)?$"):
        return "magic"
    if most(r"^[0-9]+x? \([0-9]{1,2}\) "):
        return "hearthstone"
    return (
        "pokemon" if len(texts) > 2 and most(r"^\W*[0-9].* [A-Z][A-Z0-9-]{1,7} [A-Z]{0,4}[0-9]{1,3}(?: PH)?$") else None
    )


def read_card(text: str, count: int, game: str | None) -> Entry:
    """Read the part of a card's line that follows its count."""
    text = _MARKDOWN_LINK.sub(r"\1\2", " ".join(text.split())).strip() or text
    card = _READERS.get(game or "", _plain)(TOKEN_MARK.sub("", text), count)
    card = replace(card, categories=card.categories or _plain(text, count).categories)
    return replace(card, zone=TOKENS) if TOKEN_MARK.search(text) and card.zone == MAIN else card


def without_finish(name: str) -> str:
    while mark := _ANY_GAMES_MARK.search(name):
        name = name[: mark.start()]
    return name


def _plain(text: str, count: int) -> Entry:
    remark = _REMARK.search(text)
    return Entry(without_finish(_REMARK.sub("", text)), count, categories=in_marks(remark[0] if remark else ""))


def _eternal(text: str, count: int) -> Entry:
    found = _ETERNAL_ID.search(text, 1)
    name = re.sub(r"(?i) \*Premium\*$", "", text[: found.start()] if found else _REMARK.sub("", text))
    if not found:
        return Entry(name, count)
    card_set, number = int(found[1]), int(found[2])
    return Entry(name, count, id=f"{card_set}-{number}", printed=f"{name} (Set{card_set} #{number})")


def _hearthstone(text: str, count: int) -> Entry:
    """Read a line of Hearthstone's export that has lost its #."""
    if card := _HEARTHSTONE_COST.fullmatch(text):
        return Entry(card[2], count, facts={"cost": Cost(int(card[1])), "provides": None})
    return _plain(text, count)


def _pokemon(text: str, count: int) -> Entry:
    text = _plain(text, count).name
    if not (found := _POKEMON_ID.search(text)):
        return Entry(text, count)
    name = text[: found.start()]
    card_id = found["set"] and f"{found['set'].upper()} {found['number'].lstrip('0') or 0}"
    return Entry(name, count, id=card_id, by_id=bool(card_id) and "energy" not in fold(name), printed=text)


def _one_piece(text: str, count: int) -> Entry:
    text = _plain(text, count).name
    if not (found := _ONE_PIECE_ID.search(re.sub(r"^[xX]", " ", text))):
        return Entry(text, count)
    card_id = found[1].upper()
    name = re.sub(r"\(\)|\[\]", "", text[: found.start()] + text[found.end() :]).strip(" -")
    return Entry(without_finish(name) or card_id, count, id=card_id, by_id=True, printed=card_id)


def _magic(text: str, count: int) -> Entry:
    name = _REMARK.sub("", re.sub(r"^\[[^\]]*\] ?(?=\S)", "", text))
    name = _FORGE_SET.sub("", name).strip() or name
    if printing := re.search(rf" {_MAGIC_SET}{_MAGIC_NUMBER}", name):
        name = name[: printing.start()]
    while mark := _MAGIC_MARK.search(name):
        name = name[: mark.start()]
    marks = text.partition(name)[2]
    return Entry(name, count, _marked_zone(fold(marks)), categories=in_marks(re.sub(rf"\[{_FINISH}\]", "", marks)))


def _marked_zone(marks: str) -> str:
    if "*cmdr*" in marks or re.search(r"# ?!commanders?(?! ?\w)", marks):
        return COMMANDER
    # Archidekt's categories: [Commander{top}], [Sideboard], [Ramp,Cuts{noDeck}]
    categories: list[str] = re.findall(r"[\[,] ?([a-z ]+)(?=[{,\]])", marks)
    for category in categories:
        if category in (COMMANDER, COMPANION, SIDEBOARD, MAYBEBOARD):
            return category
    return MAYBEBOARD if "{nodeck}" in marks else MAIN


def join_faces(entries: Sequence[Entry], game: str | None) -> list[Entry]:
    """Give Fire, Fire/Ice and Fire // Ice one name in Magic. Elsewhere one slash may be any part of a name."""
    whole: dict[str, dict[str, str]] = defaultdict(dict)  # by the front face, then by all the faces
    for entry in entries:
        if "//" in entry.name or (game == "magic" and "/" in entry.name):
            faces = _faces(entry.name)
            whole[faces.partition("/")[0]].setdefault(faces, entry.name)

    def name(entry: Entry) -> str:
        faces = _faces(entry.name)
        known = whole[faces.partition("/")[0]]
        if len(known) == 1 and "/" not in faces:
            [faces] = known
        return known.get(faces, entry.name)

    return [replace(entry, name=name(entry)) for entry in entries] if whole else list(entries)


def join_versions(entries: Sequence[Entry]) -> list[Entry]:
    """Give one name to old arts of Magic, such as High Tide (Coral) and High Tide (Wave). Few real names end so."""
    stems = [re.sub(r" \([^\d()]+\)$", "", entry.name) for entry in entries]
    names: dict[str, set[str]] = defaultdict(set)
    for stem, entry in zip(stems, entries, strict=True):
        names[fold(stem)].add(fold(entry.name))
    return [replace(e, name=stem) if len(names[fold(stem)]) > 1 else e for stem, e in zip(stems, entries, strict=True)]


def _faces(name: str) -> str:
    return re.sub(" ?/+ ?", "/", fold(name))


_READERS: dict[str, Callable[[str, int], Entry]] = {
    "eternal": _eternal,
    "hearthstone": _hearthstone,
    "magic": _magic,
    "one_piece": _one_piece,
    "pokemon": _pokemon,
}
