"""Narrow a compiled rule to one turn, one current card, or fewer kinds of card."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from pipeline.language.words import NUMBERS, TALLIES
from pipeline.rules.builder import FALSE, TRUE, Builder, RuleOrNumber, Substitution, Sum, check_size
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import BY_KIND, Number, Rule, Source, Term, Threshold

_KNOWN_EARLY = ("turn", "mulligans", "redeals", "life")
_ZERO_UNTIL_TURN_ONE = (
    "cast",
    "probe",
    "graveyard",
    "exile",
    "old",
    *TALLIES,
    *(n for n in NUMBERS if n not in _KNOWN_EARLY),
)


def substituted(rule: RuleOrNumber, substitute: Substitution) -> RuleOrNumber:
    builder = Builder()
    return builder.like(rule, builder.include(rule, substitute))


def fixed(rule: RuleOrNumber, **values: int) -> RuleOrNumber:
    """Return the rule where each named source, such as turn, has the given value."""
    if not any(map(rule.uses, values)):
        return rule
    return substituted(rule, lambda source, _: Sum(constant=values[source]) if source in values else None)


def before_turn_one(rule: RuleOrNumber, turn: int, scenario: Scenario) -> RuleOrNumber:
    """Return the rule as it is on turn -1 or 0."""
    play = scenario.play
    if play is None or scenario.deal.start:
        return fixed(rule, cast=0, drawn=0)
    if play.active and turn == 0:
        return fixed(rule, life=play.life, **dict.fromkeys(_ZERO_UNTIL_TURN_ONE, 0))
    return before_play(rule, scenario.counts, play.life)


def before_play(rule: RuleOrNumber, counts: Sequence[int], life: int) -> RuleOrNumber:
    """Return the rule while nothing has been played, so that a card is in the hand, among the prizes or in the deck."""

    def in_deck(source: Source, kind: int) -> Sum | None:
        if source != "deck":
            return None
        return Sum({("hand", kind): -1, ("prized", kind): -1}, counts[kind]) if counts[kind] else FALSE

    rule = fixed(rule, play=0, life=life, **dict.fromkeys(_ZERO_UNTIL_TURN_ONE, 0))
    return substituted(rule, in_deck) if rule.uses("deck") else rule


def holding(rule: Rule, kinds: Sequence[int]) -> Rule:
    """Return the rule as asked of the rest of a hand that is sure to hold these cards."""
    return substituted(
        rule, lambda source, kind: Sum({(source, kind): 1}, kinds.count(kind)) if source == "hand" else None
    )


def by_turn(goal: RuleOrNumber, turns: Sequence[int]) -> list[RuleOrNumber]:
    """Return the goal on each of these turns. Turns that it cannot tell apart share one rule."""
    timed = [step for step in goal.steps if any(term.source == "turn" for term in step.terms)]

    def mark(turn: int) -> Hashable:
        if any(len(step.terms) > 1 for step in timed) or (isinstance(goal, Number) and goal.steps[-1] in timed):
            return turn
        return tuple(step.terms[0].weight * turn >= step.need for step in timed)

    marks = list(map(mark, turns))
    standing = dict(zip(marks, turns, strict=True))
    check_size(len(standing) * goal.size, "goal, over all its turns")
    rules = {each: fixed(goal, turn=turn) for each, turn in standing.items()}
    return [rules[each] for each in marks]


def for_card(rule: Rule, kind: int) -> Rule:
    return substituted(rule, _current(kind))


def for_any_card(rule: RuleOrNumber, kinds: int, among: Source = "hand", values: range = range(2)) -> RuleOrNumber:
    """Return the rule's highest value over the cards in hand, or those just drawn.

    With no such card, no card is current.
    """
    if not rule.uses("card"):
        return rule
    groups = group([rule], [None] * kinds, sources=["card"])
    place = "goal, over all the cards of a hand"
    check_size(len(groups) * (rule.size + (len(values) - 2) * len(rule.steps[-1].terms)), place)
    builder = Builder(place)
    empty = TRUE - builder.at_least(Sum.of(among, range(kinds)), 1)
    cases = [(empty, builder.include(rule, _current(-1)))]
    cases += [
        (builder.at_least(Sum.of(among, alike), 1), builder.include(rule, _current(alike[0]))) for alike in groups
    ]
    reached = [
        builder.any_of([builder.all_of([held, builder.at_least(value, level)]) for held, value in cases])
        for level in values[1:]
    ]
    return builder.like(rule, Sum.total([Sum(constant=values[0]), *reached]))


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


def regrouped(rule: RuleOrNumber, groups: Sequence[Sequence[int]]) -> RuleOrNumber:
    """Return the same rule, with each group as one kind."""
    new = {members[0]: number for number, members in enumerate(groups)}

    def moved(terms: tuple[Term, ...]) -> Iterable[Term]:
        for term in terms:
            if term.source not in BY_KIND:
                yield term
            elif term.which in new:
                yield Term(term.source, new[term.which], term.weight)

    return type(rule)(tuple(Threshold(tuple(moved(step.terms)), step.need) for step in rule.steps))


def _current(kind: int) -> Substitution:
    return lambda source, which: (TRUE if which == kind else FALSE) if source == "card" else None
