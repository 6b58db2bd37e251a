"""Decide whether lists are solved exactly or dealt."""

from collections.abc import Sequence

from pipeline.answers.evaluate import ONLY_SIMULATED, Engine, Evaluation, with_way_out
from pipeline.engines.exact import MOST_STATES, OutOfReach, solve
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario


def exact_score(scenario: Scenario, engine: Engine, quick_states: int) -> float | None:
    """Return the exact score, or None if games are to be dealt.

    A scenario is solved if that takes at most `quick_states`. It must be solved, at any cost within the engine's limit,
    if that engine was asked for or if it has best choices that no pilot makes.
    """
    needed = engine == "exact" or (scenario.uses_policy and not scenario.auto)
    if needed:
        require_exact([scenario], engine)
    elif engine == "simulate" or _needs_a_pilot(scenario):
        return None
    try:
        return Evaluation(scenario.turns, solve(scenario, MOST_STATES if needed else quick_states)).score
    except OutOfReach as error:
        if needed:
            raise with_way_out(error, scenario) from None
        return None


def require_exact(scenarios: Sequence[Scenario], engine: Engine) -> None:
    """Raise if scenarios that must be solved cannot be: a pilot has to play them, or the simulator was asked for."""
    if any(map(_needs_a_pilot, scenarios)):
        raise InputError(ONLY_SIMULATED, "Leave out the engine.", field="engine", options=["engine"])
    if engine == "simulate":
        raise InputError("best is solved exactly for each list.", "Leave out the engine.", field="engine")


def _needs_a_pilot(scenario: Scenario) -> bool:
    return scenario.auto is not None and not scenario.auto.may_be_solved
