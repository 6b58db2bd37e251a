"""Read the words for a group of One Piece cards as a selector."""

import re

from pipeline.cards.text.one_piece import don
from pipeline.cards.text.one_piece.sheet import COSTS_IN_PLAY, RESTED, OnePieceSheet
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both, bounded, called, either, negated, of_type, plain_words

_COLOUR = r"red|green|blue|purple|black|yellow"
_KIND = r"(?:Character|Event|Stage|Leader)s?"
_NAME, _TYPE = r"\[[^\]]+\]", r"\{[^}]+\}"
_WITH = r",? (?:with|and) "
_LIMIT = re.compile(
    rf"{_WITH}a (?P<base_cost>base )?cost of (?P<cost>\d+)(?: or (?P<cost_side>more|less)| to (?P<most_cost>\d+))?"
    rf"|{_WITH}(?P<by_don>a cost equal to or less than the number of DON!! cards on your field)"
    rf"|{_WITH}(?P<power>\d+)(?: to (?P<most_power>\d+))? (?P<base_power>base )?power(?: or (?P<side>more|less))?"
    rf"|{_WITH}(?P<trigger>a \[Trigger\])|{_WITH}(?P<vanilla>no base effect)|{_WITH}the (?P<type>{_TYPE}) type"
    r'| and a type including "(?P<part>[^"]+)"'
    rf"| other than (?:(?P<but>{_NAME})|this (?:Character|card))"
)
_ONE = re.compile(
    rf"(?:(?P<state>rested|active) )?(?:(?P<colour>{_COLOUR}) )?(?:(?P<types>{_TYPE}(?:(?:,? or |, ){_TYPE})*) type )?"
    rf"(?:<(?P<attribute>\w+)> attribute )?(?:(?P<name>{_NAME})|(?=\w))"
    rf" ?(?P<kinds>{_KIND}(?: or {_KIND})?)? ?(?:cards?)?(?: with a type including \"(?P<part>[^\"]+)\")?"
)
_OR = re.compile(r",? or |, ")
_PRINTED_POWER = "Power that DON!! cards and effects add to a Character in play is not counted."


def cards(words: str, sheet: OnePieceSheet, *, in_play: bool = False) -> str:
    """Return the selector for a noun phrase.

    A limit such as a cost binds all the alternatives, unless each has a number of its own.
    """
    words = re.sub(r"^(\w+)( with a cost of \d+) or (?=with a cost)", r"\1\2 or 1 \1 ", words)
    if len(parts := re.split(r" or (?:up to )?1 (?:of your )?", words)) > 1:
        return either(*(cards(part, sheet, in_play=in_play) for part in parts))
    limits = [_limit(found, sheet, in_play) for found in _LIMIT.finditer(words)]
    return both(_alternatives(_LIMIT.sub("", words), sheet), *limits)


def _alternatives(words: str, sheet: OnePieceSheet) -> str:
    for end, start in [(len(words), len(words)), *reversed([join.span() for join in _OR.finditer(words)])]:
        if (found := _ONE.fullmatch(words[:end])) and found[0]:
            first = _one(found, sheet)
            return either(first, _alternatives(words[start:], sheet)) if words[start:] else first
    raise NotRead(words)


def _one(found: Found, sheet: OnePieceSheet) -> str:
    if found["state"] == "rested":
        sheet.add_topics(RESTED)
    kinds = re.findall(r"Character|Event|Stage|Leader", found["kinds"] or "")
    return both(
        either(*(f'"{kind.lower()}"' for kind in kinds)) if kinds else TRUE,
        f'"{found["colour"]}"' if found["colour"] else TRUE,
        either(*map(of_type, re.findall(r"\{(.*?)\}", found["types"]))) if found["types"] else TRUE,
        f'"attribute {found["attribute"].lower()}"' if found["attribute"] else TRUE,
        called(found["name"]) if found["name"] else TRUE,
        f'"including {plain_words(found["part"])}"' if found["part"] else TRUE,
        {"rested": "tapped", "active": "not tapped"}.get(found["state"], TRUE),
    )


def _limit(found: Found, sheet: OnePieceSheet, in_play: bool) -> str:
    if found["cost"]:
        if in_play and not found["base_cost"]:
            sheet.add_topics(COSTS_IN_PLAY)
        if found["most_cost"]:
            return f"cost >= {found['cost']} and cost <= {found['most_cost']}"
        return bounded("cost", found["cost"], found["cost_side"])
    if found["by_don"]:
        return f"cost <= {don.on_the_field(sheet)}"
    if found["power"]:
        if in_play and not found["base_power"] and found["side"] != "less":
            sheet.leave_unread(_PRINTED_POWER)
        most = found["most_power"] or ("99000" if found["side"] == "more" else found["power"])
        return f'"power {0 if found["side"] == "less" else found["power"]} to {most}"'
    if found["trigger"] or found["vanilla"]:
        return '"with a trigger"' if found["trigger"] else '"with no effect"'
    if found["part"]:
        return f'"including {plain_words(found["part"])}"'
    if found["type"]:
        return of_type(found["type"][1:-1])
    return negated(called(found["but"])) if found["but"] else "not is_this"
