"""Train a pilot by letting it play. The budget is counted in positions, so a seed gives the same pilot anywhere.

Training is a number of rounds. In each, every learner starts from the same pilot, and their networks are then averaged.

A rare goal would teach nothing, so early games get extra cards until it is common. A long game with bodies explores
less, by the square of its length: at the usual rate nearly every ten-turn game holds a blunder, and the pilot learns
what positions are worth to a blunderer. A goal of `won` alone is a race, in which a game that is not won still scores
its damage, the trace is longer, and no extra cards are dealt. Those last two settings were chosen on six real lists,
where a fixed prior for developing the board gained nothing more.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf, sqrt
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.game.jit import UNITS
from pipeline.engines.pilot.network import AIM, OUTPUT_ROWS, OUTPUTS, Network
from pipeline.engines.policy import LANES, Pilot, Weights
from pipeline.engines.simulate.dealer import Counts, Dealer
from pipeline.engines.simulate.piloted import is_a_race
from pipeline.rules.piles import needs_bodies
from pipeline.rules.scenario import Scenario

ROUNDS = 24

_STEPS = 4  # in a round; the settings change between them
_SIZING_GAMES = 64
_FIRST_GAMES = 8  # of a step; they tell how many more its budget allows
# The budget, in positions, is the lesser of one by the kinds of card and one by the size of the deck.
_FOR_A_KIND, _FEWEST_KINDS = 700_000, 8
_FOR_A_CARD, _FEWEST_CARDS, _MOST_CARDS = 170_000, 40, 120
_OF_A_START, _OF_A_MULLIGAN_ALONE = 0.6, 0.5  # as shares of that budget
_WITH_BODIES = 0.45  # a further share, since a real deck's position with bodies takes about twice as long
_GAMES_FROM_A_START = 60_000  # at most, so that a position with few choices is soon done
# Each rate falls to 0 as training goes on.
_RATE, _MULLIGAN_RATE, _REDRAW_RATE = 0.03, 0.05, 0.01
_FASTEST_PACE = 8.0  # a rare feature learns up to so many times as fast
_MEMORY, _MEMORY_IN_A_RACE, _DOUBT = 0.7, 0.85, 2.5
_EAGERNESS = 0.15  # else a pilot that explores little may never learn what acting on some turn is worth
_BOLD_TURNS = 3  # a game with bodies that is longer than this tries fewer choices that seem worse
_FIRST_EXPLORING, _LAST_EXPLORING, _MULLIGAN_EXPLORING = 0.1, 0.02, 0.1
# In this share of training, extra cards are dealt until the goal is met so often.
_CURRICULUM, _COMMON, _MOST_EXTRA_CARDS = 0.7, 0.1, 20


class Learner:
    """Plays rounds of training for one scenario, and keeps nothing from one to the next. It is not thread-safe."""

    def __init__(self, scenario: Scenario) -> None:
        assert scenario.auto
        self._scenario, self._seed = scenario, scenario.auto.seed
        self._dealer = Dealer(scenario, Pilot())
        assert self._dealer.loaded_pilot
        self._loaded = self._dealer.loaded_pilot
        self._new = averaged([replace(self._loaded.pilot, redraws=(0.0,) * len(scenario.redraws))], None)

    def play_round(self, pilot: Pilot | None, number: int, learner: int) -> Pilot:
        """Return the pilot after one more round, with that round's games alone counted. The first round takes None."""
        pilot, seated = pilot or self._new, self._loaded
        self._load(pilot, np.random.PCG64([self._seed % 2**64, number, learner]))
        extra_cards, games = pilot.extra_cards, 0
        if not number and self._scenario.query.measures:
            self._find_unit()
        for step in range(number * _STEPS, (number + 1) * _STEPS):
            progress = step / (ROUNDS * _STEPS)
            self._set_rates(progress, extra_cards if progress < _CURRICULUM else 0)
            counts, dealt = self._play_step(f"learning {self._seed} {learner} {step}")
            games += dealt
            if counts.values and counts.games and progress < _CURRICULUM:
                self._change_unit(counts)
            elif counts.hits and counts.games:
                extra_cards = _steered(extra_cards, counts.score)
        for network, weights in self._networks():
            lessons = np.frombuffer(network.lessons, np.int32, len(weights.paces)) + 1  # type: ignore[call-overload]
            weights.paces[:] = np.minimum(np.sqrt(lessons[0] / lessons), _FASTEST_PACE)  # the first is always there
        redraws = tuple(seated.mulligan.redraws[: len(pilot.redraws)]) if seated.mulligan else ()
        spent = self._positions(games)
        return averaged(
            [replace(seated.pilot, redraws=redraws, extra_cards=extra_cards, games=games, positions=spent)], None
        )

    def _networks(self) -> list[tuple[Network, Weights]]:
        batch, mulligan, pilot = self._loaded.batch, self._loaded.mulligan, self._loaded.pilot
        of_play = [(batch.learned.judge.network, pilot.play)] if batch and pilot.play else []
        return of_play + ([(mulligan.network, pilot.mulligan)] if mulligan and pilot.mulligan else [])

    def _load(self, pilot: Pilot, dice: np.random.PCG64) -> None:
        """Copy a pilot's weights into the kernels, and reset their counters and dice."""
        for (network, own), given in zip(self._networks(), filter(None, (pilot.play, pilot.mulligan)), strict=True):
            own.inputs[:], own.outputs[:], own.paces[:] = given.inputs, given.outputs, given.paces
            np.frombuffer(network.lessons, np.int32, len(own.paces))[:] = 0  # type: ignore[call-overload]
        self._loaded.set_unit(pilot.unit)
        if batch := self._loaded.batch:
            batch.learned.judge.positions = batch.learned.search.positions = 0
        if mulligan := self._loaded.mulligan:
            mulligan.positions = 0
            mulligan.redraws[: len(pilot.redraws)] = pilot.redraws
            for opening, own_dice in zip(mulligan.openings, dice.random_raw(LANES).tolist(), strict=True):
                opening.dice = own_dice

    def _set_rates(self, progress: float, extra_cards: float) -> None:
        """Set the rates and the exploring for this point in training.

        The first step plays at random and seldom stops, since a new network may see no point in doing anything.
        """
        if batch := self._loaded.batch:
            lesson, network = batch.lesson, batch.learned.judge.network
            batch.is_learning, batch.learned.looks_ahead = True, False
            network.rate = _RATE * (1 - progress)
            boldness, is_racing = _boldness(self._scenario), is_a_race(self._scenario)
            exploring = boldness * (_FIRST_EXPLORING + (_LAST_EXPLORING - _FIRST_EXPLORING) * progress)
            lesson.exploring, lesson.idling = (exploring, 1) if progress else (1, 0.1)
            lesson.eagerness = _EAGERNESS * (1 - progress) * (boldness < 1)
            lesson.doubt = boldness * _DOUBT * (1 - progress)
            lesson.memory, lesson.extra_cards = (_MEMORY_IN_A_RACE, 0) if is_racing else (_MEMORY, extra_cards)
        if mulligan := self._loaded.mulligan:
            mulligan.is_learning, mulligan.exploring = True, _MULLIGAN_EXPLORING if progress else 0.5
            mulligan.network.rate, mulligan.pace = _MULLIGAN_RATE * (1 - progress), _REDRAW_RATE * (1 - progress)

    def _play_step(self, stream: str) -> tuple[Counts, int]:
        """Play until the step's share of the budget is spent. Return what came of the games, and their number."""
        scenario = self._scenario
        assert scenario.auto
        share = scenario.auto.effort / (learners(scenario) * ROUNDS * _STEPS)
        budget, most_games = _budget(scenario) * share, _GAMES_FROM_A_START * share if scenario.deal.start else inf
        before, games = self._positions(0), _FIRST_GAMES
        total, dealt = self._dealer.run(stream, 0, games), 1
        while (spent := self._positions(games) - before) < budget and games < most_games:
            more = min(ceil(min((budget - spent) / spent * games, most_games - games)), 8 * games)
            total, games, dealt = total + self._dealer.run(f"{stream} {dealt}", 0, more), games + more, dealt + 1
        return total, games

    def _positions(self, games: int) -> int:
        """Return the work done so far, with so many games dealt, as the positions that would take as long to judge."""
        batch, mulligan = self._loaded.batch, self._loaded.mulligan
        played = batch.learned.judge.positions + batch.learned.search.positions / 2 if batch else 0
        return ceil(played + (mulligan.positions / 4 if mulligan else 0) + (2 if self._scenario.play else 1) * games)

    def _find_unit(self) -> None:
        """Size a measure's unit before any learning. With too small a unit, the first errors wreck the network."""
        self._set_rates(0, 0)
        for network, _ in self._networks():
            network.rate = 0
        counts = self._dealer.run(f"sizing {self._seed}", 0, _SIZING_GAMES)
        self._loaded.set_unit(max(sqrt(counts.squares / max(counts.games, 1)) / 2, 0.5))

    def _change_unit(self, counts: Counts) -> None:
        """Move a measure's unit towards the spread of its totals, and leave every prediction as it is."""
        spread, old = sqrt(max(counts.squares / counts.games - counts.score**2, 0)), self._loaded.pilot.unit
        unit = sqrt(old * max(spread, 0.5))
        for _, weights in self._networks():
            weights.outputs[:] = _rescaled(weights, old / unit)
        self._loaded.set_unit(unit)


def learners(scenario: Scenario) -> int:
    """Return how many learners train side by side. More effort buys both more learners and more games for each."""
    assert scenario.auto
    return ceil(sqrt(scenario.auto.effort))


def averaged(pilots: Sequence[Pilot], before: Pilot | None) -> Pilot:
    """Return the mean of the learners' pilots in new arrays, with their games added to those of the pilot before."""
    unit = fmean(pilot.unit for pilot in pilots)
    scales, counted = [pilot.unit / unit for pilot in pilots], [*pilots, before or Pilot()]
    return Pilot(
        play=_mean([pilot.play for pilot in pilots if pilot.play], scales),
        mulligan=_mean([pilot.mulligan for pilot in pilots if pilot.mulligan], scales),
        redraws=tuple(map(fmean, zip(*(pilot.redraws for pilot in pilots), strict=True))),
        unit=unit,
        extra_cards=fmean(pilot.extra_cards for pilot in pilots),
        games=sum(pilot.games for pilot in counted),
        positions=sum(pilot.positions for pilot in counted),
    )


def _mean(networks: Sequence[Weights], scales: Sequence[float]) -> Weights | None:
    """Return the mean of any networks, with each one's outputs scaled."""
    if not networks:
        return None
    outputs = [_rescaled(each, scale) for each, scale in zip(networks, scales, strict=True)]
    parts = [[each.inputs for each in networks], outputs, [each.paces for each in networks]]
    return Weights(networks[0].places, *(sum(part[1:], part[0]) / np.float32(len(part)) for part in parts))


def _rescaled(weights: Weights, scale: float) -> NDArray[np.float32]:
    """Return the outputs, with what they predict of a measure scaled."""
    by_turn = weights.outputs.reshape(-1, OUTPUT_ROWS, UNITS).copy()
    by_turn[:, AIM] *= np.float32(scale)
    by_turn[:, OUTPUTS, AIM] *= np.float32(scale)
    return by_turn.reshape(-1, UNITS)


def _budget(scenario: Scenario) -> float:
    """Return how many positions training may look at, at the usual effort."""
    by_kinds = _FOR_A_KIND * max(len(scenario.kinds), _FEWEST_KINDS)
    by_size = _FOR_A_CARD * min(max(scenario.size, _FEWEST_CARDS), _MOST_CARDS)
    share = _OF_A_START if scenario.deal.start else 1 if scenario.play and scenario.play.best else _OF_A_MULLIGAN_ALONE
    is_slow = _has_bodies(scenario) and len(scenario.kinds) > _FEWEST_KINDS
    return min(by_kinds, by_size) * share * (_WITH_BODIES if is_slow else 1)


def _has_bodies(scenario: Scenario) -> bool:
    return scenario.play is not None and needs_bodies(scenario.play)


def _boldness(scenario: Scenario) -> float:
    """Return the share of the usual exploring. A long game has so many choices that the usual would spoil every one."""
    turns = scenario.last_turn - (scenario.deal.start.turn - 1 if scenario.deal.start else 0)
    return min(_BOLD_TURNS / max(turns, 1), 1) ** 2 if _has_bodies(scenario) else 1


def _steered(extra_cards: float, share_met: float) -> float:
    """Return the next number of extra cards: more while the goal is seldom met, and fewer once it is common."""
    change = 1 if share_met < _COMMON / 4 else 0.25 if share_met < _COMMON else -0.25 if share_met < 2 * _COMMON else -1
    return min(max(extra_cards + change, 0), _MOST_EXTRA_CARDS)
