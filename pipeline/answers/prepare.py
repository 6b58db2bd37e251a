"""Compile a scenario, and refuse one that cannot be dealt before any engine starts on it."""

import logging
from contextlib import suppress

from pipeline.cards.deck import Deck
from pipeline.cards.gaps import size_warning
from pipeline.engines.exact import MOST_STATES, QUICK_STATES, NeverGiven, OutOfReach, odds_by_cards_seen
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.opening import first_hand, mulligan
from pipeline.engines.exact.redraw import can_fill
from pipeline.errors import InputError
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.rules.rewrite import for_card
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Replace, Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER

log = logging.getLogger(__name__)

MOST_REDEALS = 10_000


def prepare(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0) -> Scenario:
    scenario = assemble(deck, ruleset, question, seat, seed)
    needed = scenario.most_dealt + max(scenario.deal.prizes, _most_replaced(scenario))
    if deck.size < needed:
        raise InputError(
            f'The deck "{deck.name}" has {deck.size} cards, and the opening of {ruleset.name} needs {needed}. '
            f'To pad it with blanks, write "size: {max(needed, ruleset.deck_size)}" in the deck file or pass --size.'
        )
    _check_redeal(scenario, deck, ruleset)
    if not all(can_fill(scenario, redraw.cards) for redraw in scenario.redraws):
        _check_redraws(scenario, deck, ruleset)
    _check_given(scenario)
    return scenario


def warn_of_size(deck: Deck, ruleset: Ruleset) -> None:
    if warning := size_warning(deck, ruleset.deck_size, ruleset.name):
        log.warning("%s", warning)


def _most_replaced(scenario: Scenario) -> int:
    if not isinstance(scenario.mulligan, Replace):
        return 0
    if scenario.wants_best or scenario.size >= 2 * scenario.deal.hand + scenario.deal.prizes:
        return scenario.deal.hand
    thrown = [count for kind, count in enumerate(scenario.counts) if for_card(scenario.mulligan.rule, kind) != NEVER]
    return min(scenario.deal.hand, sum(thrown))


def _check_redeal(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> None:
    if scenario.deal.redeal_until == ALWAYS:
        return
    chance = odds_by_cards_seen(scenario.counts, scenario.deal.redeal_until, scenario.deal.hand)[-1]
    if chance * MOST_REDEALS < 1:
        fault = f"would need more than the limit of {MOST_REDEALS:,} deals" if chance else "can never satisfy that"
        raise InputError(
            f'{ruleset.name} deals again until {ruleset.redeal_until}, and the deck "{deck.name}" {fault}. '
            "Check its counts and tags."
        )


def _check_redraws(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> None:
    """A redraw that the deck cannot fill does no harm unless some game asks for it, so walk them all."""
    assert ruleset.mulligan.guarantee
    try:
        graph = Graph(MOST_STATES)
        mulligan(graph, scenario, first_hand(graph, scenario))
    except InputError:
        counts = ruleset.mulligan.guarantee.counts
        raise InputError(
            f'The deck "{deck.name}" cannot fill a redraw of {ruleset.name}, which needs {max(counts)} cards tagged '
            f'"{ruleset.mulligan.guarantee.tag}" and {scenario.redraws[0].cards - min(counts)} others. Add such cards, '
            "or ask with no mulligan."
        ) from None


def _check_given(scenario: Scenario) -> None:
    """Catches a condition that no hand of a possible size meets. The exact engine finds the subtler ones."""
    if scenario.query.given == NEVER:
        raise NeverGiven
    reads_only_the_hand = all(term.source in ("hand", "step") for term in scenario.query.given.terms())
    if scenario.query.given == ALWAYS or not reads_only_the_hand or scenario.deal.draws_from_full_deck:
        return
    kept = [scenario.deal.hand, *(redraw.cards - redraw.under for redraw in scenario.redraws)]
    sizes = {
        min(cards + scenario.deal.draws_by(scenario.last_turn), scenario.size - scenario.deal.prizes) for cards in kept
    }
    with suppress(OutOfReach):
        odds = odds_by_cards_seen(scenario.counts, scenario.query.given, max(sizes), QUICK_STATES // 10)
        if not any(odds[size] for size in sizes):
            raise NeverGiven
