"""Tuning by costs: its score, the mean chance of paying for each card on curve, and the lists that it may try."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.answers.costs.deck_costs import costs_of
from pipeline.answers.sources import ColourReport
from pipeline.answers.sources.castable import colour_needs
from pipeline.answers.sources.demands import spells_of
from pipeline.answers.sources.supply import ManaSupply, read_for_sources
from pipeline.answers.tune.objective import Objective, ScorePart, objective_of, with_every_card
from pipeline.answers.tune.space import Space, Total
from pipeline.cards.deck import MOST_CARDS, Deck
from pipeline.cards.missing import require
from pipeline.errors import InputError, listing
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.selectors import cost_number


def require_sources(deck: Deck, ruleset: Ruleset) -> None:
    """Refuse a game or a deck whose sources of mana cannot be counted."""
    if not ruleset.pays_with_sources:
        cause = f"The ruleset {ruleset.name} has no payment by cards of the deck, so there are no sources to count."
        raise InputError(cause, "Choose one that has, or give a goal.", field="costs")
    require(deck, "provides", "the on-curve score")


def objective_for_costs(
    space: Space, ruleset: Ruleset, opening: Question, seats: Sequence[Seat], seed: int
) -> Objective:
    """Return the objective of paying each card's cost on curve. Only the mulligan of `opening` is used."""
    deck = with_every_card(space)
    require_sources(deck, ruleset)
    assert ruleset.payment
    require(replace(deck, cards=(*deck.commanders, *deck.cards)), "cost", "the on-curve score")
    parts = []
    for wanted in costs_of(replace(deck, side=deck.commanders), ruleset.payment):
        turn = max(1, cost_number(wanted.cost, ruleset.payment))
        question = opening.changed(goal=f'can_pay("{wanted.cost}")', turns=turn, from_turn=turn)
        names = frozenset(card.name for card in wanted.cards)
        parts += [ScorePart(question, seat, names) for seat in seats]
    return objective_of(space, ruleset, parts, seed)


def keeping_castable(space: Space, ruleset: Ruleset) -> Space:
    """Return the space without the lists whose lands lack a colour for a card that the current lands can pay for."""
    supply = ManaSupply(read_for_sources(space.deck, ruleset), ruleset)
    groups, totals = list(space.groups), list(space.totals)
    for lands, least in _lands_needed(supply).items():
        # A tag's group is sure to give the colour only if all its cards do.
        within = tuple(n for n, group in enumerate(groups) if lands.issuperset(group.now))
        varied = {name for group in groups for name in group.now}
        fixed = sum(card.count for card in space.deck.cards if card.name in lands - varied)
        if not within or fixed + sum(groups[n].allowed[0] for n in within) >= least:
            continue
        if within[1:]:
            totals.append(Total("", within, frozenset(range(least, MOST_CARDS + 1)), fixed))
        elif allowed := tuple(count for count in groups[within[0]].allowed if fixed + count >= least):
            groups[within[0]] = replace(groups[within[0]], allowed=allowed)
        else:
            raise _none_castable(lands)
        if next(replace(space, groups=tuple(groups), totals=tuple(totals)).points(), None) is None:
            raise _none_castable(lands)
    return replace(space, groups=tuple(groups), totals=tuple(totals))


def with_none_to_spare(deck: Deck, ruleset: Ruleset) -> set[str]:
    """Return the lands of which one copy fewer would leave a card uncastable, so that no wider range could cut them."""
    copies = {card.name: card.count for card in deck.cards}
    needed = _lands_needed(ManaSupply(read_for_sources(deck, ruleset), ruleset))
    return {name for lands, least in needed.items() if least == sum(map(copies.__getitem__, lands)) for name in lands}


def _lands_needed(supply: ManaSupply) -> dict[frozenset[str], int]:
    """Return sets of lands, each with the fewest copies that a list must keep. A search is no land of a colour."""
    needed: dict[frozenset[str], int] = {}
    for card in spells_of(supply):
        for colours, symbols in colour_needs(card, supply):
            lands = [each.card for each in supply.lands if each.own_colours & colours]
            names = frozenset(land.name for land in lands)
            needed[names] = max(needed.get(names, 0), min(symbols, sum(land.count for land in lands)))
    return needed


def _none_castable(lands: frozenset[str]) -> InputError:
    cause = f"Every list in the ranges has too few of {listing(sorted(lands), 3)} to cast one of its cards."
    return InputError(cause, "Allow more of them.", field="vary", options=["vary"])


def beside_check(before: ColourReport, after: ColourReport) -> Iterator[str]:
    """Yield what this score is, and how it stands to a check's verdict on the current list's colours."""
    yield (
        "The score is the chance of paying for a card on its printed turn. It counts missed land drops, takes X as 0 "
        "and gives a splash no more time, so it is not the verdict of deckodds check on whether a colour is short."
    )
    if before.change:
        short = listing(each.name for each in before.colours if each.short)
        mended = "still short" if set(after.short) & set(before.short) else "no longer short"
        yield f"A check calls {short} short, and {before.change} is its mend. In the best list here that is {mended}."
    elif before.colours:
        yield "A check calls no colour of the current list short."


def colours_in_words(before: ColourReport, after: ColourReport) -> list[str]:
    """Return what a check would say of the best list's colours, and warn of one that it makes short."""
    for colour in (each for each in after.colours if each.short and each.letter not in before.short):
        why = "The score weighs every copy alike, so it spares few lands for a few cards"
        warn(
            f"The best list is short of {colour.name}: {colour.sentence}. {why}; narrow the ranges to keep more.",
            "vary",
        )
    said = ". ".join(
        f"{each.sentence}{f', so it is {each.status}' * (each.status != 'enough')}" for each in after.colours
    )
    return [f"The best list's colours, which are judged apart from this score: {said}."] if said else []
