"""Odds by turn and seat under the ruleset's real opening."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.answers.costs.figure import Asker, Figure, Series
from pipeline.answers.costs.plain import enough_lands
from pipeline.answers.costs.wanted import Wanted
from pipeline.answers.prepare import prepare
from pipeline.engines.exact import NeverGiven, OutOfReach
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

FEWEST_TURNS, MOST_TURNS = 10, 20


@dataclass(frozen=True)
class SeatOdds:
    by_turn: Series
    can_cast: Figure | None = None  # these two are for the on-curve turn
    given_lands: Figure | None = None


class Opening:
    """What cannot be answered is left out of the table, and `left_out` says why."""

    def __init__(self, asker: Asker, ruleset: Ruleset, play: Question, wanted: Sequence[Wanted], lands: bool) -> None:
        self._asker, self._ruleset, self._play = asker, ruleset, play
        # A fault in the user's rules is found here, before any work.
        self.best = any([prepare(asker.deck, ruleset, play, seat).wants_best for seat in SEATS])  # noqa: C419
        self._last_turn = max([FEWEST_TURNS, *(each.turn for each in wanted if each.turn <= MOST_TURNS)])
        self._casts = ruleset.payment == "influence"
        self._lands = lands
        self.left_out: list[str] = []
        if self.best and (self._casts or lands):
            what = "can_cast" if self._casts else "given enough lands"
            self.left_out.append(f'The mulligan "best" does not combine with {what}. Write a mulligan rule to see it.')

    def odds(self, wanted: Wanted, seat: Seat) -> SeatOdds:
        paying = self._play.changed(goal=f'can_pay("{wanted.cost}")', turns=self._last_turn, from_turn=1)
        if wanted.turn > MOST_TURNS:
            return SeatOdds({} if self.best else self._asker.by_turn(self._ruleset, paying, seat))
        on_curve = paying.changed(turns=wanted.turn)
        if self.best:
            return SeatOdds(self._at_best(wanted, on_curve, seat))
        return SeatOdds(
            self._asker.by_turn(self._ruleset, paying, seat),
            self._can_cast(wanted, on_curve, seat) if self._casts else None,
            self._given_lands(wanted, on_curve, seat) if self._lands else None,
        )

    def _at_best(self, wanted: Wanted, on_curve: Question, seat: Seat) -> Series:
        try:
            return self._asker.by_turn(self._ruleset, on_curve, seat)
        except OutOfReach:
            self.left_out.append(
                f"The best mulligan for {wanted.cost} is past the exact engine's limit. Write a mulligan rule."
            )
            return {}

    def _can_cast(self, wanted: Wanted, on_curve: Question, seat: Seat) -> Figure | None:
        casting = on_curve.changed(goal=f'can_cast("{wanted.cost}")', from_turn=wanted.turn)
        try:
            return self._asker.by_turn(self._ruleset, casting, seat)[wanted.turn]
        except InputError as error:  # it needs more of a deck than can_pay does
            self.left_out.append(f"Where can_cast is missing: {error}")
            return None

    def _given_lands(self, wanted: Wanted, on_curve: Question, seat: Seat) -> Figure | None:
        conditional = on_curve.changed(given=enough_lands(wanted.amount), from_turn=wanted.turn)
        try:
            return self._asker.by_turn(self._ruleset, conditional, seat)[wanted.turn]
        except NeverGiven:
            self.left_out.append(f"No game had {wanted.amount} lands on curve, so there are no odds given that many.")
            return None
