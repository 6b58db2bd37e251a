"""Where a right number could be taken for the answer to another question, say so."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.cards.deck import Deck
from pipeline.cards.games import GAMES
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class Caveat:
    """A remark that belongs beside the figures of some turns."""

    turns: range
    text: str
    options: tuple[str, ...] = ()


def caveats(deck: Deck, ruleset: Ruleset, question: Question, scenario: Scenario) -> Iterator[Caveat]:
    yield from ()


def warn_of_size(deck: Deck, ruleset: Ruleset) -> None:
    if ruleset.allows_size(deck.size):
        return
    cards, usual = "1 card" if deck.size == 1 else f"{deck.size} cards", ruleset.deck_size
    fact = f"{deck.name} has {cards} to draw from; the usual size under {ruleset.name} is {usual}."
    if deck.size < usual:
        warn(f"{fact} To fill it with blanks, set its size to {usual}.", "size")
    elif deck.size <= usual + 2 and (leader := GAMES[deck.game].leader if deck.game in GAMES else "leader"):
        warn(f"{fact} If it holds a {leader}, set that aside.", "set_aside")
    else:
        warn(fact)
