"""Put a question to the engine that suits it."""

import logging
from itertools import pairwise
from typing import Literal, get_args

from pipeline.answers.assumptions import assumptions
from pipeline.answers.figures import interval
from pipeline.answers.odds import Odds, TurnOdds
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import MOST_STATES, QUICK_STATES, ExactOdds, NeverGiven, OutOfReach, solve
from pipeline.engines.simulate import Counts, Dealer, blocks_of
from pipeline.errors import InputError, suggest
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.scenario import Scenario

log = logging.getLogger(__name__)

Engine = Literal["auto", "exact", "simulate"]
ENGINES: tuple[Engine, ...] = get_args(Engine)

TRIALS = 1_000_000
MOST_TRIALS = 10**11

_BLOCKS_BETWEEN_SIGNALS = 8  # Ctrl-C is noticed only between calls of the kernel


def answer(
    deck: Deck,
    ruleset: Ruleset,
    question: Question,
    seat: Seat,
    engine: Engine = "auto",
    trials: int = TRIALS,
    seed: int = 0,
) -> Odds:
    _check(seat, engine, trials)
    scenario = prepare(deck, ruleset, question, seat, seed)
    assumed = tuple(assumptions(deck, ruleset, question, seat))
    exact = _solve(scenario, engine)
    if exact and engine != "simulate":
        steps = pairwise([0.0, *exact.probabilities])
        turns = [TurnOdds(turn, by, by - before) for turn, (before, by) in zip(scenario.turns, steps, strict=True)]
        return Odds(seat, "exact", tuple(turns), exact.given_probability, assumed)

    counts = _simulate(Dealer(scenario, exact.policy if exact else None), trials)
    games = counts.games
    if not games:
        raise NeverGiven(
            f"given held in none of {trials:,} games: it can never hold, or is very rare. Loosen it, or raise trials."
        )
    turns = [
        TurnOdds(turn, hits / games, (hits - before) / games, hits, games, *interval(hits, games))
        for turn, (before, hits) in zip(scenario.turns, pairwise([0, *counts.hits]), strict=True)
    ]
    return Odds(seat, "simulate", tuple(turns), games / trials, assumed)


def _check(seat: str, engine: str, trials: int) -> None:
    for name, value, known in [("seat", seat, SEATS), ("engine", engine, ENGINES)]:
        if value not in known:
            raise InputError(f'There is no {name} "{value}". {suggest(value, known)}')
    if not 1 <= trials <= MOST_TRIALS:
        raise InputError(f"trials is {trials}. Give a whole number from 1 to the limit of {MOST_TRIALS:,}.")


def _solve(scenario: Scenario, engine: Engine) -> ExactOdds | None:
    if scenario.wants_best:
        return solve(scenario)  # the simulator, too, needs the solved policy
    if engine == "simulate":
        return None
    try:
        return solve(scenario, QUICK_STATES if engine == "auto" else MOST_STATES)
    except OutOfReach as error:
        if engine == "exact":
            raise OutOfReach(f"{error} --engine simulate has no such limit.") from None
    reason = "can_cast has no exact engine" if scenario.query.casts else "the exact answer would be slow"
    log.info("Simulating the %s seat, as %s.", scenario.seat, reason)
    return None


def _simulate(dealer: Dealer, trials: int) -> Counts:
    games, hits = 0, [0] * len(dealer.scenario.turns)
    for block in blocks_of(trials)[::_BLOCKS_BETWEEN_SIGNALS]:
        part = dealer.deal(trials, blocks=range(block, block + _BLOCKS_BETWEEN_SIGNALS))
        games, hits = games + part.games, [sum(pair) for pair in zip(hits, part.hits, strict=True)]
    return Counts(games, tuple(hits))
