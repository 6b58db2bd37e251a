"""The user's own word on a deck's cards: corrections, tags, and cards set aside."""

from collections.abc import Iterable

from pipeline.cards.deck_file import DeckFile
from pipeline.cards.entry import MAIN
from pipeline.cards.names import fold
from pipeline.cards.pile import Pile
from pipeline.errors import InputError, listing, suggest

SET_ASIDE = "set aside"


def apply_file(piles: list[Pile], file: DeckFile, place: str) -> None:
    corrected: set[str] = set()
    for line in file.corrections:
        for pile in _called(line.name, piles, f"{place}, cards"):
            if f"{pile.zone}:{pile.name}" in corrected:
                raise InputError(f'{place}, cards: "{line.name}" has two lines. Join them into one.')
            corrected.add(f"{pile.zone}:{pile.name}")
            pile.facts = pile.facts | line.facts
    for tag, names in file.tags.items():
        for name in names:
            for pile in _called(name, piles, f"{place}, tags, {tag}"):
                pile.labels |= {fold(tag)}


def set_cards_aside(piles: list[Pile], names: Iterable[str], place: str) -> None:
    for name in names:
        drawn = [pile for pile in _called(name, piles, f"{place}, set aside") if pile.zone == MAIN]
        if len(drawn) > 1:
            raise InputError(f'{place}: "{name}" is several cards. Set aside one of {listing(p.name for p in drawn)}.')
        for pile in drawn:
            pile.zone = SET_ASIDE


def _called(name: str, piles: list[Pile], place: str) -> list[Pile]:
    word = fold(name)
    found = [pile for pile in piles if word in pile.spellings] or [pile for pile in piles if _answers_to(word, pile)]
    if found:
        return found
    names = [pile.name for pile in piles]
    whole = [other for other in names if fold(other).startswith(f"{word},")]
    remedy = f'Write "{whole[0]}" in full, with the quotes.' if whole else suggest(name, names)
    raise InputError(f'{place}: the deck has no card "{name}". {remedy}')


def _answers_to(word: str, pile: Pile) -> bool:
    """A card of two faces answers to its front, and each of One Piece's namesakes to the name they share."""
    fronts = {spelling.split("/")[0].strip() for spelling in pile.spellings}
    return word in fronts or (word in pile.labels and fold(pile.name).startswith(f"{word} ("))
