"""Play rules for the cards that draw or search: in which order, and on what conditions."""

from collections.abc import Hashable, Sequence

from pipeline.answers.auto.move import Move
from pipeline.answers.auto.needs import IN_PLAY, Needs
from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, unless
from pipeline.answers.auto.plan import Plan, PlayRule, grouped, homes
from pipeline.answers.auto.trials import Choices

Sections = dict[str, list[PlayRule]]

_MOST_TOLD_APART = 8  # kinds of card that draw or search; a deck with more has them in broad groups
_PIECES_TRIED = 3


def digging(plan: Plan, choices: Choices) -> tuple[Sections, Sections]:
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
    no_land = all_of(soon, unless(plan.moves.some("in_hand", plan.moves.lands)))
    is_for_lands = not move.draws and move not in plan.ramp and move.finds <= plan.moves.lands
    return [(no_land if plan.ramp else soon) if is_for_lands else NO, NO, soon, useful, no_piece, plan.before_last]


def _role(plan: Plan, move: Move) -> str:
    if move.wipes_hand:
        return "wipe"
    if move.draws or not move.takes or move in plan.thinners:
        return "draw"
    named_lands = plan.needs.among(*IN_PLAY) & plan.moves.lands
    return "land" if move.finds & named_lands and named_lands < plan.moves.lands else "search"


def _exact_class(plan: Plan, move: Move) -> Hashable:
    steps = tuple(step.said.canonical() for step in move.steps + move.later)
    return steps, move.using, move.price, move.when, move.limits, _costs_a_source(plan, move)


def _broad_class(plan: Plan, move: Move) -> Hashable:
    role = _role(plan, move)
    found = plan.lacking(move.finds) if role in ("search", "land") else ""
    return (
        role,
        found,
        move.finds <= plan.moves.lands,
        _costs_a_source(plan, move),
        bool(move.discards),
        bool(move.limits),
        not move.steps,
        move in plan.thinners,
        _urgency(plan, move)[0],
    )


def _costs_a_source(plan: Plan, move: Move) -> bool:
    return bool(plan.mana) and (move.growth < 0 or (bool(move.mode) and move.home in plan.moves.lands))


def _urgency(plan: Plan, move: Move) -> tuple[float, ...]:
    """A card that others would lock out comes before them. One that mills, or uses the turn's only play, waits."""
    locks = [_locked_by(plan, move, other) - _locked_by(plan, other, move) for other in plan.diggers]
    seen = move.draws + sum(step.n for step in move.steps if step.said.verb == "look")
    waits = [_costs_a_source(plan, move), bool(move.limits), move.does("mill"), not move.steps]
    return -sum(locks), move not in plan.thinners, *waits, move.discards, -seen / max(1, move.price), len(move.finds)


def _locked_by(plan: Plan, move: Move, other: Move) -> bool:
    if move.when is None or "this_turn" not in move.when.words():
        return False
    return other.face in Needs(plan.moves, move.when).among("this_turn", most=True)


def _conditions(plan: Plan, moves: Sequence[Move]) -> tuple[str, str, list[str]]:
    """For the first rule, for the later one, and the others that are worth a trial in either."""
    needs, move, role = plan.needs, moves[0], _role(plan, moves[0])
    finds = plan.moves.dealt if role in ("draw", "wipe") else frozenset[int]().union(*(each.finds for each in moves))
    lacking, completes = plan.lacking(finds), needs.completed_by(finds, max(1, min(each.takes for each in moves)))
    if any(plan.moves.game.cards[each.face].provides for each in moves if each.takes and not each.using):
        lacking = YES  # can_pay counts what it will find as found
    at_last, affordable = all_of(plan.last_turn, lacking), _affordable(plan, move)
    if role == "wipe":
        precious = needs.cards | (plan.moves.lands if plan.mana else frozenset())
        best, still = all_of(lacking, unless(plan.moves.some("in_hand", precious))), at_last
    elif not move.steps:  # it only gets a use ready
        best, still = (NO, YES) if role == "draw" else (completes, lacking)
    elif role == "draw":
        best, still = affordable, at_last if move.discards else NO
    else:
        best, still = all_of(completes, affordable), all_of(lacking, any_of([affordable, plan.last_turn]))
        if _is_a_gamble(plan, move):
            best = all_of(lacking, unless(completes), affordable)
    held = [needs.has(need) for need in needs.pieces[:_PIECES_TRIED]]
    others = [YES, NO, lacking, at_last, completes, unless(completes), *map(unless, held), *held, plan.before_last]
    others += [any_of([completes, at_last]), all_of(at_last, unless(completes)), all_of(affordable, lacking)]
    return best, still, [all_of(lacking, each) for each in _with_this_hand(plan, move, affordable)] + others


def _is_a_gamble(plan: Plan, move: Move) -> bool:
    """It only looks for a piece that other cards can search for. Where mana is short, they get it for the last one."""
    searches = [each for each in plan.diggers if each.does("search") and each.finds & move.finds & plan.needs.cards]
    return bool(move.price and move.does("look") and not move.does("search") and searches)


def _affordable(plan: Plan, move: Move) -> str:
    """That what it gives up can be spared."""
    if _costs_a_source(plan, move):
        return any_of([unless(plan.short_of_mana(1)), plan.last_turn])
    if not move.discards or plan.needs.cards.isdisjoint(move.steps[0].cards):
        return YES
    spare = move.steps[0].cards - plan.needs.cards
    return plan.moves.some("in_hand", spare, move.discards + (move.home in spare and not move.using))


def _with_this_hand(plan: Plan, move: Move, affordable: str) -> list[str]:
    """For a new hand: that the old one lacks a piece. For a search: that those in hand would find all the rest."""
    if move.wipes_hand:
        return [unless(plan.moves.some("in_hand", need.cards)) for need in plan.needs.pieces[:_PIECES_TRIED]]
    searches = homes(each for each in plan.diggers if each.does("search") and each.finds & plan.needs.cards)
    if move.using or move.home not in searches or plan.moves.copies(searches) < 2:
        return []
    enough = plan.needs.within_reach(plan.moves.count("in_hand", searches))
    return [all_of(enough, affordable), enough]
