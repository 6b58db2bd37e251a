"""Tell why the learned pilot made the choices that mattered."""

from collections import defaultdict
from collections.abc import Sequence

from pipeline.answers.figures import percent
from pipeline.answers.naming import action_in_words, kind_in_words
from pipeline.engines.game.state import ACTION, CARD, STOP
from pipeline.engines.log import Event, What
from pipeline.rules.scenario import Scenario

# A choice matters if it gains this share of the best option's worth, and at least this many thousandths.
_SHARE, _LEAST = 0.05, 20
_STOPS = {ACTION: "end the turn", CARD: "no card"}


def without_reasons(scenario: Scenario, events: Sequence[Event]) -> tuple[list[Event], dict[int, list[str]]]:
    """Return the other events, and the reasons by the place among those of the event that each goes with."""
    others, reasons, left = list[Event](), defaultdict[int, list[str]](list), iter(events)
    is_sure = False
    for event in left:
        if event.what == What.SURE:
            reasons[len(others)] += [] if is_sure else ["this begins a line that is sure to meet the goal"]
            is_sure = True
        elif event.what != What.WEIGHED:
            others.append(event)
        elif (rival := next(left, event)).what == What.WEIGHED and _matters(event, rival):
            reason = f"{_weighed(scenario, event)}; next best, {_weighed(scenario, rival)}"
            reasons[len(others) - (event.kind == STOP)].append(reason)
    return others, reasons


def _matters(chosen: Event, rival: Event) -> bool:
    return chosen.detail - rival.detail >= max(_SHARE * abs(chosen.detail), _LEAST)


def _weighed(scenario: Scenario, event: Event) -> str:
    assert scenario.auto
    worth, turns = event.detail / 1000, scenario.turns
    if scenario.query.measures:
        figure = f"a total of {worth:.1f}"
    elif scenario.auto.soonest and len(turns) > 1:
        figure = f"met on turn {turns.stop - worth * len(turns):.1f}"
    else:
        figure = percent(worth, 0)
    return f"{_option(scenario, event.row, event.kind)}: {figure}"


def _option(scenario: Scenario, prompt: int, label: int) -> str:
    if label == STOP:
        return _STOPS.get(prompt, "no")
    if prompt == ACTION:
        return action_in_words(scenario, label)
    return kind_in_words(scenario, label) if prompt == CARD else "yes"
