"""A deck as a list that its game imports, and that is checked to read back as the same deck."""

from collections import Counter
from typing import NamedTuple

from pipeline.cards.deck import Deck
from pipeline.cards.entry import MAIN
from pipeline.cards.lists import exact
from pipeline.cards.lists.detect import read_list
from pipeline.cards.lists.exports import ExportedList, export
from pipeline.cards.missing import quoted_names
from pipeline.cards.source import text_source
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import inform, silenced, warn


class NewList(NamedTuple):
    text: str
    shortfall: str = ""  # why the game may not import it, and what to do
    left_out: str = ""  # the cards beside the deck that the game's form has no place for

    @property
    def is_json(self) -> bool:
        return self.text.startswith("{")


def write_list(deck: Deck) -> str:
    """Return the text of the list, and warn of whatever the game's own form could not be given."""
    written = new_list(deck)
    warn_of_gaps(written)
    return written.text


def warn_of_gaps(written: NewList) -> None:
    if written.shortfall:
        warn(f"The game may not import the new list: {written.shortfall}.")
    if written.left_out:
        inform(f"Left out of the new list, as the game's form has no place for such cards: {written.left_out}.")


def new_list(deck: Deck) -> NewList:
    """Write a deck as a list, with a comment that counts its blanks.

    Names that the game's form would garble are written as JSON.
    """
    written = export(deck)
    text = written.text + "\n"
    if deck.blanks and not text.startswith("{"):
        text += f"# and {deck.blanks} more, not named\n"
    if written.rows and not _reads_back(text, written, deck):
        return NewList(
            exact.write(deck), "as text it would be read as other cards, so it is in JSON that only deckodds reads"
        )
    kept = {(row.card.zone, row.card.name) for row in written.rows}
    left_out = [card for card in deck.side if card.count and (card.zone, card.name) not in kept]
    return NewList(text, written.shortfall, quoted_names(left_out, 5) if written.rows else "")


def _reads_back(text: str, written: ExportedList, deck: Deck) -> bool:
    due = Counter[tuple[bool, str]]()
    cards: dict[tuple[str, str], str] = {}
    for row in written.rows:
        due[row.card.zone == MAIN, fold(row.name)] += row.copies
        if cards.setdefault((row.card.zone, fold(row.text)), row.card.name) != row.card.name:
            return False  # two cards would become one
    # A deck of no known game may be read with a ruleset or without one.
    return all(_read(text, game) == due for game in ([deck.game] if deck.game else ["", None]))


def _read(text: str, game: str | None) -> Counter[tuple[bool, str]] | None:
    """Return the copies by whether they are drawn and by name, or None if the text is refused or is another game's."""
    try:
        source = text_source(text)
        with silenced():
            listed = None if source.is_deck_file else read_list(source.text, "the new list", game)
    except InputError:
        return None
    if listed is None or (game and listed.game not in (None, game)):
        return None
    found = Counter[tuple[bool, str]]()
    for entry in listed.entries:
        found[entry.zone == MAIN, fold(entry.name)] += entry.count
    drawn = sum(count for (is_drawn, _), count in found.items() if is_drawn)
    return None if listed.doubt and drawn > listed.doubt.most_drawn else found
