"""Cards that enter as a copy of another, perhaps with a difference."""

import re

from pipeline.cards.text.magic.context import match, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.retyping import retype
from pipeline.cards.text.magic.phrases.traits import abilities_in
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, X, at_least, both
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.steps import Place, Step


@line(
    r"you may have ~ enter (?P<tapped>tapped )?as a copy of (?:any |an? |(?=another ))(?P<what>[^.,]+?)"
    r"(?P<spent> with mana value less than or equal to the amount of mana spent to cast ~)?"
    r"(?:, except (?P<but>[^.]+))?",
    rank=-1,
)
def _clone(found: Found, draft: FaceDraft) -> None:
    what = found["what"].removesuffix(" on the battlefield").replace(" in a graveyard", " in your graveyard")
    group = noun.read(what, draft)
    require(group.zone in ("play", "graveyard"))
    if not group.has_yours:
        require(not group.has_theirs)
        return
    if group.has_theirs:
        draft.assume("A card that enters as a copy does not copy an opponent's land.")
    place: Place = "play" if group.zone == "play" else "graveyard"
    spent = build.call("total", "this", build.word("mana_spent"))
    selector = both(group.kind, build.compare(build.word("cost"), "<=", spent) if found["spent"] else None)
    steps = [build.step("choose", 1, selector, source=place, flags=["may", "other"]), build.step("become")]
    for difference in re.split(r",? and (?=it\b)|, (?=it\b)", found["but"]) if found["but"] else ():
        steps += _differs(difference, draft)
    if found["tapped"]:
        draft.change(tapped=at_least(1, f"in_{place}", group.kind))
    if found["spent"] and "{X}" in draft.face.cost:
        draft.play_only_if(build.compare(X, ">=", 0))  # an X is chosen only for a card that reads it
    draft.add_trigger(Trigger("enters", tuple(steps)))


def _differs(difference: str, draft: FaceDraft) -> list[Step]:
    if found := match(r"it has (.+)", difference):
        has = abilities_in(found[1])
        require(has.keywords and not has.abilities)
        return [build.step("grant", text=", ".join(has.keywords), until="ever", when=DID)]
    require(match(r"it's an? (?:artifact|enchantment|(?-i:[A-Z]\w+ ?)+) in addition to its other types", difference))
    retype(difference, draft)
    return []
