"""Compile a scenario, and refuse one that cannot be dealt before any engine starts on it."""

from contextlib import suppress

from pipeline.cards.deck import Deck
from pipeline.engines.exact import QUICK_STATES, NeverGiven, OutOfReach, can_fill_redraws, odds_by_cards_seen
from pipeline.errors import InputError
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.rules.rewrite import for_card, holding
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Redraw, Replace, Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER

MOST_REDEALS = 10_000

_STATES_FOR_A_CHECK = QUICK_STATES // 10  # it only refuses sooner, and chooses no engine


def prepare(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0) -> Scenario:
    return checked(assemble(deck, ruleset, question, seat, seed), deck, ruleset)


def checked(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> Scenario:
    """Return the scenario, or raise if its opening cannot be dealt or its condition can never hold."""
    if not scenario.deal.start:
        _check_size(scenario, deck, ruleset)
        _check_redeal(scenario, deck, ruleset)
        _check_redraws(scenario, deck, ruleset)
    _check_given(scenario)
    return scenario


def _check_size(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> None:
    needed = scenario.most_dealt + max(scenario.deal.prizes, _most_set_aside(scenario))
    if isinstance(scenario.mulligan, Replace) and scenario.mulligan.goes_under:
        needed += min(scenario.deal.prizes, _most_set_aside(scenario))
    if deck.size < needed:
        raise InputError(
            f'The deck "{deck.name}" has {deck.size} cards, and the opening of {ruleset.name} needs {needed}.',
            f"To pad it with blanks, set its size to {max(needed, ruleset.deck_size)}.",
            field="deck",
            options=["size"],
        )


def _most_set_aside(scenario: Scenario) -> int:
    match scenario.mulligan:
        case Redraw(sets_aside=True):
            return scenario.most_dealt
        case Replace(rule, best, most):
            if best or scenario.size >= scenario.deal.hand + most + scenario.deal.prizes:
                return most
            return min(most, sum(n for kind, n in enumerate(scenario.counts) if for_card(rule, kind) != NEVER))
    return 0


def _check_redeal(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> None:
    deal = scenario.deal
    if deal.redeal_until == ALWAYS:
        return
    rest = [count - deal.starts_in_hand.count(kind) for kind, count in enumerate(scenario.counts)]
    rule = holding(deal.redeal_until, deal.starts_in_hand)
    chance = odds_by_cards_seen(rest, rule, deal.hand - len(deal.starts_in_hand))[-1]
    if chance * MOST_REDEALS < 1:
        fault = f"would need more than the limit of {MOST_REDEALS:,} deals" if chance else "can never satisfy that"
        raise InputError(
            f'{ruleset.name} deals again until {ruleset.redeal_until}, and the deck "{deck.name}" {fault}.',
            "Check its counts and tags" + (", and starts_in_hand." if deal.starts_in_hand else "."),
            field="deck",
        )


def _check_redraws(scenario: Scenario, deck: Deck, ruleset: Ruleset) -> None:
    if (guarantee := ruleset.mulligan.guarantee) and not can_fill_redraws(scenario):
        others = scenario.redraws[0].cards - min(guarantee.counts)
        raise InputError(
            f'The deck "{deck.name}" cannot fill a redraw of {ruleset.name}, which needs {max(guarantee.counts)} cards '
            f'tagged "{guarantee.tag}" and {others} others.',
            "Add such cards, or ask with no mulligan.",
            field="deck",
        )


def _check_given(scenario: Scenario) -> None:
    """Raise if no hand of a possible size meets the condition. The engines find the subtler cases."""
    given, deal = scenario.query.given, scenario.deal
    if given == NEVER:
        raise NeverGiven
    reads_only_the_hand = all(term.source in ("hand", "step") for term in given.terms())
    unusual = scenario.play or deal.start or deal.draws_up_to or deal.draws_from_full_deck
    if given == ALWAYS or not reads_only_the_hand or unusual:
        return
    kept = [deal.hand, *(redraw.cards - redraw.under for redraw in scenario.redraws)]
    sizes = {min(cards + deal.draws_by(scenario.last_turn), scenario.size - deal.prizes) for cards in kept}
    with suppress(OutOfReach):
        odds = odds_by_cards_seen(scenario.counts, given, max(sizes), _STATES_FOR_A_CHECK)
        if not any(odds[size] for size in sizes):
            raise NeverGiven
