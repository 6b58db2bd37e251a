"""Join a spell's instructions, its price and its other costs into the ways to play it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pipeline.cards.text.magic.clauses.choices import ModalChoice
from pipeline.cards.text.magic.draft import FaceDraft
from pipeline.cards.text.magic.flow import nodes_of, not_as_price, rules_in
from pipeline.cards.text.magic.phrases.costs import life_for
from pipeline.cards.text.magic.phrases.numbers import mana_cost
from pipeline.cards.text.magic.rules import ATTACKING, at_least, both, either, plus, selects, unless_true
from pipeline.cards.text.magic.tags import subtypes_and_colours, types_of
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Use, Way
from pipeline.language.build import FALSE, TRUE
from pipeline.language.cost import letters_in
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps, starts_with_price

_Named = TypeVar("_Named", Use, Mode, Way)
_OTHER_CHOICE = "other choice"


def numbered(every: Sequence[_Named]) -> tuple[_Named, ...]:
    """Return the modes, ways or uses with distinct names: a second "cycle" becomes "cycle 2"."""
    seen = Counter[str]()
    named = []
    for each in every:
        seen[each.name] += 1
        named.append(replace(each, name=f"{each.name} {seen[each.name]}") if seen[each.name] > 1 else each)
    return tuple(named)


def with_ways(effects: Effects, draft: FaceDraft) -> Effects:
    """Add a way to cast the spell for each pair of one of its costs and one choice of its modes."""
    effects = _without_prices(effects) if draft.is_aimless and not effects.does else effects
    first, *others = draft.choices or [ModalChoice(())]
    costs = [*effects.ways, *_with_mana_for_life(draft), *_while_attacking(effects, draft)]
    is_plain = len(effects.price) == 1 and starts_with_price(effects.price) and not costs
    lead = effects.price if is_plain else ()
    follow = partial(_followed, effects, lead, types_of(draft.face) | subtypes_and_colours(draft.face))
    ways = [follow(way, first, is_ordinary=True) for way in costs]
    ways += [follow(Way(_OTHER_CHOICE), each) for each in others]
    ways += [
        follow(replace(way, name=f"{way.name}, {_OTHER_CHOICE}"), each)
        for way in costs
        if not way.does
        for each in others
    ]
    own, price = follow(Way(""), first), () if is_plain else effects.price
    ways = [replace(way, when=TRUE) if own.when and not way.when else way for way in ways]
    if phyrexian := life_for(draft.face.cost):
        has_other_cost = either(*(build.word("paid", way.name) for way in numbered(ways) if way.cost))
        price += (replace(phyrexian[0], when=build.negated(has_other_cost)),)
    does = (own.does or ()) + effects.does
    goes_to = effects.goes_to or own.goes_to
    effects = replace(
        effects, does=does, when=own.when, goes_to=goes_to, in_combat=own.in_combat, price=price, ways=numbered(ways)
    )
    effects = _paid_in_any_choice(effects) if costs and others else effects
    return replace(effects, ways=tuple(way for way in effects.ways if not _buys_nothing(way, effects)))


def _without_prices(effects: Effects) -> Effects:
    """Turn the prices of a spell with no target into conditions, so that it is no way to give cards up."""
    given_up = [step for step in effects.price if step.verb == "discard" and step.n != ALL]
    needs = (
        at_least(
            plus(step.n, TRUE if step.source == "hand" and not step.selector else FALSE),
            f"in_{step.source}",
            step.selector,
        )
        for step in given_up
    )
    return replace(
        effects,
        when=unless_true(both(effects.when, *needs)),
        price=tuple(step for step in effects.price if step not in given_up),
        ways=tuple(way for way in effects.ways if all(step.verb != "discard" for step in way.price)),
    )


def _buys_nothing(way: Way, effects: Effects) -> bool:
    """Return whether the way is a kicker or a gift about which none of the card's abilities asks."""
    if way.price or not way.name.startswith(("kicker", "gift")) or "X" in letters_in(way.cost):
        return False
    return all(build.word("paid", way.name) not in rule.walk() for rule in rules_in(effects))


def _paid_in_any_choice(effects: Effects) -> Effects:
    """Make `paid("kicker")` and the like hold for each way that joins that cost to a choice of modes."""

    def widened(part: Node) -> Node | None:
        if (part.shape, part.value) != ("call", "paid"):
            return None
        joined = f"{part.parts[0].value}, {_OTHER_CHOICE}"
        return either(part, *(build.word("paid", way.name) for way in effects.ways if way.name.startswith(joined)))

    return effects.changed(lambda rule: rule.rewritten(widened), lambda selector: selector)


def _with_mana_for_life(draft: FaceDraft) -> list[Way]:
    return [Way("with mana", mana_cost(draft.face.cost.replace("/P", "")))] if "/P" in draft.face.cost else []


def _while_attacking(effects: Effects, draft: FaceDraft) -> list[Way]:
    """Return a way to cast the card in combat, if attackers make it cheaper."""
    is_cheaper = effects.cheaper is not None and ATTACKING in effects.cheaper.walk()
    is_fast = "instant" in draft.types or "flash" in effects.keywords
    return [Way("in combat", in_combat=True)] if is_cheaper and is_fast else []


def _followed(
    effects: Effects, lead: Steps, tags: frozenset[str], way: Way, choice: ModalChoice, *, is_ordinary: bool = False
) -> Way:
    if way.does is not None:
        return replace(way, when=both(effects.when, way.when))
    does = lead + choice.does if lead else not_as_price(choice.does)
    is_buried = "graveyard" in way.played_from or effects.played_from == ("graveyard",)
    needs = [need.rewritten(partial(_beside_itself, tags, way.price)) if is_buried else need for need in choice.needs]
    needs = needs if choice.does else []  # a spell that does nothing may be cast for the sake of the curve
    when = unless_true(both(effects.when, way.when, *needs))
    in_combat = way.in_combat or ATTACKING in nodes_of(does)
    return replace(
        way, does=None if is_ordinary else does, when=when, goes_to=way.goes_to or choice.goes_to, in_combat=in_combat
    )


def _beside_itself(tags: frozenset[str], price: Steps, rule: Node) -> Node | None:
    """Raise what a spell cast from the graveyard needs there, since it cannot target itself or what pays for it."""
    if (rule.shape, rule.value) != ("compare", ">=") or rule.parts[0].value != "in_graveyard":
        return None
    counted, least = rule.parts
    is_counted = all(selects(selector, tags) for selector in counted.parts)
    exiled = (step.n for step in price if step.source == "graveyard" and not step.when and not counted.parts)
    return build.compare(counted, ">=", plus(least, TRUE, *exiled)) if is_counted else rule
