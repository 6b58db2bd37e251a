"""Count the cards that reach the hand in played games, and those that are still there when the game ends."""

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.log import MOST_EVENTS, ROW_FACTOR, ZONES, What
from pipeline.engines.policy import LANES, Pilot, Policy
from pipeline.engines.simulate.dealer import Dealer
from pipeline.rules.scenario import Scenario

_HAND = ZONES.index("hand")


def hands_left(scenario: Scenario, policy: Policy | Pilot | None, games: int, stream: str) -> NDArray[np.int64]:
    """Return two rows, by kind: the cards that reached the hand, and those that never left it.

    The scenario must have no start.
    """
    dealer, kinds = Dealer(scenario, policy, logging=True), len(scenario.kinds)
    log, counts = dealer.args.games.log, np.zeros((2, kinds), np.int64)
    assert log
    for first in range(0, games, LANES):
        log.lengths[:] = 0
        dealer.run(stream, first, min(first + LANES, games))
        for lane in range(min(LANES, games - first)):
            if log.lengths[lane] <= MOST_EVENTS:
                events = log.events[lane, : log.lengths[lane]]
                _, card, _, source, to = events[events[:, 0] == What.MOVED].T
                came, went = (np.bincount(card[zone == _HAND] % ROW_FACTOR, minlength=kinds) for zone in (to, source))
                reached = dealer.args.games.hand[:, lane] + came
                counts += reached, reached - went
    return counts
