"""Makers of a token whose types, keywords or school are not known, in a deck where a card asks about them."""

import re
from collections import defaultdict

from pipeline.cards.data.record import Record
from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.context import TokenCard
from pipeline.cards.text.hearthstone.dialect import FACTIONS, HEARTHSTONE, SCHOOLS
from pipeline.cards.text.hearthstone.doubts import in_doubt
from pipeline.cards.text.hearthstone.lines import context_of, own_context
from pipeline.cards.text.hearthstone.token_facts import KEYWORD, SCHOOL, TYPE, UNSURE
from pipeline.cards.text.hearthstone.traits import holds_of

# The words that ask about each fact.
_ASKING = {
    TYPE: "|".join((*HEARTHSTONE.tribes, FACTIONS)),
    KEYWORD: (
        "with (?:charge|deathrattle|divine shield|elusive|lifesteal|magnetic|poisonous|reborn|rush|spell damage|"
        "stealth|taunt|windfury)"
    ),
    SCHOOL: f"(?:{SCHOOLS}) spell",
}


def with_doubts_of_token_traits(deck: Deck, asked: set[str]) -> Deck:
    words = sorted({word.removesuffix(OF_TYPE) for word in asked})
    questions = [(fact, word) for fact, pattern in _ASKING.items() for word in words if re.fullmatch(pattern, word)]
    namesakes = defaultdict(list)
    for token in (token for card in (*deck.cards, *deck.side) for token in _tokens(card)):
        namesakes[token.keys["name"]].append(token.record)

    def doubted(card: Card) -> Card:
        names = [token.keys["name"] for token in _tokens(card)] if own_context(card) else []
        unread = [
            f'The {fact} of its token "{name}" may not be as played.'
            for name in names
            for fact, word in questions
            if _is_open(fact, word, namesakes[name])
        ]
        return in_doubt(card, unread, [])

    return with_cards(deck, doubted) if questions else deck


def _tokens(card: Card) -> tuple[TokenCard, ...]:
    return context.tokens if card.text.tokens and (context := context_of(card)) else ()


def _is_open(fact: str, word: str, records: list[Record]) -> bool:
    """Return whether the word may fit a token or not. Tokens of one name are played as one card, so they must agree."""
    answers = {holds_of(record, word, HEARTHSTONE) for record in records}
    return len(answers) > 1 or (answers == {False} and any(fact in each.details.get(UNSURE, ()) for each in records))
