"""The plays that the can_cast search may make, as needs and changes on the places of a position."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

import numpy as np

from pipeline.engines.simulate.code import Code
from pipeline.engines.simulate.layout import MAY_PLAY, MEMORY_BITS, POWER, UNSPENT
from pipeline.engines.simulate.table import numbers, salts
from pipeline.rules.casting import PowerSource, Price
from pipeline.rules.scenario import Scenario

_INFLUENCE = 3  # the place of the first colour

Needs = list[tuple[tuple[int, ...], int]]  # places, and what they must add up to
Changes = dict[int, int]

# Tried in this order, a line that works is mostly found at once: depleted power early, and fetches before they are due.
_ORDER = ("fetch", "depleted", "power", "influence")


def search_fields(scenario: Scenario, code: Code) -> dict[str, Any]:
    sources = sorted(
        {kind.source for kind in scenario.kinds if kind.source}, key=lambda p: (_ORDER.index(p.role), repr(p))
    )
    idle = _INFLUENCE + len(ascii_uppercase)  # a colour is a letter
    # Each source has a place, and the next one holds the power cards that it has fetched.
    place = {play: idle + 1 + 2 * number for number, play in enumerate(sources)}
    ways = [(place[play], *way) for play in sources for way in _ways_to_play(play, place[play])]
    for fetch in (play for play in sources if play.role == "fetch"):
        fetched = PowerSource("power", Price(0, ()), fetch.power, fetch.gains)
        ways += [(place[fetch], *way) for way in _ways_to_play(fetched, place[fetch] + 1)]
    plays = [(needs, changes) for _, needs, changes in ways]
    places = idle + 1 + 2 * len(place)
    place_salts = salts(places + 2)  # and one for the turn, and one for the search
    asked = np.zeros((scenario.last_turn + 1, len(scenario.query.casts)), np.int64)
    for turn, goal in zip(scenario.turns, scenario.query.goals, strict=True):
        if goal.uses("cast"):
            asked[turn, [term.which for term in goal.terms() if term.source == "cast"]] = 1
    return {
        "casts": len(scenario.query.casts),
        "cast_payable": numbers([code.rule(cast.payable) for cast in scenario.query.casts]),
        "cast_price": numbers([_add_needs(code, _price(cast.price)) for cast in scenario.query.casts]),
        "cast_power": numbers([cast.price.power for cast in scenario.query.casts]),
        "cast_asked": asked,
        "most_power": max((play.power for play in sources), default=0),
        "plays": len(plays),
        "play_source": numbers([source for source, _, _ in ways]),
        "play_at_once": numbers([changes.get(UNSPENT, 0) for _, changes in plays]),
        "in_reach": numbers([0] * len(plays)),
        "play_needs": numbers([_add_needs(code, needs) for needs, _ in plays]),
        "play_changes": numbers([code.add(changes.items()) for _, changes in plays]),
        "play_key": numbers([place_salts[list(changes)] @ numbers([*changes.values()]) for _, changes in plays]),
        "places": places,
        "place_of_kind": numbers([*(place[kind.source] if kind.source else idle for kind in scenario.kinds), idle]),
        "place_salts": place_salts,
        "position": numbers([0] * places),
        # A line has a step for each turn and at most two for each card, and a step is four numbers.
        "path": numbers([0] * 12 * (scenario.most_dealt + scenario.last_turn + 1)),
        "visited": np.zeros(2**MEMORY_BITS if scenario.query.casts else 0, np.int64),
        "searches": numbers([0]),
    }


def _ways_to_play(play: PowerSource, place: int) -> Iterator[tuple[Needs, Changes]]:
    held: Needs = [((place,), 1)]
    if play.role == "fetch":
        yield held + _price(play.price), {place: -1, UNSPENT: -play.price.power, place + 1: 1}
        return
    for gain in play.gains:
        changes = {place: -1} | {_INFLUENCE + colour: amount for colour, amount in enumerate(gain) if amount}
        if play.role == "influence":
            yield held + _price(play.price), changes | {UNSPENT: -play.price.power}
        else:
            at_once = play.power if play.role == "power" else 0
            yield [*held, ((MAY_PLAY,), 1)], changes | {MAY_PLAY: -1, POWER: play.power, UNSPENT: at_once}


def _price(price: Price) -> Needs:
    influence = [(tuple(_INFLUENCE + colour for colour in colours), need) for colours, need in price.influence]
    return [((UNSPENT,), price.power), *influence]


def _add_needs(code: Code, needs: Needs) -> int:
    return code.add([need, len(places), *places] for places, need in needs)
