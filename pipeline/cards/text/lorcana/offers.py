"""Offer a card to be played for free, and say what then becomes of it.

An offer is taken after the ability's last step, so an emblem waits for the card.
"""

from collections.abc import Sequence

from pipeline.cards.text.lorcana.sheet import LorcanaSheet
from pipeline.cards.text.phrase_reader.sheet import EXILE_ITSELF
from pipeline.cards.text.phrase_reader.steps import Script, ScriptStep, do, only_if, script_text


def offer(follows: Sequence[ScriptStep] = ()) -> Script:
    """Return the steps that offer the card which the step before took, if it took one."""
    if not follows:
        return do("permit", until="now", free=True)
    return only_if("did", [*do("keep"), *follows, *do("permit", on="that", until="now", free=True)])


def when_it_enters(sheet: LorcanaSheet, what: str, steps: Script) -> Script:
    trigger = {"event": "enters", "of": "mana_spent == 0", "does": f"{script_text(steps)}; {EXILE_ITSELF}"}
    return sheet.note_for_the_turn(f"the card that is played for free {what}", triggers=[trigger])


def exerted(sheet: LorcanaSheet) -> Script:
    return when_it_enters(sheet, "enters exerted", do("tap", on="that"))


def then_under(sheet: LorcanaSheet) -> Script:
    does = f"{script_text(do('move', to='under', on='that'))}; {EXILE_ITSELF}"
    trigger = {"event": "buried", "of": '"action" and was_cast', "does": does}
    return sheet.note_for_the_turn("the action from the discard goes under the deck", triggers=[trigger])
