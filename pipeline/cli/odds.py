"""deckodds odds: the chance of a goal, turn by turn."""

import argparse
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from pipeline.answers.asking import ENGINES, TRIALS, answer
from pipeline.answers.assumptions import assumptions
from pipeline.answers.figures import percent, with_interval
from pipeline.answers.odds import Odds
from pipeline.answers.prepare import prepare, warn_of_size
from pipeline.answers.stories import stories
from pipeline.cards.deck import Deck
from pipeline.cli.options import read_deck, whole_number
from pipeline.cli.question_options import add_question_options, print_sentences, read_question, read_seats
from pipeline.cli.tables import print_json, print_table, printable
from pipeline.engines.exact import NeverGiven
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    parser.add_argument("--engine", choices=ENGINES, default="auto", help="auto is exact wherever that is quick")
    parser.add_argument("--trials", type=whole_number, default=TRIALS, metavar="N", help="games to deal, if simulating")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--explain", type=int, metavar="N", help="also print N sample games, card by card")


def run(args: argparse.Namespace) -> None:
    (deck, ruleset), question, seats = read_deck(args), read_question(args), read_seats(args)
    # Both seats are checked before either is answered.
    scenarios = {seat: prepare(deck, ruleset, question, seat, args.seed) for seat in seats}
    told = {seat: [] if args.explain is None else stories(scenarios[seat], args.explain) for seat in seats}
    results = {seat: answer(deck, ruleset, question, seat, args.engine, args.trials, args.seed) for seat in seats}
    plain = {seat: _no_mulligan(args, deck, ruleset, question, seat) for seat in seats if scenarios[seat].mulligan}
    assumed = assumptions(deck, ruleset, question, *seats)
    warn_of_size(deck, ruleset)

    if args.json:
        entries = [_seat_entry(results[seat], plain.get(seat, results[seat]), told[seat]) for seat in seats]
        print_json({"assumptions": assumed, "results": entries})
        return
    print_sentences(assumed)
    for seat in seats:
        _print_seat(results[seat], plain.get(seat), args.trials, question.given is not None)
        for number, story in enumerate(told[seat], start=1):
            print(f"\nSample game {number}, {seat} seat", *map(printable, story), sep="\n  ")


def _no_mulligan(args: argparse.Namespace, deck: Deck, ruleset: Ruleset, question: Question, seat: Seat) -> Odds | None:
    try:
        return answer(deck, ruleset, question.changed(mulligan=None), seat, args.engine, args.trials, args.seed)
    except NeverGiven:
        return None  # the condition needs a mulligan, as mulligans == 1 does


def _seat_entry(odds: Odds, plain: Odds | None, told: list[list[str]]) -> dict[str, Any]:
    entry = _entry(odds) | {"no_mulligan": _entry(plain) if plain else None}
    return entry | {"sample_games": told} if told else entry


def _entry(odds: Odds) -> dict[str, Any]:
    turns = [{key: value for key, value in asdict(turn).items() if value is not None} for turn in odds.turns]
    return {"seat": odds.seat, "engine": odds.engine, "given_probability": odds.given_probability, "turns": turns}


def _print_seat(odds: Odds, plain: Odds | None, trials: int, conditional: bool) -> None:
    games = odds.turns[0].games
    how = "exact" if games is None else f"simulated, {trials:,} games, with 95% intervals"
    print(f"\n{odds.seat.capitalize()} seat ({how})")
    if conditional:
        share = percent(odds.given_probability) if games is None else with_interval(games, trials)
        print(f"The condition holds in {share} of games.")
    first_met, by_then = _figures(odds)
    columns = {"turn": [*(str(turn.turn) for turn in odds.turns), "never"], "first met": first_met, "by then": by_then}
    if plain:
        columns["with no mulligan"] = _figures(plain)[1]
    print_table(list(columns), list(zip(*columns.values(), strict=True)))


def _figures(odds: Odds) -> tuple[list[str], list[str]]:
    """The chance of first meeting the goal on each turn; and by each turn, then never."""
    games = odds.turns[0].games
    if games is None:
        by_then = [*(turn.probability for turn in odds.turns), 1 - odds.probability]
        return [*(percent(turn.first_met) for turn in odds.turns), ""], [*map(percent, by_then)]
    hits = [turn.hits or 0 for turn in odds.turns]
    first_met = [with_interval(by - before, games) for before, by in pairwise([0, *hits])]
    return [*first_met, ""], [with_interval(count, games) for count in [*hits, games - hits[-1]]]
