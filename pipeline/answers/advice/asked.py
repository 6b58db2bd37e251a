"""One seat's request for advice, and the playtest that answers it."""

from dataclasses import dataclass
from functools import lru_cache

from pipeline.answers.advice.playtest import Playtest, playtest_of
from pipeline.answers.aims import Scale, scale_of
from pipeline.answers.piloting.pilots import as_trained, best_if_cheap, left_to_a_pilot
from pipeline.cards.deck import Deck
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class AdviceRequest:
    """A request for advice in one seat. `scenario` is compiled from `question`."""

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

    @property
    def may_be_exact(self) -> bool:
        rules = self.scenario.mulligan
        return (not rules or rules.best) and is_solved(self.scenario)

    def _for_a_pilot(self, scenario: Scenario) -> Scenario:
        """Return the scenario with a pilot for whatever is left to the best choices."""
        scenario = as_scored(scenario)
        if scenario.uses_policy and not scenario.auto:
            scenario = left_to_a_pilot(scenario, self.question.effort, 0)
        return as_trained(scenario) if scenario.auto else scenario


@lru_cache(maxsize=4)
def is_solved(scenario: Scenario) -> bool:
    """Return whether the exact engine may be tried. This is cached, since a failed try for auto takes a while."""
    return not scenario.auto or best_if_cheap(scenario) is not None
