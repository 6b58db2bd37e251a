"""The card data and the folders of Magic lists that the benchmark is given."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks.running import empty_cache
from pipeline.cards.data.index import Index, index_path
from pipeline.cards.data.read import read_card_data
from pipeline.cards.deck import Deck
from pipeline.cards.load import load_deck
from pipeline.notes import silenced

SIXTY, COMMANDER, PRECONS = "sixty-card lists", "Commander lists", "precons"

T = TypeVar("T")


class Listed(NamedTuple):
    path: Path
    deck: Deck


@contextmanager
def card_data(path: str) -> Iterator[Index]:
    """Make this file the downloaded card data of an empty cache, so that it is read only once."""
    index = read_card_data(Path(path))
    with empty_cache():
        index.save(index_path(index.game or "magic"))
        yield index


def lists_by_sort(folders: Sequence[str]) -> dict[str, list[Listed]]:
    """Load every .txt file of the folders. Those of a folder with "precon" in its name are precons."""
    found = defaultdict(list)
    for folder in map(Path, folders):
        if not (paths := sorted(folder.glob("*.txt"))):
            raise SystemExit(f"{folder} holds no .txt file. Give a folder of Magic lists.")
        for path in paths:
            with silenced():
                deck = load_deck(path, game="magic")
            sort = PRECONS if "precon" in folder.resolve().name else COMMANDER if deck.commanders else SIXTY
            found[sort].append(Listed(path, deck))
    return {sort: found[sort] for sort in (SIXTY, COMMANDER, PRECONS) if sort in found}


def evenly_spaced(every: Sequence[T], most: int | None) -> list[T]:
    """Return at most `most` of the items, or all if it is None."""
    count = min(most or len(every), len(every))
    return [every[place * len(every) // count] for place in range(count)]
