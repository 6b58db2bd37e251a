"""Settle what the cards of one deck do to each other: traits, changed costs and doubled effects."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.conditions import CORPSES, CORPSES_GAINED, DISCOVERED
from pipeline.cards.text.hearthstone.context import Context, SetCost
from pipeline.cards.text.hearthstone.cost_doubts import with_doubts_of_costs
from pipeline.cards.text.hearthstone.crystals import with_crystals
from pipeline.cards.text.hearthstone.deathrattles import with_set_off_deathrattles
from pipeline.cards.text.hearthstone.dialect import SCHOOLS
from pipeline.cards.text.hearthstone.doubling import with_doubled_triggers, with_repeated_battlecries
from pipeline.cards.text.hearthstone.doubts import with_doubts
from pipeline.cards.text.hearthstone.enchantments import with_enchantments
from pipeline.cards.text.hearthstone.friendly_fire import with_friendly_fire, with_wounds
from pipeline.cards.text.hearthstone.heroes import class_of, with_hero
from pipeline.cards.text.hearthstone.interactions import with_doubts_of_interactions
from pipeline.cards.text.hearthstone.limits import with_limits
from pipeline.cards.text.hearthstone.lines import HearthstoneText, context_of, with_steps
from pipeline.cards.text.hearthstone.outside import FOREIGN, RANDOM_CARD, is_blank
from pipeline.cards.text.hearthstone.powers import RANDOM_WHEN_IMBUED
from pipeline.cards.text.hearthstone.prices import with_prices
from pipeline.cards.text.hearthstone.reborn import with_reborn
from pipeline.cards.text.hearthstone.stats import with_doubts_of_stats
from pipeline.cards.text.hearthstone.summoning import with_unheard_transformations
from pipeline.cards.text.hearthstone.token_costs import with_doubts_of_token_costs
from pipeline.cards.text.hearthstone.token_traits import with_doubts_of_token_traits
from pipeline.cards.text.hearthstone.traits import has_trait
from pipeline.cards.text.hearthstone.trigger_order import with_doubts_of_order
from pipeline.language import build
from pipeline.language.abilities import Mode
from pipeline.language.names import fold
from pipeline.language.steps import Step


def fit(deck: Deck) -> Deck:
    """Return the deck with its cards adapted to each other. Counts are ignored, so varying them changes no card."""
    contexts = [context for card in (*deck.cards, *deck.side) if (context := context_of(card))]
    if not contexts:
        return deck
    deck = with_hero(_with_tokens(deck), contexts)
    everyone = (*deck.cards, *deck.side)
    game = contexts[0].game
    set_costs = list(dict.fromkeys(each for context in contexts for each in context.set_costs))
    deck = with_repeated_battlecries(with_friendly_fire(with_set_off_deathrattles(deck)))
    deck = with_doubts(with_reborn(with_wounds(deck)))
    hero_class = class_of(contexts)
    deck = with_cards(deck, lambda card: _of_class(card, hero_class))
    if game.has_heroes:
        deck = with_doubts_of_costs(with_doubts_of_interactions(with_doubts_of_token_costs(deck)))
        deck = with_doubts_of_token_traits(deck, _asked((*deck.cards, *deck.side), set_costs))
        deck = with_doubts_of_order(with_doubts_of_stats(deck, hero_class))
        deck = with_enchantments(deck)
    deck = with_unheard_transformations(deck)
    deck = with_doubled_triggers(with_limits(deck, game) if game.has_heroes else deck)
    asked = _asked((*deck.cards, *deck.side), set_costs)
    deck = with_cards(deck, lambda card: replace(card, tags=card.tags | {fold(w) for w in asked if has_trait(card, w)}))
    deck = with_prices(deck, set_costs, has_coin=game.has_heroes)
    tags = {tag for card in deck.cards for tag in card.tags}
    deck = _with_subtypes_of_tokens(with_crystals(deck, contexts))
    if any(CORPSES_GAINED in repr(card.effects.cheaper) for card in everyone):
        deck = with_cards(deck, lambda card: with_steps(card, _counting_corpses))
    if not any(trigger.event == DISCOVERED for card in everyone for trigger in card.effects.triggers):
        deck = with_cards(deck, lambda card: with_steps(card, _unless_it_signals_a_discovery))
    return with_cards(deck, lambda card: with_steps(card, lambda step: _settled(step, tags)))


def _asked(cards: tuple[Card, ...], set_costs: list[SetCost]) -> set[str]:
    """Return the words by which the cards select others."""
    asked = {node.value for card in cards for node in card.effects.quoted()}
    return asked | {word for each in set_costs for word in re.findall('"([^"]+)"', each.of + each.when)}


def _unless_it_signals_a_discovery(step: Step) -> Iterator[Step]:
    if not (step.verb == "signal" and step.text and step.text.value == DISCOVERED):
        yield step


def _counting_corpses(step: Step) -> Iterator[Step]:
    yield step
    if (step.verb, step.text) == ("add_counters", build.quoted(CORPSES)):
        yield build.step("add_counters", step.n, text=CORPSES_GAINED, on="you", when=step.when)


def _of_class(card: Card, hero_class: str) -> Card:
    """Settle what depends on the hero's class: whether a card is from another, and whether Imbue is random."""
    if not (hero_class and (context := context_of(card))):
        return card
    if {hero_class, "NEUTRAL"}.isdisjoint(context.record.details.get("classes") or ["NEUTRAL"]):
        card = replace(card, tags=card.tags | {FOREIGN})
    is_only_imbue = context.imbues and not any(is_blank(token.name) for token in card.text.tokens)
    if is_only_imbue and hero_class not in RANDOM_WHEN_IMBUED and card.text.unread == (RANDOM_CARD,):
        return replace(card, reading="whole", text=replace(card.text, reading="whole", unread=()))
    return card


def _with_tokens(deck: Deck) -> Deck:
    """Add the tokens to the deck as cards of count 0, so that they get traits and discounts too."""
    tokens: dict[str, Card] = {}
    for card in (*deck.cards, *deck.side):
        context = context_of(card)
        noted = {token.keys["name"]: token for token in context.tokens} if context else {}
        for token in card.text.tokens:
            own = Context(noted[token.name].record, context.game, aimed=noted[token.name].aimed) if context else None
            is_twin = isinstance(card.text, HearthstoneText) and own and own.record.name == card.name
            if own and context:
                own.aimed = context.aimed if is_twin else own.aimed
                own.gives_attack = context.gives_attack if is_twin else noted[token.name].gives_attack
            battlecry = getattr(card.text, "battlecry", 0) if is_twin else _battlecry_of(token, own)
            text = HearthstoneText(token.effects, "whole", context=own, battlecry=battlecry)
            made = Card(token.name, 0, token.cost, None, token.tags, effects=token.effects, reading="whole", text=text)
            if token.cost or fold(token.name) not in tokens:  # a token may have a cost only where it is put in the hand
                tokens[fold(token.name)] = made
    named = {fold(card.name) for card in deck.cards}
    return replace(deck, cards=(*deck.cards, *(card for name, card in sorted(tokens.items()) if name not in named)))


def _battlecry_of(token: Mode, context: Context | None) -> int:
    """Return how many of a token's first steps are its Battlecry."""
    mechanics = {*context.record.details.get("mechanics", ())} if context else set()
    return len(token.effects.does) * ("BATTLECRY" in mechanics and mechanics.isdisjoint({"OVERLOAD", "COMBO"}))


def _with_subtypes_of_tokens(deck: Deck) -> Deck:
    """Let a question select a token by its tribe or school, in the words that select the deck's own cards."""
    printed = {word for card in deck.cards for word in card.subtypes or ()}

    def typed(card: Card) -> Card:
        if card.count or "token" not in card.tags or not (context := context_of(card)):
            return card
        own = [tribe for tribe in context.game.tribes if has_trait(card, tribe)]
        own += [school for school in SCHOOLS.split("|") if has_trait(card, f"{school} spell")]
        bare = [word for word in own if word in printed or word + OF_TYPE not in printed]
        return replace(card, subtypes=frozenset([*bare, *(word + OF_TYPE for word in own)]))

    return with_cards(deck, typed)


def _settled(step: Step, tags: set[str]) -> Iterator[Step]:
    """Leave out a draw of a cost that no card has."""
    wanted = step.selector.parts[-1:] or [step.selector] if step.verb == "draw" and step.selector and step.when else []
    if not any(node.value.startswith("cost ") and node.value not in tags for node in wanted):
        yield step
