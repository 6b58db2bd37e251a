"""Tell a game that is only piles of cards from one that must keep a body for each card."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.language.steps import INTO_PLAY
from pipeline.language.words import TALLIES
from pipeline.rules.play import Action, Instruction, Play

PILE_VERBS = frozenset(
    {"draw", "draw_until", "mill", "search", "look", "scry", "discard", "put", "create", "shuffle"}
    | {"add", "pay", "income", "allow", "untap"}
    | {"untap_itself", "move_itself", "transform", "add_counters", "remove_counters"}
)
PILE_EVENTS = frozenset(
    {"played", "cast", "used", "enters", "leaves", "dies", "drawn", "discarded", "upkeep", "main", "end"}
)
_PILE_PLACES = frozenset(
    {None, "hand", "play", "play tapped", "top", "under", "deck", "graveyard", "exile", "prizes", "side", "command"}
)
_PILE_FLAGS = frozenset({"may", "other", "untapped", "destroy", "for_uses"})


def needs_bodies(play: Play) -> bool:
    """Return whether the game must track each card apart, with its power, keywords and so on.

    Otherwise it is a game of piles, in which cards of one kind are alike and the exact engine can follow them.
    """
    return any(beyond_piles(play))


def beyond_piles(play: Play) -> Iterator[tuple[str, int | None]]:
    """Yield each thing that a game of piles lacks, with the kind of card that has it, if one does."""
    if play.bench:
        yield "evolving, attaching, retreating and attacking", None
    for action in play.actions:
        yield from ((part, action.kind) for part in (*_of_action(action), *_of_steps(action.steps)))
    for listener in play.listeners:
        parts = [f"the event {event}" for event in {listener.event} - PILE_EVENTS]
        parts += [f"a trigger from the {zone}" for zone in {listener.zone} - {"play", "graveyard"}]
        parts += ["a trigger for one or more cards"] * listener.batched
        yield from ((part, listener.kind) for part in (*parts, *_of_steps(listener.steps)))
    if play.combat:
        yield "combat and damage", None
    yield from (("power, keywords or such abilities", kind) for kind, card in enumerate(play.cards) if card.body)
    yield from (("a word that is worked out for each card", None) for _ in play.probes[:1])
    yield from ((f"the word {name}", None) for name in play.tallies if TALLIES[name].event not in PILE_EVENTS)
    if play.commander_tax:
        yield "a commander that is cast again", None


def acts_on_bodies(step: Instruction) -> bool:
    gives_again = step.verb == "untap_itself" and "untapped" in step.flags
    return step.verb not in PILE_VERBS or step.on not in (None, "this") or step.is_shared or gives_again


def _of_action(action: Action) -> Iterator[str]:
    parts = {
        "a price of several steps": action.price_steps,
        "a cost with X": action.xs,
        "a cost that other cards help to pay": action.helpers,
        "a cost that can rise": action.dearer,
        f"a use from the {action.zone}": action.is_ability,
        "playing a card by a permit": action.zone == "permit",
        "an action during combat": action.in_combat,
    }
    return (part for part, has in parts.items() if has)


def _of_steps(steps: tuple[Instruction, ...]) -> Iterator[str]:
    if any(step.verb == "transform" and before.to in INTO_PLAY for before, step in pairwise(steps)):
        yield "a card that enters transformed"
    for step in steps:
        if acts_on_bodies(step) or step.test:
            yield f"the step {step.verb}"
        elif step.verb == "pay" and step.n.steps[-1] != ((), -1):
            yield "pay with times"
        yield from (f'the place "{place}"' for place in {step.source, step.to, step.rest} - _PILE_PLACES)
        yield from (f"{step.verb} with {flag}" for flag in sorted(step.flags - _PILE_FLAGS))
