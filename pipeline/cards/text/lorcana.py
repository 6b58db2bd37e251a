"""Lorcana's draws, looks and ink: on actions, when a card is played, and for exerting it."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import (
    ANY_CARD,
    Clause,
    N,
    always,
    counted,
    either,
    having,
    judged,
    may_if,
    moving,
    number,
    optional,
    steps_of,
)
from pipeline.language.abilities import Effects, Use
from pipeline.language.build import TRUE, compare, step, times, word
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps

_BEARS = re.compile(
    r"\bdraws?\b|(?:your|their|player's|players') (?:own )?(?:deck|inkwell|hand)|"
    r"⬡ less|⬡ more|for free|can't play this",
    re.IGNORECASE,
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_ABILITY_NAME = r"[^a-z⟳⬡]+? "
_PLAYED = re.compile(
    rf"{_ABILITY_NAME}When you play this (?:character|item|location)(?P<again> and when(?:ever)? [^,]+)?, "
    r"(?:if you have (?:a character named (?P<named>[^,]+) in play|(?P<others>\d) or more other characters in play), )?"
    r"(?P<does>.*)"
)
_EXERTED = re.compile(rf"{_ABILITY_NAME}⟳(?:, (?P<cost>\d) ⬡)?(?P<leaves>, Banish this item)? [—–-] (?P<does>.*)")
_CHEAPER = re.compile(
    rf"{_ABILITY_NAME}(?:If you have a character named (?P<named>[^,]+) in play|For each (?P<each>character|item) you "
    r"have in play), you pay (?P<less>\d) ⬡ less to play this (?:character|item)\."
)
_BOTTOM = r"on the bottom(?: of (?:your|the) deck)?(?: in any order)?"
_TOP = r"look at the top (\d) cards of your deck"
_CHOSEN = r"(?:up to \d )?chosen (?:opposing |damaged )?(?:character|location|item)s?(?: or location)?"


def _selector(words: str) -> Node | None:
    kinds = [re.fullmatch(r"(character|item|action|song|location)(?: cards?)?", each) for each in words.split(" or ")]
    return either(kind[1] if kind else None for kind in kinds)


def _ink(count: int, *, exerted: bool) -> Steps:
    """Return the steps that follow a card's move to the inkwell, which is exile."""
    return (step("income", count),) if exerted else (step("income", count), step("add", text=Cost(count)))


def _ink_from_top(found: re.Match[str]) -> Steps:
    count = int(found["n"] or 1)
    steps = (step("mill", count, to="exile"), *_ink(count, exerted=bool(found["exerted"])))
    return optional(steps) if found["may"] else steps


_CLAUSES: list[Clause] = [
    (rf"(?:draw|each player draws|chosen player draws) ({N}) cards?", counted("draw")),
    (rf"(?:you|each player) may draw ({N}) cards?", counted("draw", flags=["may"])),
    (rf"choose and discard ({N}) cards?", counted("discard")),
    (
        r"each player discards their hand and draws (\d) cards",
        lambda m: (step("discard", ALL), step("draw", int(m[1]))),
    ),
    (rf"put ({N}) cards? from your hand on the top of your deck(?: in any order)?", counted("discard", to="top")),
    (rf"put ({N}) cards? from your hand {_BOTTOM}", counted("discard", to="under")),
    (
        rf"{_TOP}\. (You may )?put (one|\d) into your hand(?: and|\. Put) the (?:rest|other) {_BOTTOM}",
        lambda m: moving("look", int(m[1]), ANY_CARD, take=number(m[3]), flags=may_if(m[2])),
    ),
    (
        rf"{_TOP}\. You may reveal (?:up to )?({N}) ([^.]+?) and put (?:it|them) into your hand\. "
        rf"Put the rest {_BOTTOM}",
        lambda m: moving("look", int(m[1]), _selector(m[3]), take=number(m[2]), flags=["may"]),
    ),
    (rf"{_TOP}\. Put one on the top of your deck and the other {_BOTTOM}", counted("look", to="top")),
    (
        rf"{_TOP}(?:\.| and) put them back(?: on the top of your deck)? in any order",
        counted("look", take=0, rest="top"),
    ),
    (rf"{_TOP}\. Put any number of them on the top or the bottom of your deck in any order", counted("scry")),
    (
        r"look at the top card of your deck(?:\.| and) put it on either the top or the bottom of your deck",
        always(step("scry")),
    ),
    (
        r"look at the top 2 cards of your deck\. Put one into your hand and the other "
        r"into your inkwell facedown and exerted",
        always(step("look", 2, rest="exile"), *_ink(1, exerted=True)),
    ),
    (
        r"(?:(?P<may>you may )?put|each player puts) the top (?:card|(?P<n>\d) cards) of (?:your|their) deck "
        r"into (?:your|their) inkwell facedown(?P<exerted> and exerted)?",
        _ink_from_top,
    ),
    # An action does what it can even with nothing to choose, so these are no condition of a draw beside them.
    (rf"deal \d damage to {_CHOSEN}|remove up to \d damage from {_CHOSEN}", always()),
    (
        rf"{_CHOSEN} (?:gets? [+-]\d [¤◊]|gains? [A-Z]\w+(?: \+\d)?) (?:this turn|until the start of your next turn)",
        always(),
    ),
    (rf"{_CHOSEN} can't (?:quest|challenge) during their next turn", always()),
    (r"(?:you )?gain \d lore|each opponent (?:loses \d lore|reveals their hand|chooses and discards a card)", always()),
]
# As the first step of an ability that is used, the card from the hand is its price.
_INK_FROM_HAND: Clause = (
    r"put any card from your hand into your inkwell facedown( and exerted)?",
    lambda m: (step("discard", to="exile"), *_ink(1, exerted=bool(m[1]))),
)


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    tags = record.facts.get("tags", frozenset())
    lines = [line for line in _REMINDER.sub("", record.faces[0].text).split("\n") if line]
    if "action" in tags:
        lines = [" ".join(line for line in lines if not line.startswith("Sing Together"))]
    text, bearing = CardText(), [line for line in lines if _BEARS.search(line)]
    if any("can't play this" in line for line in lines):
        return judged(text, bearing)
    for line in bearing:
        text = _with_ability(text, line, tags) or replace(text, unread=(*text.unread, line))
    return judged(text)


def _with_ability(text: CardText, line: str, tags: frozenset[str]) -> CardText | None:
    effects = text.effects
    if "action" in tags:
        does = steps_of(line, _CLAUSES)
        return CardText(Effects(does=does)) if does else None
    if (found := _PLAYED.fullmatch(line)) and not effects.does and (does := _when_played(found, tags)):
        return replace(text, effects=replace(effects, does=does), unread=text.unread + (line,) * bool(found["again"]))
    if (found := _EXERTED.fullmatch(line)) and not effects.uses:
        does = steps_of(found["does"], [*_CLAUSES, _INK_FROM_HAND]) or ()
        use = Use(Cost(int(found["cost"])) if found["cost"] else None, does, leaves=bool(found["leaves"]), taps=True)
        # A character cannot be exerted on the turn it is played.
        waits = TRUE if "character" in tags or "enters play exerted" in line else None
        return replace(text, effects=replace(effects, uses=(use,), tapped=waits)) if does else None
    if (found := _CHEAPER.fullmatch(line)) and not effects.cheaper:
        count = word("in_play", found["each"]) if found["each"] else _has_named(found["named"])
        return replace(text, effects=replace(effects, cheaper=times(count, int(found["less"]))))
    return None


def _has_named(name: str) -> Node:
    """Every version answers to the character's name."""
    return compare(word("in_play", having([either(name.split(" or ")), "character"])), ">=", 1)


def _when_played(found: re.Match[str], tags: frozenset[str]) -> Steps | None:
    does = steps_of(found["does"], _CLAUSES)
    if not (found["named"] or found["others"]):
        return does
    if not does or [each.verb for each in does] != ["draw"]:
        return None
    # The card itself is in play by now.
    least = int(found["others"] or 0) + ("character" in tags)
    holds = _has_named(found["named"]) if found["named"] else compare(word("in_play", "character"), ">=", least)
    return (replace(does[0], when=holds),)
