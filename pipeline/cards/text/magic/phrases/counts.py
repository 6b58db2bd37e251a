"""Counts of players, of opponents' cards, of counters and of what has happened this turn."""

import re

from pipeline.cards.text.magic.context import CHANGES_HANDS, Context, require
from pipeline.cards.text.magic.phrases.amounts import FIGURE, aggregate, amount, count, figure
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import noun, size, spells
from pipeline.cards.text.magic.phrases.numbers import COUNTER
from pipeline.cards.text.magic.phrases.qualities import all_counters
from pipeline.cards.text.magic.phrases.references import reference, value_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    OPPONENTS,
    WAS_CAST,
    at_least,
    both,
    minus,
    plus,
    product,
    selects,
    tags_only,
)
from pipeline.cards.text.magic.signs import DOUBLE_STRIKE, SEVERAL_OPPONENTS, sign
from pipeline.cards.text.magic.tags import COLOUR, COLOUR_NAMES, TOKEN, colour_tag, types_of
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node

THEIR_HAND = "An opponent always holds seven cards, all of them lands."
_THEIR_GRAVEYARD = "An opponent's graveyard is always empty."

_HITS = "A creature that deals combat damage twice in a turn counts as two that dealt it."
_HAND_SIZE = 7
_OF_ONE = r"(?:target opponent|an opponent|defending player|that player|that opponent)'s|their"
_TALLIES = {
    r"left your graveyard": "unburied_now",
    r"put into your graveyard from anywhere": "buried_now",
    r"put into (?:your|a) graveyard from the battlefield": "died_now",
    r"you(?:'ve| have)? sacrificed": "sacrificed_now",
    r"you(?:'ve| have)? created|you(?:'ve| have)? had enter under your control": "entered_now",
    r"you(?:'ve| have)? attacked with": "attacked_now",
    r"dealt combat damage to a player": "hit_now",
}


@count(r"players?(?: in the game)?")
def _players(found: Found, context: Context) -> Node:
    return plus(OPPONENTS, TRUE)


@count(r"players? who ha(?:s|ve) lost the game")
def _players_out(found: Found, context: Context) -> Node:
    return build.word("opponents_out")


@count(r"(?:your )?opponents? who (control|drew|cast|attacked)s? (.+)")
def _opponents_who(found: Found, context: Context) -> Node:
    """Count all opponents or none, since in these things they are alike."""
    verb = "controls" if found[1] == "control" else found[1]
    return product(OPPONENTS, condition.read(f"an opponent {verb} {found[2]}", context))


@count(r"opponents? (?:you attacked(?: this turn| this combat| with a creature this combat)|being attacked)")
def _opponents_attacked(found: Found, context: Context) -> Node:
    context.approximate_beside("An attack counts as made on one opponent.", SEVERAL_OPPONENTS)
    return at_least(1, "attacked_now")


@count(rf"(.*cards?) in ({_OF_ONE}) (hand|graveyard)", rank=-1)
def _their_cards(found: Found, context: Context) -> Node:
    if found[2].lower() in ("that player's", "their"):
        require(context.player and not (context.player.you and context.player.opponents != "none"))
        if context.player and context.player.you:
            return count.read(f"{found[1]} in your {found[3]}", context)
    group = noun.read(found[1], context)
    if found[3] == "graveyard":
        context.approximate(_THEIR_GRAVEYARD)
        return FALSE
    require(not group.selector)
    context.assume(THEIR_HAND)
    context.inexact |= context.deck.changes_hands or bool(CHANGES_HANDS.search(context.face.text))
    return build.number(_HAND_SIZE)


@count(r"cards in all players' hands")
def _all_hands(found: Found, context: Context) -> Node:
    return plus(build.word("in_hand"), product(OPPONENTS, count.read("cards in an opponent's hand", context)))


@count(r"(.+ cards?) (?:you own in exile and in your graveyard|in your graveyard and in exile)")
def _gone(found: Found, context: Context) -> Node:
    return plus(*(count.read(f"{found[1]} {where}", context) for where in ("you own in exile", "in your graveyard")))


@count(r"(.+) total (in all graveyards)")
def _in_all(found: Found, context: Context) -> Node:
    return count.read(f"{found[1]} {found[2]}", context)


@count(r"poison counters? (?:your opponents have|(?:target|that) (?:opponent|player) has)")
def _poison(found: Found, context: Context) -> Node:
    context.approximate("Only the poison of the opponent under attack is counted.")
    return build.word("poison")


@count(r"1 life (you(?:'ve)? (?:gained|lost)|your opponents have lost)( this turn)?")
def _each_life(found: Found, context: Context) -> Node:
    if not found[2]:
        return amount.read("that much", context)
    return build.word("life_gained" if "gained" in found[1] else "damage_now" if "opp" in found[1] else "life_lost")


@amount(r"the amount of life you(?:'ve| have)? (gained|lost)( this turn)?", rank=1)
def _so_much_life(found: Found, context: Context) -> Node:
    return count.read(f"1 life you {found[1]}{found[2] or ''}", context)


@count(rf"(?:({COUNTER}) )?counters? (?:on|among|it had on) (.+)")
def _counters(found: Found, context: Context) -> Node:
    counters = build.word("counters", found[1].lower()) if found[1] else all_counters(context)
    if referent := reference.attempt(found[2], context):
        return value_of(referent, counters)
    return aggregate("total", noun.read(found[2], context), counters)


@count(rf"different ({FIGURE})s? among (.+)")
def _different(found: Found, context: Context) -> Node:
    return aggregate("different", noun.read(found[2], context), figure(found[1]))


@count(rf"(.+) with different ({FIGURE})s")
def _with_different(found: Found, context: Context) -> Node:
    return aggregate("different", noun.read(found[1], context), figure(found[2]))


@count(r"of (?:its|(that \w+)'s) colors|colors (?:it|(that \w+)) is")
def _its_colours(found: Found, context: Context) -> Node:
    colours = build.total(build.quoted(colour_tag(letter)) for letter in COLOUR_NAMES.values())
    return value_of(reference.read(found[1] or found[2] or "it", context), colours)


@count(rf"({COLOUR}) mana symbols? in the mana costs? of (.+)")
def _symbols(found: Found, context: Context) -> Node:
    return aggregate("total", noun.read(found[2], context), build.word("pips", COLOUR_NAMES[found[1].lower()]))


@count(rf"(.+?) (?:that )?(?:was |were )?({'|'.join(_TALLIES)}) this turn")
def _seen_this_turn(found: Found, context: Context) -> Node:
    """Count the cards that something happened to this turn. A phrase that says "card" leaves tokens out."""
    word = next(word for said, word in _TALLIES.items() if re.fullmatch(said, found[2], re.IGNORECASE))
    group = noun.read(found[1].replace("you controlled", "you control"), context)
    require(not group.other and group.has_yours)
    if word == "hit_now":
        context.approximate_beside(_HITS, DOUBLE_STRIKE, sign("step", "extra_combat"), is_kinder=True)
    kind = both(tags_only(group.selector), build.negated(TOKEN) if group.zone == "card" else None)
    return build.word(word, None if kind == TRUE else kind)


@count(r"(.+ you control) as you (?:activate this ability|cast ~)")
def _as_you_pay(found: Found, context: Context) -> Node:
    return count.read(found[1], context)


@amount(r"the greatest number of (\w+) (a player|an opponent) controls")
def _the_most(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    require(not group.has_theirs)
    return size(group._replace(whose="yours"), context) if found[2] == "a player" else FALSE


@count(r"times? you(?:'ve| have) cast (your|a) commander from the command zone this game")
def _commander_casts(found: Found, context: Context) -> Node:
    return build.word("commander_casts")


@count(r"other (.*spells?) you(?:'ve| have) cast this turn", rank=8)
def _other_spells(found: Found, context: Context) -> Node:
    kind = tags_only(spells(found[1], context))
    require(context.is_spell and context.place is None and selects(kind, types_of(context.face)))
    return plus(build.word("cast_now", kind), minus(WAS_CAST))
