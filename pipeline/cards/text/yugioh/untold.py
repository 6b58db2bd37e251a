"""Find the moves that raise no event, in a deck whose triggers wait for one."""

import re
from collections.abc import Iterator

from pipeline.cards.text.yugioh.facts import DeckFacts, is_flip
from pipeline.cards.text.yugioh.model import BANISHED_LATER, Cards, Move, OffTheTop, Printed, Way
from pipeline.cards.text.yugioh.traits import STAYING
from pipeline.language.steps import Place

_REST = "That the rest of the excavated cards are moved by a card effect, for the triggers that ask."
_FATE = "That a monster leaves in the End Phase by a card effect, for the triggers that ask."
_LEAVING = "That a card is banished as it leaves the field, for the triggers that ask."
_SPENT = "That a Spell which has resolved is sent from the field to the GY."
_FLIPPED = "That another monster is Flip Summoned, or flipped face-up."
_LOST = "That an Equip Spell is destroyed as its monster leaves the field."
_DESTROYED_ANYHOW = re.compile(r"(?:is|are) destroyed(?![^.:]* by )[^.]*:")
_ANY_SUMMON = re.compile(r"(?<!this card )(?:is|are) (?:Summoned|[\w ,]*(?:Flip|flipped)\b)")
_EVENTS: dict[Place | None, str] = {"graveyard": "sent", "exile": "banished", "hand": "added"}
_WAYS: dict[Place | None, Way] = {"graveyard": "send", "exile": "banish", "hand": "add"}


def untold(card: Printed, facts: DeckFacts) -> Iterator[str]:
    yield from [_LEAVING] * (BANISHED_LATER in card.tags and _is_awaited("exile", "play", [card], card, facts))
    for event in (each.event for each in card.abilities if each.event):
        subjects = facts.matching(event.of) if event.of else [card]
        is_spent = (
            "spell" in each.profile.tags and not each.profile.tags & STAYING for each in subjects if each.is_read
        )
        yield from [_SPENT] * (event.name == "dies" and any(is_spent))
        is_destroyed = event.name.startswith("destroyed") or (event.cause and event.cause.ways == ("destroy",))
        is_equipped = any("equip spell" in each.profile.tags for each in subjects)
        yield from [_LOST] * bool(is_destroyed and is_equipped and _DESTROYED_ANYHOW.search(card.profile.text))
        is_flipped = event.of and _ANY_SUMMON.search(card.profile.text) and any(map(is_flip, subjects))
        yield from [_FLIPPED] * bool(event.name.endswith("summoned") and is_flipped)
    for action in (each for ability in card.abilities for each in ability.actions()):
        if isinstance(action, OffTheTop) and action.step.verb == "look":
            yield from [_REST] * _is_awaited(action.step.rest, "deck", list(facts.cards), card, facts)
        if not isinstance(action, Move):
            continue
        members = [card] if action.cards.pointer == "this" else facts.matching(action.cards.selector)
        is_banished = BANISHED_LATER in action.riders and _is_awaited("exile", "play", members, card, facts)
        yield from [_LEAVING] * is_banished
        if action.fate:
            is_heard = action.fate == "graveyard" and (
                facts.hears("destroyed", members) or _has_a_cause("destroy", "play", members, card, facts)
            )
            yield from [_FATE] * (is_heard or _is_awaited(action.fate, "play", members, card, facts))


def _is_awaited(to: Place | None, zone: Place, members: list[Printed], card: Printed, facts: DeckFacts) -> bool:
    if to not in _WAYS:
        return False
    return facts.hears(_EVENTS[to], members) or _has_a_cause(_WAYS[to], zone, members, card, facts)


def _has_a_cause(way: Way, zone: Place, members: list[Printed], card: Printed, facts: DeckFacts) -> bool:
    names = facts.awaiting(Move(Cards(), way), zone, card.profile)
    return any(each.profile.name in names for each in members)
