"""The triggered abilities that are read as a whole line, since no one event of the engine stands for them."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.heads import triggers_about
from pipeline.cards.text.magic.abilities.triggered import add_triggers
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, head, line
from pipeline.cards.text.magic.flow import nodes_of, only_if
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import AMOUNT, IS_MARKED, IS_THAT, X, at_least, both, product
from pipeline.cards.text.magic.tags import FACE_DOWN
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.steps import ALL, ONE

_UNTAPPING = "A card counts as becoming untapped only as your turn begins."
_WAS_TAPPED = "was tapped"  # the counter by which a card knows in the upkeep that it has just untapped
_ONE_BY_ONE = ("draw", "create", "gain_life", "drain", "damage", "mill")


@line(r"at the beginning of each player's ([\w ]+), (.*\b(?:that player|they)\b.*)", rank=6)
def _each_players_step(found: Found, draft: FaceDraft) -> None:
    """Read a trigger in each turn that speaks of "that player" as one for your turn and one for an opponent's."""
    for whose in ("your", "each opponent's"):
        line.read(f"At the beginning of {whose} {found[1]}, {found[2]}", draft)


@line(r"whenever ~ becomes untapped, (.+)")
def _becomes_untapped(found: Found, draft: FaceDraft) -> None:
    require("land" not in draft.types and "{T}: Add" not in draft.face.text)
    was_tapped, known = at_least(1, "counters", _WAS_TAPPED), len(draft.effects.triggers)
    draft.begin(AbilityScope(it="this"))
    add_triggers([Trigger("upkeep", (), when=both(was_tapped, build.negated(build.word("tapped"))))], found[1], draft)
    if len(draft.effects.triggers) > known:
        forgets = build.step("remove_counters", build.word("counters", _WAS_TAPPED), text=_WAS_TAPPED)
        draft.add_trigger(Trigger("main", (forgets,), when=was_tapped))
        draft.add_trigger(Trigger("end", (build.step("add_counters", text=_WAS_TAPPED),), when=build.word("tapped")))
        draft.approximate(_UNTAPPING)


@line(r"when ~ becomes monstrous, (.+)")
def _becomes_monstrous(found: Found, draft: FaceDraft) -> None:
    """Add the steps to the ability that makes the card monstrous, which can then be used only once."""
    marks = build.step("grant", text="marked", until="ever")
    if len(uses := [use for use in draft.effects.uses if marks in use.does]) != 1:
        raise NotUnderstoodError
    draft.begin(AbilityScope(it="this", x=X if X in nodes_of(uses[0].does) else None))
    is_new = build.negated(IS_MARKED)
    new = replace(uses[0], does=(*uses[0].does, *with_own_targets(found[1], draft)), when=both(uses[0].when, is_new))
    draft.change(uses=tuple(new if use is uses[0] else use for use in draft.effects.uses))


@line(r"whenever a \+1/\+1 counter is put on ([^,]+), (.+)")
def _for_each_counter(found: Found, draft: FaceDraft) -> None:
    known = draft.effects.triggers
    add_triggers(triggers_about(found[1], ["grows"], draft), found[2], draft)
    new = [each for each in draft.effects.triggers if each not in known]
    require(all(len(each.does) == 1 and each.does[0].verb in ("draw", "create", "gain_life", "drain") for each in new))
    scaled = (replace(each, does=(replace(each.does[0], n=product(each.does[0].n, AMOUNT)),)) for each in new)
    draft.effects = replace(draft.effects, triggers=(*known, *scaled))


@line(r"when (you control no [^,]+), sacrifice ~")
def _cannot_stay_without(found: Found, draft: FaceDraft) -> None:
    rule, goes = condition.read(found[1], draft), (build.step("move_itself"),)
    draft.add_trigger(Trigger("enters", goes, when=rule))
    draft.add_trigger(Trigger("leaves", goes, ALL, other=True, when=rule))


@line(r"(whenever [^,]+) while (~ is in your graveyard), (.+)", rank=8)
def _from_the_graveyard(found: Found, draft: FaceDraft) -> None:
    line.read(f"{found[1]}, if {found[2]}, {found[3]}", draft)


@line(r"whenever ((?:you (?:discard|sacrifice) )?one or more [^,]+), ([^.]*\bthat (?:many|much)\b[^.]*)", rank=8)
def _as_many_as_there_were(found: Found, draft: FaceDraft) -> None:
    """Play "that many" as a trigger that goes off once for each card."""
    draft.begin(AbilityScope())
    events, known = head.read(found[1], draft), len(draft.effects.triggers)
    require(all(each.batched and not each.once and each.event not in ("hits", "damages") for each in events))
    draft.much = ONE
    add_triggers([replace(each, batched=False) for each in events], found[2], draft)
    new = draft.effects.triggers[known:]
    require(all(len(each.does) == 1 and not each.does[0].flags - {"each"} for each in new))
    if any(each.does[0].verb not in _ONE_BY_ONE for each in new):
        draft.approximate("Cards that set a trigger off together do so one after the other.", is_kinder=True)


@line(r"whenever (?:an?|another) (?:permanent|creature)(?: you control)? is turned face up, (.+)", rank=8)
def _another_turns_up(found: Found, draft: FaceDraft) -> None:
    """Listen for the uses of face-down cards, since turning face up is their only use."""
    require(not draft.bearer and not re.search("~ from your graveyard|once each turn|^if ", found[1]))
    draft.begin(AbilityScope(it="that", that="that"))
    if steps := with_own_targets(found[1], draft):
        has_turned = build.negated(at_least(1, "in_play", both(FACE_DOWN, IS_THAT)))
        require(not re.search(r"[Mm]orph|Disguise", draft.face.text) or "another" in found[0])
        draft.add_trigger(Trigger("used", tuple(only_if(has_turned, steps)), build.quoted(FACE_DOWN)))


def _read_each(lines: list[str], draft: FaceDraft) -> None:
    for each in lines:
        with draft.within(AbilityScope()):
            line.read(each, draft)


@line(r"whenever a player (play|draw)s (a land|a card), ([^.]*\bthat player\b[^.]*)", rank=9)
def _any_player(found: Found, draft: FaceDraft) -> None:
    require(not draft.bearer and (found[1], found[2]) in (("play", "a land"), ("draw", "a card")))
    require(found[1] == "play" or "draw" not in found[3])
    _read_each(
        [f"Whenever {who} {found[2]}, {found[3]}" for who in (f"you {found[1]}", f"an opponent {found[1]}s")], draft
    )


@line(r"whenever a land enters, (~ deals \d+ damage to) that land's controller", rank=9)
def _any_land(found: Found, draft: FaceDraft) -> None:
    yours = f"Whenever a land you control enters, {found[1]} you"
    _read_each([yours, f"Whenever an opponent plays a land, {found[1]} that player"], draft)
