"""The clauses that pay a cost, or an amount of your choice, while an ability runs."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, match, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.costs import ENERGY, price
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, DID, LIFE, X, both, your_counters
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

_MOST_PAID = 12
_MOST_X = f"An X that is paid while an ability runs is at most {_MOST_PAID}."

_PAID = build.word("memo", "paid")


def _deciding(most: Node, context: Context) -> list[Step]:
    context.x, context.x_is_defined, context.x_means = _PAID, False, ""
    return [build.step("decide", most), build.step("remember", CHOICE, text="paid")]


def _any_mana(times: int, beside: str, context: Context) -> list[Step]:
    """Return the steps that choose an X which the mana at hand covers, and pay it."""
    context.assume(_MOST_X)
    costs = (mana_cost(f"{{{n * times}}}", beside) for n in range(1, _MOST_PAID + 1))
    most = build.total(build.word("can_cast", str(cost)) for cost in costs)
    if limit := match(r"less than or equal to (.+)", context.x_means):
        much = limit[1] in ("the amount of life you gained", "the amount of life you lost")
        most = build.call("lesser", most, amount.read("that much" if much else limit[1], context))
    else:
        require(not context.x_means)
    fixed = [build.step("pay", text=mana_cost(beside), when=_PAID)] if beside else []
    return [*_deciding(most, context), *fixed, build.step("pay", _PAID, text=mana_cost(f"{{{times}}}"), when=_PAID)]


@connective(r"you may pay ((?:\{X\})+)((?:\{[WUBRG\d]\})*)\. (?:if|when) you do, ([^.]+)", rank=-2)
def _pay_x(found: Found, context: Context) -> list[Step]:
    """An X of 0 stands for declining, but a search may be worth making for it."""
    steps, does = _any_mana(found[1].count("X"), found[2], context), with_own_targets(found[3], context)
    if not found[2] and [step.verb for step in does] == ["search"]:
        return [*steps, replace(does[0], flags=does[0].flags | {"may"})]
    return steps + only_if(_PAID, does)


@connective(
    r"(?:starting with you, each player|each player starting with you) may pay any amount of mana\. ([^.]+)", rank=-2
)
def _join_forces(found: Found, context: Context) -> list[Step]:
    require(context.x_means == "the total amount of mana paid this way")
    context.x_means = ""
    return _any_mana(1, "", context) + steps_of(found[1], context)


@connective(
    r"(?:then )?(?:you may )?pay (?:(any amount of)|one or more) \{E\}\. (?:(?:if|when) you do, )?([^.]+)", rank=-2
)
def _pay_any_energy(found: Found, context: Context) -> list[Step]:
    require(not context.x_means or re.fullmatch(r"the amount of \{E\} paid this way", context.x_means))
    steps = _deciding(your_counters(ENERGY), context)
    steps.append(build.step("remove_counters", _PAID, text=ENERGY, on="you"))
    context.much = _PAID
    does = with_own_targets(re.sub(r"the amount of \{E\} paid this way", "that much", found[2]), context)
    return steps + (does if found[1] else only_if(_PAID, does))


@connective(r"you may tap x untapped ([^.]+)\. if you do, ([^.]+)", rank=-2)
def _tap_any_number(found: Found, context: Context) -> list[Step]:
    choice = build.step("choose", ALL, noun.read(found[1], context).selector, flags=["may", "untapped"])
    context.x, context.x_is_defined = _PAID, False
    steps = [choice, build.step("tap", on="it"), build.step("remember", DID, text="paid")]
    return steps + only_if(_PAID, with_own_targets(found[2], context))


@connective(
    rf"you may pay ({MANA_COST}) any number of times\. when you pay this cost one or more times, ([^.]+)", rank=-2
)
def _pay_again_and_again(found: Found, context: Context) -> list[Step]:
    context.assume(_MOST_X)
    most = build.total(build.word("can_cast", str(mana_cost(found[1] * n))) for n in range(1, _MOST_PAID // 2 + 1))
    steps = [*_deciding(most, context), build.step("pay", _PAID, text=mana_cost(found[1]), when=_PAID)]
    return steps + only_if(_PAID, with_own_targets(found[2].replace("that many", "X"), context))


@connective(rf"you may pay ({MANA_COST}) and (\d) life\. if you do, ([^.]+)", rank=-2)
def _pay_mana_and_life(found: Found, context: Context) -> list[Step]:
    pays = build.step("pay", text=mana_cost(found[1]), when=build.compare(LIFE, ">", int(found[2])), flags=["may"])
    return [pays, *only_if(DID, [build.step("lose_life", int(found[2])), *with_own_targets(found[3], context)])]


@connective(r"you may (collect evidence \d+)\. (?:if|when) you do, ([^.]+)", rank=-2)
def _pay_with_evidence(found: Found, context: Context) -> list[Step]:
    paid = price(found[1], context)
    return _deciding(both(paid.when), context) + only_if(_PAID, [*paid.steps, *with_own_targets(found[2], context)])


@connective(r"(.+?) unless you (tap an untapped [^,]+)", rank=8)
def _unless_you_tap(found: Found, context: Context) -> list[Step]:
    require(context.it != "it")
    choice, taps = price(found[2], context).steps
    context.it = context.it or "this"
    return [
        replace(choice, flags=choice.flags | {"may"}),
        taps,
        *only_if(build.negated(DID), steps_of(found[1], context)),
    ]


@clause(r"x can't be 0")
def _x_is_not_zero(found: Found, context: Context) -> list[Step]:
    require(context.x == X)
    context.need(build.compare(X, ">=", 1))
    return []
