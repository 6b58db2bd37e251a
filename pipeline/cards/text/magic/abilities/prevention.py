"""The static abilities that prevent damage, and those that replace what a goldfish never does."""

import re

from pipeline.cards.text.magic.abilities.static import affected
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.signs import THEIR_DRAWS, sign
from pipeline.language.abilities import Change
from pipeline.language.build import FALSE

PREVENTION = "Damage that your own cards deal to you or to your permanents is neither prevented nor made larger."


@line(r"prevent all (combat )?damage that would be dealt (?:to and dealt )?by ([^.]+)")
def _deals_no_damage(found: Found, draft: FaceDraft) -> None:
    if (cards := affected(found[2], draft)) != FALSE:
        draft.add_static(Change("combat damage" if found[1] else "damage", cards, times=0))


@line(r"prevent all (combat |noncombat )?damage that would be dealt to (?:(?! by | and dealt )[^.])+(?: by [\w ]+)?")
@line(
    r"if (?:an? [\w ]+) would deal (combat )?damage to (?:you|~|(?:an?|another|equipped|enchanted) (?!opponent|player)"
    r"[\w ]+? you control)(?: or [\w ]+ you control)?, prevent (?:\d of|all but \d of"
    r"|half) that damage(?:, rounded \w+)?"
)
def _shielded(found: Found, draft: FaceDraft) -> None:
    require(not re.search(r"\b(?:opponents?|players?)\b(?! controls?)", found[0]) and not draft.is_spell)
    if found[1] == "combat ":
        return
    if re.search(r"\byou\b(?! control)", found[0]):
        draft.approximate(PREVENTION)
    else:
        draft.approximate_beside(PREVENTION, sign("step", "wound"))


@line(
    r"if (?:damage would be dealt to ~(?: while it has a \+1/\+1 counter on it)?|~ would be dealt damage), "
    r"prevent that damage(?: and|\.) remove (?:a|that many) \+1/\+1 counters? from (?:it|~)"
)
def _shielded_by_counters(found: Found, draft: FaceDraft) -> None:
    draft.approximate_beside(PREVENTION, sign("step", "wound"))


@line(
    r"if an opponent would (?:begin an extra turn|gain life|search a library|create|mill"
    r"|draw (?:two or more cards|a card except the first))[^.]*"
    r"|if an? (?:nontoken )?creature (?:an opponent controls|you don't control) would [^:]+"
    r"|if (?:a|another) creature would deal combat damage to (?:you|~|equipped creature), [^.]+"
    r"|if a card(?: or token)? would be put into an opponent's graveyard from anywhere, (?:instead )?exile it[^.]*"
    r"|if a spell or ability an opponent controls [^:]+"
)
def _never_replaced(found: Found, draft: FaceDraft) -> None:
    """An opponent does none of these things, and its cards are of no use to you."""
    if " would draw " in found[0]:
        draft.approximate_beside("The cards that your effects make an opponent draw are not counted.", THEIR_DRAWS)
