"""Count where the damage came from, and when the opponents went out, in the logs of some played games."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.log import MOST_EVENTS, ROW_FACTOR, What
from pipeline.engines.policy import LANES, NO_CARD, Pilot, Policy
from pipeline.engines.simulate.dealer import Dealer
from pipeline.rules.play import Play
from pipeline.rules.scenario import Scenario

MOST_GAMES, LEAST_GAMES = 2_048, 256

# Longer games are fewer, so that any deck takes about a second. A clock would not give the same games twice.
_ENOUGH_EVENTS = 600_000
_COUNTED = [What.TURN, What.DAMAGE, What.HIT, What.POISON, What.OUT, What.WON, What.MET, What.NOT_GIVEN]


@dataclass
class DamageCounts:
    """Totals over some games, each up to the meeting of its goal. A source is a kind of card, or NO_CARD."""

    games: int = 0
    too_long: int = 0  # further games, whose logs were cut off before their end
    combat: Counter[int] = field(default_factory=Counter)
    other: Counter[int] = field(default_factory=Counter)
    poison: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)  # the games that a card's own text won
    first_out: Counter[int] = field(default_factory=Counter)  # the games, by the turn on which an opponent first lost


def count_damage(scenario: Scenario, policy: Policy | Pilot | None = None) -> DamageCounts:
    """Play logged games on a stream of their own, and count the damage in those that satisfy `given`."""
    dealer, counts = Dealer(scenario, policy, logging=True), DamageCounts()
    log, events = dealer.args.games.log, 0
    assert log
    assert scenario.play
    for first in range(0, MOST_GAMES, LANES):
        if first >= LEAST_GAMES and events >= _ENOUGH_EVENTS:
            break
        log.lengths[:] = 0
        dealer.run(f"damage {scenario.id}", first, first + LANES)
        for lane, length in enumerate(log.lengths.tolist()):
            add_game(counts, log.events[lane, :length], scenario.play, is_cut=length > MOST_EVENTS)
            events += length
    return counts


def add_game(counts: DamageCounts, log: NDArray[np.int32], play: Play, *, is_cut: bool = False) -> None:
    """Add one game's log. Damage beyond the opponents' life is left out, lest one endless loop outweigh all else."""
    rows: list[list[int]] = log[np.isin(log[:, 0], _COUNTED), :3].tolist()
    sorts = [row[0] for row in rows]
    if What.NOT_GIVEN in sorts:
        return
    if is_cut and What.MET not in sorts:
        counts.too_long += 1
        return
    counts.games += 1
    turn, life, poison, is_one_out = 0, sum(play.opponents), play.deadly_poison * len(play.opponents), False
    for what, card, detail in rows[: sorts.index(What.MET) if What.MET in sorts else None]:
        kind = NO_CARD if card == NO_CARD else card % ROW_FACTOR
        if what == What.TURN:
            turn = detail
        elif what in (What.HIT, What.DAMAGE):
            (counts.combat if what == What.HIT else counts.other)[kind] += min(detail, life)
            life = max(life - detail, 0)
        elif what == What.POISON:
            counts.poison[kind] += min(detail, poison)
            poison = max(poison - detail, 0)
        else:
            counts.first_out[turn] += not is_one_out
            is_one_out = True
            if what == What.WON:
                counts.wins[kind] += 1
                return
