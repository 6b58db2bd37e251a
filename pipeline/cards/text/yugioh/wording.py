"""Bring a card's text into one wording, and split it into sentences."""

import re

from pipeline.language.steps import Place

# A quoted name is shifted into a private plane of Unicode, where no pattern can take its letters for words.
NAME = r'"[^"\s]+"'
_OWN_ZONES: dict[str, Place] = {"hand": "hand", "GY": "graveyard", "banish": "exile", "field": "play", "Zone": "play"}
_OWN_ZONES |= {"control": "play", "Deck": "deck"}
_SHIFT = 0xF0000
_SPELLINGS = (
    (r"[“”]", '"'),
    (r"\s+", " "),
    (r"\bGraveyard", "GY"),
    (r"\bLife Points\b", "LP"),
    (r"\bOR:? ", "or "),
    (r"side of the field", "field"),
    (rf"\b(monsters?|cards?) ({NAME})(?= from| in| is| you| to|[,;])", r"\2 \1"),
    (r"(?<=monster) (?=except )", ", "),
    (r"either (pay \d+ LP), or reveal [^;]+", r"\1"),
    (r"-Type\b|\(s\)", ""),
    (r"\b(Spell|Trap) Card(s?)\b(?! Zone)", r"\1\2"),
    (r"\bSpells/Traps\b|\bSpells? (?:or|and/or) Traps?\b|\bSpells? and Traps\b", "Spell/Trap"),
    (r" directly(?= from)", ""),
    (r"\bMain Deck\b|(?<!from your )\bDeck/Extra Deck\b", "Deck"),
    (r"(?<!in your )\bhand(?:/| or )Extra Deck\b(?=[,;.])", "hand"),
    (r"\b(1 [A-Z]+)( and 1 [A-Z]+ monster)", r"\1 monster\2"),
    (rf" \((except {NAME})\)([^;.]*?(?:to your hand|to the GY))", r"\2, \1"),
    (r"([Bb]anish) \(face-down\) ([^;.,]+)", r"\1 \2, face-down"),
    (r"\bmonster that was originally ([A-Z]+)\b", r"\1 monster"),
    (rf"\ba (face-up )?monster that is not an? ({NAME}) monster", r"a \1non-\2 monster"),
    (r", you can: (\w)", lambda found: f": You can {found[1].lower()}"),
    (r" \(this is not optional\)|(?<=Summon this card) as a Tuner\b", ""),
    (r"\bMain Monster Zones?\b", "Monster Zone"),
    (r",? you can \(Quick Effect\): (\w)", lambda found: f": You can {found[1].lower()}"),
    (r" ?\((?:Quick Effect|except (?:during|in) the Damage Step)\)", ""),
    (r",? (?:even|except) during the Damage Step", ""),
    (r"(?<=\.) ?: |^: ", " "),
    (r" ?\((?:[Tt]his (?:is|Special Summon is) treated as|even if|[Tt]his is a Quick|or for the rest)[^)]*\)", ""),
    (r"(?<=negate its effects) \((until the end of this turn)\)", r" \1"),
    (r" \(until the end of this turn\)", ""),
    (rf"(you control [^,:]+ other than {NAME}, or) ({NAME})", r"\1 you control \2"),
    (r"\bremoving from play\b", "banishing"),
    (rf"({NAME}) (Quick-Play Spell)s / (Normal Trap)s", r"\1 \2 or \1 \3"),
    (r" \((but [^()]*)\)", r", \1"),
    (
        r", but skip your next Battle Phase after activation| \((?:after applying this effect"
        r"|if it was there when[^)]*)\)",
        "",
    ),
    (
        r"([:;][^.]*uring your Main Phase this turn[^.]*Normal Summon/Set)\. "
        r"\(You( can only gain this effect once per turn)\.\)",
        r"\1 (you\2).",
    ),
    (r"(?<=monster) that has a Level(?=;)|(?<=you control) that has a Level(?=;)", ""),
    (r"(?<=a Normal Summoned)/Set(?= monster)", ""),
    (rf",? that specifically lists the ({NAME}) card in its text", r" that mentions \1"),
    (r"(?:^|(?<=\. ))(You can reveal 1 [\w ]+ in your hand): ", r"\1; "),
    (r"\bThe turn player can\b", "You can"),
    (r"\bto your GY\b", "to the GY"),
    (r"\bEquip Card\b", "Equip Spell"),
    (r"(?<=s) / ", " or "),
    (r", (that mentions \S+?)(?=[,.])", r" \1"),
    (rf", (except {NAME}), (from your [\w ]+? to the GY)", r" \2, \1"),
    (r"\(min\. 1\)", "(at least 1)"),
    (r"\ba total of (?=\d)|\b[Ss]elect and (?=send|Special|add|discard|destroy)", ""),
    (rf"\b1 (?:each of )?({NAME}), ({NAME}),? and ({NAME})", r"1 \1, 1 \2, and 1 \3"),
    (r" you control or (1 monster) you control (with \d+ ATK/\d+ DEF)", r" or \1 \2 you control"),
)
_SENTENCE = re.compile(r"(?:\([^()]*\)(?<!\.\))|[^.(]|\.(?=\S)|\((?![^()]*\)))+\.?|\([^()]*\)\.?")

_LEADS_TO_BULLETS = re.compile(
    r"^(?!You can only|.*apply both)[^●]*(?:(?:these|following|appropriate) effects?|appl(?:y|ies) this "
    r"(?:additional )?effect|gains this effect)"
)


def hidden(name: str) -> str:
    return '"' + "".join(chr(_SHIFT + ord(letter)) if ord(letter) < 0xFFFE else "?" for letter in name) + '"'


def shown(text: str) -> str:
    return "".join(chr(ord(letter) - _SHIFT) if ord(letter) >= _SHIFT else letter for letter in text)


def name_in(quoted: str) -> str:
    return shown(quoted[1:-1])


def sentences_of(text: str, name: str) -> list[str]:
    """Split the text into sentences. A bullet stays with the sentence that leads to it."""
    own, text = hidden(name), text.replace('"Necroz"', '"Nekroz"')  # the data misspells it
    parts = text.replace("“", '"').replace("”", '"').replace('(s)"', '"').split(f'"{name}"')
    text = own.join(re.sub(r'"([^"]+)"', lambda found: hidden(found[1]), part) for part in parts)
    text = re.sub(r"(?<![.\s)])\s*\n(?=You can only)", ".\n", text)
    text = re.sub(r"(●[^\n●]*)", lambda found: re.sub(r"\. (?=[^\s(])(?!You can only)", ".\0", found[1]), text)
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    found: list[str] = []
    for each in (each.strip().replace("\0", " ") for each in _SENTENCE.findall(text)):
        leads = [place for place, before in enumerate(found) if _LEADS_TO_BULLETS.search(before)]
        if not each.startswith("●") or not found:
            found += [each] * bool(each.strip(". "))
        elif not leads and any(before.startswith("You can only use") for before in found):  # these are whole effects
            found.append(each.removeprefix("●").lstrip(": "))
        else:
            found[leads[-1] if leads else -1] += f" {each}"
    return found


def matched(pattern: str, words: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, words, re.IGNORECASE)


def zones_in(words: str) -> tuple[Place, ...]:
    return tuple(dict.fromkeys(_OWN_ZONES[each] for each in re.findall("|".join(_OWN_ZONES), words)))
