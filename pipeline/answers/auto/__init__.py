"""`play: auto` and `mulligan: auto`: ordinary rules, written for one deck and goal."""

from pipeline.answers.seats import seats_alike
from pipeline.cards.deck import Deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat


def with_auto_rules(
    deck: Deck,
    ruleset: Ruleset,
    question: Question,
    seat: Seat,
    seed: int = 0,
    *,
    improve: bool = True,
    may_solve: bool = False,
) -> Question:
    """The question with each `auto` written out as rules. Any other question comes back as it is.

    Without `improve` no trial games are played, which is quicker and a little worse. With `may_solve`, a small
    position may get `play: best` in place of rules.
    """
    if not (question.plays_auto or question.mulligans_auto):
        return question
    # Loaded only here, as most questions have no auto and would pay for it at start-up.
    from pipeline.answers.auto.solving import best_if_better
    from pipeline.answers.auto.writing import written

    rules = written(deck, ruleset, question, "first" if seats_alike(ruleset, question) else seat, seed, improve)
    return best_if_better(deck, ruleset, question, rules, seat) if may_solve and question.plays_auto else rules
