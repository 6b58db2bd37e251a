"""Names that answers/ still imports; can_fill_redraws takes their place."""

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.mulligans import Redrawing, opening_of
from pipeline.rules.scenario import Redraw, Scenario


def guaranteed_counts(scenario: Scenario) -> tuple[int, ...]:
    return scenario.mulligan.guaranteed_counts if isinstance(scenario.mulligan, Redraw) else ()


def can_fill(scenario: Scenario, cards: int) -> bool:
    opening = opening_of(Graph(0), scenario)
    return not isinstance(opening, Redrawing) or opening.can_fill(cards)
