"""The user's own word on a deck's cards: corrections, tags, and cards set aside."""

from collections.abc import Iterable

from pipeline.cards.deck import COMMANDER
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
    for line in (line for line in file.cards if line.effect_keys):
        for pile in _called(line.name, piles, f"{place}, cards"):
            if any(pile.effect_keys.get(key, value) != value for key, value in line.effect_keys.items()):
                raise InputError(f'"{line.name}" has two lines that differ in what it does.', "Keep one.", place=place)
            pile.effect_keys |= line.effect_keys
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


def set_commanders_aside(piles: list[Pile], names: Iterable[str], place: str) -> None:
    """A card that is drawn, or else one that the list put beside the deck."""
    for name in names:
        found = _called(name, piles, f"{place}, commanders")
        if any(pile.zone == COMMANDER for pile in found):
            continue
        first, *others = [pile for pile in found if pile.zone == MAIN] or found[:1]
        if others:
            names = listing(pile.name for pile in [first, *others])
            raise InputError(f'"{name}" is several cards.', "Name one.", place=f"{place}, commanders", details=[names])
        first.zone, first.count = COMMANDER, max(first.count, 1)


def starting_in_hand(piles: list[Pile], names: Iterable[str], place: str) -> tuple[str, ...]:
    place = f"{place}, starts_in_hand"
    starting: list[str] = []
    for name in names:
        found = _called(name, piles, place)
        if not (drawn := [pile.name for pile in found if pile.zone == MAIN]):
            raise InputError(f'"{name}" is never drawn ({found[0].zone}).', "Move it to the main deck.", place=place)
        starting += drawn
    return tuple(dict.fromkeys(starting))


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
