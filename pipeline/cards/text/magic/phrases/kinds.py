"""Kinds of card, as selectors."""

import re
from typing import NamedTuple

from pipeline.cards.data.magic import LAND_TYPES, TAGS
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match
from pipeline.cards.text.magic.tags import COLOUR_NAMES, PLAIN_COST, SPELL_FRONT, colour_tag, power_tag, subtype_tag
from pipeline.language import build
from pipeline.language.nodes import Node

# These look like subtypes at the start of a sentence.
_NO_SUBTYPES = r"historic|commander|outlaw|\w*colored|\w+ed|face-\w+|token|other|another|each|all|the|your|non.*"
_ODD_PLURALS = {"Plains": "Plains", "Zombies": "Zombie", "Faeries": "Faerie", "Caves": "Cave", "Heroes": "Hero"}
_PLURALS = (("ves", "f"), ("ies", "y"), ("s", ""))
_SPELLS = ("instant", "sorcery")


class _Kind(NamedTuple):
    """Cards that have all of these tags and none of those."""

    has: tuple[str, ...]
    lacks: tuple[str, ...] = ()

    @property
    def selector(self) -> Node:
        return both(*self.has, *map(build.negated, self.lacks))


def both(first: str | Node, *others: str | Node | None) -> Node:
    """Join selectors or conditions with `and`, where there is at least one."""
    return build.all_of([first, *others]) or build.quoted(first)


def spells(phrase: str | None) -> Node:
    """Read what stands before "spell". With nothing there, it is any spell."""
    return build.any_of(kind.selector for kind in _kinds(phrase)) if phrase else build.negated("land")


def cards(phrase: str, context: Context) -> Node:
    """Read what stands before "card". Out of play, a card with a spell in front is no land."""
    _note_power(phrase, context)
    fronts = context.deck.spell_fronts
    return build.any_of(
        both(kind.selector, build.negated(SPELL_FRONT) if fronts and "land" in kind.has else None)
        for kind in _kinds(phrase)
    )


def permanents(phrase: str, context: Context, *, plural: bool = False) -> Node:
    """Read a kind of card in play. There, a card with a spell in front is a land and nothing else."""

    def exact(kind: _Kind) -> Node:
        if context.deck.spell_fronts and {*kind.has} - {"land"}:
            return both(kind.selector, build.negated(SPELL_FRONT))
        if context.deck.spell_fronts and kind == _Kind((), _SPELLS):
            return build.any_of([kind.selector, SPELL_FRONT])
        return kind.selector

    if not is_of_lands(phrase):
        context.assumes.add(assumptions.TOKENS)
        context.counts_tokens |= not re.fullmatch(r"(?:an? )?legendary \w+", phrase)
    _note_power(phrase, context)
    return build.any_of(map(exact, _kinds(phrase, plural=plural)))


def is_of_lands(phrase: str) -> bool:
    return bool(re.search(rf"\b(?:land|{'|'.join(LAND_TYPES)}|urza)", phrase, re.IGNORECASE))


def card_phrase(phrase: str, context: Context) -> Node | None:
    """Read "creature card with mana value 3 or less". None is any card."""
    if len(parts := re.split(r"(?<= cards) and/or |(?<= card) or (?:an? )?", phrase)) > 1:
        each = [selector for part in parts if (selector := card_phrase(part, context))]
        if len(each) < len(parts) or "mana value" in phrase:
            raise NotUnderstoodError
        return build.any_of(each)
    if found := match(r"(.+) card with mana cost \{0\} or \{1\}", phrase):
        return both(cards(found[1], context), PLAIN_COST)
    if not (found := match(r"(?:(.+?) )?cards?(?: with mana value (\d+)(?: or (less|greater))?)?", phrase)):
        raise NotUnderstoodError
    kind = cards(found[1], context) if found[1] else None
    return build.all_of([kind, mana_value(int(found[2]), found[3]) if found[2] else None])


def mana_value(value: int, side: str | None = None) -> Node:
    """A land has no cost for a selector, and a mana value of 0 for a card."""
    cost = build.word("cost")
    if side == "less" or (side is None and value == 0):
        return build.negated(build.compare(cost, ">", value))
    return build.compare(cost, ">=" if side else "==", value)


def _note_power(phrase: str, context: Context) -> None:
    if " with power " in phrase:
        context.assumes.add(assumptions.POWER)


def _kinds(phrase: str, *, plural: bool = False) -> list[_Kind]:
    """Read "basic Plains, Swamp, or Forest", "nonland permanent" or "a Mountain or an Island"."""
    if found := match(r"(?:an? )?(creatures?) with power (\d+) or greater", phrase):
        return [_Kind(("creature", power_tag(int(found[2]))))]
    if phrase == "historic":
        phrase = "artifact, legendary, or Saga"
    phrase = re.sub(r"\b(non[\w-]+), (?=non)", r"\1 ", phrase)  # "noncreature, nonland" is neither
    parts = [re.sub(r"^an? ", "", part).split() for part in re.split(r",? (?:or|and/or) |, ", phrase)]
    if not all(parts):
        raise NotUnderstoodError
    if len(parts) > 1 and any(len(part) > 1 for part in parts) and not re.search(r" or an? ", phrase):
        if parts[0][0] != "basic" or [len(part) for part in parts] != [2] + [1] * (len(parts) - 1) or ["land"] in parts:
            raise NotUnderstoodError  # "red or green creature": it is not plain how far each word reaches
        parts = [["basic", part[-1]] for part in parts]
    return [_kind([*part[:-1], _singular(part[-1]) if plural else part[-1]]) for part in parts]


def _singular(word: str) -> str:
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word]
    return next((word.removesuffix(end) + stem for end, stem in _PLURALS if word.endswith(end)), word)


def _kind(words: list[str]) -> _Kind:
    has: list[str] = []
    lacks: list[str] = []
    for word in words:
        if word.lower() == "permanent":
            lacks += _SPELLS
        elif word.lower() == "colorless":
            lacks += map(colour_tag, COLOUR_NAMES.values())
        elif word.lower().startswith("non"):
            lacks.append(_tag(word[3:].lstrip("-")))
        else:
            has.append(_tag(word))
    return _Kind(tuple(tag for tag in has if tag != "land" or "basic" not in has), tuple(lacks))


def _tag(word: str) -> str:
    if word.lower() in TAGS:
        return word.lower()
    if word.lower() in COLOUR_NAMES:
        return colour_tag(COLOUR_NAMES[word.lower()])
    if not re.fullmatch(r"[A-Z][A-Za-z'-]+", word) or match(_NO_SUBTYPES, word):
        raise NotUnderstoodError
    return subtype_tag(word)
