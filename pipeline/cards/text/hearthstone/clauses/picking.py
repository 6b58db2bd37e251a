"""Clauses that pick cards by comparing them with each other."""

import re

from pipeline.cards.text.hearthstone.clauses.board import AS_TRANSFORMED, copies, dies_of
from pipeline.cards.text.hearthstone.clauses.costs import DISCOUNT, MAY_BE_WASTED
from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS, SHUFFLES, drawn_by_comparing
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, both, with_selector
from pipeline.cards.text.hearthstone.dialect import SCHOOLS
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, as_held, listed, number, selector

_END = r"(?:the|your|their) (?P<end>highest|lowest)[- ]Cost (?:friendly )?(?P<cards>.+?)"
PRINTED_COST = "Cards are compared by their printed Cost."
_MARKS_NAMESAKES = (Do('choose(all, namesake("it"), from="graveyard")'), Do('add_counters(1, "raised", on="it")'))


def _extreme(found: re.Match[str], place: str, context: Context) -> Dos | None:
    """Return the steps that point at the dearest or the cheapest matching card. The dice break a tie."""
    if (of := selector(found["cards"], context)) is None:
        return None
    context.assume(PRINTED_COST)
    context.it, of = "it", as_held(of) if place == "hand" else of
    rank = "cost + 1" if found["end"].lower() == "highest" else "200 - cost"
    best = Do(f'remember(greatest("{place}"{with_selector(of)}, {rank}), "best")')
    return [best, Do(f"""choose(1, {both(of, f'{rank} == memo("best")')}, from="{place}", random=true)""")]


@clause(rf"(?:copy|get a copy of) {_END} in your hand")
def _copies_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    steps = _extreme(found, "hand", context)
    return steps and [*steps, Do('copy(1, on="it", to="hand")')]


@clause(rf"put {_END} in your hand on top of your deck")
def _puts_back_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    steps, context.it = _extreme(found, "hand", context), "top"
    return steps and [*steps, Do('move(to="top", on="it")')]


@clause(rf"reduce the Cost of {_END} in your hand by \((?P<n>\d+)\)")
def _cheapens_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    steps = _extreme(found, "hand", context)
    return steps and [*steps, Do(f'add_counters({found["n"]}, "{DISCOUNT}", on="it")')]


@clause(rf"summon {_END} from your hand(?:, then deal (?P<damage>\d+) damage to it)?")
def _summons_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    if not (steps := _extreme(found, "hand", context)):
        return None
    steps.append(Do('move(to="play", on="it")', f"{context.game.board} - in_play({context.minion}) > 0"))
    if found["damage"]:
        context.assume(context.game.assumes)
        steps.append(Do(f'discard(all, {both("is_it", dies_of(int(found["damage"])))}, from="play")'))
    return steps


@clause(rf"(?:each player summons|summon) {_END} that died this game")
def _resurrects_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    context.assume(context.game.assumes)
    steps = _extreme(found, "graveyard", context)
    return steps and [*steps, copies(1, "it", context)]


@clause(r"reduce the Cost of a spell of each school in your hand by \((\d+)\)")
def _cheapens_each_school(found: re.Match[str], context: Context) -> Dos:
    context.assume(MAY_BE_WASTED)
    context.it = "lost"
    marks = Do(f'add_counters({found[1]}, "{DISCOUNT}", on="it")')
    picks = (Do(f'choose(1, "{school} spell", from="hand", random=true)') for school in SCHOOLS.split("|"))
    return [step for pick in picks for step in (pick, marks)]


@clause(r"draw ([23]) (\w+) of different Costs")
def _draws_different_costs(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[2], context)) is None:
        return None
    steps: Dos = []
    for place in range(int(found[1])):
        unlike = both(of, *(f'cost + 1 != memo("cost {earlier}")' for earlier in range(place)))
        steps += [*drawn_by_comparing(unlike), Do(f'remember(total("it", cost + 1), "cost {place}")')]
    context.assume(SHUFFLES)
    context.it = "lost"
    return steps[:-1]


@clause(r"draw a Kindred card and another card that activates it")
def _draws_kindred(_: re.Match[str], context: Context) -> Dos:
    sorts = (*context.game.tribes, *(f"{school} spell" for school in SCHOOLS.split("|")))
    akin = " or ".join(f'"{sort}" and total("that", "{sort}", 1)' for sort in sorts)
    context.assume(SHUFFLES)
    context.it = "lost"
    return [Do('draw(1, "with kindred")'), Do("keep()"), *drawn_by_comparing(akin)]


@clause(r"summon a random (.+, .+) (minion) from your deck")
def _summons_one_of_each(found: re.Match[str], context: Context) -> Dos | None:
    sorts = [selector(f"{word} {found[2]}", context) for word in listed(found[1])]
    context.assume(SHUFFLES)
    context.it = "lost"
    is_each = all(sorts) and " or " not in found[1]
    return [Do(f'search(1, {of}, to="play", random=true)') for of in sorts] if is_each else None


@clause(r"any (.+) are drawn instead")
def _spares_some(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found[1], context)) or not context.last or not context.last[-1].call.startswith("mill("):
        return None
    return [Do(f'choose(all, {both("is_it", of)}, from="exile")'), Do('move(to="top", on="it")'), Do("draw(did)")]


@clause(r"transform all other friendly minions into copies of it")
def _makes_all_alike(_: re.Match[str], context: Context) -> Dos | None:
    if context.it != "it":
        return None
    context.it = "lost"
    gone = Do(f'discard(all, {context.minion}, from="play", to="exile", other=true)', 'total("that", 1)')
    return [Do("keep()"), gone, Do('copy(did, on="that")'), AS_TRANSFORMED]


@clause(r"at the start of your turns, reduce its Cost by \((\d+)\)")
def _cheapens_each_turn(found: re.Match[str], context: Context) -> Dos | None:
    if context.it != "it":
        return None
    does = f'choose(all, counters("waning"), from="hand"); add_counters({found[1]}, "{DISCOUNT}", on="it")'
    context.tally("waning", {"event": "upkeep", "does": does})
    return [Do('add_counters(1, "waning", on="it")')]


@clause(rf"resurrect (?:all|({N}) of your) different (highest Cost )?(?:friendly )?(.+)")
def _resurrects_each_name(found: re.Match[str], context: Context) -> Dos | None:
    """Summon copies of dead minions one by one, and mark the namesakes of each so that none comes twice."""
    if not (sort := selector(found[3], context)):
        return None
    context.assume(context.game.assumes)
    context.assumes += (PRINTED_COST,) * bool(found[2])
    context.it, of = "lost", both(sort, 'not counters("raised")')
    steps = [Do(f'remember(greatest("graveyard", {of}, cost + 1), "best")')] * bool(found[2])
    of = both(of, 'cost + 1 == memo("best")' * bool(found[2]))
    steps += [Do(f'choose(1, {of}, from="graveyard", random=true)'), copies(1, "it", context)]
    steps += _MARKS_NAMESAKES
    return steps * min(number(found[1]) if found[1] else context.game.board, context.game.board) + _unmarks("raised")


@clause(r"discover a friendly (\w+) that died this game to summon")
def _discovers_among_the_dead(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found[1], context)):
        return None
    context.assume(context.game.assumes)
    context.it = "lost"
    finds = Do(f'choose(1, {of} and not counters("raised"), from="graveyard", random=true)')
    offers = [finds, Do('add_counters(1, "offered", on="it")'), *_MARKS_NAMESAKES] * 3
    takes = [Do('choose(1, counters("offered"), from="graveyard")'), copies(1, "it", context), DISCOVERS]
    return [*offers, *takes, *_unmarks("raised"), *_unmarks("offered")]


def _unmarks(counter: str) -> Dos:
    return [
        Do(f'choose(all, counters("{counter}"), from="graveyard")'),
        Do(f'remove_counters(9, "{counter}", on="it")'),
    ]
