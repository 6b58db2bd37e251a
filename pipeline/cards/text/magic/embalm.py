"""Make the token of embalm or eternalize: the card again, as a Zombie of one colour with no mana cost."""

from dataclasses import replace

from pipeline.cards.text.magic.draft import FaceDraft
from pipeline.cards.text.magic.tags import TOKEN, colour_tag, subtype_tag, subtypes_and_colours, types_of
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import Cost


def embalmed_name(draft: FaceDraft) -> str:
    return f"{draft.short_name} token"


def embalmed_token(effects: Effects, provides: Cost | None, draft: FaceDraft) -> Mode:
    """Return the token, which has those of the card's abilities that work in play."""
    is_eternal = draft.embalm_keyword == "eternalize"
    effects = replace(
        effects,
        modes=(),
        uses=tuple(use for use in effects.uses if use.zone == "play"),
        triggers=tuple(each for each in effects.triggers if each.zone == "play"),
    )
    if is_eternal:
        effects = replace(effects, power=build.number(4), toughness=build.number(4))
    subtypes = subtypes_and_colours(draft.face) - {*map(colour_tag, "WUBRG")}
    tags = types_of(draft.face) | subtypes | {subtype_tag("Zombie"), colour_tag("B" if is_eternal else "W"), TOKEN}
    return Mode(embalmed_name(draft), None, provides, tags, effects)
