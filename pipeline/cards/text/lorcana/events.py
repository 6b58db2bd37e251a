"""Read what follows "when" or "whenever" on a Lorcana card as the keys of a trigger."""

import re
from typing import Any

from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.sheet import (
    DISCARD_PILE,
    EXERTED,
    INKING,
    QUESTING,
    SHIFTS,
    SINGING,
    TUCKING,
    LorcanaSheet,
)
from pipeline.cards.text.patterns import Found, Phrases
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, both, count

EVENTS = Phrases[LorcanaSheet, dict[str, Any]]()
THIS = r"(?:this (?:character|item|location|card)|he|she|it)"


@EVENTS(r"at the (start|end) of (?:your|each player's) turn")
def _turn(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "upkeep" if found[1] == "start" else "end"}


@EVENTS(rf"{THIS} (is banished|leaves play)")
def _goes(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    if found[1] == "is banished":
        return {"event": "dies"}
    return {"event": "leaves", "when": 'not keyword("marked")' if sheet.matters(SHIFTS) else TRUE}


@EVENTS(r"(?:one of your )?(.+) is banished")
def _another_goes(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "dies", "of": cards(found[1], sheet), "topic": DISCARD_PILE}


@EVENTS(r"you play (an?|another) (.+)")
def _another_is_played(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    selector = cards(found[2], sheet)
    event = "played" if re.search("action|song|^card", found[2]) else "enters"  # every card that enters was played
    return {"event": event, "of": "all" if selector == TRUE else selector, "other": event == "enters"}


@EVENTS(r"a card is put into your inkwell|you put a card into your inkwell")
def _inks(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "inked", "of": "all", "topic": INKING}


@EVENTS(r"a card leaves your discard")
def _leaves_the_discard(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "unburied", "of": "all"}


@EVENTS(rf"(?:{THIS}|(?:one (or more )?of your|an?) (.+)) (sings a song|quests|exerts|becomes exerted)")
def _is_exerted(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    exerts = "tapped", EXERTED if found[2] else sheet.own_exerting
    event, topic = {"s": ("sings", SINGING), "q": ("quests", QUESTING)}.get(found[3][0], exerts)
    return {"event": event, "of": found[2] and cards(found[2], sheet), "batched": bool(found[1]), "topic": topic}


@EVENTS(rf"you put a card under (?:{THIS}|one of your (.+))")
def _tucks(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "tucked", "of": found[1] and cards(found[1], sheet), "topic": TUCKING}


@EVENTS(r"you play a Floodborn character on this card")
def _is_covered(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    if not sheet.matters(SHIFTS):
        return {"event": "leaves", "when": FALSE}
    return {
        "event": "leaves",
        "when": both('keyword("marked")', count("this_turn", cards("Floodborn character", sheet))),
    }


@EVENTS(r"you pay (\d) ⬡ or less to play a (non-)?character")
def _is_cheap(found: Found, sheet: LorcanaSheet) -> dict[str, Any]:
    return {"event": "played", "of": f'{"not " * bool(found[2])}"character" and mana_spent <= {found[1]}'}
