"""The monarch, the initiative, dungeons, the Ring and the like. A goldfish never takes one of them from you."""

from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.emblems import unique_emblem
from pipeline.cards.text.magic.clauses.tokens import tokens
from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.flow import each_when
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.kinds import WORDS
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, at_least, both, either, your_counters
from pipeline.cards.text.magic.signs import VENTURING
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step
from pipeline.language.words import GROWTH

_UNDERCITY = "Only the initiative leads through the Undercity, and it leads through no other dungeon."
_DEPTH, _RIGHT = "undercity room", "undercity turn"
_MINE = "The dungeon is always the Lost Mine of Phandelver, by way of Goblin Lair and Dark Pool."
BLESSING = "city blessing"  # the counter that you have from then on
_STORY = "You have an enduring story only while you control three or more historic permanents."
_MONARCH, _INITIATIVE = "being the monarch", "having the initiative"
_DUNGEONS = "completed dungeon"
_TEMPTATION, _BEARER = "temptation", "ring-bearer"  # the counters of the player and of the creature
_IS_BEARER = at_least(1, "counters", _BEARER)


def _venture(counter: str, rooms: list[list[Step]]) -> list[Step]:
    """Return the steps that enter a dungeon's next room, which your counters keep track of."""
    steps = [build.step("add_counters", text=counter, on="you")]
    for n, room in enumerate(rooms, 1):
        steps += each_when(build.compare(your_counters(counter), "==", n), room)
    ends = [
        build.step("add_counters", text=_DUNGEONS, on="you"),
        build.step("remove_counters", len(rooms), text=counter, on="you"),
    ]
    return steps + each_when(build.compare(your_counters(counter), "==", len(rooms)), ends)


def _the_monarch(context: Context) -> list[Step]:
    return unique_emblem(_MONARCH, Effects(triggers=(Trigger("end", (build.step("draw"),)),)), context)


def _undercity(context: Context) -> list[Step]:
    """Return the steps of venturing into the Undercity.

    Your counters tell how deep you are, and how often you turned right. Written rules keep to the left.
    """
    right, left = your_counters(_RIGHT), CHOICE

    def room(turns: int, steps: list[Step]) -> list[Step]:
        return each_when(build.compare(right, "==", turns), steps)

    shrouded = context.deck.has_shroud and build.negated(build.word("keyword", "shroud"))
    target = build.step("choose", 1, both("creature", shrouded or None))
    fork = [build.step("decide", 1), build.step("add_counters", text=_RIGHT, on="you", when=build.negated(left))]
    forge = [target, build.step("add_counters", 2, text=GROWTH, on="it")]
    arena = [target, build.step("grant", text="must attack", on="it")]
    stash = tokens(TRUE, "Treasure token", context)
    catacombs = tokens(TRUE, "4/1 black Skeleton creature token with menace", context)
    throne = [
        build.step("look", 10, "creature", to="play", rest="deck"),
        build.step("add_counters", 3, text=GROWTH, on="it"),
        build.step("grant", text="hexproof", on="it"),
        build.step("remove_counters", right, text=_RIGHT, on="you"),
    ]
    to_the_archives = either(build.compare(right, "==", 0), both(build.compare(right, "==", 1), left))
    levels = [
        [build.step("search", 1, "basic")],
        [*fork, *room(0, forge), *room(1, [build.step("scry", 2)])],
        [*fork, *room(0, [build.step("drain", 5)]), *room(1, arena), *room(2, stash)],
        [
            *room(1, [build.step("decide", 1)]),
            *each_when(build.negated(to_the_archives), catacombs),
            build.step("draw", when=to_the_archives),
        ],
        throne,
    ]
    return _venture(_DEPTH, levels)


def _the_initiative(context: Context) -> list[Step]:
    steps = _undercity(context)
    context.approximate_beside(_UNDERCITY, VENTURING)
    return [*unique_emblem(_INITIATIVE, Effects(triggers=(Trigger("upkeep", tuple(steps)),)), context), *steps]


@clause(r"become the monarch")
def _monarch(found: Found, context: Context) -> list[Step]:
    return _the_monarch(context)


@clause(r"take the initiative")
def _initiative(found: Found, context: Context) -> list[Step]:
    return _the_initiative(context)


@clause(r"venture into the dungeon")
def _dungeon(found: Found, context: Context) -> list[Step]:
    goblin = tokens(TRUE, "1/1 red Goblin creature token", context)
    pool = [build.step("drain", flags=["each"]), build.step("gain_life")]
    context.approximate(_MINE)
    return _venture("mine room", [[build.step("scry")], goblin, pool, [build.step("draw")]])


@condition(r"you(?:'re| are) (not )?the monarch|there is (no) monarch")
def _is_the_monarch(found: Found, context: Context) -> Node:
    _the_monarch(context)
    rule = at_least(1, "in_play", _MONARCH)
    return build.negated(rule) if found[1] or found[2] else rule


@condition(r"you have the initiative")
def _has_the_initiative(found: Found, context: Context) -> Node:
    _the_initiative(context)
    return at_least(1, "in_play", _INITIATIVE)


@condition(r"an opponent is the monarch")
def _never(found: Found, context: Context) -> Node:
    return FALSE


@condition(r"you(?:'ve| have) completed a dungeon")
def _has_completed(found: Found, context: Context) -> Node:
    return build.compare(your_counters(_DUNGEONS), ">=", 1)


@condition(r"you haven't completed Tomb of Annihilation")
def _shuns_the_tomb(found: Found, context: Context) -> Node:
    context.approximate(_MINE)
    return TRUE


@condition(r"you have the city's blessing")
def _is_blessed(found: Found, context: Context) -> Node:
    return either(at_least(10, "in_play"), your_counters(BLESSING))


@condition(r"you have an enduring story")
def _has_a_story(found: Found, context: Context) -> Node:
    context.approximate(_STORY)
    return at_least(3, "in_play", WORDS["historic"])


def _tempted(times: int) -> Node:
    return build.compare(your_counters(_TEMPTATION), ">=", times)


# The first and the third ability need a blocker.
_RING = Effects(
    triggers=(
        Trigger("attacks", (build.step("draw", 1), build.step("discard", 1)), _IS_BEARER, when=_tempted(2)),
        Trigger("hits", (build.step("drain", 3, flags=["each"]),), _IS_BEARER, when=_tempted(4)),
    )
)


@clause(r"the Ring tempts you")
def _ring_tempts(found: Found, context: Context) -> list[Step]:
    context.approximate("A Ring-bearer does not become legendary.")
    context.it = context.that = None  # the steps point `it` elsewhere
    return [
        *unique_emblem("emblem of the Ring", _RING, context),
        build.step("add_counters", 1, text=_TEMPTATION, on="you"),
        build.step("choose", ALL, _IS_BEARER),
        build.step("remove_counters", 1, text=_BEARER, on="it"),
        build.step("choose", 1, build.quoted("creature")),
        build.step("add_counters", 1, text=_BEARER, on="it"),
    ]
