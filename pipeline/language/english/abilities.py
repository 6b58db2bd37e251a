"""What a card does, as one sentence for each of its abilities."""

from collections.abc import Iterator
from typing import assert_never

from pipeline.language.abilities import (
    NO_EFFECTS,
    AddsTag,
    Allows,
    Discount,
    Effects,
    ExtraMana,
    Grants,
    Mode,
    Static,
    Trigger,
    Use,
)
from pipeline.language.build import FALSE, TRUE
from pipeline.language.english.rules import a, cards, clause, number
from pipeline.language.english.steps import PLACES, commands
from pipeline.language.events import EVENTS

_GIVING_UP = {"graveyard": "give it up", "exile": "exile it", "hand": "return it to your hand"}


def sentences(effects: Effects) -> Iterator[str]:
    """Yield each without its capital and its full stop."""
    if effects.played_from != NO_EFFECTS.played_from:
        yield f"it is played from {_zones(effects)}" if effects.played_from else "it is never played"
    yield from _abilities(effects)
    yield from map(_mode, effects.modes)


def _abilities(effects: Effects) -> Iterator[str]:
    yield from _terms(effects)
    yield from _entering(effects)
    yield from _played(effects)
    yield from map(_trigger, effects.triggers)
    yield from (f"while it is in play, {_static(static)}" for static in effects.statics)
    yield from map(_use, effects.uses)


def _zones(effects: Effects) -> str:
    return " or ".join(PLACES[zone][0] for zone in effects.played_from)


def _terms(effects: Effects) -> Iterator[str]:
    if effects.when:
        plain = {TRUE: "it can be played", FALSE: "it is never played"}
        yield plain.get(effects.when) or f"it can be played only if {clause(effects.when)}"
    if effects.fee:
        yield f"playing it costs {effects.fee}"
    if effects.cheaper:
        yield f"it costs less by {number(effects.cheaper)}"


def _entering(effects: Effects) -> Iterator[str]:
    if effects.tapped and effects.tapped != FALSE:
        yield "it enters tapped" + ("" if effects.tapped == TRUE else f" if {clause(effects.tapped)}")
    if effects.counters:
        yield "it enters with " + " and ".join(f'{n} "{name}" counter{"s" * (n != 1)}' for name, n in effects.counters)
    if effects.stays_tapped:
        yield "it does not untap as your turn begins"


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
    subject = "it" if trigger.of is None else f"another {cards(trigger.of)}" if trigger.other else a(cards(trigger.of))
    parts = [
        *[f"while it is in {PLACES[trigger.zone][0]}"] * (trigger.zone != "play"),
        f"{'whenever' if trigger.of else 'when'} {EVENTS[trigger.event].english.format(subject)}",
        *([f"if {clause(trigger.when)}"] if trigger.when else []),
        *["at most once a turn"] * trigger.once,
    ]
    return f"{', '.join(parts)}: {commands(trigger.does)}"


def _static(static: Static) -> str:
    match static:
        case Allows(tag, more):
            return f'{more} more "{tag}" card{"s" * (more != 1)} may be played each turn'
        case Discount(of, by):
            return f"{cards(of, plural=True) if of else 'spells'} cost {by} less to cast"
        case Grants(of, use):
            return f"each {cards(of)} in play has this use ({_use(use)})"
        case ExtraMana(of, mana, only_with):
            given = f"{mana} as well" if mana else "one more mana of a type that it made"
            return f"whenever {a(cards(of))} is tapped for {only_with or 'mana'}, it gives {given}"
        case AddsTag(of, tag):
            return f'each {cards(of)} in play is also "{tag}"'
    assert_never(static)


def _use(use: Use) -> str:
    is_limited_by_its_price = use.repeats and (use.taps or use.leaves)
    parts = [
        *[f'as "{use.name}"'] * bool(use.name),
        *["any number of times" if use.repeats else "once a turn"] * (not is_limited_by_its_price),
        *([f"if {clause(use.when)}"] if use.when else []),
        *[f"pay {use.cost}"] * bool(use.cost),
        *["tap it"] * use.taps,
        *[_GIVING_UP[use.goes_to]] * use.leaves,
    ]
    return f"{', '.join(parts)}: {commands(use.does) or 'nothing happens'}"


def _mode(mode: Mode) -> str:
    effects = mode.effects
    name = f'"{mode.name}"' + (f" ({', '.join(sorted(mode.tags))})" if mode.tags else "")
    zones = "" if effects.played_from == NO_EFFECTS.played_from else f" from {_zones(effects)}"
    played = f"or play it{zones} as {name}" + (f" for {mode.cost}" if mode.cost else "")
    lead = played if effects.played_from else f"it has the face {name}"
    return "; ".join([lead, *[f"it provides {mode.provides}"] * bool(mode.provides), *_abilities(effects)])
