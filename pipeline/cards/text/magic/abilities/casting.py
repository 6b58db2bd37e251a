"""The lines that change what a card costs, or give another way to play it."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses.connectives import leading_condition
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import nodes_of, replaced
from pipeline.cards.text.magic.phrases.amounts import amount, count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.costs import ParsedCost, life_for, price, sparing_itself
from pipeline.cards.text.magic.phrases.keyword_conditions import (
    MOST_REPEATS,
    TWO_KICKERS,
    is_kicked_by_x,
    repeated,
    times_paid,
)
from pipeline.cards.text.magic.phrases.nouns import cards, quality
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, NUMBER, mana_cost, number
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    CHOICE,
    DID,
    IS_THIS,
    LIFE,
    WAS_CAST,
    X,
    at_least,
    both,
    plus,
    product,
    unless_true,
    your_counters,
)
from pipeline.language import build
from pipeline.language.abilities import Boost, Effects, Help, Mode, Trigger, Way
from pipeline.language.build import FALSE, TRUE
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps

_REPEATS = f"A cost that may be paid any number of times is paid at most {MOST_REPEATS} times."
_UNSUSPENDED = "out of time"
_DECIDED_X = "A further cost of X life or X cards is paid as the spell takes effect."
KEYWORD_COST = rf"(?: (?={MANA_COST}$)|—)(.+)"  # "Flashback {1}{R}" or "Flashback—Sacrifice a land"


def spell_price(phrase: str, draft: FaceDraft) -> ParsedCost:
    """Read a cost of casting the card. The card cannot pay for itself."""
    with draft.within(AbilityScope(place="hand")):
        paid = price(phrase, draft)
    require(not paid.taps and not paid.goes_to)
    require(X not in nodes_of(paid.steps) or "{X}" in paid.mana + draft.face.cost)  # only then is an X chosen
    return paid._replace(steps=sparing_itself(paid.steps))


def alternative_way(name: str, phrase: str, draft: FaceDraft) -> Way:
    """Return a way to cast the card for another cost than its own."""
    paid = spell_price(phrase, draft)
    require(X not in nodes_of(paid.steps) or "{X}" in paid.mana)
    return Way(name, paid.cost or Cost(), paid.steps, when=paid.when)


def additional_way(name: str, phrase: str, draft: FaceDraft) -> Way:
    """Return a way to cast the card for its own cost and a further one."""
    paid = spell_price(phrase, draft)
    return Way(name, mana_cost(draft.face.cost, paid.mana), life_for(draft.face.cost) + paid.steps, when=paid.when)


def add_repeated_ways(name: str, phrase: str, draft: FaceDraft) -> Node:
    """Add the ways to pay a further cost any number of times, and return how often it was paid."""
    draft.assume(_REPEATS)
    for n in range(MOST_REPEATS, 0, -1):
        once = spell_price(phrase, draft)
        steps = tuple(replace(step, n=build.times(step.n, n)) if step.verb != "tap" else step for step in once.steps)
        require(not once.when)
        draft.add_way(
            Way(repeated(name, n), mana_cost(draft.face.cost, once.mana * n), life_for(draft.face.cost) + steps)
        )
    return times_paid(name)


def add_cheaper_way(less: Node, way: Way, draft: FaceDraft) -> None:
    """Add a way to cast the card whose cost is reduced by `less`."""
    draft.add_way(way)
    add_discount(product(build.word("paid", way.name), less), draft)


def add_trigger_if_paid(name: str, event: str, steps: Steps, draft: FaceDraft) -> None:
    draft.add_trigger(Trigger(event, steps, when=build.word("paid", name)))


@line(r"as an additional cost to cast ~, (?!you may)([^.]+)")
def _additional_cost(found: Found, draft: FaceDraft) -> None:
    paid = spell_price(found[1], draft)
    require(not paid.mana)
    draft.change(price=draft.effects.price + paid.steps)
    draft.play_only_if(paid.when or TRUE)


@line(r"as an additional cost to cast ~, ((pay) x life|(discard|sacrifice) x ([^.]+))", rank=-1)
def _additional_x(found: Found, draft: FaceDraft) -> None:
    """Decide this X in the spell's first step, since the game chooses an X only for a mana cost."""
    require(draft.is_spell and not draft.spells_x)
    steps = price(found[1], draft).steps
    require(len(steps) == 1)
    there = plus(LIFE, build.number(-1)) if found[2] else build.word(f"in_{steps[0].source}", steps[0].selector)
    draft.assume(_DECIDED_X)
    draft.x_price = build.step("decide", there), replaced(steps[0], X, CHOICE)


@line(r"(?:if (?P<if>[^.]+?), )?you may (?P<cost>[^.]+) rather than pay ~'s mana cost")
@line(r"you may (?P<cost>[^.]+) rather than pay ~'s mana cost if (?P<if>[^.]+)")
def _alternative_cost(found: Found, draft: FaceDraft) -> None:
    draft.place = "hand"
    if (rule := condition.read(found["if"], draft) if found["if"] else TRUE) != FALSE:
        way = alternative_way("other cost", found["cost"], draft)
        draft.add_way(replace(way, when=unless_true(both(rule, way.when))))


@line(r"if ([^.]+, you may cast ~ without paying its mana cost)")
def _free_if(found: Found, draft: FaceDraft) -> None:
    draft.place = "hand"
    if (rule := leading_condition(found[1], draft)[0]) != FALSE:
        draft.add_way(Way("free", Cost(), when=unless_true(rule)))


@line(r"~ costs \{(?P<n>\d)\} less to cast (?:for each (?P<each>[^.]+)|(?:if|as long as) (?P<if>[^.]+))")
@line(r"(?P<each>)if (?P<if>[^.]+), ~ costs \{(?P<n>\d)\} less to cast")
def _cheaper(found: Found, draft: FaceDraft) -> None:
    draft.place = "hand"
    if (
        re.match(r"it targets an? (?:tapped|attacking|blocking|creature|spell)", found["if"] or "")
        and "you control" not in found[0]
    ):
        return
    times = count.read(found["each"], draft) if found["each"] else condition.read(found["if"], draft)
    add_discount(product(times, build.number(int(found["n"]))), draft)


@line(r"~ costs \{(\d)\} less to cast during your turn")
def _cheaper_on_your_turn(found: Found, draft: FaceDraft) -> None:
    add_discount(build.number(int(found[1])), draft)


@line(rf"~ costs {MANA_COST} more to cast (?:for each target beyond the first|if it targets [^.]+)")
def _dearer_by_its_targets(found: Found, draft: FaceDraft) -> None:
    require(draft.does_nothing)


@line(r"~ costs \{X\} less to cast, where x is ([^.]+)")
def _cheaper_by(found: Found, draft: FaceDraft) -> None:
    draft.place = "hand"
    add_discount(amount.read(found[1], draft), draft)


@keyword(r"affinity for (.+)")
def _affinity(found: Found, draft: FaceDraft) -> None:
    add_discount(count.read(f"{found[1]} you control", draft), draft)


def add_discount(less: Node, draft: FaceDraft) -> None:
    if less != FALSE:
        draft.change(cheaper=plus(draft.effects.cheaper or FALSE, less))


@keyword(r"convoke|improvise|delve")
def _helped(found: Found, draft: FaceDraft) -> None:
    helps = {
        "convoke": Help(build.quoted("creature"), coloured=True),
        "improvise": Help(build.quoted("artifact")),
        "delve": Help(None, "graveyard"),
    }
    require(not draft.effects.helped_by)
    draft.change(helped_by=helps[found[0].lower()])


@keyword(rf"kicker{KEYWORD_COST}")
def _kicker(found: Found, draft: FaceDraft) -> None:
    draft.add_way(additional_way("kicker", found[1], draft))


@keyword(rf"kicker ({MANA_COST}) and/or ({MANA_COST})")
def _two_kickers(found: Found, draft: FaceDraft) -> None:
    for name, mana in zip(TWO_KICKERS, (found[1], found[2], found[1] + found[2]), strict=True):
        draft.add_way(additional_way(name, mana, draft))


@keyword(rf"multikicker ({MANA_COST})")
def _multikicker(found: Found, draft: FaceDraft) -> None:
    """Where each kick costs only a number, X is the number of kicks."""
    if not is_kicked_by_x(draft):
        add_repeated_ways("kicker", found[1], draft)
    else:
        draft.add_way(Way("kicker", mana_cost(draft.face.cost, "{X}" * mana_cost(found[1]).mana_value)))


@keyword(rf"buyback{KEYWORD_COST}")
def _buyback(found: Found, draft: FaceDraft) -> None:
    draft.add_way(replace(additional_way("buyback", found[1], draft), goes_to="hand"))


@keyword(rf"(flashback|escape){KEYWORD_COST}")
def _from_the_graveyard(found: Found, draft: FaceDraft) -> None:
    way = replace(alternative_way(found[1].lower(), found[2], draft), played_from=("graveyard",))
    draft.add_way(replace(way, goes_to="exile") if way.name == "flashback" else way)


@keyword(r"aftermath")
def _aftermath(found: Found, draft: FaceDraft) -> None:
    draft.change(played_from=("graveyard",), goes_to="exile")


@keyword(rf"evoke{KEYWORD_COST}")
def _evoke(found: Found, draft: FaceDraft) -> None:
    draft.add_way(alternative_way("evoke", found[1], draft))
    add_trigger_if_paid("evoke", "enters", (build.step("move_itself"),), draft)


@keyword(rf"dash{KEYWORD_COST}")
def _dash(found: Found, draft: FaceDraft) -> None:
    draft.add_way(alternative_way("dash", found[1], draft))
    draft.add_static(Boost(IS_THIS, keywords=("haste",), when=build.word("paid", "dash")))
    add_trigger_if_paid("dash", "enters", (build.step("move", to="hand", flags=["later"]),), draft)


@keyword(rf"spectacle{KEYWORD_COST}")
def _spectacle(found: Found, draft: FaceDraft) -> None:
    draft.add_way(replace(alternative_way("spectacle", found[1], draft), when=at_least(1, "damage_now")))


@keyword(rf"overload{KEYWORD_COST}")
def _overload(found: Found, draft: FaceDraft) -> None:
    draft.begin(AbilityScope(place=None))
    does = effect(re.sub(r"\b[Tt]arget\b", "each", "\n".join(draft.instructions)), draft)
    require(not draft.inexact)
    if does:
        draft.add_way(replace(alternative_way("overload", found[1], draft), does=does))


@keyword(rf"suspend ({NUMBER})—({MANA_COST})")
def _suspend(found: Found, draft: FaceDraft) -> None:
    waits, time = build.step("add_counters", number(found[1]), text="time"), at_least(1, "counters", "time")
    draft.add_mode(Mode("suspend", mana_cost(found[2]), effects=Effects((waits,), leaves=True, goes_to="exile")))
    cast = build.step("permit", on="this", until="now", when=build.negated(time), flags=["free"])
    steps = [build.step("remove_counters", text="time"), cast]
    if "creature" in draft.types:  # a counter of the player's tells this cast from any other out of exile
        steps.append(build.step("add_counters", text=_UNSUSPENDED, on="you", when=DID))
        is_due = your_counters(_UNSUSPENDED)
        hasty = build.step("remove_counters", text=_UNSUSPENDED, on="you"), build.step("grant", text="haste")
        when = both(WAS_CAST, build.word("came_from", "exile"), is_due)
        draft.add_trigger(Trigger("enters", hasty, when=when))
    draft.add_trigger(Trigger("upkeep", tuple(steps), when=time, zone="exile"))


@keyword(rf"([\w ]*?)cycling{KEYWORD_COST}")
def _cycling(found: Found, draft: FaceDraft) -> None:
    kind = found[1] and cards(f"{found[1][0].upper()}{found[1][1:]} card", draft)
    signals = (build.step("signal", text=event) for event in ("cycled", "discarded"))
    _add_discard_mode(
        "cycle", found[2], (build.step("search", 1, kind) if kind else build.step("draw"), *signals), draft
    )


@keyword(rf"transmute{KEYWORD_COST}")
def _transmute(found: Found, draft: FaceDraft) -> None:
    wanted = quality.read(f"with mana value {mana_cost(draft.face.cost).mana_value}", draft)
    _add_discard_mode(
        "transmute", found[1], (build.step("search", 1, wanted), build.step("signal", text="discarded")), draft
    )


def _add_discard_mode(name: str, phrase: str, steps: Steps, draft: FaceDraft) -> None:
    paid = spell_price(phrase, draft)
    draft.add_mode(Mode(name, paid.cost or Cost(), effects=Effects(steps, paid.when, leaves=True, price=paid.steps)))
