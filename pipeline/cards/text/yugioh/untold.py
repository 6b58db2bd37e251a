"""Find the moves of a card that raise no event, in a deck whose triggers wait for one."""

from collections.abc import Iterator

from pipeline.cards.text.yugioh.facts import DeckFacts
from pipeline.cards.text.yugioh.model import BANISHED_LATER, Cards, Move, OffTheTop, Printed, Way
from pipeline.language.steps import Place

_REST = "That the rest of the excavated cards are moved by a card effect, for the triggers that ask."
_FATE = "That a monster leaves in the End Phase by a card effect, for the triggers that ask."
_LEAVING = "That a card is banished as it leaves the field, for the triggers that ask."
_EVENTS: dict[Place | None, str] = {"graveyard": "sent", "exile": "banished", "hand": "added"}
_WAYS: dict[Place | None, Way] = {"graveyard": "send", "exile": "banish", "hand": "add"}


def untold(card: Printed, facts: DeckFacts) -> Iterator[str]:
    for action in (each for ability in card.abilities for each in ability.actions()):
        if isinstance(action, OffTheTop) and action.step.verb == "look":
            yield from [_REST] * _is_awaited(action.step.rest, "deck", list(facts.cards), card, facts)
        if not isinstance(action, Move):
            continue
        members = [card] if action.cards.pointer == "this" else facts.matching(action.cards.selector)
        yield from [_LEAVING] * (BANISHED_LATER in action.riders and facts.hears("banished", members))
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
