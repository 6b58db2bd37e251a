"""Where the writers of rules are unsure, they offer a choice. Trial games settle it, one change at a time.

The trials have a stream of their own, so no answer is scored on the games that chose its rules. Their budget is counted
in games and not in seconds, so the same seed gives the same rules on any machine.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.scenario import Scenario

T = TypeVar("T")
Chosen = Mapping[str, int | tuple[str, ...]]

_STAGES = (2_048, 8_192, 32_768)  # games, after each of which a change may be taken or dropped
_SURE = 3.0  # standard errors
_LEAST_GAIN = 0.0015  # of a chance, or as a share of a measure's total
_MOST_ROUNDS = 4


class Choices:
    """What was chosen so far; the first option or the given order stands elsewhere. It notes what it is asked."""

    def __init__(self, chosen: Chosen | None = None) -> None:
        self.chosen = chosen or {}
        self._weighty: set[str] = set()
        self._options: dict[str, Sequence[int | tuple[str, ...]]] = {}

    def pick(self, key: str, options: Sequence[T], weighty: bool = False) -> T:
        self._weighty |= {key} if weighty else set()
        self._options[key] = [number for number, option in enumerate(options) if options.index(option) == number]
        number = self.chosen.get(key, 0)
        return options[number if isinstance(number, int) and number < len(options) else 0]

    def order(self, key: str, items: Mapping[str, T]) -> list[T]:
        known = self.chosen.get(key)
        labels = list(dict.fromkeys([*(known if isinstance(known, tuple) else ()), *items]))
        labels = [label for label in labels if label in items]
        self._options[key] = list(_reordered(labels, [label for label in labels if items[label]]))
        return [items[label] for label in labels]

    def asked(self) -> list[str]:
        """The weightiest first, as a large deck's budget ends after a few."""
        return sorted(self._options, key=lambda key: key not in self._weighty)

    def changes(self, key: str) -> list[Chosen]:
        return [{**self.chosen, key: option} for option in self._options.get(key, ())]


def _reordered(labels: list[str], filled: list[str]) -> Iterator[tuple[str, ...]]:
    """With one item moved to another's place, the nearest first."""
    for distance in range(1, len(filled)):
        for early, late in zip(filled, filled[distance:], strict=False):
            for moved, place in [(late, early), (early, late)][:distance]:
                rest = [label for label in labels if label != moved]
                rest.insert(labels.index(place), moved)
                yield tuple(rest)


class _Entrant:
    """One set of rules, and its score in each of the trial games that it has played."""

    def __init__(self, scenario: Scenario, stream: str) -> None:
        self._dealer, self._stream = Dealer(scenario, beside=scenario.counts), stream
        self.scores: NDArray[np.int64] = np.zeros(0, np.int64)

    def play(self, games: int) -> int:
        """Up to so many in all. Gives how many that took."""
        more = range(len(self.scores), games)
        if more:
            self.scores = np.concatenate([self.scores, self._dealer.scores(self._stream, more).score])
        return len(more)


class Trials:
    def __init__(
        self, write: Callable[[Choices], Question], compile_rules: Callable[[Question], Scenario], stream: str
    ) -> None:
        self._write, self._compile, self._stream = write, compile_rules, stream
        self._choices = Choices()
        self._rules = write(self._choices)
        self._tried = {self._rules}
        self._holder: _Entrant | None = None
        self._budget = self._fee = 0

    def best(self, budget: int, fee: int) -> Question:
        """`fee` is what compiling a set of rules costs, in games."""
        self._budget, self._fee = budget, fee
        for _ in range(_MOST_ROUNDS):
            before = self._rules
            for key in self._choices.asked():
                self._settle(key)
            if self._rules == before:
                break
        return self._rules

    def _settle(self, key: str) -> None:
        waiting = self._choices.changes(key)
        while waiting and self._budget > 0:
            choices = Choices(waiting.pop(0))
            rules = self._write(choices)
            self._budget -= self._fee // 8
            if rules not in self._tried:
                self._tried.add(rules)
                with suppress(InputError):  # these rules pass a limit of the compiler
                    if self._wins(entrant := self._entered(rules)):
                        self._choices, self._rules, self._holder = choices, rules, entrant
                        waiting = choices.changes(key)

    def _entered(self, rules: Question) -> _Entrant:
        self._budget -= self._fee
        return _Entrant(self._compile(rules), self._stream)

    def _wins(self, entrant: _Entrant) -> bool:
        holder = self._holder = self._holder or self._entered(self._rules)
        for games in _STAGES:
            self._budget -= holder.play(games) + entrant.play(games)
            gains = entrant.scores[:games] - holder.scores[:games]
            gain, squares = int(gains.sum()), int((gains * gains).sum())
            error = sqrt(squares - gain * gain / games)
            least = _LEAST_GAIN * max(games, abs(int(holder.scores[:games].sum())))
            if gain >= max(least, _SURE * error):
                return True
            if gain + error < least:
                break
        return False
