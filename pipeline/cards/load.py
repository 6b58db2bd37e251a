"""From what the user names to a Deck."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.cards.data.index import Index, downloaded
from pipeline.cards.data.read import read_card_data, type_tags
from pipeline.cards.deck import COMMANDER, MOST_CARDS, Card, Deck
from pipeline.cards.deck_file import DeckFile
from pipeline.cards.edits import apply_file, set_cards_aside, set_commanders_aside, starting_in_hand
from pipeline.cards.entry import MAIN, DeckList
from pipeline.cards.fetch_lands import resolve_fetch_lands, with_land
from pipeline.cards.games import DOWNLOADS
from pipeline.cards.lists.detect import read_list
from pipeline.cards.names import fold
from pipeline.cards.pile import pile_up
from pipeline.cards.remarks import remark_on_data
from pipeline.cards.source import Source, open_list, open_source
from pipeline.errors import InputError
from pipeline.files.yaml_text import parse_yaml
from pipeline.notes import collecting


def load_deck(
    source: str | Path,
    *,
    game: str | None = None,
    cards: Path | None = None,
    config_dir: Path | None = None,
    size: int | None = None,
    set_aside: Sequence[str] = (),
) -> Deck:
    """Read a deck from a name, a path, a deck code, "-" for standard input, or text that holds a line break.

    `game` picks the downloaded card data, unless the list shows its own game. `cards` is data to use instead.
    """
    with collecting() as notes:
        deck = _load(open_source(source, config_dir), game, cards, size, set_aside)
    return replace(deck, notes=tuple(notes))


def _load(opened: Source, game: str | None, cards: Path | None, size: int | None, set_aside: Sequence[str]) -> Deck:
    place = opened.place
    file, listed = _read(opened, game)
    game = listed.game or game
    index = _card_data(listed, game, cards, place)
    piles = pile_up(listed, index, place, for_written_out=cards is not None)
    apply_file(piles, file, place)
    set_commanders_aside(piles, file.commanders, place)
    set_cards_aside(piles, [*file.set_aside, *([set_aside] if isinstance(set_aside, str) else set_aside)], place)
    drawn = resolve_fetch_lands([with_land(pile) for pile in piles if pile.zone == MAIN])
    blanks = _blanks(drawn, file.size if size is None else size, place)
    remark_on_data(piles, place, () if index else type_tags(game), for_written_out=cards is not None)
    return Deck(
        name=opened.name,
        cards=drawn,
        blanks=blanks,
        blank_copies=file.blank_copies,
        side=tuple(pile.card for pile in piles if pile.zone != MAIN),
        data_tags=frozenset(index.tags if index else ()),
        game=game,
        description=file.description,
        commanders=tuple(pile.card for pile in piles if pile.zone == COMMANDER),
        starts_in_hand=starting_in_hand(piles, file.starts_in_hand, place),
    )


def _read(opened: Source, game: str | None) -> tuple[DeckFile, DeckList]:
    if not opened.is_deck_file:
        return DeckFile(), read_list(opened.text, opened.place, game)
    file = DeckFile.check(parse_yaml(opened.text, opened.place), opened.place)
    if file.list is None:
        return file, DeckList(file.written_out)
    export = open_list(file.list, opened)
    listed = read_list(export.text, export.place, game)
    names = {fold(entry.name) for entry in listed.entries if entry.zone == MAIN}
    for entry in file.written_out:
        if fold(entry.name) in names:
            raise InputError(
                f'{opened.place}: "{entry.name}" has a count here and in the list. Remove it here, and change the list.'
            )
    return file, replace(listed, entries=listed.entries + file.written_out)


def _card_data(listed: DeckList, game: str | None, cards: Path | None, place: str) -> Index | None:
    if cards is None:
        needed = any(not entry.written_out for entry in listed.entries)
        return downloaded(game) if needed and game and game in DOWNLOADS else None
    index = read_card_data(Path(cards))
    if listed.game and index.game and listed.game != index.game:
        raise InputError(f"{cards}: is card data for {index.game}, but {place} is for {listed.game}. Name other data.")
    return index


def _blanks(drawn: tuple[Card, ...], size: int | None, place: str) -> int:
    listed = sum(card.count for card in drawn)
    if (most := max(listed, size or 0)) > MOST_CARDS:
        raise InputError(f'{place}: {most:,} cards is past the limit of {MOST_CARDS:,}. Check "size" and the counts.')
    if size is not None and size < max(listed, 1):
        raise InputError(
            f"{place}: the size is {size}, but {listed} cards are listed. Raise the size, or leave it out."
        )
    if not drawn and size is None:
        raise InputError(f"{place}: has no cards to draw. List some in the main deck.")
    return 0 if size is None else size - listed
