"""Say when the steps of a price can be done in full."""

from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Place, Step, Steps

_COUNTS: dict[Place | None, str] = {
    "hand": "in_hand",
    "play": "in_play",
    "graveyard": "in_graveyard",
    "exile": "in_exile",
    "deck": "in_deck",
}


def can_be_paid(price: Steps, *, counts_life: bool, spared_in: Place | None, is_tapped: bool) -> Node | None:
    """Return the rule that a price can be paid in full, or None if it always can.

    The card whose price it is does not count in the zone `spared_in`, nor as untapped if it `is_tapped`.
    """
    conditions = []
    for step in price:
        if step.n != ALL and "may" not in step.flags and (has := _available(step, counts_life, spared_in, is_tapped)):
            enough = build.compare(has, ">=", step.n)
            conditions.append(build.any_of([build.negated(step.when), enough]) if step.when else enough)
    return build.all_of(conditions)


def _available(step: Step, counts_life: bool, spared_in: Place | None, is_tapped: bool) -> Node | None:
    if step.verb == "lose_life":
        return build.word("life") if counts_life else None
    if step.verb == "remove_counters" and step.on in ("this", "you", "host"):
        own = build.word("counters", step.text)
        return own if step.on == "this" else build.call("total", step.on, own)
    if step.verb not in ("discard", "choose", "search", "mill", "put") or step.source not in _COUNTS:
        return None
    is_spared = step.source == spared_in or "other" in step.flags or (is_tapped and "untapped" in step.flags)
    tests = [build.word("untapped")] * ("untapped" in step.flags) + [build.negated(build.word("is_this"))] * is_spared
    return build.word(_COUNTS[step.source], build.all_of([step.selector, *tests]))
