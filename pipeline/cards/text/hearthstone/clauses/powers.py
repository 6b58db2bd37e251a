"""Clauses that change the Hero Power. The hero itself is made once the whole deck is known."""

import re

from pipeline.cards.text.hearthstone.clauses.named import FROM_MEMORY
from pipeline.cards.text.hearthstone.conditions import HERO_POWER, IMBUED
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, Keys, both, of_player
from pipeline.cards.text.hearthstone.grammar import clause

TRACKING = "Tracking as Hero Power"  # an emblem
FREE_POWER, TRIGGERED_POWER = "Free Hero Power", "Triggered Hero Power"  # emblems
IMBUES = Do(f'add_counters(1, "{IMBUED}", on="you")')


@clause(r"imbue your Hero Power(, then trigger it)?")
def _imbues(found: re.Match[str], context: Context) -> Dos:
    context.assume(FROM_MEMORY)
    context.imbues = True
    context.it = None
    steps = [IMBUES, Do(f'discard(all, "{TRACKING}", from="play")')]
    return [*steps, context.emblem(TRIGGERED_POWER, enters="move_itself()")] if found[1] else steps


def imbuing_by_spells(school: str, every: str, context: Context) -> list[Keys]:
    """Return the hero's triggers for a card that Imbues as the game starts, and after every so many spells."""
    context.assume(FROM_MEMORY)
    context.imbues = True
    strays = f'"spell" and not "token" and not "{school.lower()} spell"'
    is_pure = f"in_deck({strays}) + in_hand({strays}) + in_graveyard({strays}) == 0"
    left, waits = of_player("spells to imbue"), f'add_counters({every}, "spells to imbue", on="you")'
    again = f"{IMBUES._replace(when=f'{left} == 0')}; {Do(waits, f'{left} == 0')}"
    counts = f'remove_counters(1, "spells to imbue", on="you"); {again}'
    return [
        {"event": "upkeep", "when": both("turn == 1", is_pure), "does": f"{IMBUES}; {waits}"},
        {"event": "cast", "of": '"spell" or "The Coin"', "when": left, "does": counts},
    ]


@clause(r"replace your Hero Power with Tracking \(Discover a card from your deck\)")
def _tracks(_: re.Match[str], context: Context) -> Dos:
    """Replace the Hero Power with Tracking, which can be used at once."""
    context.assume(FROM_MEMORY)
    return [Do(f'discard(all, "{TRACKING}" or "{HERO_POWER}", from="play")'), context.emblem(TRACKING)]


@clause(r"(?:your|the) next Hero Power costs \(0\)")
def _frees_the_next_power(_: re.Match[str], context: Context) -> Dos:
    return [
        context.emblem(FREE_POWER, triggers=[{"event": "enters", "of": f'"{HERO_POWER}"', "does": "move_itself()"}])
    ]
