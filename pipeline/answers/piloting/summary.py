"""What an answer says of the auto that made its choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil
from operator import add
from statistics import fmean
from typing import Any

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.figures import percent
from pipeline.answers.piloting.ceiling import Foresight, foresight_of
from pipeline.answers.piloting.habits import Habits, habits_of
from pipeline.cards.deck import Deck
from pipeline.rules.ruleset import Ruleset, resource_tag
from pipeline.rules.scenario import Scenario

LOWER_BOUND = "a lower bound on the best, not proved"
STANDS_IN = "Where a figure is marked as a lower bound, the mulligan was learned by simulation, and is not the best."
NOT_PROVED = (
    "The best mulligan is past the exact engine's limit, so one that was learned by simulation stands in for it. "
    "It is not proved the best: its figures are a lower bound."
)


@dataclass(frozen=True)
class PilotSummary:
    trained_on: int  # games; 0 if the choices are proved the best
    habits: Habits | None  # None if it has no say in the mulligan
    foresight: Foresight | None = None
    ceiling: float | None = None
    bounds_play_only: bool = False  # the ceiling holds only for the mulligans that were taken

    @property
    def proved(self) -> bool:
        return not self.trained_on

    def lines(self) -> list[str]:
        return [*(self.habits.lines if self.habits else ()), *filter(None, [self.ceiling_in_words()])]

    def ceiling_in_words(self) -> str:
        if self.ceiling is not None:
            lead = "With these mulligans, no play" if self.bounds_play_only else "No play"
            why = "" if self.proved else ", not even one that sees the deck"
            return f"{lead} can beat {percent(ceil(self.ceiling * 10_000 - 1e-6) / 10_000)}{why}."
        if not (found := self.foresight):
            return ""
        share = percent(found.unfinished / found.deals, 0)
        why = f"the search that sees the deck was unfinished in {share} of {found.deals:,} deals"
        return f"It cannot tell the ceiling, as {why}. Ask about fewer turns, or raise the effort."

    def content(self) -> dict[str, Any]:
        content: dict[str, Any] = {"proved": self.proved, "trained_on": self.trained_on}
        if self.habits:
            content |= {"mean_mulligans": self.habits.mean, "how_it_mulligans": [*self.habits.lines]}
        if self.foresight:
            content |= {"deals_searched": self.foresight.deals, "unfinished": self.foresight.unfinished}
        return content | ({"ceiling": self.ceiling} if self.foresight or self.ceiling is not None else {})


def summary_of(
    deck: Deck, ruleset: Ruleset, seats: Sequence[Scenario], found: Evaluation, ceiling: bool
) -> PilotSummary:
    """`seats` are those that the evaluation is the mean of."""
    parts = list(zip(seats, found.parts or [found], strict=True))
    tag = resource_tag(ruleset) or ""
    holders = {card.name for card in deck.cards if tag in card.tags}
    each = [habits_of(seat, part.policy, tag, holders) for seat, part in parts if seat.mulligan and seat.mulligan.best]
    habits = each[0] if each else None
    if each[1:]:
        lines = [f"Going {seat.seat}: {own.lines[0]}" for seat, own in zip(seats, each, strict=True)]
        habits = Habits(fmean(own.mean for own in each), tuple(lines))
    trained_on = sum(part.pilot.games for _, part in parts if part.pilot)
    if not ceiling:
        return PilotSummary(trained_on, habits)
    with_mulligans = any(seat.mulligan for seat in seats)
    searches = [foresight_of(seat, part.pilot) if part.pilot else None for seat, part in parts]
    ceilings = [_ceiling(part, search) for (_, part), search in zip(parts, searches, strict=True)]
    known = [each for each in ceilings if each is not None]
    foresight = reduce(add, filter(None, searches)) if trained_on else None
    return PilotSummary(trained_on, habits, foresight, fmean(known) if known == ceilings else None, with_mulligans)


def _ceiling(found: Evaluation, foresight: Foresight | None) -> float | None:
    reach = found.figures[-1].interval
    if foresight and reach:
        return foresight.ceiling(reach[1])
    assert found.exact
    return found.exact.probabilities[-1]
