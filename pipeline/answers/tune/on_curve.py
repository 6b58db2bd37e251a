"""The score of `tune --costs`: the mean chance of holding the sources for each card on curve."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.answers.costs.deck_costs import costs_of
from pipeline.answers.tune.objective import Objective, Part, objective_of, with_every_card
from pipeline.answers.tune.space import Space
from pipeline.cards.deck import Deck
from pipeline.cards.missing import require
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.selectors import cost_number


def require_sources(deck: Deck, ruleset: Ruleset) -> None:
    """For the on-curve score."""
    if not ruleset.pays_with_sources:
        cause = f"The ruleset {ruleset.name} has no payment by cards of the deck, so there are no sources to count."
        raise InputError(cause, "Choose one that has, or give a goal.", field="costs")
    require(deck, "provides", "the on-curve score")


def of_costs(space: Space, ruleset: Ruleset, opening: Question, seats: Sequence[Seat], seed: int) -> Objective:
    """The chance of paying each card's cost on curve. Only the mulligan of `opening` is used."""
    deck = with_every_card(space)
    require_sources(deck, ruleset)
    assert ruleset.payment
    require(replace(deck, cards=(*deck.commanders, *deck.cards)), "cost", "the on-curve score")
    parts = []
    for wanted in costs_of(replace(deck, side=deck.commanders), ruleset.payment):
        turn = max(1, cost_number(wanted.cost, ruleset.payment))
        question = opening.changed(goal=f'can_pay("{wanted.cost}")', turns=turn, from_turn=turn)
        names = frozenset(card.name for card in wanted.cards)
        parts += [Part(question, seat, names) for seat in seats]
    return objective_of(space, ruleset, parts, seed)
