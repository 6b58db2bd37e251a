"""Can a goal that holds on one turn fail on a later one, and if so, which turn's figure is the answer?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pipeline.rules.play import Mana, Place, Play
from pipeline.rules.question import MOST_TURNS
from pipeline.rules.rewrite import before_play, fixed
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule, Source, Threshold

Spot = tuple[Source, int] | None  # a kind in a place; None is outside the game
Move = tuple[Spot, Spot]

_SOURCES: dict[Place, Source] = {
    "hand": "hand", "play": "played", "play tapped": "played", "top": "deck", "under": "deck", "deck": "deck",
    "gone": "gone", "prizes": "prized",
}  # fmt: skip
_EACH_TURN_ANEW = ("card", "drawn", "this_turn", "used")


def must_last(goal: Rule, scenario: Scenario) -> bool:
    """Return whether the goal, with its `turn` not yet filled in, is a state that must hold on the last turn.

    Such a goal has an upper limit, so more cards or more turns can undo it. A goal that asks for something to happen
    in a turn, or that sets itself a last turn, is an event: it counts on whichever turn it comes.
    """
    if 1 in goal.trend(lambda step: step.weights(*_EACH_TURN_ANEW)):
        return False
    has_limit = -1 in goal.trend(_as_the_game_goes_on)
    return has_limit and fixed(goal, turn=MOST_TURNS) != NEVER and can_lapse(scenario)


def as_scored(scenario: Scenario) -> Scenario:
    """Return the scenario whose chance by the last turn is the answer to this one, for whatever ranks by one number."""
    if not (query := scenario.query).must_last:
        return scenario
    return replace(scenario, query=replace(query, turns=query.turns[-1:], goals=query.goals[-1:], on_turn=False))


def can_lapse(scenario: Scenario) -> bool:
    """Return False only where it is certain that "on that turn" and "by then" are the same."""
    goals = scenario.query.goals
    moves = set(_moves(scenario))
    steady = {goal: _only_rises(goal, moves, scenario.play) for goal in dict.fromkeys(goals)}
    for turn, (goal, later) in zip(scenario.turns, pairwise(goals), strict=False):
        if goal == NEVER or later == ALWAYS:
            continue
        if (turn < 0 and scenario.mulligan) or not steady[later] or goal != _as_on(turn, later, scenario):
            return True
    return False


def _as_the_game_goes_on(step: Threshold) -> Iterator[int]:
    """Yield the changes of a step's sum as turns pass, and as cards leave the deck and come to other places."""
    for source, _, weight in step.terms:
        is_a_date = source == "turn" and len(step.terms) == 1  # as in turn < 3, which limits no count
        if source not in ("step", "prized", "mulligans", "redeals") and not is_a_date:
            yield -weight if source == "deck" else weight


def _as_on(turn: int, goal: Rule, scenario: Scenario) -> Rule:
    if turn > 0:
        return goal
    return before_play(goal, scenario.counts) if scenario.play and not scenario.deal.start else fixed(goal, cast=0)


def _only_rises(goal: Rule, moves: set[Move], play: Play | None) -> bool:
    leaving = {start[1] for start, _ in moves if start and start[0] == "played"}
    mana_rises = play is None or _mana_only_rises(play, leaving)

    def changes(step: Threshold) -> Iterator[int]:
        weights: dict[Spot, int] = {(source, which): weight for source, which, weight in step.terms}
        yield from (weights.get(end, 0) - weights.get(start, 0) for start, end in moves)
        for source, which, weight in step.terms:
            if source in ("old", "cast"):
                yield from [weight] if (mana_rises if source == "cast" else which not in leaving) else [1, -1]
            elif source in _EACH_TURN_ANEW:
                yield from (1, -1)

    return -1 not in goal.trend(changes)


def _mana_only_rises(play: Play, leaving: set[int]) -> bool:
    """True if each turn starts with all that was to be had at any time of the turn before."""
    giving = {kind for kind, card in enumerate(play.cards) if card.gives != Mana()}
    is_capped = play.most_at_refill is not None and (giving or play.ink)
    adds = any(step.verb == "add" for step in play.steps())
    return not (adds or is_capped or giving & leaving) and list(play.income) == sorted(play.income)


def _moves(scenario: Scenario) -> Iterator[Move]:
    kinds, play = range(len(scenario.kinds)), scenario.play
    yield from ((("deck", kind), ("hand", kind)) for kind in kinds)
    if play is None:
        return
    yield from ((None, ("played", action.becomes)) for action in play.actions if action.kind in play.commanders)
    for action in play.actions:
        if not action.using:
            yield ("hand", action.kind), ("played", action.becomes)
        if action.leaves:
            yield ("played", action.becomes), ("gone", play.cards[action.becomes].home)
    yield from ((("hand", kind), ("gone", kind)) for kind in (play.ink.matches if play.ink else ()))
    for step in play.steps():
        if step.verb == "mill" or step.rest == "gone":
            yield from ((("deck", kind), ("gone", kind)) for kind in kinds)
        for kind in step.matches:
            is_new = step.verb == "create" or step.source == "side"
            yield None if is_new else (_SOURCES[step.source], kind), (_SOURCES[step.to], play.cards[kind].home)
