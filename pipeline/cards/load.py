"""From what the user names to a Deck."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.cards.deck import MOST_CARDS, Card, Deck
from pipeline.cards.deck_file import DeckFile
from pipeline.cards.names import fold
from pipeline.errors import InputError, suggest
from pipeline.files.catalog import find


def load_deck(
    source: str | Path,
    *,
    game: str | None = None,
    cards: Path | None = None,
    config_dir: Path | None = None,
    size: int | None = None,
    set_aside: Sequence[str] = (),
) -> Deck:
    path = find("deck", source, config_dir)
    file = DeckFile.read(path)
    found: dict[str, Card] = {}
    for entry in file.written_out:
        card = found.setdefault(fold(entry.name), Card(entry.name, 0, **entry.facts))
        found[fold(entry.name)] = replace(card, count=card.count + entry.count)
    for tag, names in file.tags.items():
        for name in names:
            if fold(name) not in found:
                raise InputError(f'{path}: no card "{name}". {suggest(name, found)}')
            found[fold(name)] = replace(found[fold(name)], tags=found[fold(name)].tags | {fold(tag)})
    side = tuple(replace(found.pop(fold(name)), zone="set aside") for name in (*file.set_aside, *set_aside))
    listed = sum(card.count for card in found.values())
    size = size or file.size or listed
    if max(size, listed) > MOST_CARDS:
        raise InputError(f"{path}: is past the limit of {MOST_CARDS:,} cards. Use a smaller deck.")
    if size < listed:
        raise InputError(f"{path}: size is {size}, but {listed} cards are listed. Raise it or remove it.")
    return Deck(
        path.stem,
        tuple(found.values()),
        size - listed,
        file.blank_copies,
        side,
        game=game,
        description=file.description,
    )
