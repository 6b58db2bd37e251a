"""The keywords that are paid for by tapping creatures, such as crew."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.activated import add_activated, read_use
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import ANOTHER, IS_MARKED, POWER, both, either, plus, unless_true
from pipeline.language import build
from pipeline.language.abilities import Use, Way
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps

_WATERBEND = "To waterbend, as many artifacts and creatures are tapped as can help, or none."
_SO_FAR = build.word("memo", "crew")
_MOST_TAPPED = 12
_BONUS = "piloting"  # the counters of a creature that crews as though its power were greater


def _tapping_for(n: int, power: Node = POWER) -> tuple[Steps, Node]:
    """Return the steps that tap creatures one by one until their power is enough, and the rule that it can be."""
    crew = both("creature", build.word("untapped"), ANOTHER, build.compare(power, ">=", 1))
    steps = []
    for tapped in range(min(n, _MOST_TAPPED)):
        short = build.compare(_SO_FAR, "<", n) if tapped else None
        more = build.total([*[_SO_FAR] * bool(tapped), build.call("total", "it", power)])
        steps += [
            build.step("choose", 1, crew, when=short),
            build.step("tap", on="it"),
            build.step("remember", more, text="crew"),
        ]
    return tuple(steps), build.compare(build.call("total", "play", crew, power), ">=", n)


def _tapping_for_power(name: str, n: int, last: Step, is_needed: Node) -> Use:
    steps, is_enough = _tapping_for(n, plus(POWER, build.word("counters", _BONUS)))
    last = replace(last, when=build.compare(_SO_FAR, ">=", n))
    return Use(does=(*steps, last), when=both(is_enough, is_needed), name=name)


@keyword(r"crew (\d+)")
def _crew(found: Found, draft: FaceDraft) -> None:
    require(not draft.bearer and draft.face.power.isdecimal() and draft.face.toughness.isdecimal())
    body = build.step("animate", int(draft.face.power), m=int(draft.face.toughness))
    draft.add_use(
        _tapping_for_power("crew", int(found[1]), body, build.negated(build.call("total", "this", "creature")))
    )


@keyword(r"saddle (\d+)")
def _saddle(found: Found, draft: FaceDraft) -> None:
    is_needed = both(build.negated(IS_MARKED), build.negated(build.word("combats")))
    draft.add_use(_tapping_for_power("saddle", int(found[1]), build.step("grant", text="marked"), is_needed))


@keyword(r"teamwork (\d)")
def _teamwork(found: Found, draft: FaceDraft) -> None:
    require(int(found[1]) <= _MOST_TAPPED)
    if not draft.does_nothing:
        steps, is_enough = _tapping_for(int(found[1]))
        draft.add_way(Way("teamwork", price=steps, when=is_enough))


@keyword(r"living metal")
def _living_metal(found: Found, draft: FaceDraft) -> None:
    require(draft.face.power.isdecimal() and draft.face.toughness.isdecimal())
    power, toughness = build.number(int(draft.face.power)), build.number(int(draft.face.toughness))
    draft.change(power=power, toughness=toughness, creature_if=build.TRUE)


@line(r"waterbend \{(\d)\}(, \{T\})?: (.+)", rank=-1)
def _waterbend(found: Found, draft: FaceDraft) -> None:
    """There is a use for each number of artifacts and creatures that help to pay."""
    n = int(found[1])
    use, paid = read_use(f"{{{n}}}{found[2] or ''}", found[3], draft)
    helpers = both(either("artifact", "creature"), ANOTHER if found[2] else None)
    ready = build.word("in_play", both(helpers, build.word("untapped")))
    add_activated(use, paid, draft)
    draft.assume(_WATERBEND)
    for tapped in range(n if use.does else 0, 0, -1):
        price = build.step("choose", tapped, helpers, flags=["untapped"]), build.step("tap", on="it")
        when = both(use.when, build.compare(ready, "<=", tapped) if tapped < n else None)
        draft.add_use(replace(use, cost=Cost(n - tapped), price=price, when=unless_true(when), name="waterbend"))


@line(r"~ (saddles Mounts and )?crews Vehicles as though its power were (\d) greater")
def _pilot(found: Found, draft: FaceDraft) -> None:
    if not found[1]:
        draft.assume("A creature that crews as though its power were greater saddles so too.")
    draft.add_counters(_BONUS, int(found[2]))
