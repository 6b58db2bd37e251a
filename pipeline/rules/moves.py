"""Where actions and steps can take cards, read from the places that they name and not from their verbs."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.language.steps import VERBS, Place
from pipeline.rules.play import Action, Instruction, Listener, Play
from pipeline.rules.thresholds import Source

_ZONES: dict[Place, Source] = {"play tapped": "play", "top": "deck", "under": "deck", "prizes": "prized"}


class ZoneMove(NamedTuple):
    source: Source | None  # None is outside the game
    to: Source
    kinds: frozenset[int]  # as they are in the source
    becomes: int | None = None  # the face that arrives; None is each card's ordinary one


def every_move(play: Play) -> Iterator[ZoneMove]:
    yield from moves_of_the_turn(play)
    yield from (move for action in play.actions for move in moves_of_the_card(action))
    yield from (move for ability in play.abilities for move in moves_of_steps(ability, play))


def moves_of_the_turn(play: Play) -> Iterator[ZoneMove]:
    """Yield the moves that no card makes: the draw, inking and choosing the Active Pokemon."""
    yield ZoneMove("deck", "hand", frozenset(range(len(play.cards))))
    if play.ink:
        yield ZoneMove("hand", "exile", play.ink.matches)
    if play.active:
        yield ZoneMove("hand", "play", play.active.matches)


def moves_of_the_card(action: Action) -> Iterator[ZoneMove]:
    """Yield what becomes of the card that is played or used."""
    source, card = action.zone, frozenset([action.kind])
    if action.enters:
        yield ZoneMove(source, "play", card, action.becomes)
        source, card = "play", frozenset([action.becomes])
    if action.leaves or not (action.enters or action.using or action.is_ability):
        yield ZoneMove(source, action.goes_to, card)


def moves_of_steps(ability: Action | Listener, play: Play) -> Iterator[ZoneMove]:
    home = play.cards[ability.kind].home
    for step in ability.steps:
        yield from _moves(step, home, play)


def _moves(step: Instruction, home: int, play: Play) -> Iterator[ZoneMove]:
    every, verb = range(len(play.cards)), VERBS[step.verb]
    if verb.on_itself:
        kinds = frozenset(kind for kind in every if play.cards[kind].home == home)
    else:
        kinds = frozenset(every) if step.matches is None else step.matches
    source = step.source and _ZONES.get(step.source, step.source)
    if verb.text == "mode":
        yield ZoneMove("play", "play", kinds, step.kind)
    elif step.to:
        yield ZoneMove(source, _ZONES.get(step.to, step.to), kinds if step.kind is None else frozenset([step.kind]))
    if step.rest:
        yield ZoneMove(source, _ZONES.get(step.rest, step.rest), frozenset(every))
