"""Let one question serve several lists: a card, tag or role that only some have counts as none in the others."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.entry import MAIN
from pipeline.cards.games import type_tags
from pipeline.cards.missing import require_tag
from pipeline.cards.roles import Role, role_named
from pipeline.cards.roles.role import KEY_CARD, MAIN_ATTACKER
from pipeline.cards.text import as_read
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.words import roles_quoted


def roles_in(decks: Sequence[Deck], ruleset: Ruleset, question: Question, near: bool) -> list[dict[str, Role]]:
    """Return each list's roles that the question quotes, chosen so that all the lists are measured alike."""
    own = [roles_quoted(deck, ruleset, question) for deck in decks]
    for word in {word for roles in own for word in roles}:
        every = [role_named(deck, word) for deck in decks]
        tagged = [(deck, role) for deck, role in zip(decks, every, strict=True) if role and role.basis == "tagged"]
        # What the user says of a card in one list goes for that card in a list where it would only be proposed.
        judged = {fold(card.name) for deck, _ in tagged for card in deck.cards}
        chosen = {fold(card.name) for _, role in tagged for card in role.cards}
        if near and word in (MAIN_ATTACKER, KEY_CARD):  # a change of one copy can tip such a proposal
            chosen |= {fold(card.name) for role in every if role for card in role.cards} - judged
        for deck, roles in zip(decks, own, strict=True):
            if (role := roles.get(word)) and role.basis != "tagged":
                names = chosen | ({fold(card.name) for card in role.cards} - judged)
                extra = tuple(card for card in deck.cards if fold(card.name) in names and card not in role.cards)
                roles[word] = replace(role, cards=tuple(c for c in role.cards if fold(c.name) in names) + extra)
    return own


def with_shared_names(decks: Sequence[Deck], ruleset: Ruleset, question: Question, near: bool) -> list[Deck]:
    """Add to each list, with no copies, the cards that only the others have, so that a rule may name them.

    All that depends on the rest of a deck is settled first, so those cards change nothing.
    """
    roles = roles_in(decks, ruleset, question, near)
    settled = [_tagged(_as_read(deck, question), own) for deck, own in zip(decks, roles, strict=True)]
    every = fullest(card for deck in settled for card in deck.cards)
    beside = fullest(card for deck in settled for card in (*deck.commanders, *deck.leaders))
    known = []
    for deck in settled:
        own = {fold(card.name) for card in deck.cards}
        leading = {fold(card.name) for card in (*deck.commanders, *deck.leaders)}
        others = {name: card for name, card in beside.items() if name not in leading} | every
        absent = [replace(card, count=0, zone=MAIN) for name, card in others.items() if name not in own]
        known.append(replace(deck, cards=(*deck.cards, *absent)))
    for tag in sorted(_quoted(question) & {tag for deck in settled for card in deck.cards for tag in card.tags}):
        for place, deck in enumerate(settled):
            if tag in type_tags(ruleset.game) and not any(tag in card.tags for card in deck.cards):
                require_tag(deck, tag, f'counting "{tag}"')  # with no card data it is not known that there are none
            if not any(tag in {fold(card.name), *card.tags} for card in known[place].cards):
                named = Card(tag, 0, tags=frozenset([tag]))
                known[place] = replace(known[place], cards=(*known[place].cards, named))
    return known


def fullest(cards: Iterable[Card]) -> dict[str, Card]:
    """Return, by folded name, the entry that has the most copies."""
    return {fold(card.name): card for card in sorted(cards, key=lambda card: card.count)}


def _quoted(question: Question) -> set[str]:
    rules = [question.asked, question.given, question.mulligan, *question.bottom]
    words: set[str] = set()
    for rule in filter(None, [*rules, *(question.play or ()), *question.take, *question.discard]):
        with suppress(InputError):  # best or auto, or a slip that compiling tells of
            words |= {fold(node.value) for node in parse(Written(rule, "")).walk() if node.shape == "text"}
    return words


def _as_read(deck: Deck, question: Question) -> Deck:
    """Return the deck with its cards as they are read in it. The cards that they create are added again by play."""
    if question.play is None:
        return deck
    read, listed = as_read(deck), {card.name for card in deck.cards}
    tokens = {token.name for card in (*read.cards, *read.side) for token in card.text.tokens} - listed
    return replace(read, cards=tuple(card for card in read.cards if card.name not in tokens))


def _tagged(deck: Deck, roles: Mapping[str, Role]) -> Deck:
    """Return the deck with these roles as tags."""
    names = {word: {card.name for card in role.cards} for word, role in roles.items()}

    def tagged(card: Card) -> Card:
        words = {word for word in names if card.name in names[word]}
        return replace(card, tags=card.tags | words, own_tags=card.own_tags | words) if words else card

    return replace(deck, cards=tuple(map(tagged, deck.cards))) if roles else deck
