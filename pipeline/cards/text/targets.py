"""Which cards of this deck the effects that were read can mean, and what follows where the data does not tell."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card
from pipeline.cards.entry import MAIN, SIDE_ZONES
from pipeline.cards.games import Game
from pipeline.cards.reading import Reading
from pipeline.cards.text.clauses import within
from pipeline.language.abilities import NO_EFFECTS, Effects, Mode, Use
from pipeline.language.cost import Cost
from pipeline.language.names import fold

Known = tuple[Card, Record | None]

# Text in quotes that selects cards has the group "word". Places, mana and the like are matched only to be passed over.
_QUOTED = re.compile(
    r"""(?:(?:to|from|rest)\s*=|(?:add|mode|can_cast|can_pay)\s*\(|(?:create|allow)\s*\([^"']*)\s*(?:"[^"]*"|'[^']*')"""
    r"""|(?P<quote>["'])(?P<word>(?:\\.|[^\\])*?)(?P=quote)"""
)
_NAMED = r"named (.+)"
_COST = r"cost (\d{1,3})(?: or (less|more))?"
_FROM_SIDE = re.compile(r"""from\s*=\s*["']side["']""")
_KEYS = ("does", "when", "tapped", "enters", "cheaper", "use", "modes", "other_uses", "dies")


class Targets:
    """In a reading, a word in small letters is a tag or a trait, and any other is a card's name."""

    def __init__(self, cards: Sequence[Known], game: Game, data_tags: frozenset[str], marks: set[str]) -> None:
        self._cards, self._game, self._data_tags = cards, game, data_tags
        self._marks = {*marks, *game.marks} - {*game.data.tags}
        self._names = {name for card, _ in cards for name in (fold(card.name), *card.aliases)}
        self._used_tags = {tag for card, _ in cards for tag in card.tags}
        self._drawn = [each for each in cards if each[0].zone == MAIN and each[0].count]
        self._side = [each for each in cards if each[0].zone in SIDE_ZONES]
        self._side *= any(_FROM_SIDE.search(card.effects.does or "") for card, _ in cards)
        self._new_tags: dict[str, str] = {}  # each with the word that it stands for

    def settled(self) -> list[Card]:
        cards = [self._settle(card) for card, _ in self._cards]
        return [self._tagged(card, record) for card, (_, record) in zip(cards, self._cards, strict=True)]

    def _settle(self, card: Card) -> Card:
        effects = card.effects
        if not effects or (card.text.fit and not effects.own_keys):  # such a reader settles its own cards
            return card
        for word in _words(effects, effects.own_keys):
            if self._is_trait(word) and None not in self._answers(word, self._drawn):
                self._new_tags[fold(word)] = word
        keys = [] if card.text.fit else [key for key in _KEYS if effects.is_read(key)]
        from_side = effects.is_read("does") and _FROM_SIDE.search(effects.does or "")
        words = [word for word in _words(effects, keys) if self._needs_data(word)]
        answers = {word: self._answers(word, self._side if from_side else self._drawn) for word in words}
        unsure = [word for word in words if None in answers[word]]
        which = " or ".join(f'"{word}"' for word in unsure)
        unread = (f"Whether a card without data is {which}.",) if unsure else ()
        needed = unsure or (words if from_side else [])
        enough = any if from_side or any(map(_has_data, self._drawn)) else all
        if needed and not enough(True in answers[word] for word in needed):
            return _without_steps(card, unread)
        effects = replace(effects, **{key: _reworded(getattr(effects, key), self._tag_for) for key in keys})
        reading = "part" if unread else card.reading
        text = replace(card.text, effects=effects, reading=reading, unread=card.text.unread + unread)
        return replace(card, effects=effects, reading=reading, text=text)

    def _needs_data(self, word: str) -> bool:
        return self._is_trait(word) or (word.islower() and word not in self._marks and fold(word) not in self._names)

    def _is_trait(self, word: str) -> bool:
        return any(re.fullmatch(pattern, word) for pattern in (_NAMED, _COST, *self._game.traits))

    def _tag_for(self, word: str) -> str:
        """A tag of the data is refused while a card lacks its tags, but a search may find the cards that are known."""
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
        """None where nothing tells."""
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
    """Capitals count where the name is the data's: a "HERO" is no "Hero"."""
    if record is None:
        return None if card.name == card.id else fold(part) in fold(card.name)
    also = re.findall(r'always treated as (?:an? )?"([^"]+)"', record.faces[0].text) if record.faces else []
    return any(part in name for name in (record.name, *also))


def _without_steps(card: Card, unread: tuple[str, ...]) -> Card:
    """A search that can find nothing is not played for its price alone."""
    old = card.effects
    kept = {key: getattr(old, key) for key in (*old.own_keys, "tapped")}
    effects = replace(NO_EFFECTS, **kept, from_data=True, own_keys=old.own_keys, library=old.library)
    finds = card.provides and old.does and "search" in old.does and not _FROM_SIDE.search(old.does)
    unread += card.text.unread
    reading: Reading = "whole" if not unread else "part" if effects else "none"
    provides = Cost() if finds else card.text.provides
    text = replace(card.text, effects=effects, reading=reading, unread=unread, provides=provides, assumes=())
    return replace(card, effects=effects, reading=reading, text=text)


def _words(effects: Effects, keys: Sequence[str] | frozenset[str]) -> list[str]:
    words: list[str] = []

    def note(word: str) -> str:
        words.append(word)
        return word

    for key in _KEYS:
        if key in keys:
            _reworded(getattr(effects, key), note)
    return list(dict.fromkeys(words))


def _reworded(value: object, new: Callable[[str], str]) -> Any:
    """With each word that selects cards put through `new`, in a rule, in steps, or in all of a use or the modes."""
    if isinstance(value, str):
        return _QUOTED.sub(lambda m: m["quote"] + new(m["word"]) + m["quote"] if m["quote"] else m[0], value)
    if isinstance(value, Use):
        return replace(value, does=_reworded(value.does, new), when=_reworded(value.when, new))
    if isinstance(value, Mode):
        keys = {key: _reworded(getattr(value.effects, key), new) for key in _KEYS}
        return replace(value, effects=replace(value.effects, **keys))
    return tuple(_reworded(each, new) for each in value) if isinstance(value, tuple) else value
