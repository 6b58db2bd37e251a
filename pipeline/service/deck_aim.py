"""A deck's aim by itself, with no figure."""

from typing import Unpack

from pipeline.cards.deck import Deck
from pipeline.progress import Watch
from pipeline.service.aims import Aim, question_or_aim
from pipeline.service.inputs import DeckOptions, Place, QuestionOptions, deck_and_ruleset, request


def deck_aim(
    deck: Deck | Place, ruleset: Place | None = None, *, watch: Watch | None = None, **options: Unpack[DeckOptions]
) -> Aim:
    """Return the aim that stands in where no question is asked."""
    with request(deck, watch, options, DeckOptions):
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        _, aim = question_or_aim(cards, rules, None, QuestionOptions(config_dir=options.get("config_dir")))
    assert aim  # as nothing was asked
    return aim
