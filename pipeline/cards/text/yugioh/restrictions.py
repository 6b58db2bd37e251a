"""Read a lock, such as "you cannot Special Summon for the rest of this turn, except WIND monsters"."""

import re

from pipeline.cards.text.yugioh.model import Lock, Locked, UnreadError
from pipeline.cards.text.yugioh.nouns import read_selector
from pipeline.cards.text.yugioh.wording import NAME, matched, name_in
from pipeline.language.build import FALSE, negated
from pipeline.language.steps import Place

THIS_TURN = (
    r"(?:for the rest of (?:this|the) turn|this turn|until the end of (?:this|the|the next|your opponent's) turn)"
)
DURATION = (
    rf",? ?(?:{THIS_TURN}(?: after (?:this card|this effect) resolves)?|(?P<whole>(?:during )?the "
    rf"turn you activate (?:this card|this effect|either effect|either of this card's effects|any of this "
    rf"card's effects))),?"
)


def read_lock(words: str) -> Lock | None:
    """Return the lock, or None if it binds only the Extra Deck."""
    duration = re.search(DURATION, words, re.IGNORECASE)
    is_whole = bool(duration and duration["whole"])
    words = " ".join(words.replace(duration[0], " ,").split()).strip(" ,").replace(" ,", ",") if duration else words
    words = re.sub(r",+", ",", words)
    if matched(r"you cannot draw(?: any)? cards by card effects", words):
        return Lock("draws", whole_turn=is_whole)
    if matched(r"you cannot activate the effects of monsters on the field, except Special Summoned monsters'", words):
        return Lock("effects unless special summoned", whole_turn=is_whole)
    if matched(r"you cannot activate the effects of Special Summoned monsters on the field", words) and not is_whole:
        return Lock("effects if special summoned")
    effects = (
        r"you cannot activate (?:non-(?P<kind>\S+) monster effects|(?:monster effects|the effects of "
        r"monsters),? except (?:those of )?(?P<spared>.+? monster)s?'?(?: effects)?)"
    )
    if (found := matched(effects, words)) and not is_whole:
        return Lock("monster effects", read_selector(found["spared"] or f"{found['kind']} monster"))
    if found := matched(rf"you cannot Special Summon (?P<name>{NAME})", words):
        return Lock("special summons", negated(name_in(found["name"])), whole_turn=is_whole)
    if matched(r"you cannot Special Summon Effect Monsters, except from the hand", words) and not is_whole:
        return Lock("special summons", negated("effect monster"), ("deck", "graveyard", "exile", "play"))
    if matched(r"you cannot Special Summon(?: monsters)?,? except monsters with a Level", words):
        return None
    ways = r"Special Summon|Normal Summon(?:/Set| or Set)?|Normal or Special Summon|Summon(?: or Normal Set)?"
    source = r"(?:,? from (?:the|your) (?P<from>(?:hand|Deck|GY|Extra Deck|,? or |, | and/or |the )+))?"
    found = matched(
        rf"(?:you cannot|neither player can) (?P<ways>{ways})(?: any)?(?: monsters?)?{source},?(?: except "
        rf"(?P<spared>.+))?",
        words,
    )
    if not found:
        raise UnreadError
    places: dict[str, Place] = {"hand": "hand", "Deck": "deck", "GY": "graveyard"}
    zones = tuple(zone for key, zone in places.items() if key in (found["from"] or "").replace("Extra Deck", ""))
    if found["from"] and not zones:
        return None
    spared = read_selector(re.sub(r"^an? ", "", found["spared"])) if found["spared"] else None
    is_special, is_normal = found["ways"] == "Special Summon", found["ways"].startswith("Normal Summon")
    what: Locked = "special summons" if is_special else "normal summons" if is_normal else "summons"
    return Lock(what, None if spared == FALSE else spared, zones, is_whole)
