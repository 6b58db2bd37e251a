"""Decide whether words that a reading skips must be told as unread in a deck.

Only words that are known here can stay untold. Any other word is told in every deck.
"""

import re
from collections.abc import Collection
from enum import Enum, auto


class Topic(Enum):
    """Something that the cards of a deck can depend on."""

    BODIES = auto()  # a card kills your minions, or asks about their stats
    DEATHS = auto()  # a death or a wound does something
    ATTACKS = auto()  # a minion's attack does something
    ABILITIES = auto()  # a minion does something while it is in play


# These touch only the opponent, the hero, Armor, healing, or buffs, which no reading counts.
_IDLE = re.compile(
    r".*\b(?:opponent|Starship launch|Hero Power|hand size to|funny mustache|may explode|all minion types|"
    r"Asteroids|Eruptions|Leeches|Sizzling Cinders|Spell Damage\)?$|"
    r"keeps (?:any enchantments|all buffs)|hits your hero)\b.*|"
    r"^(?!.*\b(?:they|it) attacks?\b|.*\b(?:enemy minions|and) attack).*\benem(?:y|ies)\b.*|"
    r"^(?:only you do|freezes the target|and another|with a Dark Gift|your hero\b.*)$|"
    r"^.* to (?:your hero|each hero|yourself)$|"
    r"^(?:also |this )?(?:restore|heals?)\b.*|^gain (?:\d+ more|.*\bArmor\b.*)|^give your hero .*|"
    r"\+\d+(?:/\+\d+| Attack| Health| Durability)|Spell Damage \+\d|\d-\d Attack|"
    r"(?:double|gains?) (?:its|this minion's) (?:stats|Attack|Health)|^Health$|"
    r"^give (?:it|its) (?:stats|this minion's).*|"
    r"for each .*|\(.*\)|^in \d turns$|for \d turn|the first time you cast a spell|"
    r"Any that can't fit|when damaged|while damaged|while attacking",
    re.IGNORECASE,
)
# The deck aims such damage at your own minions where that does something, and tells it where it cannot.
_AIMED = re.compile(
    r"^(?:then )?deal (?:[\d-]+|damage equal to its Cost)(?: damage)?(?: to (?:it|an? (?:undamaged )?\w+))?(?= with|$)",
    re.IGNORECASE,
)
_PRICE = re.compile(r"^spend \d+ Corpses to ", re.IGNORECASE)  # it is paid in a deck that has another use for them
_RANDOM_KEYWORD = r"Bonus Effects?|\bAdapt\b.*"
_BY_TOPIC = {
    Topic.BODIES: (
        rf"{_RANDOM_KEYWORD}|Divine Shield|Protected|Reborn|Immune.*|Poisonous|\d+/\d+|-\d Health|\bstats\b.*|"
        r"^(?:set|swap|change) .*|\bHealth\b.*|^Attack, Health|takes? double damage|can't be reduced.*"
    ),
    Topic.DEATHS: (
        r"-\d Health|^deal (?:\d|one) more(?: damage)? ?$|^deal damage .* to a minion|"
        r"random neighbor|damage its neighbors"
    ),
    Topic.ATTACKS: (
        rf"{_RANDOM_KEYWORD}|Windfury|Charge|twin strike|godblitz|Freeze|Frozen|its neighbors|"
        r"(?:they|it) attacks? .*|sleep|confused"
    ),
    Topic.ABILITIES: r"^Silence",
}
# A keyword among these is told by another rule, in a deck that asks for it.
_PLAIN_WORDS = re.compile(
    r"\b(?:gives?|gains?|ha(?:s|ve)|lose|choose|with|and|or|that|then|also|to|of|in|for|an?|the|all|each|both|two|more|"
    r"random|friendly|damaged|other|others|your|yours|this|its?|they|them|their|turn|game|hand|deck|weapon|character|"
    r"cop(?:y|ies)|minions?|spell|next|C'Thun|Beasts?|Demons?|Dragons?|Elementals?|Mechs?|Pirates?|Undead|Zerg|"
    r"make(?= (?:it|them)\b)|"
    r"another|Atlantean|Furies|Taunt|Rush|Lifesteal|Stealth|Magnetic|Frontline|Ward|Blitz|hide|hidden)\b|\W|\d",
    re.IGNORECASE,
)


def touches(words: str, topics: Collection[Topic]) -> bool:
    """Return whether skipped words are known to change something that a deck with these topics depends on."""
    return any(re.search(_BY_TOPIC[topic], _without_the_idle(words), re.IGNORECASE) for topic in topics)


def is_told(words: str, topics: Collection[Topic]) -> bool:
    """Return whether skipped words could change a game with a deck that depends on these topics."""
    rest = re.sub("|".join(_BY_TOPIC.values()), "", _without_the_idle(words), flags=re.IGNORECASE)
    return touches(words, topics) or bool(_PLAIN_WORDS.sub("", rest))


def _without_the_idle(words: str) -> str:
    return _IDLE.sub("", _AIMED.sub("", _PRICE.sub("", words)))
