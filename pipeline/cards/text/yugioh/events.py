"""Read the event that sets a trigger off, such as "this card is sent to the GY by card effect"."""

import re
from collections.abc import Iterator

from pipeline.cards.text.clauses import ANY_CARD, having
from pipeline.cards.text.yugioh.model import (
    ON_THE_FIELD,
    SUMMONS,
    Cause,
    ImpossibleError,
    ParsedCard,
    Tracked,
    TriggerEvent,
    UnreadError,
    Way,
)
from pipeline.cards.text.yugioh.nouns import read_cards, read_selector
from pipeline.cards.text.yugioh.states import activation_of, needs_more_than_a_goldfish, watched
from pipeline.cards.text.yugioh.traits import FACE_DOWN, FACE_UP, MONSTER, STAYING
from pipeline.cards.text.yugioh.wording import NAME, matched, name_in, zones_in
from pipeline.language.build import FALSE, negated, quoted, word
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

Heard = list[
    tuple[TriggerEvent, Place | None]
]  # each event with where its own card then is, if it happens to that card

_OWN = ("its", "its own")
_FROM = {"hand": "discarded", "field": "dies", "Monster Zone": "dies", "Deck": "milled"}
_AFTERWARDS: dict[str, Place] = {"added": "hand", "drawn": "hand"}
_AFTERWARDS |= {"banished": "exile", "banished by an effect": "exile"}
_THIS = (
    r"this (?:face-up |(?P<set>Set) )?card(?: in (?:its owner's|your) possession|(?P<where> on the field| you control"
    r"| in (?:its owner's|your) control| in (?:the|your|a) (?:Monster|Field|Spell & Trap) Zone"
    r"| in your hand or field))?"
)
_WAYS: dict[str, tuple[Way, ...]] = {
    "sent": ("send", "discard", "destroy", "tribute"),
    "discarded": ("discard",),
    "destroyed": ("destroy",),
    "Tributed": ("tribute",),
    "banished": ("banish",),
}
_CAUSED = (
    rf"(?P<verb>{'|'.join(_WAYS)})(?: from (?:the|your) (?P<from>(?:hand|field|Deck|GY|,? or (?:the )?|, )+))?"
    r"(?: to (?:the|your) GY)?(?: (?:(?P<cost>to activate)|by) (?:the effect of (?P<of>.+)|(?:an? "
    r")?(?P<whose>.+?)(?:'s)? effect))?"
)


def read_events(words: str, card: ParsedCard) -> Heard:
    """Return the events that the words name, which is an empty list for any other words."""
    words = re.sub(r"^you (Normal|Special|Normal or Special|Ritual|Tribute) Summon (.+)", r"\2 is \1 Summoned", words)
    words = re.sub(r"^you activate (.+?)(, except .*)?$", r"\1 is activated\2", words)
    words = "this card is drawn" if words == "you draw this card" else words
    if matched(r"(?:a|another) monster leaves the field by your Normal Trap effect", words):
        watch = Tracked("monster removed by a trap", quoted("normal trap"), f"{NOTE}a Normal Trap removed a monster")
        return [(TriggerEvent("noted", quoted(watched(card, watch))), None)]
    if matched(r"a Spell/Trap is sent to the GY to activate a monster(?:'s)? effect", words):
        watch = Tracked("spell or trap paid", quoted(MONSTER), f"{NOTE}a Spell or Trap paid for a monster's effect")
        return [(TriggerEvent("noted", quoted(watched(card, watch))), None)]
    if found := matched(rf"(?:an? )?(.+) is activated(?:, except ({NAME}))?", words):
        if needs_more_than_a_goldfish(words):
            raise ImpossibleError
        return [(TriggerEvent("noted", quoted(activation_of(found[1], found[2], card))), None)]
    if not (found := matched(r"(.+?),? (?:is|are) ((?!in |on |face-up |banished,? or in).+)", words)):
        return []
    if own := matched(_THIS, found[1]):
        heard = _of_itself(own, found[2], card)
        heard = [(event._replace(is_face_up="face-up" in own[0]), place) for event, place in heard]
    else:
        happening, _, excepted = found[2].partition(", except ")
        names = _names_of(happening)
        heard = _of_others(found[1] + (f", except {excepted}" if excepted else ""), names) if names else []
    is_sent = bool(re.search(r"(?:sent|discarded)(?: from [^:]*)? to (?:the|your) GY", found[2]))
    return [(event._replace(reaches_the_gy=is_sent and place != "exile"), place) for event, place in heard]


def _names_of(happening: str) -> list[str]:
    halves = [list(_happenings(half)) for half in happening.split(", or ")]
    return list(_happenings(happening)) or [name for half in halves if all(halves) for name in half]


def _of_itself(own: re.Match[str], happening: str, card: ParsedCard) -> Heard:
    tags = card.profile.tags
    if own["set"] and tags & {MONSTER, "spell", *STAYING}:
        return []
    if "Spell & Trap Zone" in own[0] + happening and MONSTER in tags:
        return []
    happening = happening.replace("Spell & Trap Zone", "field")
    zones = zones_in(own["where"] or ("field" if own["set"] else ""))
    names = _names_of(happening)
    if names and not zones:
        return [
            (TriggerEvent(name), "play" if "summoned" in name else _AFTERWARDS.get(name, "graveyard")) for name in names
        ]
    if own["set"] and names in (["buried"], ["dies"]):  # once it is activated, it is no longer Set
        return [(TriggerEvent("moved", cause=Cause(_WAYS["sent"], zones, None)), "graveyard")]
    if found := matched(r"Special Summoned by (?:the effect of (?:an? )?(.+)|(?:an? )?(.+?)(?:'s)? effect)", happening):
        summoner = _source(found[1] or found[2], card)
        is_own = found[2] in _OWN  # then a procedure will do too, whose moves count as costs
        return [(TriggerEvent("moved", cause=Cause(SUMMONS, (), None if is_own else False, summoner, is_own)), "play")]
    if zones == ("play",) and names in (["buried"], ["dies"], ["tributed"]):
        return [(TriggerEvent(f"tributed{ON_THE_FIELD}" if "tributed" in names else "dies"), "graveyard")]
    if zones == ("play",) and names == ["buried", "banished"]:
        return [
            (TriggerEvent("dies"), "graveyard"),
            (TriggerEvent("moved", cause=Cause(("banish",), zones, None)), "exile"),
        ]
    if found := matched(rf"destroyed by card effect, except ({NAME}), or by battle", happening):
        return [
            (TriggerEvent("moved", cause=Cause(("destroy",), zones, None, negated(name_in(found[1])))), "graveyard")
        ]
    if not zones and matched(r"sent to the GY,? or banished,? from (?:the|your) hand or Deck", happening):
        banished = TriggerEvent("moved", cause=Cause(("banish",), ("hand", "deck"), None))
        return [(TriggerEvent("discarded"), "graveyard"), (TriggerEvent("milled"), "graveyard"), (banished, "exile")]
    if names == ["destroyed"]:
        return [(TriggerEvent("moved", cause=Cause(("destroy",), zones, None)), "graveyard")]
    if not (found := matched(_CAUSED, happening)) or "opponent" in happening:
        return []
    source = found["of"] or found["whose"]
    by = _source(source, card)
    origin = zones_in(found["from"] or "")
    cause = Cause(_WAYS[found["verb"]], origin or zones, bool(found["cost"]) if source else None, by)
    return [(TriggerEvent("moved", cause=cause), "exile" if found["verb"] == "banished" else "graveyard")]


def _source(words: str | None, card: ParsedCard) -> Node:
    """Return the cards whose effect is meant."""
    if words in (None, "card", "activated"):
        return ANY_CARD
    if words in _OWN:
        return quoted(card.profile.name)
    if (by := read_selector(re.sub("^an? ", "", words or ""))) == FALSE:
        raise ImpossibleError
    return by


def _of_others(subject: str, names: list[str]) -> Heard:
    subject = re.sub(r"^your (?!opponent)(.*?)(,.*)?$", r"a \1\2", subject)
    cards = read_cards(subject, ("play",), seen=bool(re.search("you control|on the field", subject)))
    is_destroyed_at_hand = names == ["destroyed"] and cards.zones == ("hand", "play")
    is_odd = cards.relation or cards.n != 1 or {*names} & {"banished by an effect", "drawn"}
    if is_odd or not (cards.zones == ("play",) or is_destroyed_at_hand):
        raise UnreadError
    if re.search("you control|on the field", subject):
        if {*names} & {"banished", "sent", "added"}:
            raise UnreadError
        narrower = {name: name + ON_THE_FIELD for name in ("destroyed", "tributed") if not is_destroyed_at_hand}
        names = [{"buried": "dies", **narrower}.get(name, name) for name in names]
    parts = cards.selector.parts if cards.selector.shape == "and" else [cards.selector]
    others = negated(word("is_this")) if cards.other else None
    selector = having([*(part for part in parts if part != quoted(FACE_UP)), others])
    is_a_monster = bool(re.search(r"[Mm]onster|Tuner", subject)) and not re.search(r"Spell\b|Trap|card", subject)
    is_a_monster |= all(name.startswith("tributed") or "summoned" in name for name in names)
    if any(each.value in (FACE_UP, FACE_DOWN) for each in cards.selector.walk()) and not is_a_monster:
        raise UnreadError  # a game does not keep which way up a card was as it left the field
    return [(TriggerEvent(name, selector), None) for name in names]


def _happenings(words: str) -> Iterator[str]:
    """Yield the events that the words after "is" name, or none if they are not understood."""
    words = re.sub(r" (?:face-up )?(?:to|on) (?:your|the) field$| face-up$(?<!flipped face-up)", "", words)
    words = (
        words.replace("your GY", "the GY")
        .replace("from your ", "from the ")
        .replace("by a card effect", "by card effect")
    )
    if found := matched(
        r"(?:((?:Normal|Special|Flip|Tribute|Ritual|Pendulum|Summoned|,? or |, | )+) )?Summoned"
        r"(,? or flipped face-up)?",
        words,
    ):
        ways = {way.lower() for way in re.findall(r"Normal|Special|Flip|Tribute|Ritual|Pendulum", found[1] or "")}
        is_any = not ways or {"normal", "special"} <= ways
        is_flipped = found[2] or "flip" in ways
        if ways == {"pendulum"} or (is_flipped and not is_any and "normal" not in ways):
            return  # no monster is Set, which costs nothing only where a Normal Summon does as well
        yield from ["summoned"] if is_any else (f"{way} summoned" for way in sorted(ways - {"flip", "pendulum"}))
    elif words == "Normal or Special Summoned from the hand":
        yield from ("normal summoned", "special summoned from hand")
    elif found := matched(r"Special Summoned from the (hand|GY|Deck)", words):
        yield f"special summoned from {'graveyard' if found[1] == 'GY' else found[1].lower()}"
    elif found := matched(
        r"sent (?:from the ((?:hand|field|Deck|Monster Zone|,? or (?:the )?|, )+) )?to the GY", words
    ):
        yield from (
            dict.fromkeys(_FROM[each] for each in re.findall("|".join(_FROM), found[1])) if found[1] else ["buried"]
        )
    else:
        yield from next((names for pattern, names in _HAPPENINGS if matched(pattern, words)), ())


_HAPPENINGS = (
    (r"drawn", ["drawn"]),
    (r"sent to the GY by card effect", ["sent"]),
    (r"sent to the GY, except from the hand", ["dies", "milled"]),
    (r"sent to the GY,? or banished,? by card effect", ["sent", "banished by an effect"]),
    (r"sent to the GY,? or banished", ["buried", "banished"]),
    (r"banished", ["banished"]),
    (r"banished by card effect", ["banished by an effect"]),
    (r"Tributed(?: and sent to the GY)?", ["tributed"]),
    (r"Tributed or banished", ["tributed", "banished"]),
    (r"discarded(?: to the GY)?", ["thrown"]),
    (r"destroyed(?: by (?:battle or (?:by )?)?card effect)?(?:,? and sent to the GY)?", ["destroyed"]),
    (r"added to your hand, except by drawing it", ["added"]),
)
