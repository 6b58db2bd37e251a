"""Which of a deck's cards are its lands, and the exact chances of holding too few or too many of them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pipeline.answers.aims import usual_mulligan
from pipeline.answers.evaluate import evaluate
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import how_to_tag, require_tag
from pipeline.errors import InputError
from pipeline.language.names import fold, quote
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat

_FEWEST, _SCREW_TURN = 3, 4
_TOO_MANY, _FLOOD_TURN = 8, 7


class Mishap(NamedTuple):
    """Screw or flood, as a question whose goal on its last turn gives the chance."""

    name: str  # "screw" or "flood"
    words: str
    question: Question


def land_tag(ruleset: Ruleset) -> str | None:
    """Return the tag of the cards that are played for free, one a turn, to pay for the rest, if the game has such."""
    return fold(ruleset.play.free_tag) if ruleset.play.free_tag else None


def lands_in(deck: Deck, ruleset: Ruleset) -> list[Card]:
    """Return the deck's lands, and refuse a deck or a game that has none. A card without data is no land."""
    if not (tag := land_tag(ruleset)):
        cause = f"The ruleset {ruleset.name} has no lands, nor any card that stands for them."
        raise InputError(cause, "For the number of another sort of card, use tune.", field="ruleset")
    if not (lands := [card for card in deck.cards if card.count and tag in card.tags]):
        if tag in deck.data_tags:
            require_tag(deck, tag, f"the number of {plural(tag)}")
        raise InputError(f'No card of {deck.name} is tagged "{tag}".', how_to_tag(deck, tag), field="deck")
    return lands


def plural(tag: str, number: int = 2) -> str:
    """Return "lands" for land. Players say "power" of any number."""
    return tag if tag == "power" or abs(number) == 1 else f"{tag}s"


def screw_and_flood(deck: Deck, ruleset: Ruleset) -> tuple[Mishap, Mishap]:
    """Return screw and flood as questions without play, under the usual mulligan. They count only lands drawn."""
    lands_in(deck, ruleset)
    tag, opening = land_tag(ruleset) or "", usual_mulligan(deck, ruleset)
    # Which spell goes under the deck makes no difference to the lands, and leaving that out makes a solve quick.
    opening["bottom"] = tuple(rule for rule in opening["bottom"] if not rule.startswith("card(cost"))

    def question(test: str, turn: int) -> Question:
        return Question(goal=f"count({quote(tag)}) {test}", turns=turn, from_turn=turn, **opening)

    few, many = question(f"< {_FEWEST}", _SCREW_TURN), question(f">= {_TOO_MANY}", _FLOOD_TURN)
    return (
        Mishap("screw", f"under {_FEWEST} {plural(tag)} on turn {_SCREW_TURN}", few),
        Mishap("flood", f"{_TOO_MANY} or more {plural(tag)} by turn {_FLOOD_TURN}", many),
    )


def chance_with(lands: int, mishap: Mishap, deck: Deck, ruleset: Ruleset, seats: Sequence[Seat]) -> float:
    """Return the mishap's chance, averaged over the seats, if the deck had this many lands and kept its size."""
    tag = land_tag(ruleset) or ""
    plain = Deck(deck.name, (Card(tag, lands, tags=frozenset([tag])),), deck.size - lands)
    return fmean(evaluate(prepare(plain, ruleset, mishap.question, seat)).score for seat in seats)
