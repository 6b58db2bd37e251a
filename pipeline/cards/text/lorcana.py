"""Lorcana's draws, looks and ink: on actions, when a card is played, and for exerting it."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import Clause, N, all_of, any_of, judged, look, number, step, steps_of
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost
from pipeline.language.names import quote

_INK = Mode("Extra Ink", provides=Cost(1))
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


def _selector(words: str) -> str | None:
    kinds = [re.fullmatch(r"(character|item|action|song|location)(?: cards?)?", each) for each in words.split(" or ")]
    return any_of(kind and quote(kind[1]) for kind in kinds)


def _named(name: str) -> str | None:
    """Every version answers to the character's name."""
    return any_of(map(quote, name.split(" or ")))


def _ink(count: int, exerted: str | None) -> str:
    return f'create({count}, "{_INK.name}"' + (', to="play tapped")' if exerted else ")")


def _ink_from_top(found: re.Match[str]) -> str:
    return f"mill({found[1] or 1}); {_ink(int(found[1] or 1), found[2])}"


_CLAUSES: list[Clause] = [
    (rf"(?:(?:you may )?draw|each player (?:may draw|draws)|chosen player draws) ({N}) cards?", "draw({})"),
    (rf"choose and discard ({N}) cards?", "discard({})"),
    (r"each player discards their hand and draws (\d) cards", "discard(all); draw({})"),
    (rf"put ({N}) cards? from your hand on the top of your deck(?: in any order)?", 'discard({}, to="top")'),
    (rf"put ({N}) cards? from your hand {_BOTTOM}", 'discard({}, to="under")'),
    (
        rf"{_TOP}\. (?:You may )?put (one|\d) into your hand(?: and|\. Put) the (?:rest|other) {_BOTTOM}",
        "look({}, take={})",
    ),
    (
        rf"{_TOP}\. You may reveal (?:up to )?({N}) ([^.]+?) and put (?:it|them) into your hand\. "
        rf"Put the rest {_BOTTOM}",
        lambda m: look(m[1], number(m[2]), _selector(m[3])),
    ),
    (rf"{_TOP}\. Put one on the top of your deck and the other {_BOTTOM}", 'look({}, take=1, to="top")'),
    (rf"{_TOP}(?:\.| and) put them back(?: on the top of your deck)? in any order", 'look({}, take=0, rest="top")'),
    (rf"{_TOP}\. Put any number of them on the top or the bottom of your deck in any order", "scry({})"),
    (r"look at the top card of your deck(?:\.| and) put it on either the top or the bottom of your deck", "scry(1)"),
    (
        r"look at the top 2 cards of your deck\. Put one into your hand and the other "
        r"into your inkwell facedown and exerted",
        f'look(2, take=1, rest="gone"); {_ink(1, "exerted")}',
    ),
    (
        r"(?:(?:you may )?put|each player puts) the top (?:card|(\d) cards) of (?:your|their) deck into (?:your|their) "
        r"inkwell facedown( and exerted)?",
        _ink_from_top,
    ),
    # An action does what it can even with nothing to choose, so these are no condition of a draw beside them.
    (rf"deal \d damage to {_CHOSEN}|remove up to \d damage from {_CHOSEN}", ""),
    (rf"{_CHOSEN} (?:gets? [+-]\d [¤◊]|gains? [A-Z]\w+(?: \+\d)?) (?:this turn|until the start of your next turn)", ""),
    (rf"{_CHOSEN} can't (?:quest|challenge) during their next turn", ""),
    (r"(?:you )?gain \d lore|each opponent (?:loses \d lore|reveals their hand|chooses and discards a card)", ""),
]
# As the first step of an ability that is used, the card from the hand is its price.
_INK_FROM_HAND: Clause = (
    r"put any card from your hand into your inkwell facedown( and exerted)?",
    lambda m: f"discard(1); {_ink(1, m[1])}",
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
    steps = f"{text.effects.does} {text.effects.use and text.effects.use.does}"
    return judged(replace(text, tokens=(_INK,) if _INK.name in steps else ()))


def _with_ability(text: CardText, line: str, tags: frozenset[str]) -> CardText | None:
    effects = text.effects
    if "action" in tags:
        does = steps_of(line, _CLAUSES)
        return CardText(Effects(does=does)) if does else None
    if (found := _PLAYED.fullmatch(line)) and not effects.does and (does := _when_played(found, tags)):
        return replace(text, effects=replace(effects, does=does), unread=text.unread + (line,) * bool(found["again"]))
    if (found := _EXERTED.fullmatch(line)) and not effects.use:
        does = steps_of(found["does"], [*_CLAUSES, _INK_FROM_HAND])
        use = Use(Cost(int(found["cost"])) if found["cost"] else None, does, leaves=bool(found["leaves"]), taps=True)
        # A character cannot be exerted on the turn it is played.
        waits = "true" if "character" in tags or "enters play exerted" in line else None
        return replace(text, effects=replace(effects, use=use, tapped=waits)) if does else None
    if (found := _CHEAPER.fullmatch(line)) and not effects.cheaper:
        count = f'played("{found["each"]}")' if found["each"] else f"({_has_named(found['named'])})"
        return replace(text, effects=replace(effects, cheaper=f"{found['less']} * {count}"))
    return None


def _has_named(name: str) -> str:
    return f"""played({all_of([_named(name), '"character"'])}) >= 1"""


def _when_played(found: re.Match[str], tags: frozenset[str]) -> str | None:
    does = steps_of(found["does"], _CLAUSES)
    if not (found["named"] or found["others"]):
        return does
    if not (draws := re.fullmatch(r"draw\((\d)\)", does or "")):
        return None
    # The card itself is in play by now.
    least = int(found["others"] or 0) + ("character" in tags)
    holds = _has_named(found["named"]) if found["named"] else f'played("character") >= {least}'
    return step("draw", f"{draws[1]} * ({holds})", "")
