"""Keep cards that move at once from setting off each other's triggers where the rules do not."""

import re
from collections.abc import Iterator

from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    DESTINATIONS,
    SUMMONS,
    Cards,
    MakeTokens,
    Move,
    OffTheTop,
    ParsedAbility,
    ParsedCard,
    Ritual,
    Way,
)
from pipeline.cards.text.yugioh.traits import MONSTER, PENDULUM
from pipeline.language.build import number, quoted
from pipeline.language.steps import Place

OFF_THE_TOP: dict[tuple[str, Place | None], Way] = {
    ("mill", "graveyard"): "send",
    ("mill", "exile"): "banish",
    ("look", "hand"): "add",
}
LEVELS_OF_TRIBUTES = (5, 7)  # from each of these on, a Normal Summon needs one more
_SUMMONS_IN_TURN = re.compile(r"Summon [^.:;]*, then,? (?:you can )?Special Summon")


def hears_summons(ability: ParsedAbility, card: ParsedCard) -> bool:
    """Return whether it is a trigger of a monster on the field that waits for another's Summon."""
    event, is_there = ability.event, ability.zone == "play" and MONSTER in card.profile.tags
    return bool(event and event.of and "summoned" in event.name and is_there and not ability.treated_as)


def is_summoned_with_others(move: Move, ability: ParsedAbility, source: ParsedCard) -> bool:
    """Return whether the effect can Summon a further monster at the same time. Only "then" makes that one later."""
    if move.way not in SUMMONS:
        return False
    summons = sum(
        isinstance(each, MakeTokens) or (isinstance(each, Move) and each.way in SUMMONS) for each in ability.actions()
    )
    return move.cards.n != 1 or summons > 1 + bool(_SUMMONS_IN_TURN.search(source.profile.text))


def can_arrive_with_others(card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether the monster waits for Summons, and the deck can Summon it along with another."""
    if not any(hears_summons(each, card) for each in card.abilities):
        return False
    moves = [*facts.moves_of(card)]
    return any(
        is_summoned_with_others(move, ability, source) and any(move is each for each in moves)
        for source in facts.cards
        for ability in source.abilities
        for move in ability.moves()
    )


def is_sent_with_others(move: Move, ability: ParsedAbility) -> bool:
    """Return whether the same cost, or the same effect, can send a further card to the GY."""
    if DESTINATIONS[move.way] != "graveyard":
        return False
    sending = [each for each in ability.moves() if DESTINATIONS[each.way] == "graveyard" and each.is_written]
    is_a_ritual = move.way == "tribute" and any(isinstance(each, Ritual) for each in ability.actions())
    return move.cards.n != 1 or is_a_ritual or sum(each.is_cost == move.is_cost for each in sending) > 1


def can_be_taken_back(card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether one effect can send the card to the GY and take it out again, before its trigger is activated."""
    if PENDULUM in card.profile.tags:  # its triggers in the GY also run in exile, which stands for the Extra Deck
        return False
    for ability in (each for source in facts.cards for each in source.abilities):
        is_sent = False
        for action in ability.actions():
            if isinstance(action, OffTheTop):
                is_sent |= action.step.verb == "mill" and action.step.to == "graveyard"
            elif isinstance(action, Move) and card.profile.may_match(action.cards.selector):
                if is_sent and "graveyard" in action.cards.zones and DESTINATIONS[action.way]:
                    return True
                is_sent |= DESTINATIONS[action.way] == "graveyard" and action.cards.pointer != "this"
    return False


def bystanders(awaiting: list[str], members: list[ParsedCard]) -> list[str]:
    """Return the names of the cards that wait to be moved in another way. A signal to the others would reach them."""
    waiting = (card for card in members if any(each.event and each.event.cause for each in card.abilities))
    return [card.profile.name for card in waiting if card.profile.name not in awaiting]


def may_go_unheard(card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether a step can move the card as its trigger asks, along with a bystander."""
    if not bystanders([], [card]):
        return False
    for move, zone, source, is_an_effect in _moves_of_several(facts):
        members = facts.matching(move.cards.selector, zone)
        awaiting = facts.awaiting(move, zone, source.profile, is_an_effect=is_an_effect)
        if card.profile.name in awaiting and any(each is card for each in members) and bystanders(awaiting, members):
            return True
    return False


def _moves_of_several(facts: DeckContents) -> Iterator[tuple[Move, Place, ParsedCard, bool]]:
    """Yield each move that can take several cards in one step, with its zone, its card and whether it is an effect."""
    for source in facts.cards:
        if source.profile.level >= LEVELS_OF_TRIBUTES[-1]:
            yield Move(Cards(quoted(MONSTER)), "tribute"), "play", source, False
        for ability in source.abilities:
            is_paid = any(each.is_cost and isinstance(each.action, OffTheTop) for each in ability.clauses)
            for action in ability.actions():
                if isinstance(action, Move) and action.cards.n != 1:
                    is_an_effect = ability.sort != "procedure" or action.way == "summon"
                    yield from ((action, zone, source, is_an_effect) for zone in action.cards.zones)
                elif isinstance(action, OffTheTop) and (action.as_many_as or action.step.n != number(1)):
                    way = OFF_THE_TOP.get((action.step.verb, action.step.to))
                    if way:
                        yield Move(Cards(), way, is_cost=is_paid), "deck", source, True
