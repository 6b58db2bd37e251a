"""Readings that fall short only beside a certain other card, and are read in part in a deck that holds one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.picking import PRINTED_COST
from pipeline.cards.text.hearthstone.clauses.powers import FREE_POWER, TRACKING, TRIGGERED_POWER
from pipeline.cards.text.hearthstone.clauses.sequels import GIVEN, REPEATED_BATTLECRY
from pipeline.cards.text.hearthstone.conditions import CORPSES
from pipeline.cards.text.hearthstone.context import Context
from pipeline.cards.text.hearthstone.dialect import SEVERAL_TYPES
from pipeline.cards.text.hearthstone.doubts import in_doubt, sentences_with
from pipeline.cards.text.hearthstone.enchantments import is_a_discount
from pipeline.cards.text.hearthstone.lines import (
    context_of,
    counters_of,
    is_aimed,
    kills,
    lists_of,
    own_context,
)
from pipeline.cards.text.hearthstone.outside import FOREIGN
from pipeline.cards.text.hearthstone.statics import DOUBLES, FREES_POWER, FREES_POWER_IF_FEW
from pipeline.cards.text.hearthstone.traits import has_trait
from pipeline.language.abilities import Discount
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_Doubt = Callable[[Card, Context], list[str]]  # what is not played of one card

_SHUFFLES = "It shuffles the deck, which undoes what other cards have put on its top or bottom."
_UNSTACKS = "If it offers the only copy of a card that was put on top of the deck, that card loses its place."
_OFF_THE_BOTTOM = "A card that was put on the bottom of the deck loses its place if Discover offers its only copy."
_AIMS_AGAIN = "If it is cast twice, it can be aimed at a second minion."
_CHEAP_ECHO = "An Echo can cost less than 1."
_FIXED_POWER = "No card changes its Hero Power, other than a later hero card."
_PRINTED_STATS = "It goes by the printed stats of your minions, without their buffs."
_LASTS_ONCE = "If it is cast twice, only one of it stays in play."
_TRIGGERS_LATE = "Its Hero Power is triggered once for each Imbue, after the last of them."
_THEIR_CLASS = "A card of your opponent's, or of their class, does not count as from another class."
_ONLY_TOKENS = "Only a token counts as not having started in your deck. A copy of a card or a band member does not."
_PRINTED_DAMAGE = "It goes by its printed damage, without Spell Damage."
_SHARED_TYPES = "Minions of several types may be drawn together though they have too few types between them."
_ONE_BLOW = "A minion that dies of its earlier wounds does not count as killed by it."

_ASKS_FOR_MADE = r"that didn't(?: start (?:in your|there)|\.)"
_ASKS_FOR_A_KILL = r"\b[Ii]f (?:(?:that|this|it) kills|it dies|it survives)"
_TAKES_THEIRS = r"opponent's class|(?i:cop(?:y|ies)|steal|discover)[^.]* (?:in|from|of) your opponent's (?:hand|deck)"
_GIVEN_TO_CARDS = {f"with {word}" for word in ("taunt", "rush", "lifesteal", "divine shield", "charge", "windfury")}
_GIVES = r"\b(?:gives?|gains?|(?<!you )ha(?:s|ve)|cop(?:y|ies) of[^.]* with)\b(?! your (?:hero|weapon)(?! and))[^.]*"
_BUFFS = r"\+\d+(?:/\+\d| Health)|(?i:double|set) [^.]*(?:Health|stats)"
_BUFFS_THE_DECK = r"[+-]\d(?:/| Attack| Health)[^.]*\b(?:deck|wherever)|\bdeck [+-]\d|Attack[^.]* in your deck"
_ASKS_FOR_STATS = r"you control an? \w+ with \d+ or more (?:Health|Attack)"
_PRINTED = {"divine shield": "(?:Divine Shield|Immune(?! while))", "deathrattle": '"Deathrattle:'}
_CHANGES_THE_POWER = {FREE_POWER, FREES_POWER, FREES_POWER_IF_FEW, TRACKING, DOUBLES["Hero Power"]}


def with_doubts_of_interactions(deck: Deck) -> Deck:
    everyone = (*deck.cards, *deck.side)
    doubts = list(_doubts(everyone))
    has_discounts = _lowers_a_sort(everyone) or any(map(is_a_discount, counters_of(everyone)))

    buries = any(step.to != "top" and _orders_the_deck(step) for card in everyone for step in card.effects.steps())

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        if has_discounts and any(node.value.startswith("cost ") for node in card.effects.quoted()):
            card = replace(card, text=replace(card.text, assumes=(*card.text.assumes, PRINTED_COST)))
        if buries and _discovers_in_the_deck(card):
            card = replace(card, text=replace(card.text, assumes=(*card.text.assumes, _OFF_THE_BOTTOM)))
        unread = [sentence for doubt in doubts for sentence in doubt(card, context)]
        return in_doubt(card, unread, []) if card.effects else in_doubt(card, [], unread)

    return with_cards(deck, doubted)


def _doubts(everyone: tuple[Card, ...]) -> Iterator[_Doubt]:
    """Yield the checks that apply to this deck. Each returns the sentences to tell as unread of one card."""
    counters = counters_of(everyone)
    texts = [_text(context) for card in everyone if (context := context_of(card))]
    marks = {mark for card in everyone for mark in (*card.text.tags, card.name)}
    if keywords := sorted({word for card in everyone for word in _keywords_asked_in_play(card)}):
        given = "|".join(_PRINTED.get(word, rf"\b{word}\b") for word in keywords)
        pattern = f"{_GIVES}(?:{given})" + "|^Immune while you" * ("divine shield" in keywords)
        yield lambda _, context: sentences_with(pattern, context)
    if any(re.search(_BUFFS, text) for text in texts):
        yield lambda card, context: [_PRINTED_STATS] * bool(card.effects and re.search(_ASKS_FOR_STATS, _text(context)))
    if any(_orders_the_deck(step) for card in everyone for step in card.effects.steps()):
        yield lambda card, _: [_SHUFFLES] * _shuffles_needlessly(card)
    if any(step.to == "top" and _orders_the_deck(step) for card in everyone for step in card.effects.steps()):
        yield lambda card, _: [_UNSTACKS] * _discovers_in_the_deck(card)
    if any(re.search(_BUFFS_THE_DECK, text) for text in texts):
        yield lambda card, _: [_PRINTED_STATS] * _seeks_by_stats(card)
    if any(name.endswith(GIVEN) for name in counters):
        yield lambda _, context: sentences_with("keeps any enchantments", context)
    if _lowers_a_sort(everyone):
        yield lambda _, context: [_CHEAP_ECHO] * bool(re.search(r"\bEcho\b|Repeatable this", _text(context)))
    if marks & _CHANGES_THE_POWER or any((context := context_of(card)) and context.imbues for card in everyone):
        yield lambda card, context: [_FIXED_POWER] * (context.kind == "hero" and bool(card.effects.uses))
    if any(step.verb == "copy_spell" for card in everyone for step in card.effects.steps()):
        yield lambda card, context: [_LASTS_ONCE] * (context.kind == "spell" and bool(card.effects.counters))
        yield lambda card, context: [_AIMS_AGAIN] * (context.kind == "spell" and _has_a_target(card))
    if marks & {DOUBLES["Battlecries"], DOUBLES["Hero Power"], REPEATED_BATTLECRY}:
        yield lambda card, _: [_TRIGGERS_LATE] * any(token.name == TRIGGERED_POWER for token in card.text.tokens)
    if any(re.search(_TAKES_THEIRS, text) for text in texts):
        yield lambda card, _: [_THEIR_CLASS] * any(node.value == FOREIGN for node in card.effects.quoted())
    asked = {node.value for card in everyone for node in card.effects.quoted()}
    steps = (step for card in everyone for step in card.effects.steps())
    if any(step.verb == "copy" or step.source == "side" for step in steps):
        yield lambda card, context: [_ONLY_TOKENS] * bool(card.effects and re.search(_ASKS_FOR_MADE, _text(context)))
    if any("Spell Damage" in text for text in texts):
        yield lambda _, context: [_PRINTED_DAMAGE] * bool(re.match(r"Deal \d damage\. [^.]*that m", _text(context)))
    if SEVERAL_TYPES in asked and any(has_trait(card, SEVERAL_TYPES) for card in everyone):
        yield (
            lambda _, context: (
                [_SHARED_TYPES] * bool(re.search(r"(?:[3-9]|three) minions of different m", _text(context)))
            )
        )
    if "damage" in counters:
        yield lambda card, context: [_ONE_BLOW] * bool(kills(card) and re.search(_ASKS_FOR_A_KILL, _text(context)))
    if held := "|".join(word.removeprefix("with ") for word in sorted(asked & _GIVEN_TO_CARDS)):
        yield lambda _, context: sentences_with(rf"\bgive [^.]*\bin your (?:hand|deck)[^.]*\b(?:{held})\b", context)
    mourns = any(
        each.event == "dies" and each.of for card in everyone if "emblem" in card.tags for each in card.effects.triggers
    )
    if mourns or CORPSES in counters or "'died_now'" in repr([card.effects for card in everyone]):
        yield lambda _, context: sentences_with("Silence and destroy all", context)


def _text(context: Context) -> str:
    return context.record.faces[0].text


def _lowers_a_sort(everyone: tuple[Card, ...]) -> bool:
    statics = (each for card in everyone for each in card.effects.statics)
    sets = any((context := context_of(card)) and context.set_costs for card in everyone)
    return sets or any(isinstance(each, Discount) for each in statics)


def _asked_in_play(card: Card) -> Iterator[Node]:
    """Yield each part of the selectors by which the card counts or picks cards in play."""
    selectors = [step.selector for step in card.effects.steps() if step.source == "play"]
    selectors += [each.of for each in card.effects.triggers if each.event == "dies"]

    def note(rule: Node) -> Node:
        selectors.extend(part for part in rule.walk() if (part.shape, part.value) == ("call", "in_play"))
        return rule

    card.effects.changed(note, lambda selector: selector)
    return (part for selector in selectors if selector for part in selector.walk())


def _keywords_asked_in_play(card: Card) -> set[str]:
    return {node.value.removeprefix("with ") for node in _asked_in_play(card) if node.value.startswith("with ")}


def _orders_the_deck(step: Step) -> bool:
    """Return whether the step puts a card on the top or bottom. A random one is drawn at once, and does not count."""
    return "random" not in step.flags and (step.to in ("top", "under") or (step.verb, step.rest) == ("look", "under"))


def _shuffles_needlessly(card: Card) -> bool:
    """Return whether it trades, or copies or destroys a card in the deck. Each shuffles the deck here."""
    steps = card.effects.steps()
    takes_one_out = any(step.verb in ("search", "look") and step.to == "exile" for step in steps)
    return takes_one_out or any(mode.name == "trade" for mode in card.effects.modes)


def _discovers_in_the_deck(card: Card) -> bool:
    return any(step.verb == "look" and "distinct" in step.flags for step in card.effects.steps())


def _has_a_target(card: Card) -> bool:
    return any(is_aimed(step) for steps, event in lists_of(card) if not event for step in steps)


def _seeks_by_stats(card: Card) -> bool:
    selectors = (step.selector for step in card.effects.steps() if step.verb in ("draw", "search", "look"))
    return any(re.match(r"(?:attack|health) \d", part.value) for each in selectors if each for part in each.walk())
