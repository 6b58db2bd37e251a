"""Decide whether a goal that holds on one turn can fail on a later one, and if so which turn gives the answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pipeline.language.words import TALLIES
from pipeline.rules.moves import every_move
from pipeline.rules.piles import needs_bodies
from pipeline.rules.play import Mana, Play
from pipeline.rules.question import MOST_TURNS
from pipeline.rules.rewrite import before_turn_one, fixed
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER, ZONES, Rule, Source, Threshold

Spot = tuple[Source | None, int]  # a kind in a zone; None is outside the game
Shift = tuple[Spot, Spot]

_EACH_TURN_ANEW = ("card", "just_drawn", *(name for name, tally in TALLIES.items() if tally.of_this_turn))
_RISING = ("damage", "opponents_out", "won", *(name for name, tally in TALLIES.items() if not tally.of_this_turn))
_SETTLED = ("step", "prized", "mulligans", "redeals")
# These verbs move no card, and leave this turn's mana as it is.
_KEEPING_MANA = (
    "shuffle", "allow", "income", "transform", "add_counters", "remove_counters",
)  # fmt: skip


def must_last(goal: Rule, scenario: Scenario) -> bool:
    """Return whether the goal, with its `turn` not yet filled in, is a state that must hold on the last turn.

    Such a goal has an upper limit, so more cards or more turns can undo it. A goal that asks for something to happen
    in a turn, or that sets itself a last turn, is an event: it counts on whichever turn it comes.
    """
    if 1 in goal.trend(lambda step: step.weights(*_EACH_TURN_ANEW)):
        return False
    falling = ("deck", "life") if _loses_life(scenario.play) else ("deck",)
    has_limit = -1 in goal.trend(lambda step: _as_the_game_goes_on(step, falling))
    return has_limit and fixed(goal, turn=MOST_TURNS) != NEVER and can_stop_holding(scenario)


def as_scored(scenario: Scenario) -> Scenario:
    """Return the scenario whose chance by the last turn is the answer to this one, for whatever ranks by one number."""
    if not (query := scenario.query).must_last:
        return scenario
    return replace(scenario, query=replace(query, turns=query.turns[-1:], goals=query.goals[-1:], on_turn=False))


def can_stop_holding(scenario: Scenario) -> bool:
    """Return whether the goal may stop holding. It is False only where "on that turn" surely equals "by then"."""
    goals = scenario.query.goals
    if scenario.play and needs_bodies(scenario.play):
        return True
    moves = set(_moves(scenario))
    steady = {goal: _only_rises(goal, moves, scenario.play) for goal in dict.fromkeys(goals)}
    can_lose = _loses_life(scenario.play)
    for turn, (goal, later) in zip(scenario.turns, pairwise(goals), strict=False):
        if goal == NEVER or (later == ALWAYS and not can_lose):
            continue
        if can_lose or (turn < 0 and scenario.mulligan) or not steady[later]:
            return True
        if goal != (later if turn > 0 else before_turn_one(later, turn, scenario)):
            return True
    return False


def _loses_life(play: Play | None) -> bool:
    return play is not None and play.can_be_lost


def _as_the_game_goes_on(step: Threshold, falling: tuple[Source, ...]) -> Iterator[int]:
    """Yield the changes of a step's sum as turns pass, and as cards leave the deck and come to other places."""
    for source, _, weight in step.terms:
        is_a_date = source == "turn" and len(step.terms) == 1  # as in turn < 3, which limits no count
        if source not in _SETTLED and not is_a_date:
            yield -weight if source in falling else weight


def _only_rises(goal: Rule, moves: set[Shift], play: Play | None) -> bool:
    """Return whether no move of a card and no passing turn can make the goal false once it is true."""
    leaving = {kind for (source, kind), _ in moves if source == "play"}
    rises = dict.fromkeys(_RISING, True) | {"life": not _loses_life(play)}
    rises["cast"] = play is None or _mana_only_rises(play, leaving)

    def changes(step: Threshold) -> Iterator[int]:
        weights: dict[Spot, int] = {(source, which): weight for source, which, weight in step.terms}
        yield from (weights.get(end, 0) - weights.get(start, 0) for start, end in moves)
        for source, which, weight in step.terms:
            if rises.get(source) or (source == "old" and which not in leaving):
                yield weight
            elif source not in (*ZONES, *_SETTLED, "turn"):
                yield from (1, -1)

    return -1 not in goal.trend(changes)


def _mana_only_rises(play: Play, leaving: set[int]) -> bool:
    """Return whether each turn starts with all that was to be had at any time of the turn before."""
    steps = list(play.steps())
    giving = {kind for kind, card in enumerate(play.cards) if card.gives != Mana()}
    has_more = giving or play.ink or any(step.verb == "income" for step in steps)
    is_capped = play.most_at_refill is not None and has_more
    changes_mana = any(step.to is None and step.verb not in _KEEPING_MANA for step in steps)
    given_up = giving & (leaving | {action.becomes for action in play.actions if action.leaves})
    return not (changes_mana or is_capped or given_up) and list(play.income) == sorted(play.income)


def _moves(scenario: Scenario) -> Iterator[Shift]:
    if (play := scenario.play) is None:
        yield from ((("deck", kind), ("hand", kind)) for kind in range(len(scenario.kinds)))
        return
    for source, to, kinds, becomes in set(every_move(play)):
        for kind in (each for each in kinds if source == "play" or play.cards[each].home == each):
            card = play.cards[kind]
            vanishes = card.vanishes and source == "play" and to != "play"
            yield (source, kind), (None if vanishes else to, card.home if becomes is None else becomes)
