"""Turn what a search found into its result."""

from dataclasses import replace

from pipeline.answers.aims import Scale
from pipeline.answers.figures import percent
from pipeline.answers.sources import judge_colours
from pipeline.answers.tune.on_curve import beside_check, colours_in_words
from pipeline.answers.tune.scores import ListScores
from pipeline.answers.tune.space import Point, Space
from pipeline.answers.tune.tuner import SearchResult, Tuner
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.rules.ruleset import Ruleset
from pipeline.service.tune.candidates import Candidate, Neighbour
from pipeline.service.tune.ranges import at_range_end, none_fewer_tried
from pipeline.service.tune.result import Tuning


def tuning_of(
    found: SearchResult, scores: ListScores, tuner: Tuner, level: float | None, scale: Scale | None, asked: Space
) -> Tuning:
    """Return a search's result. `asked` has the ranges as they were given, before any list was left out of them."""
    space, is_measure = scores.objective.space, scores.objective.is_measure
    if space.current not in found.scores or not found.leaders or found.leaders[0] not in found.scores:
        which = "The current list has no" if space.current not in found.scores else "No list in the ranges has a"
        cause = f"{which} score: it cannot be dealt, or given held in no game."
        raise InputError(cause, "Loosen given, or change the counts.", field="given")
    best, in_turns = found.leaders[0], scale is not None and scale.unit == "turn"

    def candidate(point: Point) -> Candidate:
        return Candidate.of(space, point, found.scores[point], found.scores[best], is_measure or in_turns)

    if level is not None and not found.reached and not found.cut_short:
        top = candidate(best)
        cause = f"No list {'reaches' if found.proved else 'was found that reaches'} {100 * level:g}%."
        remedy = f"The best has {percent(top.score)}, with {top.change}. Ask for less, or widen the ranges."
        raise InputError(cause, remedy, field="reach", options=["reach", "vary"])
    steps = [
        Neighbour(space.groups[group].name, point[group] - best[group], candidate(point))
        for (group, _), point in found.steps.items()
        if point in found.scores
    ]
    rivals = [candidate(point) for point in found.leaders[1:] if point in found.scores]
    return Tuning(
        best=candidate(best),
        current=candidate(space.current),
        runners_up=tuple(rivals),
        steps=tuple(steps),
        deck=space.deck_of(best),
        proved=found.proved,
        is_measure=is_measure,
        reach=level,
        lists=tuner.lists,
        lists_scored=len(set(filter(space.allows, scores.scored))),
        games=scores.games,
        trials=found.trials,
        cut_short=found.cut_short,
        scale=scale,
        is_spread=any(len(group.now) > 1 for group in space.groups),
        at_range_end=tuple(at_range_end(asked, best) if level is None else none_fewer_tried(space, best)),
        tags_changed={
            group.name: count - group.count
            for group, count in zip(space.groups, best, strict=True)
            if len(group.now) > 1 and count != group.count
        },
    )


def with_colours(result: Tuning, current: Deck, ruleset: Ruleset) -> Tuning:
    """Return a tuning by costs with what a check says of the colours, which it judges in another way."""
    before, after = judge_colours(current, ruleset), judge_colours(result.deck, ruleset)
    assumed = (*result.assumptions, *colours_in_words(before, after))
    return replace(result, assumptions=assumed, beside_check=tuple(beside_check(before, after)))
