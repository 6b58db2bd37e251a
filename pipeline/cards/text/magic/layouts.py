"""Join a card's effects to a face that it has in some state: face down, prototyped, bestowed, unlocked, prepared."""

from dataclasses import replace

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.draft import FaceDraft
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.numbers import mana_cost
from pipeline.cards.text.magic.rewriting import with_steps
from pipeline.cards.text.magic.rules import DID, IS_HOST, TURN, WAS_CAST, at_least, both, conjuncts, minus, unless_true
from pipeline.cards.text.magic.tags import (
    FACE_DOWN,
    colour_tag,
    colours_of,
    subtype_tag,
    subtypes_and_colours,
    types_of,
)
from pipeline.cards.text.magic.ways import numbered
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger, Use, Way
from pipeline.language.build import TRUE
from pipeline.language.cost import Cost
from pipeline.language.steps import Steps

PREPARED = "prepared"  # the counter of a card whose spell may be cast
COPIED_SPELL = "The copy of a prepared spell stays in exile, where it counts as a card."

_LATE_MANA = "A creature that is turned face up taps for mana only from the next turn."
_TURNED = "turn transformed"
_BOTH_DOORS = "both doors"


def with_smaller_faces(effects: Effects, provides: Cost | None, draft: FaceDraft) -> Effects:
    modes = []
    if use := draft.turning_up:
        two, turns = build.number(2), replace(use, does=(*use.does, *draft.turned_up))
        hidden = Effects(power=two, toughness=two, uses=(turns,))
        if "creature" not in draft.types:
            hidden, face_up = with_mana_at_once(hidden, Mode(draft.name, provides=provides, effects=effects))
            effects = face_up.effects
        elif provides:
            draft.left_out += (_LATE_MANA,)
        modes.append(Mode("face down", Cost(3), tags=frozenset({"creature", FACE_DOWN}), effects=hidden))
    if draft.prototype:
        cost, power, toughness = draft.prototype
        tags = types_of(draft.face) | subtypes_and_colours(draft.face) | {*map(colour_tag, {*cost} & {*"WUBRG"})}
        small = replace(effects, power=build.number(power), toughness=build.number(toughness), modes=())
        modes.append(Mode("prototype", mana_cost(cost), provides, tags, small))
    if draft.bestow:
        modes.append(_as_an_aura(effects, draft.bestow, draft))
    return replace(effects, modes=(*effects.modes, *modes))


def _as_an_aura(effects: Effects, way: Way, draft: FaceDraft) -> Mode:
    """Return the mode of a bestowed card.

    It keeps the card's mana cost, is cast only for the bestow cost, and is the creature again once its host leaves.
    """
    hosts = both("creature", draft.targetable())
    attaches = Trigger("enters", (build.step("choose", 1, hosts, flags=["other"]), build.step("attach")))
    falls_off = Trigger("leaves", (build.step("transform", text=draft.name),), IS_HOST, other=True)
    aura = replace(
        effects,
        power=None,
        toughness=None,
        modes=(),
        played_from=(),
        ways=(replace(way, when=both(effects.when, way.when, at_least(1, "in_play", hosts))),),
        triggers=(attaches, falls_off, *effects.triggers),
    )
    tags = types_of(draft.face) - {"creature"} | {subtype_tag("Aura"), *map(colour_tag, colours_of(draft.face))}
    return Mode("aura", mana_cost(draft.face.cost), None, tags, aura)


def with_prepared(effects: Effects, draft: FaceDraft, spell: Effects) -> Effects:
    """Add a prepared spell. One copy lies in exile for good, and casting it costs the creature's counter."""
    face, name = draft.face, f"copy of {draft.short_name}"
    ready = both(draft.name, at_least(1, "counters", PREPARED))
    unprepares = build.step("choose", 1, ready), build.step("remove_counters", text=PREPARED, on="it")
    ways = tuple(replace(way, played_from=("exile",), goes_to="exile") for way in spell.ways)
    spell = replace(spell, price=(*unprepares, *spell.price), ways=ways, played_from=("exile",), goes_to="exile")
    draft.tokens += (Mode(name, mana_cost(face.cost), None, types_of(face) | subtypes_and_colours(face), spell),)
    draft.assume(COPIED_SPELL)
    is_missing = build.compare(build.word("in_exile", name), "==", 0)
    makes = build.step("create", text=name, to="hand"), build.step("move", on="it", to="exile")
    # A creature that a position starts with has not entered.
    triggers = (Trigger(event, makes, when=is_missing) for event in ("enters", "main"))
    return replace(effects, triggers=(*effects.triggers, *triggers))


def with_mana_at_once(front: Effects, land: Mode) -> tuple[Effects, Mode]:
    """Give a transformed land a mana ability for the turn that it transforms, since `provides` starts a turn later."""
    if not land.provides:
        return front, land
    since = build.total([TURN, minus(build.word("counters", _TURNED))])
    notes = build.step("add_counters", since, text=_TURNED, when=DID)

    def noting(steps: Steps) -> Steps:
        return tuple(each for step in steps for each in (step, *[notes] * (step.verb == "transform")))

    mana = Use(None, (build.step("add", text=land.provides),), build.negated(since), taps=True, name="mana")
    uses = (replace(mana, repeats=True), *(replace(use, name=use.name or "use") for use in land.effects.uses))
    return with_steps(front, noting), replace(land, effects=replace(land.effects, uses=numbered(uses)))


def with_fuse(effects: Effects, faces: tuple[Face, Face], second: Effects) -> Effects:
    if not (effects.does and second.does):
        return effects
    when = both(effects.when, second.when)
    fused = Way("fuse", mana_cost(*(face.cost for face in faces)), does=(*effects.does, *second.does), when=when)
    return replace(effects, ways=(*effects.ways, replace(fused, when=unless_true(when))))


def with_doors(first: Effects, cost: Cost, second: Mode) -> Effects:
    """Join the halves of a Room. Either is cast, and a use then turns it into a face with the abilities of both."""
    other, halves = second.effects, (first, second.effects)
    whole = Effects(
        played_from=(),
        uses=tuple(use for half in halves for use in half.uses),
        triggers=tuple(each for half in halves for each in half.triggers if not _is_a_doors(each)),
        statics=tuple(each for half in halves for each in half.statics),
    )
    second = replace(second, effects=replace(other, uses=(*other.uses, _unlocking(cost, first))))
    modes = (*first.modes, second, Mode(_BOTH_DOORS, tags=second.tags, effects=whole))
    return replace(first, uses=(*first.uses, _unlocking(second.cost, other)), modes=modes)


def _is_a_doors(trigger: Trigger) -> bool:
    """Return whether the trigger is on unlocking a door, which the reader marks by the condition `was_cast`."""
    return trigger.event == "enters" and not trigger.of and WAS_CAST in (trigger.when or TRUE).walk()


def _unlocking(cost: Cost | None, door: Effects) -> Use:
    steps = [build.step("transform", text=_BOTH_DOORS)]
    for each in filter(_is_a_doors, door.triggers):
        rule = each.when or TRUE
        steps += only_if(both(*(part for part in conjuncts(rule) if part != WAS_CAST)), each.does)
    return Use(cost, tuple(steps), repeats=True, name="unlock")
