"""Whether the seat matters. Where it does not, one answer serves both."""

from pipeline.cards.deck import Deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat


def seats_that_differ(deck: Deck, ruleset: Ruleset, question: Question) -> tuple[Seat, ...]:
    """Return both seats, or only the first if the second is sure to be dealt and to play the very same game."""
    # A card with "player" in its name matches too, which only costs the shortcut.
    cards = [(card.effects, card.text.tokens) for card in (*deck.cards, *deck.side) if question.play is not None]
    return SEATS[:1] if seats_alike(ruleset, question) and "player" not in repr(cards) else SEATS


def only_card_data_tells(deck: Deck, ruleset: Ruleset, question: Question) -> bool:
    """Return whether only the card data tells the seats apart.

    Then they differ by little, as by Exotic Orchard on turn 1.
    """
    own = [card.effects for card in (*deck.cards, *deck.side) if card.own_keys]
    return seats_alike(ruleset, question) and "player" not in repr(own)


def seats_alike(ruleset: Ruleset, question: Question) -> bool:
    """Return whether the ruleset and the question treat the seats alike. A card may still ask for the seat."""
    played, play = question.play is not None, ruleset.play

    def terms(seat: Seat) -> list[object]:
        dealing: list[object] = [ruleset.hand[seat], ruleset.draws_by_turn(seat, 1), ruleset.mulligan.times[seat]]
        each_turn = [each.by_turn(seat, 1) for each in (*play.limits, play.income, play.ink) if each]
        return dealing + [each_turn, play.coin and seat] * played

    asks = question.coin or "player" in repr([question, ruleset.redeal_until])
    return not asks and terms("first") == terms("second")
