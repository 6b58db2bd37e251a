"""Tag the cards that a reading's searches can find, and withdraw a search for which the data is lacking."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.entry import MAIN, SIDE_ZONES
from pipeline.cards.games import Game
from pipeline.cards.reading import Reading
from pipeline.cards.text.clauses import within
from pipeline.cards.text.families import is_in_family
from pipeline.language.abilities import Effects
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node

Known = tuple[Card, Record | None]

_NAMED = r"named (.+)"
_COST = r"cost (\d{1,3})(?: or (less|more))?"


class Targets:
    """Matches effects to a deck. A quoted word in small letters is a tag or trait, any other a name."""

    def __init__(self, cards: Sequence[Known], game: Game, data_tags: frozenset[str], marks: set[str]) -> None:
        self._cards, self._game, self._data_tags = cards, game, data_tags
        self._marks = {*marks, *game.marks} - {*game.data.tags}
        self._names = {name for card, _ in cards for name in (fold(card.name), *card.aliases)}
        self._used_tags = {tag for card, _ in cards for tag in card.tags}
        self._drawn = [each for each in cards if each[0].zone == MAIN and each[0].count]
        self._side = [each for each in cards if each[0].zone in SIDE_ZONES]
        self._side *= any("side" in _searched(card.effects) for card, _ in cards)
        self._new_tags: dict[str, str] = {}  # maps each tag to the word that it stands for

    def settled(self) -> list[Card]:
        cards = [self._settle(card) for card, _ in self._cards]
        return [self._tagged(card, record) for card, (_, record) in zip(cards, self._cards, strict=True)]

    def _settle(self, card: Card) -> Card:
        effects = card.effects
        if not effects:
            return card
        for word in _words(card.own_effects):
            if self._is_trait(word) and None not in self._answers(word, self._drawn):
                self._new_tags[fold(word)] = word
        if card.text.fit:  # such a reader settles its own cards
            return card
        from_side = "does" not in card.own_keys and "side" in _searched(effects)
        words = [word for word in _words(effects, from_data=True) if self._needs_data(word)]
        answers = {word: self._answers(word, self._side if from_side else self._drawn) for word in words}
        unsure = [word for word in words if None in answers[word]]
        which = " or ".join(f'"{word}"' for word in unsure)
        unread = (f"Whether a card without data is {which}.",) if unsure else ()
        needed = unsure or (words if from_side else [])
        enough = any if from_side or any(map(_has_data, self._drawn)) else all
        if needed and not enough(True in answers[word] for word in needed):
            return _without_steps(card, unread)
        effects = effects.reworded(self._reworded)
        reading = "part" if unread else card.reading
        text = replace(card.text, effects=effects, reading=reading, unread=card.text.unread + unread)
        return replace(card, effects=effects, reading=reading, text=text)

    def _needs_data(self, word: str) -> bool:
        return self._is_trait(word) or (word.islower() and word not in self._marks and fold(word) not in self._names)

    def _is_trait(self, word: str) -> bool:
        return any(re.fullmatch(pattern, word) for pattern in (_NAMED, _COST, *self._game.traits))

    def _reworded(self, node: Node) -> Node:
        return replace(node, value=self._tag_for(node.value)) if node.from_data else node

    def _tag_for(self, word: str) -> str:
        """Return the tag that stands for a word. A data tag is refused while a card lacks data, so it gets a twin."""
        if self._is_trait(word):
            self._new_tags[fold(word)] = word
        elif word in self._data_tags and None in self._answers(word, [*self._drawn, *self._side]):
            self._new_tags[f"known {word}"] = word
            return f"known {word}"
        return word

    def _tagged(self, card: Card, record: Record | None) -> Card:
        tags = {tag for tag, word in self._new_tags.items() if self._is(word, card, record)}
        return replace(card, text=replace(card.text, tags=card.text.tags | tags)) if tags else card

    def _answers(self, word: str, cards: Sequence[Known]) -> set[bool | None]:
        return {self._is(word, card, record) for card, record in cards}

    def _is(self, word: str, card: Card, record: Record | None) -> bool | None:
        """Return whether the word is true of the card, or None if neither its tags nor its data tell."""
        if fold(word) in card.tags | card.text.tags:
            return True
        if found := re.fullmatch(_NAMED, word):
            return _is_named(found[1], card, record)
        if found := re.fullmatch(_COST, word):
            cost, sides = card.cost and card.cost.number, [found[2]] if found[2] else ["less", "more"]
            return None if "cost" in card.lacks else all(within(cost, found[1], side) for side in sides)
        for pattern, holds in self._game.traits.items():
            if found := re.fullmatch(pattern, word):
                return holds(found, record) if record and record.faces else None
        elsewhere = any(each in card.tags and word not in tags for each, tags in self._game.sections.items())
        # Tags that the user gave tell nothing of a word that the user never uses.
        untold = "tags" in card.lacks or not (_has_data((card, record)) or word in self._used_tags)
        return None if untold and not elsewhere else False


def _has_data(known: Known) -> bool:
    return bool(known[1] and known[1].faces)


def _is_named(part: str, card: Card, record: Record | None) -> bool | None:
    """Return whether the card belongs to this family, or None if only its id is known."""
    if record is None:
        return None if card.name == card.id else fold(part) in fold(card.name)
    also = re.findall(r'always treated as (?:an? )?"([^"]+)"', record.faces[0].text) if record.faces else []
    return any(is_in_family(name, part, record.details.get("archetype")) for name in (record.name, *also))


def _without_steps(card: Card, unread: tuple[str, ...]) -> Card:
    """Return the card without its reading's steps, so that no price is paid for a search that finds nothing."""
    old = card.effects
    attacks = tuple(replace(attack, does=(), when=None) for attack in old.attacks)
    printed = {key: getattr(old, key) for key in ("tapped", "hp", "retreat", "evolves_from", "first_stage")}
    effects = with_own_keys(Effects(**printed, attacks=attacks), card.own_effects, card.own_keys)
    finds = card.provides and _searched(old) and "side" not in _searched(old)
    unread += card.text.unread
    reading: Reading = "whole" if not unread else "part" if effects else "none"
    provides = Cost() if finds else card.text.provides
    text = replace(card.text, effects=effects, reading=reading, unread=unread, provides=provides, assumes=())
    return replace(card, effects=effects, reading=reading, text=text)


def _searched(effects: Effects) -> set[str | None]:
    """Return the places that the card searches as it is played."""
    return {step.source for step in effects.does if step.verb == "search"}


def _words(effects: Effects, *, from_data: bool = False) -> list[str]:
    """Return the names and tags that a reading quotes, or else those that the user's own keys do."""
    return list(dict.fromkeys(node.value for node in effects.quoted() if node.from_data == from_data))
