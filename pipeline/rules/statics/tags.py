"""Make the counts in a card's abilities take in the cards in play that are given a tag.

A question's own rules do not see such a tag, and nor does a step that sacrifices or untaps.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pipeline.language import build
from pipeline.language.abilities import AddsTag, Boost, Effects
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.rules.statics.givers import Giver, Givers, with_tag_added

_COUNTS_IN_PLAY = ("in_play", "played", "since_last_turn")
_MOST_COUNTED = 40  # the most cards that one number counts for a tag that they were given


def counting_added_tags(effects: Effects, givers: Givers) -> Effects:
    for giver, static in givers.each(AddsTag):
        change = partial(_recounted, giver, static, givers)
        effects = effects.changed(partial(Node.rewritten, change=change), lambda selector: selector)
        effects = _selecting_added_tags(effects, giver, static)
    return effects


def _selecting_added_tags(effects: Effects, giver: Giver, static: AddsTag) -> Effects:
    """Let the boosts, and the triggers on a card that enters, take in the cards that are given the tag."""
    while_there = replace(static, of=Node("and", parts=(static.of, build.call("greatest", "play", giver.called, 1))))
    triggers = (
        replace(each, of=with_tag_added(each.of, while_there)) if each.of and each.event == "enters" else each
        for each in effects.triggers
    )
    statics = (
        replace(each, of=with_tag_added(each.of, while_there)) if isinstance(each, Boost) else each
        for each in effects.statics
    )
    return replace(effects, triggers=tuple(triggers), statics=tuple(statics))


def _recounted(giver: Giver, static: AddsTag, givers: Givers, node: Node) -> Node | None:
    """Rewrite a comparison or a count so that it takes in an added tag, or return None for any other node.

    A comparison is asked one way with the giver in play and another way without. A count gains or loses cards.
    """
    is_count = node.shape == "call" and node.value in _COUNTS_IN_PLAY
    if node.shape != "compare" and not (is_count and node.parts and split(node.parts[0])[1] is None):
        return None
    widened = node.rewritten(partial(_widened, static))
    if widened == node:
        return node
    if node.shape == "compare":
        ways = ([giver.is_there, widened], [build.negated(giver.is_there), node])
        return build.any_of(Node("and", parts=tuple(way)) for way in ways)
    before, after = node.parts[0], widened.parts[0]
    gained = _one_for_each(node, after, before, giver, givers)
    lost = _one_for_each(node, before, after, giver, givers)
    return build.total([node, *gained, *(Node("minus", parts=(each,)) for each in lost)])


def _widened(static: AddsTag, node: Node) -> Node | None:
    if node.shape == "call" and node.value in _COUNTS_IN_PLAY:
        return replace(node, parts=tuple(with_tag_added(part, static) for part in node.parts))
    return None


def _one_for_each(count: Node, among: Node, but_not: Node, giver: Giver, givers: Givers) -> Iterator[Node]:
    """Yield conditions whose sum is a count while the giver is in play, since rules cannot multiply the two."""
    cards = Node("and", parts=(among, build.negated(but_not)))
    copies = sum(givers.cards[position].count or _MOST_COUNTED for position in givers.select(cards))
    for least in range(1, min(copies, _MOST_COUNTED) + 1):
        yield Node("and", parts=(giver.is_there, build.compare(replace(count, parts=(cards,)), ">=", least)))
