"""The instructions of an instant or a sorcery, and text that offers a choice."""

from dataclasses import replace

from pipeline.cards.text.magic import assumptions, lines
from pipeline.cards.text.magic.abilities.draft import Draft, Way
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import Ability, Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.numbers import has_x, with_x
from pipeline.language import build
from pipeline.language.cost import Cost


def read_spell(text: str, draft: Draft) -> None:
    """Of a choice, the first way that is understood is the ordinary one. So is X = 0, which is taken to do nothing."""
    context, cost = draft.context, draft.face.cost
    context.ability = Ability(is_spell=True)
    if has_x(cost, text):
        for x in range(1, assumptions.MOST_X + 1):
            draft.ways.append(
                _way(with_x(text, x), context)._replace(name=f"X = {x}", cost=Cost.parse(with_x(cost, x)))
            )
        context.assumes.add(assumptions.X)
        context.inexact |= "X or less" in text
    else:
        first, *others = choices(text, context)
        draft.ways += [first, *(way._replace(name="other choice") for way in others)]


def choices(text: str, context: Context) -> list[Way]:
    """Return each way to follow the text that is understood."""
    if found := match(r"choose one or more — • (.+)", text):  # all of them, where all are understood
        text = " ".join(choice.rpartition(" — ")[2] for choice in found[1].split(" • "))
    if not (found := match(r"choose one — • (.+)", text)):
        return [_way(text, context)]
    ways = []
    for choice in filter(lines.bears, found[1].split(" • ")):
        try:
            ways.append(_way(choice.rpartition(" — ")[2], context))
        except NotUnderstoodError:
            context.inexact = True
    if not ways:
        raise NotUnderstoodError
    return ways


def _way(text: str, context: Context) -> Way:
    context.ability = ability = replace(context.ability, needs=[], goes_to=None)
    steps = read_steps(text, context)
    return Way(steps, build.all_of(ability.needs), ability.goes_to)
