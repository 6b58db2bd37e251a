"""Writing auto's rules: a first guess from the goal, improved by trial games."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pipeline.answers.auto.moves import Moves
from pipeline.answers.auto.mulligan import mulligan_rules
from pipeline.answers.auto.picks import discard_rules, take_rules
from pipeline.answers.auto.plan import Plan
from pipeline.answers.auto.play import play_rules
from pipeline.answers.auto.trials import Choices, Trials
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.notes import collecting, inform
from pipeline.rules.assemble import assemble
from pipeline.rules.game_cards import GameCards
from pipeline.rules.lapsing import as_scored
from pipeline.rules.question import MOST_BOTTOM_RULES, MOST_PLAY_RULES, Question
from pipeline.rules.rulebook import Rulebook
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.scope import Scope

# In different cards. Each rule matters more in a small deck; past a large one, a second buys too few trials to help.
_SMALL_DECK, _LARGE_DECK = 20, 60
# In trial games of up to six turns: the budgets, and what compiling a set of rules costs for each card.
_BUDGET, _SMALL_BUDGET, _FEE = 500_000, 3_000_000, 700
_SHORT_GAME = 6


@lru_cache(maxsize=64)
def written(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int, improve: bool) -> Question:
    plain = question.changed(mulligan=None, play=None if question.play is None else ())
    Rulebook(Scope(GameCards(deck, ruleset, plain), ruleset, plain, seat))  # finds a fault in the goal
    any_goal = Question(goal="True", turns=plain.start.turn if plain.start else 0, start=plain.start, play=plain.play)
    plan = Plan(_moves(deck, ruleset, any_goal, _selectors(question)), question, seat)
    rules, cards = _write(plan, Choices()), len(plan.moves.game.cards)
    # Dozens of goals that name no card are asked of a real deck at once, and trials seldom find anything in them.
    if not (improve and question.plays_auto) or cards > (_LARGE_DECK if plan.needs.wanted else _SMALL_DECK):
        return rules
    length = max(question.turns, _SHORT_GAME)
    budget = (_SMALL_BUDGET if cards <= _SMALL_DECK else _BUDGET) * _SHORT_GAME // length
    trials = Trials(partial(_write, plan), partial(_for_trial, deck, ruleset, seat), f"auto {seed}")
    with collecting():  # what compiling says is said once
        prepare(deck, ruleset, rules, seat)  # refuses a game that cannot be dealt
        return trials.best(budget, _FEE * (cards + 10) * _SHORT_GAME // length)


@lru_cache(maxsize=8)
def _moves(deck: Deck, ruleset: Ruleset, question: Question, words: tuple[str, ...]) -> Moves:
    return Moves(Scope(GameCards(deck, ruleset, question), ruleset, question, "first"), words)


def _selectors(question: Question) -> tuple[str, ...]:
    """Those of the goal, whole and word by word."""
    calls = [node for node in parse(Written(question.asked, "")).walk() if node.shape == "call"]
    whole = [part for call in calls if call.value not in ("can_pay", "can_cast", "mode") for part in call.parts]
    words = [node for part in whole for node in part.walk() if node.shape == "text"]
    return tuple(dict.fromkeys(map(rule_text, [*words, *whole])))


def _write(plan: Plan, choices: Choices) -> Question:
    question, keys = plan.question, dict[str, object]()
    if question.plays_auto:
        keys["play"] = _within_limit(play_rules(plan, choices), MOST_PLAY_RULES, "play")
        keys["take"] = _after(question.take, take_rules(plan, choices), "take")
        keys["discard"] = _after(question.discard, discard_rules(plan, choices), "discard")
    if question.mulligans_auto:
        keys["mulligan"], bottom = mulligan_rules(plan, choices)
        keys["bottom"] = _within_limit([*question.bottom, *bottom], MOST_BOTTOM_RULES, "bottom")
    return question.changed(**keys)


def _after(own: Sequence[str], written: Sequence[str], key: str) -> list[str]:
    return _within_limit([*own, *(rule for rule in written if rule not in own)], MOST_PLAY_RULES, key)


def _within_limit(rules: list[str], most: int, key: str) -> list[str]:
    if len(rules) > most:
        inform(f"auto wrote {len(rules)} {key} rules, and left out those past the limit of {most}.")
    return rules[:most]


def _for_trial(deck: Deck, ruleset: Ruleset, seat: Seat, rules: Question) -> Scenario:
    """Rules are judged on all games, so that none wins by making `given` fail in the bad ones."""
    tried = rules.changed(given=None, mulligan=None if rules.wants_best else rules.mulligan)
    return as_scored(assemble(deck, ruleset, tried, seat, apart=True))
