"""A scenario's exact odds, turn by turn, by the shortest way that fits it.

A plain deal with a goal that only grows is folded kind by kind (`cards_seen`). The best `replace`, or the best `redraw`
without play, is found by tables over the hands (`best`). A growing goal after a mulligan that sees only a few classes
of card is solved for those classes (`classes`). Any other question takes the graph of the whole game.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from pipeline.engines.exact.best import tables_for
from pipeline.engines.exact.budget import MOST_STATES, Budget, OutOfReach, within_memory
from pipeline.engines.exact.cards_seen import odds_by_cards_seen, only_grows
from pipeline.engines.exact.classes import Classes
from pipeline.engines.exact.game import ExactOdds, GameGraph, rising
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.mulligans import opening_of
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS


@within_memory()
def solve(scenario: Scenario, most_states: int = MOST_STATES) -> ExactOdds:
    if scenario.query.casts:
        raise OutOfReach("can_cast is past the limit of the exact engine.", "Simulate it, or ask can_pay.")
    if is_plain(scenario):
        seen = [scenario.deal.hand + scenario.deal.draws_by(turn) for turn in scenario.turns]
        by_cards = odds_by_cards_seen(scenario.counts, scenario.query.goals[0], seen[-1], most_states)
        return _growing(scenario, (by_cards[cards] for cards in seen))
    if tables := tables_for(scenario, most_states):
        return tables.odds()
    if classes := Classes.of(scenario):
        with suppress(OutOfReach):  # it reaches further on most questions, but not on all
            hands = _shared_game(classes.game(), most_states)
            odds = _growing(scenario, classes.odds(hands.distributions, Budget(most_states)))
            return replace(odds, given_probability=hands.given_probability)
    return _whole_game(scenario, most_states)


def _whole_game(scenario: Scenario, most_states: int) -> ExactOdds:
    opening = opening_of(Graph(Budget(most_states)), scenario)
    return GameGraph(opening, opening.first_hand()).odds()


_shared_game = lru_cache(128)(_whole_game)  # the costs of a deck, or the lists of a grid, ask for the same few


def _growing(scenario: Scenario, by_turn: Iterable[float]) -> ExactOdds:
    odds = rising(by_turn)
    return ExactOdds(odds, on_turn=odds if scenario.query.on_turn else ())


def is_plain(scenario: Scenario) -> bool:
    """Say whether the odds by a turn depend only on the number of cards seen by then."""
    deal, goals = scenario.deal, scenario.query.goals
    changed = scenario.mulligan or scenario.play or deal.prizes or deal.draws_from_full_deck or deal.draws_up_to
    at_random = not deal.start and not deal.starts_in_hand and deal.redeal_until == scenario.query.given == ALWAYS
    return at_random and not changed and len(set(goals)) == 1 and only_grows(goals[0])
