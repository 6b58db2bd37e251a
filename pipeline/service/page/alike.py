"""Read two pasted lists in the same way, so that only their cards can make their scores differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.load import load_deck
from pipeline.cards.source import text_source
from pipeline.errors import InputError, listing
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.names import fold
from pipeline.notes import collecting, inform, silenced, warn
from pipeline.service.decks import describe
from pipeline.service.page.edits import LIST_NAME, MEMBERSHIP_KEYS, Edit, card_named
from pipeline.service.page.pasted import PastedDeck, read_pasted

Pair = tuple[Deck, Deck]

THIS, OTHER, SWAPPED = "this list", "the other list", "the swapped list"

_TAG_KEYS = ("labels", "unlabels", "tags")
_SPREADSHEET_KEYS = ("cost", "provides", "tags")
_MOST_NAMED = 4


class PastedList(NamedTuple):
    """A list as it was pasted, with the player's edits and the size that it is padded to."""

    text: str
    edits: Sequence[Edit] = ()
    size: int | None = None

    def read(self, ruleset: str | None) -> PastedDeck:
        return read_pasted(self.text, ruleset, self.edits, self.size)

    def edited(self, edits: Sequence[Edit]) -> "PastedList":
        return self._replace(edits=[*self.edits, *edits])


def read_alike(first: PastedList, second: PastedList, ruleset: str) -> Pair:
    """Return both decks, each with what the other list says of a shared card, and padded to the same size.

    The second deck's notes say what was done to it, and where the lists still differ in their card data.
    """
    with silenced():
        mine, theirs = first.read(ruleset), _read_second(second._replace(size=None), ruleset)
        second = _without_old_tags(second, mine.deck) if second.text == first.text else second
        edited = second.edited([*_shared_edits(second, theirs.deck, first, mine.deck)])
        first = first.edited([*_shared_edits(first, mine.deck, second, theirs.deck)])
        mine, theirs = first.read(ruleset), _read_second(edited, ruleset)
        second = edited
        if first.text != second.text:
            first, second = (
                first.edited([*_edits_from_text(theirs, mine)]),
                second.edited([*_edits_from_text(mine, theirs)]),
            )
    if is_padded := bool(mine.deck.blanks) and second.size is None and _lacks_blanks(theirs.deck, first, mine.deck):
        second = second._replace(size=mine.deck.size)
    one, other = first.read(ruleset).deck, _read_second(second, ruleset).deck
    with collecting() as notes:
        if is_padded:
            inform(f"The other list is padded with blanks to {other.size} cards, as this one is.")
        _warn_of_the_other(one, other)
        _warn_of_own_tags(first, one, other)
    return replace(one, name=THIS), replace(other, name=OTHER, notes=tuple(notes))


def read_swapped(pasted: PastedDeck, out: Mapping[str, int], coming: Mapping[str, int]) -> Pair:
    """Return the list, and itself with those copies taken out and put in. Blanks keep a padded list at its size."""
    deck, room = pasted.deck, sum(out.values()) - sum(coming.values())
    swaps = [
        *(f"{copies} {name}=" for name, copies in out.items()),
        *(f"={copies} {name}" for name, copies in coming.items()),
    ]
    if deck.blanks and room:
        swaps.append(f"={room} blanks" if room > 0 else f"{min(-room, deck.blanks)} blanks=")
    swapped = load_deck(
        text_source(pasted.text, LIST_NAME), game=(pasted.rules and pasted.rules.game) or "", swap=swaps
    )
    return replace(deck, name=THIS), replace(swapped, name=SWAPPED)


def _read_second(listed: PastedList, ruleset: str) -> PastedDeck:
    try:
        return listed.read(ruleset)
    except InputError as error:
        error.place, error.field = error.place.replace(LIST_NAME, OTHER) or OTHER, "other"
        raise


def _lacks_blanks(other: Deck, first: PastedList, mine: Deck) -> bool:
    """Return whether the other list should be padded to the size of the first.

    A size that its own text gives is kept, unless the player has padded the first list.
    """
    return other.size - other.blanks <= mine.size != other.size and not (other.blanks and first.size is None)


def _without_old_tags(copy: PastedList, mine: Deck) -> PastedList:
    """Return a copy of the first list without the tags that it was made with, as the first may have lost them since."""
    own = [
        {key: value for key, value in edit.items() if key not in _TAG_KEYS} if card_named(mine, edit["name"]) else edit
        for edit in copy.edits
    ]
    return copy._replace(edits=own)


def _shared_edits(taker: PastedList, its: Deck, giver: PastedList, givers: Deck) -> Iterator[Edit]:
    """Yield the giver's edits of the cards that both lists hold.

    Two copies of one list share only tags and filled-in cards, since their effects may differ on purpose.
    """
    own = {card.name: edit for edit in taker.edits if (card := card_named(its, edit["name"]))}
    for edit in giver.edits:
        if card := _same_card(edit, givers, its):
            shared = edit.keys() if taker.text != giver.text or edit.get("filled") else edit.keys() & _TAG_KEYS
            if keys := shared - {"name", *MEMBERSHIP_KEYS, *own.get(card.name, ())}:
                yield {"name": card.name} | {key: edit[key] for key in sorted(keys)}


def _same_card(edit: Edit, deck: Deck, other: Deck) -> Card | None:
    card = card_named(deck, edit["name"])
    return card and card_named(other, card.name)


def _edits_from_text(giver: PastedDeck, taker: PastedDeck) -> Iterator[Edit]:
    """Yield what the giver's text says of the cards that both lists hold, where the taker's text does not say it."""
    given, own = _lines(giver), _lines(taker)
    shown = {each["name"]: each for each in describe(giver.deck).to_dict()["cards"]}
    for card in taker.deck.cards:
        if not (twin := card_named(giver.deck, card.name)):
            continue
        keys: dict[str, Any] = {}
        if card.lacks - twin.lacks and twin.name in shown:
            keys |= {key: shown[twin.name][key] for key in _SPREADSHEET_KEYS if key in card.lacks - twin.lacks}
        if (card.lacks or card.text.in_data) and fold(card.name) not in own:
            stated = () if card.text.in_data else {*_SPREADSHEET_KEYS} - card.lacks
            keys |= {key: value for key, value in given.get(fold(twin.name), {}).items() if key not in stated}
        if labels := sorted((twin.own_tags & twin.tags) - card.tags - {"commander"}):
            keys["labels"] = labels
        if "tags" in keys:
            keys["tags"] = sorted({*keys["tags"], *card.tags})
        if keys:
            yield keys | {"name": card.name}


def _lines(pasted: PastedDeck) -> dict[str, dict[str, Any]]:
    """Return what a deck file's lines say that their cards are and do, by folded name."""
    file: Any = parse_yaml(pasted.text, LIST_NAME) if pasted.is_deck_file else {}
    lines = {
        fold(str(line["name"])): {
            key: value for key, value in line.items() if key not in ("name", "count", "zone", "tags")
        }
        for line in file.get("cards") or ()
    }
    return {name: keys for name, keys in lines.items() if keys}


def _warn_of_the_other(one: Deck, other: Deck) -> None:
    for note in other.notes:
        if note.level == "warning" and note not in one.notes:
            warn(f"In the other list, {note.text.removeprefix(f'{LIST_NAME}: ')}")
    twins = [(card, twin) for card in one.cards if card.count and (twin := card_named(other, card.name)) and twin.count]
    if unlike := [card.name for card, twin in twins if _facts(card) != _facts(twin)]:
        warn(f"The lists describe {listing(unlike, _MOST_NAMED)} differently, and the gap includes that.")


def _facts(card: Card) -> tuple[str, ...]:
    return str(card.cost), str(card.provides), repr(card.own_effects)


def _warn_of_own_tags(first: PastedList, one: Deck, other: Deck) -> None:
    tags = sorted({tag for edit in first.edits for tag in edit.get("labels", ())})
    new = [
        card.name for card in other.cards if card.count and not card_named(one, card.name) and not card.tags & {*tags}
    ]
    if tags and new:
        warn(
            f"Only the other list has {listing(new, _MOST_NAMED)}, without your tags ({listing(tags, _MOST_NAMED)}). "
            "To tag such a card, add it to this list with 0 copies."
        )
