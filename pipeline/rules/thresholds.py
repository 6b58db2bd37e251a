"""The compiled form of a rule: steps of the form "this weighted sum is at least that", the last being the verdict.

And, or, has_each and can_pay all come down to such steps, so an engine needs to know only this one thing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pipeline.cards.deck import MOST_CARDS
from pipeline.language.steps import MOST_MOVED
from pipeline.language.words import TALLIES
from pipeline.rules.question import MOST_IN_HAND, MOST_TURNS

# What a term reads: a zone, tally or number that a record in `language.words` names, or one of these.
#   step        the verdict of an earlier step
#   cast        whether one of the scenario's can_cast costs can be paid
#   probe       one of the scenario's probes, which a played game works out as it is asked
#   just_drawn  the cards of this turn's draw, which stand in for `card` where a turn draws several
# `card` is 1 for the current card's kind, and `old` counts the cards in play since the turn began. `deck` is the top,
# the middle and the cards under. Of `counters`, the term names a place on the card whose rule it is.
# `beneath` is under an evolved Pokemon.
# Without play, `hand` holds a start's cards in play too, and the only tally is `drawn`.
Source = str
MOST_REDEALS_COUNTED = 100  # more count as this many
MOST_POINTS = 1_000_000  # more life, damage or counters than this count as this many
ZONES: tuple[Source, ...] = ("hand", "play", "deck", "graveyard", "exile", "prized", "beneath")  # a card is in one
# These happen to a card's ordinary face, and the others to any face.
EVENTS_OUTSIDE_PLAY = (
    *("drawn", "discarded", "buried", "milled", "unburied", "cycled"),
    *("added", "banished", "sent", "destroyed", "tributed", "thrown", "moved", "inked", "resolved"),
)
# These count the face that was played.
ONLY_IN_PLAY: tuple[Source, ...] = (
    "play",
    "old",
    "beneath",
    *(name for name, tally in TALLIES.items() if tally.event not in EVENTS_OUTSIDE_PLAY),
)
BY_KIND: tuple[Source, ...] = tuple(
    dict.fromkeys(
        ["hand", "card", "kept", "prized", "just_drawn", "deck", "graveyard", "exile", *ONLY_IN_PLAY, *TALLIES]
    )
)

MOST_ACTIONS = 200  # in a turn; each trigger that is set off counts as one
MOST_IN_GAME = 3 * MOST_CARDS + 1  # the deck, the cards beside it, those created, and the Coin

_MOST_AT_ONCE = {
    "card": 1,
    **dict.fromkeys(["kept", "prized", "just_drawn"], MOST_IN_HAND),
    **dict.fromkeys(["this_turn", "used"], MOST_ACTIONS),
    "casts": MOST_ACTIONS * MOST_TURNS,
}
_RANGES = {
    "turn": (-1, MOST_TURNS),
    "mulligans": (0, MOST_IN_HAND),
    "redeals": (0, MOST_REDEALS_COUNTED),
    "step": (0, 1),
    "cast": (0, 1),
    "did": (0, MOST_MOVED),
    **dict.fromkeys(["won", "just_entered"], (0, 1)),
    **dict.fromkeys(["damage", "opponents_out", "counters"], (0, MOST_POINTS)),
    "life": (-MOST_MOVED, MOST_POINTS),
    "probe": (-MOST_POINTS, MOST_POINTS),
}


class Term(NamedTuple):
    source: Source
    which: int
    weight: int


class Threshold(NamedTuple):
    terms: tuple[Term, ...]
    need: int

    def weights(self, *sources: str) -> list[int]:
        return [weight for source, _, weight in self.terms if source in sources]


@dataclass(frozen=True)
class Rule:
    steps: tuple[Threshold, ...]

    def terms(self) -> Iterable[Term]:
        return (term for step in self.steps for term in step.terms)

    def uses(self, source: str) -> bool:
        return source in self._sources

    def trend(self, own: Callable[[Threshold], Iterable[int]]) -> set[int]:
        """Return the signs of the changes that the verdict can undergo, from the changes of each step's `own` terms."""
        signs: list[set[int]] = []
        for step in self.steps:
            below = (weight * sign for source, which, weight in step.terms if source == "step" for sign in signs[which])
            signs.append({1 if change > 0 else -1 for change in (*own(step), *below) if change})
        return signs[-1]

    @property
    def size(self) -> int:
        return sum(len(step.terms) for step in self.steps)

    @cached_property
    def _sources(self) -> frozenset[Source]:
        return frozenset(term.source for term in self.terms())

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # A large goal is looked up once for each turn, so the hash must not read every term.
        return hash(
            tuple((len(step.terms), step.need, step.terms[0].which if step.terms else 0) for step in self.steps)
        )


class Number(Rule):
    """A rule whose last step is no verdict: its value is that step's sum less its need."""


ALWAYS = Rule((Threshold((), 0),))
NEVER = Rule((Threshold((), 1),))


def span(terms: Iterable[Term], most_cards: int = MOST_IN_GAME) -> tuple[int, int]:
    """Return bounds on the sum of these terms in any game that never has more than so many cards in one place."""
    low = high = 0
    weights = defaultdict(list)
    for source, _, weight in terms:
        if source in _RANGES:
            ends = [weight * end for end in _RANGES[source]]
            low, high = low + min(ends), high + max(ends)
        elif source == "drawn" and most_cards == MOST_IN_GAME:  # cards may go back into the deck and be drawn again
            weights[source].append(weight * MOST_POINTS)
        else:
            weights[source].append(weight * _MOST_AT_ONCE.get(source, most_cards))
    return low + sum(min(0, *each) for each in weights.values()), high + sum(max(0, *each) for each in weights.values())
