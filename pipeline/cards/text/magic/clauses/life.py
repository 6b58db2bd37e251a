"""The clauses on damage, life, extra turns and combats, and winning or losing."""

import re

from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.moves import LOYALTY
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NoTargetError, NotUnderstoodError, Who, require
from pipeline.cards.text.magic.flow import each_when, only_if
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.costs import ENERGY
from pipeline.cards.text.magic.phrases.numbers import MANY, number
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, players
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import OPPONENTS, TOUGHNESS, at_least, both, constant
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

_ONE_OR_ALL = "Damage to each of several targets hits one opponent, unless it can hit them all."
_ANY_TARGET = (
    r"any (?:other )?target|(?:up to )?one target|target creature or (?:player|opponent)|another target"
    r"|that (?:permanent|creature) or player|target (?:player|opponent), planeswalker, or battle"
    r"|(?:one|any number of|one or two|one, two, or three|up to \w+) targets"
)


@clause(
    rf"(?P<source>.+?) deals? (?P<n>{MANY}) damage(?: divided as you choose among"
    rf"| to) (?P<to>.+?)(?: for each (?P<each>.+))?"
)
@clause(r"(?P<source>.+?) deals? damage equal to (?P<n>.+?) to (?P<to>(?!its |your ).+)")
@clause(r"(?P<source>.+?) deals? damage to (?P<to>.+?) equal to (?P<n>.+)")
@clause(rf"(?P<source>.+?) deals? (?P<n>{MANY}) damage")
def _deals(found: Found, context: Context) -> list[Step]:
    words, said = found.groupdict(), (context.it, context.that)
    source = (
        ClauseObject("this")
        if found["source"].lower() == "it" and context.victim
        else read_object(found["source"], context)
    )
    require(not source.choice or source.choice.n.shape == "number")
    if source.on == "this" and context.is_spell:
        context.it, context.that = said
    victims = words.get("to") or context.victim
    if source.choice and "each other creature" in victims:
        context.it = context.that = "that"
        rest = steps_of(found[0].replace(found["source"], "that creature", 1), context)
        return source.after_choosing([build.step("keep"), *rest])
    if victims in ("each opponent", "target opponent", "target player") and "that player" in found["n"]:
        context.player = AN_OPPONENT
    first, *others = re.split(rf",? and ({MANY}) damage to ", victims)
    try:
        n = per(amount.read(found["n"], context), words.get("each"), context)
    except NotUnderstoodError:
        require(not others and not _hit(source, build.number(1), first, context))
        return []
    steps = _hit(source, n, first, context)
    for more, victim in zip(others[::2], others[1::2], strict=True):
        require(not re.fullmatch("(?:any other|another) target", victim))  # one opponent cannot be both
        steps += _hit(source, amount.read(more, context), victim, context)
    require(victims and (source.on != "it" or all(step.verb != "choose" for step in steps)))
    context.victim, context.much = victims, n if not others and "each" not in victims else None
    return source.after_choosing(steps if source.on else [])


def _after_any_target(source: ClauseObject, context: Context) -> None:
    """Note that the target is a player, so that what is said of it as a card is idle.

    A pronoun that may mean another card is cleared, so that its clause is not read.
    """
    if context.it not in ("this", source.on):
        context.it = None if context.it in ("it", "that", "host") else "nothing"
    if context.that not in ("it", "that", "host"):
        context.that = "nothing"
    elif re.search(r"target\b.*\b(?:[Tt]hat|[Tt]he) (?:creature|permanent|planeswalker)", context.face.text):
        context.that = None


def _hit_several(source: ClauseObject, n: Node, most: Node, context: Context) -> list[Step]:
    _after_any_target(source, context)
    one = each_when(TRUE if constant(most) else build.compare(most, ">=", 1), source.gets("damage", n))
    if not context.deck.multiplayer:
        return one
    context.approximate(_ONE_OR_ALL)
    return only_if(build.compare(most, ">=", OPPONENTS), source.gets("damage", n, flags=["each"]), one)


def _hit(source: ClauseObject, n: Node, victim: str, context: Context) -> list[Step]:
    if several := re.fullmatch(r"each of up to (\w+) targets", victim):
        return _hit_several(source, n, amount.read(several[1], context), context)
    who = AN_OPPONENT if re.fullmatch(_ANY_TARGET, victim) else players.attempt(victim, context)
    if who is not None:
        if victim.startswith(("any", "target creature")):
            _after_any_target(source, context)
        context.player = who if who != Who(you=True) else context.player
        dealt = source.gets("damage", n, flags=["each"] * (who.opponents == "each")) * (who.opponents != "none")
        return [*dealt, *[build.step("lose_life", n)] * who.you] if n != FALSE else []
    if two := re.fullmatch(r"(.+?) and ((?:to )?each .+|you|up to .+)", victim):
        return [*_hit(source, n, two[1], context), *_hit(source, n, two[2].removeprefix("to "), context)]
    if victim == "each planeswalker":
        spent = both("planeswalker", build.negated(at_least(1, "counters", LOYALTY)))
        loses = read_object(victim, context).does("remove_counters", n, text=LOYALTY)
        return [*loses, build.step("discard", ALL, spent, source="play", flags=["destroy"])]
    creature = read_object("that creature" if victim == "it" else victim, context, harms=True)
    require(not creature.on or not re.search("planeswalker|permanent", victim))
    return creature.does("wound", n)


@clause(r"each (creature[\w ]*) deals (\d+) damage to its controller")
def _each_hurts_its_controller(found: Found, context: Context) -> list[Step]:
    return [build.step("lose_life", per(amount.read(found[2], context), found[1], context))]


@clause(r"(.+?) fights? (.+)")
def _fights(found: Found, context: Context) -> list[Step]:
    other = read_object(found[2], context, harms=True)
    require(not other.on)
    if "target" in found[1]:
        context.need(at_least(1, "in_play", both("creature")))
    return []


@clause(rf"(gain|lose) (?:({MANY}) life(?: for each (.+))?|life equal to (.+)|(half your life, rounded \w+))")
def _life(found: Found, context: Context) -> list[Step]:
    n = per(amount.read(found[2] or found[4] or found[5], context), found[3], context)
    return [build.step(f"{found[1].lower()}_life", n)] if n != FALSE else []


@clause(r"(win|lose) the game")
def _ends_the_game(found: Found, context: Context) -> list[Step]:
    return [build.step(found[1].lower())]


@clause(rf"get (?:((?:\{{E\}})+)|({MANY}) (?:\{{E\}}|(experience) counters?))")
def _your_counters(found: Found, context: Context) -> list[Step]:
    n = found[1].count("E") if found[1] else amount.read(found[2], context)
    return [build.step("add_counters", n, text=found[3] or ENERGY, on="you")]


@clause(r"take an extra turn after this one")
def _extra_turn(found: Found, context: Context) -> list[Step]:
    return [build.step("extra_turn")]


@clause(
    r"after this (?:main |combat )?phase, there is an additional combat phase(?: followed by an additional main phase)?"
    r"|there is an additional combat phase after this phase"
)
def _extra_combat(found: Found, context: Context) -> list[Step]:
    return [build.step("extra_combat")]


@clause(r"(?:counter|change the target of|gain control of|goad|detain|regenerate) ((?:up to \w+ |another )?target .+)")
def _needs_their_card(found: Found, context: Context) -> list[Step]:
    """Read what needs an opponent's card as its target. There is never a target spell, whatever is said of it."""
    if re.match(r"target (?:(?!you control)[^.])*?(?:spell|ability)", found[1]):
        raise NoTargetError
    if found[0].lower().startswith("gain") and re.search(r"[Uu]ntap .*(?:gets \+|base power)", context.face.text):
        require(found[1].endswith(" until end of turn"))  # it is worth aiming at your own creature
        return read_object(found[1].removesuffix(" until end of turn"), context).after_choosing([])
    require(not read_object(found[1].removesuffix(" until end of turn"), context, harms=True).on)
    require(not found[0].lower().startswith("gain") or context.that == "nothing")
    return []


@clause(r"take (two|three) extra turns after this one", rank=3)
def _extra_turns(found: Found, context: Context) -> list[Step]:
    return [build.step("extra_turn")] * number(found[1])


@clause(r"~ deals (\w+ times x) damage to (.+)", rank=3)
def _deals_a_multiple(found: Found, context: Context) -> list[Step]:
    return clause.read(f"~ deals damage equal to {found[1]} to {found[2]}", context)


@clause(r"(each .*creature) deals damage to itself equal to its power")
def _hurts_itself(found: Found, context: Context) -> list[Step]:
    context.approximate("A creature that deals damage to itself is destroyed if that is enough, and else unhurt.")
    choice = read_object(found[1], context).choice
    dies = both(choice.selector if choice else None, at_least(TOUGHNESS, "power"))
    return [build.step("discard", ALL, dies, source="play", flags=["destroy"])]
