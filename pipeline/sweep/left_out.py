"""Decide which faults leave one deck out of a grid, and which stop the sweep."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from pipeline.answers.figures import counted
from pipeline.cards.deck import Deck
from pipeline.cards.games import type_tags
from pipeline.cards.roles import role_words
from pipeline.errors import InputError, listing, nearest, suggest
from pipeline.language.names import fold, quote
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.sweep.grid_files import DeckSource
from pipeline.sweep.grid_rows import Compiled, GridRow

_MOST_NAMED = 12


class LeftOutDeck(NamedTuple):
    deck: str
    source: str
    question: str  # "" if it is left out of every question
    cause: str

    def __str__(self) -> str:
        return f"{self.deck} is left out{f' of the question {self.question}' * bool(self.question)}. {self.cause}"


class Faults:
    """The faults of one grid. A deck with a fault is left out, as long as another deck can answer the same question."""

    def __init__(self, sources: Sequence[DeckSource], rulesets: Sequence[str]) -> None:
        """`rulesets` are those that the grid names, if any."""
        self._sources, self._rulesets = dict(sources), rulesets
        self._errors: dict[tuple[str, str, str], InputError] = {}  # by deck, named ruleset and question

    def add(self, error: InputError, deck: str, ruleset: str, question: str = "") -> None:
        if len(self._sources) == 1:
            raise error from None
        self._errors.setdefault(self._key(deck, ruleset, question), error)

    def note(self, compiled: Compiled) -> Compiled:
        """Add the row's fault, if it has one. A grid of one deck may lack no name either."""
        names, outcome, unknown = compiled
        if len(self._sources) == 1 and unknown:
            raise next(iter(unknown.values()))
        if isinstance(outcome, InputError):
            self.add(outcome, names.deck, names.ruleset, names.question)
        return compiled

    def rows_kept(self, compiled: Sequence[Compiled], questions: Iterable[str], cards: Iterable[str]) -> list[GridRow]:
        """Return the rows of the decks that stay. `cards` are the names in all the decks, to suggest from."""
        kept = [each for each in compiled if not self._is_left_out(each)]
        answered = {self._key("", each.names.ruleset, each.names.question) for each in kept}
        for ruleset, question in product(self._rulesets or [""], questions):
            if ("", ruleset, question) not in answered:
                raise self._first_error(ruleset, question)
        _require_each_name_somewhere(kept, cards)
        return [each.outcome for each in kept if isinstance(each.outcome, GridRow)]

    def left_out(self) -> list[LeftOutDeck]:
        return [
            LeftOutDeck(deck, self._sources[deck], question, " ".join(error.headline.split()))
            for (deck, _, question), error in self._errors.items()
        ]

    def _key(self, deck: str, ruleset: str, question: str) -> tuple[str, str, str]:
        return deck, ruleset if self._rulesets else "", question

    def _is_left_out(self, compiled: Compiled) -> bool:
        names = compiled.names
        return any(self._key(names.deck, names.ruleset, each) in self._errors for each in ("", names.question))

    def _first_error(self, ruleset: str, question: str) -> InputError:
        """Return the first fault in the question, or if no deck came so far, the first in a list."""
        keys = ((ruleset, question), (ruleset, ""))
        error = next(error for key in keys for (_, *where), error in self._errors.items() if tuple(where) == key)
        error.details += (f"None of the other {counted(len(self._sources) - 1, 'deck')} can be used either.",)
        return error


def _require_each_name_somewhere(compiled: Sequence[Compiled], cards: Iterable[str]) -> None:
    """Raise if every deck lacks a name that a question quotes, since that is likely a slip."""
    lacked_by_all: dict[tuple[str, str, str], dict[str, InputError]] = {}
    for names, _, unknown in compiled:
        so_far = lacked_by_all.setdefault(key := (names.question, names.policy, names.play), unknown)
        lacked_by_all[key] = {name: error for name, error in so_far.items() if name in unknown}
    for name, error in (each for lacked in lacked_by_all.values() for each in lacked.items()):
        others = {card for card in cards if card.casefold() != name.casefold()}
        error.remedy = suggest(name, others) if nearest(name, others) else error.remedy
        error.details += ("No other deck of the grid has it either.",)
        raise error


def names_quoted(question: Question, names: Iterable[str]) -> list[str]:
    """Return those of these cards' names that a rule of the question quotes in full."""
    parts = question.model_dump(exclude={"description"}).values()
    rules = fold(" ".join(str(rule) for part in parts for rule in (part if isinstance(part, tuple | list) else [part])))
    return [name for name in names if fold(quote(name)) in rules or fold(f"'{name}'") in rules]


def names_absent(quoted: Sequence[str], deck: Deck) -> tuple[str, ...]:
    """Return the quoted names that mean nothing in this deck.

    Left to the compiler, "Shock" would be taken for "Wild Shock", and can_pay("Ace") for a faulty cost.
    """
    if not quoted:
        return ()
    known = {*role_words(deck), *type_tags(deck.game)}
    for card in (*deck.cards, *deck.commanders, *deck.leaders):
        known.update([fold(card.name)], card.aliases, card.tags, card.own_tags, card.subtypes or ())
    return tuple({fold(name): name for name in quoted if fold(name) not in known}.values())


def warn_of_lacks(rows: Iterable[GridRow]) -> None:
    """Say in which decks a name of a question matches nothing."""
    decks: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for row in rows:
        for name in row.lacks:
            decks[row.names.question, name][row.names.deck] = None
    for (question, name), lacking in decks.items():
        named = listing(lacking, _MOST_NAMED)
        warn(f'In the question {question}, "{name}" matches no card of {counted(len(lacking), "deck")}: {named}.')
