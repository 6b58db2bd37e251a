"""Text that moves no card, and is played only in a deck where another card asks about it."""

import re
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card, Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.conditions import CORPSES
from pipeline.cards.text.hearthstone.dialect import LOCATIONS, SPENDS_CORPSES, WEAPON_ATTACK, Dialect
from pipeline.cards.text.hearthstone.lines import acting, context_of, is_rewritten

_Reader = Callable[[Record, Dialect], CardText]

_UNPLAYED_BONUS = "Some of the deck's bonuses to a weapon's Attack are not counted."


def with_what_is_asked(deck: Deck, read: _Reader) -> Deck:
    """Read again the cards that change something which another card asks about."""
    asked = frozenset(each for card in deck.cards if (context := context_of(card)) for each in context.asks_about)
    if not asked:
        return deck
    deck = with_cards(deck, lambda card: _read_again(card, asked, read))
    is_short = any(_may_buff_a_weapon(card) and WEAPON_ATTACK not in repr(card.effects) for card in deck.cards)
    return with_cards(deck, _short_of_a_bonus) if is_short else deck


def _may_buff_a_weapon(card: Card) -> bool:
    if not (context := context_of(card)):
        return False
    text = context.record.faces[0].text
    return (context.kind == "weapon" or "weapon" in text or "Equip" in text) and bool(
        re.search(r"\+\d(?: Attack|/)|[Dd]ouble|[Ss]et the Attack", text)
    )


def _read_again(card: Card, asked: frozenset[str], read: _Reader) -> Card:
    if not (context := context_of(card)) or is_rewritten(card):
        return card
    may_act = {
        WEAPON_ATTACK: _may_buff_a_weapon(card),
        LOCATIONS: context.kind == "location",
        CORPSES: SPENDS_CORPSES.search(context.record.faces[0].text),
    }
    if not any(may_act[each] for each in asked):
        return card
    text = read(context.record, replace(context.game, asked_about=asked))
    return acting(replace(card, text=replace(text, unread=card.text.unread)), text.effects)


def _short_of_a_bonus(card: Card) -> Card:
    if not (context := context_of(card)) or WEAPON_ATTACK not in context.asks_about:
        return card
    text = replace(card.text, reading="part", unread=(*card.text.unread, _UNPLAYED_BONUS))
    return replace(card, reading="part", text=text)
