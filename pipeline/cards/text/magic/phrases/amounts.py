"""Amounts and conditions, as rules."""

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.kinds import both, cards, permanents
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.tags import power_tag
from pipeline.language import build
from pipeline.language.nodes import Node

DID = build.word("did")
JUST_ENTERED = build.word("just_entered")


def at_least(n: int, word: str, argument: str | Node | None = None) -> Node:
    """Return a rule such as `in_play("land") >= 2`."""
    return build.compare(build.word(word, argument), ">=", n)


def count(phrase: str, context: Context, *, plural: bool = False) -> Node:
    """Read what follows "for each" or "the number of"."""
    if match(r"cards? in your hand", phrase):
        return build.word("in_hand")
    if found := match(r"(.*\b(?:creature|land|artifact|enchantment|instant|sorcery)) cards? in your graveyard", phrase):
        return build.word("in_graveyard", cards(found[1].replace("instant and sorcery", "instant or sorcery"), context))
    if found := match(r"(other )?(.+) (?:you control|(on the battlefield))", phrase):
        context.inexact |= bool(found[3])  # the opponents' would count too
        return _controlled(permanents(found[2], context, plural=plural), context, other=bool(found[1]))
    raise NotUnderstoodError


def amount(phrase: str, context: Context) -> Node:
    """Read what follows "where X is" or "equal to"."""
    if found := match(r"the number of (.+)", phrase):
        return count(found[1], context, plural=True)
    if not match(r"the greatest power among creatures you control", phrase):
        raise NotUnderstoodError
    context.assumes |= {assumptions.POWER, assumptions.TOKENS}
    context.counts_tokens = True
    levels = range(1, context.deck.greatest_power + 1)
    return build.total(at_least(1, "in_play", both("creature", power_tag(least))) for least in levels)


def condition(phrase: str, context: Context) -> Node:
    if found := match(rf"you control ({NUMBER}) or (more|fewer) (other )?(.+)", phrase):
        there = _controlled(permanents(found[4], context, plural=True), context, other=bool(found[3]))
        return build.compare(there, ">=" if found[2] == "more" else "<=", number(found[1]))
    if found := match(r"you control no (\w+)", phrase):
        return build.compare(build.word("in_play", permanents(found[1], context, plural=True)), "==", 0)
    if found := match(r"you control (an? .+)", phrase):
        return both(*(at_least(1, "in_play", permanents(part, context)) for part in found[1].split(" and ")))
    if match(r"you have two or more opponents", phrase):
        context.assumes.add(assumptions.OPPONENTS)
        return build.TRUE if context.deck.multiplayer else build.FALSE
    if match(r"it's your first, second, or third turn of the game", phrase):
        return build.compare(build.word("turn"), "<=", 3)
    raise NotUnderstoodError


def _controlled(selector: Node, context: Context, *, other: bool) -> Node:
    """For "other", one copy of this card is left out, if it is in play and among those counted."""
    there = build.word("in_play", selector)
    if not other or context.ability.place != "play":
        return there
    return build.total([there, Node("minus", parts=(at_least(1, "in_play", both(selector, context.name)),))])
