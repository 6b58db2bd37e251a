"""How a card enters play: tapped, with counters, with a choice, or at a price."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.costs import read_price
from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.context import NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import DID, at_least, condition
from pipeline.cards.text.magic.phrases.kinds import cards
from pipeline.cards.text.magic.phrases.numbers import COST, NUMBER, number
from pipeline.cards.text.magic.tags import COLOUR_NAMES
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_CHOOSE = r"As (?:~|it) enters, choose a color(?: other than (\w+))?\."
_UNPAID = "unpaid"  # the counter by which a copy remembers, from one step to the next, that its price was not paid


@line(rf"~ enters tapped\.(?: {_CHOOSE})?")
def _tapped(found: re.Match[str], draft: Draft) -> None:
    _enters_tapped(build.TRUE, draft)
    if found[1]:
        _choose_a_colour(found, draft)


@line(_CHOOSE)
def _choose_a_colour(found: re.Match[str], draft: Draft) -> None:
    draft.context.barred_colour = COLOUR_NAMES.get(found[1], "")


@line(rf"~ enters (tapped )?with ({NUMBER}) ([a-z]+) counters? on it\.")
def _with_counters(found: re.Match[str], draft: Draft) -> None:
    if found[3] == "stun":
        raise NotUnderstoodError
    if found[3] in draft.context.counters:
        draft.effects = replace(draft.effects, counters=(*draft.effects.counters, (found[3], number(found[2]))))
    if found[1]:
        _enters_tapped(build.TRUE, draft)


@line(r"~ enters tapped unless ([^.]+)\.|If ([^.]+), ~ enters tapped\.")
def _tapped_unless(found: re.Match[str], draft: Draft) -> None:
    try:
        rule = condition(found[1] or found[2], draft.context)
    except NotUnderstoodError:
        draft.context.inexact = True
        return _enters_tapped(build.TRUE, draft)
    return _enters_tapped(build.negated(rule) if found[1] else rule, draft)


@line(r"As ~ enters, you may pay \d life\. If you don't, (?:it|~) enters tapped\.")
def _tapped_unless_paid(found: re.Match[str], draft: Draft) -> None:
    draft.context.assumes.add(assumptions.LIFE)


@line(
    r"As ~ enters, you may reveal (an? [^.]+) card from your hand\. "
    r"(?:If you don't, (?:it|~) enters tapped|~ enters tapped unless you revealed [^.]+ this way or "
    r"(you control [^.]+))\."
)
def _tapped_unless_shown(found: re.Match[str], draft: Draft) -> None:
    ways = [at_least(1, "in_hand", cards(found[1], draft.context))]
    ways += [condition(found[2], draft.context)] if found[2] else []
    _enters_tapped(build.negated(build.any_of(ways)), draft)


def _enters_tapped(rule: Node, draft: Draft) -> None:
    draft.effects = replace(draft.effects, tapped=None if rule == build.FALSE else rule)


@line(r"~ doesn't untap during your untap step\.")
def _stays_tapped(found: re.Match[str], draft: Draft) -> None:
    draft.effects = replace(draft.effects, stays_tapped=True)


@line(rf"When ~ enters, sacrifice it unless you pay ({COST})\.")
def _stays_for_mana(found: re.Match[str], draft: Draft) -> None:
    if "land" not in draft.types:  # what is left to pay with cannot be asked before a spell is cast
        raise NotUnderstoodError
    cost = Cost.parse(found[1])
    draft.context.assumes.add(assumptions.PRICE)
    draft.play_only_if(build.word("can_cast", str(cost)))
    paying = build.step("pay", text=cost, flags=["may"])
    draft.add_trigger(Trigger("enters", (paying, build.step("move_itself", when=build.negated(DID)))))


@line(r"When ~ enters, sacrifice it unless you (return an? .+ you control to its owner's hand)\.")
def _stays_for_a_card(found: re.Match[str], draft: Draft) -> None:
    paying = _price_of_entering(found[1], draft)
    steps = replace(paying, flags=paying.flags | {"may"}), build.step("move_itself", when=build.negated(DID))
    draft.add_trigger(Trigger("enters", steps))


@line(
    r"If ~ would enter, (?:you may )?([^.]+) instead\. If you do, put ~ onto the battlefield\. "
    r"If you don't, put it into its owner's graveyard\."
)
def _enters_at_a_price(found: re.Match[str], draft: Draft) -> None:
    """A copy whose price is not paid never enters, so it goes as an untapped card does, taking its mana with it."""
    paying = _price_of_entering(found[1], draft)
    steps = (
        paying,
        build.step("add_counters", text=_UNPAID, when=build.compare(DID, "<", paying.n)),
        build.step("discard", 1, draft.context.name, source="play", when=DID, flags=["untapped"]),
        build.step("move_itself", when=build.all_of([at_least(1, "counters", _UNPAID), build.negated(DID)])),
    )
    draft.add_trigger(Trigger("enters", steps))


def _price_of_entering(text: str, draft: Draft) -> Step:
    """Return the step that pays. Written rules would throw the card away, so it waits in hand until it can be paid."""
    steps = read_price(text, draft.context, spares_itself=True)
    if [step.verb for step in steps] != ["discard"]:
        raise NotUnderstoodError
    n = int(steps[0].n.value)
    draft.context.assumes.add(assumptions.PRICE)
    draft.play_only_if(at_least(n, "in_play" if steps[0].source == "play" else "in_hand", steps[0].selector))
    if "untapped" in steps[0].flags:
        colour = next((letter for name, letter in BASIC_LANDS.items() if name in text.lower()), "")
        draft.play_only_if(build.word("can_cast", colour * n or str(n)))
    return steps[0]
