"""Ask the learned pilot of the mulligan, which is a kernel of its own, about a group of games."""

from dataclasses import dataclass

from pipeline.engines.simulate.jit.functions import call_kernel, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, first_lane, group_size
from pipeline.engines.simulate.lanes.piles import Games


@dataclass
class PilotLink:
    asked: Rows
    answers: Rows  # one row, or under replace one for each slot
    kernel: int = 0
    address: int = 0  # of its arguments


@inlined
def ask(games: Games, pilot: PilotLink, who: Lanes, question: int, taken: int) -> None:
    pilot.asked[0] = who
    call_kernel(pilot.kernel, pilot.address, question, taken, first_lane(games), first_lane(games) + group_size())
