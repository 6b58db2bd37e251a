"""Read the lines of one face into a draft. Each ability is taken whole or left among the unread."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.abilities.activated import GIVEN_UP, not_what_paid
from pipeline.cards.text.magic.assumptions import AIMLESS
from pipeline.cards.text.magic.clauses.choices import ModalChoice, choices
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, NoTargetError, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility, line
from pipeline.cards.text.magic.flow import TAKING, keeps_choice, replaced
from pipeline.cards.text.magic.phrases.retyping import retype
from pipeline.cards.text.magic.rules import CHOICE, X
from pipeline.cards.text.magic.wording import masked
from pipeline.language import build
from pipeline.language.cost import Cost
from pipeline.language.steps import Steps

# In a spell, these lines are abilities of their own and no part of what it does.
_NO_INSTRUCTION = re.compile(
    r"When(?:ever)? (?!.*this turn)|~ costs|As an add|Cast ~ only|~ can't be|[^.]* rather than pay"
    r"|[^:.\"•]+: |[\w -]+\w—|Spree |Tiered "
    r"|If [^.]+, (?:you may cast ~|~ costs|~ can't be)|(?:You may cast|You can't cast) ~|[^.\"]*[^.\"]$"
)
# In a spell, these lines are read after its instructions, on which they build.
_WAY_TO_CAST = re.compile(r"[\w -]+\w—|As an additional cost to cast ~, you may|~ costs \S+ more|[^.\"]*[^.\"]$")
_BRACKETS = re.compile(r"[][]")  # around the words that cleave takes away
_LOCK = re.compile(r"LEVEL \d|STATION \d|\d+\+ \||(?:\{.\})+: Level \d")
_WHEN_CAST = re.compile(r"Cascade|When you cast ~|Ripple")
# Such a change counts even where its clause is read as aimed at an opponent's creature.
_RETYPES = re.compile(
    r"[Tt]arget creature(?! an opponent| you don't).*\b(?:becomes?|is|it's|gains?|loses?) "
    r"([^.]*(?:all creature types|in addition to its other (?:\w+ )*types))"
)
_FOR_EITHER_LAND = re.compile(r"(Destroy target (?:nonbasic )?land)\. Its controller may search [^\n]*\nDraw")


def read_lines(draft: FaceDraft) -> None:
    draft.mana += tuple(ManaAbility(Cost.parse(letter)) for name, letter in BASIC_LANDS.items() if name in draft.types)
    instructions = [text for text in draft.lines if draft.is_spell and not _NO_INSTRUCTION.match(text)]
    draft.instructions = tuple(masked(_BRACKETS.sub("", text)) for text in instructions)
    others = [text for text in draft.lines if text not in instructions]
    keywords = [text for text in others if draft.is_spell and _WAY_TO_CAST.match(text)]
    _read_each([text for text in others if text not in keywords], draft)
    if instructions:
        _attempt(instructions, _read_spell, draft)
    _read_each(keywords, draft)
    if draft.is_aimless:
        draft.assume(AIMLESS)
        _without_cast_triggers(draft)


def _without_cast_triggers(draft: FaceDraft) -> None:
    """Drop the cast triggers of a spell that has no target.

    It is cast only to fill the curve, so it does not cascade.
    """
    own = [each for each in draft.effects.triggers if each.event == "cast" and not each.of]
    draft.change(triggers=tuple(each for each in draft.effects.triggers if each not in own))
    if any(step.verb != "copy_spell" for each in own for step in each.does):
        draft.in_part += tuple(text for text in draft.lines if _WHEN_CAST.match(text))


def _read_each(texts: Sequence[str], draft: FaceDraft) -> None:
    for text in texts:
        if draft.is_locked:
            draft.unread += (text,)
        elif not _attempt([text], partial(line.read, masked(text)), draft):
            draft.is_locked = bool(_LOCK.match(text))
        if draft.enchants and not draft.enchants.has_yours and not draft.enchants.has_theirs:
            return  # it has nothing to go on, so none of the rest can happen


def _attempt(texts: Sequence[str], reader: Callable[[FaceDraft], None], draft: FaceDraft) -> bool:
    draft.begin(AbilityScope())
    draft.inexact = False
    try:
        with draft.trial():
            try:
                reader(draft)
            except NoTargetError:  # a reader of a whole ability must say what that means
                raise NotUnderstoodError(texts[0], "line") from None
    except NotUnderstoodError as error:
        draft.unread += tuple(texts)
        draft.failures += ((error.sort, error.phrase),)
        return False
    for found in _RETYPES.finditer("\n".join(texts)):
        retype(found[1], draft)
    draft.in_part += tuple(texts) * draft.inexact
    return True


def _read_spell(draft: FaceDraft) -> None:
    text, price = "\n".join(draft.instructions), draft.effects.price
    keeps = bool(GIVEN_UP.search(text)) and any(step.verb in TAKING for step in price)
    draft.begin(AbilityScope(place=None, x=X if draft.x_price else draft.spells_x, given_up="that" if keeps else None))
    ways = choices(text, draft) or [ModalChoice(effect(text, draft), draft.needs, draft.goes_to)]
    draft.is_aimless = draft.lacks_target and not any(way.does for way in ways)
    if len(ways) == 1 and (either_land := _FOR_EITHER_LAND.match(text)):
        draft.begin(AbilityScope(place=None))
        at_theirs = effect(text.replace(either_land[1], f"{either_land[1]} an opponent controls", 1), draft)
        ways.append(ModalChoice(at_theirs, draft.needs))
    ways = [way._replace(does=not_what_paid(price, way.does, text)) for way in ways]
    if draft.x_price:
        ways = [_with_x_paid(way, draft.x_price) for way in ways]
    draft.choices = tuple(
        way._replace(does=(build.step("keep"),) * (keeps and bool(way.does)) + way.does) for way in ways
    )


def _with_x_paid(way: ModalChoice, paying: Steps) -> ModalChoice:
    require(keeps_choice(way.does))
    does = (replaced(step, X, CHOICE) for step in way.does)
    needs = tuple(need for need in way.needs if X not in need.walk())
    return way._replace(does=(*paying, *does), needs=needs) if way.does else way
