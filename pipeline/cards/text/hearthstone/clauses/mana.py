"""Clauses that give, refresh or lock Mana Crystals."""

import re

from pipeline.cards.text.hearthstone.conditions import OVERLOAD
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, written
from pipeline.cards.text.hearthstone.dialect import CAPPED, DESTROYED, EARNED
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, number

MAXIMUM = "maximum mana"  # the player's counter of how far cards have raised it
WASTED = f"({EARNED} - {CAPPED})"
# The hero's trigger that gives the crystals which the ruleset's cap of 10 holds back.
BEYOND_TEN = {"event": "upkeep", "when": f"{CAPPED} > 10", "does": f'add("1", times={CAPPED} - 10)'}

_GAIN = r"(?:gain|each player gains|both players gain|give each player)"
_CRYSTALS = r"Mana Crystals?"
_MOST = 10
_LOCKED = f'total("play", "{OVERLOAD}", counters("locked"))'


def _up_to_ten(n: int) -> str:
    return f'add("1", times=lesser({n}, {_MOST} - unspent))'


@clause(rf"{_GAIN} ({N}) (empty )?{_CRYSTALS}")
def _gains(found: re.Match[str], context: Context) -> Dos:
    """Gain crystals. Full ones need no cap of ten if the card cost at least as much as they give."""
    n = number(found[1])
    has_room = n <= context.cost and not re.search(r"In \d turns", context.record.faces[0].text)
    fills = Do(f'add("{n}")' if has_room else _up_to_ten(n))
    return [Do(f"income({n})")] + [fills] * (not found[2])


@clause(rf"gain ({N}) {_CRYSTALS} (this|next) turn only")
def _gains_for_a_turn(found: re.Match[str], context: Context) -> Dos:
    n = number(found[1])
    if found[2] == "this":
        context.assume("Mana for one turn can take you beyond ten, as if you had spent some first.")
        return [Do(f'add("{n}")')]
    return [context.own_emblem(triggers=[{"event": "upkeep", "does": f"{_up_to_ten(n)}; move_itself()"}])]


@clause(rf"refresh (?:({N})|(?:all )?your) {_CRYSTALS}")
def _refreshes(found: re.Match[str], context: Context) -> Dos:
    most = number(found[1]) if found[1] else _MOST
    return [Do(f'add("1", times=lesser({most}, {context.game.crystals} - {_LOCKED} - unspent))')]


@clause(r"overload: \((\d+)\)")
def _overloads(found: re.Match[str], context: Context) -> Dos:
    """Make an emblem for each crystal, which is paid as the next turn begins and stays until that turn ends."""
    locks = {"event": "upkeep", "does": 'pay("1"); add_counters(1, "locked")'}
    opens = {"event": "end", "when": 'counters("locked")', "does": "move_itself()"}
    return [context.emblem(OVERLOAD, found[1], triggers=[locks, opens])]


@clause(rf"unlock your Overloaded {_CRYSTALS}")
def _unlocks(_: re.Match[str], context: Context) -> Dos:
    return [Do(f'add("1", times={_LOCKED})'), Do(f'discard(all, "{OVERLOAD}", from="play")')]


@clause(rf"(?:destroy|lose) ({N})(?: of your)? {_CRYSTALS}(?: for each player)?")
def _destroys(found: re.Match[str], context: Context) -> Dos:
    """Destroy crystals, the empty ones first. A full one takes its mana along."""
    n, left = number(found[1]), context.game.crystals
    spills = Do(f'pay("1", times=lesser(did, unspent - ({left})))', f"unspent > {left}")
    return [_withheld(f"lesser({n}, {left})", context), spills]


def _withheld(n: str, context: Context) -> Do:
    """Return the step that withholds crystals on every turn, until those that the maximum wastes replace them."""
    regrows = Do(f'discard(1, "{DESTROYED}", from="play")', f"{WASTED} > 0")
    does = written([regrows, Do(f'pay("1", times=lesser(unspent, in_play("{DESTROYED}")))')])
    context.tally(DESTROYED, {"event": "upkeep", "when": f'in_play("{DESTROYED}")', "does": does})
    return context.emblem(DESTROYED, n)


@clause(r"increase your maximum Mana by (\d+)")
def _raises_the_cap(found: re.Match[str], context: Context) -> Dos:
    """Raise the maximum, and withhold the crystals that the old one wasted."""
    context.tally(MAXIMUM, BEYOND_TEN)
    return [_withheld(f"lesser({found[1]}, {WASTED})", context), Do(f'add_counters({found[1]}, "{MAXIMUM}", on="you")')]
