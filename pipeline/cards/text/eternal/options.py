"""Put together the ways in which text can be carried out: one after another, on a condition, or in place of another."""

from itertools import product

from pipeline.cards.text.eternal.context import PlayOption, PlayOptions, guarded, rule, steps
from pipeline.cards.text.eternal.prices import after_paying
from pipeline.language.build import all_of, negated
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps

_MOST_OPTIONS = 8
_CHANGING = {"in_hand", "in_graveyard", "in_deck", "did"}  # a condition on these may not hold through its own steps


def acts(options: PlayOptions) -> bool:
    return any(each.steps or each.price for each in options)


def instead(usual: PlayOptions, other: PlayOptions, when: Node) -> PlayOptions | None:
    """Return the options for doing the other thing in place of the usual one if a condition holds."""
    if usual[1:] or other[1:] or usual[0].price or other[0].price or other[0].power:
        return None
    does = guarded(usual[0].steps, negated(when)) + guarded(other[0].steps, when)
    if when.words() & _CHANGING and other[0].steps:
        does = guarded(steps('remember(1, "instead")'), when)
        does += guarded(usual[0].steps, rule('not memo("instead")')) + guarded(other[0].steps, rule('memo("instead")'))
    return [usual[0]._replace(steps=does)]


def joined(first: PlayOptions, second: PlayOptions) -> PlayOptions | None:
    """Return each way to do the first and then the second, or None if those are too many to tell apart."""
    if first[1:] and second[1:] and len(first) * len(second) > _MOST_OPTIONS:
        return None
    found = []
    for one, other in product(first, second):
        if one.steps and (other.price or other.power):  # a price that comes after a step is paid then
            if (does := after_paying(other, may=False)) is None:
                return None
            found.append(one._replace(steps=one.steps + does, name=one.name or other.name))
        else:
            found.append(combined(one, other))
    return found


def combined(one: PlayOption, other: PlayOption) -> PlayOption:
    """Return the option that pays both prices first, and then does the steps of both."""
    name = " and ".join(filter(None, (one.name, other.name)))
    return PlayOption(
        one.steps + other.steps, one.needs + other.needs, name, one.price + other.price, one.power + other.power
    )


def only_if(options: PlayOptions, when: Node) -> PlayOptions | None:
    """Return the options with their steps skipped unless a condition holds, or None if one of them has a price."""
    if any(each.price or each.power for each in options):
        return None
    found = []
    for each in options:
        held = all_of([when, *each.needs])
        if each.steps[1:] and when.words() & _CHANGING:
            does = steps('remember(0, "holds")') + guarded(steps('remember(1, "holds")'), held)
            found.append(PlayOption(does + guarded(each.steps, rule('memo("holds")')), name=each.name))
        else:
            found.append(PlayOption(guarded(each.steps, held), name=each.name))
    return found


def as_steps(options: PlayOptions) -> Steps | None:
    """Return one list of steps for a trigger, in which the player decides. Written rules take the first option."""
    lists = [after_paying(each, may=False) for each in options]
    if None in lists or not lists[1:]:
        return lists[0] if None not in lists else None
    if any(step.verb == "roll" for each in lists for step in each or ()):
        return lists[0]
    does = steps(f"decide({len(lists) - 1})")
    for number, each in enumerate(reversed(lists)):
        does += guarded(each or (), rule(f"choice == {number}"))
    return does
