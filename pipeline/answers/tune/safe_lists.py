"""Keep a search from the lists that no player would want: those that lose what the score cannot see."""

from dataclasses import replace

from pipeline.answers.prepare import prepare
from pipeline.answers.sources import uncastable
from pipeline.answers.sparing import for_a_longer_game, last_to_find, unvalued
from pipeline.answers.tune.on_curve import keeping_castable
from pipeline.answers.tune.space import Space, VariedGroup, recounted
from pipeline.cards.deck import Deck
from pipeline.cards.roles import role_named
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset


def spared_copies(deck: Deck, ruleset: Ruleset, question: Question) -> dict[str, int]:
    """Return the copies that stay when a tag gives way, or the other spells do.

    They are the cards that the score cannot value, the last copy that another card needs, and one of each source. Ramp
    and draw stay too, since they are no average spells.
    """
    with silenced():
        whole = {*unvalued(deck, ruleset, question), *for_a_longer_game(deck)}
        whole |= {card.name for card in ramp.cards} if (ramp := role_named(deck, "ramp")) else set()
        last = last_to_find(deck, prepare(deck, ruleset, question, "first") if question.play is not None else None)
    copies = {
        card.name: card.count if card.name in whole and card.cost else int(card.name in last or bool(card.provides))
        for card in deck.cards
        if card.count
    }
    return {name: count for name, count in copies.items() if count}


def with_castable_lists(space: Space, ruleset: Ruleset) -> Space:
    """Return the space without the lists that leave a card uncastable. Ranges that hold no other are left alone."""
    if not ruleset.pays_with_sources or not any(card.provides for card in space.deck.cards):
        return space
    try:
        narrowed = keeping_castable(space, ruleset)
    except InputError:
        return space
    narrowed = replace(narrowed, groups=tuple(_keeping_sources(each, space.deck, ruleset) for each in narrowed.groups))
    return narrowed if any(point != space.current for point in narrowed.points()) else space


def _keeping_sources(group: VariedGroup, deck: Deck, ruleset: Ruleset) -> VariedGroup:
    """Return a tag's group without the counts so low that a card can no longer be paid for."""
    if len(group.now) < 2 or not any(card.provides for card in deck.cards if card.name in group.now):
        return group
    before = set(uncastable(deck, ruleset))
    for place, count in enumerate(group.allowed):
        if count >= group.count or before.issuperset(uncastable(recounted(deck, group.spread(count)), ruleset)):
            return replace(group, allowed=group.allowed[place:])
    return group
