"""Tell from a scenario alone, in about a millisecond, that the exact engine need not try it."""

from pipeline.engines.exact import OutOfReach
from pipeline.engines.exact.play.limits import refuse_the_unknown
from pipeline.rules.scenario import Scenario


def plain_refusal(scenario: Scenario) -> OutOfReach | None:
    """Return the refusal that the exact engine is sure to give, or None if a solve is worth trying.

    The engine itself deals every opening hand before it looks at the cards' abilities, which can take seconds.
    """
    if scenario.auto and not scenario.auto.may_be_solved:
        return OutOfReach("The best choices cannot stand in for those of auto here.")
    try:
        if scenario.play:
            refuse_the_unknown(scenario, scenario.play)
    except OutOfReach as refusal:
        return refusal.with_traceback(None)
    return None
