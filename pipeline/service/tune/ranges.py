"""Build the space of lists that a search may try, and tell the user where its ranges were cut or reached."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from pipeline.answers.tune.on_curve import keeping_castable, require_sources, with_none_to_spare
from pipeline.answers.tune.ranges import OTHER_SPELLS, Ranges, basic_sources, read_space, without_blanks_giving_way
from pipeline.answers.tune.safe_lists import spared_copies, with_castable_lists
from pipeline.answers.tune.space import Point, Space
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import inform
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset


def space_asked(deck: Deck, ruleset: Ruleset, asked: Question, vary: Ranges | None, fill: Any, costs: bool) -> Space:
    if vary:
        space = read_space(
            deck, ruleset, vary, fill, None if costs else cache(partial(spared_copies, deck, ruleset, asked))
        )
        _note_ranges_cut(space)
    else:
        require_sources(deck, ruleset)
        space = without_blanks_giving_way(read_space(deck, ruleset, basic_sources(deck, ruleset, fill), fill))
    return space


def space_to_search(asked: Space, ruleset: Ruleset, *, costs: bool, is_aim: bool, is_given: bool) -> Space:
    """Return the lists to try. For costs or an aim, drop those that leave a card uncastable. Raise if none is new."""
    space = keeping_castable(asked, ruleset) if costs else with_castable_lists(asked, ruleset) if is_aim else asked
    if is_given:
        _note_uncastable_lists(asked, space)
    points = space.points()
    if next(points) == space.current and next(points, None) is None:
        if space.size.name and min(space.size.allowed) < space.deck.size:
            cause = f"The deck has {space.deck.size} cards, so a smaller size needs a cut."
            raise InputError(cause, "Name the card that gives way.", field="fill", options=["fill"])
        cause = "The ranges allow only the current list, as the deck keeps its size."
        remedy = "Name a card that gives way, or widen the ranges."
        raise InputError(cause, remedy, field="fill", options=["fill", "vary"])
    return space


def _note_uncastable_lists(asked: Space, space: Space) -> None:
    raised = [new for old, new in zip(asked.groups, space.groups, strict=True) if new.allowed != old.allowed]
    for group in (group for group in raised if not group.gives_way):
        inform(f"{group.name} was not tried below {group.allowed[0]}, as a card could then never be cast.")
    if space.totals != asked.totals or any(group.gives_way for group in raised):
        inform("No list was tried in which a card could never be cast.")


def without_needed_lands(names: Sequence[str], best: Deck, ruleset: Ruleset) -> tuple[str, ...]:
    """Return the names less the lands that no wider range could cut, since a card would be left uncastable."""
    needed = with_none_to_spare(best, ruleset) if names and ruleset.pays_with_sources else set()
    return tuple(name for name in names if name not in needed)


def _note_ranges_cut(space: Space) -> None:
    """Make a note if the other spells cannot give way, or fill in, for the whole of a range."""
    *varied, others = space.groups
    if others.name != OTHER_SPELLS or len(varied) > 1:
        return
    [group] = varied
    least, most = (group.count + others.count - others.allowed[end] for end in (-1, 0))
    if least > group.allowed[0]:
        why = "no other spell of the list may have more copies. To try a new card, list it with a count of 0"
        inform(f"{group.name} was not tried below {least}, as {why}, and name it to fill.", "fill")
    if most < group.allowed[-1]:
        why = "the score cannot value the spells that are left, or they are no average ones"
        inform(f"{group.name} was not tried above {most}, as {why}. Name those that may give way.", "fill")


def check_reach(space: Space, question: Question) -> None:
    if question.measure is not None:
        remedy = f"Ask for a goal, such as {question.measure.strip()[:80]} >= 4."
        raise InputError("reach is a chance, and a measure has none.", remedy, field="reach", options=["goal"])
    fixed = len(space.size.allowed) == 1 and all(len(g.allowed) == 1 for g in space.groups if g.gives_way)
    if fixed or not space.varied:
        cause = "Every list has as many copies of the varied cards, so none has the fewest."
        raise InputError(cause, "Name a card that gives way.", field="reach", options=["fill"])


def ranges_by_name(space: Space) -> dict[str, Sequence[int]]:
    named: dict[str, Sequence[int]] = {group.name: group.allowed for group in space.groups if not group.gives_way}
    return named | {total.name: sorted(total.allowed) for total in (*space.totals, space.size) if total.name}


def range_in_words(counts: Sequence[int]) -> str:
    return f"{counts[0]}..{counts[-1]}" if counts[-1] - counts[0] == len(counts) - 1 else ",".join(map(str, counts))


def range_flags(space: Space, vary: Ranges | None) -> list[str]:
    return [f"{name}={range_in_words(counts)}" for name, counts in ranges_by_name(space).items()] if vary else []


def at_range_end(space: Space, best: Point) -> Iterator[str]:
    """Yield the names whose best count is at an end of their range, other than 0 or the game's limit."""
    now, counts = space.counts(space.current), space.counts(best)
    limits = {name: limit for group in space.groups for name, limit in group.limits.items()}
    for name, allowed in ranges_by_name(space).items():
        count = counts[name]
        at_top = count == allowed[-1] > now[name] and count != limits.get(name)
        if allowed[1:] and (at_top or 0 < count == allowed[0] < now[name]):
            yield name


def none_fewer_tried(space: Space, best: Point) -> Iterator[str]:
    """Yield the varied names whose ranges do not hold one copy fewer than the best list has."""
    counts = space.counts(best)
    for name, allowed in ranges_by_name(space).items():
        if name != space.size.name and allowed[1:] and counts[name] and counts[name] - 1 not in allowed:
            yield name
