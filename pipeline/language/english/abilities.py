"""What a card does, as one sentence for each of its abilities."""

from collections.abc import Iterator
from typing import assert_never

from pipeline.language.abilities import (
    NO_EFFECTS,
    AddsTag,
    Allows,
    Attack,
    Boost,
    Change,
    Discount,
    Effects,
    EvolvesEarly,
    ExtraMana,
    Grants,
    Help,
    Mode,
    Pain,
    Permit,
    Static,
    Trigger,
    Use,
    Way,
)
from pipeline.language.build import FALSE, TRUE
from pipeline.language.energy import energy_in_words
from pipeline.language.english.rules import cards, clause, number, one_of
from pipeline.language.english.statics import boost, change, discount, each_in_play, permit
from pipeline.language.english.steps import body, commands
from pipeline.language.english.terms import PLACES, keywords
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.words import WORDS

_GIVING_UP = {"graveyard": "give it up", "exile": "exile it", "hand": "return it to your hand"}
_IN_COMBAT = "between attacking and dealing damage"
# What the word `amount` is, in a trigger on each event.
_AMOUNTS = {
    **dict.fromkeys(("hits", "damages", "wounded"), "the damage dealt"),
    **dict.fromkeys(("lost_life", "drained"), "the life lost"),
    "gained_life": "the life gained",
    "grows": "the number of counters put",
    "attack": "the number of attackers",
}


def sentences(effects: Effects) -> Iterator[str]:
    """Yield one sentence for each ability, without its capital and its full stop."""
    if effects.played_from != NO_EFFECTS.played_from:
        yield f"it is played from {_zones(effects)}" if effects.played_from else _never_played(effects)
    yield from _abilities(effects)
    yield from map(_mode, effects.modes)


def _never_played(effects: Effects) -> str:
    return "it is played only in one of its ways" if effects.ways else "it is never played"


def _abilities(effects: Effects) -> Iterator[str]:
    yield from _body(effects)
    yield from _on_the_bench(effects)
    yield from _terms(effects)
    yield from _entering(effects)
    yield from _played(effects)
    yield from map(_way, effects.ways)
    if effects.dredge:
        yield f"in place of a draw, you may mill {effects.dredge} and return it from the graveyard to your hand"
    yield from map(_trigger, effects.triggers)
    yield from (f"{_while(static)}, {_static(static)}" for static in effects.statics)
    yield from map(_use, effects.uses)
    yield from map(_attack, effects.attacks)


def _on_the_bench(effects: Effects) -> Iterator[str]:
    if effects.evolves_from:
        yield f"it evolves from {effects.evolves_from}"
    if effects.first_stage:
        yield f"its Basic is {effects.first_stage}"
    facts = [f"has {effects.hp} HP"] * bool(effects.hp)
    facts += [f"retreats for {effects.retreat}"] * (effects.retreat is not None)
    if facts:
        yield f"it {' and '.join(facts)}"
    if effects.energy:
        gifts = (energy_in_words(e.gives) + (f" if {clause(e.when)}" if e.when else "") for e in effects.energy)
        yield f"attached, it provides {'; else '.join(gifts)}"


def _attack(attack: Attack) -> str:
    parts = [
        f'the attack "{attack.name}" takes {energy_in_words(attack.cost)}',
        *["even on the first player's turn 1"] * attack.first_turn,
        *([f"if {clause(attack.when)}"] if attack.when else []),
    ]
    return ", ".join(parts) + (f": {commands(attack.does)}" if attack.does else "")


def _zones(effects: Effects | Way) -> str:
    return " or ".join(PLACES[zone][0] for zone in effects.played_from)


def _body(effects: Effects) -> Iterator[str]:
    if effects.power and effects.toughness:
        yield f"it is {''.join(body(effects.power, effects.toughness, signed=False))}"
    elif amount := effects.power or effects.toughness:
        yield f"its {'power' if effects.power else 'toughness'} is {number(amount)}"
    if effects.keywords:
        yield f"it has {keywords(effects.keywords)}"
    if effects.creature_if:
        yield f"in play, it is a creature only while {clause(effects.creature_if)}"
    if effects.pain:
        yield _pain(effects.pain)


def _pain(pain: Pain) -> str:
    mana = f"its mana, other than {pain.painless}," if pain.painless else "its mana"
    return f"{'on the turn that it enters, ' * pain.on_arrival}using {mana} costs {pain.life} life"


def _terms(effects: Effects) -> Iterator[str]:
    if effects.when:
        plain = {TRUE: "it can be played", FALSE: "it is never played"}
        yield plain.get(effects.when) or f"it can be played only if {clause(effects.when)}"
    if effects.fee:
        yield f"playing it costs {effects.fee}"
    if effects.cheaper:
        yield f"it costs less by {number(effects.cheaper)}"
    if effects.dearer:
        yield f"it costs more by {number(effects.dearer)}"
    if effects.in_combat:
        yield f"it is played only {_IN_COMBAT}"
    if effects.price:
        yield f"as a further cost, {commands(effects.price)}"
    if effects.helped_by:
        yield _help(effects.helped_by)


def _help(helped_by: Help) -> str:
    how = "tap in play" if helped_by.zone == "play" else "exile from the graveyard"
    pays = "1 of its cost, or one symbol of that card's colour" if helped_by.coloured else "1 of its cost's number"
    return f"each {cards(helped_by.of)} that you {how} pays for {pays}"


def _entering(effects: Effects) -> Iterator[str]:
    if effects.tapped and effects.tapped != FALSE:
        yield "it enters tapped" + ("" if effects.tapped == TRUE else f" if {clause(effects.tapped)}")
    if effects.counters:
        yield "it enters with " + " and ".join(_counters(*each) for each in effects.counters)
    if effects.stays_tapped:
        yield "it does not untap as your turn begins"


def _counters(name: str, amount: int | Node) -> str:
    said = number(amount) if isinstance(amount, Node) else str(amount)
    return f'as many "{name}" counters as {said}' if " " in said else f'{said} "{name}" counter{"s" * (said != "1")}'


def _way(way: Way) -> str:
    zones = "" if way.played_from == NO_EFFECTS.played_from else f" from {_zones(way) or 'nowhere'}"
    parts = [
        f'or play it{zones} as "{way.name}" for {"its usual cost" if way.cost is None else way.cost}',
        *([f"only if {clause(way.when)}"] if way.when and way.when != TRUE else []),
        *[f"only {_IN_COMBAT}"] * way.in_combat,
        *([f"as a further cost, {commands(way.price)}"] if way.price else []),
        *([] if way.does is None else [f"in place of its usual steps: {commands(way.does) or 'nothing happens'}"]),
        *([f"once played, it goes {PLACES[way.goes_to][1]}"] if way.goes_to else []),
    ]
    return "; ".join(parts)


def _played(effects: Effects) -> Iterator[str]:
    does, goes = commands(effects.does), effects.goes_to and f"it goes {PLACES[effects.goes_to][1]}"
    if effects.leaves:
        leaves = goes or "it goes into the graveyard"
        yield f"when played, {leaves}; then {does}" if does else f"{leaves} at once"
        return
    if does:
        yield f"when played: {does}"
    if goes:
        yield "it stays in play" if effects.goes_to == "play" else f"once played, {goes}"


def _trigger(trigger: Trigger) -> str:
    subject = "it" if trigger.of is None else f"another {cards(trigger.of)}" if trigger.other else one_of(trigger.of)
    parts = [
        *[f"while it is in {PLACES[trigger.zone][0]}"] * (trigger.zone != "play"),
        f"{'whenever' if trigger.of else 'when'} {EVENTS[trigger.event].english.format(subject)}",
        *([f"if {clause(trigger.when)}"] if trigger.when else []),
        *["at most once a turn"] * trigger.once,
        *["only once for several at a time"] * trigger.batched,
    ]
    amount = WORDS["amount"].english
    return f"{', '.join(parts)}: {commands(trigger.does)}".replace(amount, _AMOUNTS.get(trigger.event, amount))


def _while(static: Static) -> str:
    zone = static.zone if isinstance(static, Discount | Boost) else "play"
    when = static.when if isinstance(static, Discount | Boost | Change | Permit | EvolvesEarly) else None
    where = "on top of the deck" if isinstance(static, Permit) and static.is_own else f"in {PLACES[zone][0]}"
    return f"while it is {where}" + (f" and {clause(when, within='and')}" if when else "")


def _static(static: Static) -> str:
    match static:
        case Allows(tag, more):
            return f'{more} more "{tag}" card{"s" * (more != 1)} may be played each turn'
        case Discount():
            return discount(static)
        case Boost():
            return boost(static)
        case Change():
            return change(static)
        case Permit():
            return permit(static)
        case Grants(of, use):
            return f"{each_in_play(of)} has this use ({_use(use)})"
        case ExtraMana(of, mana, only_with):
            given = f"{mana} as well" if mana else "one more mana of a type that it made"
            return f"whenever {one_of(of)} is tapped for {only_with or 'mana'}, it gives {given}"
        case EvolvesEarly(of, into):
            return f"{each_in_play(of)} can evolve{f' into {one_of(into)}' if into else ''} without waiting a turn"
        case AddsTag(of, tag):
            return f'{each_in_play(of)} is also "{tag}"'
    assert_never(static)


def _use(use: Use) -> str:
    is_limited_by_its_price = use.zone != "play" or (use.repeats and (use.taps or use.leaves))
    parts = [
        *[f'as "{use.name}"'] * bool(use.name),
        *[f"while it is in {PLACES[use.zone][0]}"] * (use.zone != "play"),
        *[_IN_COMBAT] * use.in_combat,
        *["any number of times" if use.repeats else "once a turn"] * (not is_limited_by_its_price),
        *([f"if {clause(use.when)}"] if use.when else []),
        *[f"pay {use.cost}"] * bool(use.cost),
        *["tap it"] * use.taps,
        *[_GIVING_UP[use.goes_to]] * use.leaves,
        *([commands(use.price)] if use.price else []),
    ]
    return f"{', '.join(parts)}: {commands(use.does) or 'nothing happens'}"


def _mode(mode: Mode) -> str:
    effects = mode.effects
    name = f'"{mode.name}"' + (f" ({', '.join(sorted(mode.tags))})" if mode.tags else "")
    zones = "" if effects.played_from == NO_EFFECTS.played_from else f" from {_zones(effects)}"
    played = f"or play it{zones} as {name}" + (f" for {mode.cost}" if mode.cost else "")
    lead = played if effects.played_from else f"it has the face {name}"
    return "; ".join([lead, *[f"it provides {mode.provides}"] * bool(mode.provides), *_abilities(effects)])
