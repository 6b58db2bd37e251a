"""Damage to your own minions, which is played only in a deck where a death or a wound does something."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.board import dies_of
from pipeline.cards.text.hearthstone.context import NO_DAMAGE, AimedDamage, Do, Dos, both, written
from pipeline.cards.text.hearthstone.lines import acting, context_of, effects_of, is_rewritten, with_steps
from pipeline.cards.text.hearthstone.playing import location_keys
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

ON_YOUR_OWN = "on your own"  # how the name of a way begins in which damage goes to your minion


def heard_of_minions(deck: Deck) -> set[str]:
    """Return the events that the deck listens for, but for a weapon's own."""
    cards = (*deck.cards, *deck.side)
    return {each.event for card in cards for each in card.effects.triggers if each.of or "weapon" not in card.tags}


def with_friendly_fire(deck: Deck) -> Deck:
    heard = heard_of_minions(deck)
    if not heard & {"dies", "wounded"}:
        return deck
    return with_cards(deck, lambda card: _aimed_at_your_own(card, must_kill="wounded" not in heard))


def with_wounds(deck: Deck) -> Deck:
    hurt = [card.name for card in deck.cards if card.effects.own("wounded")]
    return with_cards(deck, lambda card: _wounding(card, hurt)) if "wounded" in heard_of_minions(deck) else deck


def _aimed_at_your_own(card: Card, *, must_kill: bool) -> Card:
    """Give a card whose damage could go anywhere a way in which it goes to a minion of yours."""
    context, effects = context_of(card), card.effects
    if not context or context.aimed == NO_DAMAGE or is_rewritten(card):
        return card
    own = effects.steps() if context.kind == "location" else effects.does
    if any(step.verb == "discard" and step.source == "play" for step in own):
        return card
    aimed = context.aimed
    target = both(aimed.at or context.aimable(context.minion), dies_of(max(aimed.damage, aimed.harder)) * must_kill)
    name = f"{ON_YOUR_OWN} {context.game.minion}"
    card = replace(card, text=replace(card.text, assumes=(*card.text.assumes, context.game.assumes)))
    if context.kind == "location":
        uses = context.record.details.get("health")
        keys = location_keys(uses, _struck(aimed, target), f"in_play({target})") if uses and not effects else {}
        return acting(card, effects_of(**keys)) if keys else card
    [way] = effects_of(
        ways=[{"name": name, "does": written(_struck(aimed, target)), "when": f"in_play({target})"}]
    ).ways
    rest = effects.ways[0].does or () if effects.ways else effects.does  # of Choose One, the damage is the other choice
    return acting(card, replace(effects, ways=(*effects.ways, replace(way, does=(*(way.does or ()), *rest)))))


def _struck(aimed: AimedDamage, target: str) -> Dos:
    """Return the steps that deal the damage. Its condition is tested first, since a death could change it."""
    steps = [Do(f'remember({aimed.when}, "harder")')] * bool(aimed.when)
    for damage, when in ((aimed.damage, 'not memo("harder")' * bool(aimed.when)), (aimed.harder, 'memo("harder")')):
        if damage:
            kills = f'discard(all, {both("is_it", dies_of(damage))}, from="play")'
            steps += [Do(f"choose(1, {target}, other=true)", when), Do(kills, when)]
    return steps


def _wounding(card: Card, hurt: list[str]) -> Card:
    """Make damage wound your minions, and let optional damage also go to one whose wounds do something."""

    def widened(step: Step) -> Iterator[Step]:
        if step.verb == "choose" and "may" in step.flags and step.selector:
            parts = _conjuncts(step.selector)
            wider = (build.any_of([part, *hurt]) if part.value.startswith("health ") else part for part in parts)
            step = replace(step, selector=build.all_of(wider))
        yield step

    return with_steps(with_steps(card, _with_wounds), widened) if context_of(card) else card


def _conjuncts(selector: Node) -> Iterator[Node]:
    if selector.shape != "and":
        yield selector
    for part in selector.parts if selector.shape == "and" else ():
        yield from _conjuncts(part)


def _with_wounds(step: Step) -> Iterator[Step]:
    """Wound the minions that a step hits before it kills any. The amount is read from its selector."""
    parts = list(_conjuncts(step.selector)) if step.selector and (step.verb, step.n) == ("discard", ALL) else []
    for found in filter(None, (re.fullmatch(r"health (\d+) or less", part.value) for part in parts)):
        if not any(part.value == "is_it" for part in parts):
            hit = build.all_of(part for part in parts if part.value != found[0])
            yield build.step("choose", ALL, hit, when=step.when, flags=step.flags & {"other"})
        yield build.step("wound", int(found[1]), on="it", when=step.when)
    yield step
