"""Play the deck with one copy of each card replaced in turn, all on the same games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, get_args

from pipeline.answers.aims import scale_of
from pipeline.answers.evaluate import policy_for
from pipeline.answers.gaps import least_that_matters
from pipeline.answers.lands.counting import land_tag
from pipeline.answers.paired.near_games import Difference
from pipeline.answers.paired.near_lists import NearLists
from pipeline.answers.paired.scores import as_mean
from pipeline.answers.paired.tasks import Runner, on_all_cores
from pipeline.answers.sparing import is_free, too_dear, unvalued
from pipeline.answers.tune.limits import most_copies
from pipeline.answers.tune.space import BLANKS
from pipeline.answers.worth.judging import CardWorth, average_of, cuts_among, rank_against_average
from pipeline.answers.worth.table import WorthTable
from pipeline.cards.deck import Card, Deck
from pipeline.engines.simulate.hands_left import hands_left
from pipeline.errors import InputError
from pipeline.progress import in_threads
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

Becomes = Literal["blank", "land"]
BECOMES: tuple[Becomes, ...] = get_args(Becomes)

_POSITIONS_FOR_A_CARD, _MOST_POSITIONS = 600_000, 28_000_000  # the positions that a pilot weighs
_FEWEST_GAMES, _MOST_GAMES = 1_024, 262_144
_WATCHED_GAMES, _FEWEST_HELD = 2_048, 20
_STANDS_OUT = 0.2  # of the least gap that matters for a whole list


def card_worths(
    deck: Deck,
    ruleset: Ruleset,
    question: Question,
    *,
    becomes: Becomes = "blank",
    is_aim: bool = True,
    seats: Sequence[Seat] = SEATS,
    trials: int | None = None,
    seed: int = 0,
    run: Runner = on_all_cores,
) -> WorthTable:
    """Return what the score loses when one copy of each card `becomes` a blank, or the deck's commonest basic land.

    `trials` are the games for each card, over all the seats.
    """
    other = basic_land_of(deck, ruleset).name if becomes == "land" else BLANKS
    if not (cards := [card for card in deck.cards if card.count and card.name != other]):
        raise InputError(f"{deck.name} has no card to value.", "List its cards.", field="deck")
    changes: list[Difference] = [{card.name: -1, other: 1} for card in cards]
    learn_on = replace(deck, blanks=deck.blank_copies) if other == BLANKS and not deck.blanks else None
    near = NearLists(deck, ruleset, question, seats, changes, seed, learn_on=learn_on)
    positions = min(_POSITIONS_FOR_A_CARD * len(cards), _MOST_POSITIONS)
    games = trials or min(max(near.usual_games(positions, len(cards)), _FEWEST_GAMES), _MOST_GAMES)
    own, *others = near.scores([[{}], *([change] for change in changes)], games, run)
    if own is None:
        raise InputError("given held in none of the games.", "Loosen it, or raise trials.", field="given")
    losses = {card.name: own - score for card, score in zip(cards, others, strict=True) if score}
    scale, blind = scale_of(question, near.must_last), unvalued(deck, ruleset, question)
    # A question such as "open a starter" says nothing of the cards that the rest of the game needs.
    is_narrow = not scale.is_tempo and question.asked.strip() != "won"
    ends_at_once = is_aim and is_narrow and question.turns <= 1  # before cards are played
    stuck = {} if ends_at_once else _stuck(near, seed)
    if scale.is_tempo:
        stuck = {card.name: stuck[card.name] for card in cards if card.name in stuck and not is_free(card, ruleset)}
    if is_aim and not is_narrow:
        blind = too_dear(deck, ruleset, scale.value(own.value) + 1 if scale.unit == "turn" else scale.last_turn) | blind
    least, tag = _STANDS_OUT * least_that_matters(scale, own.value), land_tag(ruleset)
    rows, averages = list[CardWorth](), {}
    for is_land in (False, True):
        sort = [card for card in cards if (tag in card.tags) == is_land]
        scored = [card for card in sort if card.name in losses]
        if scored:
            averages[is_land] = average_of(losses, [card for card in scored if card.name not in blind] or scored)
        for card in sort:
            loss = losses.get(card.name)
            standing = rank_against_average(loss, averages[is_land], len(cards), least) if loss else "above"
            worth = as_mean(loss) if loss else None
            rows.append(CardWorth(card, is_land, worth, standing, stuck.get(card.name), blind.get(card.name)))
    cuts = () if is_narrow else cuts_among(rows, deck, ruleset, near.scenarios[seats[0]], scale.is_tempo)
    return WorthTable(
        rows=tuple(rows),
        score=as_mean(own),
        averages={is_land: as_mean(average) for is_land, average in averages.items()},
        cuts=cuts,
        becomes=other,
        tag=tag,
        scale=scale,
        trials=near.games_dealt(1, games),
        sees="part" if is_narrow else "mana" if scale.is_tempo else "all",
        is_aim=is_aim,
        is_piloted=any(near.pilots.values()),
        must_last=near.must_last,
    )


def basic_land_of(deck: Deck, ruleset: Ruleset) -> Card:
    """Return the land with the most copies among those that the game does not limit."""
    lands = [card for card in deck.cards if card.count and land_tag(ruleset) in card.tags]
    if not (basics := [card for card in lands if most_copies(card, deck, ruleset) is None]):
        raise InputError(f"{deck.name} has no basic land.", "Let each card become a blank.", field="becomes")
    return max(basics, key=lambda card: (card.count, card.name))


def _stuck(near: NearLists, seed: int) -> dict[str, float]:
    """Return, by name, the share of the copies that reached the hand and never left it. Without play there is none."""
    seated = [(near.scenarios[seat], pilot) for seat, pilot in near.pilots.items() if near.scenarios[seat].play]
    games, totals = _WATCHED_GAMES // max(len(seated), 1), dict[str, tuple[int, int]]()
    jobs = [
        partial(hands_left, scenario, pilot or policy_for(scenario), games, f"stuck {seed} {scenario.seat}")
        for scenario, pilot in seated
    ]
    for (scenario, _), counts in zip(seated, in_threads(jobs), strict=True):
        for kind, (reached, left) in zip(scenario.kinds, counts.T.tolist(), strict=True):
            for name in (name for name, copies in kind.cards if copies):
                before = totals.get(name, (0, 0))
                totals[name] = before[0] + reached, before[1] + left
    return {name: left / reached for name, (reached, left) in totals.items() if reached >= _FEWEST_HELD}
