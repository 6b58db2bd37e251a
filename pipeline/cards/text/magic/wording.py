"""Turn a card's text into lines in one wording, whichever year it was printed in."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache

from pipeline.cards.data.record import Face

QUOTE = r'"[^"]+"'

_ITSELF = (
    "land|creature|artifact|enchantment|spell|card|permanent|token|planeswalker|battle|emblem|Aura|Equipment|Vehicle"
    "|Saga|Class|Case|Room|Siege|Spacecraft|Planet|Mount"
)
_WORDINGS = [
    (re.compile(pattern, re.MULTILINE), wording)
    for pattern, wording in (
        (r" ?\([^()]*\)", ""),
        ("\N{MINUS SIGN}", "-"),
        ("\N{RIGHT SINGLE QUOTATION MARK}", "'"),
        (rf"\b[Tt]his (?:{_ITSELF})\b", "~"),
        (r"\b(enters?|entered|entering) the battlefield", r"\1"),
        (r"(?<!it)(?<!~) (enters?)( tapped)?(?: and)? under your control(?=,| or )", r" you control \1\2"),
        (r" (enters?) under an opponent's control,", r" an opponent controls \1,"),
        (r"([Ss]huffle) your library", r"\1"),
        (r"([Ss]huffles?) their library", r"\1"),
        (r" to your mana pool", ""),
        (r"converted mana cost", "mana value"),
        (r"his or her", "their"),
        (r"Activate this ability", "Activate"),
        (r"any time you could cast a sorcery", "as a sorcery"),
        (r"any time you could cast an instant", "as an instant"),
        (r"\bprecombat main", "first main"),
        (r"\bpostcombat main", "second main"),
        (r"\b([Tt])otem armor", "Umbra armor"),
        (r" of their choice\b", ""),
        (r"\n(?=•|\+ |\d+(?:[—-]\d+)? \|)", " "),
        (r"^((?:\{\w\})+: Level \d) — ", r"\1\n"),
    )
]
# A word before a dash is a mere label, but for these, which are conditions.
_LABEL = re.compile(
    r"(?:^|(?<=• )|(?<=[IV] — ))"
    r"(?!Choose|Boast|Exhaust|Forecast|Max speed|Solved|To solve|Companion|Visit|Prize|Power-up|When|At the|[IVX, ]+ —)"
    r"[A-Z~][\w' !?,~-]{2,40} — (?!•)"
)
_MARKS, _MASKS = " .,:•", "\1\2\3\4\5"
_MASK, _UNMASK = str.maketrans(_MARKS, _MASKS), str.maketrans(_MASKS, _MARKS)
_HASH_LETTERS = 6


@lru_cache(maxsize=1024)
def lines_of(face: Face) -> tuple[str, ...]:
    """Return the face's abilities with ~ for the card itself, and without reminder text and labels."""
    text = face.text
    for name in _names(face):
        if name in text:
            text = re.sub(r"(?<!named )(?<!\w)\0(?!\w)", "~", text.replace(name, "\0")).replace("\0", name)
    if "Equipment" in face.types or "Aura" in face.types:  # in an ability that it gives, ~ is the card that gets it
        text = re.sub(QUOTE, lambda quote: quote[0].replace("~", "the giver"), text)
    for pattern, wording in _WORDINGS:
        text = pattern.sub(wording, text)
    return tuple(_LABEL.sub("", line.strip()) for line in text.split("\n") if line.strip())


def _names(face: Face) -> list[str]:
    """Return the names by which the text may call the card. A legend also goes by the start of its name."""
    if "Legendary" not in face.types:
        return [face.name]
    short, first = re.split(r",| the | of ", face.name)[0], face.name.split()[0]
    is_called = re.search(rf"(?:When|Whenever|on|^|: |, ) ?{re.escape(first)}(?:'s| [a-z]|[.,])", face.text)
    is_a_name = is_called and first not in f"The {face.types}" and "Land" not in face.types
    return [face.name, short, *[first] * bool(is_a_name)]


def masked(line: str) -> str:
    """Return a line as the patterns see it: each quotation is one word, and there is no last full stop."""

    def one_word(quote: re.Match[str]) -> str:
        ends = quote[2] == "." and not re.match(r" [a-z]", line[quote.end() :])
        return f'"{quote[1].translate(_MASK)}"' + ("." if ends else "," if quote[2] == "," else "")

    return re.sub(r'"([^"]+?)([.,]?)"', one_word, line).removesuffix(".")


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def quoted_line(quote: str) -> str:
    """Return the ability in a masked quotation, as a line of its own."""
    inner = re.sub(r"(?<= )'(.+)'$", r'"\1"', unmasked(quote.strip('"')))
    return inner if inner.endswith('"') else f"{inner}."


def text_hash(faces: Iterable[Face]) -> str:
    """Return a few letters that change when the text does. Reminders and mere changes of wording do not count."""
    text = "\n".join(line for face in faces for line in lines_of(face)).lower()
    digest = hashlib.sha256(re.sub(r"\bit\b", "~", text).encode()).digest()
    return "".join("bcdfghjkmpqrstvwxz"[byte % 18] for byte in digest[:_HASH_LETTERS])
