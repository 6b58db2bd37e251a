"""From a card's faces to its reading."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.data.record import Face
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.context import Context, DeckFacts
from pipeline.cards.text.magic.faces import FaceReading, numbered, read_face
from pipeline.cards.text.magic.tags import SPELL_FRONT, SPELL_TYPES, subtypes_and_colours, traits_of, types_of
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import Cost, parse_cost

_ADVENTURE = "adventure"
_TRANSFORMED = "transformed"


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
    traits: tuple[tuple[str, frozenset[str]], ...] = ()  # by the name of each mode, and "" for the ordinary face


class _Faces(NamedTuple):
    ordinary: Face
    other: Face | None = None
    mode: str = ""  # the name of the other face's mode


@lru_cache(maxsize=4096)
def read_printed(card: Printed, deck: DeckFacts) -> MagicText:
    faces = _faces(card)
    context = Context(card.name, deck, card.toughness, back=_TRANSFORMED * (faces.mode == _TRANSFORMED))
    first = read_face(faces.ordinary, _tags(faces.ordinary, card), context)
    effects, acts, unread, context = first.effects, first.acts, _named(first.unread, faces.ordinary), first.context
    of_face = dict.fromkeys(["", *(mode.name for mode in effects.modes if mode.tags)], faces.ordinary)
    unplayed = [face for face in card.faces if face is not faces.ordinary]
    if faces.other and (second := _read_other(card, faces.other, faces.mode, first)):
        effects = _with_other(effects, card, faces.other, faces.mode, second)
        acts, context, unplayed = acts or second.acts, second.context, []
        unread += _named(second.unread, faces.other)
        of_face |= {mode.name: faces.other for mode in effects.modes if mode.tags and mode.name not in of_face}
    unread += [line for face in unplayed for line in _named([*filter(lines.bears, lines.abilities(face))], face)]
    reading: Reading = ("part" if acts else "none") if unread else "whole" if acts else "plain"
    is_land_behind = faces.ordinary is not card.faces[0]
    return MagicText(
        effects,
        reading,
        provides=first.provides or (None if effects.leaves else Cost()),  # a fetch land's tells what it finds
        tags=subtypes_and_colours(card.faces[0], card.colours) | ({SPELL_FRONT} if is_land_behind else set()),
        tokens=tuple(context.tokens.values()) if acts else (),
        unread=tuple(dict.fromkeys(unread)),
        assumes=tuple(sorted(context.assumes)) if acts else (),
        printed=card,
        traits=tuple((name, traits_of(face, card.power * (face is card.faces[0]))) for name, face in of_face.items()),
    )


def _faces(card: Printed) -> _Faces:
    front, *others = card.faces
    if len(others) != 1 or "Aftermath" in others[0].text:
        return _Faces(front)
    other = others[0]
    if card.layout == _ADVENTURE:  # the card data gives this layout to some other cards too
        return _Faces(front, other, _ADVENTURE) if {"Adventure", "Omen"} & {*other.types.split()} else _Faces(front)
    if card.layout not in ("modal_dfc", "split"):
        return _Faces(front, other, _TRANSFORMED) if "Land" in other.types else _Faces(front)
    if "Land" in other.types and "Land" not in front.types:  # the card counts as a land, so a land rule plays it
        return _Faces(other, front, "spell")
    return _Faces(front, other, "back" if card.layout == "modal_dfc" else "second half")


def _read_other(card: Printed, face: Face, mode: str, first: FaceReading) -> FaceReading | None:
    """Return None if the card never becomes that face, or would gain nothing by it."""
    if mode == _TRANSFORMED and all(step.verb != "transform" for step in first.effects.steps()):
        return None
    context = Context(card.name, first.context.deck, assumes=first.context.assumes, tokens=first.context.tokens)
    second = read_face(face, _tags(face, card), context)
    return None if mode == _ADVENTURE and not second.acts else second


def _with_other(effects: Effects, card: Printed, face: Face, name: str, second: FaceReading) -> Effects:
    """The other face is a mode, and so is each further way to play that face."""
    own, *further = [
        Mode(name, parse_cost(face.cost), second.provides, _tags(face, card), replace(second.effects, modes=())),
        *(replace(mode, name=f"{name}, {mode.name}") for mode in second.effects.modes),
    ]
    modes = [own, *further]
    if name == _TRANSFORMED:
        modes = [replace(own, cost=None, effects=replace(own.effects, played_from=()))]
    elif name == _ADVENTURE:
        is_omen = "Omen" in face.types
        modes = [replace(mode, effects=replace(mode.effects, goes_to="deck" if is_omen else "exile")) for mode in modes]
        effects = effects if is_omen else replace(effects, played_from=("hand", "exile"))
    elif SPELL_TYPES & types_of(face) and not effects.leaves:  # the card has the tags of both its faces
        ordinary = next(each for each in card.faces if each is not face)
        effects = effects if SPELL_TYPES & types_of(ordinary) else replace(effects, goes_to="play")
    return replace(effects, modes=numbered([*effects.modes, *modes]))


def _tags(face: Face, card: Printed) -> frozenset[str]:
    return types_of(face) | subtypes_and_colours(face, "" if card.faces[1:] else card.colours)


def _named(abilities: list[str], face: Face) -> list[str]:
    return [line.replace("~", face.name) for line in abilities]
