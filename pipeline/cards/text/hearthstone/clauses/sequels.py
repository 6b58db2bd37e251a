"""Clauses that repeat others, put them off, or pay for them."""

import re

from pipeline.cards.text.hearthstone.clauses.board import copies
from pipeline.cards.text.hearthstone.conditions import CORPSES, CORPSES_EACH, corpses, count
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, acts, written
from pipeline.cards.text.hearthstone.grammar import clause, effect, effect_of_another_card
from pipeline.cards.text.hearthstone.nouns import number, selector

REPEATED_BATTLECRY = "Repeated Battlecry"  # an emblem, for each further time that the next one goes off
GIVEN = "'s Deathrattle"  # after the giver's name, the counter on a minion that has been given one


@clause(r"do it again|repeat this|(summon another)")
def _again(found: re.Match[str], context: Context) -> Dos | None:
    if any(step.when for step in context.last) or (found[1] and len(context.last) != 1):
        return None
    return [Do(re.sub(r"\(\d+", "(1", step.call, count=1)) if found[1] else step for step in context.last]


@clause(r"repeat (?:this )?for each ([\w' -]+)")
def _again_and_again(found: re.Match[str], context: Context) -> Dos | None:
    """Repeat the making of one card. The count must be of what is past, which that card cannot have changed."""
    if not acts([*context.last]):
        return []
    made, *others = context.last
    n = count(found[1], context) if re.search("(?:cast|played) this", found[1]) else None
    if not n or others or made.when or not made.call.startswith("create(1,") or " and " in context.record.faces[0].text:
        return None
    context.it = "lost"
    return [Do(made.call.replace("1", n, 1))]


@clause(r"your next Battlecry triggers (twice|3 times)(?:, but can't damage the enemy hero)?")
def _repeats_a_battlecry(found: re.Match[str], context: Context) -> Dos:
    """Make the next Battlecry repeat. Of several such effects only the largest holds."""
    return [context.emblem(REPEATED_BATTLECRY, f'{1 if found[1] == "twice" else 2} - in_play("{REPEATED_BATTLECRY}")')]


@clause(r"at the (start of your next turn|end of (?:this|your|the) turn), (.+)")
def _later(found: re.Match[str], context: Context) -> Dos | None:
    if "deathrattle: at the end" in context.record.faces[0].text.lower():  # it may die as the turn is already ending
        return None
    aimed, steps = context.aimed, effect(found[2], context)
    context.aimed = aimed
    if steps is None or (steps and re.search(r"\b(?:this|it|them)\b", found[2])):
        return None
    if not acts(steps):
        return []
    event = "upkeep" if found[1].startswith("start") else "end"
    context.it = None
    return [context.own_emblem(triggers=[{"event": event, "does": written([*steps, Do("move_itself()")])}])]


@clause(r"spend (?P<some>up to )?(?P<n>\d+|a) Corpses? to (?P<does>.+)")
def _spends_corpses(found: re.Match[str], context: Context) -> Dos | None:
    """Spend Corpses. If they buy only stats or damage, do so only in a deck that has another use for them."""
    aimed, steps = context.aimed, effect(found["does"], context)
    context.aimed = aimed
    if steps is None or (found["some"] and acts(steps)):
        return None
    if not acts(steps) and CORPSES not in context.game.asked_about:
        return []
    n = number(found["n"])
    spends = Do(f'remove_counters({n}, "{CORPSES}", on="you")')
    return [spends] if found["some"] else context.only_if(f"{corpses(context)} >= {n}", [spends, *steps])


@clause(r"gain (?:a|(\d+)) Corpses?")
def _gains_corpses(found: re.Match[str], _: Context) -> Dos:
    return [Do(f'add_counters({found[1] or 1} * {CORPSES_EACH}, "{CORPSES}", on="you")')]


@clause(
    r"give (?:(?P<it>it)|an? (?:friendly )?(?P<one>\w+)|your (?P<other>other )?(?P<all>\w+)) "
    r"(?:(?P<gift>[\w +/]+) and )?[\"]Deathrattle: (?P<does>[^\"]+)[\"]"
)
def _gives_a_deathrattle(found: re.Match[str], context: Context) -> Dos | None:
    """Mark the minion with a counter, and give the hero a trigger on a marked minion's death."""
    if re.search(r"\b(?:this|it|its)\b", found["does"]) or context.record.name in found["does"]:
        return None
    does = effect_of_another_card(found["does"], context)
    if not does or not acts(does):
        return None
    if found["it"]:
        aims: Dos = []
        pointer = "that" if context.it == "that" else None  # a card in hand would lose the counter as it is played
    elif of := selector(found["one"] or found["all"], context):
        of = context.aimable(of) if found["one"] else of
        context.target = of if found["one"] else context.target
        spared = ", other=true" * (context.is_minion and bool(found["one"] or found["other"]))
        aims, pointer = [Do(f"choose({'1' if found['one'] else 'all'}, {of}{spared})")], "it"
    else:
        return None
    context.skip(found["gift"])
    name = f"{context.record.name}{GIVEN}".replace('"', "'")
    context.assume(context.game.assumes)
    again = f'repeat(when=memo("given") < total("that", counters("{name}")))'
    does = [*does, Do('remember(memo("given") + 1, "given")'), Do(again)]
    context.tally(name, {"event": "dies", "of": f'{context.minion} and counters("{name}")', "does": written(does)})
    return [*aims, Do(f'add_counters(1, "{name}", on="{pointer}")')] if pointer else None


@clause(r"reopen this")
def _reopens(_: re.Match[str], context: Context) -> Dos | None:
    return [Do('remove_counters(2, "closed")')] if context.kind == "location" else None


@clause(r"raise (?:a|up to (\d)) Corpses? as (?:an? )?(\d+/\d+ Risen .+)")
def _raises(found: re.Match[str], context: Context) -> Dos | None:
    steps = effect(f"summon {found[1] or 1} {found[2]}", context)
    if not steps or steps[1:]:
        return None
    room = f"{context.game.board} - in_play({context.minion})"
    corpses(context)
    spends = Do(f'remove_counters(lesser({found[1] or 1}, {room}), "{CORPSES}", on="you")')
    return [spends, Do(re.sub(r"\d+", "did", steps[0].call, count=1))]


@clause(r"in (\d) turns, (summon .+|draw .+|your cards cost .+|gain \w+ Mana Crystals)")
def _in_some_turns(found: re.Match[str], context: Context) -> Dos | None:
    if re.search(r"\b(?:it|them|this(?! game))\b", found[2]) or not (steps := effect(found[2], context)):
        return None
    context.it = None
    due = context.only_if('counters("turn") == 0', [*steps, Do("move_itself()")])
    waits = {"event": "upkeep", "does": written([Do('remove_counters(1, "turn")'), *due])}
    return [context.own_emblem(counters={"turn": int(found[1])}, triggers=[waits])]


@clause(r"return this to your hand at the end of your turn")
def _comes_back_later(_: re.Match[str], context: Context) -> Dos | None:
    if context.kind != "spell" or '"' in context.record.name:
        return None
    does = f'search(1, "{context.record.name}", from="graveyard"); move_itself()'
    return [context.own_emblem(triggers=[{"event": "end", "does": does}])]


@clause(r"(?:you have a )?50% chance to (draw .+)")
def _half_the_time(found: re.Match[str], context: Context) -> Dos | None:
    steps = effect(re.sub(r"another$", "a card", found[1]), context)
    return steps and [Do("roll(2)"), *context.only_if("choice == 1", steps)]


@clause(r"spend (\d) Mana to (.+)")
def _spends_mana(found: re.Match[str], context: Context) -> Dos | None:
    return [Do(f'pay("{found[1]}")')] if effect(found[2], context) == [] else None


@clause(r"the next (\w+) you play summons a copy of itself")
def _copies_the_next(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found[1], context)):
        return None
    does = written([copies(1, "that", context), Do("move_itself()")])
    return [context.own_emblem(triggers=[{"event": "cast", "of": of, "does": does}])]
