"""Pick the command, run it, and turn failures into one message and an exit code."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from pipeline.errors import InputError, RunError, suggest
from pipeline.version import VERSION

# Each is a module here with add_arguments(parser) and run(args). Only the chosen one is imported, for a quick start.
COMMANDS = {
    "odds": "the odds of a goal, turn by turn",
    "advise": "the best mulligan for a goal",
    "costs": "the odds of paying each cost in a deck",
    "deck": "show a deck as it was understood",
    "sweep": "run an experiment's grid and write its report",
    "report": "write the report of stored results",
    "export": "write stored results as CSV",
    "cluster": "start a dask scheduler and workers on loopback",
    "cards": "download a game's card data",
    "list": "the decks, rulesets, questions and experiments that have a name",
}


def main(argv: Sequence[str] | None = None) -> int:
    _set_up_output()
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except InputError as error:
        return _fail(str(error), 2)
    except BrokenPipeError:
        # The reader, such as head, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (RunError, OSError) as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    return 0


def _run(words: list[str]) -> None:
    if not words or words[0].startswith("-"):
        _overview().parse_args(words or ["--help"])
    name, *rest = words
    if name not in COMMANDS:
        raise InputError(f'There is no command "{name}". {suggest(name, COMMANDS)}')
    command = _load(name)
    # No abbreviations: a script that used one would break when a flag is added.
    parser = _Parser(prog=f"deckodds {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    command.run(parser.parse_intermixed_args(rest))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One message, as for any other bad input, and not a screen of usage."""
        raise InputError(f'{message}. See "{self.prog} --help".')


@cache
def _load(name: str) -> ModuleType:
    """Imports make many objects and free none, so looking among them for garbage only slows the start and the exit."""
    gc.disable()
    try:
        return import_module(f"pipeline.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="deckodds", description="The odds of opening hands, mulligans and draws.")
    parser.add_argument("--version", action="version", version=f"deckodds {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _set_up_output() -> None:
    """Lower layers log their notes and warnings; they go to standard error as plain lines."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Notes())
    logger = logging.getLogger("pipeline")
    logger.handlers = [handler]
    logger.setLevel(logging.INFO)


class _Notes(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return ("warning: " if record.levelno >= logging.WARNING else "") + record.getMessage()


def _fail(message: str, code: int) -> int:
    print(f"deckodds: {message}", file=sys.stderr)
    return code
