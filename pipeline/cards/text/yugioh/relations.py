"""Read the words that compare cards with each other, such as "with the same Type as that monster"."""

import re
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.text.yugioh.model import Cards, Relation
from pipeline.cards.text.yugioh.traits import KINDS, Profile
from pipeline.cards.text.yugioh.wording import NAME
from pipeline.language.steps import Place

_BEFORE = rf"(?:that(?: {NAME})?|the(?! monsters| cards)|it\b|its\b)[\w' -]*?"
_TRAIT = r"(?:original )?(?:Type|Attribute|Level|name|ATK|DEF)"
_TRAITS = rf"{_TRAIT}(?:(?:,? or |,? and |, |/){_TRAIT})*"
_DETAILS = {"Type": "race", "Attribute": "attribute", "Level": "level", "ATK": "atk", "DEF": "def"}


def without_relations(words: str) -> tuple[str, Cards]:
    """Take out the words that compare the cards with each other, or with others."""
    cards = Cards()
    if found := re.search(
        r",? \(?with different names(?: from each other)?(?! from (?!your)| than)\)?(?:,(?= from))?", words
    ):
        words, cards = words.replace(found[0], ""), replace(cards, differ=True)
    unlike = r",? with a different (?:original )?name (?:from|than) (?:the|any) (?:cards|monsters?) "
    if found := re.search(
        unlike + r"((?:you control|[io]n your (?:field|GY))(?:,? (?:or|and) (?:in your )?GY)?)", words
    ):
        zones: list[Place] = ["play"] * bool(re.search("control|field", found[1]))
        zones += ["graveyard"] if "GY" in found[1] else []
        return words.replace(found[0], ""), replace(cards, unlike=tuple(zones))
    for pattern, relation in _RELATIONS:
        if found := re.search(rf",? (?:{pattern})(?=,? (?:from|in|on) (?:your|the) |, except|$)", words):
            return words.replace(found[0], ""), replace(cards, relation=relation(found))
    return words, cards


def _compared(found: re.Match[str]) -> Relation:
    keys = re.findall("Type|Attribute|Level|name|ATK|DEF", found["traits"])
    joined = any if " or " in found["traits"] else all

    def value(card: Profile, key: str) -> object:
        return card.name if key == "name" else card.detail(_DETAILS[key])

    return lambda one, other: joined(
        (value(one, key) == value(other, key)) == (found["how"] == "the same") for key in keys
    )


def _has_no_more_attack(one: Profile, other: Profile) -> bool:
    most, attack = one.detail("atk"), other.detail("atk")
    return isinstance(most, int) and isinstance(attack, int) and 0 <= attack <= most


def _alike_but_for_name(found: re.Match[str]) -> Relation:
    is_alike = _compared(found)
    return lambda one, other: is_alike(one, other) and one.name != other.name


def _is_alike_but_for_rank(one: Profile, other: Profile) -> bool:
    is_alike = any(one.detail(key) == other.detail(key) for key in ("race", "attribute"))
    return is_alike and one.detail("level") == other.level


def _is_mentioned(one: Profile, other: Profile) -> bool:
    """Return whether one card's text names the other. Of a Fusion Monster, only the materials count."""
    return f'"{other.name}"' in (one.text.split("\n")[0] if "fusion monster" in one.tags else one.text)


_RELATIONS: tuple[tuple[str, Callable[[re.Match[str]], Relation]], ...] = (
    (
        r"with the same Type or Attribute as that monster, and the same Level as that monster's Rank",
        lambda _: _is_alike_but_for_rank,
    ),
    (
        rf"with (?P<how>the same) (?P<traits>{_TRAITS})(?: as {_BEFORE})?,? but (?:with )?a different "
        rf"(?:original )?name(?:, as {_BEFORE})?",
        _alike_but_for_name,
    ),
    (
        r"with the same Attribute, but a different Level",
        lambda _: lambda one, other: one.detail("attribute") == other.detail("attribute") and one.level != other.level,
    ),
    (
        rf"with (?P<how>the same|a different) (?P<traits>{_TRAITS})"
        rf"(?: (?:as|from|than) {_BEFORE})?",
        _compared,
    ),
    (
        rf"with less ATK than {_BEFORE}",
        lambda _: lambda one, other: _has_no_more_attack(one, other) and one.detail("atk") != other.detail("atk"),
    ),
    (rf"with a lower Level(?: than {_BEFORE})?", lambda _: lambda one, other: 0 < other.level < one.level),
    (r"of the same type \(Monster, Spell, or Trap\)", lambda _: lambda a, b: a.tags & KINDS == b.tags & KINDS),
    (rf"(?:whose name is |that is )?(?:mentioned|specifically listed) on {_BEFORE}", lambda _: _is_mentioned),
    (r"that has ATK less than or equal to that sent monster in the GY", lambda _: _has_no_more_attack),
)
