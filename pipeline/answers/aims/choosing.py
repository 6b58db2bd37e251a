"""Choose the first of a ruleset's aims that fits a deck."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.answers.aims.usual_mulligan import usual_mulligan
from pipeline.answers.evaluate import evaluate
from pipeline.answers.naming import quoted
from pipeline.answers.prepare import prepare
from pipeline.answers.unread import unread_of
from pipeline.cards.deck import Deck
from pipeline.cards.roles import roles_of
from pipeline.cards.roles.opponent import only_hinders
from pipeline.cards.roles.role import MAIN_ATTACKER, copies_listed
from pipeline.cards.text import as_played
from pipeline.errors import InputError, listing
from pipeline.language.names import quote
from pipeline.notes import silenced
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import Ruleset, UsualAim, resource_tag

# A briefly trained pilot tells whether a deck meets an aim often enough. Its seed is fixed, so a deck has one aim.
_PROBING_EFFORT, _PROBING_GAMES = 0.08, 512
SELDOM = 0.1  # a deck that powers an attack in fewer games than this is not built for it

POWERED = f"powered({quote(MAIN_ATTACKER)})"


class _UnreadError(InputError):
    """Too much of the deck's text is unread for the aim to fit."""


class PassedOver(NamedTuple):
    """An earlier aim of the ruleset that does not fit the deck."""

    words: str
    why: str  # a clause, with its full stop
    is_for_unread_text: bool

    def __str__(self) -> str:
        return f"The usual aim, {self.words}, does not fit: {self.why}"


@dataclass(frozen=True)
class Aim:
    """The question that a deck is played for when its user asks none."""

    name: str  # the saved question's name
    question: Question
    passed_over: tuple[PassedOver, ...] = ()
    attack: str = ""  # the main attacker's attack, where the aim is not for its dearest

    @property
    def words(self) -> str:
        return _words(self.name, self.question) + f", for {self.attack}" * bool(self.attack)

    @property
    def sentences(self) -> tuple[str, ...]:
        own = f"Aim: {self.words}, up to turn {self.question.turns}. Give a goal for another."
        return (own, *map(str, self.passed_over))

    def content(self) -> dict[str, Any]:
        keys = self.question.model_dump(mode="json", exclude_defaults=True, exclude={"description"})
        return {"name": self.name, "words": self.words, "question": keys, "passed_over": [*map(str, self.passed_over)]}


def aim_of(deck: Deck, ruleset: Ruleset, config_dir: Path | None = None) -> Aim:
    """Return the first aim of the ruleset that fits the deck.

    `config_dir` may hold the user's own version of an aim's question. If no aim fits, the error's `__cause__` says why.
    """
    return aim_among(deck, ruleset, saved_aims(ruleset, config_dir))


def saved_aims(ruleset: Ruleset, config_dir: Path | None) -> tuple[Question, ...]:
    """Read the saved question of each of the ruleset's aims."""
    return tuple(with_named_mulligan(load_question(usual.question, config_dir), config_dir) for usual in ruleset.aims)


def aim_among(deck: Deck, ruleset: Ruleset, saved: tuple[Question, ...]) -> Aim:
    """Do the work of `aim_of` with the questions that `saved_aims` has read."""
    cards = (*deck.cards, *deck.side)
    details = tuple((card.reading, card.own_tags, card.text.printed_text, copies_listed(card)) for card in cards)
    return _first_that_fits(deck, ruleset, saved, details)


@lru_cache(maxsize=4)
def _first_that_fits(deck: Deck, ruleset: Ruleset, saved: tuple[Question, ...], _details: object) -> Aim:
    """Find the aim, which takes a second for a large deck.

    `_details` is part of the cache's key, since they bear on the aim and two equal decks can differ in them.
    """
    reasons: list[PassedOver] = []
    fault = InputError(f"The ruleset {ruleset.name} gives a deck no aim.")
    for usual, as_saved in zip(ruleset.aims, saved, strict=True):
        question = _question_of(usual, as_saved, deck, ruleset)
        try:
            with silenced():
                _check_fit(deck, ruleset, usual, question)
        except InputError as error:
            why = _as_clause(error.cause)
            reasons.append(PassedOver(_words(usual.question, question), why, isinstance(error, _UnreadError)))
            fault = InputError(f"The usual aim does not fit: {why}", error.remedy)
        else:
            return _with_fitting_attack(deck, ruleset, Aim(usual.question, question, tuple(reasons)))
    mend = f" {fault.remedy}" if fault.remedy and any(card.lacks for card in deck.in_game) else ""
    remedy = f'Give a goal such as has("Fireball"), a measure, or a saved question.{mend}'
    raise InputError(
        f"There is no question. {fault.cause}", remedy, field="goal", options=["goal", "measure", "question"]
    ) from fault


def _question_of(usual: UsualAim, saved: Question, deck: Deck, ruleset: Ruleset) -> Question:
    keys: dict[str, Any] = {} if usual.turns is None else {"turns": usual.turns}
    if usual.usual_mulligan or ruleset.mulligan.mechanism == "none":
        keys |= usual_mulligan(deck, ruleset)
    return saved.changed(**keys)


def _words(name: str, question: Question) -> str:
    said = question.description.strip().partition(". ")[0].rstrip(".")
    return f"to {_as_clause(said)}" if said else f"the question {name}"


def _as_clause(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _check_fit(deck: Deck, ruleset: Ruleset, usual: UsualAim, question: Question) -> None:
    """Raise an error that says why the aim does not fit the deck, if it does not."""
    prepare(deck, ruleset, question, "first")
    if unread := _too_much_unread(deck, ruleset, usual.least_read, question):
        raise _UnreadError(f"Some text of {listing(map(quoted, unread), 2)} was not read.")
    if question.measure is not None and not _can_score(deck, ruleset, question):
        raise InputError("No card of the deck can be paid for.")
    if usual.least_chance and 100 * _quick_score(deck, ruleset, question) < usual.least_chance:
        raise InputError(f"A quick try got there by turn {question.turns} in under {usual.least_chance}% of games.")


def _with_fitting_attack(deck: Deck, ruleset: Ruleset, aim: Aim) -> Aim:
    """Return the aim for the main attacker's cheapest attack, if the deck is plainly not built for its dearest."""
    role = roles_of(deck).get(MAIN_ATTACKER) if aim.question.goal == POWERED else None
    if role is None or role.names[1:]:
        return aim
    attacks = [each for card in as_played(deck).cards if card.name in role.names for each in card.effects.attacks]
    a_turn_later = aim.question.changed(turns=aim.question.turns + 1)
    with silenced():
        if len({each.cost.mana_value for each in attacks}) < 2 or _quick_score(deck, ruleset, a_turn_later) >= SELDOM:
            return aim
    name = min(attacks, key=lambda attack: attack.cost.mana_value).name
    return replace(
        aim, question=aim.question.changed(goal=f"powered({quote(MAIN_ATTACKER)}, {quote(name)})"), attack=name
    )


def _too_much_unread(deck: Deck, ruleset: Ruleset, least_read: int, question: Question) -> list[str]:
    """Return the unread cards that bear on the aim, if a commander is among them or too few spells are left."""
    names = [card.name for card in unread_of(deck, ruleset, [question])] if least_read else []
    hindering = {card.name for card in deck.cards if only_hinders(card)}
    names = [name for name in names if name not in hindering]
    spells = {card.name: card.count for card in deck.in_game if resource_tag(ruleset) not in card.tags}
    unread = sum(spells.get(name, 0) for name in names)
    is_too_much = 100 * unread > (100 - least_read) * sum(spells.values())
    return names if is_too_much or any(card.name in names for card in deck.commanders) else []


def _can_score(deck: Deck, ruleset: Ruleset, question: Question) -> bool:
    """Return whether the measure is ever above 0 for a player who keeps every hand and plays whatever is possible."""
    plain = question.changed(mulligan=None, bottom=(), play=question.play and ["True"])
    return evaluate(prepare(deck, ruleset, plain, "first"), "simulate", _PROBING_GAMES).score > 0


def _quick_score(deck: Deck, ruleset: Ruleset, question: Question) -> float:
    """Return the score of a briefly trained pilot."""
    quick = question.changed(effort=_PROBING_EFFORT)
    return evaluate(prepare(deck, ruleset, quick, "first"), "simulate", _PROBING_GAMES).score
