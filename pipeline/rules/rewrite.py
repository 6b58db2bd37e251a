"""Narrow a compiled rule to one turn, one current card, or fewer kinds of card."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from pipeline.rules.builder import FALSE, TRUE, Builder, Substitution, Sum, check_size
from pipeline.rules.thresholds import BY_KIND, Rule, Source, Term, Threshold


def fixed(rule: Rule, **values: int) -> Rule:
    """The rule where each named source, such as turn, has the given value."""
    if not any(map(rule.uses, values)):
        return rule
    builder = Builder()
    return builder.rule(
        builder.include(rule, lambda source, _: Sum(constant=values[source]) if source in values else None)
    )


def by_turn(goal: Rule, turns: Sequence[int]) -> list[Rule]:
    """The goal on each of these turns. Turns that it cannot tell apart share one rule."""
    timed = [step for step in goal.steps if any(term.source == "turn" for term in step.terms)]

    def mark(turn: int) -> Hashable:
        if any(len(step.terms) > 1 for step in timed):
            return turn
        return tuple(step.terms[0].weight * turn >= step.need for step in timed)

    marks = list(map(mark, turns))
    standing = dict(zip(marks, turns, strict=True))
    check_size(len(standing) * goal.size, "goal, over all its turns")
    rules = {each: fixed(goal, turn=turn) for each, turn in standing.items()}
    return [rules[each] for each in marks]


def for_card(rule: Rule, kind: int) -> Rule:
    builder = Builder()
    return builder.rule(builder.include(rule, _current(kind)))


def for_any_card(rule: Rule, kinds: int) -> Rule:
    """The rule holds with some card of the hand as the current one; for an empty hand, with none."""
    if not rule.uses("card"):
        return rule
    groups = group([rule], [None] * kinds, sources=["card"])
    place = "goal, over all the cards of a hand"
    check_size(len(groups) * rule.size, place)
    builder = Builder(place)
    empty = TRUE - builder.at_least(Sum.of("hand", range(kinds)), 1)
    cases = [builder.all_of([empty, builder.include(rule, _current(-1))])]
    for alike in groups:
        held = builder.at_least(Sum.of("hand", alike), 1)
        cases.append(builder.all_of([held, builder.include(rule, _current(alike[0]))]))
    return builder.rule(builder.any_of(cases))


def group(rules: Iterable[Rule], traits: Sequence[Hashable], sources: Sequence[Source] = BY_KIND) -> list[list[int]]:
    """Gather the kinds that have the same trait and that none of the rules can tell apart."""
    marks: list[list[Hashable]] = [[trait] for trait in traits]
    for number, step in enumerate(step for rule in rules for step in rule.steps):
        for source, kind, weight in step.terms:
            if source in sources:
                marks[kind].append((number, source, weight))
    groups = defaultdict(list)
    for kind, mark in enumerate(marks):
        groups[tuple(mark)].append(kind)
    return list(groups.values())


def regrouped(rule: Rule, groups: Sequence[Sequence[int]]) -> Rule:
    """The same rule, with each group as one kind."""
    new = {members[0]: number for number, members in enumerate(groups)}

    def moved(terms: tuple[Term, ...]) -> Iterable[Term]:
        for term in terms:
            if term.source not in BY_KIND:
                yield term
            elif term.which in new:
                yield Term(term.source, new[term.which], term.weight)

    return Rule(tuple(Threshold(tuple(moved(step.terms)), step.need) for step in rule.steps))


def _current(kind: int) -> Substitution:
    return lambda source, which: (TRUE if which == kind else FALSE) if source == "card" else None
