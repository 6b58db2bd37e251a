"""Whether the seat matters. Where it does not, one answer serves both."""

from pipeline.cards.deck import Deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat


def seats_that_differ(deck: Deck, ruleset: Ruleset, question: Question) -> tuple[Seat, ...]:
    """Only the first, where the second is sure to be dealt and to play the very same game."""
    played, play = question.play is not None, ruleset.play

    def terms(seat: Seat) -> list[object]:
        dealing: list[object] = [ruleset.hand[seat], ruleset.draws_by_turn(seat, 1), ruleset.mulligan.times[seat]]
        each_turn = [each.by_turn(seat, 1) for each in (*play.limits, play.income, play.ink) if each]
        return dealing + [each_turn, play.coin and seat] * played

    # Any rule may ask for the seat. The word in a card's name only costs the shortcut.
    rules = [question, ruleset.redeal_until, *((c.effects, c.text.tokens) for c in (*deck.cards, *deck.side) if played)]
    asks = question.coin or "player" in repr(rules)
    return SEATS if asks or terms("first") != terms("second") else SEATS[:1]
