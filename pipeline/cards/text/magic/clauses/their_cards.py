"""The clauses that act on an opponent's hand, library or turn. An opponent's cards are of no use to you."""

import re

from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.nouns import CardGroup, noun
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import selects
from pipeline.language.steps import Step

_THEM = r"(?:(?:target|each|that) opponent|defending player|your opponents|(?P<any>that player|they|the player))"
_THEIRS = r"(?:(?:target|each|that) opponent's|defending player's|(?P<any>that player's))"
_NO_LAND = r"(?:(?!\bland|\bpermanent)[\w ,-])+ cards?"
_THEIR = r"(?:target opponent's|an opponent's|each opponent's|that player's|that opponent's|defending player's|their)"
_THOSE = r"(?:it|them|that card|those cards|the exiled cards?|[\w ]+ from among (?:them|those (?:exiled )?cards))"
_AS_LONG = r"for as long as [\w ]+ remains? exiled"
_ANY_MANA = r"(?:you may spend mana as though it were mana of any \w+|mana of any type can be spent) to cast [\w ]+"


@clause(
    rf"search {_THEIRS} (?:graveyard, hand, and )?library for [\w ]*cards?(?: with that name)?"
    r"(?:,| and) (?:exile (?:it|them)|put (?:it|them) into (?:their|that player's) graveyard)",
    rank=8,
)
@clause(
    rf"search {_THEIRS} library for an? {_NO_LAND}"
    r"(?: and put (?:it|that card) onto the battlefield under your control)?",
    rank=8,
)
@clause(rf"exile (?:{_THEIRS} graveyard|all (?:cards from all )?opponents' graveyards)", rank=8)
def _of_no_use(found: Found, context: Context) -> list[Step]:
    require(not found["any"] or context.player_is_not_you)
    context.player = context.player if found["any"] else AN_OPPONENT
    context.speak_of_nothing()
    context.much = None
    return []


def _are_spoken_of(context: Context) -> bool:
    """Return whether the latest cards that the text spoke of are an opponent's."""
    return context.that == "nothing" and not context.taken and context.player_is_not_you


@clause(
    rf"{_THEM} (?:can't (?:cast|activate|block|attack|search|gain life)(?:(?!\byou\b| and |, )[^.])*"
    r"|skips? their next (?:untap step|combat phase))",
    rank=8,
)
def _are_hindered(found: Found, context: Context) -> list[Step]:
    require(not found["any"] or context.player_is_not_you)
    return []


@noun(r"(.*cards?) from (?:it|among (?:them|those cards)|that player's (?:hand|graveyard or hand))", rank=8)
def _among_theirs(found: Found, context: Context) -> CardGroup:
    require(_are_spoken_of(context) and "graveyards" not in context.face.text)
    require(
        not re.search(
            r"each player|target player (?:mills|exiles)|target player's library|hand.*draws", context.face.text
        )
    )
    group = noun.read(found[1], context)
    require(not selects(group.kind, {"land"}) or not re.search(r"battlefield under your|\bplay\b", context.face.text))
    return group._replace(whose="theirs")


@clause(r"choose ((?:an?|x|two|up to \w+) [^.]*cards? from (?:it|among (?:them|those cards)))", rank=8)
def _choose_among_theirs(found: Found, context: Context) -> list[Step]:
    require(not read_object(found[1], context).on)
    return []


@clause(r"choose one of (?:them|those cards)|put (?:them back|the rest back) in any order", rank=8)
def _arrange_theirs(found: Found, context: Context) -> list[Step]:
    require(_are_spoken_of(context) and not re.search("each player|target player", context.face.text))
    return []


@clause(
    rf"(?:look at|exile|reveal) the top (?:\w+ )?cards? of {_THEIR} library(?: face down)?"
    r"(?:(?:,|, then| and) exile (?:it|one of them) face down)?"
    r"(?:, then put the rest (?:on the bottom of that library in a random order|into their graveyard))?"
    rf"|look at {_THEIR} hand"
    r"|target opponent (?:exiles|reveals) cards from the top of their library until they (?:exile|reveal) [^.,]+",
    rank=1,
)
def _their_cards(found: Found, context: Context) -> list[Step]:
    require(not re.search("that player's|of their", found[0]) or "target" in found[0] or context.player == AN_OPPONENT)
    context.player = AN_OPPONENT
    context.speak_of_nothing()
    return []


@connective(
    rf"(?:(?:{_AS_LONG}|until end of turn), )?(?:you may (?:look at and |look at {_THOSE},? and you may )?"
    rf"(?:cast|play|look at)|its owner may (?:cast|play)) {_THOSE}(?: without paying (?:its|their) mana costs?)?"
    rf"(?: {_AS_LONG}| this turn| until end of turn)?(?:,? and {_ANY_MANA})?|{_ANY_MANA}"
    r"|then put the exiled cards that weren't cast this way on the bottom of that library in a random order",
    rank=-2,
)
def _their_cards_are_of_no_use(found: Found, context: Context) -> list[Step]:
    require(context.that in ("nothing", "theirs") and not context.taken)
    return []


@clause(
    r"(?:target (?:player|opponent)|that player) reveals their hand(?:\.| and) you (?:may )?choose [^.]+ from it[^.]*?"
    r"(?:\. (?:if you do, )?(?:that player discards|they discard|exile) (?:that card|it)| and exile that card)"
    r"|look at (?:target|an|that) (?:player|opponent)'s hand|look at [\w ]+ in target (?:player|opponent)'s hand"
    r"|(?:look at|exile) the top (?:\w+ )?cards? of (?:target|each|that) (?:player|opponent)'s library"
    r"|exile (?:all cards from )?(?:target|each|any number of target) (?:opponent's|player's|players'"
    r"|opponents') graveyards?"
    r"|choose (?:an|target) opponent|choose a (?:nonland )?card name"
)
def _at_their_cards(found: Found, context: Context) -> list[Step]:
    require("each player" not in found[0] and ("that player's" not in found[0] or context.player == AN_OPPONENT))
    context.player = AN_OPPONENT
    context.speak_of_nothing()
    return []
