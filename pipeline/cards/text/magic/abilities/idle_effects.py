"""What would do nothing against a goldfish, so that its event, its condition or its cost need not be understood."""

import re

from pipeline.cards.text.magic.abilities.activated import COSTS
from pipeline.cards.text.magic.abilities.triggered import END_OF_HEAD
from pipeline.cards.text.magic.clauses import connective
from pipeline.cards.text.magic.clauses.choices import effect_or_choice, triggered_effect
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import AbilityScope, Context, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import X
from pipeline.cards.text.magic.wording import lines_of, masked
from pipeline.language.steps import Step

_PLAIN = r"(?:(?!instead|would|, (?!or |and )|\bthen\b)[^.:\"])+"  # words that hold no instruction


def _require_idle(text: str, context: Context) -> list[Step]:
    """Give up unless the text does nothing. Text with a target never passes, since the whole ability may need it."""
    require(
        not re.search(r"target|instead|\bif\b|controller", text)
        and not re.search(r"Otherwise|instead|[Tt]arget player", context.face.text)
    )
    before = context.goes_to, context.needs
    require(not steps_of(text, context) and (context.goes_to, context.needs) == before)
    return []


@connective(rf"(?:then )?(?:if (?!you do|you don't|you can't)|for each ){_PLAIN}, ([^.]+)", rank=9)
def _whatever_holds(found: Found, context: Context) -> list[Step]:
    """Skip the condition of an idle clause, but only in a whole sentence, or it could cover other words too."""
    sentences = [each for text in lines_of(context.face) for each in re.split(r"\. |: |• ", masked(text))]
    is_whole = found[0] in sentences or any(
        re.fullmatch(rf"(?:When|At)[^,]+, {re.escape(found[0])}", each) for each in sentences
    )
    require(is_whole and " and " not in found[0][found.end(1) :])
    return _require_idle(found[1], context)


@line(r"(?:when|whenever|at) (.+)", rank=9)
def _whatever_happens(found: Found, draft: FaceDraft) -> None:
    if not (comma := re.search(END_OF_HEAD, found[1])) or "." in found[1][: comma.start()]:
        raise NotUnderstoodError
    text = re.sub(r"\. This ability triggers only once(?: each turn)?$", "", found[1][comma.end() :])
    draft.begin(AbilityScope(itself="that" if draft.bearer else "this"))
    require(not triggered_effect(re.sub(rf"^if {_PLAIN}, ", "", text), draft))


@line(rf"(?![-+]?\w\w?: ){COSTS}(.+?)(?:\. Activate only [^.]+)?", rank=9)
def _whatever_it_costs(found: Found, draft: FaceDraft) -> None:
    """Skip the cost of an idle ability, unless it gives up cards, which can be worth doing for its own sake."""
    require(
        not re.search(r"sacrifice|discard|return|exile|mill|-1/-1|—|\bput (?!a card an opp)", found[1], re.IGNORECASE)
    )
    require("-1/-1" not in draft.face.text or "emove" not in found[1])
    draft.begin(AbilityScope(it="this", x=X))
    require(not effect_or_choice(found[2], draft))


@line(rf"(~ [^.:]+?) (?:as long as|if|unless) {_PLAIN}", rank=9)
def _whenever_it_holds(found: Found, draft: FaceDraft) -> None:
    before = draft.effects, draft.mana
    require(re.match(r"~ (?:can't be|can't block|can block|must be|has) ", found[1]))
    line.read(found[1], draft)
    require((draft.effects, draft.mana) == before)
