"""Now and then a pilot that is trained to spend learns to do little. This tells when, and what to play in its place."""

from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat

_GAMES = 512
_CLEARLY_LESS = 0.9  # a pilot that is trained well spends a quarter to a half more than the plain rule
_WHATEVER_CAN_BE = ("True",)


def plain_total(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat) -> float:
    """Return a measure's total for a player who keeps every hand and plays whatever is possible."""
    plain = question.changed(mulligan=None, bottom=(), play=question.play and _WHATEVER_CAN_BE)
    with silenced():
        return evaluate(prepare(deck, ruleset, plain, seat), "simulate", _GAMES).score


def is_badly_trained(total: float, deck: Deck, ruleset: Ruleset, question: Question, seat: Seat) -> bool:
    """Return whether a pilot with this total of the question's measure does clearly worse than that player."""
    return question.plays_auto and total < _CLEARLY_LESS * plain_total(deck, ruleset, question, seat)


def stand_ins(question: Question) -> list[Question]:
    """Return the questions to try in turn: one that trains a pilot anew, and one that needs none to play."""
    return [question.changed(effort=question.effort / 2), question.changed(play=_WHATEVER_CAN_BE)]
