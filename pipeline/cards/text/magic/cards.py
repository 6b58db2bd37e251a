"""Read all the faces of one card, with its library entry, and join them into one reading."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.data.record import Face
from pipeline.cards.deck import Card
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Back, DeckFacts, NoTargetError, NotUnderstoodError
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility
from pipeline.cards.text.magic.entries import ShippedEntry, entry_for
from pipeline.cards.text.magic.faces import FaceReading, read_face
from pipeline.cards.text.magic.flow import TAKING
from pipeline.cards.text.magic.grammar import load_grammar
from pipeline.cards.text.magic.layouts import (
    COPIED_SPELL,
    PREPARED,
    with_doors,
    with_fuse,
    with_mana_at_once,
    with_prepared,
)
from pipeline.cards.text.magic.sagas import LORE
from pipeline.cards.text.magic.signs import EXILE, SOME_COLOUR
from pipeline.cards.text.magic.tags import (
    SPELL_FRONT,
    SPELL_TYPES,
    colour_tag,
    colours_of,
    has_tag,
    subtypes_and_colours,
    traits_of,
    types_of,
)
from pipeline.cards.text.magic.ways import numbered
from pipeline.cards.text.magic.wording import lines_of, text_hash
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import Cost, parse_cost
from pipeline.language.names import fold
from pipeline.language.steps import Step

_ADVENTURE = "adventure"
_TRANSFORMED = "transformed"
_TARGETS_A_PERMANENT = re.compile(
    r"\btarget\b(?! (?:player|opponent)s?\b(?! or|,)| (?:(?!and )[\w-]+ ){0,4}cards?\b)|^Equip|^Enchant", re.I | re.M
)
_CHANGED = "The built-in library's entry is not used, since the card's text has changed. Its hash is now {}."


class OracleCard(NamedTuple):
    name: str
    faces: tuple[Face, ...]
    layout: str
    identity: str


@dataclass(frozen=True, kw_only=True)
class MagicText(CardText):
    printed: OracleCard
    traits: tuple[tuple[str, frozenset[str]], ...] = ()  # by the name of each mode, and "" for the ordinary face
    failures: tuple[tuple[str, str], ...] = ()  # the sort and the words of each phrase at which a reader gave up
    looks_for_signs: bool = False


class _Faces(NamedTuple):
    ordinary: Face
    other: Face | None = None
    mode: str = ""  # the name of the other face's mode


@lru_cache(maxsize=4096)
def read_printed(card: OracleCard, deck: DeckFacts) -> MagicText:
    """Return a card's reading in a deck. A card whose abilities cannot be joined into one is left unread."""
    load_grammar()
    try:
        return _reading(card, deck)
    except (NotUnderstoodError, NoTargetError):
        lines = (text.replace("~", face.name) for face in card.faces for text in lines_of(face))
        return MagicText(reading="none", unread=tuple(lines), printed=card)


def _reading(card: OracleCard, deck: DeckFacts) -> MagicText:
    listed = entry_for(card.name, card.faces[0].name)
    present = text_hash(card.faces)
    is_current = bool(listed and present in listed.text)
    entry = listed if listed and is_current and (deck.singleton or not listed.singleton) else None
    faces = _faces(card)
    read = [_read(card, faces.ordinary, faces, deck, entry)]
    effects = read[0].effects
    if faces.other and _is_reached(faces.mode, read[0]):
        read.append(_read(card, faces.other, faces, deck, entry))
        effects = _with_other(read[0], faces, read[1])
    unread = [text for each in read for text in each.unread]
    if COPIED_SPELL in read[-1].draft.assumes and read[-1].draft.beside(EXILE):
        unread.append(COPIED_SPELL)
    if not faces.other or (len(read) == 1 and unread):
        unread += [text.replace("~", face.name) for face in card.faces[1:] for text in lines_of(face)]
    is_rough = bool(entry and (not entry.only_beside or read[0].draft.beside(*entry.only_beside)))
    unread += entry.unread if entry and is_rough else ()
    unread += [_CHANGED.format(present)] * bool(listed and unread and not is_current)
    acts = any(each.acts for each in read)
    reading: Reading = ("part" if acts else "none") if unread else "whole" if acts else "plain"
    assumes = {each for face in read for each in face.draft.assumes}
    assumes |= assumptions.by_wording("\n".join(text for face in read if face.acts for text in face.draft.lines))
    assumes |= {*entry.assumes, *entry.unread * (not is_rough), assumptions.LIBRARY} if entry else set()
    of_face = {"": faces.ordinary} | ({faces.mode: faces.other} if faces.other else {})
    has_adventure = card.layout == _ADVENTURE and any("Adventure" in face.types for face in card.faces)
    adventure = frozenset([has_tag(_ADVENTURE)] * has_adventure)
    return MagicText(
        effects,
        reading,
        provides=read[0].provides or (None if effects.leaves else Cost()),  # a fetch land's tells what it finds
        tags=_further_tags(card, faces, entry),
        tokens=(*(token for each in read for token in each.draft.tokens), *(entry.token_modes if entry else ())),
        unread=tuple(dict.fromkeys(unread)),
        may_harm=any(each.may_harm for each in read) or bool(entry and is_rough and entry.may_harm),
        assumes=tuple(sorted(assumes)),
        printed=card,
        traits=tuple((name, traits_of(face) | (frozenset() if name else adventure)) for name, face in of_face.items()),
        failures=tuple(failure for each in read for failure in each.draft.failures),
        looks_for_signs=any(each.draft.looks_for_signs for each in read),
    )


def _faces(card: OracleCard) -> _Faces:
    front, *others = card.faces
    if len(others) != 1 or card.layout in ("flip", "meld"):
        return _Faces(front)
    other = others[0]
    if PREPARED in front.text and SPELL_TYPES & types_of(other):
        return _Faces(front, other, PREPARED)
    if card.layout == _ADVENTURE:  # the card data gives this layout to some other cards too
        return _Faces(front, other, _ADVENTURE) if {"Adventure", "Omen"} & {*other.types.split()} else _Faces(front)
    if card.layout not in ("modal_dfc", "split"):
        return _Faces(front, other, _TRANSFORMED)
    if "Land" in other.types and "Land" not in front.types:  # the card counts as a land, so a land rule plays it
        return _Faces(other, front, "spell")
    return _Faces(front, other, "back" if card.layout == "modal_dfc" else "second half")


def _read(card: OracleCard, face: Face, faces: _Faces, deck: DeckFacts, entry: ShippedEntry | None) -> FaceReading:
    parse_cost(face.cost)  # a joke card's cost is an error
    draft = FaceDraft(card.name, face, deck, lines=lines_of(face))
    if faces.other and faces.mode == _TRANSFORMED:
        draft.back = Back(_TRANSFORMED, _counters_of(faces.other)) if face is faces.ordinary else Back(card.name)
        told = "".join(each for each in "WUBRG" if entry and colour_tag(each) in entry.back.get("tags", ()))
        if face is faces.other and told:
            draft.face = face._replace(colours=told)
        elif face is faces.other and _lacks_colours(card) and draft.beside(SOME_COLOUR):
            draft.left_out += (f"The card data does not give the colours of {face.name}.",)
    elif faces.mode == "back":
        draft.back = Back("back" if face is faces.ordinary else card.name)
    if entry:
        position = card.faces.index(face)
        keys = entry.keys_of(position)
        draft.lines = entry.reworded(draft.lines, sum(len(lines_of(each)) for each in card.faces[:position]))
        draft.effects = keys.parsed(entry.where)
        _with_loyalty(draft)
        draft.mana = (ManaAbility(keys.provides),) if keys.provides else ()
        chooses = any(map(_overlooks_shroud, draft.effects.steps()))
        if deck.has_shroud and chooses and _TARGETS_A_PERMANENT.search(face.text):
            draft.may_harm = True
            draft.left_out += (f"Shroud does not stop {face.name}.",)
    is_a_back = face is faces.other and faces.mode == _TRANSFORMED
    keeps_its_loyalty = is_a_back and "planeswalker" in types_of(faces.ordinary)
    read = read_face(draft)
    if "planeswalker" in draft.types and "loyalty" not in dict(draft.effects.counters) and not keeps_its_loyalty:
        return read._replace(unread=(*read.unread, f"The card data does not give the loyalty of {face.name}."))
    return read


def _overlooks_shroud(step: Step) -> bool:
    asks = step.selector is not None and build.word("keyword", "shroud") in step.selector.walk()
    return step.verb in TAKING and step.source == "play" and not asks


def _counters_of(back: Face) -> tuple[tuple[str, int], ...]:
    """Return the counters that a card gets as it comes back transformed."""
    if "Saga" in back.types:
        return ((LORE, 1),)
    return (("loyalty", int(back.loyalty)),) if back.loyalty.isdecimal() and int(back.loyalty) else ()


def _lacks_colours(card: OracleCard) -> bool:
    """Return whether the data gives no colours for each face, and the back's may differ from the front's."""
    front, back = card.faces
    if front.colours or "Land" in back.types:
        return False
    return colours_of(back) != {*card.identity} or (bool(colours_of(front)) and "Eldrazi" in back.types)


def _with_loyalty(draft: FaceDraft) -> None:
    """Use a library entry's loyalty only if the card data has none."""
    counters = dict(draft.effects.counters)
    if isinstance(loyalty := counters.get("loyalty"), int):
        del counters["loyalty"]
        draft.face = draft.face._replace(loyalty=draft.face.loyalty or str(loyalty))
        draft.change(counters=tuple(counters.items()))


def _is_reached(mode: str, front: FaceReading) -> bool:
    turns = front.draft.disturb or any(step.verb == "transform" for step in front.effects.steps())
    return mode != _TRANSFORMED or bool(turns)


def _with_other(first: FaceReading, faces: _Faces, second: FaceReading) -> Effects:
    """Return the first face's effects with the other face, and each mode of that face, added as modes."""
    face, name, its = second.draft.face, faces.mode, replace(second.effects, modes=())
    effects, disturb = first.effects, None if first.may_harm else first.draft.disturb
    if name == PREPARED:
        return with_prepared(effects, second.draft, its) if second.acts else effects
    if "Fuse" in second.draft.lines:
        effects = with_fuse(effects, (faces.ordinary, face), its)
    if name == _TRANSFORMED:
        its = replace(its, played_from=("graveyard",) if disturb else ())
    elif name == _ADVENTURE and not second.acts:
        return effects
    elif name == _ADVENTURE and "Omen" in face.types:
        its = replace(its, goes_to="deck")
    elif name == _ADVENTURE:
        waits = build.step("permit", on="this", until="ever", flags=["own"])
        its = replace(its, goes_to="exile", does=(*its.does, waits))
        effects = replace(effects, played_from=(*effects.played_from, "permit"))
    elif SPELL_TYPES & types_of(face) and not effects.leaves and not SPELL_TYPES & types_of(faces.ordinary):
        effects = replace(effects, goes_to="play")  # the card has the tags of both its faces
    cost = disturb if name == _TRANSFORMED else parse_cost(face.cost)
    own = Mode(name, cost, second.provides, types_of(face) | subtypes_and_colours(face), its)
    if name == _TRANSFORMED and "land" in own.tags and not first.provides:
        effects, own = with_mana_at_once(effects, own)
    if "Room" in face.types:
        return with_doors(effects, parse_cost(faces.ordinary.cost) or Cost(), own)
    further = (replace(mode, name=f"{name}, {mode.name}") for mode in second.effects.modes)
    return replace(effects, modes=numbered([*effects.modes, own, *further]))


def _further_tags(card: OracleCard, faces: _Faces, entry: ShippedEntry | None) -> frozenset[str]:
    shown = card.faces if card.layout == "split" else card.faces[:1]
    tags = {tag for face in shown for tag in subtypes_and_colours(face)} | {*map(fold, entry.tags if entry else ())}
    return frozenset(tags | ({SPELL_FRONT} if faces.ordinary is not card.faces[0] else set()))


def text_of(card: Card) -> str:
    """Return the lines of all the card's faces, or nothing for a card that the user described."""
    faces = card.text.printed.faces if isinstance(card.text, MagicText) else ()
    return "\n".join(line for face in faces for line in lines_of(face))
