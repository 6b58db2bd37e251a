"""Words that speak of what an ability has done so far: the cards that it took, its choices, and its earlier runs."""

import re
from typing import Literal

from pipeline.cards.text.magic.context import Context, Referent, require
from pipeline.cards.text.magic.phrases.amounts import FIGURE, amount, count, figure
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import CardGroup, noun, quality
from pipeline.cards.text.magic.phrases.numbers import ORDINAL, ordinal
from pipeline.cards.text.magic.phrases.qualities import shares_a_type
from pipeline.cards.text.magic.phrases.references import reference
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_IT, RESOLVED, both, compared, either, selects, unless_true
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node

# Where a card lies after each thing that can be done to it "this way".
_LIES = {
    "exiled": ("exile",),
    "milled": ("graveyard",),
    "put into a graveyard": ("graveyard",),
    "put into your graveyard": ("graveyard",),
    "put into graveyards": ("graveyard",),
    "put onto the battlefield": ("play", "play tapped"),
    "returned to the battlefield": ("play", "play tapped"),
    "returned to your hand": ("hand",),
    "put into your hand": ("hand",),
    "destroyed": ("graveyard",),
    "revealed": ("top",),
}
_DONE = "|".join(_LIES)


@noun(
    r"(.+) from among (?:them|those (?:exiled )?cards|the (?:milled|exiled) cards|(?:the )?cards (?:milled"
    r"|exiled) this way)",
    rank=-4,
)
@noun(r"(.*cards?) (?:milled|exiled|put into (?:a|your) graveyard) this way", rank=-4)
def _among_them(found: Found, context: Context) -> CardGroup:
    group = noun.read(found[1], context)
    require(group.zone == "card" and context.taken and context.lies in ("graveyard", "exile"))
    return CardGroup(both(group.kind, IS_IT), "exile" if context.lies == "exile" else "graveyard", "yours")


@noun(r"(.+) (?:in|from) (that|target) player's graveyard", rank=-2)
def _in_their_graveyard(found: Found, context: Context) -> CardGroup:
    group, who = noun.read(found[1], context), context.player
    require(group.zone == "card" and (found[2] == "target" or (who and not who.you)))
    whose: Literal["theirs", "anyone's"] = "theirs" if found[2] == "that" else "anyone's"
    return group._replace(
        zone="graveyard", whose=whose, of_all=bool(re.search("this way|from among", context.face.text))
    )


@count(rf"(.+?) ({_DONE}) this way", rank=1)
def _done_this_way(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    require(context.taken not in ("", "choose") and context.lies in _LIES[found[2].lower()])
    require(
        not group.has_theirs
        or not re.search(
            r"(?i)(?<!for )(?:all|each) (?:nonbasic )?(?:lands?|permanents?)|each player", context.face.text
        )
    )
    context.inexact |= "each player's library" in context.face.text and selects(group.kind, {"land"})
    return build.call("total", "it", group.selector, 1)


@count(r"(.+?) (?:destroyed|exiled|goaded|tapped|sacrificed) this way", rank=2)
def _none_this_way(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    require(context.that == "nothing" and not context.taken and group.zone == "play" and not group.has_theirs)
    return FALSE


@condition(
    r"you (?:put|return|returned|exile|exiled) an? (.+?)(?: (?:in)?to your hand| onto the battlefield)? this way"
)
def _took_one(found: Found, context: Context) -> Node:
    require(context.taken in ("look", "search", "put", "dig") and context.lies)
    return build.call("total", "it", noun.read(found[1], context).selector, 1)


@condition(
    rf"(?:this is|it's) the ({ORDINAL})(?: or ({ORDINAL}))? time(?: this ability has resolved this turn)?", rank=-1
)
def _nth_run(found: Found, context: Context) -> Node:
    require(context.place == "play" and context.itself == "this" and context.face.text.count("has resolved") == 1)
    runs = build.word("counters", RESOLVED)
    return either(*(build.compare(runs, "==", ordinal(each)) for each in found.groups() if each))


@noun(r"(.+) of that type", rank=-2)
def _of_that_type(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1], context).narrowed(quality.read("of the chosen type", context))


@quality(r"that (?:isn't|aren't) of the chosen type", rank=-1)
def _of_another_type(found: Found, context: Context) -> Node:
    return build.negated(quality.read("of the chosen type", context))


@reference(r"(?:all |each |the |any number of )?cards? exiled with (?:~|it)")
def _exiled_with_it(found: Found, context: Context) -> Referent:
    """Give up if the card also exiles in a way that attaches nothing to it, as a cost does."""
    require(
        not re.search(
            r"[Ee]xile [^.:\n]*(?:card|creature)[^.:\n]*:|[Hh]ideaway|[Dd]elve|instead|Craft|additional cost",
            context.face.text,
        )
    )
    return "attached"


@reference(r"that card from your graveyard|that (?:nonland )?(?:permanent|creature|land) card")
def _that_very_card(found: Found, context: Context) -> Referent:
    require("graveyard" not in found[0] or context.that == "that")
    return reference.read("that card", context)


@reference(r"the (?:tokens?|creatures?) created this way")
def _just_created(found: Found, context: Context) -> Referent:
    require(context.taken in ("create", "copy"))
    return "it"


@reference(r"the creature that died")
def _the_dead(found: Found, context: Context) -> Referent:
    require(context.that in ("that", "it") and re.search(r"Whenever (?:a|another) [^,]*dies,", context.face.text))
    return "that"


@amount(rf"the total ({FIGURE}) of (?:those|the (?:milled|exiled)) cards")
def _their_total(found: Found, context: Context) -> Node:
    require(context.taken not in ("", "create", "draw"))
    return build.call("total", "it", figure(found[1]))


@condition(r"an? (?:player|opponent) is dealt damage this way")
def _a_player_was_hit(found: Found, context: Context) -> Node:
    require(re.match("any (?:other )?target|target (?:player|opponent)|each opponent", context.victim) and context.much)
    return compared(context.much or FALSE, ">=", 1)


@noun(r"(.+) that player or that planeswalker's controller controls", rank=-3)
def _of_the_one_who_was_hit(found: Found, context: Context) -> CardGroup:
    return noun.read(f"{found[1]} that player controls", context)


@count(r"(?:\S+ )?counters? removed this way", rank=1)
def _removed(found: Found, context: Context) -> Node:
    require(context.much == build.word("memo", "removed"))
    return build.word("memo", "removed")


@noun(r"(other )?(.+) that shares? a creature type with (it|~|that creature|the sacrificed creature)", rank=-4)
def _of_a_shared_type(found: Found, context: Context) -> CardGroup:
    referent, group = reference.read(found[3], context), noun.read(found[2], context)
    require(referent in ("this", "that"))
    shares = shares_a_type(referent, context)
    return group.narrowed(both(shares, build.negated(build.word(f"is_{referent}")) if found[1] else None))


@condition(r"you didn't put a card (?:into your hand|onto the battlefield) this way", rank=8)
def _took_none(found: Found, context: Context) -> Node:
    require(context.taken in ("look", "search", "put"))
    return build.negated(build.call("total", "it", 1))


@count(r"(.+) (sacrificed|discarded|tapped|returned) this way", rank=8)
def _of_your_own(found: Found, context: Context) -> Node:
    verbs = {"sacrificed": ("discard",), "discarded": ("discard",), "tapped": ("choose",), "returned": ("search",)}
    require(
        context.taken in verbs[found[2]]
        and not re.search(r"player|opponent (?:sacrifices|discards)", context.face.text)
    )
    kind = noun.read(found[1], context).kind
    require("untapped" not in kind.words())
    return build.call("total", "it", unless_true(kind), 1)


@count(r"(.*cards?) you put into your hand this way", rank=8)
def _put_into_your_hand(found: Found, context: Context) -> Node:
    return count.read(f"{found[1]} put into your hand this way", context)
