"""What is printed on a Lorcana card: its facts, its keywords, and its other abilities."""

import re
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.data.lorcana import VERSION_MARK
from pipeline.cards.data.record import Face, Record
from pipeline.cards.text.phrase_reader.rules import plain_words
from pipeline.language.names import fold

_KEYWORD = (
    r"(?:Puppy |Universal )?Shift(?: \d+(?: ⬡)?|: Discard (?:an? \w+ card|\d cards))|Sing Together \d+|Singer \d+|"
    r"Boost \d(?: ⬡)?|(?:Challenger|Resist) \+\d|Alert|Bodyguard|Evasive|Reckless|Rush|Support|Vanish|Ward"
)
_CAPITALS = r"[^a-z⟳⬡•]*[A-Z][^a-z⟳⬡•]*?"
_OPENING = r"[A-Z][a-z]|⟳|\d+ ⬡"
# Where the data does not part the abilities, a name in capitals or a keyword with its reminder starts the next.
_BREAK = re.compile(
    rf"\n(?![•*-] )|(?<=[a-z¤◊⛉][.)”\"]) (?=(?:{_KEYWORD}) \(|[^a-z ]*[A-Z][^a-z ]*[^a-z]+ (?:{_OPENING}))"
)
_LEADING_KEYWORD = re.compile(rf"({_KEYWORD})(?:,? |$)(?![a-z])")
_NAME = re.compile(
    rf"{_CAPITALS} (?={_OPENING})|(?:[A-Z][\w'!?,]* |(?:the|of|to) )+?(?=When|While|If |During|Once|At the|This |Your )"
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_SPELLINGS = {"’": "'", "“": '"', "”": '"', "<": "", ">": "", "–": "—", "{IW}": "◉", "\n": " "}


class LorcanaText(NamedTuple):
    keywords: tuple[str, ...]
    abilities: tuple[str, ...]  # without their names, their reminders and the full stop at the end


def text_of(record: Record) -> LorcanaText:
    return _text_of(record.faces[0])


@lru_cache(maxsize=512)
def _text_of(face: Face) -> LorcanaText:
    keywords, abilities = [], []
    is_action = face.types.startswith("Action")
    for printed in [face.text] if is_action else _BREAK.split(face.text):
        line = printed
        for old, new in _SPELLINGS.items():
            line = line.replace(old, new)
        line = _REMINDER.sub("", line).strip().removeprefix("ACTION ")
        while found := _LEADING_KEYWORD.match(line):
            keywords.append(found[1])
            line = line[found.end() :]
        if not is_action and (found := _NAME.match(line)):
            line = line[found.end() :]
        abilities += [line.rstrip(".")] * bool(line)
    return LorcanaText(tuple(keywords), tuple(abilities))


def kind_of(record: Record) -> str:
    return fold(record.faces[0].types.split(" • ")[0])


def names_of(record: Record) -> list[str]:
    """Return the card's names without its version. A pair of characters has the name of each."""
    name, text = VERSION_MARK.split(record.name)[0], record.faces[0].text
    pair = re.search(r"counts as being named both (\w+) and (\w+)", text)
    return [name, *(pair.groups() if pair else ())]


def has_trait(record: Record, trait: str) -> bool:
    """Return whether the card has one of the tags that this reader's selectors quote."""
    face, (word, _, rest) = record.faces[0], trait.partition(" ")
    keywords = [fold(each) for each in text_of(record).keywords]
    voice = max((int(each.split()[1]) for each in keywords if each.startswith("singer")), default=0)
    if word == "called":
        return rest in map(plain_words, names_of(record))
    if word == "shiftable":
        also = re.findall(r"also counts as being named (.+?) for Shift", face.text)
        return "as if this character had any name" in face.text or rest in map(plain_words, also)
    if word == "with":
        return any(rest in each for each in keywords)
    if word == "voice":  # by how much Singer raises its cost
        return voice - int(record.cost or 0) == int(rest)
    if word == "singer":
        return voice >= int(rest)
    if found := re.fullmatch(r"(strength|willpower) (\d+) to (\d+)", trait):
        figure = face.power if found[1] == "strength" else face.toughness
        return figure.isdecimal() and int(found[2]) <= int(figure) <= int(found[3])
    return trait == "voiceless" and bool(re.search(r"This character can.t (?:⟳ to )?sing songs", face.text))
