"""The keywords that act as a permanent enters, or as others do."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.heads import triggers_about
from pipeline.cards.text.magic.abilities.static import add_traits
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import one_of, only_if
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.traits import traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    DID,
    HAS_HOST,
    IS_HOST,
    IS_MARKED,
    IS_THIS,
    POWER,
    TOUGHNESS,
    WAS_CAST,
    at_least,
    both,
    either,
    minus,
    of_card,
    plus,
    product,
)
from pipeline.cards.text.magic.tags import subtype_tag
from pipeline.language import build
from pipeline.language.abilities import Boost, Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step, Steps
from pipeline.language.words import GROWTH, KEYWORDS

_BLOODTHIRST = "Bloodthirst counts any life that an opponent has lost this turn as damage."
_DEVOUR = "A creature devours just after it has entered."
_SOULBOND = "A creature with soulbond counts as attached to the one that it is paired with."
_EXPLOITS = "When ~ exploits a creature, "


def add_own_trigger(event: str, steps: Steps, draft: FaceDraft, when: Node | None = None) -> None:
    """Add a trigger on what happens to the card that has the keyword. The steps call that card `draft.itself`."""
    for trigger in triggers_about("~", [event], draft):
        draft.add_trigger(replace(trigger, does=steps, when=when))


def growth_step(n: int | Node, draft: FaceDraft) -> Step:
    return build.step("add_counters", n, text=GROWTH, on=draft.itself)


def _enters_with(n: int | Node, draft: FaceDraft) -> None:
    earlier = dict(draft.effects.counters).get(GROWTH)
    draft.change(counters=tuple(each for each in draft.effects.counters if each[0] != GROWTH))
    draft.add_counters(GROWTH, n if earlier is None else plus(build.number(earlier), build.number(n)))


@keyword(r"unleash")
def _unleash(found: Found, draft: FaceDraft) -> None:
    """A creature that cannot block loses nothing against a goldfish."""
    _enters_with(1, draft)


@keyword(r"bloodthirst (\d)")
def _bloodthirst(found: Found, draft: FaceDraft) -> None:
    draft.approximate(_BLOODTHIRST)
    _enters_with(build.times(at_least(1, "damage_now"), int(found[1])), draft)


@keyword(r"amplify (\d)")
def _amplify(found: Found, draft: FaceDraft) -> None:
    kin = either(*map(subtype_tag, draft.face.types.partition("—")[2].split()))
    _enters_with(build.times(build.word("in_hand", both(kin, ANOTHER)), int(found[1])), draft)


@line(rf"~ escapes with ({MANY}) \+1/\+1 counters? on it")
def _escapes_with(found: Found, draft: FaceDraft) -> None:
    _enters_with(product(build.word("paid", "escape"), amount.read(found[1], draft)), draft)


@keyword(r"modular (\d)")
def _modular(found: Found, draft: FaceDraft) -> None:
    _enters_with(int(found[1]), draft)
    heir = build.step("choose", 1, both("artifact", "creature"))
    gets = build.step("add_counters", build.word("counters", GROWTH), text=GROWTH, on="it")
    draft.add_trigger(Trigger("dies", (heir, gets)))


@keyword(r"graft (\d)")
def _graft(found: Found, draft: FaceDraft) -> None:
    _enters_with(int(found[1]), draft)
    steps = (
        build.step("remove_counters", text=GROWTH, flags=["may"]),
        build.step("add_counters", text=GROWTH, on="that", when=DID),
    )
    draft.add_trigger(Trigger("enters", steps, build.quoted("creature"), True, at_least(1, "counters", GROWTH)))


@keyword(r"evolve")
def _evolve(found: Found, draft: FaceDraft) -> None:
    require(not draft.bearer)
    is_larger = either(*(build.compare(of_card("that", each), ">", each) for each in (POWER, TOUGHNESS)))
    draft.add_trigger(Trigger("enters", (growth_step(1, draft),), build.quoted("creature"), other=True, when=is_larger))


@keyword(r"increment")
def _increment(found: Found, draft: FaceDraft) -> None:
    require(not draft.bearer)
    spent = of_card("that", build.word("mana_spent"))
    is_more = either(*(build.compare(spent, ">", each) for each in (POWER, TOUGHNESS)))
    draft.add_trigger(Trigger("cast", (growth_step(1, draft),), ALL, when=is_more))


@keyword(r"compleated")
def _compleated(found: Found, draft: FaceDraft) -> None:
    """Take loyalty off unless the card was cast with mana, since its ordinary cost is the one with life."""
    loyalty, lost = dict(draft.effects.counters).get("loyalty"), 2 * draft.face.cost.count("/P}")
    require(isinstance(loyalty, int))
    with_life = both(WAS_CAST, build.negated(build.word("paid", "with mana")))
    draft.change(counters=(("loyalty", plus(build.number(loyalty or 0), minus(build.times(with_life, lost)))),))


@keyword(r"soulbond")
def _soulbond(found: Found, draft: FaceDraft) -> None:
    """Attach the creature to the one that it is paired with, and mark it while it is paired."""
    is_single = both("creature", build.negated(IS_MARKED), build.compare(build.word("attached", "creature"), "==", 0))
    is_free = of_card("this", is_single)
    draft.assume(_SOULBOND)
    draft.add_static(Boost(IS_THIS, keywords=("marked",), when=HAS_HOST))
    pairs = build.step("choose", 1, is_single, flags=["may", "other"]), build.step("attach")
    draft.add_trigger(Trigger("enters", pairs, when=is_free))
    joins = build.step("attach", onto="that", flags=["may"])
    draft.add_trigger(Trigger("enters", (joins,), is_single, other=True, when=is_free))


@line(r"as long as ~ is paired with another creature, (?:both creatures|each of those creatures) (.+)", rank=-1)
def _while_paired(found: Found, draft: FaceDraft) -> None:
    new = traits(found[1], draft)
    require(not new.abilities and not draft.gate)
    draft.gate = HAS_HOST
    add_traits(either(IS_THIS, IS_HOST), new, draft)
    draft.gate = None


@keyword(r"riot")
def _riot(found: Found, draft: FaceDraft) -> None:
    hasty = build.step("grant", text="haste", on=draft.itself, until="ever")
    add_own_trigger("enters", tuple(one_of([[hasty], [growth_step(1, draft)]])), draft)


@keyword(r"fabricate (\d)")
def _fabricate(found: Found, draft: FaceDraft) -> None:
    servos = effect(f"create {found[1]} 1/1 colorless Servo artifact creature tokens", draft)
    add_own_trigger("enters", tuple(one_of([servos, [growth_step(int(found[1]), draft)]])), draft)


@keyword(r"devour (?:(\w+) )?(\d)")
def _devour(found: Found, draft: FaceDraft) -> None:
    """Give up if another line asks what was devoured, since that is known only as the creature enters."""
    require("devoured" not in draft.face.text and not draft.bearer)
    prey = noun.read(found[1] or "creature", draft).kind
    eats = build.step("discard", ALL, prey, source="play", flags=["may", "other"])
    draft.assume(_DEVOUR)
    draft.add_trigger(Trigger("enters", (eats, growth_step(build.times(DID, int(found[2])), draft))))


@keyword(r"exploit")
def _exploit(found: Found, draft: FaceDraft) -> None:
    """Read the reward for exploiting here too, since only this trigger knows that a creature was exploited."""
    require(not draft.bearer)
    said = [text.removeprefix(_EXPLOITS).removesuffix(".") for text in draft.lines if text.startswith(_EXPLOITS)]
    draft.begin(AbilityScope(it="this"))
    rewards = [step for text in said for step in with_own_targets(text, draft)]
    eats = build.step("discard", 1, "creature", source="play", flags=["may"])
    draft.add_trigger(Trigger("enters", (eats, *only_if(DID, rewards))))


@line(rf"{_EXPLOITS}.+", rank=-1)
def _exploits(found: Found, draft: FaceDraft) -> None:
    require(not any("exploit" in text.lower() for text in draft.unread) and "Exploit" in draft.face.text)


@keyword(r"hideaway (\d)")
def _hideaway(found: Found, draft: FaceDraft) -> None:
    steps = build.step("look", int(found[1]), to="exile"), build.step("attach", on="it", onto="this")
    draft.add_trigger(Trigger("enters", steps))


@keyword(r"backup (\d)")
def _backup(found: Found, draft: FaceDraft) -> None:
    """Give the target the keywords that stand below backup. Any other ability there makes the line inexact."""
    at = next(n for n, text in enumerate(draft.lines) if found[0] in text)
    below = [each.lower() for text in draft.lines[at + 1 :] for each in text.split(", ")]
    keywords = ", ".join(each for each in below if each in KEYWORDS)
    draft.inexact |= any(each not in KEYWORDS for each in below)
    steps = [build.step("choose", 1, "creature"), build.step("add_counters", int(found[1]), text=GROWTH, on="it")]
    steps += [build.step("grant", text=keywords, on="it")] if keywords else []
    add_own_trigger("enters", tuple(steps), draft)


@keyword(r"champion an? (.+)")
def _champion(found: Found, draft: FaceDraft) -> None:
    steps = (
        build.step("discard", 1, noun.read(found[1], draft).kind, source="play", to="exile", flags=["may", "other"]),
        build.step("attach", on="it", onto="this"),
        build.step("move_itself", when=build.negated(build.call("total", "it", 1))),
    )
    draft.add_trigger(Trigger("enters", steps))
    draft.add_trigger(Trigger("leaves", (build.step("move", on="attached", to="play"),)))


@line(r"partner with ([^.]+)")
def _partner_with(found: Found, draft: FaceDraft) -> None:
    """The partner is a commander too, or it may be searched for."""
    require(not draft.is_spell)
    draft.add_trigger(Trigger("enters", (build.step("search", 1, found[1], flags=["may"]),)))
