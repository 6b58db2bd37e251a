"""Check the quoted arguments that must be among a few known words, such as a keyword, a group or a signal."""

from dataclasses import replace

from pipeline.errors import suggest
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import SIGNALS, Text
from pipeline.language.words import GROUPS, KEYWORDS, WORDS

ORIGINS = ("hand", "graveyard", "exile", "command", "deck", "side")  # the zones that `came_from` tells apart
_EXAMPLES = {
    "total": 'total("play", "creature", power)',
    "greatest": 'greatest("play", "creature", power)',
    "different": 'different("play", "creature", power)',
    "half": "half(life)",
    "lesser": "lesser(life, 3)",
    "pips": 'pips("U")',
    "keyword": 'keyword("flying")',
    "paid": 'paid("kicker")',
    "came_from": 'came_from("graveyard")',
    "memo": 'memo("cards")',
    "namesake": 'namesake("that")',
}


def checked_call(call: Node) -> Node:
    """Check a call's arguments, and return it with a known word in its usual spelling.

    Calls that select cards are checked later, against a deck.
    """
    if call.value not in _EXAMPLES:
        return call
    argument, (first, *others), like = WORDS[call.value].argument, call.parts, f"Write it like {_EXAMPLES[call.value]}."
    if len(call.parts) not in ((2, 3) if argument == "group" else (2,) if call.value == "lesser" else (1,)):
        raise call.fault(f"{call.value} has the wrong number of arguments.", like)
    if argument != "numbers" and first.shape != "text":
        raise first.fault("expected text in quotes.", like)
    match argument:
        case "group":
            first = _among(first, GROUPS, "a group of cards")
        case "pointer":
            first = _among(first, ("this", "it", "that", "host"), "a pointer at one card")
        case "keyword":
            first = _among(first, KEYWORDS, "a keyword")
        case "zone":
            first = _among(first, ORIGINS, "a zone that a card comes from")
        case "colours" if not (first.value.isascii() and first.value.isalpha()):
            raise first.fault("expected the letters of colours.", like)
    return replace(call, parts=(first, *others))


def checked_text(text: Node, names: Text | None) -> Node:
    """Return a step's quoted text, with keywords and signals in their usual spelling."""
    if names == "event":
        return _among(text, SIGNALS, "an event that a step can signal")
    if names == "keywords":
        for keyword in text.value.split(","):
            _among(replace(text, value=keyword.strip()), KEYWORDS, "a keyword")
        return replace(text, value=fold(text.value))
    return text


def _among(text: Node, known: tuple[str, ...], what: str) -> Node:
    if fold(text.value) not in known:
        raise text.fault(f'"{text.value[:40]}" is not {what}.', suggest(text.value, known))
    return replace(text, value=fold(text.value))
