"""The keywords that act when a creature attacks or deals combat damage."""

from pipeline.cards.text.magic.abilities.arriving import add_own_trigger, growth_step
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ATTACKING,
    DID,
    IS_MARKED,
    JUST_ENTERED,
    LEADER_IS_ATTACKED,
    OPPONENTS,
    POWER,
    at_least,
    both,
    either,
    of_card,
)
from pipeline.cards.text.magic.signs import SEVERAL_OPPONENTS
from pipeline.cards.text.magic.untapping import EXERTED
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.nodes import Node
from pipeline.language.words import GROWTH

_ONE_AT_A_TIME = "Melee and dethrone take it that all your creatures attack the first opponent who is still in."
_MYRIAD = "The tokens that myriad makes attack whichever opponents the others attack, and stay until the end step."
_FIREBENDING = "The mana of firebending pays only for instants, and lasts through the second main phase."


def _own_power(draft: FaceDraft) -> Node:
    return build.call("total", draft.itself, POWER)


@keyword(r"dethrone")
def _dethrone(found: Found, draft: FaceDraft) -> None:
    draft.assume(_ONE_AT_A_TIME)
    add_own_trigger("attacks", (growth_step(1, draft),), draft, LEADER_IS_ATTACKED)


@keyword(r"melee")
def _melee(found: Found, draft: FaceDraft) -> None:
    draft.approximate_beside(_ONE_AT_A_TIME, SEVERAL_OPPONENTS)
    add_own_trigger("attacks", (build.step("pump", 1, m=1, on=draft.itself),), draft)


@keyword(r"mentor")
def _mentor(found: Found, draft: FaceDraft) -> None:
    pupil = build.step("choose", 1, both(ATTACKING, build.compare(POWER, "<", _own_power(draft))))
    add_own_trigger("attacks", (pupil, build.step("add_counters", text=GROWTH, on="it")), draft)


@keyword(r"training")
def _training(found: Found, draft: FaceDraft) -> None:
    teachers = both(ATTACKING, build.compare(POWER, ">", _own_power(draft)))
    add_own_trigger("attacks", (growth_step(1, draft),), draft, at_least(1, "in_play", teachers))


@keyword(r"renown (\d)")
def _renown(found: Found, draft: FaceDraft) -> None:
    steps = growth_step(int(found[1]), draft), build.step("grant", text="marked", on=draft.itself, until="ever")
    add_own_trigger("hits", steps, draft, build.negated(of_card(draft.itself, IS_MARKED)))


@keyword(r"myriad")
def _myriad(found: Found, draft: FaceDraft) -> None:
    if draft.deck.multiplayer:
        steps = (
            build.step("copy", build.total([OPPONENTS, -1]), on=draft.itself, to="play tapped", flags=["may"]),
            build.step("join_attack", on="it"),
            build.step("move", on="it", to="exile", flags=["later"]),
        )
        draft.approximate(_MYRIAD)
        add_own_trigger("attacks", steps, draft)


@keyword(r"enlist")
def _enlist(found: Found, draft: FaceDraft) -> None:
    """A creature that could be enlisted could as well attack, unless it has defender."""
    require(not draft.bearer and "enlist" not in draft.face.text.partition(")")[2].lower())
    is_ready = either(build.negated(JUST_ENTERED), build.word("keyword", "haste"))
    helper = build.step("choose", 1, both("creature", build.negated(ATTACKING), is_ready), flags=["may", "untapped"])
    steps = helper, build.step("tap", on="it"), build.step("pump", build.call("total", "it", POWER), m=0)
    draft.add_trigger(Trigger("attacks", steps))


@keyword(r"firebending (\d)")
def _firebending(found: Found, draft: FaceDraft) -> None:
    draft.approximate(_FIREBENDING)
    add_own_trigger("attacks", (build.step("add", 1, "instant", text="R" * int(found[1])),), draft)


@keyword(r"decayed")
def _decayed(found: Found, draft: FaceDraft) -> None:
    draft.add_trigger(Trigger("attacks", (build.step("grant", text="marked"),)))
    draft.add_trigger(Trigger("after_combat", (build.step("move_itself"),), when=IS_MARKED))


@keyword(r"mobilize (\d+)")
def _mobilize(found: Found, draft: FaceDraft) -> None:
    tokens = f"create {found[1]} tapped and attacking 1/1 red Warrior creature tokens"
    line.read(f"Whenever ~ attacks, {tokens}. Sacrifice them at the beginning of the next end step", draft)


@line(r"(if ~ hasn't been exerted this turn, )?you may exert (?:~|it) as it attacks(?:\. when you do, (.+))?")
def _exert(found: Found, draft: FaceDraft) -> None:
    draft.begin(AbilityScope(it="this"))
    require(found[2] or "you exert" not in draft.face.text)
    if rewards := with_own_targets(found[2], draft) if found[2] else []:
        exerts = build.step("add_counters", text=EXERTED, flags=["may"])
        is_fresh = build.negated(at_least(1, "counters", EXERTED)) if found[1] else None
        draft.add_trigger(Trigger("attacks", (exerts, *only_if(DID, rewards)), when=is_fresh))
