"""The play rules, in order: lands, the goal's own cards, ramp, and then whatever finds or draws cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement

from pipeline.answers.auto import mana
from pipeline.answers.auto.digging import digging
from pipeline.answers.auto.move import Move
from pipeline.answers.auto.needs import ALL, GONE, IN_PLAY, Need, Way
from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, at_least, implies, unless
from pipeline.answers.auto.plan import Plan, PlayRule, grouped, homes, meets
from pipeline.answers.auto.trials import Choices
from pipeline.language.cost import Cost
from pipeline.rules.faces import has_tag

_DEAREST_PAIR = 7


def play_rules(plan: Plan, choices: Choices) -> list[str]:
    first, second = digging(plan, choices)
    before_lands = {key: first.pop(key) for key in list(first) if key.startswith(("land ", "early "))}
    ramp = list(mana.ramp(plan, choices))
    goal = {
        "goal": list(_goal_cards(plan, choices)),
        "bursts for the goal": list(mana.bursts_for_the_goal(plan, choices, list(_aims(plan)))),
    }
    sections = {
        "named lands": list(_named_lands(plan)),
        **before_lands,
        "lands": list(mana.lands(plan, choices)),
        **({"ramp": ramp} | dict(reversed(goal.items())) if plan.needs.among("played_cost") else goal),
        "safe": plan.rules(_safer_in_play(plan), choices.pick("safe", [YES, NO])),
        **{key: rules for key, rules in first.items() if key.startswith("search ")},
        "ramp": ramp,
        "enablers": plan.rules(plan.enablers, choices.pick("enablers", [YES, NO])),
        **first,
        **second,
        "bursts": list(mana.bursts_for_helpers(plan, choices)),
    }
    ordered = [rule for rules in choices.order("play", sections) for rule in rules]
    return list(_written(plan, [*_active(plan), *mana.free_mana(plan), *ordered]))


def _written(plan: Plan, rules: Sequence[PlayRule]) -> Iterator[str]:
    """A move is left out of a rule where an earlier one would have made it already."""
    earlier: dict[Move, list[str]] = defaultdict(list)
    for moves, condition in rules:
        if left := [move for move in moves if not any(implies(condition, each) for each in earlier[move])]:
            settled = [move for move, conditions in earlier.items() if YES in conditions]
            yield all_of(plan.moves.chosen(left, settled), condition)
        for move in left:
            earlier[move].append(condition)


def _active(plan: Plan) -> Iterator[PlayRule]:
    """The Active Pokemon is one that the goal wants in play, or else one that loses nothing by starting there."""
    tag, cards, needs = plan.moves.ruleset.play.active, plan.moves.game.cards, plan.needs
    basics = [move for move in plan.moves.every if has_tag(cards[move.face], tag)]
    basics = [move for move in basics if not move.using and not move.mode]
    avoided = needs.among("this_turn", "in_hand", *GONE) | needs.among(*IN_PLAY, most=True)
    idle = [move for move in basics if move.face not in avoided and not (move.steps and move in plan.helpers)]
    wanted = [move for move in basics if move.face in needs.cards - avoided]
    if len(idle) < len(basics) or 0 < len(wanted) < len(basics):
        yield from (PlayRule(moves, "turn == 0") for moves in (wanted, idle))


def _unmet(plan: Plan, need: Need) -> str:
    if need.copies == ALL or (need.cards <= {*plan.moves.game.commanders} and len(need.cards) == need.copies):
        return YES
    word = {"since_last_turn": "in_play", "played_cost": "played", "distinct": "count"}.get(need.word, need.word)
    return unless(plan.moves.some(word, need.cards, need.copies))


def _named_lands(plan: Plan) -> Iterator[PlayRule]:
    for need in plan.needs.pieces:
        moves = [move for move in plan.lands if meets(move, need)]
        if need.word != "played_cost" and not homes(moves) >= plan.moves.lands & plan.moves.dealt:
            yield from plan.rules(moves, _unmet(plan, need))


def _goal_cards(plan: Plan, choices: Choices) -> Iterator[PlayRule]:
    """The dearest first. Where the goal is only for lands, the rules for ramp do the work."""
    rules = {}
    for number, need in enumerate(plan.needs.wanted):
        moves = [move for move in plan.goals if meets(move, need)]
        moves = [move for move in moves if not (move in plan.ramp and need.cards <= plan.moves.lands)]
        when = all_of(_unmet(plan, need), _in_time(plan, choices, need))
        groups = grouped(moves, partial(_goal_class, plan, need))
        if need.word == "played_cost":
            rules[99, f"{number} pairs"] = list(_pairs(plan, moves))
        for (price, target, face), each in groups.items():
            rules[price, f"{number} {price} {target} {face}"] = plan.rules(each, all_of(when, target))
    ordered = {label: rules[price, label] for price, label in sorted(rules, key=lambda key: -key[0])}
    is_curve = plan.needs.among("played_cost")
    yield from (rule for each in (ordered.values() if is_curve else choices.order("goal", ordered)) for rule in each)


def _goal_class(plan: Plan, need: Need, move: Move) -> tuple[int, str, int]:
    """Its price, that it has a card to put into play, and the card itself where the ways to meet the need differ."""
    from_hand = move.face not in need.cards and move.does("put")
    target = plan.moves.some("in_hand", move.puts & need.cards) if from_hand else YES
    return move.price, target, move.face if need.word in GONE else 0


def _pairs(plan: Plan, moves: Sequence[Move]) -> Iterator[PlayRule]:
    """Two cards that use all the mana, where no single one does."""
    by_price = grouped([move for move in moves if not move.using and not move.mode], lambda move: move.price)
    for low, high in combinations_with_replacement(sorted(by_price.keys() - {0, 1}), 2):
        if low + high <= _DEAREST_PAIR:
            other = plan.moves.some("in_hand", homes(by_price[low]), 1 + (low == high))
            exactly = all_of(plan.can_cast(low + high), unless(plan.can_cast(low + high + 1)))
            single = plan.moves.at_hand(by_price.get(low + high, []))
            yield from plan.rules(by_price[high], all_of(exactly, other, unless(single)))


def _in_time(plan: Plan, choices: Choices, need: Need) -> str:
    """A card that counts only on the turn when it is played waits for the rest of the goal."""
    if need.word not in ("this_turn", "used") or plan.is_measure:
        return YES
    ways = [way for way in plan.needs.ways if need in way.needs]
    ready = any_of(_all_at_once(plan, way) for way in ways)
    turns = any_of(_on_its_turn(plan, way) for way in ways)
    return all_of(turns, choices.pick("together", [ready, any_of([ready, plan.last_turn]), YES]))


def _on_its_turn(plan: Plan, way: Way) -> str:
    return all_of(at_least("turn", plan.question.first_turn) if plan.question.first_turn > 1 else YES, *way.turns)


def _all_at_once(plan: Plan, way: Way) -> str:
    begun, cost = _one_turn(plan, way)
    if len(way.needs) == 1 and way.needs[0].copies == 1:
        return YES
    return any_of([begun, all_of(plan.needs.nearly(way, 0), plan.can_cast(cost))])


def _one_turn(plan: Plan, way: Way) -> tuple[str, Cost]:
    """Of the cards that must be played on one turn: that one of them has been, and the least that they all cost."""
    timed = [need for need in way.needs if need.word == "this_turn" and not need.most]
    costs = []
    for need in timed:
        options = [move.cost for move in plan.goals if meets(move, need)]
        costs += [min(options, key=plan.price, default=Cost())] * min(need.copies, _DEAREST_PAIR)
    begun = plan.moves.some("this_turn", frozenset[int]().union(*(need.cards for need in timed)))
    return begun, costs[0] if len(costs) == 1 else Cost(sum(map(plan.price, costs)))


def _aims(plan: Plan) -> Iterator[tuple[str, Cost]]:
    """The costs that the goal needs paid, each with when."""
    yield from ((YES, cost) for cost in plan.needs.costs)
    timed = frozenset[int]() if plan.is_measure else plan.needs.among("this_turn")
    for cost, moves in grouped([move for move in plan.goals if move.face not in timed], lambda move: move.cost).items():
        needs = [need for need in plan.needs.wanted if any(meets(move, need) for move in moves)]
        unmet = any_of(_unmet(plan, need) for need in needs) if len(plan.needs.wanted) > 1 else YES
        yield all_of(plan.moves.at_hand(moves), unmet), cost
    for way in plan.needs.ways if timed else ():
        begun, cost = _one_turn(plan, way)
        yield all_of(plan.needs.nearly(way, 0), _on_its_turn(plan, way), unless(begun)), cost


def _safer_in_play(plan: Plan) -> list[Move]:
    """Cards that only need to be held, where a discard might take them; and any card, if room in the hand draws."""
    idle = [move for move in plan.moves.every if not (move.using or move.mode or move.leaves or move in plan.made)]
    idle = [move for move in idle if not move.steps and move.face not in plan.needs.among(*IN_PLAY, most=True)]
    if plan.moves.ruleset.draws_up_to or any(move.does("draw_until") for move in plan.made):
        return [move for move in idle if not move.limits]
    if plan.moves.ruleset.play.ink or any(move.wipes_hand or move.discards for move in plan.made):
        return [move for move in idle if move.face in plan.needs.among("count", "distinct")]
    return []
