"""The cards that grow by stages: chapters, levels, stations, Cases, your speed and the city's blessing."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.static import read_gated
from pipeline.cards.text.magic.clauses.choices import triggered_effect
from pipeline.cards.text.magic.clauses.designations import BLESSING
from pipeline.cards.text.magic.clauses.emblems import unique_emblem
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import acts_on_what_it_takes, only_if
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.keyword_conditions import SPEED
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, IS_THIS, POWER, at_least, both, your_counters
from pipeline.cards.text.magic.sagas import CHAPTERS, LORE, chapter_numbers
from pipeline.cards.text.magic.wording import QUOTE, masked, quoted_line
from pipeline.language import build
from pipeline.language.abilities import Boost, Effects, Trigger, Use
from pipeline.language.steps import ALL

_CHARGE, _SOLVED = "charge", "solved"
_LEVEL = "level"  # a Class has one such counter for each level after the first


@line(rf"{CHAPTERS}~ gains ({QUOTE})")
def _chapter_that_gives(found: Found, draft: FaceDraft) -> None:
    first = chapter_numbers(found[1])[0]
    draft.gate = at_least(first, "counters", LORE) if first > 1 else None
    line.read(masked(quoted_line(found[2])), draft)
    draft.gate = None
    draft.chapters += ((first, ()),)


@line(rf"{CHAPTERS}(.+)")
def _chapter(found: Found, draft: FaceDraft) -> None:
    require("saga" in draft.types)
    draft.begin(AbilityScope(it="this"))
    steps = triggered_effect(found[2], draft)
    if steps and not acts_on_what_it_takes(steps):
        steps = tuple(only_if(both(*draft.needs), steps))
    only_if(at_least(1, "counters", LORE), steps)  # it gives up if the chapter cannot be told from the others
    draft.chapters += tuple((n, steps) for n in chapter_numbers(found[1]))


@line(rf"({MANA_COST}): Level (\d)")
def _level(found: Found, draft: FaceDraft) -> None:
    """Add the use that gains a level, and make the lines that follow work only from that level on."""
    gained, draft.gate = int(found[2]) - 1, None
    when = build.compare(build.word("counters", _LEVEL), "==", gained - 1)
    does = (build.step("add_counters", text=_LEVEL),)
    draft.add_use(Use(mana_cost(found[1]), does, when, repeats=True, name=f"level {found[2]}"))
    draft.gate = at_least(gained, "counters", _LEVEL)


@line(r"when ~ becomes level (\d), (.+)")
def _on_reaching_a_level(found: Found, draft: FaceDraft) -> None:
    *others, last = draft.effects.uses or [Use()]
    require(last.name == f"level {found[1]}")
    steps = triggered_effect(found[2], draft)
    does = (*last.does, *only_if(both(*draft.needs), steps))
    draft.effects = replace(draft.effects, uses=(*others, replace(last, does=does)))


@keyword(rf"level up ({MANA_COST})")
def _level_up(found: Found, draft: FaceDraft) -> None:
    when = build.compare(build.word("counters", _LEVEL), "<", _last_stage(r"LEVEL (\d+)", draft))
    draft.add_use(
        Use(mana_cost(found[1]), (build.step("add_counters", text=_LEVEL),), when, repeats=True, name="level up")
    )


def _last_stage(pattern: str, draft: FaceDraft) -> int:
    stages = [int(found[1]) for text in draft.lines if (found := re.match(pattern, text))]
    require(stages)
    return max(stages)


@line(r"LEVEL (\d+)(?:-(\d+)|\+)")
def _band_of_levels(found: Found, draft: FaceDraft) -> None:
    most = build.compare(build.word("counters", _LEVEL), "<=", int(found[2])) if found[2] else None
    draft.gate = both(at_least(int(found[1]), "counters", _LEVEL), most)


@line(r"(\d+)/(\d+)")
def _body_of_a_stage(found: Found, draft: FaceDraft) -> None:
    require(draft.gate)
    power, toughness = build.number(int(found[1])), build.number(int(found[2]))
    if "creature" in draft.types:
        draft.add_static(Boost(IS_THIS, power, toughness, base=True))
    else:
        draft.effects = replace(draft.effects, power=power, toughness=toughness, creature_if=draft.gate)


@keyword(r"station")
def _station(found: Found, draft: FaceDraft) -> None:
    """Add the station ability. It stops at the last stage, unless the card counts its charge counters."""
    last = _last_stage(r"(?:STATION )?(\d+)\+", draft)
    is_done = at_least(last, "counters", _CHARGE)
    crew = both("creature", build.compare(POWER, ">=", 1))
    price = build.step("choose", 1, crew, flags=["untapped", "other"]), build.step("tap", on="it")
    does = (build.step("add_counters", build.call("total", "it", POWER), text=_CHARGE),)
    when = None if any("charge counter" in text for text in draft.lines) else build.negated(is_done)
    draft.add_use(Use(None, does, when, repeats=True, name="station", price=price))
    if draft.face.power.isdecimal() and draft.face.toughness.isdecimal():
        power, toughness = build.number(int(draft.face.power)), build.number(int(draft.face.toughness))
        draft.change(power=power, toughness=toughness, creature_if=is_done)


@line(r"STATION (\d+)\+")
def _stage_of_a_station(found: Found, draft: FaceDraft) -> None:
    draft.gate = at_least(int(found[1]), "counters", _CHARGE)


@line(r"(\d+)\+ \| (.+)", rank=-9)
def _stage_with_an_ability(found: Found, draft: FaceDraft) -> None:
    draft.gate = at_least(int(found[1]), "counters", _CHARGE)
    line.read(found[2], draft)


@line(r"to solve — (.+)", rank=-9)
def _to_solve(found: Found, draft: FaceDraft) -> None:
    is_solved = both(build.negated(at_least(1, "counters", _SOLVED)), condition.read(found[1], draft))
    draft.add_trigger(Trigger("end", (build.step("add_counters", text=_SOLVED),), when=is_solved))


@line(r"(?:(solved)|max speed) — (.+)", rank=-9)
def _once_reached(found: Found, draft: FaceDraft) -> None:
    rule = at_least(1, "counters", _SOLVED) if found[1] else condition.read("you have max speed", draft)
    read_gated(rule, found[2], draft)


@keyword(r"start your engines!")
def _start_your_engines(found: Found, draft: FaceDraft) -> None:
    """Your speed is a number of counters that you have."""
    faster, is_slow = (
        build.step("add_counters", text=SPEED, on="you"),
        build.negated(condition.read("you have max speed", draft)),
    )
    starts = unique_emblem(
        "having speed", Effects(triggers=(Trigger("drained", (faster,), when=is_slow, once=True),)), draft
    )
    draft.add_trigger(Trigger("enters", (*starts, replace(faster, when=DID))))


@keyword(r"ascend")
def _ascend(found: Found, draft: FaceDraft) -> None:
    is_due = both(at_least(10, "in_play"), build.negated(your_counters(BLESSING)))
    blesses = build.step("add_counters", text=BLESSING, on="you", when=is_due)
    if not draft.is_spell:
        draft.add_trigger(Trigger("enters", (build.step("add_counters", text=BLESSING, on="you"),), ALL, when=is_due))
    elif not draft.does_nothing:
        draft.change(does=(*draft.effects.does, blesses))
