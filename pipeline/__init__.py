"""deckodds: the odds of card games. What `__all__` names is kept working for good.

>>> import deckodds
>>> deck = deckodds.load_deck("coronet_combo")
>>> odds = deckodds.ask(deck, "gods_unchained", goal='has("key")', mulligan='not card("key")', turns=1, seat="second")
>>> odds.engine, round(odds.probability, 4)
('exact', 0.7443)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.api import ask, run_sweep
    from pipeline.cards.deck import Deck
    from pipeline.service import Cancelled, InputError, Note, Progress, RunError, Watch
    from pipeline.service.advice import Advice, advise
    from pipeline.service.catalog import Catalog, catalog, update_cards
    from pipeline.service.check import Check, check
    from pipeline.service.check.many_decks import check_decks
    from pipeline.service.check.ranked import RankedChecks
    from pipeline.service.compare import Comparison, compare
    from pipeline.service.costs import Costs, costs
    from pipeline.service.decks import DeckDescription, describe, load_deck
    from pipeline.service.lands import Lands, lands
    from pipeline.service.odds import Answer, Measure, Odds, odds
    from pipeline.service.sweeps import export_results, plan_sweep, scan_results, write_report
    from pipeline.service.tune import Tuning, tune
    from pipeline.service.worth import Worth, worth

__all__ = [
    "Advice", "Answer", "Cancelled", "Catalog", "Check", "Comparison", "Costs", "Deck", "DeckDescription", "InputError",
    "Lands", "Measure", "Note", "Odds", "Progress", "RankedChecks", "RunError", "Tuning", "Watch", "Worth", "advise",
    "ask", "catalog", "check", "check_decks", "compare", "costs", "describe", "export_results", "lands", "load_deck",
    "odds", "plan_sweep", "run_sweep", "scan_results", "tune", "update_cards", "worth", "write_report",
]  # fmt: skip

# Each is imported on first use, so that a command or a worker loads only what it needs.
_MODULES = {
    "api": "ask run_sweep",
    "cards.deck": "Deck",
    "service": "Cancelled InputError Note Progress RunError Watch",
    "service.advice": "Advice advise",
    "service.catalog": "Catalog catalog update_cards",
    "service.check": "Check check",
    "service.check.many_decks": "check_decks",
    "service.check.ranked": "RankedChecks",
    "service.compare": "Comparison compare",
    "service.costs": "Costs costs",
    "service.decks": "DeckDescription describe load_deck",
    "service.lands": "Lands lands",
    "service.odds": "Answer Measure Odds odds",
    "service.sweeps": "export_results plan_sweep scan_results write_report",
    "service.tune": "Tuning tune",
    "service.worth": "Worth worth",
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f"pipeline.{module}"), name)
    raise AttributeError(f"deckodds has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
