"""Check arguments from a flag, a config key or Python in one way, and spell them as a command line."""

import os
import re
import shlex
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any, TypeVar

from pipeline.errors import InputError, suggest

MOST_TRIALS = 10**12
MOST_WORKERS = 512

_LARGEST = 10**30

Word = TypeVar("Word", bound=str)


def whole_number(value: Any, field: str = "", least: int = 0, most: int = _LARGEST) -> int:
    """Return the whole number that 1000, 1_000, 1e3 or a numpy number stands for. Nothing is ever rounded."""
    refuse_dotted_thousands(written := str(value), field)
    try:
        number = Decimal(written)
    except InvalidOperation:
        number = Decimal("NaN")
    shown = "empty" if value is None else written[:80]
    if not number.is_finite() or number != number.to_integral_value() or number < least:
        start = "" if least <= -_LARGEST else f" from {least} up"
        raise InputError(f"{field} is {shown}.".lstrip(), f"Give a whole number{start}, without commas.", field=field)
    if number > most:
        raise InputError(
            f"{field} is {shown}, past the limit of {most:,}.".lstrip(), "Use a smaller number.", field=field
        )
    return int(number)


def trial_count(value: Any) -> int:
    return whole_number(value, "trials", 1, MOST_TRIALS)


def worker_count(value: Any) -> int | None:
    """Return the checked number of workers. None stands for one worker for each core."""
    return None if value is None else whole_number(value, "workers", 1, MOST_WORKERS)


def whole_numbers(value: Any, most: int, field: str = "") -> range:
    """Return the range that one number, or a span such as 14..18, stands for. Both ends count."""
    low, dots, high = str(value).partition("..")
    ends = [whole_number(end, field, 0, most) for end in ((low, high) if dots else (value,))]
    if ends[0] > ends[-1]:
        raise InputError(f"the range {ends[0]}..{ends[-1]} is empty.", "Give the lower end first.", field=field)
    return range(ends[0], ends[-1] + 1)


def checked_seed(value: Any) -> int:
    return whole_number(value, "seed", -_LARGEST)


def refuse_dotted_thousands(text: str, field: str = "") -> None:
    """Raise for text such as 10.000, which is ten thousand in much of the world but would pass for 10."""
    if dotted := re.search(r"\b\d{1,3}\.000\b", text):
        cause = f"{dotted[0]} could mean {dotted[0][:-4]} or {dotted[0].replace('.', '')}."
        raise InputError(cause, "Leave out the dot.", field=field, place=field)


def one_of(value: Any, field: str, known: Collection[Word]) -> Word:
    for word in known:
        if isinstance(value, str) and value == word:
            return word
    raise InputError(f'There is no {field} "{str(value)[:80]}".', suggest(str(value), known), field=field)


def name_or_path(value: Any, field: str) -> str | Path:
    if isinstance(value, str | os.PathLike):
        return value if isinstance(value, str) else Path(value)
    raise wrong_type(value, field, "a name or a path")


def optional_path(value: Any, field: str) -> Path | None:
    return None if value is None else Path(name_or_path(value, field))


def texts(value: Any, field: str) -> tuple[str, ...]:
    """Return one text, several texts or None as a tuple of texts."""
    many = isinstance(value, Iterable) and not isinstance(value, str)
    every = tuple(value) if many else () if value is None else (value,)
    if all(isinstance(each, str) for each in every):
        return every
    raise wrong_type(value, field, "text, or a list of texts")


def wrong_type(value: Any, field: str, wanted: str) -> InputError:
    return InputError(f"{field} is {repr(value)[:80]}.", f"Give {wanted}.", field=field)


def flag_of(argument: str) -> str:
    return "--" + ("tag" if argument == "tags" else argument.replace("_", "-"))


def command_line(command: str, *words: object, **arguments: object) -> str:
    """Return the shell command that repeats a request. A list repeats its flag, and None leaves the flag out."""
    if isinstance(tags := arguments.get("tags"), Mapping):
        arguments["tags"] = [f"{tag}={name}" for tag, names in tags.items() for name in texts(names, "tags")]
    flags = [
        flag_of(name) + ("" if each is True else f"={each}")
        for name, value in arguments.items()
        for each in (value if isinstance(value, list | tuple) else [value])
        if each is not None and each is not False
    ]
    return shlex.join(["deckodds", command, *flags, *map(str, words)])
