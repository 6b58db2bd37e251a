"""One deck, ruleset, question and seat, compiled to all that an engine needs."""

from dataclasses import dataclass
from typing import NamedTuple

from pipeline.rules.casting import Cast, PowerSource
from pipeline.rules.play import Play
from pipeline.rules.ruleset import Seat
from pipeline.rules.thresholds import ALWAYS, Number, Rule


@dataclass(frozen=True)
class Kind:
    """Cards that nothing in the scenario can tell apart."""

    count: int  # in the deck, or named by a start: else 0 for a commander, a token or a card's other face
    cards: tuple[tuple[str, int], ...]  # names and their copies; blanks have the empty name
    copies: int = 1  # the copies of each name; only swap tells cards apart by this
    guaranteed: bool = False  # has the tag that a redraw guarantees
    source: PowerSource | None = None  # only can_cast without play looks at this


@dataclass(frozen=True)
class Start:
    """A game in progress, after the draw of `turn`. Each card is given as its kind; all others are shuffled."""

    turn: int
    hand: tuple[int, ...]  # without play, the cards in play are here too
    played: tuple[int, ...] = ()  # in play; where the game has an Active, it is the first
    graveyard: tuple[int, ...] = ()
    exile: tuple[int, ...] = ()
    top: tuple[int, ...] = ()  # the first is drawn first
    under: tuple[int, ...] = ()  # without play they come up in this order
    casts: tuple[int, ...] = ()  # spent spells that the start named as played; they are in the graveyard too


@dataclass(frozen=True)
class Deal:
    """How cards reach this seat's hand, apart from the mulligan."""

    hand: int
    draws: tuple[int, ...]  # on each turn from 0 to the last; none up to a start's turn
    redeal_until: Rule = ALWAYS
    prizes: int = 0
    draws_up_to: int = 0  # if set, a turn's draws stop when the hand has this many cards
    draws_from_full_deck: bool = False
    starts_in_hand: tuple[int, ...] = ()  # the kinds of the first hand's leftmost cards
    start: Start | None = None  # then `hand` is 0, and there is no mulligan

    def draws_by(self, turn: int) -> int:
        """Return the most draws made by the end of this turn."""
        return sum(self.draws[: max(0, turn + 1)])


@dataclass(frozen=True)
class Mulligan:
    """The fields that every mulligan mechanism has. The engines pick their code for one by its class."""

    rule: Rule  # true means throw back
    best: bool  # the rule is not asked: a solved policy decides, or under `Scenario.auto` a learned one


class KnownNames(NamedTuple):
    """What swapping must know of one very hand, which is `Deal.starts_in_hand`."""

    holders: tuple[int, ...]  # for each slot, the first slot that has a card of its name
    spares: tuple[int, ...]  # for each holder, the other copies of its name that are still on offer
    seen: tuple[int, ...]  # by kind, all the copies of the names that are held or were thrown back


@dataclass(frozen=True)
class Swap(Mulligan):
    times: int
    bars_offered: bool
    known: KnownNames | None = None  # when one very hand is asked about; only the simulator reads it


@dataclass(frozen=True)
class Replace(Mulligan):
    most: int  # once so many are set aside, the cards further right are kept
    goes_under: bool = False  # those set aside go under the deck, from left to right, and are not shuffled back


class NewHand(NamedTuple):
    cards: int
    under: int


@dataclass(frozen=True)
class Redraw(Mulligan):
    hands: tuple[NewHand, ...]
    bottom: tuple[Rule, ...] = ()
    guaranteed_counts: tuple[int, ...] = ()
    sets_aside: bool = False  # the old hand is shuffled back only after the new one is dealt
    taken: int = 0  # redraws before the first hand, when one very hand is asked about; only the simulator reads it


@dataclass(frozen=True)
class Query:
    """The question, compiled. It has goals or measures: one for each of the turns."""

    turns: range
    goals: tuple[Rule, ...] = ()
    measures: tuple[Number, ...] = ()
    values: range = range(0)  # every value that a measure can take is in here
    given: Rule = ALWAYS
    casts: tuple[Cast, ...] = ()  # the can_cast costs of a question without play
    on_turn: bool = False  # also count the games in which the goal holds on each turn; no part of the id
    must_last: bool = False  # the goal has an upper limit, so the answer is its chance of holding on the last turn

    @property
    def asked(self) -> tuple[Rule, ...]:
        return self.goals or self.measures


@dataclass(frozen=True)
class Auto:
    """The settings of `auto`. Choices compiled as `best` are solved where that is cheap, and otherwise learned."""

    may_be_solved: bool  # the best choices aim at the same, know no more than a player, and override no user's rule
    soonest: bool
    effort: float
    seed: int


@dataclass(frozen=True)
class Scenario:
    id: str
    definition: str
    seat: Seat
    kinds: tuple[Kind, ...]
    deal: Deal
    mulligan: Mulligan | None  # None, too, when the question never throws back
    query: Query
    play: Play | None = None
    auto: Auto | None = None

    @property
    def turns(self) -> range:
        return self.query.turns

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
    def uses_policy(self) -> bool:
        """Return whether some choice is left to a policy.

        The exact engine solves it, or under `auto` a pilot learns it.
        """
        return bool(self.mulligan and self.mulligan.best) or bool(self.play and self.play.best)

    @property
    def aims_soonest(self) -> bool:
        """Return whether a game is scored by how soon it meets the goal."""
        return bool(self.auto and self.auto.soonest)

    @property
    def redraws(self) -> tuple[NewHand, ...]:
        return self.mulligan.hands if isinstance(self.mulligan, Redraw) else ()

    @property
    def most_dealt(self) -> int:
        return max([self.deal.hand, *(redraw.cards for redraw in self.redraws)])

    @property
    def most_under(self) -> int:
        if self.deal.start:
            return len(self.deal.start.under)
        return max([self._replaced_under, *(redraw.under for redraw in self.redraws)])

    @property
    def can_run_out(self) -> bool:
        """Return whether the draws, without play, can go past the top and the shuffled part of the deck."""
        taken = self.most_dealt + self._replaced_under
        if start := self.deal.start:
            taken = len(start.hand + start.played + start.graveyard + start.exile + start.under)
        return taken + self.deal.prizes + self.deal.draws_by(self.last_turn) > self.size

    @property
    def _replaced_under(self) -> int:
        return self.mulligan.most if isinstance(self.mulligan, Replace) and self.mulligan.goes_under else 0
