"""The abilities of which each option can be chosen only once, for good or in a turn."""

from dataclasses import replace

from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, head, line
from pipeline.cards.text.magic.flow import each_when, keeps_choice
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, both
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import MOST_STEPS

_CHOSEN = "options chosen"  # the counter whose binary digits tell which options have been taken
_PICKED = build.word("memo", "option")


def _is_taken(n: int) -> Node:
    shifted = build.word("counters", _CHOSEN)
    for _ in range(n):
        shifted = build.call("half", shifted)
    return build.compare(shifted, ">", build.times(build.call("half", shifted), 2))


@line(r"([^•]+?)choose one that hasn't been chosen( this turn)? — • (.+)", rank=-1)
def _each_option_once(found: Found, draft: FaceDraft) -> None:
    """Let the player pick an option. One that is no longer open gives way to the first that is."""
    require(not draft.bearer and not draft.gate and found[1].startswith(("When", "At ")) and ", if " not in found[1])
    require("under the control of an opponent" not in draft.face.text)
    draft.begin(AbilityScope())
    events = head.read(found[1].partition(" ")[2].removesuffix(", "), draft)
    require(draft.place == "play" and not (found[2] and any(each.event == "their_turn" for each in events)))
    scope, options = draft.scope, []
    for text in found[3].split(" • "):
        draft.begin(scope)
        steps = effect(text.removesuffix("."), draft)
        options += [(steps, both(*draft.needs))] * (not draft.lacks_target)
    require(all(keeps_choice(steps) for steps, _ in options))
    require(all(each.event in ("main", "combat", "enters", "cast") for each in events) or "Add " not in found[3])
    is_open = [both(build.negated(_is_taken(n)), needs) for n, (_, needs) in enumerate(options)]
    wished = [build.compare(CHOICE, "==", len(options) - 1 - n) for n in range(len(options))]
    does = [build.step("decide", len(options) - 1), build.step("remember", 0, text="option")]
    for rules in (wished, [build.negated(_PICKED)] * len(options)):
        does += [
            build.step("remember", 2**n, text="option", when=both(rule, is_open[n])) for n, rule in enumerate(rules)
        ]
    does.append(build.step("add_counters", _PICKED, text=_CHOSEN))
    for n, (steps, _) in enumerate(options):
        does += each_when(build.compare(_PICKED, "==", 2**n), steps)
    require(options and len(does) < MOST_STEPS)
    for each in events if any(steps for steps, _ in options) else ():
        draft.add_trigger(replace(each, does=tuple(does)))
    if found[2]:
        chosen = build.word("counters", _CHOSEN)
        draft.add_trigger(Trigger("upkeep", (build.step("remove_counters", chosen, text=_CHOSEN),), when=chosen))
