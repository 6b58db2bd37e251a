"""deckodds advise: the best mulligan, as a guide or for one hand."""

import argparse
from dataclasses import asdict

from pipeline.answers.advice.guide import Guide, guide
from pipeline.answers.advice.moment import still_deciding
from pipeline.answers.advice.ranking import Ranking, rank
from pipeline.answers.assumptions import assumptions, mulligan_in_words
from pipeline.answers.prepare import prepare, warn_of_size
from pipeline.cli.advice_tables import print_guide, print_ranking
from pipeline.cli.options import read_deck
from pipeline.cli.question_options import add_question_options, print_sentences, read_question, read_seats
from pipeline.cli.tables import print_json
from pipeline.rules.question import BEST
from pipeline.rules.scenario import Swap


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    group = parser.add_argument_group("one hand")
    group.add_argument("--hand", action="append", default=[], metavar="CARD", help="once for each card, or blank")
    group.add_argument("--mulligans", type=int, metavar="N", help="how many redraws or swaps were taken")
    group.add_argument("--thrown", action="append", default=[], metavar="CARD", help="a card swapped away so far")


def run(args: argparse.Namespace) -> None:
    (deck, ruleset), question = read_deck(args), read_question(args, solving=True)
    best = question.changed(mulligan=BEST, bottom=())
    taken = len(args.thrown) if args.mulligans is None else args.mulligans
    scenarios = [prepare(deck, ruleset, best, seat) for seat in read_seats(args)]
    scenarios = still_deciding(scenarios, ruleset, len(args.hand), taken, len(args.thrown))
    advice = [
        rank(each, args.hand, taken, args.thrown) if args.hand else guide(deck, ruleset, question, each, taken)
        for each in scenarios
    ]
    assumed = assumptions(deck, ruleset, best, *(each.seat for each in scenarios))
    if any(isinstance(each, Guide) and "your_rule" in each.odds for each in advice):
        assumed += mulligan_in_words(ruleset, question, "Your rule, to compare with")
    warn_of_size(deck, ruleset)

    if args.json:
        seats = [{"seat": each.seat, "engine": "exact", "last_turn": each.last_turn} for each in scenarios]
        print_json({"assumptions": assumed, "results": [s | asdict(a) for s, a in zip(seats, advice, strict=True)]})
        return
    print_sentences(assumed)
    for scenario, its_advice in zip(scenarios, advice, strict=True):
        print(f"\n{scenario.seat.capitalize()} seat (exact, by turn {scenario.last_turn})")
        if isinstance(its_advice, Ranking):
            print_ranking(its_advice)
        else:
            print_guide(its_advice)
    if not args.hand and any(
        isinstance(m := each.mulligan, Swap) and m.times > 1 and not m.bars_offered for each in scenarios
    ):
        print("\nFor the next swap, ask again with --hand for each card and --thrown for each one swapped away.")
