"""A guide from a pilot that has learned to mulligan, where the best choices are past the exact engine's limit."""

from dataclasses import dataclass

from pipeline.answers.advice.guide import rivals
from pipeline.answers.evaluate import Evaluation, evaluate
from pipeline.answers.piloting.habits import Habits
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.answers.piloting.summary import summary_of
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class LearnedGuide:
    habits: Habits
    odds: dict[str, Evaluation]  # under found_rule, your_rule and no_mulligan


def learned_guide(deck: Deck, ruleset: Ruleset, question: Question, scenario: Scenario) -> LearnedGuide:
    """Train a mulligan, and return its habits and its odds beside its rivals'.

    `question` has the user's own rule, if any, and `scenario` leaves the mulligan to a pilot.
    """
    found = evaluate(scenario, pilot=pilot_for(scenario))
    odds = {"found_rule": found}
    for name, each in rivals(question).items():
        rival = as_scored(prepare(deck, ruleset, each, scenario.seat))
        odds[name] = evaluate(rival, pilot=found.pilot if each.plays_auto and not each.mulligans_auto else None)
    habits = summary_of(deck, ruleset, [scenario], found, ceiling=False).habits
    assert habits
    return LearnedGuide(habits, odds)
