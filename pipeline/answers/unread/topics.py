"""Tell what a sentence of any game is about, without understanding it. A sentence that is unclear is about anything."""

import re
from collections.abc import Iterable
from enum import Flag, auto

from pipeline.language.abilities import Effects
from pipeline.rules.faces import words_in


class TextTopic(Flag):
    CARDS = auto()  # cards change place
    MANA = auto()  # more can be paid for, or comes into play unpaid
    COMBAT = auto()  # bodies, damage, life and winning


ANYTHING = TextTopic.CARDS | TextTopic.MANA | TextTopic.COMBAT
COMBAT_WORDS = frozenset({
    "damage", "damage_now", "opponents_out", "opponents", "opponent_life", "poison", "won", "life", "life_gained",
    "life_lost", "power", "toughness", "keyword", "attacking", "attacked_now", "hit_now", "combats", "counters",
})  # fmt: skip
MANA_WORDS = frozenset({"can_cast", "played", "played_cost", "in_play", "this_turn", "cast_now", "entered_now"})

_COMBAT_EVENTS = {"attack", "attacks", "hits", "damages", "grows", "wounded", "gained_life", "lost_life", "drained"}
_SPEAKS_OF = {
    TextTopic.CARDS: r"draw|search|look at|reveal|hand|library|deck|graveyard|discard|mill|scry|surveil|exile|banish"
    r"|trash|return|sacrifice|destroy|discover|explore|connive|investigate|token|cop(?:y|ies)|shuffle|prize|market"
    r"|turn after",
    TextTopic.MANA: r"add|mana|land|cost|cast|play(?!er)|pay|untap|battlefield|summon|token|cop(?:y|ies)|ink|energy"
    r"|don!!|crystal|influence|maximum power|sigil|return|search|evolve|proliferate|turn after|haste",
    TextTopic.COMBAT: r"damage|life\b|wins?\b|loses?\b|poison|attack|combat|power|toughness|gets?\b|counter|token|haste"
    r"|strike|trample|flying|infect|toxic|proliferate|cop(?:y|ies)|turn after",
}
_PATTERNS = {topic: re.compile(rf"\b(?:{words})", re.IGNORECASE) for topic, words in _SPEAKS_OF.items()}
_OUTSIDE_PLAY = re.compile(
    r"cost|cast|pay|rather than|hand|graveyard|discard|exile|banish|of (?:the )?game|opening|in your deck|drawn"
    r"|you draw (?:this|it)|command|mulligan|shift|\bsing\b|—",
    re.IGNORECASE,
)
# These can kill your own cards, end the game, or feed a card's counters, whatever else they are about.
_FAR_REACHING = re.compile(r"/-[1-9X]|you lose|each creature|all creatures|[a-z] counters? on", re.IGNORECASE)
_DRAWBACK = re.compile(r"\b(?:can't|cannot|only|unless|discard|overload|destroy|banish|lose|sacrifice)", re.IGNORECASE)


def topics_of(sentences: Iterable[str]) -> TextTopic:
    """Return all that these sentences may be about."""
    topics = TextTopic(0)
    for sentence in sentences:
        found = TextTopic(sum(topic.value for topic, pattern in _PATTERNS.items() if pattern.search(sentence)))
        topics |= found if found and not (_is_keyword(sentence) or _FAR_REACHING.search(sentence)) else ANYTHING
    return topics


def may_work_unpaid(sentences: Iterable[str]) -> bool:
    """Return whether the text could act before its card has been paid for in full."""
    return any(_is_keyword(sentence) or _OUTSIDE_PLAY.search(sentence) for sentence in sentences)


def may_be_a_drawback(sentences: Iterable[str]) -> bool:
    return any(map(_DRAWBACK.search, sentences))


def depends_on_combat(effects: Effects) -> bool:
    """Return whether bodies, damage or life can change what these abilities do."""
    faces = [effects, *(mode.effects for mode in effects.modes)]
    listens = any(trigger.event in _COMBAT_EVENTS for face in faces for trigger in face.triggers)
    steps = [step for face in faces for step in face.steps()]
    selectors = [step.selector for step in steps] + [trigger.of for face in faces for trigger in face.triggers]
    words = words_in([effects]).union(*(selector.words() for selector in selectors if selector))
    return listens or any(step.verb == "lose_life" for step in steps) or not COMBAT_WORDS.isdisjoint(words)


def _is_keyword(sentence: str) -> bool:
    """Return whether a line has no full stop, as "Convoke" has none, and so stands for rules that it omits."""
    return not sentence.rstrip('"”) ').endswith(".")
