"""Can a goal that holds on one turn fail on a later one? If not, "on that turn" and "by then" are the same."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.rules.play import Mana, Place, Play
from pipeline.rules.rewrite import before_play, fixed
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule, Source

Spot = tuple[Source, int] | None  # a kind in a place; None is outside the game
Move = tuple[Spot, Spot]

_SOURCES: dict[Place, Source] = {
    "hand": "hand", "play": "played", "play tapped": "played", "top": "deck", "under": "deck", "deck": "deck",
    "gone": "gone", "prizes": "prized",
}  # fmt: skip
_EACH_TURN_ANEW = ("card", "drawn", "this_turn", "used")


def can_lapse(scenario: Scenario) -> bool:
    """False only where that is certain."""
    goals = scenario.query.goals
    moves = set(_moves(scenario))
    steady = {goal: _only_rises(goal, moves, scenario.play) for goal in dict.fromkeys(goals)}
    for turn, (goal, later) in zip(scenario.turns, pairwise(goals), strict=False):
        if goal == NEVER or later == ALWAYS:
            continue
        if (turn < 0 and scenario.mulligan) or not steady[later] or goal != _as_on(turn, later, scenario):
            return True
    return False


def _as_on(turn: int, goal: Rule, scenario: Scenario) -> Rule:
    if turn > 0:
        return goal
    return before_play(goal, scenario.counts) if scenario.play and not scenario.deal.start else fixed(goal, cast=0)


def _only_rises(goal: Rule, moves: set[Move], play: Play | None) -> bool:
    leaving = {start[1] for start, _ in moves if start and start[0] == "played"}
    mana_rises = play is None or _mana_only_rises(play, leaving)
    trends: list[set[int]] = []  # for each step, the signs of the changes that its sum can undergo
    for step in goal.steps:
        weights: dict[Spot, int] = {(source, which): weight for source, which, weight in step.terms}
        changes = {weights.get(end, 0) - weights.get(start, 0) for start, end in moves}
        for source, which, weight in step.terms:
            if source == "step":
                changes |= {weight * sign for sign in trends[which]}
            elif source in ("old", "cast"):
                changes |= {weight} if (mana_rises if source == "cast" else which not in leaving) else {1, -1}
            elif source in _EACH_TURN_ANEW:
                changes |= {1, -1}
        trends.append({1 if change > 0 else -1 for change in changes if change})
    return -1 not in trends[-1]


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
