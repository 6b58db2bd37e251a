"""Cautions on what a search's score cannot see of the change that it found."""

from collections.abc import Iterator, Mapping

from pipeline.answers.aims import Scale
from pipeline.answers.lands.counting import land_tag
from pipeline.answers.lands.regression import regression_for
from pipeline.answers.naming import quoted
from pipeline.answers.sources import uncastable
from pipeline.answers.sparing import COST_NOT_STRENGTH
from pipeline.cards.deck import Deck
from pipeline.cards.roles import acts_on_opponent
from pipeline.errors import listing
from pipeline.rules.ruleset import Ruleset

_MOST_NAMED = 4


def change_cautions(current: Deck, best: Deck, changes: Mapping[str, int], ruleset: Ruleset) -> Iterator[str]:
    """Yield the cautions that apply whatever the question."""
    cut = [card for card in current.cards if changes.get(card.name, 0) < 0 and land_tag(ruleset) not in card.tags]
    if names := [quoted(card.name) for card in cut if acts_on_opponent(card)]:
        does = "do" if names[1:] else "does"
        yield f"There is no opponent here, so the score is blind to what {listing(names, _MOST_NAMED)} {does} to one."
    if names := _last_found(current, changes):
        yield f"It leaves the fetch lands no {' or '.join(names)} to find, which the score hardly values."
    if changes and any(card.provides for card in current.cards):
        before = uncastable(current, ruleset)
        if lost := [quoted(name) for name in uncastable(best, ruleset) if name not in before]:
            yield f"That list has too few sources ever to cast {listing(lost, _MOST_NAMED)}."


def _last_found(current: Deck, changes: Mapping[str, int]) -> list[str]:
    """Return the basic lands that lose their last copy, though a fetch land can find them."""
    lands = [(card, card.land) for card in current.cards if card.count and card.land]
    searches = [types for _, land in lands for types in land.finds]
    gone = [(card, land) for card, land in lands if "basic" in land.types and changes.get(card.name) == -card.count]
    return [quoted(card.name) for card, land in gone if any(types <= land.types for types in searches)]


def aim_cautions(current: Deck, changes: Mapping[str, int], scale: Scale, ruleset: Ruleset) -> Iterator[str]:
    """Yield the further cautions for a search towards the deck's aim."""
    if sum(changes.get(card.name, 0) for card in current.cards if land_tag(ruleset) in card.tags):
        yield f"The aim sees no flood or screw past turn {scale.last_turn}: deckodds lands weighs that too."
        yield from [regression.sentence] if (regression := regression_for(current, ruleset)) else []
    if scale.is_tempo and any(changes.get(card.name) for card in current.cards if card.cost is not None):
        yield COST_NOT_STRENGTH
