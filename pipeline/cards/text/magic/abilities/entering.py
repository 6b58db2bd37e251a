"""How a card enters play: tapped, with counters, with a choice, on a host, or at a price."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.drawbacks import is_drawback
from pipeline.cards.text.magic.flow import one_of
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.costs import price, sparing_itself
from pipeline.cards.text.magic.phrases.nouns import cards, noun
from pipeline.cards.text.magic.phrases.numbers import COUNTER, KEYWORD, MANA_COST, MANY, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import ANOTHER, DID, IS_THIS, X, at_least, both, constant, either, product
from pipeline.cards.text.magic.tags import COLOUR_NAMES
from pipeline.language import build
from pipeline.language.abilities import Boost, Pain, Trigger
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.steps import Step
from pipeline.language.words import KEYWORDS

_SHIELD = "A shield counter does not save a permanent from your own cards."
_UNPAID = "unpaid"  # the counter by which a copy remembers, from one step to the next, that its price was not paid
_HELPFUL = re.compile(r"gets \+|has indestructible and is goaded")
_HOSTILE = re.compile(
    r"(?:[Ee]nchanted \w+|\band|\bit) (?:can't attack|can't block|doesn't untap|gets -\w+/-|gets -[2-9X]|loses all)"
    r"|You control enchanted|(?:[Tt]ap|[Ee]xile|[Dd]estroy) enchanted|enchanted \w+'s controller"
)


@line(r"~ enters tapped")
def _tapped(found: Found, draft: FaceDraft) -> None:
    _enters_tapped(TRUE, draft)


@line(r"as (?:~|it) enters, choose a (?:color(?: other than (\w+))?|creature type)|as ~ enters, choose an opponent")
def _chooses(found: Found, draft: FaceDraft) -> None:
    draft.barred_colour = COLOUR_NAMES.get(found[1], "")


@line(
    rf"(?:if (?P<if>[^.]+?), )?(?:~|it) enters (?P<tapped>tapped )?with (?:(?P<n>{MANY})"
    rf"|a number of) (?P<name>{COUNTER}) counters? on (?:it|him|her)"
    r"(?: for each (?P<each>[^.]+)| equal to (?P<equal>[^.]+)|, where x is (?P<x>[^.]+)| if (?P<if_too>[^.]+))?"
)
def _with_counters(found: Found, draft: FaceDraft) -> None:
    name = found["name"].lower()
    require(name != "finality" and ("/" not in name or name in ("+1/+1", "-1/-1")))
    if name == "shield":
        draft.approximate(_SHIELD)
    if name in KEYWORDS:
        draft.add_static(Boost(IS_THIS, keywords=(name,), when=at_least(1, "counters", name)))
    draft.begin(AbilityScope(it="this", place=None, x=X if "{X}" in draft.face.cost else None))
    n = per(amount.read(found["x"] or found["equal"] or found["n"] or "", draft), found["each"], draft)
    if said := found["if"] or found["if_too"]:
        n = product(condition.read(said, draft), n)
    draft.add_counters(name, constant(n) or n.rewritten(_but_itself))
    if found["tapped"]:
        _enters_tapped(TRUE, draft)


def _but_itself(part: Node) -> Node | None:
    """Leave the card itself out of a count, since the game counts once it is in play and the text means before."""
    if (part.shape, part.value) != ("call", "in_play"):
        return None
    return build.word("in_play", both(*part.parts, ANOTHER))


@line(r"~ enters tapped (?:(unless)|if) ([^.]+)|if ([^.]+), ~ enters tapped")
def _tapped_unless(found: Found, draft: FaceDraft) -> None:
    draft.place = None
    rule = condition.attempt(found[2] or found[3], draft)
    draft.inexact |= not rule
    _enters_tapped((build.negated(rule) if found[1] else rule) if rule else TRUE, draft)


@line(r"as ~ enters, you may pay (\d) life\. if you don't, (?:it|~) enters tapped")
def _tapped_unless_paid(found: Found, draft: FaceDraft) -> None:
    draft.change(pain=Pain(int(found[1]), on_arrival=True))


@line(
    r"as ~ enters, you may reveal an? ([^.]+ card) from your hand\. "
    r"(?:if you don't, (?:it|~) enters tapped|~ enters tapped unless you revealed [^.]+ this way or (you"
    r" control [^.]+))"
)
def _tapped_unless_shown(found: Found, draft: FaceDraft) -> None:
    shown = at_least(1, "in_hand", cards(found[1], draft))
    _enters_tapped(build.negated(either(shown, condition.read(found[2], draft) if found[2] else FALSE)), draft)


@line(r"~ enters tapped unless [^.]+\. (.+)", rank=9)
@line(r"as ~ enters, you may [^.]+\. (?:if you don't, (?:it|~) enters tapped|~ enters tapped unless [^.]+)()", rank=9)
def _tapped_in_doubt(found: Found, draft: FaceDraft) -> None:
    """A way to enter untapped that is not understood is never taken."""
    require(not is_drawback(found[1]))
    draft.inexact = True
    _enters_tapped(TRUE, draft)


def _enters_tapped(rule: Node, draft: FaceDraft) -> None:
    draft.change(tapped=None if rule == FALSE else rule)


@line(r"~ doesn't untap during your untap step")
def _stays_tapped(found: Found, draft: FaceDraft) -> None:
    draft.change(stays_tapped=True)


@line(r"enchant ([^.]+)")
def _enchant(found: Found, draft: FaceDraft) -> None:
    """An Aura that harms its host goes on an opponent's card."""
    if found[1] in ("player", "opponent"):
        return
    group = noun.read(found[1], draft)
    require(group.zone == "play")
    is_hostile = group.whose == "theirs" or (
        group.whose != "yours" and _HOSTILE.search(draft.face.text) and not _HELPFUL.search(draft.face.text)
    )
    draft.enchants, draft.host = (group._replace(whose="theirs"), "theirs") if is_hostile else (group, "host")


@line(rf"when ~ enters, sacrifice it unless you pay ({MANA_COST})")
def _stays_for_mana(found: Found, draft: FaceDraft) -> None:
    require("land" in draft.types)  # what is left to pay with cannot be asked before a spell is cast
    cost = mana_cost(found[1])
    draft.assume(assumptions.PRICE)
    draft.play_only_if(build.word("can_cast", str(cost)))
    paying = build.step("pay", text=cost, flags=["may"])
    draft.add_trigger(Trigger("enters", (paying, build.step("move_itself", when=build.negated(DID)))))


@line(r"when ~ enters, sacrifice it unless you (return an? [^.]+ you control to its owner's hand)")
def _stays_for_a_card(found: Found, draft: FaceDraft) -> None:
    paying = _price_of_entering(found[1], draft)
    steps = replace(paying, flags=paying.flags | {"may"}), build.step("move_itself", when=build.negated(DID))
    draft.add_trigger(Trigger("enters", steps))


@line(
    r"if ~ would enter, (?:you may )?([^.]+) instead\. if you do, put ~ onto the battlefield\. "
    r"if you don't, put it into its owner's graveyard"
)
def _enters_at_a_price(found: Found, draft: FaceDraft) -> None:
    """Remove a copy whose price is not paid as an untapped card, with its mana, since it never entered."""
    paying = _price_of_entering(found[1], draft)
    steps = (
        paying,
        build.step("add_counters", text=_UNPAID, when=build.compare(DID, "<", paying.n)),
        build.step("discard", 1, draft.name, source="play", when=DID, flags=["untapped"]),
        build.step("move_itself", when=both(at_least(1, "counters", _UNPAID), build.negated(DID))),
    )
    draft.add_trigger(Trigger("enters", steps))


def _price_of_entering(text: str, draft: FaceDraft) -> Step:
    """Return the step that pays, and keep the card in hand until it can be paid, or written rules would waste it.

    An unused land whose mana is a use does not count towards a price of untapped lands, such as Lotus Vale's.
    """
    steps = sparing_itself(price(text, draft).steps)
    if [step.verb for step in steps] != ["discard"] or not (n := constant(steps[0].n)):
        raise NotUnderstoodError
    draft.assume(assumptions.PRICE)
    draft.play_only_if(at_least(n, "in_play" if steps[0].source == "play" else "in_hand", steps[0].selector))
    if "untapped" in steps[0].flags:
        colour = next((letter for name, letter in BASIC_LANDS.items() if name in text.lower()), "")
        draft.play_only_if(build.word("can_cast", colour * n or str(n)))
    return steps[0]


@line(r"if ~ is in your opening hand, you may begin the game with it on the battlefield")
def _leyline(found: Found, draft: FaceDraft) -> None:
    draft.add_trigger(Trigger("begins", (build.step("move", to="play"),), zone="hand"))


@line(r"((?:if [^.,]+, )?(?:~|it) enters with [^.]+ on it) and with ([a-z ]+)", rank=8)
def _enters_with_a_keyword(found: Found, draft: FaceDraft) -> None:
    require(found[1].startswith("If ~ was kicked, "))
    line.read(found[1], draft)
    line.read(f"As long as ~ was kicked, ~ has {found[2]}", draft)


@line(rf"~ enters with your choice of an? ({KEYWORD}) counter or an? ({KEYWORD}) counter on it")
def _enters_with_a_choice(found: Found, draft: FaceDraft) -> None:
    grants = [[build.step("grant", text=each, until="ever")] for each in found.groups()]
    draft.add_trigger(Trigger("enters", tuple(one_of(grants))))
