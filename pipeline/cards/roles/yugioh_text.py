"""A Yu-Gi-Oh! card's printed text, cut into effects as far as its roles need: when each works, and what it takes."""

import re
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.cards.roles.role import printed

_QUOTED = re.compile(r'"[^"]*"')
_FULL_STOP = re.compile(r"(?<=\.)\s+|\n+|\s*(?=●)")
_FROM_THE_HAND = re.compile(
    r"discard this card"
    r"|(?:send|banish|reveal|tribute|summon|shuffle|place)(?: both)? this card(?! you)[^.;]*? (?:from|in) your hand"
    r"|this card \(from your hand|this card is in your hand|be special summoned \(from your hand"
    r"|discard [^.;]*and this card|this card in your hand",
    re.IGNORECASE,
)
_HIGHEST_FREE_LEVEL = 4
_ATTRIBUTES = re.compile(r"\b(?:DARK|DIVINE|EARTH|FIRE|LIGHT|WATER|WIND)\b")
_TYPES = re.compile(
    r"\b(?:Aqua|Beast-Warrior|Winged Beast|Beast|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Illusion|Insect|Machine|Plant"
    r"|Psychic|Pyro|Reptile|Rock|Sea Serpent|Spellcaster|Thunder|Warrior|Wyrm|Zombie)\b"
)
_PROPERTIES = re.compile(r"\b(?:Normal|Field|Continuous|Equip|Quick-Play|Counter|Ritual|Pendulum|Tuner|Flip|Toon)\b")
_DESTINATION = re.compile(r" (?:face-up )?(?:in|to) (?:your|its owner's) (?:Spell & Trap|Field) Zone.*")
_ANOTHER_SORT = re.compile(r',? (?:or|and|and/or) (?=1 )|(?:(?<=monster)|(?<=card)),? or (?=")')
_LEVEL = re.compile(r"Level (\d+)(?: or (lower|higher|\d+))?")


class Effect(NamedTuple):
    """The three parts of "condition: cost; action"."""

    condition: str
    cost: str
    action: str

    @property
    def whole(self) -> str:
        return f"{self.condition}: {self.cost}; {self.action}"

    @property
    def is_from_the_hand(self) -> bool:
        return bool(_FROM_THE_HAND.search(self.whole))


def effects_of(card: Card) -> tuple[Effect, ...]:
    return () if "normal monster" in card.tags and "pendulum monster" not in card.tags else _effects(printed(card))


@lru_cache(maxsize=512)
def _effects(text: str) -> tuple[Effect, ...]:
    # Marks inside a name must not part it.
    text = _QUOTED.sub(lambda name: name[0].translate(str.maketrans(".:;", "․꞉⁏")), text)
    effects: list[Effect] = []
    lead = Effect("", "", "")
    for sentence in filter(None, map(str.strip, _FULL_STOP.split(text))):
        if re.match(r"You can only|\(This card is|\[|-{3}", sentence):
            continue
        condition, _, rest = sentence.removeprefix("●").strip().rpartition(":")
        cost, _, action = rest.rpartition(";")
        if sentence.startswith("●"):  # a choice has the condition and the cost of the sentence that offers it
            effects.append(Effect(condition or lead.condition, f"{lead.cost} {cost}".strip(), action.strip()))
        else:
            effects.append(lead := Effect(condition, cost.strip(), action.strip()))
    return tuple(effects)


def is_hand_trap(card: Card) -> bool:
    if "trap" in card.tags:
        permit = re.search(r"[^.]*activate this card from your hand", printed(card))
        return bool(permit and "you control a" not in permit[0] and "end of the Battle Phase" not in printed(card))
    if "monster" not in card.tags:
        return False
    return "This is a Quick Effect if your opponent" in printed(card) or any(map(_interrupts, effects_of(card)))


def _interrupts(effect: Effect) -> bool:
    is_quick = re.search(r"Quick Effect|either player's turn|opponent", effect.condition)
    needs_a_field = re.search(
        r"you control (?!no)|you control\b(?! no)|attack|[Dd]amage (?:calc|Step)", effect.condition.split("(except")[0]
    )
    hinders = re.search(r"opponent|negate|destroy that|banished instead|(?:either|neither) player", effect.whole)
    is_given_up = _FROM_THE_HAND.search(f"{effect.cost};") or "opponent" in effect.condition
    return bool(effect.is_from_the_hand and is_quick and hinders and is_given_up and not needs_a_field)


def level_of(card: Card) -> int:
    return next((int(tag[6:]) for tag in card.tags if re.fullmatch(r"level \d+", tag)), 0)


def can_be_normal_summoned(card: Card) -> bool:
    """Return whether a card can be Normal Summoned without a Tribute."""
    text = printed(card)
    if "monster" not in card.tags or "ritual monster" in card.tags or "Cannot be Normal Summoned" in text:
        return False
    return level_of(card) <= _HIGHEST_FREE_LEVEL or bool(re.search(r"Normal Summon[^.]* without Tributing", text))


def fits(card: Card, phrase: str) -> bool:
    """Return whether the card is what a phrase such as '1 Level 4 or lower "Ash" monster' asks for."""
    phrase, _, excepted = _DESTINATION.sub("", phrase).partition("except")
    if _names(excepted)[:1] == [_name(card)]:
        return False
    names = _names(phrase)
    return any(_fits_one(card, each, names) for each in _ANOTHER_SORT.split(phrase))


def _fits_one(card: Card, phrase: str, named_before: list[str]) -> bool:
    bare, types = (
        _QUOTED.sub("", phrase),
        card.text.in_data.faces[0].types if printed(card) and card.text.in_data else "",
    )
    kinds = {word.lower() for word in re.findall(r"[Mm]onster|Spell(?!caster)|Trap", bare.split(" that ")[0])}
    if "mention" in bare:
        if not any(f'"{name}"' in printed(card) for name in _names(phrase) or named_before) and named_before:
            return False
    elif (names := _names(phrase)) and "non-" not in bare and not any(_is_called(card, name) for name in names):
        return False
    if kinds and not kinds & card.tags:
        return False
    wanted = (_ATTRIBUTES.findall(bare), _TYPES.findall(bare))
    if "non-" not in bare and any(words and card.tags.isdisjoint(map(str.lower, words)) for words in wanted):
        return False
    if "non-" not in bare and (words := _PROPERTIES.findall(bare)) and not any(word in types for word in words):
        return False
    return not (level := _LEVEL.search(bare)) or _has_level(level_of(card), int(level[1]), level[2])


def _has_level(level: int, asked: int, otherwise: str | None) -> bool:
    if otherwise in ("lower", "higher"):
        return 0 < level <= asked if otherwise == "lower" else level >= asked
    return level in (asked, int(otherwise or asked))


def _names(phrase: str) -> list[str]:
    return [name[1:-1].translate(str.maketrans("․꞉⁏", ".:;")) for name in _QUOTED.findall(phrase)]


def _name(card: Card) -> str:
    return card.text.in_data.name if card.text.in_data else card.name


def _is_called(card: Card, part: str) -> bool:
    also = re.search(r"always treated as [^)]*", printed(card))
    return part in _name(card) or bool(also and part in also[0])
