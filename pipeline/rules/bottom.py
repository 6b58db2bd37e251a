"""Choose what goes under the deck after a London mulligan if the question does not say: what its goal needs least.

The choice compiles to ordinary bottom rules, so both engines make it alike.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.rules.builder import TRUE, Builder, Sum
from pipeline.rules.idle_actions import is_idle, only_removes_its_like
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.needs import RuleNeeds
from pipeline.rules.play import Action, Mana, Play
from pipeline.rules.question import Question
from pipeline.rules.scenario import Redraw, Scenario
from pipeline.rules.thresholds import NEVER, Rule

_USUAL_LANDS = 3  # the lands that a hand keeps where the goal names no cost
_MOST_PRICES = 3  # a goal that more costs than these can meet names none in particular
_MOST_RANKS = 4  # the parts of a goal are ranked by size, and those past this rank count as equal


def takes_default_bottom(scenario: Scenario, question: Question) -> bool:
    by_rule = isinstance(scenario.mulligan, Redraw) and not scenario.mulligan.best
    return by_rule and scenario.most_under > 0 and not question.bottom


def with_default_bottom(scenario: Scenario) -> Scenario:
    assert isinstance(scenario.mulligan, Redraw)
    builder = Builder("the goal, with the choice of what goes under the deck")
    rules = dict.fromkeys(map(builder.rule, _least_needed_first(builder, scenario, scenario.mulligan.rule)))
    return replace(scenario, mulligan=replace(scenario.mulligan, bottom=tuple(r for r in rules if r != NEVER)))


def _least_needed_first(builder: Builder, scenario: Scenario, mulligan: Rule) -> Iterator[Sum]:
    """Yield conditions on the current card, in the order in which the cards that meet them go under."""
    query, play = as_scored(scenario).query, scenario.play
    draws = defaultdict(set)
    for turn, rule in zip(query.turns, query.asked, strict=True):
        draws[rule].add(scenario.deal.draws_by(turn))
    goal = [RuleNeeds(builder, rule, scenario, draws=0 if len(each) > 1 else min(each)) for rule, each in draws.items()]
    goal += [RuleNeeds(builder, cast.payable, scenario) for cast in query.casts]
    if play:
        goal += [
            RuleNeeds(builder, rule, scenario) for rule in _enough_lands(scenario, play, _kinds(goal, helpful=True))
        ]
    keeping = [RuleNeeds(builder, mulligan, scenario, wanted=False), RuleNeeds(builder, query.given, scenario)]

    spare = TRUE - builder.any_of([each.helps() for each in goal])
    free = TRUE - builder.any_of([each.helps() for each in keeping])
    uncounted = set(range(len(scenario.kinds))) - _kinds(goal, helpful=True)
    acting = uncounted & _kinds_that_act(play) if play else set()

    yield builder.all_of([builder.any_of([each.spoils() for each in goal]), spare, free])
    yield builder.all_of([Sum.of("card", _kinds(goal, helpful=False)), spare, free])
    yield builder.all_of([builder.any_of([each.spoils() for each in keeping]), spare])
    yield builder.all_of([Sum.of("card", uncounted - acting), free])
    yield builder.all_of([TRUE - Sum.of("card", acting), spare, free])
    yield from (builder.all_of([cards, free]) for cards in _dearest_first(play, acting))
    yield spare
    # Every card is needed now. One of many lands is sooner drawn again than a card of which the goal asks for one.
    sizes = sorted({size for each in goal for size in each.sizes})
    for rank, size in enumerate(reversed(sizes[1 : 1 + _MOST_RANKS])):
        of_many = TRUE - builder.any_of([each.helps(under=size) for each in goal])
        spells = _dearest_first(play, _kinds(goal, helpful=True)) if not rank else []
        yield from (builder.all_of([cards, of_many]) for cards in spells)
        yield of_many


def _kinds(needs: Sequence[RuleNeeds], helpful: bool) -> set[int]:
    return set[int]().union(*(each.kinds(helpful) for each in needs))


def _kinds_that_act(play: Play) -> set[int]:
    """Return the kinds that can help a goal which does not count them, as they give mana or have an effect."""
    acting = {action.kind for action in play.actions if action.steps or not is_idle(play.cards[action.becomes])}
    acting |= {each.kind for each in play.listeners if not only_removes_its_like(each)}
    return {play.cards[kind].home for kind in acting}


def _dearest_first(play: Play | None, kinds: set[int]) -> list[Sum]:
    """Return a condition for each cost among these kinds, that the current card is played for that cost."""
    costs: dict[int, int] = {}
    for action in play.actions if play else ():
        if action.kind in kinds and not action.using:
            costs[action.kind] = min(costs.get(action.kind, _amount(action.price[0])), _amount(action.price[0]))
    by_cost = defaultdict(list)
    for kind in kinds if play else ():
        by_cost[costs.get(kind, 0)].append(kind)
    return [Sum.of("card", by_cost[cost]) for cost in sorted(by_cost, reverse=True)]


def _enough_lands(scenario: Scenario, play: Play, counted: set[int]) -> Iterator[Rule]:
    """Yield what a played goal needs without saying so: a land a turn up to its cost, and lands of its colours."""
    lands = [action for action in play.actions if _is_land_drop(action)]
    named = counted | _commanders_counted(scenario, play)
    spells = [action for action in play.actions if action.kind in named and not action.using and action not in lands]
    prices = {price[0] for price in (*play.casts, *(action.price for action in spells)) if price}
    prices = prices if len(prices) <= _MOST_PRICES else set()
    builder = Builder()
    wanted = min(max(map(_amount, prices), default=0) or _USUAL_LANDS, scenario.last_turn)
    yield builder.rule(builder.at_least(Sum.of("hand", {land.kind for land in lands}), wanted))
    for colours in sorted({symbol for price in prices for symbol in price.symbols}):
        giving = {land.kind for land in lands if any(s & colours for s in play.cards[land.becomes].gives.symbols)}
        yield builder.rule(builder.at_least(Sum.of("hand", giving), max(p.symbols.count(colours) for p in prices)))


def _commanders_counted(scenario: Scenario, play: Play) -> set[int]:
    counted = {term.which for rule in scenario.query.asked for term in rule.terms() if term.source in ("play", "casts")}
    return counted.intersection(play.commanders)


def _is_land_drop(action: Action) -> bool:
    return bool(action.limits) and action.price == (Mana(),) and not action.using


def _amount(price: Mana) -> int:
    return price.number + len(price.symbols)
