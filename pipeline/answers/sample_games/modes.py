"""Tell the way in which a card is played or used. Most names that a reading gives to those are no player's words."""

import re

from pipeline.answers.sample_games.piles import Piles
from pipeline.rules.play import Action

_LOYALTY = re.compile(r"[+-][0-9X]+|0\b")
_KEYWORD = re.compile(r"(.*?)(?: (?:with|by|at|twice|a|another|[0-9]+)\b.*)?")  # as in "evoke with red" or "equip 2"


def own_phrase(piles: Piles, name: str, action: Action) -> str:
    """Return the game's phrase for taking this action with the card of this name, or "" if it has none."""
    card, phrases, mode = piles.listed.get(name), piles.words.by_mode, action.mode.partition(", ")[0]
    if mode and card and f"{mode}cycling" in card.text.printed_text.lower():
        mode = "cycle"
    return phrases.get(mode) or phrases.get(_keyword(mode), "")


def mode_in_brackets(piles: Piles, name: str, action: Action) -> str:
    """Return the mode's name in brackets, if the card's text has it as a keyword or the user has written it."""
    card = piles.listed.get(name)
    text = card.text.printed_text.lower() if card else ""
    if not card or not text or card.own_keys & {"modes", "ways", "use", "other_uses"}:
        said = [action.mode] * (action.mode not in ("", "use"))
    elif loyalty := _LOYALTY.match(action.mode):
        said = [loyalty[0]]
    else:
        keywords = filter(None, map(_keyword, action.mode.split(", ")))
        said = [word for word in keywords if re.search(rf"^(?:\w+, )*{re.escape(word)}(?: ?[{{(0-9—]|$)", text, re.M)]
    return f" ({', '.join(said)})" if said else ""


def _keyword(mode: str) -> str:
    found = _KEYWORD.fullmatch(mode)
    return found[1] if found else mode
