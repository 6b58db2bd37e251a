"""Rules of the board that bind only beside certain cards: locations, Secrets, copies and the dead."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.dialect import Dialect
from pipeline.cards.text.hearthstone.heroes import HERO
from pipeline.cards.text.hearthstone.lines import (
    can_end_a_minion,
    context_of,
    effects_of,
    is_rewritten,
    returns,
    with_lists,
    with_steps,
)
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps

_MOST_SECRETS = 5
_ON_THE_BOARD = build.word("in_play", build.any_of(["minion", "location"]))


def with_limits(deck: Deck, game: Dialect) -> Deck:
    everyone = (*deck.cards, *deck.side)
    asked = {node.value for card in everyone for node in card.effects.quoted()}
    if "secret" in asked:
        deck = with_cards(deck, _one_of_each_secret)
    if any("location" in card.tags for card in everyone):
        bodies = {card.name for card in everyone if {"minion", "location"} & card.tags}
        deck = with_cards(deck, lambda card: _beside_locations(card, bodies, game.board))
    if any(can_end_a_minion(card) or returns(card) for card in everyone):
        deck = with_cards(deck, lambda card: with_steps(card, _as_real_cards) if context_of(card) else card)
    if any((step.verb, step.source) == ("choose", "graveyard") for card in everyone for step in card.effects.steps()):
        deck = with_cards(deck, _staying_among_the_dead)
    return deck


def _staying_among_the_dead(card: Card) -> Card:
    """Leave a copy in the graveyard of a minion whose Deathrattle moves it, since it has died all the same."""
    stays = 'copy(1, to="hand", when=total("graveyard", is_this, 1)); move(to="graveyard", on="it", when=did)'

    def leaving_a_copy(steps: Steps, event: str) -> Iterator[Step]:
        for step in steps:
            if event == "dies" and (step.verb, step.on) == ("move", "this") and step.to in ("hand", "deck"):
                copy, buries = effects_of(does=stays).does
                yield from (replace(copy, when=build.all_of([copy.when, step.when])), buries)
            yield step

    return with_lists(card, leaving_a_copy) if context_of(card) and "minion" in card.tags else card


def _only_if(card: Card, rule: Node) -> Card:
    old = card.effects
    ways = tuple(replace(way, when=build.all_of([way.when, rule])) for way in old.ways)
    return replace(card, effects=replace(old, when=build.all_of([old.when, rule]), ways=ways))


def _one_of_each_secret(card: Card) -> Card:
    if "secret" not in card.tags or is_rewritten(card):
        return card
    has_room = build.compare(build.word("in_play", build.any_of(["secret", "quest"])), "<", _MOST_SECRETS)
    return _only_if(_only_if(card, build.negated(build.word("in_play", card.name))), has_room)


def _beside_locations(card: Card, bodies: set[str], most: int) -> Card:
    """Count locations against the size of the board, which the ruleset does only for minions."""
    if not (context_of(card) or card.name == HERO) or is_rewritten(card):
        return card
    room = build.total([most, Node("minus", parts=(_ON_THE_BOARD,))])

    def limited(step: Step) -> Iterator[Step]:
        is_a_body = step.text.value in bodies if step.text else step.selector != build.quoted("weapon")
        is_a_summon = step.verb in ("create", "search") and step.to == "play" and is_a_body
        yield replace(step, n=build.call("lesser", step.n, room)) if is_a_summon else step

    def counted(rule: Node) -> Node:
        return rule.rewritten(lambda part: room if part == _room_for_minions(most) else None)

    card = with_steps(replace(card, effects=card.effects.changed(counted, lambda selector: selector)), limited)
    return _only_if(card, build.compare(_ON_THE_BOARD, "<", most)) if card.name in bodies else card


def _room_for_minions(most: int) -> Node:
    return build.total([most, Node("minus", parts=(build.word("in_play", "minion"),))])


def _as_real_cards(step: Step) -> Iterator[Step]:
    """Make a copy in the hand and then move it, since one that is made in play ceases to exist as it leaves."""
    if (step.verb, step.to) == ("copy", "play"):
        yield replace(step, to="hand")
        yield from effects_of(does='move(to="play", on="it", when=did)').does
    else:
        yield step
