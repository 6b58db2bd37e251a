"""The lines that change what a card costs, or give another way to play it."""

import re
from dataclasses import replace

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.costs import read_price
from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import Ability, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import amount, condition, count
from pipeline.cards.text.magic.phrases.kinds import cards, mana_value, permanents
from pipeline.cards.text.magic.phrases.numbers import COST
from pipeline.cards.text.magic.tags import types_of
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Step


@line(r"As an additional cost to cast ~, (?!you may)([^.]+)\.")
def _additional_cost(found: re.Match[str], draft: Draft) -> None:
    price = read_price(found[1], draft.context, spares_itself=not draft.is_spell)
    if draft.price or any("untapped" in step.flags for step in price):
        raise NotUnderstoodError
    draft.price = price


@line(r"~ costs \{(\d)\} less to cast (?:for each ([^.]+)|if ([^.]+))\.")
def _cheaper(found: re.Match[str], draft: Draft) -> None:
    times = count(found[2], draft.context) if found[2] else condition(found[3], draft.context)
    _take_off(build.times(times, int(found[1])), draft)


@line(r"~ costs \{X\} less to cast, where X is ([^.]+)\.")
def _cheaper_by(found: re.Match[str], draft: Draft) -> None:
    _take_off(amount(found[1], draft.context), draft)


@line(r"Affinity for (\w+)")
def _affinity(found: re.Match[str], draft: Draft) -> None:
    _take_off(build.word("in_play", permanents(found[1], draft.context, plural=True)), draft)


def _take_off(less: Node, draft: Draft) -> None:
    draft.effects = replace(draft.effects, cheaper=build.total(filter(None, [draft.effects.cheaper, less])))


@line(rf"(Evoke|Flashback) ({COST})")
def _other_cost(found: re.Match[str], draft: Draft) -> None:
    draft.other_costs[found[1].lower()] = found[0], Cost.parse(found[2])


@line(rf"(Flashback)—({COST}), Pay \d life\.")
def _other_cost_with_life(found: re.Match[str], draft: Draft) -> None:
    draft.context.assumes.add(assumptions.LIFE)
    _other_cost(found, draft)


@line(rf"(?:[\w ]*cycling {COST}, )*[\w ]*cycling {COST}")
def _cycling(found: re.Match[str], draft: Draft) -> None:
    for kind, cost in re.findall(rf"(\w[\w ]*?)??[Cc]ycling ({COST})", found[0]):
        wanted = cards(kind[0].upper() + kind[1:], draft.context) if kind else None
        _discarded_for(build.step("search", 1, wanted) if wanted else build.step("draw"), "cycle", cost, draft)


@line(r"When you cycle ~, (.+)")
def _when_cycled(found: re.Match[str], draft: Draft) -> None:
    draft.context.ability = Ability("graveyard")
    steps, modes = read_steps(found[1], draft.context), draft.effects.modes
    if not steps or draft.context.ability.needs or [mode.name for mode in modes] != ["cycle"]:
        raise NotUnderstoodError
    cycle = replace(modes[0].effects, does=steps + modes[0].effects.does)
    draft.effects = replace(draft.effects, modes=(replace(modes[0], effects=cycle),))


@line(rf"Transmute ({COST})")
def _transmute(found: re.Match[str], draft: Draft) -> None:
    wanted = mana_value(Cost.parse(draft.face.cost or "0").mana_value)
    _discarded_for(build.step("search", 1, wanted), "transmute", found[1], draft)


def _discarded_for(step: Step, name: str, cost: str, draft: Draft) -> None:
    draft.add_mode(Mode(name, Cost.parse(cost), effects=Effects((step,), leaves=True)))


@line(
    r"~ enters with (?:(X) charge counters on it|a charge counter on it for each time it was kicked)\."
    r"|\{T\}: (?:Add \{C\}|Choose a color\. Add one mana of that color) for each charge counter on ~\."
    r"|Multikicker \{\d\}"
)
def _charged(found: re.Match[str], draft: Draft) -> None:
    """Each number of counters is a mode, which provides that much."""
    text, face = " ".join(draft.lines), draft.face
    kick = re.search(r"Multikicker \{(\d)\}", text)
    each = face.cost.count("X") if "with X charge" in text else int(kick[1]) if kick else 0
    gives = re.search(r"\{T\}: (?:Add \{(C)\}|Choose a color\. Add one mana of that color) for each charge", text)
    if not (gives and each and draft.types == ["artifact"] and re.fullmatch(r"(\{[0X]\})+", face.cost)):
        raise NotUnderstoodError
    draft.context.assumes.add(assumptions.X)
    for n in range(1, assumptions.MOST_X + 1) if found[0].startswith("~ enters") else ():
        provides = Cost.parse((gives[1] or (ANY_COLOUR if n == 1 else draft.context.chosen_colour())) * n)
        draft.add_mode(Mode(f"for {n * each}", Cost(n * each), provides, types_of(face)))
