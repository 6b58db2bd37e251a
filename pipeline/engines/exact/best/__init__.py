"""`mulligan: best` for `replace` and `redraw`, by tables over the hands: no state is kept for any option.

An option takes some cards out of both the hand and the deck. The draws from a deck without a card are all the draws,
less those that hold it, and those are the draws of a hand that has it. So by inclusion and exclusion each option's odds
are a signed sum over parts of the hand, and each part is valued once, however many hands and options come to it.
Where the order of the draws matters, a redraw's options are valued by the graph of the turns instead.
"""

from pipeline.engines.exact.best.redraw import BestRedraw
from pipeline.engines.exact.best.redraw_by_turns import BestRedrawByTurns
from pipeline.engines.exact.best.replace import BestReplace
from pipeline.engines.exact.best.tables import MulliganTables
from pipeline.rules.scenario import Scenario

_IN_ORDER = (BestReplace, BestRedraw, BestRedrawByTurns)


def tables_for(scenario: Scenario, most_states: int) -> MulliganTables | None:
    """Return the first sort of tables that fits, or None if the scenario needs the graph of the whole game."""
    return next((each(scenario, most_states) for each in _IN_ORDER if each.fits(scenario)), None)
