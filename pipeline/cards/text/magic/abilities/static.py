"""The lines by which a card in play changes other cards, or what a turn allows."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import JUST_ENTERED, at_least
from pipeline.cards.text.magic.phrases.kinds import both, is_of_lands, permanents, spells
from pipeline.cards.text.magic.phrases.mana import mana
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.tags import HASTE, subtype_tag
from pipeline.language import build
from pipeline.language.abilities import AddsTag, Allows, Discount, ExtraMana, Grants, Use
from pipeline.language.cost import Cost
from pipeline.language.steps import plain_mana

_LANDS = f"land|basic land|{'|'.join(BASIC_LANDS)}"


@line(rf"You may play ({NUMBER}) additional lands? on each of your turns\.")
def _more_lands(found: re.Match[str], draft: Draft) -> None:
    draft.add_static(Allows("land", number(found[1])))


@line(r"(?:([^.]+?) )?spells you cast cost \{(\d)\} less to cast\.")
def _discount(found: re.Match[str], draft: Draft) -> None:
    which = spells(re.sub(r"(?: spells)?,? and ", " or ", found[1])) if found[1] else None
    draft.add_static(Discount(which, int(found[2])))


@line(rf"Each land is an? ({'|'.join(BASIC_LANDS)}) in addition to its other land types\.")
def _every_land_is(found: re.Match[str], draft: Draft) -> None:
    colour, lands = Cost.parse(BASIC_LANDS[found[1].lower()]), build.quoted("land")
    draft.add_static(AddsTag(lands, subtype_tag(found[1])))
    draft.add_static(Grants(lands, _tapping_for(colour)))
    draft.mana += [colour] * ("land" in draft.types)


@line(r'(?:Each )?([\w ]+?) you control ha(?:ve|s) "\{T\}: (Add [^."]+\.)"')
def _others_tap_for_mana(found: re.Match[str], draft: Draft) -> None:
    """A creature without haste cannot pay {T} on the turn that it came. One that is a land enters tapped anyway."""
    cards, use = permanents(found[1], draft.context, plural=True), _lent(found[2], draft)
    if is_of_lands(found[1]):
        return draft.add_static(Grants(cards, use))
    waits = both("creature", build.negated(HASTE))
    draft.add_static(Grants(both(cards, waits), replace(use, when=build.negated(JUST_ENTERED))))
    return draft.add_static(Grants(both(cards, build.negated(waits)), use))


@line(r"Tap an untapped ([\w ]+) you control: (Add [^.]+\.)")
def _taps_others_for_mana(found: re.Match[str], draft: Draft) -> None:
    draft.add_static(Grants(permanents(found[1], draft.context), _lent(found[2], draft)))


def _lent(effect: str, draft: Draft) -> Use:
    if not (added := plain_mana(read_steps(effect, draft.context))):
        raise NotUnderstoodError
    return _tapping_for(added)


def _tapping_for(added: Cost) -> Use:
    return Use(does=(build.step("add", text=added),), taps=True, repeats=True)


@line(
    rf"Whenever (?:(?:you tap|a player taps) an? ({_LANDS}) for mana|an? ({_LANDS}) is tapped for mana), "
    r"(?:add|that player adds|its controller adds) "
    r"(?:one mana of any type that (?:land|permanent) produced|an additional \{([WUBRGC])\})\."
)
def _lands_give_more(found: re.Match[str], draft: Draft) -> None:
    lands = permanents(found[1] or found[2], draft.context)
    draft.add_static(ExtraMana(lands, Cost.parse(found[3]) if found[3] else None))


@line(
    r"Whenever a (?:(basic land) is tapped for|land's ability causes you to add one or more) mana of the chosen color, "
    r"(?:its controller adds|add) (?:an additional one|one additional) mana of that color\."
)
def _one_colour_gives_more(found: re.Match[str], draft: Draft) -> None:
    colour = draft.context.chosen_colour()
    draft.add_static(ExtraMana(permanents(found[1] or "land", draft.context), Cost.parse(colour), only_with=colour))


@line(r"Whenever enchanted (land|Forest) is tapped for mana, its controller adds an additional ([^.]+)\.")
def _land_aura(found: re.Match[str], draft: Draft) -> None:
    """Nothing is attached to anything, so the Aura is a source of its own."""
    draft.mana += filter(None, [mana(found[2], draft.context)])
    draft.context.assumes.add(assumptions.AURA)
    draft.effects = replace(draft.effects, tapped=build.TRUE)
    draft.play_only_if(at_least(1, "in_play", permanents(found[1], draft.context)))
