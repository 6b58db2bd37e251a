"""Every figure of the table of costs."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.answers.asking import MOST_TRIALS
from pipeline.answers.costs.figure import TRIALS, Asker, Series
from pipeline.answers.costs.opening import Opening, SeatOdds
from pipeline.answers.costs.plain import PlainDeal, cards_seen
from pipeline.answers.costs.sources import LAND, Sources, count_sources
from pipeline.answers.costs.wanted import Wanted, costs_of, playable
from pipeline.cards.deck import Deck
from pipeline.cards.gaps import how_to_tag, lacking
from pipeline.errors import InputError, listing
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat


@dataclass(frozen=True)
class CostOdds:
    wanted: Wanted
    seen_on_curve: dict[Seat, int]
    by_cards_seen: Series
    parts: dict[str, Series]
    given_lands: Series | None
    opening: dict[Seat, SeatOdds]  # empty without a mulligan


@dataclass(frozen=True)
class CostTable:
    deck: Deck
    ruleset: Ruleset
    play: Question | None  # holds the mulligan and bottom rules
    trials: int
    costs: tuple[CostOdds, ...]
    sources: Sources
    left_out: tuple[str, ...]


def cost_table(
    deck: Deck,
    ruleset: Ruleset,
    mulligan: str | None = None,
    bottom: Sequence[str] = (),
    trials: int = TRIALS,
    seed: int = 0,
) -> CostTable:
    if ruleset.payment is None:
        raise InputError(
            f"The ruleset {ruleset.name} has no payment, so there are no sources to count. Choose one that has, "
            "such as eternal or magic, or ask deckodds odds about cost."
        )
    _check(mulligan, bottom, trials)
    wanted, asker = costs_of(deck, ruleset.payment), Asker(deck, trials, seed)
    no_lands = _why_no_lands(deck) if ruleset.payment == "mana" else []
    lands = ruleset.payment == "mana" and not no_lands
    play = None if mulligan is None else _play(mulligan, bottom)
    plain, opening = PlainDeal(asker, ruleset), play and Opening(asker, ruleset, play, wanted, lands)
    costs = tuple(
        CostOdds(
            wanted=each,
            seen_on_curve={seat: cards_seen(ruleset, seat, each.turn) for seat in SEATS},
            by_cards_seen=plain.paying(each.cost),
            parts={name: plain.paying(part) for name, part in each.parts.items()},
            given_lands=plain.paying_given_lands(each.cost, each.amount) if lands else None,
            opening={seat: opening.odds(each, seat) for seat in SEATS} if opening else {},
        )
        for each in wanted
    )
    left_out = dict.fromkeys([*_unknown_costs(deck), *no_lands, *(opening.left_out if opening else [])])
    return CostTable(deck, ruleset, play, trials, costs, count_sources(deck, wanted, ruleset.payment), tuple(left_out))


def _check(mulligan: str | None, bottom: Sequence[str], trials: int) -> None:
    if bottom and mulligan is None:
        raise InputError("bottom has no effect without a mulligan. Add --mulligan RULE, or leave --bottom out.")
    if not 1 <= trials <= MOST_TRIALS:
        raise InputError(f"trials is {trials}. Give a whole number from 1 to the limit of {MOST_TRIALS:,}.")


def _play(mulligan: str, bottom: Sequence[str]) -> Question:
    return Question.check({"goal": "True", "turns": 1, "mulligan": mulligan, "bottom": list(bottom)}, "question")


def _why_no_lands(deck: Deck) -> list[str]:
    missing = "There are no odds given enough lands, as"
    if LAND in deck.data_tags and (cards := lacking(deck, "tags")):
        names = listing(f'"{card.name}"' for card in cards)
        return [f"{missing} the types of {names} are unknown. Give each its tags in a deck file."]
    if not any(card.count and LAND in card.tags for card in deck.cards):
        return [f'{missing} no card is tagged "{LAND}". {how_to_tag(deck, LAND)}']
    return []


def _unknown_costs(deck: Deck) -> list[str]:
    names = listing((f'"{card.name}"' for card in playable(deck) if "cost" in card.lacks), most=100)
    return [f"No cost is known for {names}. Update the card data, or give each a cost in a deck file."] if names else []
