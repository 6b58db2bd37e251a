"""Sentences that say in another order, or for two things at once, what other patterns read."""

import re

from pipeline.cards.text.magic.clauses import CONTROL, clause, connective
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID
from pipeline.language import build
from pipeline.language.steps import Step

_TOKEN = r"an? [^,]+ token[^,]*"
_ZONE = r"(?:from|in) your (?:graveyard|hand)"

_CLAUSES = {
    rf"(return|put) ((?:to your hand|(?:on)?to the battlefield(?: tapped)?){CONTROL}) (.+)": r"\1 \3 \2",
    rf"(return|exile|choose|put) (.+?) at random ({_ZONE})(.*)": r"\1 \2 \3 at random\4",
    rf"exile ({MANY}) cards from the top of your library( face down)?": r"exile the top \1 cards of your library",
    r"exile the top (\w+ )?(cards?) of each player's library": r"exile the top \1\2 of your library",
    r"exile (it|that card) face down": r"exile \1",
    r"(.+ tapped and attacking) that (?:player|opponent)(?: or a planeswalker they control)?": r"\1",
    rf"draw up to ({MANY}) cards": r"you may draw \1 cards",
    r"gain life and draw cards (equal to .+)": r"gain life \1, then draw cards \1",
    r"(~|it) ((?:gets|gains) .+) and (deals .+)": r"\1 \2, then \1 \3",
    r"you and ((?:permanents|creatures) you control gain hexproof until end of turn)": r"\1",
    r"(untap (?:it|~)) and (all .+)": r"\1, then untap \2",
    r"discard one or more (.*cards)": r"discard any number of \1",
    r"sacrifice one or more (.+)": r"sacrifice any number of \1",
    r"have (it|~|that creature) (connive|explore)": r"\1 \2s",
    r"choose a color\. add one mana of that color for each (.+)": (
        r"add an amount of mana of the chosen color equal to the number of \1"
    ),
    r"(untap all [\w ]+ you control) and all (?:creatures|nonland permanents) (?:that|target) \w+ controls": r"\1",
    r"((?:destroy|exile) all [\w ']+?) and all (?:creatures|planeswalkers|artifacts) you don't control": r"\1",
    rf"(create {_TOKEN}), ({_TOKEN}), and ({_TOKEN})": r"\1, then create \2, then create \3",
}

_SENTENCES = {
    r"(?!if )([^.]+?) if ([^.]+)\. (otherwise, [^.]+)": r"if \2, \1. \3",
    r"when you cast your next (.+) this turn, (.+)": r"when you next cast a \1 this turn, \2",
    r"(draw a card for each ([^.]+))\. those creatures gain ([^.]+)": r"\1, then each \2 gains \3",
}

_LOOK = r"(?:look at|reveal) the top \w+ cards of your library"
_UNTIL = r"reveal cards from the top of your library until [^.]+"
_SEARCH = r"search your library for [^.]+?"
_LAST_RESORT_CLAUSES = {
    r"(roll (?:a|two)) six-sided (?:die|dice)(.*)": r"\1 d6\2",
    r"(.+ on) (?:him|her)": r"\1 it",
    r"draw (?:another|an additional) card": r"draw a card",
    r"two target players each (draw a card)": r"\1",
    r"target player becomes the monarch": r"you become the monarch",
    r"put the cards in your hand on the bottom of your library in any order": (
        r"put all cards from your hand on the bottom of your library"
    ),
    r"look at and (play .+)": r"you may \1",
    r"return (to their owners' hands|to its owner's hand) ((?:all|each) .+)": r"return \2 \1",
    r"(create .+ tokens?) (with [a-z ,]+) (named (?-i:[A-Z]\w+(?: [A-Z]\w+)*))(.*)": r"\1 \3 \2\4",
    r"(~|it)(?:'s|s) base power and toughness become (\d+/\d+)( until end of turn|)": (
        r"\1 has base power and toughness \2\3"
    ),
    r"there is an additional combat phase after this phase followed by an additional main phase": (
        r"there is an additional combat phase after this phase"
    ),
    r"after this main phase, there are two additional combat phases": (
        r"there is an additional combat phase after this phase, "
        r"then there is an additional combat phase after this phase"
    ),
    r"(incubate \w+|populate|manifest dread|venture into the dungeon) twice": r"\1, then \1",
    r"investigate (?:once (for each .+)|an additional time)": r"create a Clue token \1",
    rf"({_SEARCH}, [^.]*put [^.]+)\. shuffle, (then [^.]+)": r"\1, then shuffle. \2",
    rf"({_LOOK}\. [^.]+ onto the battlefield[^.]*)\. (it gains [^.]+)\. (put the rest [^.]+)": r"\1. \3. \2",
    rf"({_LOOK}\. [^.]+, then) you (put the rest [^.]+)": r"\1 \2",
    rf"({_LOOK}\. put (?:one|up to one) of (?:them|those cards) into your graveyard)": (
        r"\1 and the rest on top of your library"
    ),
}
_LAST_RESORT_SENTENCES = {
    r"(?!if )([^.]+?) if ((?:it|that creature) has [^.]+)\. if it doesn't, ([^.]+)": r"if \2, \1. otherwise, \3",
    rf"you may ({_LOOK}|{_UNTIL})\. if you do, ([^.]+)": r"you may \1. \2",
    r"you may reveal (an? [\w ]+ card) from your hand\. (?:if|when) you do, ((?:(?!\bit\b|that card|revealed)[^.])+)": (
        r"if you have \1 in your hand, \2"
    ),
    r"(.+?) (gets [-+\d/]+) and (gains your choice of .+)": r"\1 \2 until end of turn. it \3",
}
clause.reword(_CLAUSES, rank=3, read=steps_of)
connective.reword(_SENTENCES, rank=3, read=steps_of)
clause.reword(_LAST_RESORT_CLAUSES, rank=8, read=steps_of)
connective.reword(_LAST_RESORT_SENTENCES, rank=8, read=steps_of)


@connective(r"(you may put [^.]+?) if ([^.]+)\. otherwise, ([^.]+)", rank=-1)
def _one_place_or_the_other(found: Found, context: Context) -> list[Step]:
    """Send a card that is declined to the same place as one that does not qualify."""
    steps = steps_of(f"if {found[2]}, {found[1]}", context)
    require([step.verb for step in steps] == ["move"])
    return steps + only_if(build.negated(DID), steps_of(found[3], context))


@clause(r"(~|it|that creature) and (.+? you control) (?:each )?((?:get|gain) .+)", rank=2)
def _it_and_others(found: Found, context: Context) -> list[Step]:
    """Act on the card and on a group, without giving the card the same boost twice."""
    first = steps_of(f"{found[1]} {found[3]}", context)
    require(found[3].startswith("gain") or found[1] == "~")
    others = found[2] if found[3].startswith("gain") or found[2].startswith("other") else f"other {found[2]}"
    return first + steps_of(f"{others} {found[3]}", context)


@clause(r"(.+? target [^.]+?) and all other (?:permanents|creatures) with the same name as that \w+(.*)", rank=2)
def _and_its_namesakes(found: Found, context: Context) -> list[Step]:
    require(not steps_of(found[1] + found[2], context) and context.that == "nothing")
    return []


@connective(r"([^.]*\bhalf x [^.]+)\. round (up|down) each time")
def _halves(found: Found, context: Context) -> list[Step]:
    return steps_of(re.sub(r"half X (life|cards)", rf"\1 equal to half X rounded {found[2]}", found[1]), context)


@connective(r"(.+ )(?:(target [\w ]+?)'s (power|toughness)|the (power|toughness) of (target [\w ]+))", rank=6)
def _figure_of_a_target(found: Found, context: Context) -> list[Step]:
    require(context.that is None and "target" not in found[1])
    chosen = read_object(found[2] or found[5], context)
    require(chosen.choice)
    context.that = "that"
    steps = steps_of(f"{found[1]}that creature's {found[3] or found[4]}", context)
    return chosen.after_choosing([build.step("keep"), *steps])


@connective(r"you may put (an? [\w ]+ card) and/or (an? [\w ]+ card) (from your hand .+)", rank=-1)
def _one_of_each(found: Found, context: Context) -> list[Step]:
    return [step for n in (1, 2) for step in steps_of(f"you may put {found[n]} {found[3]}", context)]
