"""States are counted before they are made, so a question that is too large costs little time and memory."""

from pipeline.errors import InputError

MOST_STATES = 12_000_000
QUICK_STATES = 2_500_000

_NUMBERS_PER_STATE = 32


class OutOfReach(InputError):  # noqa: N818
    """The exact engine cannot answer this; the simulator may."""


class Budget:
    def __init__(self, states: int) -> None:
        self._states = states
        self._spent = 0.0

    def spend(self, states: int, numbers: int) -> None:
        self.foresee(states, numbers)
        self._spent += _cost(states, numbers)

    def foresee(self, states: int, numbers: int) -> None:
        """Refuse now what `spend` would refuse later."""
        self._check(_cost(states, numbers))

    def spend_on_rule(self, states: int, terms: int) -> None:
        self._spent += states * terms / _NUMBERS_PER_STATE
        self._check()

    def _check(self, more: float = 0) -> None:
        if self._spent + more > self._states:
            raise OutOfReach(
                f"This question is past the exact engine's limit of {self._states:,} states. To shrink it, tell fewer "
                "kinds of card apart (one tag in place of several names), or ask about fewer turns."
            )


def _cost(states: int, numbers: int) -> float:
    """A state of many numbers counts as several."""
    return states * max(1.0, numbers / _NUMBERS_PER_STATE)
