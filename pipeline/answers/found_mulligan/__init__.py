"""A good mulligan, found by simulation, for a question whose `best` is past the exact engine's limit."""

from pipeline.cards.deck import Deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat

LOWER_BOUND = "a lower bound on the best, not proved"
STANDS_IN = "Where a figure is marked as a lower bound, the mulligan is a rule found by simulation, and not the best."
NOT_PROVED = (
    "The best mulligan is past the exact engine's limit, so a good rule found by simulation stands in for it. "
    "It is not proved the best: its figures are a lower bound."
)


def with_found_mulligan(
    deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0, *, quick: bool = False
) -> Question:
    """The question with ordinary `mulligan` and `bottom` rules in place of `best`. Any play must be given as rules.

    The search has a stream of its own, so no answer is scored on the games that chose its rules. Its size is counted
    in games and not in seconds, so a seed gives the same rules on any machine. A `quick` search, for one of many
    questions, deals a quarter of the games and tries fewer rules.
    """
    # Loaded only here, as few questions come to this.
    from pipeline.answers.found_mulligan.search import found

    return found(deck, ruleset, question, seat, seed, quick)
