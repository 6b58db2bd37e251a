"""Hypothesis strategies for any rule, step or card that the records of the language allow."""

from hypothesis import strategies as st

from pipeline.language import build
from pipeline.language.abilities import AddsTag, Allows, Discount, Effects, ExtraMana, Grants, Mode, Trigger, Use
from pipeline.language.cost import Cost
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, VERBS
from pipeline.language.words import WORDS


def few(items, most=2, least=0):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


def maybe(items):
    return st.none() | items


def _logic(parts):
    joined = few(parts, 3, 2)
    return joined.map(build.all_of) | joined.map(build.any_of) | parts.map(lambda part: Node("not", parts=(part,)))


def _arithmetic(parts):
    pairs = few(parts, 2, 2)
    return st.one_of(
        st.builds(build.compare, parts, st.sampled_from(["<", "<=", "==", "!=", ">=", ">"]), parts),
        few(parts, 3, 2).map(build.total),
        pairs.map(lambda pair: Node("product", parts=pair)),
        parts.map(lambda part: Node("minus", parts=(part,))),
    )


NAMES = st.sampled_from(["land", "Ash Giant", "Urza's Tower", 'Kongming, "Sleeping Dragon"', "a\\b", "No", "Éa {x}"])
TAGS = st.sampled_from(["land", "charge", "swamp type", "007"])
COSTS = st.sampled_from(["0", "2", "1G", "{W/U}", "X"]).map(Cost.parse)
SELECTORS = st.recursive(
    NAMES.map(build.quoted) | st.just(build.compare(build.word("cost"), "<=", 2)), _logic, max_leaves=3
)
_ARGUMENTS = {None: st.none(), "cards": SELECTORS, "roles": SELECTORS, "cost": COSTS.map(str)}
_WORDS = [
    st.builds(
        build.word, st.just(name), (maybe if word.may_be_empty else st.one_of)(_ARGUMENTS.get(word.argument, TAGS))
    )
    for name, word in WORDS.items()
]
RULES = st.recursive(
    st.integers(-2, 3).map(build.number) | st.sampled_from(_WORDS).flatmap(lambda word: word),
    lambda parts: _logic(parts) | _arithmetic(parts),
    max_leaves=4,
)


@st.composite
def steps_of(draw, verb):
    arguments = {*verb.needed, *verb.optional, *verb.by_name}
    source = draw(st.sampled_from(verb.source or [None]))
    to = draw(st.sampled_from([each for each in verb.to if each.removesuffix(" tapped") != source] or [None]))
    flags = ["may", *(flag for flag in verb.by_name if flag in ("other", "each"))]
    flags += ["untapped"] * ("untapped" in arguments and source == "play")
    return build.step(
        verb.name,
        draw(RULES | st.just(ALL) if verb.name == "discard" else RULES) if arguments & {"n", "times"} else 1,
        draw(maybe(SELECTORS)) if arguments & {"S", "only"} else None,
        text=verb.text and draw(COSTS if verb.text in ("mana", "cost") else NAMES),
        take=draw(st.integers(0, 2)),
        source=source,
        to=to,
        rest=draw(st.sampled_from([each for each in verb.rest if (to, each) != ("top", "deck")] or [None])),
        when=draw(maybe(RULES)),
        flags=draw(st.sets(st.sampled_from(flags))),
    )


STEP = st.sampled_from(list(VERBS.values())).flatmap(steps_of)
_FLAG = st.booleans()


@st.composite
def _uses(draw):
    leaves = draw(_FLAG)
    goes_to = draw(st.sampled_from(["graveyard", "exile", "hand"])) if leaves else "graveyard"
    said = draw(maybe(COSTS)), draw(few(STEP, 1)), draw(maybe(RULES))
    return Use(*said, leaves, draw(_FLAG), draw(_FLAG), draw(st.just("") | NAMES), goes_to)


@st.composite
def _triggers(draw):
    event, does = draw(st.sampled_from(["enters", "dies"]) | st.sampled_from(list(EVENTS))), draw(few(STEP, 1, 1))
    if draw(_FLAG):
        return Trigger(event, does)
    of = draw(maybe(SELECTORS | st.just(ALL))) if EVENTS[event].of_a_card else None
    zone = draw(st.sampled_from(["play", "graveyard"]))
    return Trigger(event, does, of, bool(of) and draw(_FLAG), draw(maybe(RULES)), draw(_FLAG), zone)


_STATICS = st.one_of(
    st.builds(Allows, TAGS, st.integers(0, 2)),
    st.builds(Discount, maybe(SELECTORS), st.integers(0, 2)),
    st.builds(Grants, SELECTORS, _uses()),
    st.builds(ExtraMana, SELECTORS, maybe(COSTS), st.sampled_from(["", "G"])),
    st.builds(AddsTag, SELECTORS, TAGS),
)


def _effects(**more):
    keys = {
        "does": few(STEP),
        "when": RULES,
        "fee": COSTS,
        "cheaper": RULES,
        "played_from": few(st.sampled_from(["hand", "graveyard", "exile"])),
        "leaves": _FLAG,
        "goes_to": st.sampled_from(["play", "graveyard", "exile", "hand", "deck"]),
        "tapped": RULES,
        "counters": st.dictionaries(TAGS, st.integers(0, 3), max_size=2).map(lambda each: tuple(each.items())),
        "stays_tapped": _FLAG,
        "uses": few(_uses()),
        "triggers": few(_triggers(), 3),
        "statics": few(_STATICS, 3),
    }
    return st.fixed_dictionaries({}, optional=keys | more).map(lambda given: Effects(**given))


EFFECTS = _effects(modes=few(st.builds(Mode, NAMES, maybe(COSTS), maybe(COSTS), st.frozensets(TAGS), _effects()), 1))
