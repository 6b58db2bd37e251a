"""The lines of an Aura that enchants a player."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.static import read_gated
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.registry import Found
from pipeline.language import build
from pipeline.language.abilities import Change

_CURSE = "A Curse goes on the opponent who is under attack, and does nothing once that opponent is out."
_OUT_BEFORE = "opponents out"  # the counters that tell how many were out as a Curse entered
_CURSED = (
    (r"[Ww]henever enchanted (?:player|opponent) is attacked", "Whenever you attack"),
    (r"[Ww]henever a player attacks enchanted player with one or more creatures", "Whenever you attack"),
    (r"\. Each opponent attacking that player does the same$", ""),
    (r"\. Each opponent attacking that player untaps [^.]+$", ""),
    (r"that attacking player may", "you may"),
    (r"If the player does, they", "If you do, you"),
    (r"attacking enchanted player", "attacking a player"),
    (r"enters under enchanted player's control", "an opponent controls enters"),
    (r"^Enchanted player can't", "Each opponent can't"),
    (r"attacks enchanted (?:player|opponent)", "attacks"),
    (r"of enchanted (?:player|opponent)'s", "of each opponent's"),
    (r"(?<=Whenever )enchanted (?:player|opponent)", "an opponent"),
    (r"enchanted (?:player|opponent) controls", "target opponent controls"),
    (r"to enchanted (?:player|opponent),", "to an opponent,"),
)


@line(r".*enchanted (?:player|opponent).*", rank=-2)
def _curse(found: Found, draft: FaceDraft) -> None:
    """Reword the line for an opponent. `their_turn` comes once for each, and the first is the one under attack."""
    text, known = found[0], draft.effects.triggers
    for pattern, wording in _CURSED:
        text = re.sub(pattern, wording, text)
    require(text != found[0])
    is_still_in = build.compare(build.word("opponents_out"), "<=", build.word("counters", _OUT_BEFORE))
    read_gated(is_still_in, text, draft)
    triggers = draft.effects.triggers
    once = (replace(each, once=True) if each not in known and each.event == "their_turn" else each for each in triggers)
    draft.change(triggers=tuple(once))
    if triggers != known and _OUT_BEFORE not in dict(draft.effects.counters):
        draft.add_counters(_OUT_BEFORE, build.word("opponents_out"))
    draft.inexact |= draft.deck.multiplayer and any(isinstance(each, Change) for each in draft.effects.statics)
    draft.assume(_CURSE)
