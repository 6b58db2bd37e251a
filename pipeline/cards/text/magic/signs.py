"""Find the signs of a deck: the things that its cards ask about or do.

A reading that leaves something out is still exact in a deck that shows no sign of it. A sign is a tag that is asked of
cards in play, one of the constants here, or what `sign` makes.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from typing import Literal

from pipeline.cards.data.magic import LAND_TYPES
from pipeline.cards.deck import OF_TYPE
from pipeline.cards.text.magic.protection import keeps_off
from pipeline.cards.text.magic.tags import (
    COLOUR_NAMES,
    MULTICOLOURED,
    SPELL_FRONT,
    SPELL_TYPES,
    colour_tag,
    is_creature_type,
)
from pipeline.language import build
from pipeline.language.abilities import Boost, Change, Discount, Effects, ExtraMana, Help, Mode, Permit, Trigger
from pipeline.language.cost import Cost, letters_in
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, ONE, Step

SOME_TYPE, SOME_COLOUR = "some creature type", "some colour"  # one or another is asked of cards in play
ALL_TYPES, ALL_COLOURS = "creature types", "colours"  # they are counted or compared, whichever they are
EXILE = "cards in exile"  # they are counted, or chosen from among all that are there
DISCOUNTS = "discounts"
SEVERAL_OPPONENTS = "several opponents"
THEIR_DRAWS = "opponents draw"  # more than the card for their turn
SHARED_DRAWS = "each player draws"  # in a way that other cards are told of
UNTOLD_DRAWS = "opponents draw untold"  # or are kept from drawing
VENTURING = "venturing"  # into another dungeon than the Undercity
ODD_COUNTERS = "odd counters"  # a creature can get a sort that no rule on counters knows
MORE_MILLING = "milling opponents twice"  # two cards do it, or triggers can go off twice
YOUR_DRAWS = "you draw"  # some card sees or counts that
THEIR_GAINS = "opponents gain life"  # some card stops that, or sees it
TRANSFORMING = "transforming"
BOASTING = "boasting"
EMBLEMS = "emblems with triggers"
MIXED_ARMIES = "mixed armies"
MILLING = "milling opponents"  # several cards do it
AS_IT_ENTERS = "stand-in triggers"  # what a creature or an artifact does as it enters is played as a trigger
SAGAS_AND_AURAS = "sagas and auras"  # their first chapter, or their going onto a host, is played as a trigger
DOUBLE_STRIKE = "double strike"
DESTROYING = "destroying"  # your own permanents are destroyed or dealt damage
SWEEPING = "sweeping"  # several of your permanents can die at once
BOUNCING = "bouncing"  # your nonland permanents go back to the hand or the deck
BURYING = "burying"  # cards go from the deck to the graveyard without being milled
ORIGINS = "origins"  # some card asks from where another was cast
LANDS_ON_SPELLS = "lands on spells"  # an instant or a sorcery has one on its back
DAMAGE_CHANGES = "changes to damage"
X_SPELLS = "spells with x"
UNTOLD_X = "x at another price"  # a spell's X cannot be told from the mana that was spent on it
EXTRA_MANA = "extra mana"
HASTE_BOOSTS = "boosts with haste"
POISONING_ALL = "poisoning every opponent"
DEFENDERS = "defenders"  # they are asked for, other than by the one ability that lets them attack

_Asked = Literal["play", "spell", "elsewhere"]
MAKES_THEM_DRAW = re.compile(
    r"(?:\b(?:each|target|that|defending|enchanted) (?:other )?(?:player|opponent)s?|\bits controller)\b[^.]*"
    r"(?: draws|(?<!you)(?<!you may) draw)\b|\bgift a card",
    re.IGNORECASE,
)
_BY_WORDING = {
    ALL_TYPES: r"\bshar\w+ [\w ]*creature type|creature types? (?:among|in common)|its creature types|\bparty\b",
    ALL_COLOURS: r"\bshar\w+ [\w ]*color|(?<!any )\bcolors? (?:pairs? )?among|of its colors|colors it is|all colors",
    THEIR_DRAWS: MAKES_THEM_DRAW.pattern,
    VENTURING: r"venture into the dungeon",
    ODD_COUNTERS: r"(?:\bstun|strike|[+-]0/[+-][12]|[+-][12]/[+-][02]|[+-]2/[+-]1) counter",
    THEIR_GAINS: r"can't gain life|(?:opponent|player) (?:would gain|gains|gained) life(?! equal)",
    BOASTING: r"\bboast —",
    TRANSFORMING: r"\btransforms\b",
    MIXED_ARMIES: r"(?s)\bamass (\w+s) .*\bamass (?!\1)",
    AS_IT_ENTERS: (
        r"enter (?:tapped )?as a copy|\briot\b|\bdevour\b|enters? with [^.]*additional|~ would enter"
        r"|As ~ enters, choose \w+ or"
    ),
    SAGAS_AND_AURAS: r"(?m)^I(?:,| —)|^Enchant ",
    ORIGINS: (
        r"(?:(?:Whenever|if) you(?:'ve)? (?:cast|play) [^,.]*|spells? you cast [^,.]*|was cast )"
        r"from (?:your |a )?(?:hand|graveyard|exile|anywhere other)|\brebound\b"
    ),
    DOUBLE_STRIKE: r"double strike",
    DEFENDERS: r"(?s)with defender(?![^.]*n't have defender)|\A(?=.*with defender)(?:.*?n't have defender){2}",
    YOUR_DRAWS: r"when(?:ever)? (?:you|a player) draws?\b|you(?:'ve| have) drawn|\bmiracle\b|if you would draw",
}
MILLS_THEM = re.compile(
    r"\b(?:(?:each|target|that|defending|enchanted) (?:player|opponent)s?|its controller)\b(?:(?!\byou\b)[^.])*"
    r"\b(?:mills?|exiles? (?:the top|all but the bottom))\b",
    re.IGNORECASE,
)
_ENOUGH_TO_MILL = 4  # lines
_TOUGHEST = 12  # greater toughnesses are not told apart
_COLOURS = {MULTICOLOURED, *map(colour_tag, COLOUR_NAMES.values())}
_OUTSIDE_PLAY = ("drawn", "discarded", "cycled", "buried", "milled", "unburied")
_COUNTS_OUTSIDE_PLAY = (
    *("in_hand", "in_deck", "in_graveyard", "in_exile", "gone", "drawn"),
    *("drawn_now", "discarded_now", "buried_now", "unburied_now"),
)


def sign(
    sort: Literal["event", "step", "word", "spell", "use outside play", "aims", "source", "stand-in", "reaches"],
    name: str,
) -> str:
    """Return the sign that a deck listens for an event, has a step, reads a word, or asks a tag of spells.

    The other sorts say that a card with the tag has a use which costs mana outside play, that it targets or damages
    your creatures, that it provides mana, or that it has a rule which is played as a trigger. Any card has the tag "".
    With "reaches" the name is a protected card's, which some card of a colour that it keeps off can still touch.
    """
    return f"{sort} {name}"


def signs_of(faces: Sequence[Mode], text: str, *, multiplayer: bool) -> frozenset[str]:
    signs = {each for face in faces for each in _signs(face.effects)}
    signs |= {EMBLEMS for face in faces if face.name.startswith("emblem of") and face.effects.triggers}
    distant = (face for face in faces if any(use.zone != "play" and use.cost for use in face.effects.uses))
    signs |= {sign("use outside play", tag) for face in distant for tag in face.tags}
    signs |= {sign("aims", tag) for face in faces if _aims(face.effects) for tag in ("", *face.tags)}
    signs |= {sign("aims", MULTICOLOURED) for face in faces if _aims(face.effects) and len(face.tags & _COLOURS) > 1}
    signs |= {LANDS_ON_SPELLS for face in faces if SPELL_FRONT in face.tags and face.tags & SPELL_TYPES}
    signs |= {sign("source", tag) for face in faces if face.provides for tag in ("", *face.tags)}
    signs |= {each for face in faces for each in _sweeps(face)}
    with_x = [face for face in faces if "X" in letters_in(face.cost)]
    signs |= {X_SPELLS} if with_x else set()
    signs |= {UNTOLD_X for face in with_x if DISCOUNTS in signs or face.effects.helped_by or "commander" in face.tags}
    mills = {each for each in text.split("\n") if MILLS_THEM.search(each)}
    signs |= {MILLING} if len(mills) >= _ENOUGH_TO_MILL else set()
    signs |= {MORE_MILLING} if len(mills) > 1 or "additional time" in text else set()
    signs |= {each for each, words in _BY_WORDING.items() if re.search(words, text, re.IGNORECASE)}
    signs |= {SOME_TYPE} if ALL_TYPES in signs or any(map(_is_a_type_in_play, signs)) else set()
    signs |= {SOME_COLOUR} if signs & {ALL_COLOURS, *_COLOURS} else set()
    return frozenset(signs | ({SEVERAL_OPPONENTS} if multiplayer else set()))


def stand_ins(text: str, tags: frozenset[str]) -> set[str]:
    """Return the signs of one card that has toxic, or a rule for entering, which is played as a trigger."""
    has_one = re.search(rf"{_BY_WORDING[AS_IT_ENTERS]}|\btoxic \d", text, re.IGNORECASE)
    return {sign("stand-in", tag) for tag in ("", *tags) if has_one}


def past_protection(faces: Sequence[Mode], protected: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Yield a sign for each protected card that is still damaged or targeted by one that it should keep off."""
    for face in (each for own in faces for each in (own, *own.effects.modes)):
        colours = frozenset(letter for letter in "WUBRG" if colour_tag(letter) in face.tags)
        steps = [step for step in face.effects.steps() if is_a_target(step) and not _takes_only_lands(step)]
        wounds = any(step.verb == "wound" for step in face.effects.steps())
        for name, phrase in protected:
            spares = all(step.selector and build.negated(name) in step.selector.walk() for step in steps)
            yield from [sign("reaches", name)] * (keeps_off(phrase, colours) and (wounds or not spares))


def is_a_target(step: Step) -> bool:
    """Return whether the step chooses permanents as a spell or an ability targets them."""
    words = step.selector.words() if step.selector else frozenset()
    is_a_price = "untapped" in {*step.flags, *words}
    return (step.verb, step.source) == ("choose", "play") and (step.n != ALL or "may" in step.flags) and not is_a_price


def sweeper_sign(mana_value: int, toughness: int) -> str:
    """Return the sign of a spell with this mana value that can kill several of your creatures of this toughness."""
    return f"sweeps {mana_value} {min(toughness, _TOUGHEST)}"


def _sweeps(face: Mode) -> Iterator[str]:
    for step in (each for each in face.effects.does if SWEEPING in _of_a_step(each)):
        most = int(step.n.value) if step.verb == "wound" and step.n.shape == "number" else _TOUGHEST
        yield from (sweeper_sign(face.cost.mana_value if face.cost else 0, n) for n in range(most + 1))


def _aims(effects: Effects) -> bool:
    steps = (step for each in (effects, *(mode.effects for mode in effects.modes)) for step in each.steps())
    return any(step.verb == "wound" or (is_a_target(step) and not _takes_only_lands(step)) for step in steps)


def _takes_only_lands(step: Step) -> bool:
    selector = step.selector
    parts = () if not selector else selector.parts if selector.shape == "and" else (selector,)
    return any(part.shape == "text" and part.value.removesuffix(OF_TYPE) in ("land", *LAND_TYPES) for part in parts)


def _of_a_step(step: Step) -> Iterator[str]:
    takes_others = (step.verb, step.source) == ("discard", "play") or (step.verb == "move" and step.on != "this")
    takes_others &= not _takes_only_lands(step)
    is_a_search = (step.verb, step.source, step.to) == ("search", "deck", "graveyard")
    shown = {
        DESTROYING: step.verb == "wound" or (takes_others and "destroy" in step.flags),
        SWEEPING: step.verb == "wound" or (takes_others and step.to == "graveyard" and step.n != ONE),
        BOUNCING: takes_others and step.verb == "discard" and step.to not in ("graveyard", "exile"),
        BURYING: is_a_search or step.rest == "graveyard",
        POISONING_ALL: step.verb == "add_poison" and "each" in step.flags,
    }
    return (each for each, is_shown in shown.items() if is_shown)


def _is_a_type_in_play(tag: str) -> bool:
    """Return whether the sign asks for a creature type, and does not merely say that some card has it."""
    return is_creature_type(tag) and not tag.startswith(("spell ", "aims ", "source ", "use outside play "))


def _signs(part: object, asked: _Asked = "play") -> Iterator[str]:
    """Yield the signs in any part of a card's abilities."""
    if isinstance(part, Node):
        yield from _in_rule(part, asked)
    elif isinstance(part, tuple):
        yield from (each for item in part for each in _signs(item))
    elif is_dataclass(part) and not isinstance(part, Cost):
        yield from _own(part)
        for key, value in vars(part).items():
            if key in ("of", "selector"):
                yield from (each for whom in _whom(part) for each in _signs(value, whom))
            elif value and key not in ("text", "written"):
                yield from _signs(value)


def _own(part: object) -> Iterator[str]:
    if isinstance(part, Trigger):
        yield from [sign("event", part.event)] * bool(part.of or not EVENTS[part.event].of_a_card)
    elif isinstance(part, Step):
        yield from (sign("step", part.verb), *_of_a_step(part))
        is_of_known_cards = part.selector and part.selector.words() & {"is_that", "is_it", "counters"}
        yield from [EXILE] * (part.source == "exile" and not part.record.on_itself and not is_of_known_cards)
    elif isinstance(part, Permit) and part.place == "exile":
        yield EXILE
    elif isinstance(part, Discount) and (part.by > 0 if isinstance(part.by, int) else part.by.shape != "minus"):
        yield DISCOUNTS
    elif isinstance(part, Change) and part.what in ("damage", "other damage"):
        yield DAMAGE_CHANGES
    elif isinstance(part, ExtraMana):
        yield EXTRA_MANA
    elif isinstance(part, Boost) and "haste" in part.keywords and "cannot attack" not in part.keywords:
        yield HASTE_BOOSTS
    elif isinstance(part, Help) and part.coloured:
        yield ALL_COLOURS


def _whom(part: object) -> list[_Asked]:
    """Return the sorts of card that a part's selector is asked of."""
    if isinstance(part, Step) and part.verb == "add":
        return ["spell", "play"] if "for_uses" in part.flags else ["spell"]
    if isinstance(part, Step):
        return ["play" if part.source == "play" else "elsewhere"]
    if isinstance(part, Discount | Permit) or (isinstance(part, Trigger) and part.event in ("cast", "copied")):
        return ["spell"]
    if isinstance(part, Trigger) and part.event == "played":
        return ["spell", "play"]
    return ["elsewhere" if isinstance(part, Trigger) and part.event in _OUTSIDE_PLAY else "play"]


def _in_rule(rule: Node, asked: _Asked) -> Iterator[str]:
    parts = rule.parts
    if rule.shape == "text" and asked != "elsewhere":
        yield rule.value if asked == "play" else sign("spell", rule.value)
    if rule.shape in ("word", "call"):
        yield sign("word", rule.value)
    if rule.shape == "call":
        group = parts[0].value if rule.value in ("total", "greatest", "different") else ""
        is_outside = rule.value in _COUNTS_OUTSIDE_PLAY or group in ("hand", "graveyard", "exile", "command")
        asked = "elsewhere" if is_outside else "spell" if rule.value == "cast_now" else "play"
        is_of_exile = rule.value in ("in_exile", "gone") or group == "exile"
        yield from [EXILE] * (is_of_exile and not any(map(_is_of_known_cards, parts)))
        if group == "that":  # the event's card may be a spell
            yield from (each for part in parts[1:] for each in _in_rule(part, "spell"))
    yield from (each for part in parts for each in _in_rule(part, asked))


def _is_of_known_cards(selector: Node) -> bool:
    """Return whether the selector goes by counters or by a name, which has a capital letter as no tag does."""
    return "counters" in selector.words() or (selector.shape == "text" and selector.value != selector.value.lower())
