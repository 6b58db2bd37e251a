"""Read the sentences that say how the card itself may come onto the field, or what it bars while it is there."""

import re
from collections.abc import Callable

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.abilities import as_orders
from pipeline.cards.text.yugioh.assumptions import LIFE_POINTS
from pipeline.cards.text.yugioh.effects import read_cost
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    Clause,
    ImpossibleError,
    Move,
    ParsedAbility,
    ParsedCard,
    UnreadError,
)
from pipeline.cards.text.yugioh.nouns import read_cards, read_selector
from pipeline.cards.text.yugioh.restrictions import read_lock
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.states import read_state
from pipeline.cards.text.yugioh.traits import (
    NO_SPECIAL_SUMMON,
    NORMAL_SUMMON,
    NOT_DESTROYED,
    NOT_FROM_DECK,
    NOT_FROM_GY,
    OWN_WAY_FIRST,
    STAYING,
)
from pipeline.cards.text.yugioh.wording import NAME, matched, name_in, shown
from pipeline.language.build import FALSE, all_of, compare, word

_Reader = Callable[[re.Match[str], ParsedCard], object]
_CANNOT = r"(?:This card )?cannot be "
_NO_NORMAL = rf"{_CANNOT}Normal Summoned(?:/Set| or Set)?"
_NO_OTHER_WAY = r"(?:,? and cannot be Special Summoned by other ways)?"
_SOURCE = re.compile(
    rf"(?:Summoned|except) (?:by|with) (?:the effect of )?(?:an? )?"
    rf"(?P<what>{NAME}(?: card| monster| Spell/Trap| Spell| Trap)?|\w+ monster)"
    rf"(?:'s effect)?{_NO_OTHER_WAY}$"
)


def read_rule(sentence: str, card: ParsedCard) -> bool:
    """Return whether the sentence is such a rule, and has been read."""
    if re.match(rf"{_CANNOT}destroyed by (?:battle or )?card effects(?! while)", sentence, re.IGNORECASE):
        card.tags.add(NOT_DESTROYED)
    for pattern, read in _RULES:
        if found := matched(pattern, sentence.rstrip(".")):
            try:
                read(found, card)
            except UnreadError:
                continue
            return True
    return False


def _no_normal_summon(_: re.Match[str], card: ParsedCard) -> None:
    card.play_when = FALSE


def _only_if(found: re.Match[str], card: ParsedCard) -> None:
    card.play_when = all_of([card.play_when, read_state(found["state"], card)])


def _tagged(tag: str) -> _Reader:
    return lambda _, card: card.tags.add(tag)


def _summoned_its_own_way(found: re.Match[str], card: ParsedCard) -> None:
    card.tags.add(OWN_WAY_FIRST if "first" in found[0] else NO_SPECIAL_SUMMON)
    if re.search(r"Ritual Summoned,? (?:without )?using", found[0]):  # some monsters cannot be its Tributes
        card.unread.append(f"{shown(found[0])}.")
        card.may_harm = True
    if source := _SOURCE.search(found[0]):
        card.summoned_by = read_selector(source["what"])


def _only_one(found: re.Match[str], card: ParsedCard) -> None:
    if name_in(found["name"]) != card.profile.name_in("play") or card.profile.name_in("play") != card.profile.name:
        raise UnreadError
    card.is_unique = True


def _summoned_once(_: re.Match[str], card: ParsedCard) -> None:
    name = card.profile.name
    card.special_when = compare(word("entered_now", name), "<=", word("this_turn", having([name, NORMAL_SUMMON])))


def _without_tributes(found: re.Match[str], card: ParsedCard) -> None:
    card.without_tributes = read_state(found["state"], card) if found["state"] else having([])


def _waiving_tributes(found: re.Match[str], card: ParsedCard) -> None:
    if not card.profile.tags & STAYING:
        raise UnreadError
    card.waives_tributes = read_selector(found["what"])


def _paid(words: str, card: ParsedCard) -> list[Clause]:
    scene = Scene(card)
    read_cost(as_orders(words), scene)
    return scene.clauses


def _activated_at_once(found: re.Match[str], card: ParsedCard) -> None:
    try:
        card.quick_cost = _paid(found["cost"], card)
    except ImpossibleError:
        return


def _activated_from_the_hand(found: re.Match[str], card: ParsedCard) -> None:
    card.from_hand_when = read_state(found["state"], card)


def _equipping(found: re.Match[str], card: ParsedCard) -> None:
    try:
        cards = read_cards(found["what"], ("play",), seen=True)
    except ImpossibleError:
        card.play_when = FALSE
    else:
        card.abilities.append(ParsedAbility(0, "hand", clauses=[Clause(Move(cards, "equip to"))], sort="activation"))


def _locking(found: re.Match[str], card: ParsedCard) -> None:
    if re.search(r"\bturn\b", found[0]) or not card.profile.tags & {
        "monster",
        "field spell",
        "continuous spell",
        "continuous trap",
    }:
        raise UnreadError
    card.locks += filter(None, [read_lock(found[0])])


def _whole_tribute(found: re.Match[str], card: ParsedCard) -> None:
    card.whole_tribute = read_selector(found["what"])


def _nothing(*_: object) -> None:
    pass


_RULES: list[tuple[str, _Reader]] = [
    (_NO_NORMAL, _no_normal_summon),
    (rf"{_NO_NORMAL},? unless (?P<state>.+)", _only_if),
    (rf"{_CANNOT}Special Summoned(?:,? except (?:by|with) (?!\w+ing ).+| by other ways)?", _summoned_its_own_way),
    (rf"{_CANNOT}Special Summoned from the Deck", _tagged(NOT_FROM_DECK)),
    (rf"{_CANNOT}Special Summoned from the GY", _tagged(NOT_FROM_GY)),
    (rf"Must (?:first )?be Special Summoned (?:by|with) (?:a )?card(?:'s)? effect{_NO_OTHER_WAY}", _nothing),
    (
        r"Must (?:first )?be (?:Ritual Summoned.*"
        r"|Special Summoned (?:(?:with .|by \"|by an? ).+|by (?:its own|the) effect.*))",
        _summoned_its_own_way,
    ),
    (r"You can Ritual Summon this card with [^.]+|This card can only be Ritual Summoned with [^.]+", _nothing),
    (
        r"\(This card is (?:always|not) treated as [^)]*\)|\(This card's (?:original )?name is always treated [^)]*\)",
        _nothing,
    ),
    (
        rf"(?:You can only control|There can only be) 1 (?:face-up )?(?P<name>{NAME})(?: on the field)?",
        _only_one,
    ),
    (rf"You can only Special Summon {NAME} once per turn", _summoned_once),
    (
        r"(?:If (?P<state>.+), )?you can Normal Summon(?:/Set| or Set)? this card without Tributing"
        r"(?:, but its original ATK[^,]*)?",
        _without_tributes,
    ),
    (r"You can Normal Summon (?P<what>.+ monsters) without Tributing", _waiving_tributes),
    (r"You can activate this card the turn it was Set, by (?P<cost>.+)", _activated_at_once),
    (r"If (?P<state>.+), you can activate this card from your hand", _activated_from_the_hand),
    (r"Activate this card by paying \d+ LP", lambda _, card: card.assumes.append(LIFE_POINTS)),
    (r"Activate (?:this card )?only (?:if|while) (?P<state>.+)", _only_if),
    (r"This card can be used to Ritual Summon any [^.]+", _nothing),
    (r"If this face-up card would leave the field, banish it instead", _tagged(BANISHED_LATER)),
    (r"Equip only to (?P<what>.+)", _equipping),
    (r"(?:You cannot|Neither player can) .+", _locking),
    (
        r"If you Ritual Summon exactly 1 (?P<what>.+) with a card effect that requires use of monsters, "
        r"this card can be used as the entire (?:Tribute|requirement)",
        _whole_tribute,
    ),
]
