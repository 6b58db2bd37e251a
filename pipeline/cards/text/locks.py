"""Bar every draw after a Yu-Gi-Oh card that stops draws for the rest of the turn."""

from dataclasses import replace

from pipeline.cards.deck import Card
from pipeline.language.build import all_of, negated, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps

DRAWS, DRAWS_IN_USE, STOPS_DRAWS = "draws", "draws when used", "stops draws"

_MAY_DRAW = negated(word("this_turn", STOPS_DRAWS))


def locked(card: Card) -> Card:
    """Return the card with each way to draw barred after such a card, and tagged so that such a card can ask."""
    effects, tags = card.effects, set(card.tags)
    if _draws(effects.does):
        effects = replace(effects, when=_unless_stopped(effects.when))
        tags.add(DRAWS)
    if any(_draws(use.does) for use in effects.uses):
        uses = (replace(use, when=_unless_stopped(use.when)) if _draws(use.does) else use for use in effects.uses)
        effects = replace(effects, uses=tuple(uses))
        tags.add(DRAWS_IN_USE)
    return replace(card, effects=effects, tags=frozenset(tags))


def _draws(steps: Steps) -> bool:
    """Return whether any step draws, other than those that a reader has already put under the lock."""
    draws = (step for step in steps if step.verb in ("draw", "draw_until"))
    return any(step.when is None or _MAY_DRAW not in step.when.walk() for step in draws)


def _unless_stopped(when: Node | None) -> Node | None:
    needs = () if when is None else when.parts if when.shape == "and" else (when,)
    return when if _MAY_DRAW in needs else all_of([when, _MAY_DRAW])
