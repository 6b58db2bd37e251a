"""A Saga's chapters, which its lore counters tell apart."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import Ability, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import at_least
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.steps import plain_mana

_LORE = "lore"
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_NUMERAL = f"(?:{'|'.join(_NUMERALS)})"
_CHAPTERS = rf"((?:{_NUMERAL}, )*{_NUMERAL}) — "


@line(r'I — ~ gains "\{T\}: (Add [^."]+\.)"')
def _gains_mana(found: re.Match[str], draft: Draft) -> None:
    """It can be tapped for that mana on its last turn too, before the last chapter is done."""
    if not (mana := plain_mana(read_steps(found[1], draft.context))):
        raise NotUnderstoodError
    draft.mana.append(mana)
    draft.chapters[1] = ()


@line(rf"{_CHAPTERS}(?:[A-Z][\w' !,-]+ — )?(.+)")
def _chapter(found: re.Match[str], draft: Draft) -> None:
    if "saga" not in draft.types or not draft.bears(found[2]):
        raise NotUnderstoodError
    draft.context.ability = ability = Ability("play")
    steps = read_steps(found[2], draft.context)
    if not steps or (ability.needs and steps[1:]):
        raise NotUnderstoodError
    draft.chapters |= dict.fromkeys(_numbers(found[1]), steps)


def with_chapters(effects: Effects, draft: Draft) -> Effects:
    """The first chapter happens as it enters, and each later one as a main phase begins."""
    if not draft.chapters:
        return effects
    last = max(n for text in draft.lines if (found := re.match(_CHAPTERS, text)) for n in _numbers(found[1]))
    later = [
        replace(step, when=build.all_of([build.compare(build.word("counters", _LORE), "==", chapter), step.when]))
        for chapter, steps in sorted(draft.chapters.items())
        for step in steps
        if chapter > 1
    ]
    ending = build.step("move_itself", when=at_least(last, "counters", _LORE))
    triggers = [Trigger("main", (build.step("add_counters", text=_LORE), *later, ending))]
    triggers += [Trigger("enters", first)] if (first := draft.chapters.get(1)) else []
    return replace(effects, counters=(*effects.counters, (_LORE, 1)), triggers=(*effects.triggers, *triggers))


def _numbers(numerals: str) -> list[int]:
    return [_NUMERALS.index(numeral.upper()) + 1 for numeral in numerals.split(", ")]
