"""From a config to its scenarios, every one of them checked."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from pipeline.answers.assumptions import assumptions
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.cards.gaps import size_warning
from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.files.catalog import find
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import Ruleset, load_ruleset
from pipeline.rules.scenario import Scenario
from pipeline.sweep.config import Config, Grid
from pipeline.sweep.limits import check_rows, check_size
from pipeline.sweep.variants import Copies, in_words, label, variants

log = logging.getLogger(__name__)

SLOW_TO_CHECK = 2_000


@dataclass(frozen=True)
class Names:
    """What a person calls a row of the grid."""

    ruleset: str
    deck: str
    variant: str
    question: str
    policy: str
    seat: str

    def __str__(self) -> str:
        return ", ".join(f"{axis} {name}" for axis, name in vars(self).items() if name)


@dataclass(frozen=True)
class Entry:
    """A row of the grid. Rows with different names may hold the same scenario."""

    names: Names
    scenario: Scenario
    copies: Copies
    assumptions: tuple[str, ...]
    has_given: bool

    def row(self, position: int) -> dict[str, Any]:
        scenario = self.scenario
        return vars(self.names) | {
            "position": position,
            "scenario_id": scenario.id,
            "first_turn": scenario.turns[0],
            "last_turn": scenario.last_turn,
            "has_given": self.has_given,
            "assumptions": self.assumptions,
            "definition": scenario.definition,
        }


def expand(config: Config, config_dir: Path | None = None, cards: Path | None = None) -> list[Entry]:
    if (size := check_size(config)) >= SLOW_TO_CHECK:
        log.info(f"Checking {size:,} scenarios.")
    shelf = _Shelf(config_dir, cards)
    entries: dict[Names, Entry] = {}
    rows = 0
    for grid in config.every_grid():
        for entry in _entries(grid, shelf, config.seed):
            if entries.setdefault(entry.names, entry).scenario.id != entry.scenario.id:
                raise InputError(
                    f"{entry.names}: two different scenarios of the grid have these names. "
                    "Rename a file or a mulligan, or vary another card, so that their results can be told apart."
                )
            rows += len(entry.scenario.turns) * len(config.trials) * config.iterations
            check_rows(rows)
    return list(entries.values())


def _entries(grid: Grid, shelf: "_Shelf", seed: int) -> Iterator[Entry]:
    rulesets = [load_ruleset(name, shelf.config_dir) for name in grid.rulesets or ()]
    questions = [asked for name in grid.questions or () for asked in shelf.questions(name, grid.mulligans)]
    # Every file is read before the first rule is compiled, so that a mistyped name is found at once.
    decks = [(shelf.deck(source, ruleset), ruleset) for source in grid.decks or () for ruleset in rulesets]
    for whole, ruleset in decks:
        for copies, deck in variants(whole, grid.vary or {}, grid.fill):
            for (name, policy, question), seat in product(questions, grid.seats or ()):
                names = Names(ruleset.name, deck.name, label(copies), name, policy, seat)
                try:
                    scenario = prepare(deck, ruleset, question, seat, seed)
                except InputError as error:
                    raise InputError(f"{names}: {error}") from None
                assumed = (*assumptions(deck, ruleset, question, seat), *in_words(whole, copies, grid.fill))
                yield Entry(names, scenario, copies, assumed, question.given is not None)


class _Shelf:
    """The user's files, each deck read and warned about once."""

    def __init__(self, config_dir: Path | None, cards: Path | None) -> None:
        self.config_dir = config_dir
        self._cards = cards
        self._decks: dict[tuple[str, str | None], Deck] = {}
        self._sources: dict[str, str] = {}
        self._warnings: set[str] = set()

    def deck(self, source: str, ruleset: Ruleset) -> Deck:
        if (source, ruleset.game) not in self._decks:
            deck = load_deck(source, game=ruleset.game, cards=self._cards, config_dir=self.config_dir)
            if self._sources.setdefault(deck.name, source) != source:
                deck = replace(deck, name=source)  # old/deck.txt beside new/deck.txt
            self._decks[source, ruleset.game] = deck
        deck = self._decks[source, ruleset.game]
        if (warning := size_warning(deck, ruleset.deck_size, ruleset.name)) and warning not in self._warnings:
            self._warnings.add(warning)
            log.warning(warning)
        return deck

    def questions(self, source: str, mulligans: dict[str, str] | None) -> list[tuple[str, str, Question]]:
        """The question's name, a policy's name and the question under that policy."""
        path = find("question", source, self.config_dir)
        question = load_question(path)
        policies = {policy: question.changed(mulligan=rule) for policy, rule in (mulligans or {}).items()}
        return [(path.stem, policy, asked) for policy, asked in (policies or {"": question}).items()]
