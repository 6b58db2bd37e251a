"""From a card's faces to its reading."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.data.magic import TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.abilities import Discount
from pipeline.cards.text.magic.faces import FaceReader
from pipeline.cards.text.magic.gifts import Gift
from pipeline.cards.text.magic.phrases import (
    ADVENTURES,
    SELF_EXILING,
    SPELL_FRONT,
    TRANSFORMS,
    UPKEEP,
    Context,
    DeckFacts,
    colour_tag,
    subtype_tag,
)
from pipeline.cards.text.magic.triggers import Trigger
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost, parse_cost

_ADVENTURE = "adventure"
_FOR_OTHERS = "What it does for other cards is shown with them."


class Printed(NamedTuple):
    name: str
    faces: tuple[Face, ...]
    layout: str
    colours: str
    identity: str
    power: int = 0
    toughness: int = 0


@dataclass(frozen=True, kw_only=True)
class MagicText(CardText):
    printed: Printed
    discounts: tuple[Discount, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    gifts: tuple[Gift, ...] = ()


@lru_cache(maxsize=4096)
def read_printed(card: Printed, deck: DeckFacts) -> MagicText:
    context = Context(card.name, deck, toughness=card.toughness)
    ordinary, mode, unplayed = _ways(card)
    reader = FaceReader(ordinary, context)
    effects, unread, acts = reader.effects, _named(reader.unread, ordinary), reader.does_something
    effects, unread = _also_from_play(effects, unread, "take a spell", ordinary, reader)
    if mode:
        other = FaceReader(mode[1], context)
        unread += _named(other.unread, mode[1])
        changes_others = other.discounts or other.triggers or other.gifts or other.effects.allows
        if changes_others or other.effects.cheaper or other.effects.modes:
            unread += _bearing(mode[1])  # a mode cannot hold these
        if mode[0] != _ADVENTURE:
            effects, acts = replace(effects, modes=(*effects.modes, _mode(*mode, other))), acts or other.does_something
            effects, unread = _also_from_play(effects, unread, f"{mode[0]} 2", mode[1], other)
        elif other.effects.does:
            spell = _mode(*mode, other)
            afterwards = _cast_from_exile(ordinary, reader)
            later = replace(spell.effects, use=afterwards, leaves=afterwards is None)
            effects, acts = replace(effects, modes=(*effects.modes, replace(spell, effects=later))), True
            unread += [] if afterwards else _bearing(mode[1])
    counts_uses = any("used(" in (use.when or "") for use in effects.uses)
    if reader.transforms and not counts_uses and len(unplayed) == 1 and "Land" in unplayed[0].types:
        back = FaceReader(unplayed[0], replace(context, name=unplayed[0].name))
        effects, acts = _with_use(effects, _turning_over(reader.transforms, unplayed[0], back)), True
        unread, unplayed = unread + _named(back.unread, unplayed[0]), ()
    if mode and mode[0] != _ADVENTURE and reader.gifts:  # its name alone does not tell which face is up
        unread += _bearing(ordinary)
    unread += [line for face in unplayed for line in _bearing(face)]
    reading: Reading = ("part" if acts else "none") if unread else "whole" if acts else "plain"
    return MagicText(
        effects,
        reading,
        provides=reader.provides or (None if effects.leaves else Cost()),  # a fetch land's tells what it finds
        tags=_further_tags(card.faces[0], card.colours) | ({SPELL_FRONT} if ordinary != card.faces[0] else set()),
        tokens=tuple(context.tokens.values()) if acts else (),
        unread=tuple(dict.fromkeys(unread)),
        assumes=tuple(sorted(context.assumes)) if acts else (),
        for_others=_FOR_OTHERS * bool(reader.discounts or reader.triggers or reader.gifts),
        printed=card,
        discounts=tuple(reader.discounts),
        gifts=() if mode and mode[0] != _ADVENTURE else tuple(reader.gifts),
        triggers=tuple(each._replace(face=_own_tag(ordinary, mode[1]) if mode else "") for each in reader.triggers),
    )


def _also_from_play(
    effects: Effects, unread: list[str], name: str, face: Face, reader: FaceReader
) -> tuple[Effects, list[str]]:
    """With a mode in which a card that takes back a spell takes one that was cast."""
    context = reader.context
    if not context.takes_spells:
        return effects, unread
    context.takes_spells = False
    again = FaceReader(face, replace(context, looks_in_play=True))
    own = reader.effects
    if (again.effects.does, again.effects.enters) == (own.does, own.enters) or own.modes or own.uses or own.dies:
        return effects, unread + _bearing(face)
    return replace(effects, modes=(*effects.modes, _mode(name, face, again))), unread


def _cast_from_exile(face: Face, reader: FaceReader) -> Use | None:
    """The use by which an Adventure, which stays in play, becomes its card."""
    if "Land" in face.types or reader.effects.does or reader.effects.when or reader.effects.cheaper or "X" in face.cost:
        return None
    if '"' in reader.context.name:
        return None
    reader.context.assumes.add(ADVENTURES)
    steps = f'search(1, {reader.context.itself}, from="gone", to="play")'
    return Use(parse_cost(face.cost), steps, leaves=True, exiles=True)


def _with_use(effects: Effects, use: Use) -> Effects:
    """The use that turns it over. Once that is due, the front's own are past."""
    if not effects.use:
        return replace(effects, use=use)
    first, *others = (
        replace(each, when=" and ".join(filter(None, [each.when, f"not ({use.when})"]))) for each in effects.uses
    )
    return replace(effects, use=first, other_uses=(*others, replace(use, name="transform")))


def _turning_over(rule: str, face: Face, back: FaceReader) -> Use:
    context = back.context
    context.assumes |= {TRANSFORMS, UPKEEP}
    context.tokens[face.name] = replace(_mode(face.name, face, back), cost=None)
    return Use(does=f'create(1, "{face.name}")', when=rule, leaves=True, exiles=True)


def _own_tag(face: Face, other: Face) -> str:
    return min(_tags(face) - _tags(other), default="")


def _tags(face: Face) -> frozenset[str]:
    return frozenset(face.types.lower().split()) & {*TAGS} | _further_tags(face, "")


def _named(abilities: list[str], face: Face) -> list[str]:
    return [line.replace("~", face.name) for line in abilities]


def _bearing(face: Face) -> list[str]:
    return _named([line for line in lines.abilities(face) if lines.bears(line)], face)


def _ways(card: Printed) -> tuple[Face, tuple[str, Face] | None, tuple[Face, ...]]:
    """The face that is played in the ordinary way, the one that is a mode, and those that are never played."""
    front, *others = card.faces
    if len(others) == 1 and card.layout == _ADVENTURE:
        return front, (_ADVENTURE, others[0]), ()
    if len(others) != 1 or card.layout not in ("modal_dfc", "split") or "Aftermath" in others[0].text:
        return front, None, tuple(others)
    if "Land" in others[0].types and "Land" not in front.types:  # the card counts as a land, so a land rule plays it
        return others[0], ("spell", front), ()
    return front, ("back" if card.layout == "modal_dfc" else "second half", others[0]), ()


def _mode(name: str, face: Face, reader: FaceReader) -> Mode:
    effects = replace(reader.effects, cheaper=None, allows=(), modes=())
    return Mode(name, parse_cost(face.cost), reader.provides, _tags(face), effects)


def _further_tags(face: Face, colours: str) -> frozenset[str]:
    letters = {*(colours or ("" if "Devoid" in face.text else face.cost))} & {*"WUBRG"}
    exiled = [SELF_EXILING] * any(
        re.search(r"(?:^|[.,] )[Ee]xile ~(?! from your graveyard)", each) for each in lines.abilities(face)
    )
    return frozenset({*exiled, *map(subtype_tag, face.types.partition("—")[2].split()), *map(colour_tag, letters)})
