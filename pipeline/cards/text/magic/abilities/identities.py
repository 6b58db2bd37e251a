"""The permanents that settle what they are as they enter: a land type, one of two abilities, or no creature."""

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.abilities.static import read_gated
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility, line
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, JUST_ENTERED, at_least, both, minus
from pipeline.cards.text.magic.tags import subtype_tag, types_of
from pipeline.language import build
from pipeline.language.abilities import AddsTag, Effects, Mode, Pain, Trigger
from pipeline.language.cost import Cost

_ENDURED = "endured"  # the counter of a card that has come back as no creature
_OF_THAT_TYPE = "~ is the chosen type."
_LAND_TYPES = {letter: name for name, letter in BASIC_LANDS.items()}
_SECOND_SIDE = "second side"  # the counter that tells which of two named abilities a card has


@line(r"as ~ enters, choose a basic land type\. then you may pay (\d) life\. if you don't, it enters tapped")
def _of_a_chosen_land_type(found: Found, draft: FaceDraft) -> None:
    """The ordinary face has the type of the deck's commonest colour, and each other colour is a mode."""
    require(_OF_THAT_TYPE in draft.lines)
    pain, (first, *others) = Pain(int(found[1]), on_arrival=True), list(draft.deck.colours or "W")
    for colour in others:
        tags = types_of(draft.face) | {subtype_tag(_LAND_TYPES[colour])}
        draft.add_mode(Mode(_LAND_TYPES[colour], provides=Cost.parse(colour), tags=tags, effects=Effects(pain=pain)))
    ordinary = both(draft.name, *(build.negated(subtype_tag(_LAND_TYPES[colour])) for colour in others))
    draft.add_static(AddsTag(ordinary, subtype_tag(_LAND_TYPES[first])))
    draft.mana += (ManaAbility(Cost.parse(first)),)
    draft.change(pain=pain)


@line(r"~ is the chosen type")
def _is_of_that_type(found: Found, draft: FaceDraft) -> None:
    require(any(isinstance(each, AddsTag) for each in draft.effects.statics))


@line(
    r"when ~ dies, if it was a creature, return it to the battlefield under its owner's control\. it's an enchantment"
)
def _endures(found: Found, draft: FaceDraft) -> None:
    """Keep the returning card from being a creature as it enters, which is before it has its counter."""
    is_fresh = build.negated(at_least(1, "counters", _ENDURED))
    is_returning = both(JUST_ENTERED, build.word("came_from", "graveyard"), at_least(1, "died_now", draft.name))
    draft.change(creature_if=both(is_fresh, build.negated(is_returning)))
    steps = build.step("move_itself", source="graveyard", to="play"), build.step("add_counters", text=_ENDURED)
    draft.add_trigger(Trigger("dies", steps, when=is_fresh))


@line(r"as ~ enters, choose \w+ or \w+\. • (?:\w+ — )?([^•]+?)\.? • (?:\w+ — )?([^•]+)")
def _sides(found: Found, draft: FaceDraft) -> None:
    """Choose between two abilities, but never an idle one.

    Written rules, and a copy that is in play at the start, take the first.
    """
    acting = []
    for text in found.groups():
        before = {**vars(draft)}
        line.read(text, draft)
        acting += [text] * ((draft.effects, draft.mana) != (before["effects"], before["mana"]))
        vars(draft).update(before)
    if len(acting) < 2:
        for text in acting:
            line.read(text, draft)
        return
    choosing = build.step("add_counters", build.total([1, minus(CHOICE)]), text=_SECOND_SIDE)
    draft.add_trigger(Trigger("enters", (build.step("decide", 1), choosing)))
    is_second = at_least(1, "counters", _SECOND_SIDE)
    for rule, text in zip((build.negated(is_second), is_second), acting, strict=True):
        draft.begin(AbilityScope())
        read_gated(rule, text, draft)
