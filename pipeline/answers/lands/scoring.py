"""Play the deck with each number of lands near its own, and fit one curve through the scores."""

from collections.abc import Iterable, Sequence
from math import ceil

import numpy as np

from pipeline.answers.aims import scale_of
from pipeline.answers.lands.advice import REACH, LandRow, advise
from pipeline.answers.lands.average_cards import mix_with
from pipeline.answers.lands.counting import chance_with, land_tag, lands_in, plural, screw_and_flood
from pipeline.answers.lands.regression import regression_for
from pipeline.answers.lands.table import LandTable
from pipeline.answers.paired.near_lists import NearLists
from pipeline.answers.paired.scores import Score, as_mean, weighted
from pipeline.answers.paired.tasks import Runner, on_all_cores
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

_POSITIONS = 4_500_000  # the positions that a pilot weighs for a whole table
_LARGE_DECK = 80  # cards; it gets half as many positions, since one land seldom moves it enough to matter
_FEWEST_GAMES, _MOST_GAMES = 512, 262_144
_FEWEST_FITTED, _ROWS_FOR_A_TERM = 5, 8  # a usual table gets a parabola


def land_table(
    deck: Deck,
    ruleset: Ruleset,
    question: Question,
    *,
    is_aim: bool = True,
    counts: Iterable[int] | None = None,
    seats: Sequence[Seat] = SEATS,
    trials: int | None = None,
    seed: int = 0,
    run: Runner = on_all_cores,
) -> LandTable:
    """Score the present number of lands and three either side, or else these `counts`, which must hold it.

    `trials` are the games of each, over all the seats, and the deck's own pilot for the first seat plays them all.
    Unless `is_aim`, the question is the user's, and the advice follows it alone.
    """
    tag, lands = land_tag(ruleset) or "", {card.name: card.count for card in lands_in(deck, ruleset)}
    spells = {card.name: card.count for card in deck.cards if card.count and card.name not in lands}
    spells |= {"": deck.blanks} if deck.blanks else {}
    if not spells:
        raise InputError(f"{deck.name} holds only {plural(tag)}.", "Add its spells.", field="deck")
    now = sum(lands.values())
    counts = sorted(n for n in counts or range(now - REACH, now + REACH + 1) if _may_hold(n, now, deck, ruleset))
    mixes = [mix_with(count - now, lands, spells) for count in counts]
    near = NearLists(deck, ruleset, question, seats, [each for mix in mixes for each in mix], seed, one_pilot=True)
    positions = _POSITIONS // 2 if deck.size >= _LARGE_DECK else _POSITIONS
    games = trials or min(max(near.usual_games(positions, len(counts)), _FEWEST_GAMES), _MOST_GAMES)
    scores = {count: score for count, score in zip(counts, near.scores(mixes, games, run), strict=True) if score}
    if now not in scores:
        raise InputError("given held in none of the games.", "Loosen it, or raise trials.", field="given")
    fitted, (screw, flood) = _fitted(scores), screw_and_flood(deck, ruleset)
    rows = tuple(
        LandRow(
            count,
            screw=chance_with(count, screw, deck, ruleset, seats),
            flood=chance_with(count, flood, deck, ruleset, seats),
            score=as_mean(scores[count]),
            gain=as_mean(scores[count] - scores[now] if count != now else Score(0.0)),
            fitted=as_mean(fitted[count] - fitted[now] if count != now else Score(0.0)),
        )
        for count in scores
    )
    scale = scale_of(question, near.must_last)
    regression = regression_for(deck, ruleset)
    verdict = advise(rows, now, deck.size, tag, scale, regression if is_aim else None, is_aim)
    games = near.games_dealt(len(mixes[0]), games)
    words = screw.words, flood.words
    piloted = any(near.pilots.values())
    return LandTable(tag, now, rows, verdict, words, scale, regression, games, is_aim, piloted, near.must_last, scores)


def _may_hold(count: int, now: int, deck: Deck, ruleset: Ruleset) -> bool:
    """Return whether the deck may hold this many lands.

    A deck of Eternal must be from a third to two thirds power. One that is not may move towards that.
    """
    least, most = (ceil(deck.size / 3), 2 * deck.size // 3) if ruleset.game == "eternal" else (1, deck.size - 1)
    return min(least, now) <= count <= max(most, now)


def _fitted(scores: dict[int, Score]) -> dict[int, Score]:
    """Return the scores on the smooth curve that fits them best, so that no one row's luck decides. Exact ones stay."""
    if len(scores) < _FEWEST_FITTED or not any(score.games for score in scores.values()):
        return scores
    powers = np.vander(np.array(list(scores)) - min(scores), 3 + len(scores) // _ROWS_FOR_A_TERM).astype(float)
    weights = (powers @ np.linalg.pinv(powers)).tolist()
    return {count: weighted(list(scores.values()), row) for count, row in zip(scores, weights, strict=True)}
