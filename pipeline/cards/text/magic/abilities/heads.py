"""Read a trigger's head, which is the words between "when", "whenever" or "at" and the comma.

This module reads subjects, joined heads and the steps of a turn. The other `_heads` modules add the rest.
"""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.static import affected
from pipeline.cards.text.magic.context import NotUnderstoodError, match, require
from pipeline.cards.text.magic.draft import FaceDraft, head
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import CardGroup, noun
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, YOU, reference
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    AMOUNT,
    ATTACKING,
    IS_HOST,
    IS_THIS,
    at_least,
    both,
    either,
    tags_only,
    unless_true,
)
from pipeline.language import build
from pipeline.language.abilities import Trigger, Zone
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL

_LATE = "What happens for the first time each turn is counted from when the card entered."
_TALLIES = {
    **{event: f"{event}_now" for event in ("cast", "drawn", "discarded", "sacrificed", "buried", "unburied")},
    "dies": "died_now",
    "attacks": "attacked_now",
    "gained_life": "life_gained",
    "lost_life": "life_lost",
}
_PLAYER = (
    r"(?:a player|an opponent|(?:one of |one or more of )?your opponents|one or more (?:players|opponents))"
    r"(?: or (?:a )?(?:planeswalker|battle)(?: (?:they control|an opponent controls))?)?"
)
# What can happen to a card, with its event. None never happens against a goldfish.
_HAPPENINGS: dict[str, str | None] = {
    r"enters?": "enters",
    r"dies?|(?:is|are) put into (?:a|your|a player's) graveyard from the battlefield": "dies",
    r"leaves? the battlefield": "leaves",
    rf"attacks?(?: {_PLAYER})?(?: and (?:isn't|aren't) blocked)?": "attacks",
    rf"deals? combat damage(?: to (?:{_PLAYER}|defending player|another player))?": "hits",
    rf"deals? damage(?: to (?:{_PLAYER}|another player))?": "damages",
    r"(?:is|are) put into (?:a|your) graveyard from anywhere": "buried",
    r"(?:is|are) put into your graveyard from your library|(?:is|are) milled": "milled",
    r"leaves? your graveyard": "unburied",
    r"(?:is|are) dealt damage": "wounded",
    r"blocks?(?: an? [\w ]+)?|becomes? blocked(?: by (?:an?|one or more) [\w -]+)?"
    r"|deals? (?:combat )?damage to (?:a creature|you)"
    r"|blocks? or becomes? blocked by [\w -]+|deals? (?:combat )?damage to an? (?:blocking creature|planeswalker)"
    r"|attacks? you(?: (?:and/)?or (?:a |one or more )?planeswalkers? you control| and aren't blocked)?|(?:is"
    r"|are) dealt combat damage"
    r"|attacks? a battle|deals? (?:combat )?damage to one or more creatures|becomes? blocked by ~"
    r"|becomes? the target of a spell(?: or ability)? an opponent controls(?: for the first time each turn)?": None,
}
_HOST = r"(?:enchanted|equipped) creature"
_VERBS = r"(?:enters?|dies?|is|are|leaves?|attacks?|deals?|blocks?|becomes?)\b"
_PLACES: dict[str, Zone | None] = {
    **dict.fromkeys(("dies", "buried", "milled", "sacrificed", "discarded", "cycled"), "graveyard"),
    **dict.fromkeys(("leaves", "cast", "unburied"), None),
}
_STEPS = {
    "upkeep": "upkeep",
    "draw step": "draw_step",
    "first main phase": "main",
    "second main phase": "after_combat",
    "end step": "end",
    "combat": "combat",
}


def triggers_about(subject: str, events: list[str], draft: FaceDraft) -> list[Trigger]:
    """Return a trigger of each event for the cards that the subject names, and tell the draft what "it" is."""
    if any(event in ("hits", "damages", "attacks") for event in events):
        draft.player = AN_OPPONENT
    draft.much = AMOUNT if events and {*events} <= {"hits", "damages", "wounded", "grows"} else None
    if subject == "~" and not draft.bearer:
        places = {_PLACES.get(event, "play") for event in events}
        draft.it, draft.place = "this", places.pop() if len(places) == 1 else None
        return [Trigger(event, ()) for event in events]
    draft.it = draft.that = "that"
    if found := match(rf"(~(?! or another)|{_HOST}) or (another .+|{_HOST})", subject):
        either_one = either(affected(found[1], draft), affected(found[2], draft))
        draft.it = draft.that = "that"
        return [Trigger(event, (), either_one) for event in events]
    subject = "a commander" if subject == "your commander" else subject
    if subject == "~" or (referent := reference.attempt(subject, draft)) == "host":
        return [Trigger(event, (), draft.bearer or IS_HOST) for event in events]
    if referent == "theirs":
        require(not events)
        return []
    if not (found := match(r"(~ or |~ and/or )?(?:an? |(?=another )|(one or more ))(.+)", subject)):
        raise NotUnderstoodError(subject, "subject")
    require(not draft.bearer)
    group, own = noun.read(found[3], draft), [Trigger(event, ()) for event in events if found[1]]
    if own and found[2]:  # it is set off once, though the card is there among the others
        group, own = group._replace(kind=either(IS_THIS, both(group.kind)), other=False), []
        require(group.has_yours)
    return own + _about_a_group(group._replace(other=True) if own else group, events, draft, batched=bool(found[2]))


def _about_a_group(group: CardGroup, events: list[str], draft: FaceDraft, *, batched: bool) -> list[Trigger]:
    if batched:
        draft.it = draft.that = None
        draft.much = build.word("in_play", both(group.selector, ATTACKING)) if events == ["attacks"] else None
    triggers = [Trigger(event, (), unless_true(group.kind) or ALL, group.other, batched=batched) for event in events]
    if group.has_theirs and "enters" in events:
        if group.has_yours:  # "that land" and its controller would differ between the two
            draft.it = draft.that = draft.player = None
            return [*triggers, Trigger("their_turn", ())]
        draft.it, draft.that, draft.player = "theirs", "theirs", AN_OPPONENT
        return [Trigger("their_turn", ())]
    require(group.whose != "theirs" or group.zone == "play" or not {"buried", "milled"} & {*events})
    return triggers if group.has_yours else []


@head(rf"(.+?) ({_VERBS}.*)", rank=1)
def _happens(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Read a subject and one or more things that happen to it, as in "~ enters or attacks"."""
    events = []
    for said in re.split(rf"(?:,? or|,) (?={_VERBS})", found[2]):
        known = [event for pattern, event in _HAPPENINGS.items() if match(pattern, said)]
        if not known:
            raise NotUnderstoodError(said, "happening")
        events += known[:1]
    if "deal" in found[2] and "damages" in events and " to " not in found[2]:
        require("Creature" in draft.face.types or found[1] != "~")
    return triggers_about(found[1], [*filter(None, events)], draft)


@head(r"(.+) (?:and|or) (?:when|whenever|at) (.+)", rank=-1)
def _two_heads(found: Found, draft: FaceDraft) -> list[Trigger]:
    first, said = head.read(found[1], draft), draft.scope
    second = head.read(found[2], draft)
    for name in ("it", "that", "much", "player", "place"):
        if first and second and getattr(said, name) != getattr(draft, name):
            setattr(draft, name, None)
    if not second:
        draft.begin(said)
    return first + second


@head(r"(.+) (?:during your turn|(for the first time each turn)|while (.+))", rank=-1)
def _narrowed(found: Found, draft: FaceDraft) -> list[Trigger]:
    triggers = [each for each in head.read(found[1], draft) if each.event != "their_turn" or found[2] or found[3]]
    rule = condition.read(found[3], draft) if found[3] else None
    for each in triggers if found[2] else ():
        _missed_if_late(each, draft)
    return [
        replace(each, once=each.once or bool(found[2]), when=unless_true(both(each.when, rule))) for each in triggers
    ]


def _missed_if_late(first: Trigger, draft: FaceDraft) -> None:
    """Spend the turn's one trigger on nothing if the card enters after the turn's first such event."""
    if first.event == "their_turn" or (EVENTS[first.event].of_a_card and not first.of):
        return
    kind = None if first.of == ALL else first.of
    if first.event not in _TALLIES or draft.bearer or draft.gate or (kind and kind.words() - {"cost", "is_token"}):
        draft.approximate(_LATE, is_kinder=True)
    else:
        has_happened = at_least(1, _TALLIES[first.event], tags_only(kind))
        is_late = both(has_happened, build.negated(at_least(1, "counters", "late")))  # an unread counter is dropped
        draft.add_trigger(Trigger("enters", (build.step("add_counters", text="late"),), when=is_late, once=True))


def narrowed_to(rule: Node, triggers: list[Trigger]) -> list[Trigger]:
    """Return the triggers for only those cards of which the rule holds."""
    return [
        replace(each, of=both(None if each.of == ALL else each.of, rule)) if each.of else replace(each, when=rule)
        for each in triggers
    ]


@head(
    r"the beginning of (?:each of )?(?P<whose>your|the|each|each player's|each opponent's|each other player's) "
    rf"(?P<step>{'|'.join(_STEPS)})s?(?: step)?"
)
@head(r"the beginning of (?P<step>combat) on (?P<whose>your|each opponent's|each player's) turn")
def _a_step_begins(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Read the start of a step. "That player" is known only if the step is always yours or always an opponent's."""
    whose = found["whose"].lower().replace("other player", "opponent")
    draft.it = draft.itself if not draft.bearer else None
    draft.player = {"your": YOU, "each opponent's": AN_OPPONENT}.get(whose)
    events = [_STEPS[found["step"].lower()]] * (whose != "each opponent's") + ["their_turn"] * (whose != "your")
    is_second = "second main phase" in draft.face.text  # and not each one that follows a combat
    only_one = {"after_combat": build.compare(build.word("combats"), "<=", 1)} if is_second else {}
    return [Trigger(event, (), when=only_one.get(event)) for event in events]


@head(r".+ or .+", rank=8)
def _either_head(found: Found, draft: FaceDraft) -> list[Trigger]:
    for joint in re.finditer(r" or (?=an? |another |you )", found[0]):
        both_heads = f"{found[0][: joint.start()]} and whenever {found[0][joint.end() :]}"
        if (triggers := head.attempt(both_heads, draft)) is not None:
            return triggers
    raise NotUnderstoodError


@head(r"(?:it|s?he) (.+)", rank=8)
def _of_the_same_card(found: Found, draft: FaceDraft) -> list[Trigger]:
    require(draft.it == "this")
    return head.read(f"~ {found[1]}", draft)


@head(r"(.+ (?:your first spell|for the first time)) during each of your turns", rank=8)
def _first_in_your_turn(found: Found, draft: FaceDraft) -> list[Trigger]:
    return [each for each in head.read(f"{found[1]} each turn", draft) if each.event != "their_turn"]
