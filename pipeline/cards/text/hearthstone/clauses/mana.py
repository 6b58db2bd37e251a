"""Clauses that give, refresh or lock Mana Crystals."""

import re

from pipeline.cards.text.hearthstone.conditions import OVERLOAD
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, Keys, of_player
from pipeline.cards.text.hearthstone.dialect import DESTROYED, GAINED
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, number

_GAIN = r"(?:gain|each player gains|both players gain|give each player)"
_CRYSTALS = r"Mana Crystals?"
_MOST = 10
_LOCKED = f'total("play", "{OVERLOAD}", counters("locked"))'


@clause(rf"{_GAIN} ({N}) (empty )?{_CRYSTALS}")
def _gains(found: re.Match[str], _: Context) -> Dos:
    n = number(found[1])
    fills = Do(f'add("{n}")' if n < _MOST else f'add("1", times={_MOST} - unspent)')
    return [Do(f"income({n})")] + [fills] * (not found[2])


@clause(rf"gain ({N}) {_CRYSTALS} (this|next) turn only")
def _gains_for_a_turn(found: re.Match[str], context: Context) -> Dos:
    adds = f'add("{number(found[1])}")'
    if found[2] == "this":
        return [Do(adds)]
    return [context.own_emblem(triggers=[{"event": "upkeep", "does": f"{adds}; move_itself()"}])]


@clause(rf"refresh (?:({N})|(?:all )?your) {_CRYSTALS}")
def _refreshes(found: re.Match[str], context: Context) -> Dos:
    most = number(found[1]) if found[1] else _MOST
    return [Do(f'add("1", times=lesser({most}, {context.game.crystals} - {_LOCKED} - unspent))')]


@clause(r"overload: \((\d+)\)")
def _overloads(found: re.Match[str], context: Context) -> Dos:
    """Each crystal is paid as the next turn begins, and stays locked until that turn ends."""
    locks = {"event": "upkeep", "does": 'pay("1"); add_counters(1, "locked")'}
    opens = {"event": "end", "when": 'counters("locked")', "does": "move_itself()"}
    return [context.emblem(OVERLOAD, found[1], triggers=[locks, opens])]


@clause(rf"unlock your Overloaded {_CRYSTALS}")
def _unlocks(_: re.Match[str], context: Context) -> Dos:
    return [Do(f'add("1", times={_LOCKED})'), Do(f'discard(all, "{OVERLOAD}", from="play")')]


@clause(rf"(?:destroy|lose) ({N})(?: of your)? {_CRYSTALS}")
def _destroys(found: re.Match[str], context: Context) -> Dos:
    context.assume("A destroyed Mana Crystal is an empty one, and is never made up for.")
    return [context.emblem(DESTROYED, number(found[1]), triggers=[{"event": "upkeep", "does": 'pay("1")'}])]


def beyond_ten(most: str) -> Keys:
    """Return the trigger that gives the crystals which the ruleset's cap of 10 holds back."""
    surplus = f"turn + {of_player(GAINED)} - 10"
    return {"event": "upkeep", "when": f"{surplus} > 0", "does": f'add("1", times=lesser({most}, {surplus}))'}


@clause(r"increase your maximum Mana by (\d+)")
def _raises_the_cap(found: re.Match[str], context: Context) -> Dos:
    context.tally("maximum mana", beyond_ten(of_player("maximum mana")))
    return [Do(f'add_counters({found[1]}, "maximum mana", on="you")')]


@clause(rf"gain empty {_CRYSTALS} until both players have the same Mana")
def _catches_up(_: re.Match[str], context: Context) -> Dos:
    context.assume("The opponent never has more Mana Crystals than you.")
    return []
