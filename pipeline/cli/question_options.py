"""The flags that ask a question, shared by odds and advise."""

import argparse
import logging
import textwrap
from collections.abc import Iterable

from pipeline.cli.options import OneRule, add_deck_options
from pipeline.cli.tables import printable
from pipeline.errors import InputError
from pipeline.rules.question import Question, load_question
from pipeline.rules.ruleset import SEATS, Seat

log = logging.getLogger(__name__)

TURNS = 10


def add_question_options(parser: argparse.ArgumentParser) -> None:
    add_deck_options(parser)
    parser.add_argument("--seat", choices=[*SEATS, "both"], default="both")
    group = parser.add_argument_group(
        "the question", "A saved question, flags, or both: a flag replaces the saved key."
    )
    group.add_argument("--question", metavar="Q", help="a name or a file; see deckodds list")
    group.add_argument(
        "--goal", action=OneRule, metavar="RULE", help="the event that is counted, such as 'has(\"Fireball\")'"
    )
    group.add_argument(
        "--mulligan", action=OneRule, metavar="RULE", help="true means throw back; or the word best (default: never)"
    )
    group.add_argument("--turns", type=int, metavar="N", help=f"the last turn looked at (default: {TURNS})")
    group.add_argument("--bottom", action="append", metavar="RULE", help="which card goes under the deck; may repeat")
    group.add_argument(
        "--given", action=OneRule, metavar="RULE", help="count only the games in which this holds on the last turn"
    )
    group.add_argument("--from-turn", type=int, metavar="N", help="the first turn asked; -1 is the hand first shown")
    group.add_argument("--coin", action=argparse.BooleanOptionalAction, help="the second seat stops one turn earlier")


def read_question(args: argparse.Namespace, solving: bool = False) -> Question:
    keys = {key: value for key in Question.model_fields if (value := getattr(args, key, None)) is not None}
    if args.question is not None:
        return load_question(args.question, args.config_dir).changed(**keys)
    if args.goal is None:
        raise InputError("There is no question. Give --goal RULE, such as --goal 'has(\"Fireball\")', or --question Q.")
    question = Question.check({"turns": TURNS} | keys, "question")
    if args.turns is None and (solving or question.wants_best or question.given is not None):
        log.warning("This answer depends on the last turn, which is %d by default. Set it with --turns.", TURNS)
    return question


def read_seats(args: argparse.Namespace) -> tuple[Seat, ...]:
    return SEATS if args.seat == "both" else (args.seat,)


def print_sentences(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        print(textwrap.fill(printable(sentence), 110, subsequent_indent="  ", break_on_hyphens=False))
