"""The play rules, in order: lands, the goal's own cards, ramp, and then whatever finds or draws cards."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement

from pipeline.answers.auto import mana
from pipeline.answers.auto.moves import Move
from pipeline.answers.auto.needs import ALL, IN_PLAY, Need, Needs, Way
from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, at_least, implies, unless
from pipeline.answers.auto.plan import Plan, PlayRule, grouped, homes, meets
from pipeline.answers.auto.trials import Choices
from pipeline.cards.cost import Cost
from pipeline.rules.syntax import Written

Sections = dict[str, list[PlayRule]]

_MOST_TOLD_APART = 8  # kinds of card that draw or search; a deck with more has them in broad groups
_DEAREST_PAIR = 7


def play_rules(plan: Plan, choices: Choices) -> list[str]:
    first, second = _digging(plan, choices)
    before_lands = {key: first.pop(key) for key in list(first) if key.startswith(("land ", "early "))}
    goal = {
        "goal": list(_goal_cards(plan, choices)),
        "bursts for the goal": list(mana.bursts_for_the_goal(plan, choices, list(_aims(plan)))),
    }
    sections = {
        "named lands": list(_named_lands(plan)),
        **before_lands,
        "lands": list(mana.lands(plan, choices)),
        **dict(reversed(goal.items()) if plan.needs.among("played_cost") else goal.items()),
        "safe": plan.rules(_safer_in_play(plan), choices.pick("safe", [YES, NO])),
        **{key: rules for key, rules in first.items() if key.startswith("search ")},
        "ramp": list(mana.ramp(plan, choices)),
        "enablers": plan.rules(plan.enablers, choices.pick("enablers", [YES, NO])),
        **first,
        **second,
        "bursts": list(mana.bursts_for_helpers(plan, choices)),
    }
    ordered = [rule for rules in choices.order("play", sections) for rule in rules]
    return list(_written(plan, [*mana.free_mana(plan), *ordered]))


def _written(plan: Plan, rules: Sequence[PlayRule]) -> Iterator[str]:
    """A move is left out of a rule where an earlier one would have made it already."""
    earlier: dict[Move, list[str]] = defaultdict(list)
    for moves, condition in rules:
        if left := [move for move in moves if not any(implies(condition, each) for each in earlier[move])]:
            settled = [move for move, conditions in earlier.items() if YES in conditions]
            yield all_of(plan.moves.chosen(left, settled), condition)
        for move in left:
            earlier[move].append(condition)


def _unmet(plan: Plan, need: Need) -> str:
    if need.copies == ALL or (need.cards <= {*plan.moves.game.commanders} and len(need.cards) == need.copies):
        return YES
    word = "played" if need.word in ("since_last_turn", "played_cost") else need.word
    return unless(plan.moves.some("count" if word == "distinct" else word, need.cards, need.copies))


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
    return move.price, target, move.face if need.word == "gone" else 0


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
        return idle
    if plan.moves.ruleset.play.ink or any(move.wipes_hand or move.discards for move in plan.made):
        return [move for move in idle if move.face in plan.needs.among("count", "distinct")]
    return []


def _digging(plan: Plan, choices: Choices) -> tuple[Sections, Sections]:
    """Each kind of card has two rules: one for when it does most good, and a later one for when it still does some."""
    groups = grouped(plan.diggers, lambda move: _exact_class(plan, move))
    if len(groups) > _MOST_TOLD_APART:
        groups = grouped(plan.diggers, lambda move: _broad_class(plan, move))
    first: Sections = {}
    second: Sections = {}
    for number, moves in enumerate(sorted(groups.values(), key=lambda moves: _urgency(plan, moves[0]))):
        label = f"{_role(plan, moves[0])} {number}"
        best, still, others = _conditions(plan, moves)
        first[label] = plan.rules(moves, choices.pick(label, [best, *others]))
        if plan.lands and plan.mana and (moves[0].draws or moves[0].finds & plan.moves.lands) and moves[0].steps:
            early = choices.pick(f"early {label}", _before_the_land(plan, moves[0], best if moves[0].draws else still))
            first[f"early {label}"] = plan.rules(moves, early)
        second[f"later {label}"] = plan.rules(moves, choices.pick(f"later {label}", [still, *others]))
    # A new hand is the last resort, even at its best.
    wipes = {label: first.pop(label) for label in list(first) if label.startswith("wipe ")}
    later_wipes = {label: second.pop(label) for label in list(second) if label.startswith("later wipe ")}
    return first, second | wipes | later_wipes


def _before_the_land(plan: Plan, move: Move, useful: str) -> list[str]:
    """With the mana that is there already, so that a land which it brings can still be this turn's."""
    soon, no_piece = all_of(plan.before_last, useful), plan.needs.missing(plan.moves.dealt)
    return [*([NO, soon] if move.draws or move in plan.ramp else [soon, NO]), useful, no_piece, plan.before_last]


def _role(plan: Plan, move: Move) -> str:
    if move.wipes_hand:
        return "wipe"
    if move.draws or not move.takes:
        return "draw"
    named_lands = plan.needs.among(*IN_PLAY) & plan.moves.lands
    return "land" if move.finds & named_lands and named_lands < plan.moves.lands else "search"


def _exact_class(plan: Plan, move: Move) -> Hashable:
    steps = tuple(step.said.canonical() for step in move.steps + move.later)
    return steps, move.using, move.price, move.when, _limits(plan, move), _costs_a_source(plan, move)


def _broad_class(plan: Plan, move: Move) -> Hashable:
    role = _role(plan, move)
    found = plan.lacking(move.finds) if role in ("search", "land") else ""
    return role, found, _costs_a_source(plan, move), bool(move.discards), bool(_limits(plan, move)), not move.steps


def _limits(plan: Plan, move: Move) -> tuple[str, ...]:
    tags = plan.moves.game.cards[move.face].tags
    return tuple(limit.tag for limit in plan.moves.ruleset.play.limits if limit.tag in tags and not move.using)


def _costs_a_source(plan: Plan, move: Move) -> bool:
    return bool(plan.mana) and (move.growth < 0 or (bool(move.mode) and move.home in plan.moves.lands))


def _urgency(plan: Plan, move: Move) -> tuple[float, ...]:
    """A card that others would lock out comes before them. One that mills, or uses the turn's only play, waits."""
    locks = [_locked_by(plan, move, other) - _locked_by(plan, other, move) for other in plan.diggers]
    seen = move.draws + sum(step.n for step in move.steps if step.said.verb == "look")
    waits = [_costs_a_source(plan, move), bool(_limits(plan, move)), move.does("mill"), not move.steps]
    return -sum(locks), *waits, move.discards, -seen / max(1, move.price), len(move.finds)


def _locked_by(plan: Plan, move: Move, other: Move) -> bool:
    if move.when is None or "this_turn" not in move.when:
        return False
    return other.face in Needs(plan.moves, Written(move.when, "", from_data=True)).among("this_turn", most=True)


def _conditions(plan: Plan, moves: Sequence[Move]) -> tuple[str, str, list[str]]:
    """For the first rule, for the later one, and the others that are worth a trial in either."""
    needs, move, role = plan.needs, moves[0], _role(plan, moves[0])
    finds = plan.moves.dealt if move.draws else frozenset[int]().union(*(each.finds for each in moves))
    lacking, completes = plan.lacking(finds), needs.completed_by(finds, max(1, min(each.takes for each in moves)))
    if any(plan.moves.game.cards[each.face].provides for each in moves if each.takes and not each.using):
        lacking = YES  # can_pay counts what it will find as found
    finally_ = all_of(plan.last_turn, lacking)
    affordable = YES
    if _costs_a_source(plan, move):
        affordable = any_of([unless(plan.short_of_mana(1)), plan.last_turn])
    elif move.discards and needs.cards:
        affordable = plan.moves.some("in_hand", plan.moves.held - needs.cards, move.discards + (not move.using))
    precious = needs.cards | (plan.moves.lands if plan.mana else frozenset())
    empty = all_of(lacking, unless(plan.moves.some("in_hand", precious)))
    best, still = {
        "wipe": (empty, finally_),
        "draw": (affordable, finally_ if move.discards else NO),
    }.get(role, (all_of(completes, affordable), all_of(lacking, any_of([affordable, finally_]))))
    if not move.steps:  # it only gets a use ready
        best, still = (best, lacking) if role != "draw" else (NO, YES)
    held = [needs.has(need) for need in needs.pieces[:3]]
    others = [YES, NO, lacking, finally_, completes, unless(completes), *map(unless, held), *held, plan.before_last]
    others += [any_of([completes, finally_]), all_of(finally_, unless(completes)), all_of(affordable, lacking)]
    searches = homes(
        each for each in plan.diggers if each.does("search") and each.finds & needs.cards and not each.using
    )
    if move.home in searches and plan.moves.copies(searches) > 1:
        enough = all_of(lacking, needs.within_reach(plan.moves.count("in_hand", searches)))
        others = [all_of(enough, affordable), enough, *others]
    if role == "wipe":
        others += [all_of(lacking, unless(plan.moves.some("in_hand", need.cards))) for need in needs.pieces[:3]]
    return best, still, others
