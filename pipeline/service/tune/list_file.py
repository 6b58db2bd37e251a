"""Write a tuned list to a file, and check before the search that this will work."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from pipeline.answers.tune.space import recounted
from pipeline.cards.deck import Deck
from pipeline.cards.lists import exact
from pipeline.cards.lists.write import NewList, new_list, warn_of_gaps
from pipeline.cards.roles import role_named
from pipeline.errors import InputError, RunError
from pipeline.language.names import fold
from pipeline.service.inputs import DeckOptions, deck_and_any_ruleset

_OTHER = "Name another file."


def new_list_path(name: str) -> Path:
    """Return the path for a new list. Raise if it cannot be written, or if it exists: it may hold more than a list."""
    path = Path(name)
    try:
        if path.exists() or path.is_symlink():
            raise InputError("exists already.", "Name a new file.", field="write", place=name)
        folder = next(folder for folder in path.absolute().parents if folder.exists())
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror}).", _OTHER, field="write", place=name) from None
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise InputError(f"cannot be written, as {folder} is no folder open to you.", _OTHER, field="write", place=name)
    if path.suffix.lower() in (".yaml", ".yml", ".csv", ".xlsx", ".html", ".htm"):
        raise _wrong_ending(path)
    return path


def check_list_file(
    path: Path, deck: str, ruleset: str | None, changing: Sequence[str], **options: Unpack[DeckOptions]
) -> None:
    """Refuse an ending that does not fit the game, and warn now if the cards or tags that change lack their ids."""
    if deck == "-" or (os.path.exists(deck) and not os.path.isfile(deck)):  # noqa: PTH110, PTH113 - a code is too long for Path
        return  # a pipe can be read only once
    cards, _ = deck_and_any_ruleset(deck, ruleset, options)
    if _is_json(path) and not new_list(cards).is_json:
        raise _wrong_ending(path)
    words = set(map(fold, changing))
    in_roles = {card.name for word in words if (role := role_named(cards, word)) for card in role.cards}
    varied = [c for c in cards.cards if c.name in in_roles or words & {fold(c.name), *c.aliases, *c.tags}]
    written = new_list(
        recounted(cards, {card.name: card.count - 1 if card.count > 1 else card.count + 1 for card in varied})
    )
    if not exact.is_exact(written.text):  # that may be due to these counts alone
        warn_of_gaps(written)


def write_list_file(path: Path, deck: Deck) -> None:
    written = new_list(deck)
    if _is_json(path) and not written.is_json:
        reason = written.shortfall or "it takes no JSON"
        written = NewList(exact.write(deck), f"{reason}. The file has JSON that only deckodds reads")
    warn_of_gaps(written)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(written.text)
    except OSError as error:
        cause, lines = f"cannot be written ({error.strerror}).", written.text.splitlines()
        raise RunError(cause, "Copy the list from here.", field="write", place=str(path), details=lines) from None


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _wrong_ending(path: Path) -> InputError:
    return InputError("would hold a plain list.", "Name a file that ends in .txt.", field="write", place=str(path))
