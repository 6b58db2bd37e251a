"""The words that name a kind of card, such as "basic Plains or Swamp" or "nontoken artifact creature"."""

import re

from pipeline.cards.data.magic import TAGS
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.rules import ATTACKING, IS_TOKEN, both, either
from pipeline.cards.text.magic.signs import ODD_COUNTERS
from pipeline.cards.text.magic.tags import (
    CARD_TYPES,
    COLOUR_NAMES,
    FACE_DOWN,
    MULTICOLOURED,
    SPELL_FRONT,
    colour_tag,
    subtype_tag,
)
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.words import GROWTH

_MODIFIED = "Of all counters, only +1/+1, -1/-1 and charge counters make a creature modified."
_MODIFICATIONS = [
    build.word("attached", either(subtype_tag("Aura"), subtype_tag("Equipment"))),
    *(build.word("counters", name) for name in (GROWTH, "-1/-1", "charge")),
]
_COLOURS = [colour_tag(letter) for letter in COLOUR_NAMES.values()]
_PERMANENT_CARD = both(build.negated("instant"), build.negated("sorcery"))
# Each word that is no subtype, with its selector.
WORDS: dict[str, Node] = {
    **{tag: build.quoted(tag) for tag in (*TAGS, "commander")},
    **{name: build.quoted(colour_tag(letter)) for name, letter in COLOUR_NAMES.items()},
    **dict.fromkeys(("permanent", "source"), TRUE),
    **dict.fromkeys(("blocking", "blocked"), FALSE),
    "kicked": build.word("paid", "kicker"),
    "tribal": build.quoted("kindred"),
    "token": IS_TOKEN,
    "face-down": build.quoted(FACE_DOWN),
    **dict.fromkeys(("attacking", "unblocked"), ATTACKING),
    "tapped": build.word("tapped"),
    "untapped": build.word("untapped"),
    "colorless": both(*map(build.negated, _COLOURS)),
    "multicolored": build.quoted(MULTICOLOURED),
    "monocolored": both(either(*_COLOURS), build.negated(MULTICOLOURED)),
    "historic": either("artifact", "legendary", subtype_tag("Saga")),
    "outlaw": either(*map(subtype_tag, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))),
    "equipped": build.compare(build.word("attached", subtype_tag("Equipment")), ">=", 1),
    "enchanted": build.compare(build.word("attached", subtype_tag("Aura")), ">=", 1),
    "modified": build.compare(build.total(_MODIFICATIONS), ">=", 1),
}

# These look like subtypes at the start of a sentence.
_NO_SUBTYPES = (
    r"\w+ed|\w+ing(?<!ling)|face-\w+|other|another|each|all|the|your?|non.*|target|that|those|this|these|it|they|an?"
    r"|any|up|if|when|whenever|then|until|as|for|players?|opponents?|cards?|spells?|abilit\w+|damage|one|two|three|no"
    r"|its|their|during|at|x|s?he|counters?|mana|life|monstrous|attackers?|emblems?|dungeons?|and|or"
)
_ODD_PLURALS = {"mice": "Mouse", "oxen": "Ox", "fungi": "Fungus", "pegasi": "Pegasus", "heroes": "Hero"}
_ENDS_IN_S = r"Plains|\w+us|\w+ss|Cyclops|Urza's|Aurochs|Nicol|Bolas|Chaos"
_PLURALS = (
    (r"(Zombie|Faerie|Cave|Horse|Curse|Case|Pixie|Valkyrie)s", r"\1"),
    (r"(.+)ves", r"\1f"),
    (r"(.+)ies", r"\1y"),
    (r"(.+(?:x|ch|sh|us|ss))es", r"\1"),
    (r"(.+)s", r"\1"),
)


def kinds(phrase: str, context: Context, *, in_play: bool) -> Node:
    """Read one kind of card or a list of them. In a list, "and" is read as "or"."""
    require(not re.search(r" and an? ", phrase))  # that is one of each
    phrase = re.sub(r"\b(non[\w-]+), (?=non)", r"\1 ", phrase, flags=re.IGNORECASE)  # such a card is neither
    parts = [re.sub(r"^an? ", "", part).split() for part in re.split(r",? (?:or|and/or|and) |, ", phrase)]
    require(all(parts))
    parts = [[*part[:-1], singular(part[-1])] for part in parts]
    if len(parts) > 1 and not re.search(r" or an? ", phrase):
        parts = _spread(parts)
    return either(*(_kind(part, context, in_play=in_play) for part in parts))


def singular(word: str) -> str:
    if match(_ENDS_IN_S, word) or word.lower() in WORDS:
        return word
    changed = (found.expand(stem) for plural, stem in _PLURALS if (found := match(plural, word)))
    return _ODD_PLURALS.get(word.lower()) or next(changed, word)


def _spread(parts: list[list[str]]) -> list[list[str]]:
    """Give each part of a list the words that all share, as in "red or green creature" and "basic Plains or Swamp"."""
    first, last = parts[0], parts[-1]
    if first[0].lower() == "nontoken" and first[2:] and all(len(part) == 1 for part in parts[1:]):
        return [first, *([first[0], *part] for part in parts[1:])]
    if last[1:] and all(len(part) == 1 and _sort(part[0]) == _sort(last[0]) for part in parts[:-1]):
        is_shared = _sort(last[0]) != "type" or last[1].lower() in ("permanent", "token")
        return [[*part, *last[1:]] for part in parts[:-1]] + [last] if is_shared else parts
    if first[1:] and first[-1] == "instant" and parts[1:] == [["sorcery"]]:
        return [first, [*first[:-1], "sorcery"]]
    if first[1:] and all(len(part) == 1 for part in parts[1:]) and all(_sort(word) == "other" for word in first[:-1]):
        if all(_sort(part[0]) == _sort(first[-1]) for part in parts[1:]) and first[-1].lower() != "land":
            return [first, *([*first[:-1], *part] for part in parts[1:])]
        require(first[-1].lower() == "land" or first[0].lower().startswith("non"))
    require(all(part[1:] or _sort(part[0]) != "other" for part in parts) or not any(part[1:] for part in parts))
    return parts


def _sort(word: str) -> str:
    if word.lower() in (*CARD_TYPES, "permanent"):
        return "type"
    return "other" if word.lower() in WORDS or word.lower().startswith("non") else "subtype"


def _kind(words: list[str], context: Context, *, in_play: bool) -> Node:
    """Return the selector of one kind of card.

    A spell with a land on its back has the tags of both faces. It is the land in play, and elsewhere the spell.
    """
    lowered = [word.lower() for word in words]
    if "modified" in lowered:
        context.approximate_beside(_MODIFIED, ODD_COUNTERS)
        context.inexact |= bool(context.deck.counters)
        context.inexact |= bool(re.search(r"[Pp]ut an? [a-z]+ counter on [^.]*creature", context.face.text))
    parts = [_word(word) for word in words if word.lower() != "land" or "basic" not in lowered]
    if words[1:]:  # giving mana does not tap a card, but keeps it from being untapped
        parts = [build.negated(WORDS["untapped"]) if part == WORDS["tapped"] else part for part in parts]
    selector = both(*parts, _PERMANENT_CARD if "permanent" in lowered and not in_play else None)
    if not context.deck.spell_fronts:
        return selector
    if in_play:
        is_of_the_front = any(part.shape == "text" and part.value != "land" for part in parts)
        return both(selector, build.negated(SPELL_FRONT)) if is_of_the_front else selector
    if "land" in lowered:
        return both(selector, build.negated(SPELL_FRONT))
    no_land = build.negated("land")
    return selector.rewritten(lambda part: either(no_land, SPELL_FRONT) if part == no_land else None)


def _word(word: str) -> Node:
    if word.lower() in WORDS:
        return WORDS[word.lower()]
    if word.lower().startswith("non") and word[3:]:
        return build.negated(_word(word[3:].lstrip("-")))
    if not re.fullmatch(r"[A-Z][A-Za-z'-]+", word) or match(_NO_SUBTYPES, word) or re.fullmatch(r"(?!Urza).*'s", word):
        raise NotUnderstoodError
    return build.quoted(subtype_tag(word))
