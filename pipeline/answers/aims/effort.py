"""How long a pilot may train for an answer that is wanted within seconds, such as a verdict or a sample game."""

from contextlib import suppress
from pathlib import Path

from pipeline.answers.aims.choosing import Aim
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import Ruleset

_GOAL_EFFORT = 0.4
_LARGE_DECK, _LARGE_DECK_EFFORT = 90, 0.15


def quick_effort(deck: Deck, ruleset: Ruleset, aim: Aim | None, config_dir: Path | None = None) -> float:
    """Return the most effort to spend on the deck's aim, or with no `aim` on the user's own goal.

    An aim's question states the effort that its game needs, and only a large deck gets less. A user's goal is allowed
    as much as any played aim of the ruleset: with less than its aim's, a Pokemon deck falls by up to 20 points.
    """
    if deck.size >= _LARGE_DECK:
        return _LARGE_DECK_EFFORT
    if aim:
        return aim.question.effort
    efforts = [_GOAL_EFFORT]
    for usual in ruleset.aims:
        with suppress(InputError):  # a faulty aim is no reason to refuse another question
            if (question := load_question(usual.question, config_dir)).plays_auto:
                efforts.append(question.effort)
    return max(efforts)
