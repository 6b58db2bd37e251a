"""Tell the actions of a game with a Bench in Pokemon's words."""

from collections.abc import Sequence

from pipeline.answers.sample_games.changes import tell_changes
from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import LogEvent, What
from pipeline.rules.play import Play


def bench_heading(piles: Piles, play: Play, head: LogEvent, steps: list[LogEvent]) -> str | None:
    """Return the first words for an action that only such a game has. What they tell is taken out of `steps`."""
    if head.what not in (What.PLAYED, What.USED):
        return None
    action = play.actions[head.detail]
    if action.by_rule:
        name = piles.name(head)
        return f"retreated {name}" if action.by_rule == "retreat" else f"attacked with {action.mode}, of {name}"
    if head.what == What.USED or not steps or (steps[0].what, steps[0].row) != (What.MOVED, head.row):
        return None
    if _places_itself(head, steps):
        del steps[0]
        return next(tell_changes(piles, [steps.pop(0), steps.pop(0)]))
    assert play.bench
    return f"benched {piles.name(steps.pop(0))}" if action.becomes in play.bench.matches else None


def _places_itself(head: LogEvent, steps: Sequence[LogEvent]) -> bool:
    return len(steps) > 2 and steps[1].what in (What.ATTACHED, What.EVOLVED) and steps[1].row == head.row
