"""What a card does as it is played: a spell's text, a Battlecry, a choice, or the use of a location."""

import re
from itertools import takewhile

from pipeline.cards.text.hearthstone.clauses.board import DURABILITY, worn
from pipeline.cards.text.hearthstone.conditions import OVERLOAD
from pipeline.cards.text.hearthstone.context import NO_DAMAGE, Do, Dos, Keys, acts, both, written
from pipeline.cards.text.hearthstone.dialect import LOCATIONS
from pipeline.cards.text.hearthstone.draft import LineDraft
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.sentences import outcome_of
from pipeline.cards.text.hearthstone.summoning import room_needed
from pipeline.cards.text.hearthstone.wording import PrintedAbility

_Aimed = tuple[Dos, str]  # steps, and the rule that they have a target, and room for what they summon

_TIMES = {"One": 1, "Twice": 2, "Thrice": 3}


def read_played(ability: PrintedAbility, draft: LineDraft) -> None:
    context = draft.context
    if found := re.fullmatch(r"Choose (One|Twice|Thrice) ?[-–] (.+)", ability.sentences[0]):
        _choice(_TIMES[found[1]], re.split(r"; (?:or )?", found[2]), ability, draft)
        return
    end = -1 if (improves := ability.sentences[-1] == "(Improves each use!)") else None
    steps, has_target = _aimed(ability.sentences[:end], ability.printed[:end], draft)
    if improves:
        grown = (re.sub(r"(draw\(|lesser\()1\b", r'\1counters("use")', step.call) for step in steps)
        steps = [Do('add_counters(1, "use")'), *map(Do, grown)]
    if context.kind == "location":
        if LOCATIONS in context.game.asked_about and not (steps or draft.unread or context.needs_enemy):
            _location([], context.others(context.target) if context.target else "", draft)
        elif steps:
            _location(steps, has_target, draft)
        return
    if has_target and context.kind == "spell":
        draft.add(when=has_target)
    elif has_target:
        steps = context.only_if(has_target, steps)
    only_overloads = all(f'"{OVERLOAD}"' in step.call for step in draft.does)
    if ability.head.startswith("Battlecry") and only_overloads:
        is_apart = any(re.match("(?:Combo|Outcast):", words) for words in ability.sentences)
        draft.battlecry = len([*takewhile(lambda step: not (is_apart and step.when), steps)])
        draft.does[:0] = steps
    else:
        draft.does += steps


def _aimed(sentences: list[str], printed: list[str], draft: LineDraft) -> _Aimed:
    """Return the steps of an ability and the rule that it has a target. One that needs an enemy has no steps."""
    context = draft.context
    outcome = outcome_of(sentences, printed, context)
    if context.needs_enemy:
        context.aimed = NO_DAMAGE
        return [], ""
    draft.note(outcome, binds=True)
    if not acts(outcome.steps):
        return [], ""
    has_target = context.others(context.target) if context.target else ""
    return outcome.steps, both(has_target, room_needed(sentences, context))


def _choice(times: int, choices: list[str], ability: PrintedAbility, draft: LineDraft) -> None:
    context = draft.context
    if len(choices) < 2 or any(not words.startswith("(") for words in ability.sentences[1:]):
        if may_act(ability.words):
            draft.leave(ability, binds=False)
        return
    read: list[_Aimed] = []
    for each in choices:  # only a choice that does nothing else keeps its damage
        aimed = context.aimed
        read.append(_aimed([_in_full(each, choices[0])], [each], draft))
        context.aimed = aimed if read[-1][0] or times > 1 else context.aimed
    if not any(steps for steps, _ in read):
        return
    draft.unread += ability.printed[1:]
    if times > 1:
        for _ in range(times):  # written rules take the highest number, which is the first choice
            draft.does.append(Do(f"decide({len(read) - 1})"))
            for place, (steps, target) in enumerate(reversed(read)):
                draft.does += [step._replace(when=both(f"choice == {place}", target, step.when)) for step in steps]
        return
    if context.kind != "spell":
        read = [(context.only_if(target, steps) if target else steps, "") for steps, target in read]
    (first, when), (second, other_when), *_ = sorted(read, key=lambda each: not each[0])  # one that acts is the first
    draft.does += first
    draft.add(ways=[{"name": "other choice", "does": written(second), "when": other_when or None}])
    if when:
        draft.add(when=when)


def _in_full(choice: str, first: str) -> str:
    """Give a later choice the verb and target that it leaves out, as "or 1 damage and draw a card" does."""
    if (hit := re.match(r"Deal \d+ damage( to [^.]+)", first)) and re.match(r"\d+ damage(?! to)", choice):
        return re.sub(r"(\d+ damage)", rf"Deal \1{hit[1]}", choice, count=1)
    verb = "Transform into" if first.startswith("Transform into") else first.partition(" ")[0]
    return f"{verb} {choice}" if choice[:1].islower() or choice[:1].isdecimal() else choice


def _location(steps: Dos, has_target: str, draft: LineDraft) -> None:
    record = draft.context.record
    if uses := record.details.get("health"):
        draft.add(**location_keys(uses, steps, has_target))
    else:
        draft.unread.append(record.faces[0].text)


def location_keys(uses: int, steps: Dos, has_target: str) -> Keys:
    """Return the keys of a location, which is closed for the turn after each use."""
    does = written([Do('add_counters(2, "closed")'), *steps, *worn()])
    use = {"repeats": True, "when": both('counters("closed") == 0', has_target), "does": does}
    opens = {"event": "upkeep", "when": 'counters("closed")', "does": 'remove_counters(1, "closed")'}
    return {"counters": {DURABILITY: uses}, "other_uses": [use], "triggers": [opens]}
