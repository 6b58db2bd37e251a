"""The log of sample games, to which both kernels write."""

from dataclasses import dataclass, field

import numpy as np

from pipeline.engines.log import MOST_EVENTS
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled
from pipeline.engines.simulate.jit.records import Numbers, Numbers32, numbers

NOWHERE = -1
_WIDTH = 5


@dataclass
class Log:
    lengths: Numbers = field(default_factory=lambda: numbers(LANES))  # these count on past the limit
    events: Numbers32 = field(default_factory=lambda: np.zeros((LANES, MOST_EVENTS, _WIDTH), np.int32))


@compiled
def write(log: Log, lane: int, what: int, kind: int, detail: int, source: int, to: int) -> None:
    if log.lengths[lane] < MOST_EVENTS:
        at, events = (lane * MOST_EVENTS + log.lengths[lane]) * _WIDTH, log.events
        events[at] = what
        events[at + 1] = kind
        events[at + 2] = detail
        events[at + 3] = source
        events[at + 4] = to
    log.lengths[lane] += 1
