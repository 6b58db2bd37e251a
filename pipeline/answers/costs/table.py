"""Every figure of the table of costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipeline.answers.costs.deck_costs import LAND, DeckCost, Sources, costs_of, count_sources, playable
from pipeline.answers.costs.odds import (
    MOST_TURNS,
    Asker,
    MulliganOdds,
    PlainDeal,
    PlayedOdds,
    SeatOdds,
    Series,
    cards_seen,
)
from pipeline.answers.figures import Figure
from pipeline.answers.sources import ColourReport, judge_colours
from pipeline.answers.unread import NOTHING_UNREAD, Unread, unread_of
from pipeline.cards.blanks import is_blank, with_blanks
from pipeline.cards.deck import Deck
from pipeline.cards.missing import blanks_in_words, how_to_tag, lacking, quoted_names
from pipeline.errors import InputError, listing
from pipeline.notes import Note
from pipeline.progress import report_progress
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

TRIALS = 200_000
PLAYED_TRIALS = 40_000  # played games are slower, and this many are within half a point
AUTO_TRIALS = 20_000  # a pilot is slower still, and this many are within 0.7 points
EFFORT = 0.05  # auto trains briefly for each cost, as there are dozens and mana is soon learned


@dataclass(frozen=True)
class CostOdds:
    wanted: DeckCost
    seen_on_curve: dict[Seat, int]
    by_cards_seen: Series
    parts: dict[str, Series]
    given_lands: Series | None
    opening: dict[Seat, SeatOdds]  # empty without a mulligan
    played: dict[Seat, Figure]  # can_cast on curve; empty without play


@dataclass(frozen=True)
class CostTable:
    deck: Deck
    ruleset: Ruleset
    mulligan: Question | None  # holds the mulligan and bottom rules
    trials: int
    costs: tuple[CostOdds, ...]
    sources: Sources
    left_out: tuple[str, ...]
    colours: ColourReport
    seed: int = 0
    playing: Question | None = None  # holds the mulligan, bottom, play, take and discard rules
    unread: Unread = NOTHING_UNREAD  # what could change a played figure
    # Only the HTML page uses these two.
    notes: tuple[Note, ...] = ()
    command: str = ""

    @property
    def all_played(self) -> bool:
        """Whether there are played odds for every cost that is low enough to be asked on curve."""
        return bool(self.playing) and all(odds.played for odds in self.costs if odds.wanted.turn <= MOST_TURNS)


def cost_table(
    deck: Deck,
    ruleset: Ruleset,
    mulligan: str | None = None,
    bottom: Sequence[str] = (),
    trials: int = TRIALS,
    seed: int = 0,
    playing: Mapping[str, Sequence[str]] | None = None,
    effort: float = EFFORT,
) -> CostTable:
    """Work out the odds of paying every cost in the deck. `playing` has the keys play, take and discard."""
    if not (ruleset.payment and ruleset.pays_with_sources):
        cause = f"The ruleset {ruleset.name} has no payment by cards of the deck, so there are no sources to count."
        raise InputError(cause, "Choose one that has, or ask for odds about cost.", field="ruleset")
    if bottom and mulligan is None:
        cause = "bottom has no effect without a mulligan."
        raise InputError(cause, "Add one, or leave bottom out.", field="bottom", options=["mulligan"])
    deck = with_blanks(deck)
    wanted, asker = costs_of(deck, ruleset.payment), Asker(deck, trials, seed)
    no_lands = _why_no_lands(deck) if ruleset.payment == "mana" else []
    lands = ruleset.payment == "mana" and not no_lands
    dealt = Question.check({"goal": "True", "turns": 1, "mulligan": mulligan, "bottom": list(bottom)}, "question")
    dealt = dealt.changed(effort=effort)
    taken, played = None if mulligan is None else dealt, dealt.changed(**playing) if playing else None
    plain, opening = PlainDeal(asker, ruleset), taken and MulliganOdds(asker, ruleset, taken, wanted, lands)
    in_play = played and PlayedOdds(asker, ruleset, played, wanted)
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
            played=in_play.odds(each) if in_play else {},
        )
        costs.append(odds)
    gaps = [gap for part in (opening, in_play) if part for gap in part.left_out]
    left_out = tuple(dict.fromkeys([*blanks_in_words(deck), *_unknown_costs(deck), *no_lands, *gaps]))
    sources = count_sources(deck, [each.cost for each in wanted], ruleset.payment)
    turns = {odds.wanted.turn for odds in costs if odds.played}
    unread = unread_of(deck, ruleset, (played.changed(goal=f'can_cast("{n}")', turns=n) for n in turns if played))
    colours = judge_colours(deck, ruleset)
    return CostTable(deck, ruleset, taken, trials, tuple(costs), sources, left_out, colours, seed, played, unread)


def _why_no_lands(deck: Deck) -> list[str]:
    missing = "There are no odds given enough lands, as"
    if LAND in deck.data_tags and (cards := lacking(deck, "tags")):
        names = listing(f'"{card.name}"' for card in cards)
        return [f"{missing} the types of {names} are unknown. Give each its tags in a deck file."]
    if not any(card.count and LAND in card.tags for card in deck.cards):
        return [f'{missing} no card is tagged "{LAND}". {how_to_tag(deck, LAND)}']
    return []


def _unknown_costs(deck: Deck) -> list[str]:
    names = quoted_names((card for card in playable(deck) if "cost" in card.lacks and not is_blank(card)), most=100)
    return [f"No cost is known for {names}. Update the card data, or give each a cost in a deck file."] if names else []
