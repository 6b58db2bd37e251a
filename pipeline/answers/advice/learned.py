"""Advice from a pilot that has learned to mulligan, where the best choices are past the exact engine's limit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from pipeline.answers.advice.guide import rivals
from pipeline.answers.advice.one_hand import Option, Ranking, checked_hand
from pipeline.answers.advice.wording import word_action
from pipeline.answers.evaluate import Evaluation, evaluate
from pipeline.answers.naming import quoted
from pipeline.answers.piloting.habits import Habits
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.answers.piloting.summary import summary_of
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import NamedCard
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import What, sample_openings
from pipeline.progress import in_threads
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Redraw, Replace, Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER

_GAMES = 40_000  # for each choice


@dataclass(frozen=True)
class LearnedGuide:
    habits: Habits
    odds: dict[str, Evaluation]  # under found_rule, your_rule and no_mulligan


def learned_guide(deck: Deck, ruleset: Ruleset, question: Question, scenario: Scenario) -> LearnedGuide:
    """`question` has the user's own rule, if any, and `scenario` leaves the mulligan to a pilot."""
    found = evaluate(scenario, pilot=pilot_for(scenario))
    odds = {"found_rule": found}
    for name, each in rivals(question).items():
        rival = as_scored(prepare(deck, ruleset, each, scenario.seat))
        odds[name] = evaluate(rival, pilot=found.pilot if each.plays_auto and not each.mulligans_auto else None)
    habits = summary_of(deck, ruleset, [scenario], found, ceiling=False).habits
    assert habits
    return LearnedGuide(habits, odds)


def learned_ranking(scenario: Scenario, ruleset: Ruleset, names: Sequence[str], taken: int) -> Ranking:
    """Play many games from this very hand after each of its main choices. Swaps are not among those that it knows."""
    hand, _ = checked_hand(scenario, ruleset, names, taken, ())
    pilot, kinds = pilot_for(scenario), tuple(kind for kind, _ in hand)
    dealt = replace(scenario, deal=replace(scenario.deal, hand=len(hand), starts_in_hand=kinds, redeal_until=ALWAYS))
    shown = [(kind, quoted(name)) for kind, name in hand]
    choices = {_first_choice(*each, shown): each for each in _choices(dealt, pilot, taken)}
    found = in_threads([partial(evaluate, each, "simulate", _GAMES, pilot=own) for each, own in choices.values()])
    options = [Option(advice, each.score) for advice, each in zip(choices, found, strict=True)]
    return Ranking(sorted(options, key=lambda option: -option.probability), [], _GAMES)


def _choices(scenario: Scenario, pilot: Pilot, taken: int) -> list[tuple[Scenario, Pilot | None]]:
    """Return the scenario and the pilot that force each choice."""
    rules = scenario.mulligan
    if isinstance(rules, Redraw):
        scenario = replace(scenario, mulligan=replace(rules, taken=taken))
        worths = (-inf, inf) if taken < len(rules.hands) else (-inf,)
        forced = [(*pilot.redraws[:taken], worth, *pilot.redraws[taken + 1 :]) for worth in worths]
        return [(scenario, replace(pilot, redraws=redraws)) for redraws in forced]
    assert isinstance(rules, Replace)
    plain = [replace(scenario, mulligan=replace(rules, rule=rule, best=False)) for rule in (NEVER, ALWAYS)]
    others = [(each, pilot) if each.wants_best else (replace(each, auto=None), None) for each in plain]
    return [(scenario, pilot), *others]


def _first_choice(scenario: Scenario, pilot: Pilot | None, hand: Sequence[NamedCard]) -> str:
    [events] = sample_openings(scenario, 1, pilot)
    if isinstance(scenario.mulligan, Replace):
        thrown = [event.kind for event in events if event.what == What.THROWN]
        return word_action(scenario, [thrown.count(kind) for kind in range(len(scenario.kinds))], hand)
    redraws = any(event.what == What.REDRAWN for event in events)
    return word_action(scenario, [redraws, *(event.kind for event in events if event.what == What.UNDER)], hand)
