"""Find the moves that raise no event and the facts that a game does not keep, in a deck that asks for them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    Cards,
    Move,
    OffTheTop,
    ParsedAbility,
    ParsedCard,
    Way,
)
from pipeline.cards.text.yugioh.pools import ONTO_THE_FIELD, CardPools
from pipeline.cards.text.yugioh.together import may_go_unheard
from pipeline.cards.text.yugioh.traits import MONSTER, STAYING
from pipeline.cards.text.yugioh.triggers import may_miss_timing
from pipeline.language.build import FALSE
from pipeline.language.steps import Place

_REST = "That the rest of the excavated cards are moved by a card effect, for the triggers that ask."
_FATE = "That a monster leaves in the End Phase by a card effect, for the triggers that ask."
_LEAVING = "That a card is banished as it leaves the field, for the triggers that ask."
_SPENT = "That a Spell which has resolved is sent from the field to the GY."
_LOST = "That an Equip Spell is destroyed as its monster leaves the field."
_REVIVED = "Bringing back a monster that must first be Summoned in its own way, unless it has just left the field."
_RENAMED = "That a card goes by another's name, where names must be the same or differ."
_TIMING = 'Its "when" effect on a Special Summon, which an effect of this deck could make it miss.'
_UNHEARD = "Its trigger, if it is moved at once with a card whose trigger waits for another cause."
_HARMFUL = "Putting a card onto the field whose unread text could be a drawback."
_DESTROYED_ANYHOW = re.compile(r"(?:is|are) destroyed(?![^.:]* by )[^.]*:")
_EVENTS: dict[Place | None, str] = {"graveyard": "sent", "exile": "banished", "hand": "added"}
_WAYS: dict[Place | None, Way] = {"graveyard": "send", "exile": "banish", "hand": "add"}


def untold(card: ParsedCard, facts: DeckContents) -> Iterator[str]:
    yield from [_LEAVING] * (BANISHED_LATER in card.tags and _is_awaited("exile", "play", [card], card, facts))
    yield from [_UNHEARD] * may_go_unheard(card, facts)
    for event in (each.event for each in card.abilities if each.event):
        subjects = facts.matching(event.of) if event.of else [card]
        is_spent = (
            "spell" in each.profile.tags and not each.profile.tags & STAYING for each in subjects if each.is_read
        )
        yield from [_SPENT] * (event.name == "dies" and any(is_spent))
        is_destroyed = event.name.startswith("destroyed") or (event.cause and event.cause.ways == ("destroy",))
        is_equipped = any("equip spell" in each.profile.tags for each in subjects)
        yield from [_LOST] * bool(is_destroyed and is_equipped and _DESTROYED_ANYHOW.search(card.profile.text))
    for ability in card.abilities:
        yield from _uncertain(ability, card, facts)
    for action in (each for ability in card.abilities for each in ability.actions()):
        if isinstance(action, OffTheTop) and action.step.verb == "look":
            yield from [_REST] * _is_awaited(action.step.rest, "deck", list(facts.cards), card, facts)
        if not isinstance(action, Move):
            continue
        members = [card] if action.cards.pointer == "this" else facts.among(action.cards)
        is_banished = BANISHED_LATER in action.riders and _is_awaited("exile", "play", members, card, facts)
        yield from [_LEAVING] * is_banished
        if action.fate:
            is_heard = action.fate == "graveyard" and (
                facts.hears("destroyed", members) or _has_a_cause("destroy", "play", members, card, facts)
            )
            yield from [_FATE] * (is_heard or _is_awaited(action.fate, "play", members, card, facts))


def _uncertain(ability: ParsedAbility, card: ParsedCard, facts: DeckContents) -> Iterator[str]:
    """Yield what an effect goes by, though a game keeps no track of it."""
    pools, moves = CardPools(card, ability, facts), list(ability.moves())
    for move in moves:
        is_itself = move.cards.pointer == "this"
        places = [(card, ability.zone)] * is_itself
        places += [(each, zone) for zone in move.cards.zones for each in facts.matching(move.cards.selector, zone)]
        event = ability.event
        has_just_left = is_itself and event and event.of is None and event.name not in ("end", "upkeep")
        revived = (each for each in places if pools.needs_a_past_summon(move, *each) and not has_just_left)
        yield from [_REVIVED] * any(pools.allows(move, *each) != FALSE for each in revived)
        harmful = ((replace(each, may_harm=False), zone) for each, zone in places if each.may_harm)
        fitting = (each for each in harmful if (MONSTER in each[0].profile.tags) == (move.way != "place"))
        is_kept_off = move.way in ONTO_THE_FIELD and any(pools.allows(move, *each) != FALSE for each in fitting)
        yield from [_HARMFUL] * is_kept_off
        is_compared = move.after and re.search(r"(?:same|different) name", card.profile.text)
        if move.cards.differ or move.cards.unlike or is_compared:
            before = facts.among(move.after.cards) if move.after else []
            zones = [*move.cards.zones, *move.cards.unlike, *(move.after.cards.zones if move.after else ())]
            compared = [*(each for each, _ in places), *before]
            yield from [_RENAMED] * any(
                each.profile.name_in(zone) != each.profile.name for each in compared for zone in zones
            )
    yield from [_TIMING] * may_miss_timing(ability, card, facts)


def _is_awaited(
    to: Place | None, zone: Place, members: list[ParsedCard], card: ParsedCard, facts: DeckContents
) -> bool:
    if to not in _WAYS:
        return False
    return facts.hears(_EVENTS[to], members) or _has_a_cause(_WAYS[to], zone, members, card, facts)


def _has_a_cause(way: Way, zone: Place, members: list[ParsedCard], card: ParsedCard, facts: DeckContents) -> bool:
    names = facts.awaiting(Move(Cards(), way), zone, card.profile)
    return any(each.profile.name in names for each in members)
