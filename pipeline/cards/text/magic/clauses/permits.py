"""The clauses that exile cards from the library, and that let a card be played from where it is."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import each_when
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.kinds import kinds
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_IT, both, of_card
from pipeline.language import build
from pipeline.language.steps import ALL, Flag, Step, Until

_ALREADY_THERE = "Leave to cast cards from a zone for a turn is only for the cards that are there as it is given."

_UNTIL: dict[str, Until] = {
    "": "now",
    "this turn": "turn",
    "end of turn": "turn",
    "your next turn": "turn",
    "your next end step": "turn",
    "the end of your next turn": "next turn",
    "for as long as it remains exiled": "ever",
    "for as long as they remain exiled": "ever",
}
_FREE = r" without paying (?:its|their) mana costs?"


@clause(rf"exile the top (?:({MANY}) )?cards? of your library(?: face down)?")
def _exile_from_the_top(found: Found, context: Context) -> list[Step]:
    is_kept = not context.is_spell and "exiled with" in context.face.text
    kept = [build.step("attach", on="it", onto="this")] * is_kept
    return [build.step("mill", amount.read(found[1] or "a", context), to="exile"), *kept]


@clause(
    rf"(?:you may |(?=cast))(play|cast) (.+?)({_FREE})?(?: (?:until )?({'|'.join(filter(None, _UNTIL))}))?({_FREE})?"
)
def _may_play(found: Found, context: Context) -> list[Step]:
    """Read leave to play or cast cards. Leave to cast excludes lands, and "a spell" there means a card."""
    phrase = re.sub(r"\bspell(s?) ", r"card\1 ", found[2])
    what = read_object(phrase, context)
    require(not what.choice or what.choice.source != "play")
    flags: list[Flag] = ["free"] if found[3] or found[5] else []
    until = _UNTIL[found[4] or context.duration]
    require(until != "now" or found[1] != "play" or not what.choice)
    steps = what.gets("permit", until=until, flags=flags)
    if found[1].lower() == "play" or not what.on:
        return what.after_choosing(steps)
    no_land = kinds("nonland", context, in_play=False)
    if what.choice:
        is_every = what.choice.n == ALL  # each may be declined when it is offered
        if is_every and until != "now" and "is_it" not in both(what.choice.selector).words():
            context.approximate(_ALREADY_THERE)
        choice = replace(what.choice, selector=both(what.choice.selector, no_land))
        return [replace(choice, flags=choice.flags - {"may"}) if is_every else choice, *steps]
    if what.on in ("attached", "that") and not re.search("them|cards", phrase):
        return each_when(of_card(what.on, no_land), steps)
    if what.on != "it" or context.taken not in ("mill", "draw", "dig", "look", "choose", "search"):
        return steps
    if not re.search("them|cards", phrase):
        return each_when(of_card("it", no_land), steps)
    require(context.lies in ("exile", "graveyard"))
    return [build.step("choose", ALL, both(IS_IT, no_land), source=context.lies), *steps]


@connective(r"(for as long as) (?:it|that card|they|those cards) (remains? exiled), (you may .+)")
def _while_exiled(found: Found, context: Context) -> list[Step]:
    require(" if " not in found[3])
    return steps_of(f"{found[3]} for as long as it remains exiled", context)


@sequel(
    r"if (?:that spell|that card|it|an? (?:instant or sorcery )?spell cast this way) would be put into "
    r"(?:a|your|their) graveyard(?: this turn)?, exile it instead"
)
def _exiled_afterwards(found: Found, context: Context) -> list[Step]:
    before = context.before
    require(not before or before[-1].verb == "permit")
    return [*before[:-1], *(replace(last, flags=last.flags | {"exiles"}) for last in before[-1:])]


@clause(
    r"choose ((?:up to \w+ |another |any number of |\w+ )?target .+|(?:an?|one|two|three"
    r"|up to \w+) .+ (?:you control|your graveyard|that player controls|\S+'s graveyard)(?: at random)?)"
)
def _choose(found: Found, context: Context) -> list[Step]:
    """Choose a card of yours if the rest of the text helps it, and an opponent's if it harms it."""
    require(" then " not in found[1])
    is_yours, text = "you control" in found[1] or "your graveyard" in found[1], context.face.text
    is_yours |= "all other" in text and not re.search("opponent|you don't control", found[1])  # it is the one spared
    helps = "you don't control" not in found[1] and re.search(
        r"gets \+|\+1/\+1|gains|copy|dies this turn, return", text
    )
    require(is_yours or not helps or not re.search(r"(?i)destroy|exile|damage|gets -|sacrifice|fight|control of", text))
    return read_object(found[1], context, harms=not is_yours and not helps).after_choosing([])


@clause(r"choose one of (?:them|those cards)")
def _choose_one_of_them(found: Found, context: Context) -> list[Step]:
    return read_object("a card from among them", context).after_choosing([])


@clause(
    r"put (?:your|a) commander (?:you own )?(?:into your hand from the command zone"
    r"|from the command zone into your hand)"
)
def _commander_to_hand(found: Found, context: Context) -> list[Step]:
    return ClauseObject("it", build.step("choose", source="command")).does("move", to="hand")


@clause(r"you may cast your commander from the command zone without paying its mana cost", rank=-1)
def _commander_for_free(found: Found, context: Context) -> list[Step]:
    return ClauseObject("it", build.step("choose", source="command")).does("permit", until="now", flags=["free"])


@sequel(r"if ([^,]+), you may (?:play|cast) cards this way without paying their mana costs")
def _for_free_if(found: Found, context: Context) -> list[Step]:
    before = context.before
    require(before and before[-1].verb == "permit")
    return [*before, *each_when(condition.read(found[1], context), [replace(before[-1], flags=frozenset({"free"}))])]


@clause(r"exile all cards from your library", rank=8)
def _exile_the_library(found: Found, context: Context) -> list[Step]:
    return [build.step("mill", ALL, to="exile")]
