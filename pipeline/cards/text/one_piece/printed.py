"""What is printed on a One Piece card: its facts, and its text as a list of abilities."""

import re
from typing import NamedTuple

from pipeline.cards.data.record import Record
from pipeline.cards.text.phrase_reader.rules import plain_words
from pipeline.language.names import fold

_TIMING = (
    r"On Play|Main|Counter|Trigger|Activate: ?Main|When Attacking|On K\.O\.|On Block|On Your Opponent's Attack|"
    r"End of Your Turn|Your Turn|Opponent's Turn|Once Per Turn|DON!! x\d"
)
_KEYWORD = r"Blocker|Rush|Rush: Character|Double Attack|Banish|Unblockable"
_HEAD = re.compile(rf"(?:\[(?:{_TIMING}|{_KEYWORD})\][ /]*)*")
_BREAK = re.compile(rf"\n|<br>(?!•|- |Then, )|(?<=[.)])(?=\[(?:{_TIMING})\])")
_REMINDER = re.compile(r" ?\((?:This card|After your|You may|When this)[^()]*\)|</\w+>")
_CIRCLED = {mark: str(number) for marks in ("①②③④⑤⑥⑦⑧⑨", "➀➁➂➃➄➅➆➇➈") for number, mark in enumerate(marks, 1)}
_SPELLINGS = {"’": "'", "“": '"', "”": '"', "＜": "<", "＞": ">", "–": "−", "<br>": " "}


class OnePieceAbility(NamedTuple):
    printed: str
    marks: frozenset[str]  # the words in brackets that it starts with
    text: str  # the rest, in one spelling and with no full stop at the end


def abilities_of(record: Record) -> list[OnePieceAbility]:
    found = []
    for line in _BREAK.split(record.faces[0].text):
        printed = _REMINDER.sub("", line).strip()
        for old, new in _SPELLINGS.items():
            printed = printed.replace(old, new)
        head = _HEAD.match(printed)
        assert head
        text = printed[head.end() :].replace("K.O.", "KO").replace("[Rush: Character]", "[Charge]").rstrip(". ")
        text = re.sub(r"-(?=\d+(?: power| cost|:|,| You))", "−", text)
        text = re.sub(f"[{''.join(_CIRCLED)}]", lambda mark: f"Rest {_CIRCLED[mark[0]]} of your DON!! cards", text)
        marks = re.findall(r"\[(.*?)\]", head[0].replace(":Main", ": Main"))
        found += [OnePieceAbility(printed, frozenset(marks), text)] * bool(printed)
    return found


def kind_of(record: Record) -> str:
    return fold(record.faces[0].types.split("/")[0])


def has_trait(record: Record, trait: str) -> bool:
    """Return whether the card has one of the tags that this reader's selectors quote."""
    face = record.faces[0]
    types = [fold(each.replace(",", "")) for each in face.types.split("/")[1:]]
    word, _, rest = trait.partition(" ")
    if word == "called":
        also = re.findall(r"treat this card's name as (.*)", face.text)
        return rest in map(plain_words, [record.name, *re.findall(r"\[(.*?)\]", "".join(also).split("<br>")[0])])
    if word == "including":
        return any(rest in plain_words(each) for each in types)
    if word == "attribute":
        return rest in record.details.get("attributes", ())
    if found := re.fullmatch(r"power (\d+) to (\d+)", trait):
        return kind_of(record) in ("character", "leader") and int(found[1]) <= int(face.power or 0) <= int(found[2])
    if trait in ("with a trigger", "with no effect"):
        triggers = ["Trigger" in ability.marks for ability in abilities_of(record)]
        return any(triggers) if trait == "with a trigger" else not triggers
    return trait in record.facts.get("tags", ()) or (trait.endswith(" type") and trait.removesuffix(" type") in types)
