"""Clauses that set off a Deathrattle without a death, or that cast a spell once more."""

import re

from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, both
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, as_played, number, selector

RATTLED = "moved"  # the signal that sets off a card's Deathrattle
PLAYED_ONCE = "played once"  # the counter on a copy in exile of each Deathrattle card that has been played
RECASTS = Do('copy_spell(1, on="that")')
# A spell that several cards cast twice is still cast only twice.
CASTS_TWICE = (
    'copy_spell(1, on="that", when=not total("that", counters("doubled"))); add_counters(1, "doubled", on="that")'
)

_RATTLES = Do(f'signal("{RATTLED}", on="it")')
_HAS_ONE = '"with deathrattle"'


@clause(
    r"trigger (?:an? (?P<random>random )?friendly (?P<cards>\w+)'s Deathrattle|"
    r"the Deathrattle of a random friendly (?P<sort>\w+))"
)
def _rattles_a_minion(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found["cards"] or found["sort"], context)):
        return None
    is_random = bool(found["random"] or found["sort"])
    of = of if is_random else context.aimable(of)
    context.target, context.it = context.target if is_random else both(of, _HAS_ONE), "lost"
    return [Do(f"choose(1, {both(of, _HAS_ONE)}, other=true{', random=true' * is_random})"), _RATTLES]


@clause(rf"trigger the Deathrattles of ({N}) (?:random )?friendly minions that died this game")
def _rattles_the_dead(found: re.Match[str], context: Context) -> Dos:
    context.assume(context.game.assumes)
    context.it = "lost"
    of = both(context.minion, _HAS_ONE)
    return [Do(f'choose({number(found[1])}, {of}, from="graveyard", random=true)'), _RATTLES]


@clause(r"discover a friendly Deathrattle card you've played this game")
def _discovers_a_played_card(_: re.Match[str], context: Context) -> Dos:
    context.it = "it"
    offers = Do(f'choose(3, counters("{PLAYED_ONCE}"), from="exile", random=true)')
    return [offers, Do('choose(1, is_it, from="exile")'), DISCOVERS]


@clause(r"trigger its Deathrattle")
def _rattles_it(_: re.Match[str], context: Context) -> Dos | None:
    return [Do(f'signal("{RATTLED}", on="{context.it}")')] if context.it in ("it", "that") else None


@clause(r"cast it twice|recast it")
def _recasts(_: re.Match[str], context: Context) -> Dos | None:
    return [RECASTS] if context.it == "that" and re.search("you cast", context.record.faces[0].text) else None


@clause(rf"(?:the|your) next (?:({N}) )?spells? (?:you (?:play|cast) )?(this turn )?casts? twice")
def _doubles_the_next_spells(found: re.Match[str], context: Context) -> Dos:
    does = f'{CASTS_TWICE}; remove_counters(1, "card"); move_itself(when=counters("card") == 0)'
    triggers = [{"event": "cast", "of": as_played('"spell"'), "does": does}]
    triggers += [{"event": "end", "does": "move_itself()"}] * bool(found[2])
    return [context.own_emblem(counters={"card": number(found[1] or "1")}, triggers=triggers)]
