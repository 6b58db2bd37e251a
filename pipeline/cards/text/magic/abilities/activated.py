"""Activated abilities: when they may be used, how often, and whether they are simply a card's mana."""

import re
from dataclasses import replace

from pipeline.cards.text.magic import assumptions, lines
from pipeline.cards.text.magic.abilities.costs import Costs, read_costs
from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import Ability, Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.amounts import JUST_ENTERED, at_least, condition, count
from pipeline.cards.text.magic.phrases.kinds import both
from pipeline.cards.text.magic.phrases.numbers import COST, has_x, with_x
from pipeline.cards.text.magic.tags import SPELL_FRONT, symbols_tag
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger, Use
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps, plain_mana

_COSTS = r'([^:."•]+): '
_LIMIT = re.compile(
    r" Activate only (?:(as a sorcery|during your turn)|((?:as a sorcery and only )?once each turn)"
    r"|if ([^.]+?)(?: and only as a sorcery)?)\.$"
)
_BONUS = r"(?:When|If) (?:you spend this mana|you next cast|th(?:at|is) mana is spent)[^.]+\."
_ONLY_TAPS = Use(taps=True, repeats=True)
_MOST_SYMBOLS = 5  # of one colour, that devotion counts on one card


@line(rf"({COST}): Untap ~\.|At the beginning of your upkeep, you may pay ({COST})\. If you do, untap ~\.")
def _paid_untap(found: re.Match[str], draft: Draft) -> None:
    """Even the upkeep's is a use, since written rules would say yes to a trigger on every turn."""
    if not draft.effects.stays_tapped:
        raise NotUnderstoodError
    when = None
    if found[2]:
        draft.context.assumes.add(assumptions.UPKEEP)
        when = both(build.negated(at_least(1, "this_turn")), build.negated(at_least(1, "used")))
    draft.uses.append((found[0], Use(Cost.parse(found[1] or found[2]), (build.step("untap_itself"),), when)))


@line(rf"{_COSTS}Choose a color\. Add an amount of mana of that color equal to your devotion to that color\.")
def _devotion(found: re.Match[str], draft: Draft) -> None:
    costs = read_costs(found[1], draft.context)
    for colour in draft.context.deck.colours:
        cards = (both(symbols_tag(colour, n + 1), build.negated(SPELL_FRONT)) for n in range(_MOST_SYMBOLS))
        step = build.step("add", build.total(build.word("in_play", each) for each in cards), text=colour)
        _take(found[0], _with_steps(costs, (step,), draft.context), draft)


@line(rf"{_COSTS}(.+) This ability costs \{{1\}} less to activate for each ([^.]+)\.")
def _at_each_price(found: re.Match[str], draft: Draft) -> None:
    """An ability that can cost less is one for each price."""
    costs = _read(found[1], found[2], draft)
    use, cost, less = costs.use, costs.use.cost or Cost(), count(found[3], draft.context)
    for off in range(cost.number + 1):
        when = build.all_of([use.when, build.compare(less, ">=" if off == cost.number else "==", off)])
        _take(
            found[0], costs._replace(use=replace(use, cost=replace(cost, number=cost.number - off), when=when)), draft
        )


@line(r"\{T\}: (Add [^.]+\.) If ([^.]+), (?=[^.]*instead)(?:instead )?(add [^.]+?)(?: instead)?\.")
def _more_if(found: re.Match[str], draft: Draft) -> None:
    context = draft.context
    context.ability = Ability("play", is_activated=True)
    if not (usual := plain_mana(read_steps(found[1], context))):
        raise NotUnderstoodError
    draft.mana.append(usual)
    try:
        use = replace(_ONLY_TAPS, does=read_steps(found[3], context), when=condition(found[2], context))
        draft.uses.append((found[0], use))
    except NotUnderstoodError:
        if usual != Cost.parse("C"):  # only then is the other mana sure to be no worse
            raise
        context.inexact = True


@line(rf"{_COSTS}(.+?) ({_BONUS})")
def _mana_with_a_bonus(found: re.Match[str], draft: Draft) -> None:
    """The mana itself is free to spend. A card's own mana is there if it began the turn in play."""
    context = draft.context
    costs = _read(found[1], found[2], draft)
    _take(found[0], costs, draft)
    if not lines.bears(f" {found[3]}"):
        return
    spent = r"When (?:that mana is spent|you spend this mana) to cast "
    spells: list[str | Node]
    if match(spent + r"a creature spell that shares a creature type with your commander, scry 1\.", found[3]):
        spells = [both("creature", tag) for tag in context.deck.commanders_types]
    elif match(spent + r"your commander, scry X, where X is the number of times it's been cast [^.]+\.", found[3]):
        spells = ["commander"]
    else:
        context.inexact = True
        return
    context.assumes.add(assumptions.BONUS)
    gave = build.negated(JUST_ENTERED) if _own_mana(costs.use) else at_least(1, "used", context.name)
    if spells:
        draft.add_trigger(Trigger("cast", (build.step("scry"),), build.any_of(spells), when=gave, once=True))


@line(rf"{_COSTS}(.+)")
def _activated(found: re.Match[str], draft: Draft) -> None:
    if not draft.bears(found[0]):
        raise NotUnderstoodError
    if not has_x(found[1], found[2]):
        return _take(found[0], _read(found[1], found[2], draft), draft)
    draft.context.assumes.add(assumptions.X)
    for x in range(1, assumptions.MOST_X + 1):
        costs = _read(with_x(found[1], x), with_x(found[2], x), draft)
        _take(found[0], costs._replace(use=replace(costs.use, name=f"X = {x}")), draft)
    return None


def _read(cost_text: str, effect: str, draft: Draft) -> Costs:
    """Return the costs with the whole ability as their use."""
    context = draft.context
    costs = read_costs(cost_text, context)
    if draft.is_spell and not costs.from_hand:
        raise NotUnderstoodError
    rules = [costs.use.when]
    if limit := _LIMIT.search(effect):
        context.ability = Ability(None if costs.from_hand else "play")
        effect, costs = effect[: limit.start()], costs._replace(once=costs.once or bool(limit[2]))
        rules.append(condition(limit[3], context) if limit[3] else None)
    context.ability = Ability(costs.use.goes_to if costs.use.leaves else "play", is_activated=True)
    steps = read_steps(effect, context)
    when = build.all_of([*rules, *context.ability.needs])
    return _with_steps(costs._replace(use=replace(costs.use, when=when)), steps, context)


def _with_steps(costs: Costs, steps: Steps, context: Context) -> Costs:
    """An ability that only life would stop, or nothing, is had once a turn."""
    use = costs.use
    ends = use.taps or use.leaves or costs.runs_out or _uses_up_mana(use.cost, steps)
    context.inexact |= not (ends or costs.once)
    return costs._replace(use=replace(use, does=use.does + steps if steps else (), repeats=ends and not costs.once))


def _uses_up_mana(cost: Cost | None, steps: Steps) -> bool:
    gives_mana = any(step.verb in ("add", "untap", "create") or step.to == "play" for step in steps)
    return bool(cost and cost.mana_value and not gives_mana and not any("P" in symbol for symbol in cost.symbols))


def _own_mana(use: Use) -> Cost | None:
    return plain_mana(use.does) if replace(use, does=()) == _ONLY_TAPS else None


def _take(text: str, costs: Costs, draft: Draft) -> None:
    use = costs.use
    if costs.from_hand:
        effects = Effects(use.does, use.when, leaves=True, goes_to="exile" if use.goes_to == "exile" else None)
        draft.add_mode(Mode("discard", use.cost or Cost(), effects=effects))
    elif mana := _own_mana(use):
        draft.mana.append(mana)
    elif use.does:
        draft.uses.append((text, use))
