"""What each card is in a deck for: ramp, a starter, the main attacker. A rule may quote a role as it does a tag."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles import key_cards, opponent, pokemon, resources, yugioh
from pipeline.cards.roles import role as words
from pipeline.cards.roles.opponent import acts_on_opponent
from pipeline.cards.roles.role import Basis, Role, copies_listed
from pipeline.cards.text import as_read
from pipeline.language.names import fold

__all__ = [
    "ROLE_WORDS",
    "Role",
    "acts_on_opponent",
    "may_be_role",
    "meaning_of",
    "role_named",
    "role_words",
    "roles_of",
]


class _RoleFinder(NamedTuple):
    find: Callable[[Deck], Sequence[Card]]  # it is given the deck as it is read, with the counts as they were loaded
    basis: Basis
    meaning: str


_FINDERS = {
    words.RAMP: _RoleFinder(resources.ramp, "read", "gives more to spend than the turn alone would"),
    words.DRAW: _RoleFinder(resources.draw, "read", "draws cards, or picks them from the top of the deck"),
    words.TUTOR: _RoleFinder(resources.tutors, "read", "searches the deck for a card"),
    words.REMOVAL: _RoleFinder(opponent.removal, "read", "rids you of a card that an opponent has in play"),
    words.KEY_CARD: _RoleFinder(key_cards.key_cards, "proposed", key_cards.MEANING),
    words.STARTER: _RoleFinder(
        yugioh.starters, "proposed", "gets the deck going from an empty field, or finds such a card"
    ),
    words.EXTENDER: _RoleFinder(yugioh.extenders, "proposed", "gives a monster beyond the Normal Summon"),
    words.HAND_TRAP: _RoleFinder(yugioh.hand_traps, "proposed", "acts from the hand on the opponent's turn"),
    words.BRICK: _RoleFinder(yugioh.bricks, "proposed", "is wanted in the Deck, and does nothing in the hand"),
    words.MAIN_ATTACKER: _RoleFinder(pokemon.main_attacker, "proposed", pokemon.MEANING),
    words.DRAW_SUPPORTER: _RoleFinder(pokemon.draw_supporters, "read", "is a Supporter that draws cards"),
}
ROLE_WORDS = frozenset(_FINDERS)
_USUAL = (words.RAMP, words.DRAW, words.TUTOR, words.REMOVAL)
_OF_GAME = {
    "magic": _USUAL,
    "yugioh": (words.STARTER, words.EXTENDER, words.HAND_TRAP, words.BRICK),
    "pokemon": (words.MAIN_ATTACKER, words.DRAW_SUPPORTER),
}
# Other tags by which users mean a role, beside its plural.
_ALSO = {words.DRAW: ("card draw",), words.HAND_TRAP: ("handtrap", "handtraps"), words.KEY_CARD: ("key",)}


def roles_of(deck: Deck) -> Mapping[str, Role]:
    """Return the roles of the deck's game that some card has. A user's own tag of that name takes a role's place."""
    roles = (role_named(deck, word) for word in role_words(deck))
    return {role.word: role for role in roles if role and role.copies}


def may_be_role(deck: Deck, word: str) -> bool:
    """Return whether a folded word is a role of the deck's game or a category of its list. No card is read for this."""
    return word in role_words(deck) or any(word in card.own_tags - card.tags for card in deck.cards)


def role_named(deck: Deck, word: str) -> Role | None:
    """Return the role or category of this folded name, or None if there is none or nothing tells of its cards."""
    if not may_be_role(deck, word):
        return None
    if own := tuple(card for card in deck.cards if word in (fold(card.name), *card.tags)):
        return Role(word, own, "tagged")
    for spellings in ({word}, {f"{word}s", *_ALSO.get(word, ())} if word in role_words(deck) else set()):
        if own := tuple(card for card in deck.cards if spellings & {fold(card.name), *card.tags, *card.own_tags}):
            return Role(word, own, "tagged")
    cards = {card.name: card for card in deck.cards}
    found = tuple(cards[name] for name in _found(_SameList(deck), word))
    judged = [card for card in deck.cards if card.reading != "unknown"]
    if not found and not any(card.text.printed_text for card in judged):
        return None
    unknown = (card.name for card in deck.cards if card.count and card.reading == "unknown" and "tags" in card.lacks)
    return Role(word, found, _FINDERS[word].basis, _FINDERS[word].meaning, tuple(unknown) if deck.data_tags else ())


def meaning_of(word: str) -> str:
    """Return what a card of this role does, as a clause with no subject."""
    return _FINDERS[word].meaning


def role_words(deck: Deck) -> tuple[str, ...]:
    """Return the roles that the deck's game has."""
    return _OF_GAME.get(deck.game or "", (*_USUAL, words.KEY_CARD))


class _SameList:
    """A cache key that is equal for decks which differ only in counts that were varied after loading.

    It holds the deck, so that the object ids in the key stay valid.
    """

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        cards = (*deck.cards, *deck.side)
        self._key = deck.game, *((c.name, id(c.text), id(c.effects), c.cost, c.tags, copies_listed(c)) for c in cards)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameList) and self._key == other._key


@lru_cache(maxsize=64)
def _found(same: _SameList, word: str) -> tuple[str, ...]:
    deck = same.deck
    if any(card.count != copies_listed(card) for card in deck.cards):
        deck = replace(deck, cards=tuple(replace(card, count=copies_listed(card)) for card in deck.cards))
    read, listed = as_read(deck), {card.name for card in same.deck.cards}
    steps = (step for card in read.in_game for step in card.effects.steps())
    tokens = {fold(step.text.value) for step in steps if step.verb == "create" and step.text}
    found = (card for card in _FINDERS[word].find(read) if card.count or fold(card.name) not in tokens)
    return tuple(card.name for card in found if card.name in listed)
