"""One deck, ruleset, question and seat, compiled to all that an engine needs."""

from dataclasses import dataclass
from typing import NamedTuple

from pipeline.rules.casting import Cast, Play
from pipeline.rules.ruleset import Mechanism, Seat
from pipeline.rules.thresholds import Rule


@dataclass(frozen=True)
class Kind:
    """Cards that nothing in the scenario can tell apart."""

    count: int
    cards: tuple[tuple[str, int], ...]  # names and their copies; blanks have the empty name
    copies: int = 1  # of each name; only swap tells cards apart by this
    guaranteed: bool = False  # has the tag that a redraw guarantees
    play: Play | None = None  # only can_cast looks at this


class Redraw(NamedTuple):
    cards: int
    under: int


@dataclass(frozen=True)
class Scenario:
    id: str
    definition: str
    seat: Seat
    kinds: tuple[Kind, ...]

    hand: int
    redeal_until: Rule
    prizes: int
    first_draws: bool  # this seat, on turn 1
    draws_from_full_deck: bool

    mechanism: Mechanism  # none, too, when the question never throws back
    mulligan: Rule
    wants_best: bool
    bottom: tuple[Rule, ...]
    swaps: int
    bars_offered: bool
    redraws: tuple[Redraw, ...]
    guaranteed_counts: tuple[int, ...]

    turns: range
    goals: tuple[Rule, ...]  # one for each of the turns
    given: Rule
    casts: tuple[Cast, ...]

    @property
    def last_turn(self) -> int:
        return self.turns[-1]

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(kind.count for kind in self.kinds)

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def most_dealt(self) -> int:
        return max([self.hand, *(redraw.cards for redraw in self.redraws)])

    @property
    def most_under(self) -> int:
        return max([0, *(redraw.under for redraw in self.redraws)])

    @property
    def can_run_out(self) -> bool:
        """True if the draws can go past the shuffled part of the deck."""
        return self.most_dealt + self.prizes + self.draws_by(self.last_turn) > self.size

    def draws_by(self, turn: int) -> int:
        """The draws made by the end of this turn, while the deck lasts."""
        return max(0, turn - (not self.first_draws))
