"""Compile one row of a grid: one deck, ruleset, question and seat."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from pipeline.answers.assumptions import assumptions
from pipeline.answers.caveats import caveats, warn_of_question
from pipeline.answers.evaluate import with_way_out
from pipeline.answers.fingerprint import fingerprint
from pipeline.answers.prepare import prepare
from pipeline.answers.reach import plain_refusal
from pipeline.answers.unread.share import is_read, share_read
from pipeline.answers.variants import Copies, in_words
from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import type_tags
from pipeline.cards.text import as_read
from pipeline.engines.exact import OutOfReach
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.selectors import NoSuchCardError
from pipeline.sweep.pilots import with_pilots
from pipeline.sweep.row_cache import cached_row


@dataclass(frozen=True)
class Names:
    """What a person calls a row of the grid."""

    ruleset: str
    deck: str
    variant: str
    question: str
    policy: str
    play: str
    seat: str

    def __str__(self) -> str:
        return ", ".join(f"{axis} {name}" for axis, name in vars(self).items() if name)


class DeckDetails(NamedTuple):
    """What is stored of a deck as it is listed, beside its figures."""

    source: str
    share_read: float | None  # None if there is no text to read
    unread: tuple[str, ...]

    @classmethod
    def of(cls, deck: Deck, source: str) -> "DeckDetails":
        if not (read := share_read(deck)):
            return cls(source, None, ())
        return cls(source, read.share, tuple(card.name for card in as_read(deck).in_game if not is_read(card)))


class RowInputs(NamedTuple):
    names: Names
    ruleset: Ruleset
    listed: Deck  # before `vary` changed it
    source: str
    deck: Deck
    copies: Copies
    is_first_variant: bool
    question: Question
    seat: Seat
    seed: int
    pilots: int
    absent: tuple[str, ...]  # other decks' cards that the question quotes and this deck lacks


@dataclass(frozen=True, slots=True)
class GridRow:
    """A compiled row of the grid. Rows with different names may hold the same scenario."""

    names: Names
    scenario: Scenario
    copies: Copies
    assumptions: tuple[str, ...]
    has_given: bool
    pilots: int  # 0 without auto
    facts: DeckDetails
    lacks: tuple[str, ...]  # the names and roles in the question that match no card of the deck

    def as_stored(self, position: int) -> dict[str, Any]:
        scenario = self.scenario
        return {
            **vars(self.names),
            **self.facts._asdict(),
            "position": position,
            "scenario_id": scenario.id,
            "first_turn": scenario.turns[0],
            "last_turn": scenario.last_turn,
            "has_given": self.has_given,
            "is_measure": bool(scenario.query.measures),
            "must_last": scenario.query.must_last,
            "assumptions": self.assumptions,
            "definition": scenario.definition,
            "pilots": self.pilots,
            "lacks": self.lacks,
        }


class Compiled(NamedTuple):
    names: Names
    outcome: GridRow | InputError
    unknown: dict[str, InputError]  # each name that the deck lacks, with the error to raise if every deck does


class RowCompiler:
    """Variants of a deck have most of their parts in common, so it keeps each part once, to fit a large grid."""

    def __init__(self) -> None:
        self._seen: dict[Any, Any] = {}
        self._details: tuple[Deck, DeckDetails] | None = None  # of the latest deck

    def compile(self, inputs: RowInputs) -> Compiled:
        if inputs.question.play is not None and inputs.deck.data_tags:
            return cached_row(fingerprint(inputs), partial(self._compile, inputs))
        return self._compile(inputs)

    def _compile(self, inputs: RowInputs) -> Compiled:
        """Compile a row. A name that the deck lacks is added to it with the count 0, so that it matches nothing."""
        unknown: dict[str, InputError] = {}
        while True:
            try:
                return Compiled(inputs.names, self._row(inputs, (*inputs.absent, *unknown)), unknown)
            except InputError as raised:
                error = raised.within(str(inputs.names))
            if (name := _name_lacked(error, inputs.deck)) is None or name in unknown:
                return Compiled(inputs.names, error, unknown)
            unknown[name] = error

    def _row(self, inputs: RowInputs, unknown: Sequence[str]) -> GridRow:
        names, ruleset, listed, source, deck, copies, is_first_variant, question, seat, seed, pilots, _ = inputs
        if not self._details or self._details[0] is not listed:
            self._details = listed, DeckDetails.of(listed, source)
        padded = replace(deck, cards=(*deck.cards, *(Card(name, 0) for name in unknown))) if unknown else deck
        scenario = prepare(padded, ruleset, question, seat, seed)
        if scenario.uses_policy and not scenario.auto and (refusal := plain_refusal(scenario)):
            raise needs_exact_engine(refusal, scenario)
        if is_first_variant and not (names.play and question.play is None):  # a label for no play needs no reminder
            warn_of_question(listed, ruleset, question)
        remarks = [caveat.text for caveat in caveats(padded, ruleset, question, scenario)]
        said = assumptions(padded, ruleset, question, seat, must_last=[question.asked] * scenario.query.must_last)
        lacking = [f'This deck has no "{name}" to draw, so that name matches nothing.' for name in unknown]
        return GridRow(
            names,
            self._scenario(with_pilots(scenario, pilots)),
            self._each(copies),
            self._each((*said, *remarks, *lacking, *in_words(listed, deck, copies))),
            question.given is not None,
            pilots if scenario.auto else 0,
            self._details[1],
            (*unknown, *_empty_roles(scenario)),
        )

    def _scenario(self, scenario: Scenario) -> Scenario:
        parts = {name: self._one(getattr(scenario, name)) for name in ("deal", "mulligan", "query", "play")}
        return replace(scenario, kinds=self._each(scenario.kinds), **parts)

    def _each(self, values: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(map(self._one, values))

    def _one(self, value: Any) -> Any:
        return self._seen.setdefault(value, value)


def compile_rows(batch: Sequence[RowInputs]) -> list[Compiled]:
    return list(map(RowCompiler().compile, batch))


def needs_exact_engine(refusal: OutOfReach, scenario: Scenario) -> InputError:
    """Return the error for a scenario with `best` that is out of the exact engine's reach."""
    error = with_way_out(refusal, scenario)
    error.options = ()  # a sweep has no flag for them
    return error


def _name_lacked(error: InputError, deck: Deck) -> str | None:
    """Return the name in the question that the deck surely lacks, if that is what the error is about."""
    if error.field == "deck" or not isinstance(error, NoSuchCardError):
        return None
    name = error.name
    is_unsure = any("tags" in card.lacks for card in deck.cards) and fold(name) in type_tags(deck.game)
    return None if is_unsure else name


def _empty_roles(scenario: Scenario) -> list[str]:
    """Return the roles that the question quotes and that no card has. The compiler takes those without complaint."""
    if '"aliases"' not in scenario.definition:
        return []
    return [word for word, names in json.loads(scenario.definition)["deck"].get("aliases", {}).items() if not names]
