"""In a position so small that the best play is quickly found, auto need not make do with its own rules."""

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import QUICK_STATES, TIE, OutOfReach, solve
from pipeline.notes import collecting, inform
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import Ruleset, Seat

_STATES = QUICK_STATES // 10


def best_if_better(deck: Deck, ruleset: Ruleset, question: Question, rules: Question, seat: Seat) -> Question:
    """Return the question with `play: best` if that is cheap and beats the rules that auto wrote, and else the rules.

    The best play is never used where there are prizes, since it knows which cards those are.
    """
    if not question.start or question.take or question.discard or question.given is not None:
        return rules
    if ruleset.prizes if question.start.prizes is None else question.start.prizes:
        return rules
    best = rules.changed(play=(BEST,), take=(), discard=())
    try:
        with collecting():  # what compiling says is said once
            most, reached = (_score(deck, ruleset, each, seat) for each in (best, rules))
    except OutOfReach:
        return rules
    if most <= reached + TIE:
        return rules
    inform(f"In the {seat} seat auto used the best play, which is quick to find here and beats its own rules.")
    return best


def _score(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat) -> float:
    scenario = as_scored(prepare(deck, ruleset, question, seat))
    return Evaluation(scenario.turns, solve(scenario, _STATES)).score
