"""The clauses that leave the player a choice of keywords, sizes, counters or things to give up."""

import re

from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.clauses.bodies import trait_steps
from pipeline.cards.text.magic.clauses.connectives import paying, with_own_targets
from pipeline.cards.text.magic.clauses.moves import counters_on
from pipeline.cards.text.magic.context import Context, match, require
from pipeline.cards.text.magic.flow import each_when, one_of, only_if
from pipeline.cards.text.magic.phrases.numbers import COUNTER
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.phrases.traits import traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, either
from pipeline.language import build
from pipeline.language.steps import ONE, Step
from pipeline.language.words import KEYWORDS

_OF_USE = ("double strike", "haste", "lifelink", "vigilance", "indestructible")  # against a goldfish, the best first
_GIVING_UP = r"(?:discard|sacrifice) [^.]+?"
_BEST_KEYWORD = "Of several keywords, one that does nothing against a goldfish is chosen only if none does more."


@clause(r"(.+?) gains your choice of ([\w, ]+?) until end of turn")
def _one_of_these_keywords(found: Found, context: Context) -> list[Step]:
    offered = re.split(r",? or |, ", found[2])
    require(all(each in KEYWORDS for each in offered))
    worth_it = [each for each in _OF_USE if each in offered] or offered[:1]
    if len(worth_it) < len(offered):
        context.assume(_BEST_KEYWORD)
    what = read_object(found[1], context)
    return what.after_choosing(one_of([what.gets("grant", text=each) for each in worth_it])) if what.on else []


@connective(rf"you may ({_GIVING_UP}) or ({_GIVING_UP})\. if you do, ([^.]+)", rank=-2)
def _one_of_two_prices(found: Found, context: Context) -> list[Step]:
    said = context.it, context.that
    (first,), (second,) = paying(found[1], context), paying(found[2], context)
    require(first.n == second.n == ONE)
    context.it, context.that = said
    gave = build.word("memo", "given up")
    paid = [first, build.step("remember", DID, text="given up"), *each_when(build.negated(gave), [second])]
    return [*paid, *only_if(either(DID, gave), with_own_targets(found[3], context))]


@clause(r"(.+?) gets ([-+]\w/[-+]\w) or ([-+]\w/[-+]\w) until end of turn", rank=8)
def _one_size_or_another(found: Found, context: Context) -> list[Step]:
    what = read_object(found[1], context)
    return what.after_choosing(one_of([trait_steps(what, traits(f"gets {found[n]}", context), "turn") for n in (2, 3)]))


@clause(r"put (?:your choice of )?(an? [\w+/, ]+ or [\w+/ ]+ counter) on (.+)", rank=8)
def _one_of_these_counters(found: Found, context: Context) -> list[Step]:
    names = [re.sub(r"^an? | counter$", "", each) for each in re.split(r",? or |, ", found[1])]
    require(all(match(COUNTER, each) for each in names))
    what = read_object(found[2], context)
    return what.after_choosing(one_of([counters_on(what, "a", each, context) for each in names])) if what.on else []


@clause(r"choose a (creature type|color)")
def _choose_a_kind(found: Found, context: Context) -> list[Step]:
    """Add no step, since the type or colour is chosen once for the whole deck."""
    require(
        found[1] != "color"
        or not re.search(r"(?i)that color|exile|mill|damage|destroy|return|discard", context.face.text)
    )
    require(not re.search(r"(?<!aren't) of (?:that|the chosen) type get -", context.face.text))
    return []
