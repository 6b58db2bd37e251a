"""Flags that several commands share, and the service's arguments that they become."""

import argparse
from typing import Any

from pipeline.service import InputError
from pipeline.service.inputs import TURNS, DeckOptions, QuestionOptions, typed_copies

_PLACES = {
    "hand": "cards in hand, as in '2 Imp, Bolt, blank'; a part of a name will do",
    "played": "cards in play",
    "graveyard": "cards in the graveyard, or the discard pile",
    "gone": "the same as --graveyard",
    "exile": "cards exiled or banished",
    "top": "known cards on top of the deck, the next one first",
    "under": "cards under the deck",
}


class OneRule(argparse.Action):
    """An action that refuses a second rule, which argparse would silently let replace the first."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        if getattr(namespace, self.dest) is not None:
            raise argparse.ArgumentError(self, 'is given twice. Join the rules into one, with "and" or "or"')
        setattr(namespace, self.dest, values)


def add_deck_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deck", metavar="DECK", help="a name, a file, a deck code, or - for standard input")
    parser.add_argument("--ruleset", metavar="R", help="a name or a file (default: the game that the list tells)")
    parser.add_argument("--size", metavar="N", help="pad the deck with blanks up to N cards")
    parser.add_argument("--set-aside", action="append", metavar="NAME", help="a card that is never drawn")
    meaning = "change the list, as in '3 Card Out=3 Card In'; it may come from the sideboard or the card data"
    parser.add_argument("--swap", action="append", metavar="OUT=IN", help=f"{meaning}; may repeat")
    meaning = "give some cards a tag, as in starter=Ash,Sage; may repeat"
    parser.add_argument("--tag", action="append", dest="tags", metavar="TAG=CARDS", help=meaning)
    parser.add_argument("--cards", metavar="FILE", help="card data to use instead of the downloaded data")
    parser.add_argument("--config-dir", metavar="DIR", help="your own deck/, question/ and ruleset/ folders")
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_question_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "the question", "A saved question, flags, or both: a flag replaces the saved key."
    )
    add = group.add_argument
    add("--question", metavar="Q", help="a name or a file; see deckodds list")
    add("--goal", action="append", metavar="RULE", help="the event that is counted, such as 'has(\"Fireball\")'")
    add("--measure", action="append", metavar="RULE", help="a number in place of a goal, such as 'count(\"land\")'")
    add("--turns", metavar="N", help=f"the last turn looked at (default: {TURNS})")
    add("--from-turn", metavar="N", help="the first turn asked; -1 is the hand first shown")
    add("--given", action=OneRule, metavar="RULE", help="count only the games in which this holds on the last turn")
    add("--coin", action=argparse.BooleanOptionalAction, help="the second seat stops one turn earlier")
    add_choice_options(group, "(default: never)")
    meaning = "auto aims to meet the goal soonest, and not by the last turn (default: where --turns is not given)"
    add("--soonest", action=argparse.BooleanOptionalAction, help=meaning)


def add_choice_options(parser: "argparse._ActionsContainer", usual_mulligan: str = "") -> None:
    """Add the flags for the player's choices: how to mulligan, and how to play."""
    add = parser.add_argument
    meaning = f"true means throw back; or False, best, auto or a name {usual_mulligan}"
    add("--mulligan", action=OneRule, metavar="RULE", help=meaning)
    add("--bottom", action="append", metavar="RULE", help="which card goes under the deck; may repeat")
    add("--play", action="append", metavar="RULE", help="play the cards: auto, best, or rules in order; may repeat")
    add("--take", action="append", metavar="RULE", help="which card a search or a look takes; may repeat")
    add("--discard", action="append", metavar="RULE", help="which card is discarded or inked; may repeat")
    add("--effort", metavar="TIMES", help="how long auto trains, as a multiple of the usual")


def add_start_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("from the middle of a game", "Each list of cards may repeat.")
    group.add_argument(
        "--start", metavar="TURN", help="the turn that it is now, after its draw; or the whole key, in YAML"
    )
    for place, meaning in _PLACES.items():
        group.add_argument(f"--{place}", action="append", metavar="CARDS", help=meaning)
    group.add_argument("--prizes", metavar="N", help="prize cards left")
    group.add_argument("--ink", metavar="N", help="ink already there")
    group.add_argument("--life", metavar="N", help="your life")


def add_simulation_options(parser: argparse.ArgumentParser, trials: int | None = None) -> None:
    parser.add_argument("--trials", default=trials, metavar="N", help="games to deal, if simulating")
    parser.add_argument("--seed", default=0, metavar="N")


def add_worker_options(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--workers", metavar="N", help="cores to use (default: all)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="a running dask scheduler to use instead")


def add_seat_option(parser: "argparse._ActionsContainer", *more_choices: str) -> None:
    parser.add_argument("--seat", choices=["first", "second", "both", *more_choices], default="both")


def values_of(args: argparse.Namespace, *names: str) -> Any:
    """Return the values of these flags, as keyword arguments for the service."""
    return {name: getattr(args, name) for name in names}


def deck_options(args: argparse.Namespace) -> Any:
    return values_of(args, *DeckOptions.__annotations__)


def question_options(args: argparse.Namespace) -> Any:
    options = {name: getattr(args, name, None) for name in QuestionOptions.__annotations__}
    if "start" in args:
        keys = {"turn": args.start} | {key: getattr(args, key) for key in (*_PLACES, "prizes", "ink", "life")}
        given = {key: value for key, value in keys.items() if value is not None}
        whole = ":" in (args.start or "")
        if whole and len(given) > 1:
            remedy = "Put them all inside it, or give only the turn there."
            raise InputError("The whole start is given beside flags for its keys.", remedy, options=["start"])
        options["start"] = args.start if whole else given or None
    return options


def copies_to_try(flags: list[str]) -> dict[str, list[int]]:
    """Parse --vary flags, each NAME=LO..HI or NAME=1,2,4, into the counts to try for each name."""
    vary: dict[str, list[int]] = {}
    for flag in flags:
        name, _, counts = flag.rpartition("=")
        if not name.strip() or name in vary:
            raise _unreadable(flag, "each card is named once.")
        try:
            vary[name] = typed_copies(counts)
        except InputError as error:
            raise _unreadable(flag, error.cause) from None
    return vary


def _unreadable(flag: str, why: str) -> InputError:
    remedy = "Write NAME=LO..HI, as in Island=8..12."
    return InputError(f'cannot read "{flag[:80]}": {why}', remedy, field="vary", place="--vary")
