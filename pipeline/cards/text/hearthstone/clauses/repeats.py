"""Clauses that set off a Deathrattle without a death, or that cast a spell once more."""

import re

from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, both, written
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, as_played, number, selector

SET_OFF = "moved"  # the signal that sets off a card's Deathrattle
PLAYED_ONCE = "played once"  # the counter on a copy in exile of each Deathrattle card that has been played
RECASTS = Do('copy_spell(1, on="that")')
# A spell that several cards cast twice is still cast only twice.
CASTS_TWICE = [
    RECASTS._replace(when='not total("that", counters("doubled"))'),
    Do('add_counters(1, "doubled", on="that")'),
]

_SETS_OFF = Do(f'signal("{SET_OFF}", on="it")')
_HAS_ONE = '"with deathrattle"'


@clause(
    r"trigger (?:an? (?P<random>random )?friendly (?P<cards>\w+)'s Deathrattle|"
    r"the Deathrattle of a random friendly (?P<sort>\w+))"
)
def _triggers_a_deathrattle(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found["cards"] or found["sort"], context)):
        return None
    is_random = bool(found["random"] or found["sort"])
    of = of if is_random else context.aimable(of)
    context.target, context.it = context.target if is_random else both(of, _HAS_ONE), "lost"
    return [Do(f"choose(1, {both(of, _HAS_ONE)}, other=true{', random=true' * is_random})"), _SETS_OFF]


@clause(rf"trigger the Deathrattles of ({N}) (?:random )?friendly minions that died this game")
def _triggers_dead_minions(found: re.Match[str], context: Context) -> Dos:
    context.assume(context.game.assumes)
    context.it = "lost"
    of = both(context.minion, _HAS_ONE)
    return [Do(f'choose({number(found[1])}, {of}, from="graveyard", random=true)'), _SETS_OFF]


@clause(r"discover a friendly Deathrattle card you've played this game")
def _discovers_a_played_card(_: re.Match[str], context: Context) -> Dos:
    context.it = "it"
    offers = Do(f'choose(3, counters("{PLAYED_ONCE}"), from="exile", random=true)')
    return [offers, Do('choose(1, is_it, from="exile")'), Do('copy(1, on="it", to="hand")'), DISCOVERS]


@clause(r"trigger its Deathrattle")
def _triggers_its_deathrattle(_: re.Match[str], context: Context) -> Dos | None:
    return [Do(f'signal("{SET_OFF}", on="{context.it}")')] if context.it in ("it", "that") else None


@clause(r"cast it twice|(recast it)")
def _recasts(found: re.Match[str], context: Context) -> Dos | None:
    if context.it != "that" or "you cast" not in context.record.faces[0].text:
        return None
    return [RECASTS] if found[1] else [*CASTS_TWICE]


@clause(rf"(?:the|your) next (?:({N}) )?spells? (?:you (?:play|cast) )?(this turn )?casts? twice")
def _doubles_the_next_spells(found: re.Match[str], context: Context) -> Dos:
    does = f'{written(CASTS_TWICE)}; remove_counters(1, "card"); move_itself(when=counters("card") == 0)'
    triggers = [{"event": "cast", "of": as_played('"spell"'), "does": does}]
    triggers += [{"event": "end", "does": "move_itself()"}] * bool(found[2])
    return [context.own_emblem(counters={"card": number(found[1] or "1")}, triggers=triggers)]
