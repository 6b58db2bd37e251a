"""Join a Saga's chapters into the triggers that its lore counters tell apart."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.draft import FaceDraft
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.rules import at_least
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger

LORE = "lore"

_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_NUMERAL = f"(?:{'|'.join(_NUMERALS)})"
CHAPTERS = rf"((?:{_NUMERAL}, )*{_NUMERAL}) — "


def chapter_numbers(numerals: str) -> list[int]:
    return [_NUMERALS.index(numeral.upper()) + 1 for numeral in numerals.split(", ")]


def with_chapters(effects: Effects, draft: FaceDraft) -> Effects:
    """Add a Saga's triggers. The first chapter happens as it enters, and each later one as a main phase begins."""
    printed = [n for text in draft.lines if (found := re.match(CHAPTERS, text)) for n in chapter_numbers(found[1])]
    if not printed:
        return effects
    later = [
        step
        for chapter, steps in sorted(draft.chapters, key=lambda each: each[0])
        if chapter > 1
        for step in only_if(build.compare(build.word("counters", LORE), "==", chapter), steps)
    ]
    ending = build.step("move_itself", when=at_least(max(printed), "counters", LORE))
    triggers = [Trigger("main", (build.step("add_counters", text=LORE), *later, ending))]
    triggers += [Trigger("enters", first)] if (first := dict(draft.chapters).get(1)) else []
    return replace(effects, counters=(*effects.counters, (LORE, 1)), triggers=(*effects.triggers, *triggers))
