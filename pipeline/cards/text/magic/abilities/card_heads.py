"""The heads of triggers on what happens to a card: entering, dying, being tapped, targeted or given counters."""

import re

from pipeline.cards.text.magic.abilities.heads import narrowed_to, triggers_about
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, head
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import WAS_CAST, both
from pipeline.language import build
from pipeline.language.abilities import Trigger

_TAPPED_FOR_MANA = "A card that is tapped for its mana does not count as becoming tapped."
_GROWTH_ONLY = "Of the counters that you put on a permanent, only +1/+1 counters set a trigger off."


@head(r"(.+) enters? under your control")
def _enters_as_yours(found: Found, draft: FaceDraft) -> list[Trigger]:
    return triggers_about(found[1] if found[1] == "~" else f"{found[1]} you control", ["enters"], draft)


@head(r"(.+) enters (tapped|untapped)")
def _enters_tapped(found: Found, draft: FaceDraft) -> list[Trigger]:
    tapped = build.word("tapped")
    rule = tapped if found[2] == "tapped" else build.negated(tapped)
    return narrowed_to(rule, triggers_about(found[1], ["enters"], draft))


@head(r"one or more \+1/\+1 counters are put on (.+)|you put one or more \+1/\+1 counters on (.+)")
def _grows(found: Found, draft: FaceDraft) -> list[Trigger]:
    return triggers_about(found[1] or found[2], ["grows"], draft)


@head(r"(.+) becomes? tapped")
def _becomes_tapped(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Give up on cards that are mostly tapped for mana, since giving mana raises no event."""
    is_own = found[1] == "~" and not draft.bearer
    require(not re.search(r"\b(?:lands?|artifacts?|permanents?|Forest|Island|Swamp|Mountain|Plains)\b", found[1]))
    require(not is_own or ("land" not in draft.types and "{T}: Add" not in draft.face.text))
    if not is_own:
        draft.approximate(_TAPPED_FOR_MANA)
    return triggers_about(found[1], ["tapped"], draft)


@head(r"you put one or more counters on (.+)|one or more counters are put on (.+)")
def _any_counters(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.assume(_GROWTH_ONLY)
    draft.inexact |= bool(draft.deck.counters)
    return triggers_about(found[1] or found[2], ["grows"], draft)


@head(r"(.+ dies) or is put into exile from the battlefield")
def _dies_or_is_exiled(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.approximate("A card that your own effect exiles from play does not set off what its death would.")
    return head.read(found[1], draft)


@head(r"(an? [\w ]+ you control) is put into a graveyard")
def _a_permanent_is_buried(found: Found, draft: FaceDraft) -> list[Trigger]:
    return triggers_about(found[1], ["dies"], draft)


@head(r"(~ or another [\w ]+?) enters from a graveyard", rank=-1)
def _anything_enters_from(found: Found, draft: FaceDraft) -> list[Trigger]:
    require("you control" not in found[1])
    return head.read(f"{found[1]} you control enters from a graveyard", draft)


@head(r"(.+ enters?) from (?:a |your )?(graveyard|exile)")
def _enters_from(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Leave out cards that were cast from that zone, since they enter from the stack."""
    rule = both(build.word("came_from", found[2]), build.negated(WAS_CAST))
    return narrowed_to(rule, head.read(found[1], draft))


@head(r"you cast a spell that targets ~|~ becomes the target of a spell", rank=-1)
@head(r"~ becomes the target of a spell or ability you control( for the first time each turn)?", rank=-1)
def _targeted(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Listen for the signal that `targeting.py` adds to the other cards once the deck is known."""
    require(not draft.bearer)
    draft.it, draft.place = "this", "play"
    return [Trigger("targeted", (), once=any(found.groups()))]


@head(r"~ becomes crewed(?: for the first time each turn)?", rank=-2)
def _is_crewed(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Listen for the use of the card, and give up unless crewing is its only one."""
    require(not draft.bearer and not any(":" in text for text in draft.lines))
    draft.it = "this"
    return [Trigger("used", (), when=None, once=True)]
