"""Every figure of the table of costs."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.answers.costs.deck_costs import LAND, Sources, Wanted, costs_of, count_sources, playable
from pipeline.answers.costs.odds import Asker, Opening, PlainDeal, SeatOdds, Series, cards_seen
from pipeline.cards.deck import Deck
from pipeline.cards.missing import how_to_tag, lacking
from pipeline.errors import InputError, listing
from pipeline.notes import Note
from pipeline.progress import report_progress
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

TRIALS = 200_000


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
    seed: int = 0
    # For the page.
    notes: tuple[Note, ...] = ()
    command: str = ""


def cost_table(
    deck: Deck,
    ruleset: Ruleset,
    mulligan: str | None = None,
    bottom: Sequence[str] = (),
    trials: int = TRIALS,
    seed: int = 0,
) -> CostTable:
    if not (ruleset.payment and ruleset.pays_with_sources):
        cause = f"The ruleset {ruleset.name} has no payment by cards of the deck, so there are no sources to count."
        raise InputError(cause, "Choose one that has, or ask for odds about cost.", field="ruleset")
    if bottom and mulligan is None:
        cause = "bottom has no effect without a mulligan."
        raise InputError(cause, "Add one, or leave bottom out.", field="bottom", options=["mulligan"])
    wanted, asker = costs_of(deck, ruleset.payment), Asker(deck, trials, seed)
    no_lands = _why_no_lands(deck) if ruleset.payment == "mana" else []
    lands = ruleset.payment == "mana" and not no_lands
    play = None if mulligan is None else _play(mulligan, bottom)
    plain, opening = PlainDeal(asker, ruleset), play and Opening(asker, ruleset, play, wanted, lands)
    costs: list[CostOdds] = []
    for each in wanted:
        report_progress("costs", len(costs), len(wanted))
        odds = CostOdds(
            wanted=each,
            seen_on_curve={seat: cards_seen(ruleset, seat, each.turn) for seat in SEATS},
            by_cards_seen=plain.paying(each.cost),
            parts={name: plain.paying(part) for name, part in each.parts.items()},
            given_lands=plain.paying_given_lands(each.cost, each.amount) if lands else None,
            opening={seat: opening.odds(each, seat) for seat in SEATS} if opening else {},
        )
        costs.append(odds)
    left_out = dict.fromkeys([*_unknown_costs(deck), *no_lands, *(opening.left_out if opening else [])])
    sources = count_sources(deck, [each.cost for each in wanted], ruleset.payment)
    return CostTable(deck, ruleset, play, trials, tuple(costs), sources, tuple(left_out), seed)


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
