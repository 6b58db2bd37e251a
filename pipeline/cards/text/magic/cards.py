"""From a card's faces to its reading."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.cost import Cost, parse_cost
from pipeline.cards.data.magic import TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.effects import CardText, Mode, Reading
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.abilities import Discount
from pipeline.cards.text.magic.faces import FaceReader
from pipeline.cards.text.magic.phrases import SPELL_FRONT, Context, DeckFacts, colour_tag, subtype_tag


class Printed(NamedTuple):
    name: str
    faces: tuple[Face, ...]
    layout: str
    colours: str
    identity: str


@dataclass(frozen=True, kw_only=True)
class MagicText(CardText):
    printed: Printed
    discounts: tuple[Discount, ...] = ()
    landfall: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def read_printed(card: Printed, deck: DeckFacts) -> MagicText:
    context = Context(card.name, deck)
    ordinary, mode, unplayed = _ways(card)
    reader = FaceReader(ordinary, context)
    effects, unread, acts = reader.effects, _named(reader.unread, ordinary), reader.does_something
    if mode:
        other = FaceReader(mode[1], context)
        unread += _named(other.unread, mode[1])
        if other.discounts or other.landfall or other.effects.allows or other.effects.cheaper or other.effects.modes:
            unread += _bearing(mode[1])  # a mode cannot hold these
        effects, acts = replace(effects, modes=(*effects.modes, _mode(*mode, other))), acts or other.does_something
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
        printed=card,
        discounts=tuple(reader.discounts),
        landfall=tuple(reader.landfall),
    )


def _named(abilities: list[str], face: Face) -> list[str]:
    return [line.replace("~", face.name) for line in abilities]


def _bearing(face: Face) -> list[str]:
    return _named([line for line in lines.abilities(face) if lines.bears(line)], face)


def _ways(card: Printed) -> tuple[Face, tuple[str, Face] | None, tuple[Face, ...]]:
    """The face that is played in the ordinary way, the one that is a mode, and those that are never played."""
    front, *others = card.faces
    if len(others) != 1 or card.layout not in ("modal_dfc", "split") or "Aftermath" in others[0].text:
        return front, None, tuple(others)
    if "Land" in others[0].types and "Land" not in front.types:  # the card counts as a land, so a land rule plays it
        return others[0], ("spell", front), ()
    return front, ("back" if card.layout == "modal_dfc" else "second half", others[0]), ()


def _mode(name: str, face: Face, reader: FaceReader) -> Mode:
    tags = frozenset(face.types.lower().split()) & {*TAGS} | _further_tags(face, "")
    effects = replace(reader.effects, cheaper=None, allows=(), modes=())
    return Mode(name, parse_cost(face.cost), reader.provides, tags, effects)


def _further_tags(face: Face, colours: str) -> frozenset[str]:
    letters = {*(colours or ("" if "Devoid" in face.text else face.cost))} & {*"WUBRG"}
    return frozenset({*map(subtype_tag, face.types.partition("—")[2].split()), *map(colour_tag, letters)})
