"""Word a created card that only records a fact as a note, since a player sees no such card."""

import re

from pipeline.language.names import NOTE

_NOTE = f'"{NOTE}([^"]*)"'
_SHORTER = {
    f"create 1 {_NOTE} card and put it into play": r'note "\1"',
    f"you have had no {_NOTE} card enter play this turn": r'"\1" was not noted this turn',
    f"you have had an? {_NOTE} card enter play this turn": r'"\1" was noted this turn',
    f"you have no {_NOTE} card in play": r'"\1" is not noted',
    f"you have an? {_NOTE} card in play": r'"\1" is noted',
}


def with_plain_notes(sentence: str) -> str:
    for pattern, shorter in _SHORTER.items():
        sentence = re.sub(pattern, shorter, sentence)
    return sentence
