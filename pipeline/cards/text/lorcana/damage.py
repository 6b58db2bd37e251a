"""Damage that the player deals to their own characters. It is counted, and never removed or resisted."""

import re

from pipeline.cards.text.lorcana.sheet import HURTS_OTHERS, HURTS_OWN, SPARES_DAMAGE, LorcanaSheet
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both, either
from pipeline.cards.text.phrase_reader.steps import Script, do

_HURTS_ITSELF = re.compile(r"damage to this char|play with \d damage")
_HURTS_OTHERS = re.compile(r"damage (?:counter )?(?:to|on) (?:each (?:other )?character|[\w ]+ of yours|each of|them)")
_SPARES = re.compile(r"\b(?:re)?move [^.]*damage|(?:characters|chosen [\w ]+|they) gains? Resist", re.IGNORECASE)
_MOST_WILLPOWER = 12


def note_damage(sheet: LorcanaSheet) -> None:
    """Record whether this card can damage the player's characters, and whether it can remove or resist damage."""
    text = sheet.record.faces[0].text
    if _HURTS_OTHERS.search(text):
        sheet.add_topics(HURTS_OWN, HURTS_OTHERS)
    if _HURTS_ITSELF.search(text):
        sheet.add_topics(HURTS_OWN)
    if _SPARES.search(text):
        sheet.add_topics(SPARES_DAMAGE)


def require_no_own_damage(sheet: LorcanaSheet) -> None:
    """Raise NotRead if the deck damages its own characters, since text that asks about damage is then not read."""
    if sheet.matters(HURTS_OWN):
        raise NotRead


def is_undamaged(sheet: LorcanaSheet) -> str:
    """Return the rule that this character has no damage, or raise NotRead if it could have some.

    Another character that damages only itself makes no difference.
    """
    if sheet.matters(HURTS_OTHERS) or _HURTS_ITSELF.search(sheet.record.faces[0].text):
        raise NotRead
    return TRUE


def hurt(sheet: LorcanaSheet, n: str, on: str) -> Script:
    """Return the steps that damage the characters which a pointer names, and banish those at their willpower."""
    if sheet.matters(SPARES_DAMAGE):
        sheet.leave_unread("Removing or resisting the damage to your own character.")
    lethal = (f'counters("damage") >= {each} and "willpower 0 to {each}"' for each in range(1, _MOST_WILLPOWER + 1))
    banishing = do("discard", "all", both('"character"', either(*lethal)), source="play")
    return do("add_counters", n, '"damage"', on=on) + banishing
