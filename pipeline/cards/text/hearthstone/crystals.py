"""Count the Mana Crystals that cards gain, in a deck that asks about them, destroys some or raises their maximum."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.mana import MAXIMUM, WASTED
from pipeline.cards.text.hearthstone.context import Context, of_player
from pipeline.cards.text.hearthstone.dialect import CAPPED, DESTROYED, GAINED
from pipeline.cards.text.hearthstone.lines import with_steps
from pipeline.language import build
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.steps import Step


def with_crystals(deck: Deck, contexts: list[Context]) -> Deck:
    effects = repr([card.effects for card in (*deck.cards, *deck.side)])
    if f"'{GAINED}'" not in effects:
        return deck
    destroys = any(card.name == DESTROYED for card in deck.cards)
    deck = with_cards(deck, lambda card: with_steps(card, lambda step: _counted(step, destroys=destroys)))
    most = str(10 + sum(context.more_mana for context in contexts))
    most += f" + {of_player(MAXIMUM)}" * (f"'{MAXIMUM}'" in effects)
    return deck if most == "10" else with_cards(deck, lambda card: _under_the_maximum(card, most))


def _rule(text: str) -> Node:
    return parse(Written(text, "the Mana Crystals", from_data=True))


def _counted(step: Step, *, destroys: bool) -> Iterator[Step]:
    """Count the crystals that a step gains. One beyond the maximum takes the place of a destroyed one."""
    yield step
    if step.verb == "income":
        yield build.step("add_counters", step.n, text=GAINED, on="you", when=step.when)
        if destroys:
            n = build.call("lesser", step.n, _rule(WASTED))
            yield build.step("discard", n, DESTROYED, source="play", when=step.when)


def _under_the_maximum(card: Card, most: str) -> Card:
    old, new = _rule(CAPPED), _rule(CAPPED.replace("10", most, 1))

    def raised(rule: Node) -> Node:
        return rule.rewritten(lambda part: new if part == old else None)

    return replace(card, effects=card.effects.changed(raised, lambda selector: selector))
