"""Play rules for mana: which land, which ramp, and when mana that comes only once is worth spending."""

from collections.abc import Iterator, Sequence

from pipeline.answers.auto.move import Move, Step
from pipeline.answers.auto.needs import Needs
from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, at_least, total, unless
from pipeline.answers.auto.plan import Plan, PlayRule, by_net_cost, grouped, homes
from pipeline.answers.auto.trials import Choices
from pipeline.language.cost import Cost

_FEW = 3  # different costs or conditions: more would make a rule too long to read
_DEAREST = 8


def free_mana(plan: Plan) -> Iterator[PlayRule]:
    """Uses that can only add to the turn's mana, as a Signet's does."""
    for condition, moves in grouped(plan.makers, lambda move: _gains(plan, move)).items():
        yield from plan.rules(moves, condition)
    yield from plan.rules([move for move in plan.ramp if move.using and not move.price and not move.discards])
    yield from _given_mana(plan)


def _given_mana(plan: Plan) -> Iterator[PlayRule]:
    """More mana comes first, in a colour that is short. A new colour alone is not worth a card's own use."""
    more = [move for move in plan.given if move.name.startswith("more")]
    for name, moves in grouped(more, lambda move: move.name).items():
        if colour := name.removeprefix("more").strip():
            yield from plan.rules(moves, unless(plan.can_cast(Cost.parse(colour * 2))))
    yield from plan.rules(more)
    busy = {move.face for move in plan.made if move.using and move not in plan.makers}
    others = [move for move in plan.given if move not in more and move.burst >= 0]
    yield from plan.rules([move for move in others if move.face not in busy or move.burst > 0])


def _gains(plan: Plan, move: Move) -> str:
    times = [step.said.n for step in move.steps if step.varies]
    spent = move.price + plan.moves.amount(plan.moves.provides(move.face))
    if spent and any(step.is_conditional for step in move.steps if step.said.verb == "add"):
        return NO
    if times and spent:
        return plan.moves.at_least(times[0], spent + 1)
    only = [step.cards for step in move.steps if step.said.verb == "add" and step.said.selector]
    if only and spent and move.burst > 0:
        return plan.moves.at_hand([each for each in plan.made if each.face in only[0] and each.price])
    return YES if move.burst > 0 or (move.burst == 0 and move.price) else NO


def lands(plan: Plan, choices: Choices) -> Iterator[PlayRule]:
    """A land that a trigger of its own gives up waits. A card that is a land only in a mode comes last."""
    fleeting = [move for move in plan.lands if any(_gives_itself_up(step) for step in move.triggered)]
    real = [move for move in plan.lands if move.home in plan.moves.lands and move not in fleeting]
    if plan.mana or plan.costs:
        yield from plan.rules([move for move in fleeting if move.burst > 1], plan.last_turn)
        yield from plan.rules(_discounting(plan, real))
        counting = {move: pays for move in real if (pays := _pays_by_count(plan, move))}
        yield from (rule for move, pays in counting.items() for rule in plan.rules([move], pays))
        yield from _paying_lands(plan, choices, [move for move in real if move.growth > 0 and move not in counting])
    yield from plan.rules([move for move in real if not move.mode])
    yield from plan.rules([move for move in plan.lands if move not in real])
    if plan.costs:  # a second copy of a legend is still mana for one turn
        yield PlayRule([move for move in real if plan.is_one_of_a_name(move) and move.burst > 0], plan.last_turn)


def _gives_itself_up(step: Step) -> bool:
    return step.said.verb == "move_itself" and step.said.source == "play" and not step.is_conditional


def _pays_by_count(plan: Plan, land: Move) -> str:
    """Of a land whose only mana is one for each of some cards: that there are enough. Else empty."""
    uses = [move for move in plan.makers if move.face == land.face]
    if len(uses) != 1 or plan.moves.provides(land.face) != Cost() or land.tapped != NO:
        return ""
    step = uses[0].steps[0]
    enough = plan.moves.at_least(step.said.n, uses[0].price + 1) if step.varies and not step.is_conditional else NO
    return "" if enough == NO else enough


def _discounting(plan: Plan, lands: Sequence[Move]) -> list[Move]:
    """The lands that give no mana, but make the goal's cards cheaper."""
    discounts = {plan.moves.game.cards[move.face].effects.cheaper for move in plan.goals}
    counted = [need.cards for rule in discounts if rule for need in Needs(plan.moves, rule).wanted]
    return [move for move in lands if not move.growth and frozenset([move.face]) in counted]


def _paying_lands(plan: Plan, choices: Choices, moves: Sequence[Move]) -> Iterator[PlayRule]:
    """A tapped land while one more mana would cast nothing; else an untapped one, for a colour that is missing."""
    bouncing = [move for move in moves if _lands_asked(move)]
    quick = [move for move in moves if move.tapped == NO and move not in bouncing]
    slow = [move for move in moves if move.tapped == YES and move not in bouncing]
    unsure = [move for move in moves if move not in (*bouncing, *quick, *slow)]
    if known := _with_known_conditions(plan, unsure):
        slow, unsure = slow + unsure, []
    idle = NO
    if len(quick) < len(moves):
        short = choices.pick("tapped only if short", [YES, unless(_would_do(plan, quick))])
        idle = all_of(_has_lands_to_give(plan, bouncing), _idle(plan, choices, quick), short)
    groups = {
        "idle": _by_colour(plan, choices, "idle", slow + bouncing + unsure, idle),
        "much": plan.rules([move for move in quick if move.burst > 1]),
        "lending": plan.rules([move for move in quick if any(move.face in use.givers for use in plan.given)]),
        "in time": [rule for tapped, each in known.items() for rule in plan.rules(each, unless(tapped))],
        "colours": _for_colours(plan, choices, "untapped", quick, YES),
        "unsure colours": _for_colours(plan, choices, "slow", unsure, YES),
        "slow colours": _for_colours(plan, choices, "slow", slow, choices.pick("slow", [NO, plan.before_last])),
        "untapped": _most_colours_first(plan, quick, YES) + plan.rules(unsure),
    }
    yield from (rule for rules in choices.order("lands", groups) for rule in rules)
    yield from _by_colour(plan, choices, "tapped", slow, YES)


def _with_known_conditions(plan: Plan, unsure: Sequence[Move]) -> dict[str, list[Move]]:
    groups = grouped(unsure, lambda move: move.tapped)
    return groups if len(groups) <= 2 * _FEW and "" not in groups else {}


def _lands_asked(move: Move) -> int:
    steps = [step for step in move.steps if step.said.when is None]
    return sum(step.n for step in steps if (step.said.verb, step.said.source) == ("discard", "play"))


def _would_do(plan: Plan, quick: Sequence[Move]) -> str:
    """That the untapped lands at hand are all that the goal needs."""
    colours = [
        plan.moves.some(
            "count", homes(move for move in quick if plan.gives(move.gives, cost.symbols[0])), len(cost.symbols)
        )
        for cost in plan.colours()
    ]
    return all_of(*colours, plan.moves.some("count", homes(quick), plan.mana))


def _has_lands_to_give(plan: Plan, bouncing: Sequence[Move]) -> str:
    enough = plan.moves.some("in_play", plan.moves.lands - homes(bouncing), max(map(_lands_asked, bouncing), default=0))
    return any_of([enough, unless(plan.moves.count("card", homes(bouncing)))])


def _by_colour(plan: Plan, choices: Choices, key: str, moves: Sequence[Move], when: str) -> list[PlayRule]:
    if not moves or len({move.gives for move in moves}) < 2 or not choices.pick(f"{key} colours", [False, True]):
        return plan.rules(moves, when)
    return _for_colours(plan, choices, key, moves, when) + _most_colours_first(plan, moves, when)


def _for_colours(plan: Plan, choices: Choices, key: str, moves: Sequence[Move], when: str) -> list[PlayRule]:
    colours = choices.order("colours", {str(cost): cost for cost in plan.colours()})
    best = [move for move in moves if colours and all(plan.gives(move.gives, cost.symbols[0]) for cost in colours)]
    rest = [move for move in moves if move not in best]
    rules = plan.rules(best, when if key != "slow" else all_of(when, any_of(unless(plan.can_cast(c)) for c in colours)))
    wanted = [(cost, [move for move in rest if plan.gives(move.gives, cost.symbols[0])]) for cost in colours]
    if key == "untapped" and rest and choices.pick("colours for the hand", [False, True]):
        for cost, giving in wanted:
            asking = [move for move in plan.helpers if move.cost.symbols == cost.symbols]
            rules += plan.rules(giving, all_of(unless(plan.can_cast(cost)), plan.moves.at_hand(asking)))
    for cost, giving in wanted:
        rules += plan.rules(giving, all_of(unless(plan.can_cast(cost)), when))
    return rules


def _most_colours_first(plan: Plan, moves: Sequence[Move], when: str) -> list[PlayRule]:
    symbols = {cost.symbols[0] for cost in plan.colours()}
    coloured = [move for move in moves if any(plan.gives(move.gives, symbol) for symbol in symbols)]
    return plan.rules(coloured, when) * (len(coloured) < len(moves)) + plan.rules(moves, when)


def _idle(plan: Plan, choices: Choices, quick: Sequence[Move]) -> str:
    goal = _goal_in_reach(plan)
    spells = [move for move in plan.helpers if plan.needs.pieces or move.price < plan.mana]
    ramp = [move for move in spells if move in plan.ramp and not move.using and move.price < plan.mana]
    first_ramp = all_of("turn == 1", plan.moves.at_hand([move for move in ramp if move.price == 1]))
    busy = [
        _one_short(plan, spells),
        NO,
        _one_short(plan, ramp),
        any_of(
            all_of(plan.moves.at_hand(moves), plan.can_cast(price - 1)) for price, moves in _by_price(spells).items()
        ),
        all_of(_one_short(plan, ramp), f"turn < {plan.question.turns - 1}"),
        first_ramp,
    ]
    # Where only the last turn counts, the last untapped land is saved for it.
    can_spare = any_of([f"turn < {plan.question.turns - 1}", plan.moves.some("in_hand", homes(quick), 2)])
    busy.insert(int(plan.question.first_turn < plan.question.turns), all_of(busy[0], can_spare))
    idle = [all_of(plan.before_last, unless(any_of([goal, each]))) for each in busy]
    return choices.pick("idle", [*idle, plan.before_last, "turn == 1"], weighty=True)


def _goal_in_reach(plan: Plan) -> str:
    """That one more mana would pay for what the goal asks."""
    if len(_by_price(plan.goals)) > _FEW:
        return _one_short(plan, plan.goals)
    cards = [
        all_of(plan.moves.at_hand(moves), plan.can_cast(price - 1)) for price, moves in _by_price(plan.goals).items()
    ]
    return any_of([*cards, *(plan.can_cast(plan.price(cost) - 1) for cost in plan.needs.costs)])


def _one_short(plan: Plan, moves: Sequence[Move], gain: int = 1) -> str:
    return any_of(
        all_of(plan.moves.at_hand(each), plan.can_cast(price - gain), unless(plan.can_cast(price)))
        for price, each in _by_price(moves).items()
        if price <= _DEAREST
    )


def _by_price(moves: Sequence[Move]) -> dict[int, list[Move]]:
    return grouped(sorted((move for move in moves if move.price), key=lambda move: move.price), lambda move: move.price)


def ramp(plan: Plan, choices: Choices) -> Iterator[PlayRule]:
    """What costs least on balance comes first, so that its mana can pay for the next."""
    helps_now = plan.costs or plan.is_measure or not plan.diggers
    timing = [YES, plan.before_last] if helps_now else [plan.before_last, YES]
    timing += [f"turn < {plan.question.turns - sooner}" for sooner in (1, 2) if plan.question.turns - sooner > 1]
    if plan.needs.among("played_cost"):  # it comes before the curve's own cards, so it must have turns to pay back
        timing = timing[-1:] + timing
    enough = plan.moves.some("in_play", plan.moves.lands | {move.face for move in plan.ramp}, plan.mana)
    groups = grouped(sorted(plan.ramp, key=by_net_cost), lambda move: _ramp_class(plan, move))
    rules = {}
    for key, moves in groups.items():
        needs = _ramp_needs(plan, moves[0])
        when = YES if moves[0].burst > 0 else choices.pick(f"ramp {key}", [*timing, unless(enough), NO])
        rules[str(key)] = plan.rules(moves, all_of(needs, when))
    yield from (rule for each in choices.order("ramp", rules) for rule in each)


def _ramp_class(plan: Plan, move: Move) -> tuple[int | str, ...]:
    if len(plan.ramp) > 2 * _FEW:
        return max(-3, min(1, move.burst)), _ramp_needs(plan, move)
    return move.burst, move.growth, move.price, _ramp_needs(plan, move)


def _ramp_needs(plan: Plan, move: Move) -> str:
    """A further land drop is of no use without a land."""
    only_drops = move.growth == 1 and not move.draws and (move.does("put", "allow") or move.gives == Cost())
    is_drop = only_drops and (move.does("put", "allow") or plan.moves.game.cards[move.face].effects.statics)
    return plan.moves.some("in_hand", plan.moves.lands) if is_drop and plan.moves.lands else YES


def bursts_for_the_goal(plan: Plan, choices: Choices, aims: Sequence[tuple[str, Cost]]) -> Iterator[PlayRule]:
    """Only if all such mana together would pay for one of the aims: costs, each with when it is wanted."""
    gaining = [move for move in plan.bursts if move.burst > 0]
    aims = [(held, cost) for held, cost in aims if plan.price(cost)]
    if len(aims) > _FEW:
        for gain, moves in grouped(gaining, lambda move: move.burst).items():
            yield from plan.rules(moves, _one_short(plan, plan.goals, gain))
        return
    turn = f"turn >= {plan.question.first_turn}" if plan.needs.costs and plan.question.first_turn > 1 else YES
    if gaining and len(aims) > 1:
        complete = any_of(plan.needs.nearly(way, 0) for way in plan.needs.ways)
        turn = choices.pick("bursts", [turn, plan.last_turn, all_of(turn, complete), "turn >= 2"])
    reached = [all_of(held, unless(plan.can_cast(cost)), _with_all(plan, gaining, cost)) for held, cost in aims]
    # Cards are not fed to an altar, nor is colourless mana spent, while it is a colour that is missing.
    coloured = [
        all_of(each, plan.can_cast(Cost(0, cost.symbols))) for each, (_, cost) in zip(reached, aims, strict=True)
    ]
    groups = grouped(gaining, lambda move: (move.wipes_hand, _eats_cards(move), _is_colourless(move)))
    for (_, eats, is_colourless), moves in sorted(groups.items()):
        yield from plan.rules(moves, all_of(turn, any_of(coloured if eats or is_colourless else reached)))
    filters = [move for move in (*plan.makers, *plan.bursts) if move.burst <= 0 and _gains(plan, move) == NO]
    for when, moves in grouped(filters, lambda move: any_of(_filtered(plan, move, *aim) for aim in aims)).items():
        yield from plan.rules(moves, when)


def _eats_cards(move: Move) -> bool:
    first = move.steps[0].said
    return move.using and not move.leaves and (first.verb, first.source) == ("discard", "play")


def _is_colourless(move: Move) -> bool:
    made = [Cost.parse(step.said.text.value) for step in move.steps if step.said.verb == "add" and step.said.text]
    return all(symbol == ("C",) for mana in made for symbol in mana.symbols)


def _with_all(plan: Plan, bursts: Sequence[Move], cost: Cost) -> str:
    price, moves = plan.price(cost), plan.moves
    if sum(moves.game.most_copies(move.home) for move in bursts) == 1:
        return plan.can_cast(price - bursts[0].burst)
    amounts = [
        (
            gain,
            moves.count(
                "in_play" if using else "in_hand", frozenset(move.face if using else move.home for move in each)
            ),
        )
        for (gain, using), each in grouped(bursts, lambda move: (move.burst, move.using)).items()
    ]
    return at_least(total([*((1, plan.can_cast(n)) for n in range(1, min(price, 2 * _DEAREST))), *amounts]), price)


def _filtered(plan: Plan, move: Move, held: str, cost: Cost) -> str:
    """That only a colour which this move makes is missing."""
    made = [Cost.parse(step.said.text.value) for step in move.steps if step.said.verb == "add" and step.said.text]
    symbols = tuple(symbol for symbol in cost.symbols if any(plan.gives(mana, symbol) for mana in made))
    return all_of(held, plan.can_cast(plan.price(cost) - move.burst), unless(plan.can_cast(Cost(0, symbols))))


def bursts_for_helpers(plan: Plan, choices: Choices) -> Iterator[PlayRule]:
    """On the last turn there is nothing left to save them for."""
    gaining = [move for move in plan.bursts if move.burst > 0 and not move.wipes_hand]
    for gain, moves in grouped(gaining, lambda move: move.burst).items():
        spells = [_one_short(plan, each, gain) for each in (plan.diggers, plan.ramp, plan.helpers)]
        finally_ = all_of(plan.last_turn, spells[0] if len(_by_price(plan.diggers)) <= _FEW else NO)
        early = all_of("turn == 1", spells[1])
        options = [finally_, spells[1], any_of([early, finally_]), spells[2], plan.last_turn, NO]
        yield from plan.rules(moves, choices.pick(f"bursts of {gain}", options))
