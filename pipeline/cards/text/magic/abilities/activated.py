"""Activated abilities: when they may be used, how often, and whether they are simply a card's mana."""

import re
from collections import Counter
from dataclasses import replace

from pipeline.cards.text.magic.clauses.choices import effect_or_choice
from pipeline.cards.text.magic.clauses.moves import LOYALTY
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, match, require
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility, line
from pipeline.cards.text.magic.flow import TAKING, is_on_itself, keeps_choice, nodes_of, not_as_price, replaced
from pipeline.cards.text.magic.phrases.amounts import amount, count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.costs import ParsedCost, price, sparing_itself
from pipeline.cards.text.magic.phrases.numbers import mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    ATTACKING,
    CHOICE,
    IS_IT,
    JUST_ENTERED,
    THEIR_LANDS,
    X,
    at_least,
    both,
    conjuncts,
    constant,
    unless_true,
)
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Use, Zone
from pipeline.language.build import TRUE
from pipeline.language.cost import Cost, letters_in
from pipeline.language.steps import Step, Steps, plain_mana, starts_with_price

COSTS = r'([^:."•]+): '
ONLY_TAPS = Use(taps=True, repeats=True)

_LIMITS = re.compile(r"\. Activate only ([^.]+)$")
_ANY_TIME = r"as an? (?:sorcery|instant)|during your turn"
_THEY_HAVE_A_LAND = build.compare(THEIR_LANDS, ">=", 1)
_BEFORE_COMBAT = build.negated(build.word("combats"))
_IN_THE_UPKEEP = "An ability for your upkeep is used after the draw, before any card is played in that turn."
_ON_LEAVING = re.compile(r"When(?:ever)? (?:you sacrifice ~|~ (?:enters or )?(?:dies|leaves|is put into a graveyard))")
GIVEN_UP = re.compile(r"[Tt]he (?:sacrificed|discarded|exiled|tapped) ")
_CREATURE = build.quoted("creature")
_TARGETS_A_CREATURE = re.compile(r"[Tt]arget creature(?: or planeswalker)?(?: gets|\.|$)")
_TARGETS_THE_GRAVEYARD = re.compile(r"\btarget [^.]*graveyard")


@line(rf"(?![-+]?\w\w?: ){COSTS}(.+)", rank=5)
def _activated(found: Found, draft: FaceDraft) -> None:
    add_activated(*read_use(found[1], found[2], draft), draft)
    for n in range(found[1].count("/P}")):  # each such symbol may be paid with mana in place of life
        add_activated(*read_use(found[1].replace("/P}", "}", n + 1), found[2], draft), draft)


def read_use(costs: str, text: str, draft: FaceDraft) -> tuple[Use, ParsedCost]:
    """Return the ability, with what was read of its cost."""
    draft.begin(AbilityScope())
    paid = price(costs, draft)
    zone: Zone = paid.zone or ("graveyard" if "~ from your graveyard" in text else "play")
    require(zone != "play" or not draft.is_spell)
    draft.begin(AbilityScope(x=draft.x, place=zone, it="this", given_up="this" if paid.goes_to else None))
    if paid.taps:  # then it cannot be among the cards that are tapped for it too
        paid = paid._replace(
            steps=tuple(sparing_itself((each,))[0] if each.verb == "choose" else each for each in paid.steps)
        )
    is_worth_it = build.compare(X, ">=", 1) if "{X}" in paid.mana and not (paid.taps or paid.goes_to) else None
    use = Use(paid.cost, when=build.all_of([paid.when, is_worth_it]), taps=paid.taps, repeats=True)
    if limits := _LIMITS.search(text):
        text, use = text[: limits.start()], _limited(use, limits[1], draft)
    if paid.goes_to:
        draft.place = "exile" if paid.goes_to == "exile" else "hand" if paid.goes_to == "hand" else "graveyard"
    steps = (*_kept_price(paid.steps, text, draft), *not_what_paid(paid.steps, effect_or_choice(text, draft), text))
    if _aims_at_what_pays(paid.steps, text):
        draft.lacks_target = False
    steps += use.does * bool(steps)  # the note that it has been had
    use = replace(
        use, when=unless_true(both(use.when, *draft.needs)), in_combat=use.in_combat or _needs_attackers(steps)
    )
    return _paid_for(use, paid, zone, steps, draft), paid


def _kept_price(paying: Steps, text: str, draft: FaceDraft) -> Steps:
    """Return the step that keeps the card which paid for the ability, if the text speaks of that card."""
    if not (GIVEN_UP.search(text) and any(step.verb in TAKING for step in paying)):
        return ()
    draft.given_up = "that"
    return (build.step("keep"),)


def not_what_paid(paying: Steps, steps: Steps, text: str) -> Steps:
    """Keep the cards that the price put into the graveyard from being targets, which are chosen before paying."""
    buries = any(step.verb in ("discard", "mill") and step.to == "graveyard" for step in paying)
    at = next((n for n, step in enumerate(steps) if step.verb in TAKING), None)
    if not buries or at is None or steps[at].source != "graveyard" or not _TARGETS_THE_GRAVEYARD.search(text):
        return steps
    spares = replace(steps[at], selector=both(steps[at].selector, build.negated(IS_IT)))
    return (*steps[:at], spares, *steps[at + 1 :])


def _aims_at_what_pays(paying: Steps, text: str) -> bool:
    """Return whether the creature that is sacrificed for the ability can first be its target."""
    gives_up = any((step.verb, step.source, step.selector) == ("discard", "play", _CREATURE) for step in paying)
    return gives_up and text.lower().count("target") == 1 and bool(_TARGETS_A_CREATURE.search(text))


def _needs_attackers(steps: Steps) -> bool:
    return ATTACKING in nodes_of(steps)


def _limited(use: Use, limits: str, draft: FaceDraft) -> Use:
    for limit in re.split(r",? and only |, only ", limits):
        if limit == "once each turn":
            use = replace(use, repeats=False)
        elif limit == "once":
            require(not draft.bearer and draft.place in ("play", None))
            name = f"used {1 + sum(_is_only_once(each) for each in draft.effects.uses)}"
            is_unused = build.negated(at_least(1, "counters", name))
            use = replace(use, when=both(use.when, is_unused), does=(build.step("add_counters", text=name),))
        elif limit == "during your upkeep":
            draft.approximate(_IN_THE_UPKEEP)
            use = replace(use, when=both(use.when, build.negated(at_least(1, "this_turn")), _BEFORE_COMBAT))
        elif limit.removeprefix("during your turn, ") == "before attackers are declared":
            use = replace(use, when=both(use.when, _BEFORE_COMBAT))
        elif limit == "during combat":
            use = replace(use, in_combat=True)
        elif limit.startswith("if "):
            use = replace(use, when=both(use.when, condition.read(limit[3:], draft)))
        elif not match(_ANY_TIME, limit):
            raise NotUnderstoodError(limit, "limit")
    return use


def _is_only_once(use: Use) -> bool:
    return any(step.verb == "add_counters" and step.text and step.text.value.startswith("used ") for step in use.does)


@line(r"exhaust — (.+?)(\. Activate only [^.]+)?")
def _exhaust(found: Found, draft: FaceDraft) -> None:
    line.read(f"{found[1]}{found[2]} and only once" if found[2] else f"{found[1]}. Activate only once", draft)


@line(r"power-up — ((?:\{\w+\})+): (.+)")
def _power_up(found: Found, draft: FaceDraft) -> None:
    """Add one use for the turn that the card entered, less the card's own cost, and one for later. Only one is had."""
    use, paid = read_use(found[1], f"{found[2]}. Activate only once", draft)
    require("X" not in found[1] + draft.face.cost and "/" not in draft.face.cost)
    full, own = mana_cost(found[1]), mana_cost(draft.face.cost)
    left, unmatched = Counter(full.symbols) - Counter(own.symbols), Counter(own.symbols) - Counter(full.symbols)
    less = Cost(max(full.number - own.number - unmatched.total(), 0), tuple(left.elements()))
    add_activated(replace(use, when=both(use.when, build.negated(JUST_ENTERED))), paid, draft)
    add_activated(replace(use, cost=less, when=both(use.when, JUST_ENTERED)), paid, draft)


@line(rf"boast — {COSTS}(.+)")
def _boast(found: Found, draft: FaceDraft) -> None:
    use, paid = read_use(found[1], found[2], draft)
    draft.approximate("A creature boasts only while it attacks.")
    add_activated(replace(use, when=both(use.when, ATTACKING), in_combat=True, repeats=False), paid, draft)


@line(rf"({COSTS}.+)\. any player may activate this ability(?: but only (as a sorcery))?")
def _for_any_player(found: Found, draft: FaceDraft) -> None:
    line.read(found[1], draft)


def _paid_for(use: Use, paid: ParsedCost, zone: Zone, steps: Steps, draft: FaceDraft) -> Use:
    """Return the use with its price and its steps.

    An ability that does nothing is kept only as a way to give up other cards, or a card that acts as it leaves.
    """
    paying = paid.steps
    is_an_outlet = (zone, paid.goes_to) == ("play", "graveyard") and any(map(_ON_LEAVING.match, draft.lines))
    if is_an_outlet and not (steps or draft.lacks_target):
        return replace(use, leaves=True, price=paying, does=())
    if not steps and (draft.lacks_target or all(step.verb != "discard" for step in paying)):
        draft.inexact |= any(map(_heals, paying))
        return replace(use, does=())
    if zone == "graveyard":
        going = (build.step("move", to="exile"),) * bool(paid.goes_to)
        require(use.repeats)
        return replace(use, zone=zone, price=(*paying, *going), does=not_as_price(steps))
    if paid.goes_to:
        use = replace(use, leaves=True, goes_to=paid.goes_to)  # type: ignore[arg-type]
    if not (paid.taps or paid.goes_to or paying or _uses_up_mana(use.cost, steps)):
        draft.inexact |= use.repeats and any(step.verb == "add" for step in steps)
        use = replace(use, repeats=False)
    if not _is_plain(paying, use):
        return replace(use, price=paying, does=not_as_price(steps))
    first = sorted(paying, key=lambda step: step.verb != "discard")
    late = [step for step in first if step.verb == "lose_life"]
    return replace(
        use,
        does=(*(step for step in first if step not in late), *(steps if first != late else not_as_price(steps)), *late),
    )


def _heals(step: Step) -> bool:
    return step.verb == "remove_counters" and step.text == build.quoted("-1/-1")


def _is_plain(paying: Steps, use: Use) -> bool:
    """Return whether the price can stand among the steps, where the exact engine follows it."""
    discards = tuple(step for step in paying if step.verb == "discard")
    others = [step for step in paying if step.verb != "discard"]
    is_small = all(step.verb == "lose_life" and step.n == TRUE and (use.taps or use.leaves) for step in others)
    is_counted = all(step.verb == "remove_counters" and step.on == "this" and step.n != X for step in others)
    return (not discards or (len(discards) == 1 and starts_with_price(discards))) and (is_small or is_counted)


def _uses_up_mana(cost: Cost | None, steps: Steps) -> bool:
    return bool(cost and (cost.mana_value or cost.symbols) and all(step.verb != "add" for step in steps))


def own_mana(use: Use) -> ManaAbility | None:
    """Return what a use gives if it only taps for mana, perhaps at a cost in life."""
    if replace(use, does=()) != ONLY_TAPS or not (gives := plain_mana(use.does[:1])):
        return None
    hurts = [constant(step.n) for step in use.does[1:] if step.verb == "lose_life" and not step.when]
    return ManaAbility(gives, sum(filter(None, hurts))) if all(hurts) and len(hurts) == len(use.does) - 1 else None


def _with_x_decided(use: Use) -> Use:
    """Decide X in a step where it counts counters or cards, since the game chooses X only for a mana cost."""
    if X not in nodes_of(use.price) or "X" in letters_in(use.cost):
        return use
    removes, *others = use.price
    if removes.verb in ("discard", "choose") and removes.n == X:
        return _with_cards_decided(use)
    require(not others and (removes.verb, removes.on) == ("remove_counters", "this"))
    require(keeps_choice(use.does))
    there, rules = build.word("counters", removes.text), both(use.when)
    parts = conjuncts(rules)  # what a target needs of X is left to its step
    rules = both(*(part for part in parts if X not in part.walk() or part.words() <= {"counters", "x"}))
    rules = rules.rewritten(lambda part: TRUE if part == X else None)
    steps = (replaced(step, X, CHOICE) for step in (removes, *use.does))
    return replace(use, price=(), does=(build.step("decide", there), *steps), when=unless_true(rules))


def _with_cards_decided(use: Use) -> Use:
    """Decide in a step how many cards to give up or to tap. The use is offered only if there is at least one."""
    takes, *others = use.price
    require(all(step.verb == "tap" for step in others) and keeps_choice(use.does))
    require(not use.leaves and X not in both(use.when).walk())
    is_ready = build.word("untapped") if "untapped" in takes.flags else None
    there = build.word(
        f"in_{takes.source}", unless_true(both(takes.selector, is_ready, ANOTHER if "other" in takes.flags else None))
    )
    steps = (replaced(step, X, CHOICE) for step in (*use.price, *use.does))
    when = both(use.when, build.compare(there, ">=", 1))
    return replace(use, price=(), does=(build.step("decide", there), *steps), when=when)


def add_activated(use: Use, paid: ParsedCost, draft: FaceDraft) -> None:
    """Add an activated ability to the face: as a mode if it works from the hand, as plain mana, or as a use."""
    if not (use.does or use.price or use.leaves):
        return
    use = _with_x_decided(use)
    if paid.zone == "hand":
        does = (
            use.does if paid.goes_to == "exile" or not use.does else (*use.does, build.step("signal", text="discarded"))
        )
        goes_to = "exile" if paid.goes_to == "exile" else None
        effects = Effects(does, use.when, leaves=True, goes_to=goes_to, price=use.price, in_combat=use.in_combat)  # type: ignore[arg-type]
        draft.add_mode(Mode("discard", use.cost or Cost(), effects=effects))
    elif (mana := own_mana(use)) and not draft.gate and not draft.bearer:
        draft.mana += (mana,)
    elif use.when == _THEY_HAVE_A_LAND and (mana := own_mana(replace(use, when=None))) and not draft.effects.tapped:
        draft.change(tapped=build.negated(_THEY_HAVE_A_LAND))  # so it gives nothing before an opponent's first turn
        draft.mana += (mana,)
    else:
        draft.add_use(use)


@line(rf"{COSTS}(.+)\. This ability costs \{{1\}} less to activate for each ([^.]+)")
@line(rf"{COSTS}(.+)\. This ability costs \{{X\}} less to activate, where X is ([^.]+)")
def _at_each_price(found: Found, draft: FaceDraft) -> None:
    """Add one use for each price that a reduced ability can have."""
    use, paid = read_use(found[1], found[2], draft)
    cost, less = use.cost or Cost(), (amount if "{X} less" in found[0] else count).read(found[3], draft)
    for off in range(cost.number + 1):
        when = both(use.when, build.compare(less, ">=" if off == cost.number else "==", off))
        add_activated(replace(use, cost=replace(cost, number=cost.number - off), when=when), paid, draft)


@line(rf"{COSTS}(.+)\. This ability costs \{{(\d)\}} less to activate if ([^.]+)")
def _cheaper_if(found: Found, draft: FaceDraft) -> None:
    use, paid = read_use(found[1], found[2], draft)
    cost, rule = use.cost or Cost(), condition.read(found[4], draft)
    add_activated(replace(use, when=unless_true(both(use.when, build.negated(rule)))), paid, draft)
    less = replace(cost, number=max(cost.number - int(found[3]), 0))
    add_activated(replace(use, cost=less, when=unless_true(both(use.when, rule))), paid, draft)


@line(r"([-+]?)(\d+|X): (.+)")
def _loyalty(found: Found, draft: FaceDraft) -> None:
    """All of a planeswalker's abilities share its one use of the turn."""
    require(draft.face.loyalty.isdecimal() or found[1] != "-")
    n = X if found[2] == "X" else build.number(int(found[2]))
    draft.begin(AbilityScope(it="this", x=X if found[2] == "X" else None))
    steps, is_spent = effect_or_choice(found[3], draft), found[1] == "-"
    if not steps and (found[1] != "+" or draft.lacks_target):
        return
    paying = (build.step("remove_counters", n, text=LOYALTY),) * is_spent
    steps = (build.step("add_counters", n, text=LOYALTY),) * (found[1] == "+") + steps
    dying = build.step("move", when=build.negated(at_least(1, "counters", LOYALTY)), flags=["destroy"])
    is_gone = any(is_on_itself(step) and step.verb in ("move", "move_itself") for step in steps)
    does = not_as_price((*steps, *[dying] * (is_spent and not is_gone)))
    use = Use(does=does, when=unless_true(both(*draft.needs)), price=paying, name=found[1] + found[2])
    draft.add_use(_with_x_decided(use))
