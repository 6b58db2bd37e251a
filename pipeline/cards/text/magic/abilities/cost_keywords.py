"""The keywords by which a spell is cast for another cost, or for more than its cost."""

import re
from dataclasses import replace
from itertools import combinations

from pipeline.cards.text.magic.abilities.casting import (
    KEYWORD_COST,
    add_cheaper_way,
    add_discount,
    add_repeated_ways,
    add_trigger_if_paid,
    additional_way,
    alternative_way,
)
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    COST,
    DID,
    IS_THIS,
    IS_TOKEN,
    OPPONENTS,
    at_least,
    both,
    either,
    unless_true,
)
from pipeline.cards.text.magic.tags import colour_tag, colours_of, subtype_tag
from pipeline.cards.text.magic.wording import masked
from pipeline.language import build
from pipeline.language.abilities import Boost, Trigger, Way
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_SPLICE = "A card that is spliced is paid for and takes effect just before the spell that it joins."
_EMERGE = "Emerge sacrifices the creature with the greatest mana value."
_TIME = "time"


def _copies(n: int | Node, draft: FaceDraft) -> Step:
    return build.step("copy_spell" if draft.is_spell else "copy", n)


@keyword(rf"replicate{KEYWORD_COST}")
def _replicate(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        times = add_repeated_ways("replicate", found[1], draft)
        draft.add_trigger(Trigger("cast", (_copies(times, draft),), when=build.compare(times, ">=", 1)))


@keyword(rf"squad{KEYWORD_COST}")
def _squad(found: Found, draft: FaceDraft) -> None:
    times = add_repeated_ways("squad", found[1], draft)
    draft.add_trigger(Trigger("enters", (build.step("copy", times),), when=build.compare(times, ">=", 1)))


@keyword(rf"offspring{KEYWORD_COST}")
def _offspring(found: Found, draft: FaceDraft) -> None:
    draft.add_way(additional_way("offspring", found[1], draft))
    small = build.step("pump", 1, m=1, on="it", until="ever", flags=["base"])
    add_trigger_if_paid("offspring", "enters", (build.step("copy"), small), draft)


@keyword(r"casualty (\d)")
def _casualty(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        draft.add_way(additional_way("casualty", f"sacrifice a creature with power {found[1]} or greater", draft))
        add_trigger_if_paid("casualty", "cast", (_copies(1, draft),), draft)


@keyword(r"conspire")
def _conspire(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        alike = both("creature", either(*map(colour_tag, sorted(colours_of(draft.face)))))
        taps = build.step("choose", 2, alike, flags=["untapped"]), build.step("tap", on="it")
        draft.add_way(Way("conspire", price=taps))
        add_trigger_if_paid("conspire", "cast", (_copies(1, draft),), draft)


@keyword(r"demonstrate")
def _demonstrate(found: Found, draft: FaceDraft) -> None:
    """Read this only where the opponent's copy can do nothing to you."""
    if not draft.does_nothing:
        text = draft.face.text.rpartition(")")[2].lower().replace("target permanent you control", "")
        require(not any(word in text for word in ("target", "each", " all ", "opponent")))
        draft.add_trigger(Trigger("cast", (build.step("copy_spell", flags=["may"]),)))


@keyword(r"bargain")
def _bargain(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        fodder = either("artifact", "enchantment", IS_TOKEN)
        draft.add_way(Way("bargain", price=(build.step("discard", 1, fodder, source="play"),)))


@keyword(r"gift (?:a card|a food|a treasure|a tapped fish|an octopus)")
def _gift(found: Found, draft: FaceDraft) -> None:
    """A goldfish has no use for what it is given."""
    require("give a gift" not in draft.face.text)
    if not draft.does_nothing:
        draft.add_way(Way("gift"))


@line(r"as an additional cost to cast ~, you may ([^.]+)", rank=1)
def _may_pay_more(found: Found, draft: FaceDraft) -> None:
    way = additional_way("additional", found[1], draft)
    require("this way" not in draft.face.text and "{X}" not in found[1])
    if not draft.does_nothing:
        draft.add_way(way)


@keyword(rf"(entwine|escalate){KEYWORD_COST}")
def _more_modes(found: Found, draft: FaceDraft) -> None:
    """Add a way for each set of several modes. The spell's own cost then buys a single mode."""
    require(not draft.unread and not draft.effects.does)
    name, text, scope = found[1].lower(), "\n".join(draft.instructions), AbilityScope(place=None, x=draft.spells_x)
    options = []
    for option in text.split(" • ")[1:]:
        draft.begin(scope)
        options.append((effect(option.removesuffix("."), draft), draft.needs, draft.lacks_target))
    require(options and not draft.inexact)
    acting = [each for each in options if each[0]]
    if name == "entwine":
        picks = [tuple(acting)] * (len(acting) > 1 and not any(lacks for _, _, lacks in options))
    else:
        picks = [pick for n in range(len(acting), 1, -1) for pick in combinations(acting, n)]
        singles = (draft.choices[0]._replace(does=does, needs=needs) for does, needs, _ in acting)
        draft.choices = tuple(singles) or draft.choices
    for pick in picks:
        way = additional_way(name, ", ".join([found[2]] * (1 if name == "entwine" else len(pick) - 1)), draft)
        when = unless_true(both(way.when, *(need for _, needs, _ in pick for need in needs)))
        draft.add_way(replace(way, does=tuple(step for does, _, _ in pick for step in does), when=when))


@keyword(rf"awaken (\d)—({MANA_COST})")
def _awaken(found: Found, draft: FaceDraft) -> None:
    spell = draft.only_choice()
    draft.begin(AbilityScope(place=None, x=draft.spells_x))
    effect("\n".join(draft.instructions), draft)
    if not draft.lacks_target:
        wakes = (
            build.step("choose", 1, "land"),
            build.step("add_counters", int(found[1]), text="+1/+1", on="it"),
            build.step("animate", 0, m=0, on="it", until="ever"),
            build.step("grant", text="haste", on="it", until="ever"),
        )
        way = alternative_way("awaken", found[2], draft)
        draft.add_way(replace(way, does=(*spell.does, *wakes), when=unless_true(both(*spell.needs))))


@keyword(rf"cleave ({MANA_COST})")
def _cleave(found: Found, draft: FaceDraft) -> None:
    cleft = [masked(re.sub(r" ?\[[^]]*\]", "", text)) for text in draft.lines if text.endswith((".", ".]"))]
    require(len(cleft) == len(draft.instructions))
    draft.begin(AbilityScope(place=None, x=draft.spells_x))
    does = effect("\n".join(text.strip() for text in cleft), draft)
    if does and does != draft.only_choice().does:
        when = unless_true(both(*draft.needs))
        draft.add_way(replace(alternative_way("cleave", found[1], draft), does=does, when=when, goes_to=draft.goes_to))


@keyword(rf"splice onto (arcane|instant or sorcery) ({MANA_COST})")
def _splice(found: Found, draft: FaceDraft) -> None:
    if draft.does_nothing:
        return
    spell = draft.only_choice()
    require(not spell.goes_to)
    onto = build.quoted(subtype_tag("Arcane")) if found[1].lower() == "arcane" else either("instant", "sorcery")
    pays = build.step("pay", text=mana_cost(found[2]), flags=["may"])
    lists = [(pays, *only_if(DID, spell.does))]
    if any(step.verb == "add" for step in spell.does):  # every copy is paid for before any of them adds its mana
        notes, takes = (build.step(verb, text="spliced", on="you") for verb in ("add_counters", "remove_counters"))
        lists = [(pays, replace(notes, when=DID)), (takes, *only_if(DID, spell.does))]
    draft.assume(_SPLICE)
    for steps in lists:
        draft.add_trigger(Trigger("cast", steps, onto, other=True, when=unless_true(both(*spell.needs)), zone="hand"))


@keyword(rf"blitz{KEYWORD_COST}")
def _blitz(found: Found, draft: FaceDraft) -> None:
    draft.add_way(alternative_way("blitz", found[1], draft))
    draft.add_static(Boost(IS_THIS, keywords=("haste",), when=build.word("paid", "blitz")))
    add_trigger_if_paid("blitz", "end", (build.step("move_itself"),), draft)
    add_trigger_if_paid("blitz", "dies", (build.step("draw"),), draft)


@keyword(rf"(surge|prowl|freerunning){KEYWORD_COST}")
def _after_something(found: Found, draft: FaceDraft) -> None:
    name, subtypes = found[1].lower(), draft.face.types.partition("—")[2].split()
    hitters = either(*map(subtype_tag, subtypes)) if name == "prowl" else either(subtype_tag("Assassin"), "commander")
    when = at_least(1, "cast_now") if name == "surge" else at_least(1, "hit_now", hitters)
    way = alternative_way(name, found[2], draft)
    draft.add_way(replace(way, when=both(way.when, when)))


@keyword(rf"emerge ({MANA_COST})")
def _emerge(found: Found, draft: FaceDraft) -> None:
    most = build.call("greatest", "play", both("creature", ANOTHER), COST)
    gives_up = build.step("discard", 1, both("creature", build.compare(COST, ">=", most)), source="play")
    draft.approximate(_EMERGE)
    add_cheaper_way(most, Way("emerge", mana_cost(found[1]), (gives_up,)), draft)


@keyword(rf"web-slinging ({MANA_COST})")
def _web_slinging(found: Found, draft: FaceDraft) -> None:
    draft.add_way(
        alternative_way("web-slinging", f"{found[1]}, return a tapped creature you control to its owner's hand", draft)
    )


@keyword(rf"sneak ({MANA_COST})")
def _sneak(found: Found, draft: FaceDraft) -> None:
    way = alternative_way("sneak", f"{found[1]}, return an attacking creature you control to its owner's hand", draft)
    draft.add_way(replace(way, in_combat=True))
    if "creature" in draft.types:
        add_trigger_if_paid("sneak", "enters", (build.step("join_attack"),), draft)


@keyword(rf"impending (\d)—({MANA_COST})")
def _impending(found: Found, draft: FaceDraft) -> None:
    waits = at_least(1, "counters", _TIME)
    draft.add_way(alternative_way("impending", found[2], draft))
    draft.add_counters(_TIME, build.times(build.word("paid", "impending"), int(found[1])))
    draft.change(creature_if=build.negated(waits))
    draft.add_trigger(Trigger("end", (build.step("remove_counters", text=_TIME),), when=waits))


@keyword(rf"bestow{KEYWORD_COST}")
def _bestow(found: Found, draft: FaceDraft) -> None:
    require(not draft.gate and not draft.bearer)
    draft.bestow = alternative_way("bestow", found[1], draft)


@keyword(r"undaunted")
def _undaunted(found: Found, draft: FaceDraft) -> None:
    add_discount(OPPONENTS, draft)
