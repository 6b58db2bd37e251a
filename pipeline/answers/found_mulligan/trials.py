"""The same games, dealt again for each mulligan that is tried."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.cards.deck import Deck
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.rules.assemble import assemble
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat

Scores = NDArray[np.int64]

_GAMES, _PLAYED_GAMES = 65_536, 16_384
_REMEMBERED = 12  # rules, with their scores game by game
_HITS, _MOST_TIMES = 2_000, 4  # a rare goal gets up to so many times the games, to be met about this often


class Rules(NamedTuple):
    mulligan: str
    bottom: tuple[str, ...] = ()


class Trials:
    def __init__(self, deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int, quick: bool) -> None:
        self._deck, self._ruleset, self._question, self._seat = deck, ruleset, question, seat
        self._stream, self.games = f"mulligan {seed}", _GAMES if question.play is None else _PLAYED_GAMES
        self._means: dict[Rules, float] = {}
        self._scores: dict[Rules, Scores] = {}
        self.quick, self.games = quick, self.games // (4 if quick else 1)
        hits = int(np.count_nonzero(self._dealt(question)))
        self.games *= min(_MOST_TIMES, 1 + _HITS // (hits + 1))

    def scores(self, rules: Rules) -> Scores:
        """For each game, 1 if the goal is met, or the measure's total."""
        if rules not in self._scores:
            self._scores = dict([*self._scores.items()][-_REMEMBERED:])
            self._scores[rules] = self._dealt(self._question.changed(**rules._asdict()))
        return self._scores[rules]

    def of_hands(self, rules: Rules, number: str) -> Scores:
        """For each game, this number of the hand that is kept."""
        play = None if self._question.play is None else ()  # some tags exist only under play
        return self._dealt(Question(measure=number, turns=0, play=play, **rules._asdict()))

    def best(self, tried: Sequence[Rules]) -> Rules:
        """Of equals, the first."""
        return max(tried, key=self._mean) if len(set(tried)) > 1 else tried[0]

    def _mean(self, rules: Rules) -> float:
        if rules not in self._means:
            try:
                self._means[rules] = float(self.scores(rules).mean())
            except InputError:  # these rules pass a limit of the compiler
                self._means[rules] = -inf
        return self._means[rules]

    def _dealt(self, question: Question) -> Scores:
        scenario = as_scored(assemble(self._deck, self._ruleset, question, self._seat, apart=True))
        return Dealer(scenario, beside=scenario.counts).scores(self._stream, range(self.games)).score
