"""Pick the command, run it, and turn failures into one message and an exit code."""

import argparse
import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Collection, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from pipeline.cli.tables import printable, with_flags
from pipeline.service import VERSION, DeckoddsError, InputError, RunError, suggest

# Each command is a module here, with add_arguments(parser) and run(args). For a quick start, only one is imported.
COMMANDS = {
    "app": "paste a deck in a browser, and get answers",
    "check": "the answers that a player wants of a deck, with no question; many decks are ranked",
    "odds": "the odds of a goal, or how many, turn by turn",
    "advise": "keep or mulligan: a verdict on a hand, or a guide",
    "costs": "the odds of paying each cost in a deck",
    "lands": "how many lands to play",
    "worth": "what each card is worth, and how often it is stuck in hand",
    "compare": "which of two lists is better, by how much, and whether that is real",
    "tune": "the best list: which copies to change, and what that brings",
    "deck": "show a deck as it was understood",
    "sweep": "run an experiment's grid and write its report",
    "report": "write the report of stored results",
    "export": "write stored results as CSV",
    "cluster": "start a dask scheduler and workers on loopback",
    "cards": "download a game's card data",
    "list": "the decks, rulesets, questions, experiments and mulligans that have a name",
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="deckodds")
    try:
        _set_up_output(parser)
        _run(parser, list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except (InputError, RunError) as error:
        return _fail(_error_text(error, parser), 2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:
        # The reader, such as head, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        return _fail(str(error), 1)
    except MemoryError:
        return _fail("out of memory. Close other programs, raise the limit, or ask for less at once.", 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    return 0


def _run(parser: "_Parser", words: list[str]) -> None:
    if not words or words[0].startswith("-"):
        _overview().parse_args(words or ["--help"])
    name, *rest = words
    if name not in COMMANDS:
        raise InputError(f'There is no command "{name}".', suggest(name, COMMANDS))
    command = _load(name)
    parser.prog, parser.description = f"deckodds {name}", COMMANDS[name]
    command.add_arguments(parser)
    command.run(parser.parse_intermixed_args(rest))


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str) -> None:
        # No abbreviations: a script that used one would break when a flag is added.
        super().__init__(prog, allow_abbrev=False)

    @property
    def flags(self) -> Collection[str]:
        return self._option_string_actions

    def error(self, message: str) -> NoReturn:
        """Raise an InputError, so that a bad flag gets one message and not a screen of usage."""
        raise InputError(f"{message}.", f'See "{self.prog} --help".')


def _error_text(error: DeckoddsError, parser: _Parser) -> str:
    return "\n".join([with_flags(error.headline, error.options, parser.flags), *error.further_lines])


@cache
def _load(name: str) -> ModuleType:
    """Import a command's module with the garbage collector off.

    Imports make many objects and free none, so collecting among them only slows the start and the exit.
    """
    gc.disable()
    try:
        return import_module(f"pipeline.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()
        gc.set_threshold(100_000)  # the service imports more as it goes
        atexit.register(gc.freeze)


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="deckodds", description="The odds of opening hands, mulligans and draws.")
    parser.add_argument("--version", action="version", version=f"deckodds {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _set_up_output(parser: _Parser) -> None:
    """Send notes and warnings to standard error as plain lines, as soon as they are made."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_NoteFormatter(parser))
    logger = logging.getLogger("pipeline")
    logger.handlers = [handler]
    logger.setLevel(logging.INFO)


class _NoteFormatter(logging.Formatter):
    def __init__(self, parser: _Parser) -> None:
        super().__init__()
        self._parser = parser

    def format(self, record: logging.LogRecord) -> str:
        note = getattr(record, "note", None)
        text = with_flags(record.getMessage(), note.options if note else (), self._parser.flags)
        return ("warning: " if record.levelno >= logging.WARNING else "") + printable(text)


def _fail(message: str, code: int) -> int:
    print("deckodds:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return code
