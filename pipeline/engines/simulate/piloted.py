"""Load a learned pilot's networks into a dealer's kernels, and set how it plays or learns."""

from ctypes import addressof
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from pipeline.engines.game.jit import allocate
from pipeline.engines.pilot.finishers import finishers, helping_to_finish
from pipeline.engines.pilot.judging import PilotObjective
from pipeline.engines.pilot.layout import FeatureLayout
from pipeline.engines.pilot.mulligan import MulliganPilot
from pipeline.engines.pilot.network import AIM, GIVEN, SOONNESS
from pipeline.engines.pilot.sureness import Sureness
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.lanes.game import KernelArgs
from pipeline.engines.simulate.loading import kernel
from pipeline.language.words import TALLIES
from pipeline.rules.scenario import Replace, Scenario
from pipeline.rules.thresholds import ALWAYS

if TYPE_CHECKING:
    from pipeline.engines.simulate.played import PlayedGames

_TIE_BREAK = 0.012  # what meeting the goal a turn sooner is worth beside meeting it at all
_TURN_OF_A_RACE = 0.1  # the same where the goal is to win, since the question is then how fast
_PROGRESS = 1.1  # in a race, all the opponents' life is worth this share of the asked turns
# What making `given` hold is worth. With less, the network's errors outweigh it until the goal is met, and the games
# that count are mostly those that met it.
_CONDITION = 0.3
# The positions that a search may look at for a line that meets the goal now: on the last turn, and on an earlier one.
_IN_A_GAME, _FROM_A_START = (50, 30), (100, 100)
_OF_ONE_TURN = ("cast", *(name for name, tally in TALLIES.items() if tally.of_this_turn))


class LoadedPilot:
    """A pilot that is loaded into the kernels. `pilot` has the arrays that they read, and write to as they learn."""

    def __init__(self, scenario: Scenario, pilot: Pilot, args: KernelArgs, played: "PlayedGames | None") -> None:
        assert scenario.auto
        self._scenario, self._seed, self.pilot = scenario, scenario.auto.seed, pilot
        self.batch = played.batch if played and played.packer.play.best else None
        self.mulligan = allocate(MulliganPilot) if args.pilot else None
        self._worth = np.zeros(LANES, np.float32)
        if played and self.batch:
            self._load_for_play(played)
        if self.mulligan:
            self._load_for_mulligans(self.mulligan, args)
        self.set_unit(pilot.unit)

    def set_unit(self, unit: float) -> None:
        self.pilot = replace(self.pilot, unit=unit)
        if self.batch:
            _set_aim(self.batch.learned.judge.aim, self._scenario, unit)
        if self.mulligan:
            _set_aim(self.mulligan.aim, self._scenario, unit)

    def _load_for_play(self, played: "PlayedGames") -> None:
        scenario, batch = self._scenario, played.batch
        learned, goals = batch.learned, set(scenario.query.goals)
        layout = FeatureLayout(learned.judge.spec, scenario, played.packer)
        self.pilot = replace(self.pilot, play=layout.load(learned.judge.network, self.pilot.play, self._seed))
        batch.is_learned, batch.lanes.worth = True, self._worth.ctypes.data
        learned.last_turn_budget, learned.earlier_budget = _FROM_A_START if scenario.deal.start else _IN_A_GAME
        is_blind = scenario.deal.prizes and _reads_prizes(scenario)
        learned.looks_ahead = bool(scenario.deal.start and goals and not is_blind)
        sureness = Sureness(played.packer.play)
        learned.search.may_pass_over = sureness.may_pass_over(goals)
        for number, action in enumerate(played.packer.play.actions):
            learned.search.is_unsure[number] = sureness.is_unsure(action)
        if any(goal.uses("won") for goal in goals):
            learned.search.help_to_finish[: len(played.packer.play.actions)] = helping_to_finish(played.packer.play)
            for kind in finishers(played.packer.play):
                learned.search.is_finisher[kind] = learned.search.has_finishers = True

    def _load_for_mulligans(self, pilot: MulliganPilot, args: KernelArgs) -> None:
        scenario, link, games = self._scenario, args.pilot, args.games
        assert link
        weights = FeatureLayout(pilot.spec, scenario).load(pilot.network, self.pilot.mulligan, self._seed + 1)
        self.pilot = replace(self.pilot, mulligan=weights)
        link.kernel, link.address = kernel("mulligan").address, addressof(pilot)
        arrays = {"asked": link.asked, "answers": link.answers, "hand": games.hand, "slots": games.slots}
        arrays |= {"hit": args.outcomes.hit, "by_turn": args.outcomes.by_turn}
        arrays |= {"offer": args.opening.redraw.offer} if args.opening.redraw else {}
        for name, each in (arrays | ({"worth": self._worth} if self.batch else {})).items():
            setattr(pilot, name, each.ctypes.data)
        pilot.kind_count, pilot.slot_count, pilot.redraw_count = games.kinds, scenario.deal.hand, len(scenario.redraws)
        pilot.most_replaced = scenario.mulligan.most if isinstance(scenario.mulligan, Replace) else 0
        pilot.counts_mulligans = any(rule.uses("mulligans") for rule in scenario.query.asked)
        pilot.kept_sizes[: len(scenario.redraws)] = [cards - under for cards, under in scenario.redraws]
        pilot.redraws[: len(self.pilot.redraws)] = self.pilot.redraws


def _set_aim(aim: PilotObjective, scenario: Scenario, unit: float) -> None:
    assert scenario.auto
    query = scenario.query
    aim.first_turn = query.turns[0]
    aim.last_turn = query.turns[-1]
    aim.unit = unit
    aim.is_measure = bool(query.measures)
    aim.reads_prizes = _reads_prizes(scenario)
    aim.measure_lasts = not any(map(query.asked[-1].uses, _OF_ONE_TURN))
    if is_a_race(scenario):
        assert scenario.play
        aim.progress, aim.life = _PROGRESS * len(query.turns), sum(scenario.play.opponents)
    all_turns = (_TURN_OF_A_RACE if aim.progress else _TIE_BREAK) * (len(query.turns) + aim.progress)
    soon = 0 if query.measures or len(query.turns) == 1 else 1 if scenario.auto.soonest else all_turns / (1 + all_turns)
    aim.weights[AIM], aim.weights[SOONNESS] = 1 - soon, soon
    aim.weights[GIVEN] = _CONDITION * unit * (query.given != ALWAYS)


def is_a_race(scenario: Scenario) -> bool:
    """Return whether the goal is to win a whole game, so that any damage is a step towards it."""
    goals = scenario.query.goals
    return (
        bool(goals)
        and not scenario.deal.start
        and {term.source for term in goals[-1].terms()} == {"won"}
        and not scenario.query.must_last
    )


def _reads_prizes(scenario: Scenario) -> bool:
    return any(rule.uses("prized") or rule.uses("deck") for rule in (*scenario.query.asked, scenario.query.given))
