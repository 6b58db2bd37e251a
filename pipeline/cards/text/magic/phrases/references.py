"""The words that point back at a card or at players, such as "it", "enchanted creature" and "that player"."""

import re

from pipeline.cards.text.magic.context import Context, NotUnderstoodError, Referent, Who, require
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import of_card
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node

reference = Registry[Context, Referent]("reference")
players = Registry[Context, Who]("players")

YOU, AN_OPPONENT, _EACH_OPPONENT = Who(you=True), Who(opponents="one"), Who(opponents="each")
OWNER = r"(?:its|his|her|their|[^.,]+?'s)"  # `owner` reads it

_UNCHOSEN = ("discard", "draw", "mill", "create", "copy")
_EXILES_AGAIN = re.compile(r"^(?:Whenever|At |[^\n:]*:)[^\n]*\b[Ee]xile [^\n]*the exiled card's", re.MULTILINE)
_EXILES_THEIRS = re.compile(r"\b[Ee]xile [^.]*target [^.]*(?:you don't control|opponent controls)")
_NOUN = r"(?:creature|permanent|land|artifact|enchantment|planeswalker|token|spell|(?-i:[A-Z]\w+))"


def known(referent: Referent) -> Referent:
    require(referent)
    return referent


def owner(phrase: str, context: Context) -> Referent:
    """Read "its" or "that creature's"."""
    is_pronoun = phrase.lower() in ("its", "his", "her", "their")
    return reference.read("it" if is_pronoun else phrase.removesuffix("'s"), context)


def value_of(referent: Referent, value: Node) -> Node:
    """Return a card word as it is asked of a card that was spoken of. An opponent's land has 0 of everything."""
    if referent is None:
        raise NotUnderstoodError
    return FALSE if referent == "theirs" or referent == "nothing" else of_card(referent, value)


@reference(r"~")
def _itself(found: Found, context: Context) -> Referent:
    return context.itself


@reference(r"s?he|him|her")
def _a_legend(found: Found, context: Context) -> Referent:
    return context.itself


@reference(r"it|itself")
def _it(found: Found, context: Context) -> Referent:
    return known(context.it)


@reference(rf"they|them|each of them|(?:that|the(?: chosen)?|(?:each of )?those) ({_NOUN})s?")
def _that(found: Found, context: Context) -> Referent:
    """Read "that creature" and the like, which never means a token or a card that a step has taken since."""
    if not found[1] or context.that != "it":
        return known(context.that)
    named = found[1].lower().removesuffix("s")
    require("chosen" not in found[0] or context.taken not in _UNCHOSEN)
    require(context.taken != "mill" or named == "spell")
    if context.taken in ("create", "copy") and named != "token":
        return _named_before_the_token(named, found[0], context)
    return "it"


def _named_before_the_token(named: str, phrase: str, context: Context) -> Referent:
    """Return the card of the trigger's event if the trigger names such a card, and else the token."""
    line = next((line for line in context.face.text.lower().split("\n") if phrase.lower() in line), "")
    before = line.partition("create")[0]
    is_the_events = re.search(rf"\bwhen(?:ever)? [^,]*?\b(?:an?|another|your) [^,]*{named}", before)
    is_a_target = re.search(rf"(?:target|choose)[^.]*{named}", before)
    require(not is_a_target and (is_the_events or named != "spell"))
    return "that" if is_the_events else "it"


@reference(r"(?:that|those|the) (?:(?:exiled|milled|revealed|chosen) )?cards?")
def _that_card(found: Found, context: Context) -> Referent:
    is_older = "Hideaway" in context.face.text or (context.taken and context.lies not in (None, "exile"))
    if "exiled" in found[0] and is_older and not context.is_spell:
        require(not _EXILES_AGAIN.search(context.face.text))  # the cards of its earlier runs are attached too
        return "attached"
    require("chosen" not in found[0] or context.taken not in _UNCHOSEN)
    require(context.taken != "draw" or not re.search("exiled|milled", found[0]))
    require((context.taken, context.lies) != ("choose", "play"))  # a permanent is not called a card
    require(context.taken not in ("create", "copy") or context.that != "it")  # a token is no card
    if context.taken not in ("", "create") and context.that in (None, "it", "that"):
        return "it"
    is_of_another = context.that == "host" and not re.search("[Ee]xile (?:enchanted|equipped)", context.face.text)
    is_kept = "exiled" in found[0] and not context.is_spell and (is_of_another or not context.that)
    return "attached" if is_kept else known(context.that)


@reference(rf"the (?:sacrificed|discarded|exiled|tapped) (?:{_NOUN}|card)", rank=-1)
def _given_up(found: Found, context: Context) -> Referent:
    if context.taken == "discard" and not context.given_up:
        return "it"
    return known(context.given_up)


@reference(r"~ from (?:your )?(graveyard|exile)")
def _itself_there(found: Found, context: Context) -> Referent:
    require(context.place == found[1])
    return context.itself


@reference(rf"(?:enchanted|equipped) {_NOUN}")
def _host(found: Found, context: Context) -> Referent:
    require({"aura", "equipment"} & {*context.types} and not found[0].endswith("s"))
    return context.host


@players(r"you")
def _you(found: Found, context: Context) -> Who:
    return YOU


@players(
    r"each opponent|your opponents|each other player|each of your opponents|any number of target (?:opponent|player)s"
)
def _each_opponent(found: Found, context: Context) -> Who:
    return _EACH_OPPONENT


@players(
    r"(?:up to one )?(?:target|an) opponent(?: or (?:planeswalker|battle))?|defending player"
    r"|the chosen (?:player|opponent)"
    r"|(?:up to one |another )?target player(?: or (?:planeswalker|battle))?|enchanted (?:player|opponent)"
    r"|the player or planeswalker (?:it's|that creature is) attacking"
)
def _an_opponent(found: Found, context: Context) -> Who:
    return AN_OPPONENT


@players(r"each player|all players")
def _everyone(found: Found, context: Context) -> Who:
    return Who(you=True, opponents="each")


@players(
    r"that (?:player|opponent)(?: or (?:that )?planeswalker(?:'s controller)?)?|they|them|the player|those players"
)
def _that_player(found: Found, context: Context) -> Who:
    if context.player is None:
        raise NotUnderstoodError
    return context.player


@players(rf"({OWNER}) (?:controller|owner)s?")
def _controller(found: Found, context: Context) -> Who:
    referent = owner(found[1], context)
    if referent == "attached" and _EXILES_THEIRS.search(context.face.text):
        return Who()  # what an opponent gets for it is of no use
    return Who() if referent == "nothing" else AN_OPPONENT if referent == "theirs" else YOU


@reference(r"it from your graveyard", rank=8)
def _it_in_the_graveyard(found: Found, context: Context) -> Referent:
    require(context.it == ("this" if context.place == "graveyard" else "that"))
    return context.it
