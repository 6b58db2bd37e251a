"""Turn static abilities into the discounts, uses and counts of the faces that they bear on. No engine sees one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pipeline.cards.deck import COMMANDER, Card
from pipeline.language import build
from pipeline.language.abilities import Discount, Effects
from pipeline.language.cost import ANY_COLOUR
from pipeline.language.nodes import Node
from pipeline.language.words import WORDS
from pipeline.rules.statics.givers import Giver, Givers, Lowered, Select
from pipeline.rules.statics.tags import counting_added_tags
from pipeline.rules.statics.uses import letters_of, with_lent_uses

_ANOTHER = build.negated(build.word("is_this"))


def lowered(
    cards: Sequence[Card], select: Select, *, is_cast: Callable[[Card], bool], is_spent: Callable[[Card], bool]
) -> list[Card]:
    """Return the game's faces, by position, without the statics that have been turned into something else."""
    givers, colours = Givers(cards, select), letters_of(cards)
    faces = []
    for position, card in enumerate(cards):
        effects = _without_statics(card, is_spent)
        if card.name and is_cast(card) and card.cost:
            effects = _discounted(replace(card, effects=effects), position, givers)
        if card.name and not is_spent(card):
            effects = with_lent_uses(replace(card, effects=effects), position, givers, colours)
        effects = counting_added_tags(effects, givers)
        faces.append(replace(card, tags=card.tags | givers.own_tags(position), effects=effects))
    return faces


def _without_statics(card: Card, is_spent: Callable[[Card], bool]) -> Effects:
    """Return a card's effects without the static abilities that are turned into something else.

    A card that could be played and stayed in play for the sake of such an ability must still do both.
    """
    old = card.effects
    effects = replace(old, statics=tuple(static for static in old.statics if not isinstance(static, Lowered)))
    if effects == old:
        return old
    if is_spent(replace(card, effects=effects)) and not is_spent(card):
        effects = replace(effects, goes_to="play")
    return replace(effects, when=effects.when or build.TRUE)


def _discounted(card: Card, position: int, givers: Givers) -> Effects:
    effects, cheaper, dearer = card.effects, list[Node](), list[Node]()
    costs = [card.cost, *(way.cost for way in effects.ways)]
    has_number = any(cost and (cost.number or (ANY_COLOUR,) in cost.symbols) for cost in costs)
    has_number |= COMMANDER in card.tags  # its tax is one
    for giver, static in givers.each(Discount):
        by = build.number(static.by)
        if position in givers.select(static.of) and by.shape == "minus":
            dearer.append(_for_each_copy(giver, static, by.parts[0]))
        elif position in givers.select(static.of):
            cheaper.append(_for_each_copy(giver, static, by))
    if not (has_number or dearer or effects.dearer):
        cheaper = []
    return replace(effects, cheaper=_added_up(effects.cheaper, cheaper), dearer=_added_up(effects.dearer, dearer))


def _for_each_copy(giver: Giver, static: Discount, by: Node) -> Node:
    """Return a discount's amount, added up over the copies of the card that gives it."""
    if by.shape == "number" and (static.when, static.zone) == (None, "play"):
        return build.times(giver.copies, int(by.value))
    amount = Node("product", parts=(_one_if(static.when), by))
    return build.call("total", static.zone, giver.called, amount.rewritten(partial(_about_the_giver, static.zone)))


def _one_if(rule: Node | None) -> Node:
    """Return 1 or 0, also for a rule that is a count."""
    if rule is None or rule.shape in ("not", "compare"):
        return rule or build.TRUE
    return build.negated(build.negated(rule))


def _about_the_giver(zone: str, node: Node) -> Node | None:
    """Rewrite one call in a discount's rule so that it speaks of the copy that gives the discount, or return None.

    The rule is compiled as part of the discounted spell, where "this", "attached" and "another" would mean that spell.
    """
    if node.shape != "call" or WORDS[node.value].argument not in ("cards", "group"):
        return None
    if WORDS[node.value].reads and node.parts:
        return _count_without_giver(node, zone)
    if node.value not in ("total", "greatest"):
        return node
    group, *asked = node.parts
    if group.value == "attached" and len(asked) == 1 and asked[0].shape == "text":
        return build.word("attached", asked[0])
    return Node("product", parts=(build.TRUE, *asked)) if group.value == "this" else node


def _count_without_giver(count: Node, zone: str) -> Node:
    """Return a count of other cards as the count of all, less the giver if it is one of them."""
    selector, word = count.parts[0], WORDS[count.value]
    parts = selector.parts if selector.shape == "and" else (selector,)
    if _ANOTHER not in parts:
        return count
    rest = build.all_of(part for part in parts if part != _ANOTHER)
    if zone not in word.reads:
        return build.word(word.name, rest)
    every = build.word("count" if word.is_condition else word.name, rest)
    others = build.total([every, Node("minus", parts=(_one_if(rest),))])
    return _one_if(others) if word.is_condition else others


def _added_up(own: Node | None, amounts: list[Node]) -> Node | None:
    return build.total([*filter(None, [own]), *amounts]) if amounts else own
