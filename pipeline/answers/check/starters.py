"""The lines on opening a starter, and on what comes with it, as Yu-Gi-Oh! players count their hands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, in_games, line_of, number, rounded
from pipeline.answers.check.subject import Subject
from pipeline.answers.figures import Figure
from pipeline.cards.roles.role import BRICK, EXTENDER, HAND_TRAP, STARTER
from pipeline.language.names import quote
from pipeline.rules.question import AUTO

_STARTER, _EXTENDER, _HAND_TRAP, _BRICK = map(quote, (STARTER, EXTENDER, HAND_TRAP, BRICK))
_SECTION = "Starter"
_EFFORT = 0.3


def starter_lines(subject: Subject) -> Iterator[Line]:
    """Yield the dealt lines. A hand trap counts only in the first hand, as the second seat draws too late for it."""
    roles = subject.roles

    def line(section: str, key: str, label: str, goal: str, turn: int = 1) -> Line:
        return line_of(section, key, label, turn, goal=goal, from_turn=turn, **subject.mulligan.keys)

    if STARTER in roles:
        yield line(_SECTION, "starter", "A starter on turn 1", f"has({_STARTER})")
        if EXTENDER in roles:
            yield line(_SECTION, "with_extender", "With an extender", f"has_each({_STARTER}, {_EXTENDER})")
        if BRICK in roles:
            yield line(_SECTION, "without_brick", "Without a brick", f"has({_STARTER}) and not has({_BRICK})")
        if HAND_TRAP in roles:
            goal = f"has_each({_STARTER}, {_HAND_TRAP}) and count({_HAND_TRAP}) > drawn({_HAND_TRAP})"
            yield line(_SECTION, "with_hand_trap", "With a hand trap", goal)
        yield replace(line(_SECTION, "two_starters", "Two starters or more", f"count({_STARTER}) >= 2"), brief=False)
    if HAND_TRAP in roles:
        yield line("Hand traps", "hand_trap", "One or more in the first hand", f"has({_HAND_TRAP})", 0)
        if roles[HAND_TRAP].copies > 1:
            yield line("Hand traps", "two_hand_traps", "Two or more", f"count({_HAND_TRAP}) >= 2", 0)
    if BRICK in roles:
        yield replace(line("Bricks", "brick", "A brick on turn 1", f"has({_BRICK})"), brief=STARTER not in roles)


def searching_lines(subject: Subject) -> Iterator[Line]:
    """Yield the lines in which the hand's searchers and draws are played."""
    starters = subject.roles.get(STARTER)
    if not (starters and any(card.effects or card.fault for card in subject.drawn)):
        return
    keys = {"play": AUTO, "effort": _EFFORT, **subject.mulligan.keys}
    yield line_of(_SECTION, "searched_starter", "A starter, after digging for one", 1, goal=f"has({_STARTER})", **keys)
    if EXTENDER in subject.roles:
        goal = f"has_each({_STARTER}, {_EXTENDER})"
        yield line_of(_SECTION, "searched_with_extender", "With an extender, after digging", 1, goal=goal, **keys)


def without_idle_searches(lines: Sequence[Line]) -> list[Line]:
    """Drop each played line that tells no more than the same line with nothing played."""
    exact = {f"searched_{line.key}": line for line in lines if not line.played}
    return [line for line in lines if line.key not in exact or _gains(line, exact[line.key])]


def starter_verdict(found: Findings) -> Iterator[str]:
    if not (starter := found.line_of("starter")):
        return
    role = found.subject.roles[STARTER]
    which = f"{role.copies} proposed starters, searchers included" if role.is_proposed else f"{role.copies} starters"
    yield f"With {which}, it opens one in {in_games(starter)}."
    extender, trap = found.line_of("with_extender"), found.line_of("with_hand_trap")
    if extender and not trap:
        yield f"It is dealt a starter with an extender in {in_games(extender)}."
    elif trap and not extender:
        yield f"It opens a starter with a hand trap in {in_games(trap)}."
    elif extender and trap:
        first, second = rounded(extender.figure), rounded([*trap.values.values()][-1])
        said = f"Going first, it is dealt a starter with an extender in {first}"
        yield f"{said}; going second, with a hand trap in {second}."


def searching_verdict(found: Findings) -> Iterator[str]:
    if line := found.line_of("searched_starter"):
        yield f"By digging with its other cards, it reaches a starter in {in_games(line)}."
    if line := found.line_of("searched_with_extender"):
        yield f"Counting what it can search for, it has a starter with an extender in {in_games(line)}."


def _gains(played: Line, exact: Line) -> bool:
    """Return whether playing gains in some seat by more than twice the reach of its interval."""
    figures = ((value, number(exact.values.get(seat, exact.figure))) for seat, value in played.values.items())
    return any(
        isinstance(ours, Figure) and ours.interval and 2 * ours.interval[0] - ours.probability > theirs
        for ours, theirs in figures
    )
