"""The steps of cascade.

The spell that it finds resolves before a cascading permanent would enter, so that permanent is kept out of its reach.
"""

from dataclasses import replace

from pipeline.cards.deck import Deck
from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.phrases.kinds import kinds
from pipeline.cards.text.magic.rewriting import with_each_face
from pipeline.cards.text.magic.rules import COST, at_least, both, of_card
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps

_DECLINED = "A spell that cascade finds stays in exile if it is not cast."
_WAITING = "cascading"  # the counter that it has while the spell that it found may be cast
_IS_WAITING = at_least(1, "counters", _WAITING)
_MARKS = Trigger("cast", (build.step("add_counters", text=_WAITING),))


def waiting_triggers() -> tuple[Trigger, ...]:
    """Return the triggers that mark a cascading permanent until the turn moves on or another spell is cast."""
    clears = (build.step("remove_counters", build.word("counters", _WAITING), text=_WAITING),)
    is_found = both(build.word("came_from", "exile"), build.compare(build.word("mana_spent"), "==", 0))
    another = Trigger("cast", clears, ALL, other=True, when=both(_IS_WAITING, build.negated(of_card("that", is_found))))
    return _MARKS, another, *(Trigger(event, clears, when=_IS_WAITING) for event in ("combat", "end"))


def with_cascaders_spared(deck: Deck) -> Deck:
    has_one = any(_MARKS in card.effects.triggers for card in (*deck.commanders, *deck.cards, *deck.side))
    return with_each_face(deck, _sparing) if has_one else deck


def _sparing(effects: Effects) -> Effects:
    ways = tuple(replace(way, does=way.does and _spared(way.does)) for way in effects.ways)
    return replace(effects, does=_spared(effects.does), ways=ways)


def _spared(steps: Steps) -> Steps:
    return tuple(
        replace(step, selector=both(step.selector, build.negated(_IS_WAITING)))
        if step.verb in ("choose", "discard") and step.source == "play" and step.n == ALL
        else step
        for step in steps
    )


def cascade_steps(mana_value: Node, context: Context) -> Steps:
    """Return the steps that find a nonland card of a lesser mana value and offer it for free."""
    context.assume(_DECLINED)
    cheaper = both(kinds("nonland", context, in_play=False), build.negated(build.compare(COST, ">=", mana_value)))
    return build.step("dig", 1, cheaper, to="exile"), build.step("permit", until="now", flags=["free"])
