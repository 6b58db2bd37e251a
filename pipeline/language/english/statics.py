"""The static abilities that change numbers or permit plays, each as a clause."""

from pipeline.language.abilities import Boost, Change, Discount, Permit
from pipeline.language.build import FALSE
from pipeline.language.build import number as as_node
from pipeline.language.english.rules import cards, number, one_of, pointed_at
from pipeline.language.english.steps import body
from pipeline.language.english.terms import ENDS_IN_EXILE, PLACES, keywords, listed
from pipeline.language.nodes import Node

_CHANGED = {
    "tokens": "the number of {several} that you create",
    "counters": "the number of counters put on {one}",
    "+1/+1 counters": 'the number of "+1/+1" counters put on {one}',
    "-1/-1 counters": 'the number of "-1/-1" counters put on {one}',
    "uses": "the number of times that the uses and the mana of {one} can be had",
    "damage": "the damage that {one} deals",
    "combat damage": "the combat damage that {one} deals",
    "other damage": "the damage that {one} deals outside combat",
    "life gained": "the life that you gain",
    "life drained": "the life that an opponent loses",
    "draws": "the number of cards that you draw, the turn's own draw aside,",
    "triggers": "the number of times that a trigger of {one} is set off",
    "enters triggers": "the number of times that {one} sets off a trigger by entering play",
    "dies triggers": "the number of times that {one} sets off a trigger by dying",
    "attacks triggers": "the number of times that {one} sets off a trigger by attacking",
    "retreat cost": "the Retreat Cost of {one}",
    "attack cost": "the Colorless Energy in the attacks of {one}",
    "waived energy": "the Energy of any type that the attacks of {one} can do without",
    "room": "the number of Pokemon that you can have in play",
}


def each_in_play(selector: Node) -> str:
    return pointed_at(selector) or f"each {cards(selector, where='in play')}"


def discount(static: Discount) -> str:
    by, spells = as_node(static.by), cards(static.of, plural=True) if static.of else "spells"
    size, way = (by.parts[0], "more") if by.shape == "minus" else (by, "less")
    if size.shape == "number":
        return f"{spells} cost {size.value} {way} to cast"
    return f"{spells} cost {way} to cast, by {number(size)}"


def boost(static: Boost) -> str:
    parts = []
    if static.base and not (static.power and static.toughness):
        given = {"power": static.power, "toughness": static.toughness}
        parts += [f"has a base {name} of {number(amount)}" for name, amount in given.items() if amount]
    elif static.power or static.toughness:
        numbers = "".join(body(static.power or FALSE, static.toughness or FALSE, signed=not static.base))
        parts.append(f"has base power and toughness {numbers}" if static.base else f"gets {numbers}")
    parts += [
        f"{verb} {keywords(names)}" for verb, names in (("has", static.keywords), ("loses", static.lacks)) if names
    ]
    return f"{each_in_play(static.of)} {listed(parts or ['is unchanged'])}"


def change(static: Change) -> str:
    one, plus = one_of(static.of), as_node(static.plus)
    if static.what not in _CHANGED:
        return _yes_or_no(static, one, plus)
    size, way = (plus.parts[0], "lowered") if plus.shape == "minus" else (plus, "raised")
    times = {1: "", 2: "doubled", 3: "tripled"}.get(static.times, f"multiplied by {static.times}")
    how = " and then ".join(filter(None, [f"{way} by {number(size)}" * (plus != FALSE), times]))
    return f"{_CHANGED[static.what].format(one=one, several=cards(static.of, plural=True))} is {how or 'unchanged'}"


def _yes_or_no(static: Change, one: str, plus: Node) -> str:
    holds = static.times > 0 and plus.shape != "minus"
    if static.what == "tapped":
        said = f"{one} enters {'tapped' if holds else 'untapped'}"
    elif static.what == "abilities":
        said = f"{one} {'keeps' if holds else 'loses'} its abilities"
    elif static.what == "doubled energy":
        said = f"{one} provides {'twice ' * holds}its Energy"
    else:
        said = f"{one} that would go to the graveyard is {'exiled instead' if holds else 'not exiled instead'}"
    return f"{said} if {number(plus)} is more than 0" if holds and plus.shape != "number" else said


def permit(static: Permit) -> str:
    which = one_of(static.of) if static.once else cards(static.of, plural=True)
    if static.is_own:
        return "you see it and may play it"
    terms = " without paying the cost" * static.free + ENDS_IN_EXILE * static.exiles
    terms += ", where you see no other card" * static.hidden
    return f"{'once a turn ' * static.once}you may play {which} from {PLACES[static.place][0]}{terms}"
