"""What advice is asked for in one seat, and who plays its games."""

from dataclasses import dataclass
from functools import lru_cache

from pipeline.answers.advice.forcing import Forced
from pipeline.answers.advice.playtest import POSITIONS, Playtest, Trial, playtest_of
from pipeline.answers.advice.weighing import any_hand
from pipeline.answers.aims import Scale, scale_of
from pipeline.answers.piloting.pilots import as_trained, best_if_cheap, left_to_a_pilot
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.notes import inform, silenced
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario

_WHATEVER_CAN_BE = ("True",)
_CHECKING = 0.25  # the share of a hand's games that tells whether a pilot is badly trained


@dataclass(frozen=True)
class Asked:
    """What advice is asked for, in one seat. The scenario is the question's."""

    deck: Deck
    ruleset: Ruleset
    question: Question
    scenario: Scenario
    is_aim: bool
    first_seat: Scenario  # its pilot also plays the second seat, if that is dealt the same cards

    @property
    def scale(self) -> Scale:
        return scale_of(self.question, self.scenario.query.must_last)

    @property
    def playtest(self) -> Playtest:
        own, first = self.scenario, self.first_seat
        is_alike = (own.deal, own.kinds, own.mulligan) == (first.deal, first.kinds, first.mulligan)
        is_alike &= not (self.ruleset.play.income or self.ruleset.play.ink or self.ruleset.play.bench)
        return playtest_of(self._for_a_pilot(own), self._for_a_pilot(first if is_alike else own))

    def played_soundly(self) -> "Asked":
        """Return it with whatever can be paid for played, where the aim's pilot spends less than that.

        Now and then a short training goes wrong, and a verdict from such a pilot would be noise.
        """
        question, scenario = self.question, self.scenario
        if not (self.is_aim and question.plays_auto and question.measure) or self.may_be_exact:
            return self
        test = self.playtest
        if not test.remembered("is badly trained", lambda: self._is_beaten(test)):
            return self
        inform("Auto learned this deck badly, so in these games every card is played as soon as it can be paid for.")
        plain = question.changed(play=_WHATEVER_CAN_BE)
        scenario = prepare(self.deck, self.ruleset, plain, scenario.seat)
        return Asked(self.deck, self.ruleset, plain, scenario, self.is_aim, scenario)

    @property
    def may_be_exact(self) -> bool:
        rules = self.scenario.mulligan
        return (not rules or rules.best) and is_solved(self.scenario)

    def _is_beaten(self, test: Playtest) -> bool:
        keys = {"mulligan": None} if self.question.mulligans_auto else {}
        with silenced():
            plain = self.question.changed(play=_WHATEVER_CAN_BE, **keys)
            rival = Trial(Forced(prepare(self.deck, self.ruleset, plain, self.scenario.seat), None))
        gap = any_hand(test, _CHECKING).less(rival.play("plain", test.games(_CHECKING * POSITIONS)))
        return gap.high is not None and gap.high < 0

    def _for_a_pilot(self, scenario: Scenario) -> Scenario:
        """Return the scenario with a pilot for whatever is left to the best choices."""
        scenario = as_scored(scenario)
        if scenario.wants_best and not scenario.auto:
            scenario = left_to_a_pilot(scenario, self.question.effort, 0)
        return as_trained(scenario) if scenario.auto else scenario


@lru_cache(maxsize=4)
def is_solved(scenario: Scenario) -> bool:
    """Return whether the exact engine may be tried. Finding that auto's choices are past its reach takes a while."""
    return not scenario.auto or best_if_cheap(scenario) is not None
