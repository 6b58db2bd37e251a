"""Write a Ritual Summon: choose the monster, and Tribute one monster after another until its Level is reached."""

from dataclasses import replace
from itertools import product

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import Cards, Clause, Either, Move, ParsedCard, Ritual
from pipeline.cards.text.yugioh.moves import Mover
from pipeline.cards.text.yugioh.pools import CardPools, both, minus, room_for
from pipeline.cards.text.yugioh.states import COUNTS
from pipeline.cards.text.yugioh.traits import MONSTER, NO_TRIBUTE
from pipeline.language.build import FALSE, any_of, call, compare, negated, step, times, total, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Step

_LEVELS = word("memo", "levels")  # those that are still to be Tributed, plus 1; 0 while no monster is chosen
_IS_SHORT = compare(_LEVELS, ">=", 2)


def possible(ritual: Ritual, pools: CardPools, facts: DeckContents) -> Node:
    counts = (
        word(COUNTS[zone], selector)
        for zone in ritual.summon.cards.zones
        if (selector := _affordable(ritual, zone, pools, facts)) != FALSE
    )
    return any_of(counts)


def steps(ritual: Ritual, when: Node | None, mover: Mover, facts: DeckContents) -> list[Step]:
    """Return the Summon's steps. Those before the Tributes are skipped when `looped` starts all again."""
    move, pools = mover.move, mover.pools
    zones, monsters = ritual.summon.cards.zones, facts.among(ritual.summon.cards)
    only_in = {zone: each for zone in zones if (each := _affordable(ritual, zone, pools, facts)) != FALSE}
    if not only_in:
        return []
    choosing, is_chosen = move(Move(Cards(zones=tuple(only_in)), "choose", is_kept=True, only_in=only_in), when)
    level = total(
        times(call("total", "that", each.profile.name), ritual.levels or each.profile.level) for each in monsters
    )
    tributes = replace(ritual.tributes, selector=having([ritual.tributes.selector, negated(word("is_that"))]))
    paying, _ = move(Move(tributes, "tribute", room_for=1), _IS_SHORT)
    paid = call("total", "it", total(_worth_to(each, monsters, ritual) for each in facts.with_tokens(ritual.tributes)))
    counted: list[Step] = []
    for place, part in enumerate(paying):  # each zone's steps end in a `remember`, if there are several zones
        counted.append(part)
        if (place and part.verb == "remember") or place + 1 == len(paying):
            left = total([_LEVELS, minus(call("lesser", paid, total([_LEVELS, -1])))])
            counted.append(step("remember", left, text="levels", when=_IS_SHORT))
    summon = replace(ritual.summon, cards=Cards(ritual.summon.cards.selector, zones, pointer="that"), is_kept=False)
    start = step("remember", total([level, 1]), text="levels", when=is_chosen)
    again = step(
        "repeat", when=both(_IS_SHORT, any_of(word(COUNTS[zone], tributes.selector) for zone in tributes.zones))
    )
    return [*choosing, start, *counted, again, *move(summon, compare(_LEVELS, "==", 1))[0]]


def exact_choices(ritual: Ritual, pools: CardPools, facts: DeckContents) -> Either:
    """Return a branch for each Level of Ritual Monster, and each one or two Levels of Tribute that add up to it."""
    levels = sorted({each.profile.level for each in _tributes(ritual, facts)} - {0})
    branches = []
    for level in sorted({each.profile.level for each in facts.among(ritual.summon.cards)}):
        for paid in (each for n in (1, 2) for each in product(levels, repeat=n) if sum(each) == level):
            branches.append(_exact_branch(ritual, paid, pools))
    for whole in (each for each in _tributes(ritual, facts) if each.whole_tribute):
        monsters = replace(ritual.summon.cards, selector=having([ritual.summon.cards.selector, whole.whole_tribute]))
        tribute = replace(ritual.tributes, selector=having([ritual.tributes.selector, whole.profile.name]))
        branches += [_paid_with([tribute], replace(ritual.summon, cards=monsters), pools)] * bool(facts.among(monsters))
    return Either(branches)


def _exact_branch(ritual: Ritual, paid: tuple[int, ...], pools: CardPools) -> list[Clause]:
    """Return the branch for these Levels. The first Tribute frees a zone, so a full field allows either order."""
    summoned, tributes = ritual.summon.cards, ritual.tributes
    monsters = replace(summoned, selector=having([summoned.selector, f"level {sum(paid)}"]))
    costs = [
        replace(tributes, selector=having([tributes.selector, f"level {each}"]), n=paid.count(each))
        for each in dict.fromkeys(paid)
    ]
    when = negated(room_for(1)) if paid[0] > paid[-1] else None
    return _paid_with(costs, replace(ritual.summon, cards=monsters), pools, when)


def _paid_with(tributes: list[Cards], summon: Move, pools: CardPools, when: Node | None = None) -> list[Clause]:
    monsters, costs = summon.cards, [Move(each, "tribute") for each in tributes]
    paid = sum(each.n or 0 for each in tributes)
    costs[0].room_for = 1
    # The monster that is Summoned cannot be its own Tribute, and a card that the cost takes away is neither.
    kinds = [(each.selector, zone) for each in (monsters, *tributes) for zone in each.zones]
    counts = []
    for zone in dict.fromkeys(zone for _, zone in kinds):
        staying = negated(word("is_this")) if pools.leaving(zone) else None
        counts.append(word(COUNTS[zone], having([any_of(kind for kind, there in kinds if there == zone), staying])))
    if paid == 1:
        costs[0].must_leave = summon
        if "graveyard" in monsters.zones:
            costs[0].is_kept = True
            monsters = replace(monsters, selector=having([monsters.selector, negated(word("is_that"))]))
    is_open = both(compare(total(counts), ">", paid), when)
    moves = [*costs, replace(summon, cards=monsters)]
    return [Clause(None, is_open), *(Clause(each, is_needed=True) for each in moves)]


def _tributes(ritual: Ritual, facts: DeckContents) -> list[ParsedCard]:
    return [each for each in facts.with_tokens(ritual.tributes) if NO_TRIBUTE not in each.profile.tags]


def can_take_many_tributes(ritual: Ritual, facts: DeckContents) -> bool:
    """Return whether three Tributes or more, of those that the deck has, could add up to a Ritual Monster's Level."""
    tributes = [*(each.profile for each in facts.cards), *facts.tokens]
    levels = {each.level for each in tributes if each.may_match(ritual.tributes.selector)} - {0}
    wanted = {each.profile.level for each in facts.among(ritual.summon.cards)}
    sums = {one + other for one in levels for other in levels}
    while sums := {each + level for each in sums for level in levels if each + level <= max(wanted, default=0)}:
        if sums & wanted:
            return True
    return False


def looped(every: list[Step]) -> list[Step]:
    """Return an ability's steps with those before a Ritual Summon's Tributes done on the first round only."""
    starts = [place for place, each in enumerate(every) if each.verb == "remember" and each.text == _LEVELS.parts[0]]
    if not starts:
        return every
    once = [replace(each, when=both(negated(_LEVELS), each.when)) for each in every[: starts[0] + 1]]
    return [*once, *every[starts[0] + 1 :]]


def _worth(tribute: ParsedCard, monster: ParsedCard, ritual: Ritual) -> int:
    is_enough = tribute.whole_tribute is not None and monster.profile.may_match(tribute.whole_tribute)
    return ritual.levels or monster.profile.level if is_enough else tribute.profile.level


def _worth_to(tribute: ParsedCard, monsters: list[ParsedCard], ritual: Ritual) -> Node:
    """Return what a Tribute is worth for the monster that was chosen, as a value of that Tribute."""
    own = having([tribute.profile.name])
    if tribute.whole_tribute is None:
        return times(own, tribute.profile.level)
    worth = total(times(call("total", "that", each.profile.name), _worth(tribute, each, ritual)) for each in monsters)
    return Node("product", parts=(own, worth))


def _affordable(ritual: Ritual, zone: Place, pools: CardPools, facts: DeckContents) -> Node:
    """Return a selector for the Ritual Monsters that the other monsters at hand are enough for."""
    found, tributes = [], _tributes(ritual, facts)
    if not tributes:
        return FALSE
    on_the_field = [word("in_play", having([MONSTER, ritual.tributes.selector]))] * ("play" in ritual.tributes.zones)
    has_room = any_of([room_for(1), *map(facts.rule, on_the_field)])
    for monster in facts.matching(ritual.summon.cards.selector, zone):
        worth = total(
            times(
                word(COUNTS[place], having([each.profile.name, MONSTER if place == "play" else None])),
                _worth(each, monster, ritual),
            )
            for each in tributes
            for place in ritual.tributes.zones
        )
        own = (
            _worth(monster, monster, ritual)
            if zone in ritual.tributes.zones and any(each is monster for each in tributes)
            else 0
        )
        gone = (each for place in ritual.tributes.zones for each in pools.leaving(place))
        own += sum(_worth(each, monster, ritual) for each in gone if each.profile.may_match(ritual.tributes.selector))
        is_spent = any(each is monster for each in pools.leaving(zone))
        rule = both(
            negated(word("is_this")) if is_spent else None,
            compare(worth, ">=", (ritual.levels or monster.profile.level) + own),
            pools.allows(ritual.summon, monster, zone),
            has_room,
        )
        found += [having([monster.profile.name, rule])] if rule != FALSE else []
    return any_of(found)
