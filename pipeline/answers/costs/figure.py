"""One chance, exact or simulated, and how the many questions of a table are put to the engines."""

from dataclasses import dataclass, replace
from math import ceil, floor

from pipeline.answers.asking import answer
from pipeline.answers.figures import percent
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import MOST_STATES, OutOfReach, solve
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario

TRIALS = 200_000
STATES = 1_000_000  # for each question; a table asks dozens

SIMULATED = "~"


@dataclass(frozen=True)
class Figure:
    probability: float
    interval: tuple[float, float] | None = None  # 95%; only a simulated figure has one

    def digits(self, decimals: int) -> list[str]:
        """The percentage, then any interval's ends, rounded outwards so that it never looks narrower than it is."""
        chances, scale = [self.probability], 100 * 10**decimals
        if self.interval:
            chances += [floor(self.interval[0] * scale) / scale, ceil(self.interval[1] * scale) / scale]
        return [percent(chance, decimals).removesuffix("%") for chance in chances]

    def __str__(self) -> str:
        odds, *ends = self.digits(1)
        return f"{SIMULATED}{odds}% ({ends[0]} to {ends[1]})" if ends else f"{odds}%"


Series = dict[int, Figure]  # by turn, or by cards seen


def is_simulated(series: Series) -> bool:
    return any(figure.interval for figure in series.values())


class Asker:
    def __init__(self, deck: Deck, trials: int, seed: int) -> None:
        self.deck, self._trials, self._seed = deck, trials, seed
        self._known: dict[Scenario, Series] = {}

    def by_turn(self, ruleset: Ruleset, question: Question, seat: Seat) -> Series:
        """Exact within the budget, and simulated past it."""
        scenario = prepare(self.deck, ruleset, question, seat, self._seed)
        # Where both seats draw on turn 1, they often play the very same game.
        game = replace(scenario, id="", definition="", seat="first")
        if game not in self._known:
            self._known[game] = _solved(scenario) or self._simulated(ruleset, question, seat)
        return self._known[game]

    def _simulated(self, ruleset: Ruleset, question: Question, seat: Seat) -> Series:
        odds = answer(self.deck, ruleset, question, seat, "simulate", self._trials, self._seed)
        return {turn.turn: Figure(turn.probability, (turn.low or 0.0, turn.high or 0.0)) for turn in odds.turns}


def _solved(scenario: Scenario) -> Series | None:
    try:
        odds = solve(scenario, MOST_STATES if scenario.wants_best else STATES)
    except OutOfReach:
        if scenario.wants_best:  # only the exact engine can find it
            raise
        return None
    return dict(zip(scenario.turns, map(Figure, odds.probabilities), strict=True))
