"""Clauses by which a minion keeps track of one card. It takes a number, and marks that card with it."""

import re

from pipeline.cards.text.hearthstone.clauses.board import aimed_at, copies
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, of_player
from pipeline.cards.text.hearthstone.grammar import clause, effect

HOLDS, HELD = "holds", "held"  # the counters that keep the number, on the minion and on the card

_OWN = f'total("this", counters("{HOLDS}"))'
_TAKES_A_NUMBER = (
    Do('add_counters(1, "holders", on="you")', f"{_OWN} == 0"),
    Do(f'add_counters({of_player("holders")}, "{HOLDS}")', f"{_OWN} == 0"),
)
_MARKS = Do(f'add_counters({_OWN}, "{HELD}", on="it")')
_RECALLS = Do(f'remember(counters("{HOLDS}"), "holds")')
_IS_HELD, _HOLDS_ONE = f'counters("{HELD}") == memo("holds")', 'memo("holds")'
# A copy waits in exile, where nothing else can take it.
_SETS_ASIDE = Do('move(to="exile", on="it")')


@clause(r"(draw an? \w+|summon an? [^,]+), which this holds")
def _holds_what_it_brings(found: re.Match[str], context: Context) -> Dos | None:
    steps = effect(found[1], context)
    return [*_TAKES_A_NUMBER, *steps, _MARKS] if steps and not steps[1:] else None


@clause(r"discard the card that this holds")
def _discards_the_held_card(*_: object) -> Dos:
    return [_RECALLS, Do(f'discard(all, {_IS_HELD}, to="exile")', _HOLDS_ONE), Do('signal("discarded", on="it")')]


@clause(r"swap places with the card that this holds")
def _swaps_with_the_held_card(_: re.Match[str], context: Context) -> Dos:
    context.it = "lost"
    room = f"lesser(1, {context.game.board} - in_play({context.minion}))"
    finds = Do(f'choose({room}, {_IS_HELD} and counters("{HELD}"), from="hand", random=true)')
    comes = [Do('remember(did, "swaps")'), Do('move(to="play", on="it")')]
    return [_RECALLS, finds, *comes, Do('move(to="hand")', 'memo("swaps")')]


@clause(r"eat a minion in your deck, which this holds")
def _eats_from_the_deck(_: re.Match[str], context: Context) -> Dos:
    context.it = "lost"
    return [*_TAKES_A_NUMBER, Do(f'search(1, {context.minion}, to="exile", random=true)'), _MARKS]


@clause(r"add the cards that this holds to your hand")
def _gives_back(_: re.Match[str], context: Context) -> Dos:
    """Add copies, so that a Deathrattle which goes off twice finds the cards again."""
    context.it = "lost"
    finds = Do(f'choose(all, {_IS_HELD} and counters("{HELD}"), from="exile")')
    return [_RECALLS, finds, Do('copy(1, on="it", to="hand")')]


@clause(r"destroy the minion that this holds")
def _destroys_the_held_minion(_: re.Match[str], context: Context) -> Dos:
    return [_RECALLS, Do(f'discard(all, {context.minion} and {_IS_HELD}, from="play")', _HOLDS_ONE)]


@clause(r"destroy a friendly (\w+), which this holds")
def _eats(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := aimed_at(found[1], context)):
        return None
    context.assume(context.game.assumes)
    context.it = "lost"
    kills = [Do(f"choose(1, {of})"), Do("keep()"), Do('discard(all, is_that, from="play")')]
    return [*_TAKES_A_NUMBER, *kills, Do('copy(1, on="that", to="hand")'), _SETS_ASIDE, _MARKS]


@clause(r"summon a copy of the minion that this holds")
def _summons_the_held_minion(_: re.Match[str], context: Context) -> Dos:
    context.it = "lost"
    finds = Do(f'choose(1, {_IS_HELD}, from="exile", random=true)')
    return [_RECALLS, *context.only_if(_HOLDS_ONE, [finds, copies(1, "it", context)])]


@clause(r"at end of turn, get another (\w+)")
def _comes_again(found: re.Match[str], context: Context) -> Dos | None:
    """Set a copy aside until the turn ends. One that is made as the turn is ending comes as the next begins."""
    if not context.record.faces[0].name.endswith(found[1]):
        return None
    context.it = "lost"
    does = 'choose(all, counters("due"), from="exile"); remove_counters(1, "due", on="it"); move(to="hand", on="it")'
    waits = context.own_emblem(
        triggers=[{"event": each, "does": f"{does}; move_itself()"} for each in ("end", "upkeep")]
    )
    return [Do('copy(1, on="this", to="hand")'), _SETS_ASIDE, Do('add_counters(1, "due", on="it")'), waits]
