"""A line of keywords, and the keywords of a card in play or on the stack."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.casting import KEYWORD_COST
from pipeline.cards.text.magic.cascading import cascade_steps, waiting_triggers
from pipeline.cards.text.magic.clauses.tokens import create_steps
from pipeline.cards.text.magic.context import NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.phrases.costs import price
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import KEYWORD, MANA_COST, mana_cost
from pipeline.cards.text.magic.phrases.traits import IDLE_KEYWORD
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    ATTACKING,
    HAS_HOST,
    IS_HOST,
    JUST_ENTERED,
    X,
    at_least,
    both,
    of_card,
)
from pipeline.cards.text.magic.signs import ALL_TYPES, sweeper_sign
from pipeline.cards.text.magic.tags import EMBLEM, TOKEN, is_creature_type, subtypes_and_colours
from pipeline.cards.text.magic.wording import masked
from pipeline.language import build
from pipeline.language.abilities import Mode, Trigger, Use
from pipeline.language.steps import ALL

_FREE_EQUIP = "A free equip is had once a turn, and again to pass haste from a tapped creature to a new one."
_CASCADE = "A spell that cascade finds is cast after the spell that cascaded has resolved."
_RECONFIGURE = "A card with reconfigure keeps its creature types while it is attached."

# A keyword that is short for a line which the grammar reads. {n} is its number, and {cost} its cost.
_SHORT_FOR = {
    "prowess": "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
    "exalted": "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
    "battle cry": "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn.",
    "poisonous": "Whenever ~ deals combat damage to a player, that player gets {n} poison counters.",
    "toxic": "Whenever ~ deals combat damage to a player, that player gets {n} poison counters.",
    "afterlife": "When ~ dies, create {n} 1/1 white and black Spirit creature tokens with flying.",
    "living weapon": "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to that token.",
    "extort": (
        "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that"
        " much life."
    ),
    "for mirrodin!": "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to that token.",
    "job select": "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to that token.",
    "soulshift": (
        "When ~ dies, you may return target Spirit card with mana value {n} or less from your graveyard to your hand."
    ),
    "ravenous": "~ enters with X +1/+1 counters on it.\nWhen ~ enters, if X is 5 or more, draw a card.",
    "outlast": "{cost}, {T}: Put a +1/+1 counter on ~.",
    "undying": (
        "When ~ dies, if it has no +1/+1 counters on it, return it to the battlefield with a +1/+1 counter on it."
    ),
    "persist": (
        "When ~ dies, if it has no -1/-1 counters on it, return it to the battlefield with a -1/-1 counter on it."
    ),
}


@line(r"[^.:]+", rank=1)
def _keywords(found: Found, draft: FaceDraft) -> None:
    is_one = "—" in found[0] and not re.match(r"[^—]*, ", found[0])
    for each in [found[0]] if is_one else re.split(r"[,;] (?!(?:and )?from)", found[0]):
        keyword.read(each, draft)


@keyword(KEYWORD)
def _known_to_the_engine(found: Found, draft: FaceDraft) -> None:
    if not draft.is_spell or found[0].lower() in ("lifelink", "infect"):
        draft.add_keywords(found[0].lower())


@keyword(
    rf"{IDLE_KEYWORD}|devoid|changeling|partner(?:—.+)?|friends forever|choose a background|doctor's companion"
    rf"|umbra armor|ingest|assist|tribute \d|fuse|companion — .+|hidden agenda|storied"
)
def _idle(found: Found, draft: FaceDraft) -> None:
    require(found[0].lower() != "changeling" or not (draft.gate or draft.bearer))


@keyword(r"([a-z' !]+?)(?: (\d+)| ((?:\{[\w/]+\})+))?", rank=1)
def _short_for_a_line(found: Found, draft: FaceDraft) -> None:
    if not (text := _SHORT_FOR.get(found[1].lower())):
        raise NotUnderstoodError
    require(("{n}" in text) == bool(found[2]) and ("{cost}" in text) == bool(found[3]))
    for each in text.replace("{n}", found[2] or "").replace("{cost}", found[3] or "").split("\n"):
        line.read(masked(each), draft)


@keyword(rf"equip(?: ([\w ]+?))??{KEYWORD_COST}")
def _equip(found: Found, draft: FaceDraft) -> None:
    """Add the equip ability, which is not offered for the creature that already has the Equipment."""
    hosts = both(
        "creature", noun.read(found[1], draft).kind if found[1] else None, build.negated(IS_HOST), draft.targetable()
    )
    paid = price(found[2], draft)
    require(not paid.taps and not paid.goes_to)
    does = (build.step("choose", 1, hosts), build.step("attach"))
    is_free = not paid.steps and not (paid.cost and paid.cost.mana_value)
    when = both(paid.when, at_least(1, "in_play", hosts))
    use = Use(paid.cost, does, when, repeats=not is_free, name="equip", price=paid.steps)
    draft.add_use(use)
    if "/P}" in found[2]:
        keyword.read(found[0].replace("/P}", "}", 1), draft)
    if is_free:
        draft.assume(_FREE_EQUIP)
    if is_free and "haste" in draft.face.text:
        waiting = both(hosts, JUST_ENTERED, build.negated(build.word("tapped")))
        is_done = both(paid.when, of_card("host", build.word("tapped")), at_least(1, "in_play", waiting))
        draft.add_use(replace(use, does=(replace(does[0], selector=waiting), does[1]), when=is_done, repeats=True))


@keyword(rf"reconfigure ({MANA_COST})")
def _reconfigure(found: Found, draft: FaceDraft) -> None:
    """Add a use that attaches and one that unattaches. No step unattaches, so the card moves to a passing emblem."""
    hosts = both("creature", ANOTHER, build.negated(IS_HOST), draft.targetable())
    does = (build.step("choose", 1, hosts), build.step("attach"))
    draft.approximate_beside(_RECONFIGURE, ALL_TYPES, *filter(is_creature_type, subtypes_and_colours(draft.face)))
    draft.add_use(Use(mana_cost(found[1]), does, at_least(1, "in_play", hosts), repeats=True, name="reconfigure"))
    nothing = create_steps(Mode("unattaching", tags=frozenset({EMBLEM, TOKEN})), 1, draft)
    comes_off = (*nothing, build.step("attach"), build.step("move", on="it"))
    draft.add_use(Use(mana_cost(found[1]), comes_off, HAS_HOST, repeats=True, name="unattach"))
    draft.change(creature_if=build.negated(HAS_HOST))


@keyword(r"battle cry")
def _battle_cry(found: Found, draft: FaceDraft) -> None:
    """Pump after the triggers that bring more attackers. A granted battle cry is read by its line in SHORT_FOR."""
    require(not draft.bearer)
    others = build.step("choose", ALL, both(ATTACKING, "creature"), flags=["other"])
    draft.add_trigger(Trigger("attack", (others, build.step("pump", 1, m=0, on="it")), when=ATTACKING))


@keyword(r"cascade")
def _cascade(found: Found, draft: FaceDraft) -> None:
    if not draft.is_spell:
        toughness = int(draft.face.toughness) if draft.face.toughness.isdecimal() else 0
        sweepers = (sweeper_sign(n, toughness) for n in range(mana_cost(draft.face.cost).mana_value))
        draft.assume(_CASCADE)
        if draft.beside(*sweepers):
            draft.inexact |= bool(draft.bearer or draft.gate)
            for each in () if draft.bearer or draft.gate else waiting_triggers():
                if each not in draft.effects.triggers:
                    draft.add_trigger(each)
    xs = [build.call("total", "this", X)] * draft.face.cost.count("{X}")
    value = build.total([mana_cost(draft.face.cost).mana_value, *xs])
    draft.add_trigger(Trigger("cast", cascade_steps(value, draft)))


@keyword(r"storm")
def _storm(found: Found, draft: FaceDraft) -> None:
    earlier = build.total([build.word("cast_now"), -1])
    draft.add_trigger(Trigger("cast", (build.step("copy_spell" if draft.is_spell else "copy", earlier),)))


@keyword(r"dredge (\d+)")
def _dredge(found: Found, draft: FaceDraft) -> None:
    draft.change(dredge=int(found[1]))


@line(r"(equip[ —][^.]+)\. activate only once each turn", rank=-1)
def _equip_once(found: Found, draft: FaceDraft) -> None:
    keyword.read(found[1], draft)
    *others, last = draft.effects.uses
    require(not others)  # a card has only one use of the turn
    draft.change(uses=(replace(last, repeats=False),))
