"""The abilities that an event sets off."""

import re
from dataclasses import replace

from pipeline.cards.text.hearthstone.clauses.costs import ENDS_WITH_THE_TURN, SET_COST
from pipeline.cards.text.hearthstone.clauses.mana import BEYOND_TEN
from pipeline.cards.text.hearthstone.clauses.powers import imbuing_by_spells
from pipeline.cards.text.hearthstone.clauses.repeats import RECASTS
from pipeline.cards.text.hearthstone.conditions import CORPSES
from pipeline.cards.text.hearthstone.context import Do, Dos, Keys, acts, both, written
from pipeline.cards.text.hearthstone.draft import LineDraft
from pipeline.cards.text.hearthstone.events import ATTACK, comes_after, events_of, put_off
from pipeline.cards.text.hearthstone.nouns import selector
from pipeline.cards.text.hearthstone.sentences import outcome_of
from pipeline.cards.text.hearthstone.wording import PrintedAbility

_AT_THE_END = [{"event": "end"}]
_IMBUES_BY_SPELLS = (
    r"If each spell in your deck is (\w+), Imbue your Hero Power\. Repeat this every (\d) spells you cast\."
)
_HEARD_IN_HAND = ([{"event": "drawn"}], [{"event": "discarded"}])


def read_triggered(head: str, ability: PrintedAbility, draft: LineDraft) -> None:
    """Read a triggered ability. A spell is gone by the time of most events, unless it says that it lasts."""
    context = draft.context
    if _from_the_deck(ability, draft):
        return
    before = replace(context)
    is_brief = context.kind == "spell" and head.endswith(" this turn")
    head = head.removesuffix(" this turn" * is_brief)
    events: list[Keys] | None = [{"event": ATTACK}] if head == "Ability" else events_of(head, context)
    if events == []:
        return
    lasts = re.fullmatch(r"Lasts (\d) turns\.", ability.sentences[-1])
    end = -1 if lasts else None
    outcome = outcome_of(ability.sentences[:end], ability.printed[:end], context)
    context.aimed, context.gives_attack = before.aimed, before.gives_attack
    is_gone = context.kind == "spell" and events not in _HEARD_IN_HAND and not (lasts and events == _AT_THE_END)
    if not (outcome.unread or acts(outcome.steps)):
        vars(context).update(vars(before), skipped=context.skipped)
    elif events and _hears_its_copies(events, outcome.steps):
        vars(context).update(vars(before))
        draft.leave(ability, binds=False)
    elif is_brief and events and not (outcome.unread or context.target or context.needs_enemy):
        hears = [event | {"does": written(outcome.steps)} for event in events]
        draft.does.append(context.own_emblem(triggers=[*hears, ENDS_WITH_THE_TURN]))
    elif is_gone and events == _AT_THE_END and not outcome.unread:
        once = {"event": "end", "does": written([*outcome.steps, Do("move_itself()")])}
        draft.does.append(context.own_emblem(triggers=[once]))
    elif events is None or is_gone or outcome.may_harm or context.needs_enemy:
        vars(context).update(vars(before))
        draft.leave(ability, binds=context.kind == "spell" or (head != "Deathrattle" and events is not None))
    else:
        draft.note(outcome, binds=False)
        if acts(outcome.steps):
            _listen(head, events, outcome.steps, int(lasts[1]) if lasts else 0, draft)


def read_start_of_game(ability: PrintedAbility, draft: LineDraft) -> None:
    if found := re.fullmatch(r"Increase both players' ?maximum Mana by (\d+)\.", ability.words):
        draft.context.hero_triggers += (("", BEYOND_TEN),)
        draft.context.more_mana = int(found[1])
    elif found := re.fullmatch(_IMBUES_BY_SPELLS, ability.words):
        triggers = imbuing_by_spells(found[1], found[2], draft.context)
        draft.context.hero_triggers += tuple(("", trigger) for trigger in triggers)
    elif "seconds long" not in ability.words:
        draft.leave(ability, binds=False)


def read_while_dormant(words: str, ability: PrintedAbility, draft: LineDraft) -> None:
    """Read what a minion does at the end of each turn that it sleeps."""
    turns = re.search(r"Dormant for (\d)", draft.context.record.faces[0].text)
    outcome = outcome_of([words], ability.printed, draft.context)
    draft.note(outcome, binds=False)
    if acts(outcome.steps) and not turns:
        draft.leave(ability, binds=False)
    elif acts(outcome.steps) and turns:
        does = written([*outcome.steps, Do('remove_counters(1, "dormant")')])
        sleeps = {"event": "end", "when": 'counters("dormant")', "does": does}
        draft.add(counters={"dormant": int(turns[1])}, triggers=[sleeps])


def _from_the_deck(ability: PrintedAbility, draft: LineDraft) -> bool:
    """Read an ability by which a card summons itself from the deck, and return whether this is one."""
    context, played = draft.context, re.fullmatch(r"After you play an? (.+)", ability.head)
    if not played or ability.words != "summon this minion from your deck." or not (of := selector(played[1], context)):
        return False
    name = f'"{context.record.name}"'
    trigger = {"event": "cast", "of": of, "when": f"in_deck({name})", "does": f'search(1, {name}, to="play")'}
    trigger = put_off(trigger, context)
    context.hero_triggers += (("", trigger),)
    return True


def _listen(head: str, events: list[Keys], steps: Dos, turns: int, draft: LineDraft) -> None:
    steps = [Do('add_counters(1, "burst")')] * (head == "Spellburst") + steps
    if head == "Deathrattle" and any(re.match(f'remove_counters.*"{CORPSES}"', step.call) for step in steps):
        # The emblem's trigger waits behind those that give the Corpses of this death and of all beside it.
        steps = [draft.context.own_emblem(enters=written([*steps, Do("move_itself()")]))]
    if comes_after(head) and draft.context.game.has_heroes and RECASTS not in steps:
        is_there = ({"when": both(event.get("when"), "in_play(is_this)")} for event in events)
        events = [put_off(event | when, draft.context) for event, when in zip(events, is_there, strict=True)]
    if events == [{"event": "wounded"}]:  # such a minion's damage adds up, so that it is not hit for ever
        health = draft.context.record.details.get("health") or 1
        steps += [Do('add_counters(amount, "damage")'), Do("move_itself()", f'counters("damage") >= {health}')]
        draft.context.assume(draft.context.game.assumes)
    if turns:
        steps += [Do('remove_counters(1, "turn")'), Do("move_itself()", 'counters("turn") == 0')]
        draft.add(counters={"turn": turns})
    for event in events:
        if event["event"] == ATTACK:
            is_ready = "Charge" in draft.keywords or draft.context.kind == "weapon"
            name, when = "ability" if head == "Ability" else ATTACK, None if is_ready else "not just_entered"
            draft.add(other_uses=[{"name": name, "when": when, "does": written(steps)}])
        else:
            draft.add(triggers=[event | {"does": written(steps)}])


def _hears_its_copies(events: list[Keys], steps: Dos) -> bool:
    """Return whether a trigger on a Cost sets the Cost of a copy. Selectors see the printed Cost, so it would loop."""
    asks_cost = any(event["event"] == "cast" and '"cost ' in event["of"] for event in events)
    return asks_cost and any(f'"{SET_COST}' in step.call for step in steps)
