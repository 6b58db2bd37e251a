"""What no play can beat: the share of deals that are won by a search which sees the deck."""

from dataclasses import dataclass
from math import ceil

from pipeline.answers.figures import interval
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import Dealer
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario

MOST_UNFINISHED = 0.1  # as a share of the deals

# Positions that the search may look at: in one deal, and in all of them.
_IN_A_DEAL, _IN_ALL = 1_000_000, 120_000_000
_MOST_DEALS = 32_768
_AT_ONCE = 8  # deals, in which Ctrl-C is not heard


@dataclass(frozen=True)
class Foresight:
    """What came of searching the deals that a pilot lost."""

    deals: int
    gained: int  # those that some line wins, or whose search is unfinished
    unfinished: int

    def __add__(self, other: "Foresight") -> "Foresight":
        return Foresight(self.deals + other.deals, self.gained + other.gained, self.unfinished + other.unfinished)

    def ceiling(self, pilots_high: float) -> float | None:
        """Add the gain to the pilot's own chance, each at the top of its interval. None means that it cannot tell."""
        if self.unfinished > MOST_UNFINISHED * self.deals:
            return None
        return min(pilots_high + interval(self.gained, self.deals)[1], 1.0)


def foresight_of(scenario: Scenario, pilot: Pilot) -> Foresight:
    assert scenario.auto
    honest, seeing = Dealer(scenario, pilot), Dealer(scenario, pilot)
    assert seeing.played
    batch, effort = seeing.played.batch, max(scenario.auto.effort, 1)
    batch.foresight, found, stream = int(_IN_A_DEAL * effort), Foresight(0, 0, 0), f"ceiling {scenario.id}"
    at_once = ceil(_AT_ONCE / effort)
    while found.deals < _MOST_DEALS and batch.learned.search.positions < _IN_ALL * effort:
        lost, won = (dealer.run(f"{stream} {found.deals}", 0, at_once) for dealer in (honest, seeing))
        found += Foresight(at_once, won.hits[-1] - lost.hits[-1], won.cut_short)
        report_progress("deals searched", found.deals, None)
        if interval(found.unfinished, found.deals)[0] > MOST_UNFINISHED:
            break
    return found
