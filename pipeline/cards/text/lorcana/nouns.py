"""Read the words for a group of Lorcana cards as a selector."""

import re

from pipeline.cards.text.lorcana.sheet import EXERTED, LorcanaSheet
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both, bounded, called, either, of_type

_KIND = r"(?:character|item|action|song|location)s?"
_CLASS = r"(?:Seven Dwarfs|[A-Z][a-z]+)"
_INKS = ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel")
_NOUN = re.compile(
    r"(?P<other>(?:an)?other )?(?:chosen )?(?P<other_too>other )?(?P<state>exerted |ready )?"
    rf"(?:(?P<classes>{_CLASS}(?: or {_CLASS})*) )?(?P<kinds>{_KIND}(?:(?:,? or |, ){_KIND})*)? ?(?P<card>cards?)?"
    r"(?: of yours)?(?P<no_song> that isn't a song(?: card)?)?"
    r"(?: named (?P<names>(?:[A-Z][\w'.!-]*(?: the| of)? ?)+(?:or (?:[A-Z][\w'.!-]* ?)+)?))?"
    r"(?: with (?:cost (?P<cost>\d+)(?: or (?P<side>more|less))?(?: each)?|(?P<keyword>[A-Z][a-z]+)|"
    r"(?P<figure>\d+) (?P<sign>[¤⛉]) or (?P<figure_side>more|less)(?: each)?))?"
)
_PRINTED = "A character's strength and willpower are the printed ones."


def cards(words: str, sheet: LorcanaSheet) -> str:
    if len(parts := re.split(r" or an? |(?<=Bodyguard) or ", words)) > 1:
        return either(*(cards(part, sheet) for part in parts))
    if words == "a card with ◉":
        return '"inkable"'
    if found := re.fullmatch(r"(.+?)( with cost \d or less) or( named \w+)", words):
        return either(cards(found[1] + found[2], sheet), cards(found[1] + found[3], sheet))
    found = _NOUN.fullmatch(re.sub(r"^(?:an?|any) ", "", words))
    if not found or not (found["kinds"] or found["card"]):
        raise NotRead(words)
    if found["state"] == "exerted ":
        sheet.add_topics(EXERTED)
    kinds = re.findall(r"character|item|action|song|location", found["kinds"] or "")
    classes = [f'"{each.lower()}"' if each in _INKS else of_type(each) for each in _listed(found["classes"])]
    return both(
        either(*(f'"{kind}"' for kind in kinds)) if kinds else TRUE,
        either(*classes) if classes else TRUE,
        either(*map(called, _listed(found["names"]))) if found["names"] else TRUE,
        'not "song"' if found["no_song"] else TRUE,
        bounded("cost", found["cost"], found["side"]) if found["cost"] else TRUE,
        f'"with {found["keyword"].lower()}"' if found["keyword"] else TRUE,
        _figure(found, sheet) if found["figure"] else TRUE,
        {"exerted ": "tapped", "ready ": "not tapped"}.get(found["state"], TRUE),
        "not is_this" if found["other"] or found["other_too"] else TRUE,
    )


def _listed(words: str | None) -> list[str]:
    return words.split(" or ") if words else []


def _figure(found: Found, sheet: LorcanaSheet) -> str:
    sheet.assume(_PRINTED)
    least, most = (found["figure"], "99") if found["figure_side"] == "more" else ("0", found["figure"])
    return f'"{"strength" if found["sign"] == "¤" else "willpower"} {least} to {most}"'
