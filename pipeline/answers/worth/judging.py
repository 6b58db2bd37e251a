"""Tell which cards stand out from the average, and which of them may be offered as cuts."""

from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean
from typing import Literal, NamedTuple

from pipeline.answers.figures import Mean
from pipeline.answers.paired.scores import TIE, Score, weighted
from pipeline.answers.sources import uncastable
from pipeline.answers.sparing import Blindness, for_a_longer_game, last_to_find
from pipeline.answers.tune.space import recounted
from pipeline.cards.deck import Card, Deck
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario

Rank = Literal["above", "level", "below"]

_DOUBT = 0.05  # the chance allowed that some card of a whole deck stands out by luck alone
_MOST_CUTS = 5
_MORE_STUCK = 0.15  # a cut must be stuck in hand this much more often than the average spell


class CardWorth(NamedTuple):
    card: Card
    is_land: bool
    worth: Mean | None  # what the score loses; None if the deck cannot be dealt without the copy
    standing: Rank  # against the average spell, or for a land the average land
    stuck: float | None  # the share of the copies that reached the hand and were still there at the end
    blind: Blindness | None


def average_of(losses: Mapping[str, Score], cards: Sequence[Card]) -> Score:
    copies = sum(card.count for card in cards)
    return weighted([losses[card.name] for card in cards], [card.count / copies for card in cards])


def rank_against_average(loss: Score, average: Score, cards: int, least: float) -> Rank:
    """Rank a card against the average.

    It stands out only by more than `least`, and by more than luck would put any one of this many `cards`.
    """
    gap = loss - average
    errors = NormalDist().inv_cdf(1 - _DOUBT / 2 / cards)
    if abs(gap.value) <= max(errors * gap.error, least, TIE):
        return "level"
    return "above" if gap.value > 0 else "below"


def cuts_among(
    rows: Sequence[CardWorth], deck: Deck, ruleset: Ruleset, scenario: Scenario, counts_mana: bool
) -> tuple[str, ...]:
    """Return the spells that are surely below the average and can be spared, the least first.

    A score that `counts_mana` is low for any cheap card, however good, so there a cut must also be stuck in hand often.
    """
    spells = [row for row in rows if not row.is_land and not row.blind and row.worth]
    weak = sorted(
        (row for row in spells if row.standing == "below"), key=lambda row: row.worth.mean if row.worth else 0
    )
    if weak and counts_mana:
        usual = fmean([row.stuck or 0 for row in spells], [row.card.count for row in spells])
        weak = [row for row in weak if (row.stuck or 0) >= usual + _MORE_STUCK]
    if not weak:
        return ()
    needed, drawing, cuts = last_to_find(deck, scenario), for_a_longer_game(deck), dict[str, int]()
    never_cast = set(uncastable(deck, ruleset))  # such a card is there to be reanimated, or the like
    for card in (row.card for row in weak if row.card.name not in never_cast | drawing):
        if len(cuts) < _MOST_CUTS and not (card.count == 1 and card.name in needed):
            without = cuts | {card.name: card.count - 1}
            if never_cast.issuperset(uncastable(recounted(deck, without), ruleset)):
                cuts = without
    return tuple(cuts)
