"""Read the decks, rulesets and questions that a grid names."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.answers.caveats import warn_of_size
from pipeline.cards.deck import Deck
from pipeline.cards.guess import likely_rulesets, unsure_ruleset
from pipeline.cards.load import load_deck
from pipeline.cards.source import is_pasted
from pipeline.errors import InputError
from pipeline.files.catalog import find, named_files
from pipeline.files.deck_files import deck_files, is_many
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import Ruleset, load_ruleset, under_ruleset
from pipeline.sweep.config import Grid


class DeckSource(NamedTuple):
    name: str  # no other deck of the sweep has it
    source: str  # as the user wrote it, or the path that a folder or a pattern gave


class LabelledQuestion(NamedTuple):
    """A question under one label of `mulligans` and one of `plays`."""

    name: str
    policy: str
    play: str
    question: Question


class GridFiles:
    """The files of a sweep's grids. Each deck is read once for each game."""

    def __init__(self, grids: Sequence[Grid], config_dir: Path | None, cards: Path | None) -> None:
        self._config_dir, self._cards = config_dir, cards
        self._decks: dict[tuple[DeckSource, str | None], Deck] = {}
        self._rulesets: dict[str, Ruleset] = {}
        self._sources = _sources(list(dict.fromkeys(place for grid in grids for place in grid.decks or ())), config_dir)
        self.detected = Counter[str]()  # the lists that told each ruleset

    def sources(self, grid: Grid) -> list[DeckSource]:
        """Return each deck once, though several of the grid's places may hold it."""
        by_name: dict[str, DeckSource] = {}
        for source in (source for place in grid.decks or () for source in self._sources[place]):
            by_name.setdefault(source.name, source)
        return list(by_name.values())

    def ruleset(self, name: str) -> Ruleset:
        if name not in self._rulesets:
            self._rulesets[name] = load_ruleset(name, self._config_dir)
        return self._rulesets[name]

    def deck(self, source: DeckSource, ruleset: Ruleset | None) -> tuple[Deck, Ruleset]:
        """Read a deck under this ruleset, or with None under the one that its list makes sure."""
        game = None if ruleset is None else ruleset.game or ""
        if (source, game) not in self._decks:
            deck = load_deck(source.source, game=game, cards=self._cards, config_dir=self._config_dir)
            self._decks[source, game] = replace(deck, name=source.name)
        deck = self._decks[source, game]
        ruleset = ruleset or self._detect(deck, source.source)
        warn_of_size(deck, ruleset)
        return under_ruleset(deck, ruleset), ruleset

    def _detect(self, deck: Deck, place: str) -> Ruleset:
        if not (guess := likely_rulesets(deck)).sure:
            error = unsure_ruleset(deck, place, "rulesets")
            error.remedy += f" Write it as 'rulesets=[{guess.names[0] if guess.names else 'magic'}]'."
            raise error
        self.detected[guess.names[0]] += 1
        return self.ruleset(guess.names[0])

    def questions(self, grid: Grid) -> Iterator[LabelledQuestion]:
        mulligans = {name: {"mulligan": rule} for name, rule in (grid.mulligans or {}).items()} or {"": {}}
        plays = {name: {"play": rules} for name, rules in (grid.plays or {}).items()} or {"": {}}
        for (name, question), policy, play in product(self._questions(grid.questions), mulligans, plays):
            try:
                asked = question.changed(**mulligans[policy], **plays[play])
                yield LabelledQuestion(name, policy, play, with_named_mulligan(asked, self._config_dir))
            except InputError as error:
                labels = {"question": name, "policy": policy, "play": play}
                raise error.within(", ".join(f"{axis} {label}" for axis, label in labels.items() if label)) from None

    def _questions(self, given: Sequence[str] | Mapping[str, Any] | None) -> list[tuple[str, Question]]:
        if isinstance(given, Mapping):
            return [(name, Question.check(keys, f"questions, {name}")) for name, keys in given.items()]
        paths = [find("question", source, self._config_dir) for source in given or ()]
        return [(path.stem, load_question(path)) for path in paths]


def _sources(places: Sequence[str], config_dir: Path | None) -> dict[str, list[DeckSource]]:
    """Return the decks of each place. A deck code or a pasted list has no file, and is named by its number."""
    named = named_files("deck", config_dir)
    pasted = [place for place in places if place == "-" or is_pasted(place, named)]
    sources = {place: [DeckSource(f"the deck {n}".removesuffix(" 1"), place)] for n, place in enumerate(pasted, 1)}
    paths = {place: [path for _, path in deck_files([place], config_dir)] for place in places if place not in sources}
    every = deck_files([path for each in paths.values() for path in each])
    names = {os.path.realpath(path): name for name, path in every}
    for place, found in paths.items():
        many = is_many(place, config_dir)
        sources[place] = [DeckSource(names[os.path.realpath(path)], str(path) if many else place) for path in found]
    return sources
