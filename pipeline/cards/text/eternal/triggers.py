"""Abilities that something sets off: "When ...", "At the start of your turn", Empower, Entomb, Fate and the like."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal.context import (
    AMPLIFIED,
    ASKS_IF_HEALED,
    ENEMY_DREW,
    HEALED,
    HEARS_LOSSES,
    HEARS_SPELLS,
    HEARS_WEAPONS,
    SCOUTED,
    SURGED,
    WARPS_POWER,
    EternalContext,
    guarded,
    rule,
    steps,
)
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.phrases import ATTACKERS, ATTACKS, N, both, cards, drawn_this_turn
from pipeline.cards.text.eternal.warp import on_warping
from pipeline.language.abilities import Trigger, Use
from pipeline.language.build import all_of
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps

ENEMY_DRAWS = re.compile(r"when (?:they|the cursed player) draws? (?:a|an (?P<additional>additional)) card", re.I)

_ORDINALS = {"first": 1, "second": 2, "third": 3}
_NOT_FROM_THE_HAND = 'not was_cast and (not "power" or came_from("deck") or came_from("graveyard"))'
_IN_TIME = 'not (just_entered and counters("late"))'
_AIMED = "A weapon or a helpful spell is played on one unit that gains by it, if you have one."
_POINTS_OF_THE_TURN = {
    r"at the start of (?:your|each player's) turn": "upkeep",
    r"at the end of (?:your|the|each) turn": "end",
    r"entomb|when @ dies": "dies",
    r"when @ goes to your void": "buried",
}
_HAPPENINGS = {"surge": SURGED, "when you scout": SCOUTED, "when you gain health": HEALED}
_HAPPENINGS |= {"when you amplify a card": AMPLIFIED}
_ATTACKING = re.compile(
    r"when (?:@|s?he|it|(?P<wielder>the wielder)) (?:attacks|hits the enemy player)|(?P<first>infiltrate)"
    r"|mastery (?P<damage>\d+)",
    re.IGNORECASE,
)
_ATTACKING_WITH = re.compile(
    rf"when you attack (?:the enemy player )?with (?:exactly )?(?P<n>{N})(?: or more)? units?"
    r"|(?P<each>when one of your units hits the enemy player)"
    r"|when one or more (?:of your units hits the enemy|units hit the cursed) player",
    re.IGNORECASE,
)


def add_trigger(
    cause: str, does: Steps, face: EternalFace, context: EternalContext, gate: Node | None, *, is_ultimate: bool
) -> bool:
    """Add the steps under what sets them off, and return whether that was understood."""
    if found := _ATTACKING.fullmatch(cause):
        return _add_to_attack(found, guarded(does, gate), face, context, is_ultimate=is_ultimate)
    if (found := _ATTACKING_WITH.fullmatch(cause)) and not is_ultimate and "spell" not in context.card.tags:
        return _add_joint_attack(found, does, face, context, gate)
    if (triggers := _triggers(cause, face, context)) is None:
        return False
    is_once = is_ultimate or bool(re.fullmatch(r"renown|\w+ ally", cause, re.IGNORECASE))
    spent = rule('not counters("spent")') if is_once else None
    comes_back = any(step.verb == "move_itself" and step.source == "graveyard" for step in does)
    for each in triggers:
        is_own = each.of is None and each.event in ("dies", "discarded", "milled", "buried", "drawn", "added")
        zone = "graveyard" if comes_back and not is_own else each.zone
        if (is_once and (zone != "play" or is_own)) or ("spell" in context.card.tags and zone == "play" and not is_own):
            return False
        if each.once and zone != "play":  # only a card in play can note that it came too late
            return False
        every = each.does + steps('add_counters(1, "spent")') * is_once + does
        face.triggers.append(replace(each, does=every, when=all_of([gate, each.when, spent]), zone=zone))
    return True


def _add_to_attack(
    found: re.Match[str], does: Steps, face: EternalFace, context: EternalContext, *, is_ultimate: bool
) -> bool:
    card, attacks = context.card, 1 if found["first"] or is_ultimate else 0
    if not (card.needs_a_wielder or "unit" in card.tags) or (found["damage"] and not card.strength):
        return False
    if found["damage"] and card.strength:
        if card.needs_a_wielder:
            return False
        context.assume("Mastery counts only attacks, each for the unit's printed Strength.")
        attacks = -(-int(found["damage"]) // (card.strength * (1 + card.has_keyword("double damage"))))
    context.assume(ATTACKS)
    if attacks and not any(step.verb == "add_counters" and step.on == "this" for step in face.attack[:1]):
        face.attack = steps('add_counters(1, "attacks")') + face.attack
    face.attack += guarded(does, rule(f'counters("attacks") == {attacks}') if attacks else None)
    return True


def _add_joint_attack(
    found: re.Match[str], does: Steps, face: EternalFace, context: EternalContext, gate: Node | None
) -> bool:
    """Add a trigger on several units' attacks as a use for once a turn, since no combat sets it off."""
    first, *others = does
    if found["each"]:
        if (
            first.verb not in ("create", "draw", "search")
            or first.n.value != "1"
            or any(step.on != "it" for step in others)
        ):
            return False
        does = (replace(first, n=rule(ATTACKERS)), *others)
    context.assume(ATTACKS)
    enough = rule(f"{ATTACKERS} >= {number(found['n'] or 'one')}")
    face.uses.append(Use(does=does, when=all_of([gate, enough]), name="attack"))
    return True


def on_being_drawn(does: Steps, context: EternalContext) -> list[Trigger]:
    """Return the triggers of Fate and Echo, which also work for a card in the opening hand."""
    context.hears_drawn('"relic"' if "relic" in context.card.tags else "is_this")
    return [Trigger("drawn", does), Trigger("added", does), Trigger("begins", does, zone="hand")]


def _triggers(cause: str, face: EternalFace, context: EternalContext) -> list[Trigger] | None:
    """Return the triggers for a cause, without the ability's own steps, or None if the cause is not understood."""
    words = cause.lower()
    for pattern, event in _POINTS_OF_THE_TURN.items():
        if re.fullmatch(pattern, words):
            context.marks.update([HEARS_LOSSES] * (event not in ("upkeep", "end")))
            return [Trigger(event, ())]
    if words in _HAPPENINGS:
        context.marks.add(_HAPPENINGS[words])
        return [Trigger("enters", (), of=rule(f'"{context.note(_HAPPENINGS[words])}"'))]
    if re.fullmatch(r"(?:if|when) @ is discarded", words):  # in Eternal, a card is discarded from the deck too
        context.marks.add(HEARS_LOSSES)
        return [Trigger("discarded", ()), Trigger("milled", ())]
    if found := re.fullmatch(r"when (?:a|any) player discards (?:a card|(one or more) cards)", words):
        context.marks.add(HEARS_LOSSES)
        return [Trigger(event, (), of=ALL, batched=bool(found[1])) for event in ("discarded", "milled")]
    if found := re.fullmatch(r"at the (start|end) of your turn, if @ is in (?:the|your) void", words):
        return [Trigger("upkeep" if found[1] == "start" else "end", (), zone="graveyard")]
    if found := ENEMY_DRAWS.fullmatch(cause):
        return _on_the_enemys_draw(context, is_each=not found["additional"])
    if words == "fate":
        return on_being_drawn((), context)
    if words == "empower":
        return [Trigger("enters", (), of=rule('"power"'))]
    if words == "when you start your turn at night":
        return [Trigger("upkeep", (), when=rule('in_play("Night")'))]
    if words == "muster":
        context.marks.update([HEARS_SPELLS, HEARS_WEAPONS])
        is_mustered = 'this_turn("spell") and entered_now("weapon" or "relic" or "curse")'
        when = _for_the_first_time(is_mustered, is_mustered, face)
        heard = {"played": '"spell"', "enters": '"weapon" or "relic" or "curse"'}
        return [Trigger(event, (), of=rule(of), when=when, once=True) for event, of in heard.items()]
    if found := re.fullmatch(r"(\w+) ally", words):
        others = f'in_play("{found[1]} type") >= {1 + (found[1] in context.card.subtypes)}'
        return [Trigger("enters", (), of=rule('"unit" or is_this'), when=rule(others))]
    if found := re.fullmatch(r"renown|when you play a (weapon|spell) (?:directly )?on @", words):
        return [_on_being_aimed_at(found[1], context)]
    if words.startswith("when you warp "):
        return on_warping(cause, context)
    return _on_playing(cause, face, context) or _on_drawing(cause, face, context) or _on_losing(cause, context)


def _for_the_first_time(holds: str, held_before: str, face: EternalFace) -> Node:
    """Return the condition of a trigger for once a turn, which is missed by a card that comes after it was met."""
    face.triggers.append(Trigger("enters", steps('add_counters(1, "late")'), when=rule(held_before)))
    return rule(f"({holds}) and {_IN_TIME}")


def _on_the_enemys_draw(context: EternalContext, *, is_each: bool) -> list[Trigger] | None:
    if ASKS_IF_HEALED in context.facts.marks:  # it would count Health that is gained on the enemy's turn
        return None
    context.assume("What the enemy's draws on their own turn set off is done as your turn ends.")
    context.marks.add(ENEMY_DREW)
    return [Trigger("enters", (), of=rule(f'"{context.note(ENEMY_DREW)}"')), *[Trigger("end", ())] * is_each]


def _on_being_aimed_at(kind: str | None, context: EternalContext) -> Trigger:
    """Return the trigger for a card being played on this unit, as in Renown.

    Each card that is played sets off one such trigger at most, however many units have one.
    """
    context.assume(_AIMED)
    context.marks.update([HEARS_SPELLS] * (kind != "weapon") + [HEARS_WEAPONS] * (kind != "spell"))
    card, note = context.card, context.note("aimed at")
    sorts = [
        "any",
        *sorted(card.subtypes),
        *["flying"] * card.has_keyword("flying"),
        *["attacking"] * card.has("attacker"),
    ]
    of = both(" or ".join(f'"played on {each} unit"' for each in sorts), f'"{kind}"' if kind else "")
    unheard = f'this_turn("played on a unit") - entered_now("{note}")'
    is_too_new = 'just_entered and total("that", "played on attacking unit", 1)'
    when = f"{unheard} >= 1" + f" and not ({is_too_new})" * (not card.has_keyword("charge"))
    return Trigger("played", steps(f'create({unheard}, "{note}")'), of=rule(of), when=rule(when))


def _on_playing(cause: str, face: EternalFace, context: EternalContext) -> list[Trigger] | None:
    found = re.fullmatch(
        r"(?:when (?:you play|a player plays)|(?P<once>the first time you play)) "
        r"(?:(?P<n>an?|another)|your (?P<nth>second|third)) (?P<what>.+?)(?P<own> \(including @\))?"
        r"(?: in a turn| each turn| on your turn)?",
        cause,
        re.IGNORECASE,
    )
    if not found or (selector := cards(found["what"], context)) is None:
        return None
    is_any_type = not selector or found["what"].startswith("card")
    is_cast = is_any_type or '"spell"' in selector
    context.marks.update([HEARS_SPELLS] * is_cast + [HEARS_WEAPONS] * (is_any_type or '"weapon"' in selector))
    of, event = rule(selector) if selector else ALL, "played" if is_cast else "enters"
    is_one_itself = found["what"].lower() in context.card.tags | context.card.subtypes
    if found["nth"] or found["once"]:
        n, is_other = _ORDINALS[found["nth"] or "first"], found["n"] == "another"
        if is_cast:
            return [Trigger(event, (), of=of, when=rule(f"this_turn({selector}) == {n}"))]
        count = f"entered_now({selector})"  # several may enter at once
        when = _for_the_first_time(f"{count} >= {n}", f"{count} >= {n + is_one_itself}", face)
        return [Trigger(event, (), of=of, other=is_other, when=when, once=True)]
    counts_itself = found["own"] or ("a player" in cause and found["what"].lower() in context.card.subtypes)
    if is_one_itself and not counts_itself and found["n"] != "another":
        context.assume("A card hears of its own playing only if its text says so.")
    triggers = [Trigger(event, (), of=of, other=not counts_itself)]
    if is_any_type:  # a card that an effect creates or puts into play is played too
        put = both('"unit" or "relic" or "weapon" or "power"', selector, _NOT_FROM_THE_HAND)
        triggers.append(Trigger("enters", (), of=rule(put), other=not counts_itself))
        context.unread += ["It hears twice of a power card that is warped."] * (WARPS_POWER in context.facts.marks)
    return triggers


def _on_drawing(cause: str, face: EternalFace, context: EternalContext) -> list[Trigger] | None:
    found = re.fullmatch(r"when you draw (?:an? (.+)|your (second|third) card in a turn)", cause, re.IGNORECASE)
    if found and found[2]:
        enough = f"{drawn_this_turn(context)} >= {_ORDINALS[found[2]]}"
        when = _for_the_first_time(enough, enough, face)
        return [Trigger(event, (), of=ALL, when=when, once=True) for event in ("drawn", "added")]
    if not found or (selector := cards(found[1], context)) is None:
        return None
    context.hears_drawn(selector)
    return [Trigger(event, (), of=rule(selector) if selector else ALL) for event in ("drawn", "added")]


def _on_losing(cause: str, context: EternalContext) -> list[Trigger] | None:
    found = re.fullmatch(
        rf"when (?:one of your (?P<other>other )?(?P<dies>.+) dies|(?P<n>{N}) (?P<buried>.+) goes to (?:your|a) void"
        r"|you sacrifice (?P<m>an?|another) (?P<sacrificed>.+))",
        cause,
        re.IGNORECASE,
    )
    event = next((each for each in ("dies", "buried", "sacrificed") if found and found[each]), "")
    if not found or number(found["n"] or "a") > 1 or not (selector := cards(found[event], context)):
        return None
    context.marks.add(HEARS_LOSSES)
    return [Trigger(event, (), of=rule(selector), other=bool(found["other"]) or "another" in (found["n"], found["m"]))]
