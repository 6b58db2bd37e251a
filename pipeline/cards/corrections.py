"""The user's own word on a deck's cards: corrections, tags, and which cards start outside the deck."""

from collections.abc import Iterable

from pipeline.cards.deck_file import DeckFile
from pipeline.cards.drafts import Draft
from pipeline.cards.entry import COMMANDER, MAIN
from pipeline.cards.names import fold
from pipeline.errors import InputError, listing, suggest

SET_ASIDE = "set aside"


def apply_file(drafts: list[Draft], file: DeckFile, place: str) -> None:
    _correct(drafts, file, place)
    for tag, names in file.tags.items():
        for name in names:
            for draft in _called(name, drafts, f"{place}, tags, {tag}"):
                draft.labels |= {fold(tag)}
    for name in file.commanders:
        _make_commander(name, drafts, f"{place}, commanders")


def set_cards_aside(drafts: list[Draft], names: Iterable[str], place: str) -> None:
    place = f"{place}, set aside"
    for name in names:
        if drawn := [draft for draft in _called(name, drafts, place, "set_aside") if draft.zone == MAIN]:
            _only(drawn, name, place, "set_aside").zone = SET_ASIDE


def starting_in_hand(drafts: list[Draft], names: Iterable[str], place: str) -> list[str]:
    place = f"{place}, starts_in_hand"
    starting: list[str] = []
    for name in names:
        found = _called(name, drafts, place)
        if not (drawn := [draft.name for draft in found if draft.zone == MAIN]):
            cause = f'"{name}" is never drawn ({found[0].zone}).'
            raise InputError(cause, "Move it to the main deck.", place=place, field="deck")
        starting += drawn
    return starting


def _correct(drafts: list[Draft], file: DeckFile, place: str) -> None:
    place = f"{place}, cards"
    corrected: set[tuple[str, str]] = set()
    for line in file.cards:
        # A card that is written out has its facts already, and says nothing of a namesake beside the deck.
        found = _called(line.name, drafts, place) if line.count is None or line.effect_keys else []
        for draft in (draft for draft in found if line.count is None or draft.written_out):
            clash = any(draft.effect_keys.get(key, value) != value for key, value in line.effect_keys.items())
            if clash or (line.count is None and (draft.zone, draft.name) in corrected):
                raise InputError(f'"{line.name}" has two lines.', "Join them into one.", place=place, field="deck")
            if line.count is None:
                corrected.add((draft.zone, draft.name))
                draft.facts = draft.facts | line.facts
            draft.effect_keys |= line.effect_keys


def _make_commander(name: str, drafts: list[Draft], place: str) -> None:
    """A card that is drawn, or else one that the list put beside the deck."""
    found = _called(name, drafts, place)
    if not any(draft.zone == COMMANDER for draft in found):
        draft = _only([draft for draft in found if draft.zone == MAIN] or found[:1], name, place)
        draft.zone, draft.count = COMMANDER, max(draft.count, 1)


def _only(found: list[Draft], name: str, place: str, field: str = "deck") -> Draft:
    if len(found) > 1:
        details = [f"They are {listing(draft.name for draft in found)}."]
        raise InputError(f'"{name}" is several cards.', "Name one of them.", place=place, field=field, details=details)
    return found[0]


def _called(name: str, drafts: list[Draft], place: str, field: str = "deck") -> list[Draft]:
    word = fold(name)
    found = [draft for draft in drafts if word in draft.spellings]
    if found := found or [draft for draft in drafts if _answers_to(word, draft)]:
        return found
    names = [draft.name for draft in drafts]
    whole = [other for other in names if fold(other).startswith(f"{word},")]
    remedy = f'Write "{whole[0]}" in full, with the quotes.' if whole else suggest(name, names)
    raise InputError(f'the deck has no card "{name}".', remedy, place=place, field=field)


def _answers_to(word: str, draft: Draft) -> bool:
    """A card of two faces answers to its front, also where only the card data says that it has two."""
    fronts = {spelling.split("/")[0].strip() for spelling in draft.spellings}
    return word in draft.shared_names | fronts or (word in draft.labels and fold(draft.name).startswith(f"{word} ("))
