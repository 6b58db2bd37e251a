"""Clauses that name a card which the data lacks. What such cards cost and do is model-labelled."""

import re
from typing import NamedTuple

from pipeline.cards.text.hearthstone.clauses.board import UNDAMAGED, copies
from pipeline.cards.text.hearthstone.clauses.costs import ENDS_WITH_THE_TURN
from pipeline.cards.text.hearthstone.clauses.making import NAME, TO_HAND, minion_token, singular
from pipeline.cards.text.hearthstone.conditions import ARMED
from pipeline.cards.text.hearthstone.context import AimedDamage, Context, Do, Dos, Keys, written
from pipeline.cards.text.hearthstone.grammar import clause, effect, effect_of_another_card
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.nouns import N, number
from pipeline.cards.text.hearthstone.token_facts import KEYWORD, UNSURE, minion_facts, spell_facts

FROM_MEMORY = "The cost and the text of a named card or Hero Power that the data lacks are model-labelled."


class _Known(NamedTuple):
    cost: int
    types: str
    does: str = ""  # those of its words that can act
    stats: str = "/"
    damage: int = 0  # that it can deal to a minion
    gives_attack: bool = False  # to the hero
    at: str = ""  # the selector of its target, if that is not just any minion


_KNOWN = {
    "Arcane Missiles": _Known(1, "SPELL ARCANE"),
    "Backstab": _Known(0, "SPELL", damage=2, at=f'"minion" and not "with elusive" and {UNDAMAGED}'),
    "Banana": _Known(1, "SPELL"),
    "Fan of Knives": _Known(2, "SPELL", "draw a card"),
    "Fireball": _Known(4, "SPELL FIRE", damage=6),
    "Moonfire": _Known(0, "SPELL ARCANE", damage=1),
    "Starfire": _Known(6, "SPELL ARCANE", "draw a card", damage=5),
    "Static Shock": _Known(0, "SPELL NATURE", damage=1, gives_attack=True),
    "1-Cost Gorishi Stinger": _Known(1, "SPELL", "summon a 2/1 Grub", damage=2),
    "Wisp": _Known(0, "MINION UNDEAD", stats="1/1"),
    "1/2 Elemental": _Known(1, "MINION ELEMENTAL", stats="1/2"),
    "2/2 Treant": _Known(1, "MINION", stats="2/2"),
    "2/3 Crocolisk": _Known(2, "MINION BEAST", stats="2/3"),
    "Animal Companion": _Known(3, "MINION BEAST"),
    "Astalor, the Protector": _Known(5, "MINION", "get Astalor, the Flamebringer", "5/5"),
    "Astalor, the Flamebringer": _Known(8, "MINION", stats="8/8"),
}
_ANY_KNOWN = "|".join(map(re.escape, _KNOWN))
_CAST_WHEN_DRAWN = "Shreds? of Time|Asteroids?|Soul Fragments?|Eruptions?"  # these only deal damage or heal


def _known(name: str, context: Context) -> str:
    card = _KNOWN[next(each for each in _KNOWN if each.lower() == name.lower())]
    context.assume(FROM_MEMORY)
    attack, _, health = card.stats.partition("/")
    does = written(effect_of_another_card(card.does, context) or []) if card.does else None
    details: Keys = {"attack": attack, "health": health, "mechanics": ["BATTLECRY"] * ("Astalor" in name)}
    details[UNSURE] = (KEYWORD,) * (name == "Animal Companion")
    tags = [card.types.split()[0].lower(), "token"]
    token = context.token(f"{name} token", card.types, details, cost=str(card.cost), tags=tags, does=does)
    context.tokens = (
        *context.tokens[:-1],
        context.tokens[-1]._replace(aimed=AimedDamage(card.damage, card.at), gives_attack=card.gives_attack),
    )
    return token


@clause(rf"(?:get|add|put) (?:(?:all )?({N}) )?'?({_ANY_KNOWN})s?'?(?: spell)?(?: and an? ({_ANY_KNOWN}))?{TO_HAND}")
def _gets_a_known_card(found: re.Match[str], context: Context) -> Dos | None:
    if not context.game.has_heroes:
        return None
    names = filter(None, found.groups()[1:])
    steps = [Do(f'create({number(found[1] or "1")}, {_known(name, context)}, to="hand")') for name in names]
    context.it = "lost" if found[3] else "it"
    return steps


@clause(rf"(?:get|add|put) (?P<n>{N}) 1/1 '?(?P<name>{NAME})'?(?P<about> with [\w ]+?| that explodes)?{TO_HAND}")
def _gets_a_small_minion(found: re.Match[str], context: Context) -> Dos | None:
    n, about = number(found["n"]), found["about"] or ""
    if may_act(about) or "Lackey" in found["name"]:
        return None
    name = singular(found["name"].strip("'"), n)
    cost = minion_facts("1/1", name, about, context.record).cost if context.game.has_heroes else None
    context.it = "it"
    card = minion_token("1/1", name, about, context, cost=cost or "1")
    if not cost and not context.tokens[-1].is_unread:
        context.assume("A 1/1 token in the hand costs 1.")
        context.is_approximate |= context.game.has_heroes
    return [Do(f'create({n}, {card}, to="hand")')]


@clause(r"get another ([A-Z]\w+)")
def _gets_one_more(found: re.Match[str], context: Context) -> Dos | None:
    return [*context.last] if len(context.last) == 1 and f' {found[1]}", to="hand"' in context.last[0].call else None


@clause(r"cast '(Fan of Knives)'")
def _casts_a_known_spell(found: re.Match[str], context: Context) -> Dos | None:
    context.assume(FROM_MEMORY)
    return effect(_KNOWN[found[1]].does, context)


def _into_the_deck(n: str, token: str, context: Context) -> Dos:
    context.it = "lost"
    return [Do(f'create({number(n)}, {token}, to="hand")'), Do('move(to="deck", on="it")')]


def cast_when_drawn(name: str, does: Dos, context: Context) -> str:
    """Note a spell that runs these steps as it is drawn and is replaced by another draw. Return its name."""
    steps = written([Do('move(to="exile")'), *does, Do("draw(1)")])
    return context.token(
        name, *spell_facts(name), tags=["spell", "token"], triggers=[{"event": "drawn", "does": steps}]
    )


@clause(rf"shuffle ({N}) ({_CAST_WHEN_DRAWN}) into your deck(?: that deals? [\w ]+ when drawn)?")
def _shuffles_in_damage(found: re.Match[str], context: Context) -> Dos:
    return _into_the_deck(found[1], cast_when_drawn(re.sub(r"s\b", "", found[2], count=1), [], context), context)


@clause(r"cast a (Shred of Time) from your deck to (.+)")
def _casts_from_the_deck(found: re.Match[str], context: Context) -> Dos | None:
    if (steps := effect(found[2], context)) is None:
        return None
    return [Do(f'search(1, {cast_when_drawn(found[1], [], context)}, to="exile")'), *context.only_if("did", steps)]


@clause(
    rf"shuffle (?P<n>{N}) (?:(?P<name>{NAME}) into your deck that (?P<does>summon .+) when drawn|"
    rf"(?P<stats>\d+/\d+) (?P<minion>{NAME})(?P<about> with [\w ]+)? into your deck that are Summoned When Drawn)"
)
def _shuffles_in_summons(found: re.Match[str], context: Context) -> Dos | None:
    name = singular(found["name"] or found["minion"], number(found["n"]))
    if not found["does"]:
        comes = written([Do('move(to="exile")'), copies(1, "this", context), Do("draw(1)")])
        drawn = [{"event": "drawn", "does": comes}]
        token = minion_token(found["stats"], name, found["about"] or "", context, triggers=drawn)
        return _into_the_deck(found["n"], token, context)
    if not (does := effect_of_another_card(found["does"], context)):
        return None
    return _into_the_deck(found["n"], cast_when_drawn(f"{name} in the deck", does, context), context)


@clause(rf'shuffle ({N}) (\d+)-Cost (\d+/\d+) ({NAME}) into your deck with "Battlecry: ([^"]+)"')
def _shuffles_in_minions(found: re.Match[str], context: Context) -> Dos | None:
    if not (does := effect_of_another_card(found[5], context)):
        return None
    name = singular(found[4], number(found[1]))
    return _into_the_deck(
        found[1], minion_token(found[3], name, "", context, cost=found[2], does=written(does)), context
    )


@clause(r"summon a (\d+/\d+) Starship Piece with an effect when launched")
def _summons_a_piece(found: re.Match[str], context: Context) -> Dos:
    context.assume("No Starship is launched.")
    context.it = "lost"
    return [Do(f"create(1, {minion_token(found[1], 'Starship Piece', 'Starship Piece', context)})")]


@clause(rf"add ({N}) (\d+/\d+) ({NAME}) to your opponent's hand")
def _lends_minions(found: re.Match[str], context: Context) -> Dos | None:
    """Count the minions that the opponent gets. It never plays them, so a later sentence can take them all."""
    is_taken_back = "Summon them for yourself" in context.record.faces[0].text
    return [Do(f'add_counters({number(found[1])}, "lent")')] if is_taken_back else None


@clause(r"summon them for yourself")
def _takes_back(_: re.Match[str], context: Context) -> Dos | None:
    lent = re.search(rf"(\d+/\d+) ({NAME}) to your opponent's hand", context.record.faces[0].text)
    return lent and [Do(f'create(counters("lent"), {minion_token(lent[1], singular(lent[2], 2), "", context)})')]


@clause(rf"summon ({N}) (?:random )?Dormant Dreadseeds?")
def _summons_dreadseeds(found: re.Match[str], context: Context) -> Dos:
    """Summon one of three Dreadseeds, which sleep for 1, 2 and 3 turns. The second gives the hero Attack."""
    context.assume(FROM_MEMORY)
    context.assume("A Dormant Dreadseed takes up no room on the board.")
    context.it, steps = "lost", [Do("roll(3)")]
    for turns, (stats, name) in enumerate((("1/1", "Crow"), ("4/4", "Hound"), ("5/3", "Serpent")), 1):
        wakes = [Do(f"create(1, {minion_token(stats, f'{name} Dreadseed', '', context)})"), Do("move_itself()")]
        wakes += [context.emblem(ARMED, triggers=[ENDS_WITH_THE_TURN])] * (name == "Hound")
        does = written([Do('remove_counters(1, "turn")'), *context.only_if('counters("turn") == 0', wakes)])
        seed = context.emblem(f"Dormant {name}", counters={"turn": turns}, triggers=[{"event": "upkeep", "does": does}])
        steps.append(seed._replace(when=f"choice == {turns}"))
    return steps * number(found[1])


@clause(r"summon a cracked Egg that hatches (an? .+) after (\d) breaks")
def _summons_a_cracked_egg(found: re.Match[str], context: Context) -> Dos | None:
    """Note an Egg for each break after this one, from the last to the first. Each is like this one but for its text."""
    steps, record = effect(f"summon {found[1]}", context), context.record
    context.assume(FROM_MEMORY)
    for left in range(1, int(found[2])) if steps else ():
        keys: Keys = {"cost": str(context.cost), "tags": [context.game.minion, "token"], "dies": written(steps or [])}
        egg = context.token(f"Cracked Egg ({left} left)", record.faces[0].types, dict(record.details), **keys)
        steps = [Do(f"create(1, {egg})")]
    return steps
