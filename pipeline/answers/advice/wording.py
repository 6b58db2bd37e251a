"""One option of a mulligan, in words."""

from collections.abc import Sequence

from pipeline.answers.naming import counted
from pipeline.engines.exact.decisions import NamedCard
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Replace, Scenario, Swap


def word_action(scenario: Scenario, action: Sequence[int], hand: Sequence[NamedCard]) -> str:
    """The action is as a Policy has it."""
    if isinstance(scenario.mulligan, Swap):
        return "keep" if action[0] == NO_CARD else f"swap {hand[action[0]][1]}"
    if isinstance(scenario.mulligan, Replace):
        thrown, kept = _take(hand, [kind for kind, copies in enumerate(action) for _ in range(copies)])
        if not (thrown and kept):
            return "keep" if kept else "throw back all"
        return f"keep {counted(kept)}; throw back the rest"
    if action[0]:
        return "redraw"
    under, _ = _take(hand, [kind for kind in action[1:] if kind != NO_CARD])
    if not under:
        return "keep"
    return "keep; put under " + (", then ".join(under) if scenario.can_run_out else counted(under))


def _take(hand: Sequence[NamedCard], kinds: list[int]) -> tuple[list[str], list[str]]:
    """The names of the rightmost cards of these kinds, and of the others."""
    rest, taken = list(hand), []
    for kind in kinds:
        taken.append(rest.pop(max(slot for slot, card in enumerate(rest) if card[0] == kind))[1])
    return taken, [name for _, name in rest]
