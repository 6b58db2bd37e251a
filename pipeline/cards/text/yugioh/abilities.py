"""Read one effect, written as "condition: cost; effect", into the abilities that it stands for."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.effects import read_cost, read_effect
from pipeline.cards.text.yugioh.heads import Head, alternatives, read_head
from pipeline.cards.text.yugioh.idleness import moves_own_cards
from pipeline.cards.text.yugioh.model import (
    ON_THE_FIELD,
    Cards,
    Clause,
    ImpossibleError,
    Move,
    ParsedAbility,
    ParsedCard,
    TriggerEvent,
    UnreadError,
    UnsureError,
    acts,
)
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.states import is_about_own_attack
from pipeline.cards.text.yugioh.traits import STAYING
from pipeline.cards.text.yugioh.wording import matched
from pipeline.language.build import all_of, negated, word
from pipeline.language.steps import Place

_CHOICE = re.compile(
    r"(?:(?P<cost>.+?)(?:,? then |; ))?(?P<may>You can )?(?:activate|apply) 1 of (?:these|the following) "
    r"effects(?P<limit>, but you can only use [^;.]*)?[;.]?",
    re.IGNORECASE,
)
_PROCEDURE = re.compile(
    r"(?:(?P<head>If .+?), you|You) can Special Summon this card \((?P<zones>from [^)]+)\)"
    r"(?P<how>(?: in (?:face-up )?\w+ Position)?(?: to your [^,.]*?(?:points to|center Monster Zone))?)"
    r"(?:,? by (?P<cost>[^.]+?))?(?:,? if (?P<state>[^.]+?))?(?P<rest>\. .*|, but .*|\.?)"
)
_IN_A_CHAIN = re.compile(
    r"(?<!cannot )[Nn]egate (?:the|that) (?:activat|effect\b|attack|(?:Normal |Special )?Summon)|^[Ww]hen .* "
    r"activates its effect"
)
_ON_THEIR_MOVES = re.compile(
    r"(?:this turn, |apply th\w+ effects? this turn\. (?:You can only [^.]*\. )?)?each time your opponent",
    re.IGNORECASE,
)
_FROM_THE_EXTRA_DECK = re.compile(
    r"(?!.*or Ritual Summon)(?:you can )?(?:immediately after this effect resolves, |once this turn, if you )?"
    r"(?:Fusion|Synchro|Xyz|Link) Summon",
    re.IGNORECASE,
)
# Older cards end a cost with a full stop.
_OLD_COST = re.compile(r"(?:Discard|Tribute) \d [^,;]*\.")
_OLD_EFFECT = re.compile(r"(?:Draw|Destroy|Special Summon|Add|Return|Inflict|Gain|Increase) [^;]*$")
_DONE_THIS_TURN = tuple(map(word, ("this_turn", "used", "entered_now", "discarded_now")))
_LEFT_IN: dict[str, Place] = {"banished": "exile", "buried": "graveyard", "dies": "graveyard", "destroyed": "graveyard"}
_GERUNDS = {
    "banishing": "banish", "destroying": "destroy", "discarding": "discard", "paying": "pay", "placing": "place",
    "returning": "return", "revealing": "reveal", "sending": "send", "shuffling": "shuffle", "Tributing": "Tribute",
    "targeting": "target", "detaching": "detach",
}  # fmt: skip


class EffectReading(NamedTuple):
    abilities: list[ParsedAbility]
    is_whole: bool
    is_understood: bool  # False also where the words that were not understood move no card
    needs_an_attack: bool  # all that is unread of it waits for one


class _Parts(NamedTuple):
    head: str
    cost: str
    effect: str
    bullets: tuple[str, ...] = ()
    branch: int = 0


def as_orders(gerunds: str) -> str:
    """Turn "sending 1 card" into "send 1 card"."""
    return re.sub(rf"\b(?:{'|'.join(_GERUNDS)})\b", lambda found: _GERUNDS[found[0]], gerunds)


def read_abilities(words: str, number: int, card: ParsedCard, *, may_be_activation: bool) -> EffectReading:
    """Read one effect, which a line break parts from its riders. One that needs an opponent counts as read whole."""
    abilities: list[ParsedAbility] = []
    is_whole, is_understood, is_procedure = True, True, bool(found := _PROCEDURE.fullmatch(words.replace("\n", " ")))
    if found:
        head = ", and ".join(filter(None, (found["head"], found["state"])))
        rest = re.sub(r"\. (?:If Summoned this way|If you do), ", ", also ", found["rest"])
        effect = f"Special Summon this card ({found['zones']}){found['how']}{rest}"
        every = [_Parts(head, as_orders(found["cost"] or ""), effect)]
    else:
        every = list(_split(words))
    unread: list[_Parts] = []
    for parts in every:
        for head in alternatives(parts.head):
            try:
                abilities += _read(parts._replace(head=head), number, card, may_be_activation, is_procedure)
            except ImpossibleError:
                continue
            except UnsureError:
                is_understood = False
            except UnreadError:
                is_understood = False
                unread.append(parts._replace(head=head))
                is_whole &= not moves_own_cards("; ".join(filter(None, [parts.cost, parts.effect, *parts.bullets])))
    return EffectReading(abilities, is_whole, is_understood, bool(unread) and all(map(_waits_for_an_attack, unread)))


def is_ruled_out(words: str, card: ParsedCard) -> bool:
    """Return whether a sentence's condition cannot hold against a goldfish."""
    if _IN_A_CHAIN.search(words):
        return True
    for head in alternatives(_head_and_body(words)[0]):
        try:
            read_head(head, card)
        except ImpossibleError:
            continue
        except UnreadError:
            pass
        return False
    return True


def _waits_for_an_attack(parts: _Parts) -> bool:
    """Return whether an effect is optional, and nothing but an attack can set it off."""
    has_another_cause = re.search(r" or (?!more|higher|lower|less)|(?:not|no|unless)", parts.head)
    return (
        (parts.cost or parts.effect).startswith("You can ")
        and is_about_own_attack(parts.head)
        and not has_another_cause
    )


def _split(words: str) -> Iterator[_Parts]:
    """Yield the parts of the effect, or of each of the effects that it lets the player choose among."""
    words, _, riders = words.partition("\n")
    if "●" in riders and "●" not in words:
        words, riders = f"{words} {riders}", ""
    lead, *bullets = (each.strip() for each in words.split("●"))
    head, body = _head_and_body(lead)
    if bullets and (found := _CHOICE.fullmatch(body)):
        for branch, bullet in enumerate(bullets, 1):
            own_head, _, own_body = bullet.rpartition(": ")
            cost, _, effect = own_body.rpartition("; ")
            cost = ", then ".join(filter(None, (found["cost"], cost)))
            whole_head = ", ".join(filter(None, (head, own_head[:1].lower() + own_head[1:])))
            may = "You can " * bool(found["may"])
            effect = f"{effect} {riders}".strip()
            yield _Parts(whole_head, may * bool(cost) + cost, may * (not cost) + effect, (), branch)
        return
    if not head and _OLD_COST.fullmatch(body) and _OLD_EFFECT.match(riders):
        body, riders = f"{body[:-1]};", riders[:1].lower() + riders[1:]
    cost, _, effect = f"{body} {riders}".strip().partition("; ")
    yield _Parts(head, *((cost, effect) if effect else ("", cost)), tuple(bullets))


def _head_and_body(words: str) -> tuple[str, str]:
    """Split an effect at its colon, or at the comma that older cards have there."""
    if ": " in words:
        head, _, body = words.partition(": ")
        return head, body
    if re.match(r"(?:If|When|During|Once per turn|While|Each time|At the)\b", words):
        found = re.match(r"([^;]+?), (?=you can )", words) or re.match(
            r"([^;]+?), (?!if|when|while|during|or |except|and )", words
        )
        if found:
            return found[1], words[found.end() :]
    return "", words


def _read(
    parts: _Parts, number: int, card: ParsedCard, may_be_activation: bool, is_procedure: bool
) -> list[ParsedAbility]:
    says_can = matched(r"you can (?!only)(.+)", parts.cost or parts.effect)
    if says_can:
        parts = parts._replace(cost=says_can[1]) if parts.cost else parts._replace(effect=says_can[1])
    head, scene = _parsed(parts, card)
    ability = ParsedAbility(
        number,
        when=all_of([*head.conditions, *(map(negated, _DONE_THIS_TURN) if head.is_first else ())]),
        clauses=scene.clauses,
        sort="procedure" if is_procedure else "effect",
        is_optional=bool(says_can) or is_procedure,
        can_miss_timing=bool(says_can and head.events and re.search(r"(?:^|, )[Ww]hen ", parts.head)),
        targets_its_subject=bool(scene.subject and scene.subject.is_kept),
        once_a_copy=head.once_a_copy,
        treated_as=head.treated_as,
        branch=parts.branch,
    )
    zones: tuple[Place, ...] = head.zones or scene.own_zones or ("play",)
    is_own_event = any(place for _, place in head.events)
    is_activation = head.is_activation or (may_be_activation and not is_own_event and zones == ("play",))
    _refuse_the_unsound(ability, head, scene, is_spent=is_activation and not card.profile.tags & STAYING)
    if is_activation:
        return _as_activation(ability, head, card)
    if not acts(ability.clauses):
        return []
    causes = {each.event.cause for each in card.abilities if each.event} | {event.cause for event, _ in head.events}
    if "deck" in zones or len(causes - {None}) > 1 or (head.treated_as and "monster" not in card.profile.tags):
        raise UnreadError
    if head.events:
        events = [(_once_there(event) if head.zones == ("play",) else event, place) for event, place in head.events]
        heard = ((event, zone) for event, place in events for zone in ((place,) if place else zones))
        return [replace(ability, zone=zone, event=event) for event, zone in heard]
    if not ability.is_optional:
        raise UnreadError
    return [replace(ability, zone=zone) for zone in zones]


def _refuse_the_unsound(ability: ParsedAbility, head: Head, scene: Scene, *, is_spent: bool) -> None:
    """Raise UnreadError for an ability whose words are understood, but which could be played where the rules bar it."""
    if not acts(ability.clauses):
        if scene.is_unsure and is_spent:
            raise UnsureError
        return
    # Only a Summon is known to be the last thing that happened, unless the effect that made it goes on.
    may_be_late = ability.can_miss_timing and any("summoned" not in event.name for event, _ in head.events)
    is_compared = scene.subject and any(move.after is scene.subject for move in ability.moves())
    # Of two moves that may each take from the field or not, neither knows whether it must free the zone.
    mixed = [move for move in ability.moves() if "play" in move.cards.zones and len(move.cards.zones) > 1]
    may_lack_room = len(mixed) > 1 and any(move.room_for for move in mixed[1:])
    if scene.is_unsure or may_be_late or is_compared or may_lack_room:
        raise UnreadError


def _once_there(event: TriggerEvent) -> TriggerEvent:
    """Return the event for a card that must already be on the field, and so does not hear of its own Summon."""
    is_a_summon = event.of and "summoned" in event.name
    return event._replace(of=having([event.of, negated(word("is_this"))])) if is_a_summon else event


def _parsed(parts: _Parts, card: ParsedCard) -> tuple[Head, Scene]:
    """Parse the three parts. Raise ImpossibleError if any is impossible, even if another is not understood."""
    is_a_response = parts.head and _IN_A_CHAIN.search(f"{parts.head}: {parts.effect.split('if you activated')[0]}")
    needs_them = _ON_THEIR_MOVES.match(" ".join([parts.effect, *parts.bullets[:1]]))
    if is_a_response or needs_them or _FROM_THE_EXTRA_DECK.match(parts.effect):
        raise ImpossibleError
    head, scene, is_understood, has_head = Head(), Scene(card, [*parts.bullets]), True, True
    try:
        head = read_head(parts.head, card)
    except UnreadError:
        has_head = False
    scene.is_about_itself = bool(head.zones) or any(place for _, place in head.events)
    scene.is_about_itself |= bool(
        re.search(r"if this card was [\w ]+ Summoned this turn$|of the turn this card", parts.head)
    )
    scene.is_about_itself &= not any(event.of for event, _ in head.events)
    event = head.events[0][0] if len(head.events) == 1 else None
    if event and event.of and (zone := _LEFT_IN.get(event.name.removesuffix(ON_THE_FIELD))):
        scene.subject = Move(Cards(event.of, (zone,)), "choose")
    try:
        read_cost(parts.cost, scene)
    except UnreadError:
        is_understood = False
    read_effect(parts.effect, scene)
    if not is_understood or scene.bullets:
        raise UnreadError
    if not has_head:  # when an effect happens does not matter if it moves no card
        raise UnreadError if acts(scene.clauses) or ". " in parts.head else ImpossibleError
    return head, scene


def _as_activation(ability: ParsedAbility, head: Head, card: ParsedCard) -> list[ParsedAbility]:
    if head.events or (ability.is_optional and acts([each for each in ability.clauses if each.is_cost])):
        raise UnreadError
    clauses: list[Clause] = [*ability.clauses]
    if ability.is_optional and card.profile.tags & STAYING:  # any other card must have something to do
        clauses[:1] = [replace(each, is_optional=True) for each in clauses[:1]]
        clauses[1:2] = [replace(each, follows=True) for each in clauses[1:2]]  # an "also" is declined with it
    return [replace(ability, sort="activation", zone="hand", clauses=clauses)]
