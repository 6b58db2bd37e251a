"""A card's text as abilities in one wording, and which of them matter even when they are not understood."""

import re
from functools import lru_cache

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.harmless import is_about_others, is_harmless, is_harmless_keyword

_ITSELF = "land|creature|artifact|enchantment|spell|card|permanent|token|Aura|Equipment|Vehicle|Saga|Class|Spacecraft"
_WORDINGS = [
    (re.compile(pattern), wording)
    for pattern, wording in (
        (r" ?\([^()]*\)", ""),
        (rf"\b[Tt]his (?:{_ITSELF})\b", "~"),
        (r"\b(enters?) the battlefield", r"\1"),
        (r" enters under your control,", " you control enters,"),
        (r"([Ss]huffle) your library", r"\1"),
        (r" to your mana pool", ""),
        (r"converted mana cost", "mana value"),
        (r"Activate this ability", "Activate"),
        (r"any time you could cast a sorcery", "as a sorcery"),
        (r"\n(?=•|\+ |\d+(?:—\d+)? \|)", " "),
    )
]
# A word before a dash is a mere label, but for these, which are conditions.
_LABEL = re.compile(
    r"^(?!Choose|Boast|Exhaust|Forecast|Max speed|Solved|To solve|Companion|Visit|Prize|Power-up|[IVX, ]+ —)"
    r"[A-Z][\w' !,-]{2,40} — (?!•)"
)
_LOCK = re.compile(r"LEVEL \d|STATION \d|\d+\+ \||(?:\{.\})+: Level \d")

_TRIGGER = re.compile(r"\b(?:when|whenever|at the beginning of|if|as long as|unless)\b[^,.]*,", re.IGNORECASE)
_OTHERS = re.compile(
    r"(?:(?:each|target|an|that) opponent|its controller|defending player) (?:may )?(?:draws?|creates?"
    r"|investigates)[^.,]*"
    r"|(?:spells|abilities)[^.]* opponents? (?:cast|activate)[^.]*|(?:this ability|abilities[^.]*) costs? [^.]*"
    r"|(?<=an opponent controls\. )that player may search their library[^.]*|may cast spells[^.]* they had flash"
    r"|put your commander into your hand from the command zone|cards? you've drawn|draw step,",
    re.IGNORECASE,
)
_BEARS = re.compile(
    r"\bdraws?\b|\badds?\b|\bscry\b|\bsurveil\b|\bseek\b|\bconjure\b|search(?:es)? your|your library"
    r"(?<!of your library)"
    r"|(?:top|bottom)(?: \w+)? (?:cards? )?of your library|each player [^.]*(?:library|discards|lands?\b)"
    r"|\b(?:treasure|gold|clue|blood|lander|powerstone|map|junk|spawn|scion|land)(?: creature)? tokens?"
    r"|\b(?:investigate|explores?|connives?|discover|learn|venture|the initiative|the monarch|clash|manifest dread)\b"
    r"|\b(?:cascade|convoke|delve|improvise|affinity|firebending|hideaway)\b"
    r"|costs? [^.]*(?:less|more)\b|rather than pay|without paying|\bmay (?:cast|play)\b|additional lands?|extra turn"
    r"|untaps? [^.]*\b(?:lands?|permanents?|artifacts?|forests?|islands?|gates?)\b|unspent|produces|(?:spend"
    r"|spent) mana"
    r"|(?:to|into) your hand|from your (?:hand|graveyard)[^.]* battlefield|land cards?[^.]* battlefield"
    r"|lands? you control (?:is|are|has|have|enter)|(?:each land|lands) (?:is|are)|\blands? you control to (?:its"
    r"|their) owner"
    r"|copy of [^.]*\b(?:land|artifact|permanent|any creature)|(?:destroy|exile) all [^.]*\blands"
    r"|\btap (?:all|each|\w+) (?:\w+ )?lands?|can't be (?:cast|played)|that mana|spend \w+ mana|lands enter tapped"
    r"|(?:has|have|gains?) (?:flashback|retrace|escape|jump-start|rebound|storm|miracle|madness|foretell|\w*cycling)"
    r"|(?:each|that) player sacrifices [^.]*\b(?:permanent|land)|permanents? you control [^.]*owner's hand"
    r"|of target player's library|target player's graveyard into|enters? as (?:a copy|copies) of|an additional time"
    r"|exile [^.]*you (?:control|own)[^.]*(?:, then|\.) return (?:it|them|that card|those cards) to the battlefield"
    r"|lands? (?:you control )?becomes? (?:the basic land type|an? (?:plains|island|swamp|mountain|forest))"
    r"|^shuffle\.|lands? you control becomes? that type|all activated abilities of|cards in graveyards can't"
    r"|begin the game|enter untapped|lose the game"
    r"|(?:^|[.,] |you |then )(?:discard|sacrifice [^.]*\b(?:lands?|forest|island|swamp|mountain|plains)\b)"
    r"|you can't (?:cast|play)|(?:players|each player) can't (?:cast|play|search)|lands "
    r"(?:you control )?don't untap|skips? (?:your|their) (?:next )?(?:untap|turn)",
)
_AGAIN = re.compile(
    r"\b(?:flashback|jump-start|retrace|rebound|buyback|storm|replicate|escape|unearth|embalm|eternalize|encore|"
    r"harmonize|recover|paradigm|cipher|conspire|casualty|entwine|escalate|splice|offspring|squad|demonstrate|disturb"
    r"|overload)\b",
    re.IGNORECASE,
)
_BARS_CASTING = re.compile(
    r"additional cost to cast ~, (?!you may)|cast ~ only|can't cast ~|can't play ~|spend only|~ costs [^.]*more",
    re.IGNORECASE,
)
_DRAWBACK = re.compile(
    r"(?:sacrifice|exile|return|destroy|\btap|shuffle|control of) (?:~|it\b)|~ (?:doesn't untap|would enter|phases)"
    r"|\b(?:echo|cumulative upkeep|fading|vanishing|phasing|champion|daybound|epic)\b|\bskip\b"
    r"|you control to its owner|you can't|players can't"
    r"|lose the game|costs? [^.]*more|~ enters (?:tapped|with [^.]*stun)|don't untap|(?:^|, |you )(?:discard"
    r"|sacrifice)\b",
    re.IGNORECASE,
)
_NEVER_HERE = re.compile(
    r"when(?:ever)? (?!~ enters)[^,]*\b(?:dies|attacks|blocks|damage|the target|opponent)\b", re.IGNORECASE
)


def abilities(face: Face) -> list[str]:
    """With ~ for the card itself, and without reminders and labels."""
    text = face.text
    for name in (face.name, *re.split(r",| the | of ", face.name)[:1] * ("Legendary" in face.types)):
        if name in text:
            text = re.sub(r"(?<!named )(?<!\w)\0(?!\w)", "~", text.replace(name, "\0")).replace("\0", name)
    for pattern, wording in _WORDINGS:
        text = pattern.sub(wording, text)
    return [_LABEL.sub("", line.strip()) for line in text.split("\n") if line.strip()]


def locks_the_rest(line: str) -> bool:
    """What follows needs a level or the like."""
    return bool(_LOCK.match(line))


def is_keyword(line: str) -> bool:
    return not line.endswith((".", '"')) or bool(re.match(r"[\w -]+\w—", line))


def activation(line: str) -> tuple[str, str] | None:
    """The cost and the effect of an activated ability."""
    found = re.fullmatch(r'([^:."•]+): (.+)', line)
    return (found[1], found[2]) if found else None


@lru_cache(maxsize=1024)
def bears(line: str) -> bool:
    """Whether it could change the player's own cards or mana. In doubt it does."""
    if is_keyword(line) and "•" not in line:
        return not is_harmless_keyword(line)
    effect = parts[1] if (parts := activation(line)) else line
    if re.search(r"[Ii]ts controller (?:may )?(?:draws?|creates?|investigates)", effect) and not is_about_others(
        effect
    ):
        return True
    if _BEARS.search(_OTHERS.sub("", _TRIGGER.sub(",", effect.lower()))) or bars_casting(line):
        return True
    return not is_harmless(_OTHERS.sub("~", effect), is_optional=bool(parts))


def repeats(line: str) -> bool:
    """Whether the card's own effect can be had again by it."""
    return bool(
        _AGAIN.search(line)
        if is_keyword(line)
        else re.search(r"[Uu]ntap ~(?! during)|: Return ~ to its owner's hand", line)
    )


def makes_other_tokens(line: str) -> bool:
    """Than those that give mana or cards."""
    pattern = (
        r"\bcreates? [^.]*(?<!Spawn )(?<!Scion )(?:creature|Food) token|\b(?:amass|fabricate|afterlife|living weapon)"
    )
    return bool(re.search(pattern, line, re.IGNORECASE))


def sacrifices(line: str) -> bool:
    return bool(re.search("sacrifice|destroy ~|bargain", _TRIGGER.sub(",", line), re.IGNORECASE))


def bars_casting(line: str) -> bool:
    return bool(_BARS_CASTING.search(line)) or line in ("Spree", "Tiered")


def only_ends_it(line: str) -> bool:
    """Of a drawback: the card does not stay, but what it does as it enters still happens."""
    return bool(
        re.search(r"(?:sacrifice|exile|return) (?:~|it\b)|^(?:echo|cumulative|fading|vanishing)", line, re.IGNORECASE)
    )


def is_drawback(line: str) -> bool:
    """Whether leaving it out could make the rest of the card better than it is."""
    if activation(line) or _NEVER_HERE.match(line):
        return False
    return (
        bars_casting(line)
        or "~ would enter" in line
        or bool(_DRAWBACK.search(re.sub(r'"[^"]*"|you may sacrifice ~\. If you do', "", _TRIGGER.sub(",", line))))
    )


def exiles_itself(line: str) -> bool:
    return bool(re.search(r"(?:^|\. |, then )[Ee]xile ~(?: with [^.]+)?\.", line))


def counters_spent(face: Face) -> frozenset[str]:
    """Return the kinds of counter that are removed to pay for an ability that matters."""
    spending = r'[^:."]*Remove \w+ ([a-z]+) counters? from ~[^:."]*:'
    texts = abilities(face) if "Remove " in face.text else []
    return frozenset(found[1] for line in texts if (found := re.match(spending, line)) and bears(line))
