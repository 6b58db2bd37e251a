"""The two ways in which deckodds fails, and help in wording them."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message names the place, the cause and the remedy."""


class RunError(RuntimeError):
    """Good input, but the run failed: a lost cluster, a full disk, a failed download."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known words, or else lists them."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    if nearest := get_close_matches(word[:200].casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    return f"Choose from: {listing(by_folded.values())}." if by_folded else "There are none to choose from."


def listing(names: Iterable[str], most: int = 20) -> str:
    """Names for a message, cut short when there are many."""
    every = list(names)
    rest = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest
