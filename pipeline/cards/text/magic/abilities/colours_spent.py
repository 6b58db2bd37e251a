"""What hangs on the colours of the mana that paid for a card. Each choice of colours is a way to cast it."""

import re
from itertools import combinations

from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword
from pipeline.cards.text.magic.phrases.amounts import count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.numbers import mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import either, plus, product
from pipeline.cards.text.magic.tags import COLOUR, COLOUR_NAMES
from pipeline.language import build
from pipeline.language.abilities import Way
from pipeline.language.build import FALSE
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.words import GROWTH

_BY_CHOICE = "Mana of a further colour counts as spent on a spell only if it is cast in the way that asks for it."
_ASKED = re.compile(rf"((?:\{{[WUBRG]\}})+) was spent to cast|at least three ({COLOUR}) mana was spent")


def _cost_with(letters: str, printed: str) -> Cost | None:
    """Return the printed cost with these colours among its symbols, or None if it has no room for them."""
    symbols = re.findall(r"\{([^}]+)\}", printed)
    generic, left = sum(int(each) for each in symbols if each.isdecimal()), [s for s in symbols if not s.isdecimal()]
    for letter in letters:
        if fitting := sorted((each for each in left if letter in each), key=len):
            left.remove(fitting[0])
        else:
            generic -= 1
    return mana_cost(*(f"{{{each}}}" for each in (generic, *left, *letters))) if generic >= 0 else None


def _paid_with(letters: str, context: Context) -> Node:
    """Add the way to cast the card with these colours, and return the rule that it was cast so."""
    if not isinstance(context, FaceDraft) or re.search(r"X|/P|2/", context.face.cost):
        raise NotUnderstoodError
    require(not re.search(r"Flashback|[Kk]icker|Evoke|Buyback|Escape|Convoke|Replicate|Overload", context.face.text))
    name = "with " + " and ".join(word for word, letter in COLOUR_NAMES.items() if letter in letters)
    if not (cost := _cost_with(letters, context.face.cost)):
        return FALSE
    if all(way.name != name for way in context.effects.ways):
        context.add_way(Way(name, cost))
    context.assume(_BY_CHOICE)
    return build.word("paid", name)


@condition(rf"(?:((?:\{{[WUBRG]\}})+)|at least three ({COLOUR}) mana) was spent to cast (?:~|it)", rank=8)
def _was_spent(found: Found, context: Context) -> Node:
    def letters(symbols: str, colour: str) -> str:
        return COLOUR_NAMES[colour] * 3 if colour else symbols[1::3]

    require(found[0].endswith("~") or context.it == "this" or context.is_spell)
    own, every = letters(found[1], found[2]), sorted({letters(*each) for each in _ASKED.findall(context.face.text)})
    sets = [pick for n in range(len(every), 0, -1) for pick in combinations(every, n) if own in pick]
    return either(*(_paid_with("".join(pick), context) for pick in sets))


@count(r"colors? of mana spent to cast (~|it)", rank=8)
def _colours_spent(found: Found, context: Context) -> Node:
    """No colour pays for a card that is cast for nothing."""
    require((found[1] == "~" or context.it == "this") and "/" not in context.face.cost)
    own = "".join(letter for letter in "WUBRG" if letter in context.face.cost)
    others = [letter for letter in "WUBRG" if letter not in own]
    picks = [pick for n in range(len(others), 0, -1) for pick in combinations(others, n)]
    more = (product(_paid_with(own + "".join(pick), context), build.number(len(pick))) for pick in picks)
    return build.call("lesser", build.word("mana_spent"), plus(build.number(len(own)), *more))


@keyword(r"sunburst")
def _sunburst(found: Found, draft: FaceDraft) -> None:
    name = GROWTH if "creature" in draft.types else "charge"
    draft.add_counters(name, count.read("colors of mana spent to cast ~", draft))
