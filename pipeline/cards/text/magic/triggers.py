"""Abilities that another card sets off. Their steps go on that card, once for each copy of theirs in play."""

import re
from typing import Literal, NamedTuple

from pipeline.cards.text.magic.phrases import (
    BONUS,
    DEATHS,
    POWER,
    TOKENS,
    Context,
    Kind,
    NotUnderstoodError,
    kinds,
    match,
)
from pipeline.cards.text.magic.steps import read_steps

COPIES = "\0"  # stands in a step for how many copies are set off
_ONCE = " This ability triggers only once each turn."


class Trigger(NamedTuple):
    event: Literal["cast", "land played", "enters", "dies"]
    kinds: tuple[Kind, ...]
    steps: tuple[str, ...]
    name: str
    by_itself: bool = False
    face: str = ""  # a tag that the card lacks when it is in play as its other face

    def steps_for(self, name: str, tags: frozenset[str]) -> list[str]:
        """For a card of that name and those tags, which has entered or left play by the time that they run."""
        if not any(kind.fits(tags) for kind in self.kinds):
            return []
        copies = f'played("{self.name}" and "{self.face}")' if self.face else f'played("{self.name}")'
        if name == self.name and self.by_itself == (self.event == "dies"):
            copies = f"({copies} {'+' if self.by_itself else '-'} 1)"
        return [step.replace(COPIES, copies) for step in self.steps]


def read_trigger(event: str, effect: str, context: Context) -> Trigger:
    name = context.itself.strip('"')
    if match("you play another land", event) and match(r"sacrifice ~\.", effect):
        step = f'discard({COPIES}, {context.itself}, from="play")'
        return Trigger("land played", (Kind(("land",)),), (step,), name)
    steps = tuple(map(_for_each_copy, read_steps(effect.removesuffix(_ONCE), context)))
    if not steps or context.needs:
        raise NotUnderstoodError
    if effect.endswith(_ONCE):
        steps = _once_a_turn(steps, context)
    if found := match(r"you cast an? (?:(.+) )?spell", event):
        spells = kinds(found[1]) if found[1] else [Kind(())]
        return Trigger("cast", tuple(kind._replace(lacks=(*kind.lacks, "land")) for kind in spells), steps, name)
    if found := match(r"(an?|another|~ or another) (nontoken )?(.+) you control( with .+)? (enters|dies)", event):
        phrase, dies = found[3] + (found[4] or ""), found[5] == "dies"
    elif found := match(r"you sacrifice (an?|another|~ or another) (nontoken )?(.+)", event):
        phrase, dies = found[3], True
    else:
        raise NotUnderstoodError
    if not found[2] and phrase != "land":
        context.assumes.add(TOKENS)
        context.counts_tokens = True
        context.inexact |= not dies  # most tokens set nothing off
    context.assumes |= {*[DEATHS] * dies, *[POWER] * (" with power " in phrase)}
    lacks = "instant", "sorcery", *["token"] * bool(found[2])
    cards = tuple(kind._replace(lacks=(*kind.lacks, *lacks)) for kind in kinds(phrase))
    return Trigger("dies" if dies else "enters", cards, steps, name, by_itself=found[1] != "another")


def read_bonus(text: str, context: Context, *, is_own_mana: bool) -> Trigger:
    """Of "When that mana is spent to cast ...". Its own mana is there if it began the turn in play."""
    spent = r"When (?:that mana is spent|you spend this mana) to cast "
    if match(spent + r"a creature spell that shares a creature type with your commander, scry 1\.", text):
        spells = tuple(Kind(("creature", tag)) for tag in context.deck.commanders_types)
    elif match(spent + r"your commander, scry X, where X is the number of times it's been cast [^.]+\.", text):
        spells = (Kind(("commander",)),)
    else:
        raise NotUnderstoodError
    context.assumes.add(BONUS)
    gave = f"{'since_last_turn' if is_own_mana else 'used'}({context.itself}) >= 1"
    step = f"scry({COPIES} >= 1 and {gave} and this_turn({' or '.join(map(str, spells))}) == 1)"
    return Trigger("cast", spells, (step,), context.itself[1:-1])


def _once_a_turn(steps: tuple[str, ...], context: Context) -> tuple[str, ...]:
    """Each copy leaves a marker, and those of this turn are counted off."""
    marker = context.marker("triggered")
    fresh = f"({COPIES} - played({marker}) + since_last_turn({marker}))"
    return tuple(step.replace(COPIES, fresh) for step in (*steps, f"create({COPIES}, {marker})"))


def _for_each_copy(step: str) -> str:
    """Only steps that do nothing when n is 0, and for which twice is the same as a double n."""
    if found := re.fullmatch(r"(draw|create|put|mill)\((\d+)([,)].*)", step):
        return f"{found[1]}({COPIES}{f' * {found[2]}' * (found[2] != '1')}{found[3]}"
    if found := re.fullmatch(r'add\(("[^"]+")\)', step):
        return f"add({found[1]}, times={COPIES})"
    raise NotUnderstoodError
