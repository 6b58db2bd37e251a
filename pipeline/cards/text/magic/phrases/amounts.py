"""Amounts as rules: what follows "equal to" or "where X is", and what follows "for each"."""

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.phrases.nouns import CardGroup, noun, size, spells
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.phrases.references import OWNER, owner, reference, value_of
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import (
    AMOUNT,
    COST,
    DID,
    OPPONENTS,
    POWER,
    TOUGHNESS,
    at_least,
    both,
    minus,
    plus,
    product,
    tags_only,
    your_counters,
)
from pipeline.cards.text.magic.tags import CARD_TYPES, COLOUR, COLOUR_NAMES, colour_tag, subtype_tag
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node

amount = Registry[Context, Node]("amount")
count = Registry[Context, Node]("count")  # what follows "for each" or "the number of"

FIGURE = r"(?:power|toughness|mana value)"
COMPARISON = r"(?:\w+(?: or (?:less|greater|more|fewer))?|(?:less|greater) than .+|equal to .+)"
DEFINED_X = build.word("memo", "x")  # it stands for "where X is" until the whole ability has been read

_WORDS = {
    "your life total": "life",
    "your starting life total": "starting_life",
    "the amount of life you gained this turn": "life_gained",
    "the amount of life you've gained this turn": "life_gained",
    "the amount of life you lost this turn": "life_lost",
    "the total life lost by your opponents this turn": "damage_now",
    "the total amount of life your opponents lost this turn": "damage_now",
    "the total amount of life your opponents have lost this turn": "damage_now",
}
_DONE = {"discarded": "discard", "sacrificed": "discard", "milled": "mill", "drawn": "draw", "destroyed": "discard"}


def figure(word: str) -> Node:
    return {"power": POWER, "toughness": TOUGHNESS, "mana value": COST}[word.lower()]


def comparison(phrase: str, context: Context) -> tuple[build.Sign, Node]:
    """Read "3 or less", "X" or "less than or equal to ..."."""
    if found := match(r"(\w+) or (?:(less|fewer)|greater|more)", phrase):
        return "<=" if found[2] else ">=", amount.read(found[1], context)
    if found := match(r"(?:(less)|greater) than (or equal to )?(.+)", phrase):
        signs: tuple[build.Sign, build.Sign] = ("<=", ">=") if found[2] else ("<", ">")
        return signs[0] if found[1] else signs[1], amount.read(found[3], context)
    return "==", amount.read(phrase.removeprefix("equal to ").removeprefix("exactly "), context)


def aggregate(word: str, group: CardGroup, value: Node) -> Node:
    """Return the total, the greatest or the number of different values in a group."""
    require(group.zone in ("play", "hand", "graveyard", "exile") and (group.whose == "yours" or group.zone != "hand"))
    return build.call(word, group.zone, group.selector, value) if group.has_yours else FALSE


def per(n: Node, phrase: str | None, context: Context) -> Node:
    """Return a number, multiplied by what follows "for each" if anything does."""
    return product(count.read(phrase, context), n) if phrase else n


@amount(NUMBER)
def _number(found: Found, context: Context) -> Node:
    return build.number(number(found[0]))


@amount(r"x")
def _x(found: Found, context: Context) -> Node:
    """Read X. Its definition is read where X is first used, since "its" may mean a target of that clause."""
    if context.x_means:
        phrase, context.x_means = context.x_means, ""
        context.x = amount.read(phrase, context)
        context.x_is_defined = context.x.shape != "number"
    if context.x is None:
        raise NotUnderstoodError
    return DEFINED_X if context.x_is_defined else context.x


@amount(r"that (?:many|much)(?: life| damage)?|the (?:amount of )?(?:damage dealt|life lost)(?: this way)?")
def _that_much(found: Found, context: Context) -> Node:
    if context.much is None:
        raise NotUnderstoodError
    return context.much


@amount("|".join(_WORDS))
def _a_word(found: Found, context: Context) -> Node:
    return build.word(_WORDS[found[0].lower()])


@amount(r"the (?:total )?number of (.+)")
def _number_of(found: Found, context: Context) -> Node:
    return count.read(found[1], context)


@amount(r"(?:twice|(\w+) times) (.+)", rank=2)
def _multiple(found: Found, context: Context) -> Node:
    return product(amount.read(found[2], context), amount.read(found[1] or "2", context))


@amount(r"half (.+?),? rounded (?:(up)|down)")
def _half(found: Found, context: Context) -> Node:
    whole = amount.read("your life total" if found[1] == "your life" else found[1], context)
    return build.call("half", build.total([whole, 1]) if found[2] else whole)


@amount(r"(.+?) (?:(plus)|minus) (.+)", rank=1)
def _sum(found: Found, context: Context) -> Node:
    first, second = amount.read(found[1], context), amount.read(found[3], context)
    return plus(first, second if found[2] else minus(second))


@amount(rf"({OWNER}) ({FIGURE})")
def _its_figure(found: Found, context: Context) -> Node:
    return value_of(owner(found[1], context), figure(found[2]))


@amount(rf"the ({FIGURE}) of (.+)")
def _figure_of(found: Found, context: Context) -> Node:
    return value_of(reference.read(found[2], context), figure(found[1]))


@amount(rf"the (?:(total)|greatest|highest) ({FIGURE}) (?:of|among) (.+)")
def _among(found: Found, context: Context) -> Node:
    return aggregate("total" if found[1] else "greatest", noun.read(found[3], context), figure(found[2]))


@amount(rf"your devotion to ({COLOUR})(?: and ({COLOUR}))?")
def _devotion(found: Found, context: Context) -> Node:
    letters = "".join(COLOUR_NAMES[name.lower()] for name in found.groups() if name)
    return build.call("total", "play", build.word("pips", letters))


@amount(r"the amount of mana spent to cast (.+)")
def _mana_spent(found: Found, context: Context) -> Node:
    return value_of(reference.read(found[1], context), build.word("mana_spent"))


@count(r".+", rank=9)
def _cards(found: Found, context: Context) -> Node:
    return size(noun.read(found[0], context), context)


@count(r"(.+?) and (?:each|for each) (.+)", rank=1)
def _two_counts(found: Found, context: Context) -> Node:
    return plus(count.read(found[1], context), count.read(found[2], context))


@count(r"opponents?(?: you have)?")
def _opponents(found: Found, context: Context) -> Node:
    return OPPONENTS


@count(r"(experience) counters? you have")
def _your_counters(found: Found, context: Context) -> Node:
    return your_counters(found[1])


@count(r"(.+) attached to (.+)")
def _attached(found: Found, context: Context) -> Node:
    kind = tags_only(noun.read(found[1], context).selector)
    return value_of(reference.read(found[2], context), build.word("attached", kind))


@count(r"(?:(card type)|(basic land type)|color)s? among (.+)")
def _sorts_among(found: Found, context: Context) -> Node:
    group = noun.read(found[3], context)
    tags = CARD_TYPES if found[1] else map(subtype_tag, BASIC_LANDS) if found[2] else map(colour_tag, "WUBRG")
    return build.total(build.compare(size(group.narrowed(tag), context), ">=", 1) for tag in tags)


@count(r"(other )?(.*spells?) you(?:'ve| have)? cast this turn")
def _cast(found: Found, context: Context) -> Node:
    require(not found[1])
    return build.word("cast_now", tags_only(spells(found[2], context)))


@count(r"cards? you(?:'ve| have)? (?:(drawn)|discarded|cycled or discarded) this turn")
def _drawn(found: Found, context: Context) -> Node:
    return build.word("drawn_now" if found[1] else "discarded_now")


@count(r"(.+?) that (died|entered|attacked)(?: under your control)? this turn", rank=-1)
def _this_turn(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    require(not group.other and (not group.has_theirs or "your control" in found[0]))
    return build.word(f"{found[2].lower()}_now", tags_only(group.selector)) if group.has_yours else FALSE


@count(rf"(.+) ({'|'.join(_DONE)}) this way")
def _this_way(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    require(context.taken == _DONE[found[2].lower()] and not group.has_theirs)
    return DID if context.much == DID and not group.selector else build.call("total", "it", group.selector, 1)


@count(r"creatures? in your party")
def _party(found: Found, context: Context) -> Node:
    """Count a party. A creature with two of the types fills one place, so it is no larger than its members."""
    context.approximate("A creature with several of the types of a party may fill the wrong place.", is_kinder=True)
    roles = [subtype_tag(role) for role in ("Cleric", "Rogue", "Warrior", "Wizard")]
    filled = build.total(at_least(1, "in_play", both("creature", role)) for role in roles)
    return build.call("lesser", filled, build.word("in_play", both("creature", build.any_of(roles))))


@amount(r"that damage", rank=8)
def _that_damage(found: Found, context: Context) -> Node:
    require(context.much == AMOUNT)
    return AMOUNT


@amount(
    r"the (?:greatest )?mana value of a commander you own on the battlefield or in the command zone",
    rank=-1,
)
def _dearest_commander(found: Found, context: Context) -> Node:
    in_play, waiting = (build.call("greatest", place, "commander", COST) for place in ("play", "command"))
    return plus(in_play, waiting, minus(build.call("lesser", in_play, waiting)))


@amount(r"the amount of damage (?:it|~) dealt to that player", rank=3)
def _damage_just_dealt(found: Found, context: Context) -> Node:
    require(context.much == AMOUNT and "deals combat damage to a player" in context.face.text)
    return AMOUNT
