"""The keyword actions that change creatures and lands, make tokens or turn up cards."""

from dataclasses import replace

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.clauses.emblems import unique_emblem
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.clauses.tokens import create_steps, tokens
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.faces import token_of
from pipeline.cards.text.magic.flow import each_when, keeps_choice, one_of, only_if
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.costs import price
from pipeline.cards.text.magic.phrases.kinds import kinds, singular
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    CHOICE,
    COST,
    DID,
    IS_MARKED,
    IS_THAT,
    IS_TOKEN,
    TOUGHNESS,
    at_least,
    both,
    either,
    minus,
    plus,
)
from pipeline.cards.text.magic.signs import ALL_TYPES, MIXED_ARMIES, ORIGINS
from pipeline.cards.text.magic.tags import TOKEN, subtype_tag
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger, Use
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Step
from pipeline.language.words import GROWTH

_LEARN = "To learn is to discard a card and draw one. No Lesson is taken from the sideboard."
_ARMY = "An Army keeps the one creature type that it was made with."
_ROLES = {
    "Cursed": "Enchanted creature has base power and toughness 1/1.",
    "Monster": "Enchanted creature gets +1/+1 and has trample.",
    "Royal": "Enchanted creature gets +1/+1.",
    "Sorcerer": "Enchanted creature gets +1/+1.\nWhenever enchanted creature attacks, scry 1.",
    "Virtuous": "Enchanted creature gets +1/+1 for each enchantment you control.",
    "Wicked": "Enchanted creature gets +1/+1.\nWhen ~ dies, each opponent loses 1 life.",
    "Young Hero": "Whenever enchanted creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it.",
}
_TOUGHER_THAN_ANY = 1000


def _nonland(context: Context) -> Node:
    return kinds("nonland", context, in_play=False)


def _held(what: ClauseObject, context: Context) -> tuple[list[Step], ClauseObject]:
    """Return the steps after which one card can still be pointed at once other cards are taken, and its pointer."""
    if what.on != "it":
        return [], what
    require(context.itself == "this" and (not what.choice or (what.choice.n == ONE and "may" not in what.choice.flags)))
    context.it = context.that = "that"
    return what.after_choosing([build.step("keep")]), ClauseObject("that")


@clause(rf"earthbend ({MANY})")
def _earthbend(found: Found, context: Context) -> list[Step]:
    n, land = amount.read(found[1], context), read_object("target land you control", context)
    bent = both("land", IS_MARKED)
    from_exile = build.step("search", 1, IS_THAT, source="exile", to="play tapped")
    returns = (
        Trigger("dies", (build.step("move", on="that", to="play tapped"),), bent),
        Trigger("leaves", (from_exile,), bent),
    )
    return [
        *unique_emblem("earthbending", Effects(triggers=returns), context),
        *land.does("add_counters", n, text=GROWTH),
        *land.gets("animate", 0, m=0, until="ever"),
        *land.gets("grant", text="haste, marked", until="ever"),
    ]


@clause(r"airbend (.+)")
def _airbend(found: Found, context: Context) -> list[Step]:
    """Exile the cards with a counter, and create an emblem whose use lets one of them be cast."""
    what = read_object(found[1].removesuffix(" or spell"), context, harms=True)
    if not what.on:
        return []
    require(what.choice)
    waiting = both(at_least(1, "counters", "airbent"), build.negated("land"))
    offer = build.step("choose", 1, waiting, source="exile"), build.step("permit", until="now", flags=["free"])
    use = Use(Cost(2), offer, at_least(1, "in_exile", waiting), repeats=True, name="airbend")
    exiles = [*what.does("move", to="exile"), *what.gets("add_counters", text="airbent")]
    return [*unique_emblem("airbending", Effects(uses=(use,)), context), *exiles]


@clause(rf"amass (?:(\w+) )?({MANY})")
def _amass(found: Found, context: Context) -> list[Step]:
    army, n = subtype_tag("Army"), amount.read(found[2], context)
    require(not {"did", "total"} & n.words() or (build.quoted("it") not in n.walk() and n != DID))
    makes = tokens(ONE, f"0/0 black {singular(found[1] or 'Zombies')} Army creature token", context)
    if context.beside(MIXED_ARMIES):
        context.approximate_beside(_ARMY, ALL_TYPES, subtype_tag(singular(found[1] or "Zombies")))
    chosen = ClauseObject("it", build.step("choose", 1, army))
    context.speak_of("it")
    return [
        *each_when(build.negated(at_least(1, "in_play", army)), makes),
        *chosen.does("add_counters", n, text=GROWTH),
    ]


@clause(r"(.+?) explores(, then it explores again)?")
def _explores(found: Found, context: Context) -> list[Step]:
    what = read_object(found[1], context)
    keeps, explorer = _held(what, context)
    no_land = build.negated(build.call("total", "it", 1))
    steps = [
        build.step("look", 1, kinds("land", context, in_play=False), rest="top"),
        *explorer.gets("add_counters", text=GROWTH, when=no_land),
        build.step("scry", 1, rest="graveyard", when=no_land),
    ]
    return keeps + steps * (2 if found[2] else 1) if what.on else []


@clause(rf"(.+?) connives?(?: ({MANY}))?")
def _connives(found: Found, context: Context) -> list[Step]:
    what = read_object(found[1], context)
    keeps, schemer = _held(what, context)
    n = amount.read(found[2] or "a", context)
    require(not {"did", "in_hand", "in_graveyard"} & n.words())
    grows = schemer.gets("add_counters", build.call("total", "it", _nonland(context), 1), text=GROWTH)
    return [*keeps, build.step("draw", n), build.step("discard", n), *grows] if what.on else []


@clause(rf"(~|it) endures ({MANY})")
def _endures(found: Found, context: Context) -> list[Step]:
    what, n = read_object(found[1], context), amount.read(found[2], context)
    require(what.on != "it")
    spirit = tokens(ONE, f"{found[2]}/{found[2]} white Spirit creature token", context)
    return one_of([spirit, what.gets("add_counters", n, text=GROWTH)])


@clause(r"populate")
def _populate(found: Found, context: Context) -> list[Step]:
    return ClauseObject("it", build.step("choose", 1, both("creature", IS_TOKEN))).does("copy")


@clause(rf"bolster ({MANY})")
def _bolster(found: Found, context: Context) -> list[Step]:
    frailty = plus(build.number(_TOUGHER_THAN_ANY), minus(TOUGHNESS))
    frailest = build.compare(frailty, ">=", build.call("greatest", "play", "creature", frailty))
    n = amount.read(found[1], context)
    context.speak_of("it")
    return ClauseObject("it", build.step("choose", 1, both("creature", frailest))).does("add_counters", n, text=GROWTH)


@clause(rf"support ({MANY})")
def _support(found: Found, context: Context) -> list[Step]:
    other = "other " * ("creature" in context.types)
    return read_object(f"up to {found[1]} {other}target creatures", context).does("add_counters", text=GROWTH)


@clause(rf"blight {MANY}")
def _as_a_cost(found: Found, context: Context) -> list[Step]:
    paid = price(found[0], context)
    require(not paid.when)
    return [*paid.steps]


@clause(rf"discover ({MANY})")
def _discover(found: Found, context: Context) -> list[Step]:
    """Offer the card from the hand, where it stays if it is not cast."""
    cheap = both(_nonland(context), build.compare(COST, "<=", amount.read(found[1], context)))
    context.approximate_beside("A card that is discovered is cast from the hand.", ORIGINS)
    return [build.step("dig", 1, cheap), build.step("permit", until="now", flags=["free"])]


@clause(r"learn")
def _learn(found: Found, context: Context) -> list[Step]:
    context.approximate(_LEARN)
    return [build.step("discard", flags=["may"]), build.step("draw", when=DID)]


@clause(rf"incubate ({MANY})")
def _incubate(found: Found, context: Context) -> list[Step]:
    is_asleep = build.negated(build.call("total", "this", "creature"))
    hatches = Use(Cost(2), (build.step("animate", 0, m=0, until="ever"),), is_asleep)
    token = Mode(
        "Incubator", tags=frozenset({"artifact", TOKEN, subtype_tag("Incubator")}), effects=Effects(uses=(hatches,))
    )
    n = amount.read(found[1], context)
    require(n != DID and build.quoted("it") not in n.walk())
    return [*create_steps(token, 1, context), build.step("add_counters", n, text=GROWTH, on="it")]


@clause(rf"create an? ({'|'.join(_ROLES)}) Role token attached to (.+)")
def _role(found: Found, context: Context) -> list[Step]:
    what = read_object(found[2], context, harms=found[1] == "Cursed")
    keeps, host = _held(what, context)
    if not host.on:
        return []
    face = Face(f"{found[1]} Role", "Enchantment — Aura Role", "", _ROLES[found[1]])
    role = token_of(face, context)
    has_two = build.compare(build.call("total", "host", build.word("attached", subtype_tag("Role"))), ">=", 2)
    gives_way = Trigger(
        "enters", (build.step("move", when=has_two, flags=["destroy"]),), build.quoted(subtype_tag("Role")), other=True
    )
    effects = replace(role.effects, keywords=("must be attached",), triggers=(*role.effects.triggers, gives_way))
    is_there = build.call("total", "it" if keeps else host.on, 1)
    makes = each_when(is_there, create_steps(replace(role, effects=effects), 1, context))
    return [*keeps, *makes, build.step("attach", on="it", onto=host.on)]


@clause(r"(?:manifest|(cloak)) the top (?:(\w+) )?cards? of your library|manifest (dread)")
def _manifest(found: Found, context: Context) -> list[Step]:
    """A token stands in for the card, which cannot be turned face up."""
    context.inexact = True
    n = amount.read(found[2] or "a", context)
    takes = build.step("look", 2, to="exile", rest="graveyard") if found[3] else build.step("mill", n, to="exile")
    return [takes, *tokens(DID, "2/2 creature token", context, name="face-down")]


@clause(r"suspect (.+)")
def _suspect(found: Found, context: Context) -> list[Step]:
    return read_object(found[1], context).does("grant", text="menace, marked", until="ever")


@connective(r"you may forage\. (?:if|when) you do, ([^.]+)", rank=-2)
def _forage(found: Found, context: Context) -> list[Step]:
    fed, food = build.word("memo", "foraged"), noun.read("Food", context).kind
    reward = with_own_targets(found[1], context)
    require(keeps_choice(reward))
    is_open = both(build.negated(fed), at_least(3, "in_graveyard"))
    return [
        build.step("discard", 1, food, source="play", flags=["may"]),
        build.step("remember", DID, text="foraged"),
        build.step("decide", is_open),
        build.step("search", 3, source="graveyard", to="exile", when=CHOICE),
        *only_if(either(fed, CHOICE), reward),
    ]


@clause(r"recruit")
def _recruit(found: Found, context: Context) -> list[Step]:
    loots, makes = "draw a card, then discard a card", "create a 1/1 white Human Soldier creature token"
    return steps_of(f"{loots}. If you discarded a nonland card this way, {makes}", context)
