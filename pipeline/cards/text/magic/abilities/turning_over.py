"""The keywords and lines that give a card another face: morph, prototype, disturb, night, doors and prepared spells."""

import re

from pipeline.cards.text.magic.abilities.casting import KEYWORD_COST
from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.choices import triggered_effect
from pipeline.cards.text.magic.clauses.moves import transform_steps
from pipeline.cards.text.magic.context import AbilityScope, Context, require
from pipeline.cards.text.magic.draft import FaceDraft, head, keyword, line
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.layouts import PREPARED
from pipeline.cards.text.magic.phrases.costs import price
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_THIS, WAS_CAST, X, at_least, both
from pipeline.cards.text.magic.signs import TRANSFORMING
from pipeline.cards.text.magic.tags import subtype_tag
from pipeline.language import build
from pipeline.language.abilities import Change, Trigger, Use
from pipeline.language.steps import Step
from pipeline.language.words import GROWTH

_NIGHT = "An opponent casts no spells, so a werewolf enters as its front, turns over in your next upkeep and stays so."


@keyword(rf"(morph|(megamorph)|disguise){KEYWORD_COST}")
def _morph(found: Found, draft: FaceDraft) -> None:
    paid = price(found[3], draft)
    require(not (paid.taps or paid.goes_to or draft.gate or draft.bearer))
    does = build.step("transform", text=draft.name), *[build.step("add_counters", text=GROWTH)] * bool(found[2])
    draft.turning_up = Use(paid.cost, does, paid.when, repeats=True, name="turn face up", price=paid.steps)


@line(r"(?:when|as) ~ is turned face up, (.+)", rank=-1)
@line(r"when ~ enters or is turned face up, (?P<enters>.+)", rank=-1)
def _turned_face_up(found: Found, draft: FaceDraft) -> None:
    require(not draft.gate and not draft.bearer)
    if found.groupdict():
        line.read(f"When ~ enters, {found[1]}", draft)
    draft.begin(AbilityScope(it="this", x=X if re.search(r"(?:orph|isguise) \{X", draft.face.text) else None))
    steps = triggered_effect(found[1], draft)
    draft.turned_up += tuple(only_if(both(*draft.needs), steps))


@line(rf"prototype ({MANA_COST}) — (\d+)/(\d+)", rank=-1)
def _prototype(found: Found, draft: FaceDraft) -> None:
    draft.prototype = found[1], int(found[2]), int(found[3])


@keyword(rf"disturb ({MANA_COST})")
def _disturb(found: Found, draft: FaceDraft) -> None:
    require(draft.back)
    draft.disturb = mana_cost(found[1])


@line(r"if ~ would be put into a graveyard from anywhere, exile it instead", rank=-1)
def _back_is_exiled(found: Found, draft: FaceDraft) -> None:
    """Exile the card only from play, since a back is the card's face nowhere else."""
    require(draft.back and not draft.face.cost)
    draft.add_static(Change("exiled", IS_THIS, plus=1))


@line(r"daybound|at the beginning of each upkeep, if no spells were cast last turn, transform ~", rank=-1)
def _by_day(found: Found, draft: FaceDraft) -> None:
    _sleeps_through_their_turns(found[0], draft)
    draft.add_trigger(Trigger("upkeep", tuple(transform_steps(draft))))


@line(
    r"nightbound|at the beginning of each upkeep, if a player cast two or more spells last turn, transform ~", rank=-1
)
def _by_night(found: Found, draft: FaceDraft) -> None:
    _sleeps_through_their_turns(found[0], draft)


def _sleeps_through_their_turns(said: str, draft: FaceDraft) -> None:
    """Note what is assumed of werewolves. An older one shows its back after your upkeep, whatever came before."""
    others = " ".join(text for text in draft.lines if not text.endswith("last turn, transform ~."))
    if said.lower().endswith("bound") or re.search("beginning of|opponent", others):
        draft.approximate(_NIGHT)
    else:
        draft.approximate_beside(_NIGHT, TRANSFORMING)


@head(r"you unlock this door")
def _door_opens(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.it = "this"
    return [Trigger("enters", (), when=WAS_CAST)]


@head(r"you fully unlock a Room")
def _room_opens(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Listen for a Room's use, which is to unlock its second door."""
    return [Trigger("used", (), build.quoted(subtype_tag("Room")))]


@line(r"~ enters prepared")
def _enters_prepared(found: Found, draft: FaceDraft) -> None:
    draft.add_counters(PREPARED, 1)


@clause(r"(~|it|s?he) becomes prepared", rank=-1)
def _becomes_prepared(found: Found, context: Context) -> list[Step]:
    require(read_object(found[1], context).on == "this")
    return [build.step("add_counters", text=PREPARED, when=build.negated(at_least(1, "counters", PREPARED)))]
