"""`mulligan: best` for `replace` and `redraw`, by tables over the hands: no state is made for any option.

An option takes some cards out of both the hand and the deck. The draws from a deck without a card are all the draws,
less those that hold it, and those are the draws of a hand that has it. So by inclusion and exclusion each option's odds
are a signed sum over parts of the hand, and each part is valued once, however many hands and options come to it.
"""

from pipeline.engines.exact.best.redraw import BestRedraw
from pipeline.engines.exact.best.replace import BestReplace
from pipeline.engines.exact.best.tables import Tables
from pipeline.rules.scenario import Scenario


def tables_for(scenario: Scenario, most_states: int) -> Tables | None:
    """None where only the graph of the whole game will do."""
    return next((each(scenario, most_states) for each in (BestRedraw, BestReplace) if each.fits(scenario)), None)
