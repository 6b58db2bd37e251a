"""Read the words before an effect's colon: where its card must be, what sets it off, and what must hold."""

import re
from dataclasses import dataclass, field

from pipeline.cards.text.yugioh.events import read_events
from pipeline.cards.text.yugioh.model import ImpossibleError, ParsedCard, TriggerEvent, UnreadError
from pipeline.cards.text.yugioh.states import is_about_own_attack, read_state
from pipeline.cards.text.yugioh.wording import matched, zones_in
from pipeline.language.build import FALSE, TRUE, compare, negated, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

_ANY_TIME = (
    r"during (?:(?:your|the|either player's) (?:Main Phase(?: 1)?|turn)|the Main or Battle Phase)"
    r"(?:,? or (?:the |your |your opponent's |either player's )?Battle Phase)?"
)
_CONJUNCTS = re.compile(
    r",? (?=while )|, (?:and |but )?(?=if |when |during |except the turn|except during|once per)|, and "
    r"(?=you|there|an? )"
    r"| and (?=you control|you have|this card is in|have this card|your opponent controls no)",
    re.IGNORECASE,
)


@dataclass
class Head:
    events: list[tuple[TriggerEvent, Place | None]] = field(default_factory=list)  # each with where the card then is
    zones: tuple[Place, ...] = ()
    conditions: list[Node] = field(default_factory=list)
    once_a_copy: bool = False
    is_activation: bool = False
    treated_as: str = ""  # "spell" or "trap", for a monster in the Spell & Trap Zone
    is_first: bool = False  # nothing may have been done this turn


def alternatives(words: str) -> list[str]:
    """Split "If A, or if B, while C" into the two cases, each with what they share."""
    parts = re.split(
        r",? or (?=(?:if|when) (?!you control|you have|your opponent controls|all )|at the |during (?!.*Main))"
        r"|(?<=Summoned), or (?=an? [^,]* is )",
        words,
    )
    shared = re.search(r",? while .*", parts[-1])
    lead = re.match(r"Once per turn, ", words)
    firsts = [part + (shared[0] if shared and " while " not in part else "") for part in parts[:-1]]
    return [(lead[0] if lead and place else "") + part for place, part in enumerate([*firsts, parts[-1]])]


def read_head(words: str, card: ParsedCard) -> Head:
    """Read the conditions. Raise ImpossibleError if any cannot hold, even if another is not understood."""
    if is_about_own_attack(words):
        raise UnreadError
    if matched(r"during your opponent's End Phase, if this card is in the GY because .* this turn", words):
        raise ImpossibleError
    if matched(r"if an? (?!.* or )[^,]* that was Special Summoned from the Extra Deck [^,]*", words):
        raise ImpossibleError
    head, is_understood = Head(), True
    for part in filter(None, _CONJUNCTS.split(words)):
        try:
            _read_part(part.strip(", "), head, card)
        except UnreadError:
            is_understood = False
    has_an_event = head.events or re.search(
        r"turn, (?:if this card is (?:sent|destroyed|banished)|when a monster effect is activated)", words
    )
    if re.search(r"during your opponent's", words, re.IGNORECASE) and " or your " not in words and has_an_event:
        raise ImpossibleError  # nothing happens on their turn that could set it off
    if not is_understood:
        raise UnreadError
    return head


def _read_part(words: str, head: Head, card: ParsedCard) -> None:
    name = card.profile.name
    if any(event.of is None and "summoned" in event.name for event, _ in head.events) and "except" not in words:
        words = re.sub(r"^while you control an? (?=.*monster$)", "while you control another ", words)
    if matched(_ANY_TIME, words):
        return
    if matched("once per turn", words):
        head.once_a_copy = True
    elif found := matched(r"(?:if|while) this card is (?:treated as )?a Continuous (Spell|Trap)", words):
        head.treated_as = found[1].lower()
    elif matched("when this card is activated|when you activate this card", words):
        head.is_activation = True
    elif matched("at the start of your Main Phase 1", words):
        head.is_first = True
    elif (
        matched(r"(?:once per turn )?during (?:each of )?your opponent's (?:next )?[\w ']+", words)
        and " or your " not in words
    ):
        raise ImpossibleError if re.search("Battle|Damage", words) else UnreadError
    elif matched("once per opponent's turn", words):
        raise UnreadError
    elif found := matched(r"during (?:your|the|each|each of your|each player's) (End|Standby) Phases?", words):
        _set_events(head, [(TriggerEvent("end" if found[1] == "End" else "upkeep"), None)])
    elif matched(
        r"during the End Phase of the turn this card (?:is|was) Normal Summoned(?: or flipped face-up)?", words
    ):
        _set_events(head, [(TriggerEvent("end"), None)])
        head.conditions += [word("was_cast"), word("just_entered")]
    elif found := matched(
        r"(?:if|while)? ?this (?:card|monster) is (?:face-up )?[io]n (?:your|the) "
        r"((?:hand|GY|field|Monster Zone|,? or (?:in your )?|, )+)",
        words,
    ):
        head.zones = zones_in(found[1])
    elif matched(r"have this card in your hand", words):
        head.zones = ("hand",)
    elif matched(r"while you control this (?:face-up )?(?:card|monster)|while this (?:card|monster) is face-up", words):
        head.zones = ("play",)
    elif matched(r"if you control this Special Summoned card", words):
        head.zones = ("play",)
        head.conditions.append(negated(word("was_cast")))
    elif matched(r"while this card is banished", words):
        head.zones = ("exile",)
    elif matched(r"except (?:during )?the turn (?:this card|it) was sent (?:there|to the GY)", words):
        head.conditions.append(compare(word("in_graveyard", name), ">", word("buried_now", name)))
    elif found := matched(
        r"if this card is in (?:the|your) GY because it was sent there "
        r"(from the (?:field|Spell & Trap Zone) )?this turn",
        words,
    ):
        head.zones = ("graveyard",)
        head.conditions.append(compare(word("died_now" if found[1] else "buried_now", name), ">=", 1))
    elif events := read_events(re.sub(r"^(?:if|when|each time) ", "", words, flags=re.IGNORECASE), card):
        if words.lower().startswith("when ") and "activate" in words and events[0][0].name == "noted":
            raise UnreadError  # it answers in a Chain, and so resolves before the card that it answers
        _set_events(head, events)
    elif (
        re.search(r"\bwould (?:be destroyed|take|inflict|be used as|destroy|attack)", words) and "leave" not in words
    ) or (state := read_state(words, card)) == FALSE:
        raise ImpossibleError
    elif state != TRUE:
        head.conditions.append(state)


def _set_events(head: Head, events: list[tuple[TriggerEvent, Place | None]]) -> None:
    if head.events:
        raise UnreadError
    head.events = events
