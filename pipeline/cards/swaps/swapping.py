"""Read a swap, and move its copies between the deck and what stands beside it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pipeline.cards.deck import MOST_CARDS, Deck
from pipeline.cards.drafts import DraftCard
from pipeline.cards.entry import MAIN, MAYBEBOARD, SIDEBOARD
from pipeline.cards.swaps.finding import LEADING, CardFinder, draft_in, fault
from pipeline.cards.typed_names import split_names
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import inform

_COPIES = re.compile(r"(?P<before>-?[0-9]{1,9})x? +(?P<name>.+)|(?P<other>.+?) +x(?P<after>[0-9]{1,9})", re.IGNORECASE)
_LONGEST = 2_000
_FORM = 'Write OUT=IN, as in "3 Effect Veiler=3 Solemn Judgment".'
_SWAPPED = "Swapped"
_SPARE = (SIDEBOARD, "market", MAYBEBOARD)  # the zones whose cards may come into the deck


class _Copies(NamedTuple):
    draft: DraftCard | None  # None for blanks
    copies: int | None  # None where the swap does not say

    @property
    def name(self) -> str:
        if not self.draft:
            return "blank" if self.copies == 1 else "blanks"
        return f'"{self.draft.name}"' if self.draft.name[0].isdigit() else self.draft.name


class _Taken(NamedTuple):
    """The copies of an incoming card that stood beside the deck, and where."""

    zone: str = ""
    copies: int = 0


def apply_swaps(finder: CardFinder, swaps: Sequence[str], blanks: int) -> int:
    """Change the finder's drafts, one swap after another, and return the blanks that the deck then has.

    A card that goes out stays in the list with no copies, so that a rule may still name it.
    """
    before, said = _size(finder.drafts) + blanks, []
    for text in swaps:
        out, coming = _counted(*_sides(text, finder), blanks)
        if any(each.draft and each.draft.zone in LEADING for each in out):
            _change_leader(finder.drafts, out, coming)
            said.append(f"{out[0].name} for {coming[0].name}")
            continue
        blanks, taken = _move(finder.drafts, out, coming, blanks)
        said.append(_in_words(out, coming, taken))
    if swaps:
        if not 0 < (after := _size(finder.drafts) + blanks) <= MOST_CARDS:
            raise fault(f"it leaves {after:,} cards to draw.", f"A deck has from 1 to {MOST_CARDS:,}.")
        resized = f" The deck now has {after} cards, not {before}." * (after != before)
        inform(f"{_SWAPPED} {'; '.join(said)}.{resized}")
    return blanks


def swaps_in_words(deck: Deck) -> list[str]:
    """Return the sentence on what was swapped as the deck was loaded, if anything was."""
    return [note.text for note in deck.notes if note.text.startswith(f"{_SWAPPED} ")]


def _sides(text: str, finder: CardFinder) -> tuple[list[_Copies], list[_Copies]]:
    """Return the cards that go out and those that come in.

    A name may hold an equals sign, so the swap is cut at the last one that has cards of the deck before it.
    """
    cuts = [place for place, letter in enumerate(text) if letter == "="]
    if not cuts or len(text) > _LONGEST or not text.strip("=,; "):
        raise fault(f'cannot read "{text[:80]}".', _FORM)
    for cut in reversed(cuts[1:8]):
        with suppress(InputError):
            out = _side(text[:cut], finder, going_out=True)
            break
    else:
        cut = cuts[0]
        out = _side(text[:cut], finder, going_out=True)
    return out, _side(text[cut + 1 :], finder, going_out=False)


def _side(text: str, finder: CardFinder, going_out: bool) -> list[_Copies]:
    def counted(piece: str) -> tuple[int | None, str]:
        found = None if finder.is_whole_name(piece) else _COPIES.fullmatch(piece)
        return (int(found["before"] or found["after"]), found["name"] or found["other"]) if found else (None, piece)

    def is_blank(name: str) -> bool:
        return fold(name) in ("blank", "blanks") and not any(fold(name) in each.spellings for each in finder.drafts)

    def fits(piece: str) -> bool:
        return finder.fits(counted(piece)[1])

    def is_one_card(piece: str) -> bool:
        """Return whether text with commas is one card.

        A part of a name in the card data, or an unknown name, may be.
        """
        later = piece.split(",")[1:]
        return fits(piece) or not (going_out or any(fits(each.strip()) or each.strip()[:1].isdigit() for each in later))

    side = []
    text = text.strip(" ,;")
    for copies, name in map(counted, [text] if text and is_one_card(text) else split_names(text, fits)):
        if copies is not None and not 0 < copies <= MOST_CARDS:
            raise fault(f'the count of "{name[:80]}" is {copies}.', f"Give one from 1 to {MOST_CARDS:,}.")
        draft = None if is_blank(name) else finder.going_out(name) if going_out else finder.coming_in(name)
        side.append(_Copies(draft, copies))
    return side


def _counted(out: list[_Copies], coming: list[_Copies], blanks: int) -> tuple[list[_Copies], list[_Copies]]:
    """Fill in the counts that a swap leaves out.

    A side of one card with no count takes the other side's total. Otherwise all copies go out, and one comes in.
    """
    if len(out) == 1 and out[0].copies is None and coming and (coming[1:] or coming[0].copies):
        out = [out[0]._replace(copies=sum(each.copies or 1 for each in coming))]
    out = [each._replace(copies=each.copies or (each.draft.count if each.draft else blanks) or 1) for each in out]
    total = sum(each.copies or 0 for each in out) if len(coming) == 1 else 1
    return out, [each._replace(copies=each.copies or total or 1) for each in coming]


def _move(drafts: list[DraftCard], out: list[_Copies], coming: list[_Copies], blanks: int) -> tuple[int, list[_Taken]]:
    """Return the blanks, and for each card that came in the copies that were taken from beside the deck."""
    for draft, copies in out:
        assert copies
        if copies > (held := draft.count if draft else blanks):
            name = f'of "{draft.name}"' if draft else "blanks"
            raise fault(f"{copies} cannot go out, as the deck has {held} {name}.", "Take out fewer." * bool(held))
        if draft:
            draft.count -= copies
        else:
            blanks -= copies
    taken = []
    for draft, copies in coming:
        assert copies
        blanks += 0 if draft else copies
        taken.append(_bring_in(drafts, draft, copies) if draft else _Taken())
    # In sideboarding, the cards that go out take the place of those that came in.
    for zone in [zone for zone, _ in taken if zone and zone != MAYBEBOARD][:1]:
        for draft, copies in out:
            if draft:
                draft_in(drafts, draft, zone).count += copies or 0
    return blanks, taken


def _bring_in(drafts: list[DraftCard], draft: DraftCard, copies: int) -> _Taken:
    spare = [each for each in drafts if each.zone in _SPARE and fold(each.name) == fold(draft.name)]
    zone = (draft.record and not draft.written_out and draft.record.zone) or (MAIN if spare else draft.zone)
    if zone != MAIN:
        raise fault(f'"{draft.name}" is never drawn ({zone}).', "Name a card for the main deck.")
    draft_in(drafts, draft, MAIN).count += copies
    if not spare:
        return _Taken()
    beside = spare[0]
    held = min(copies, beside.count)
    beside.count -= held
    drafts[:] = [each for each in drafts if each is not beside or each.count]
    return _Taken(beside.zone, held)


def _change_leader(drafts: list[DraftCard], out: list[_Copies], coming: list[_Copies]) -> None:
    """Swap a commander or leader. A card of the deck that takes the lead changes places with the old one."""
    old, new = (side[0].draft if len(side) == 1 and side[0].copies == 1 else None for side in (out, coming))
    if not (old and new) or any(each is new and each.zone in LEADING for each in drafts):
        raise fault("a commander or leader is swapped alone, for one other card.", "Give it a swap of its own.")
    draft_in(drafts, new, old.zone).count = 1
    drafts[:] = [each for each in drafts if each is not old]
    if new.count and new.zone != old.zone:
        new.count -= 1
        draft_in(drafts, old, new.zone).count += 1


def _size(drafts: Sequence[DraftCard]) -> int:
    return sum(draft.count for draft in drafts if draft.zone == MAIN)


def _in_words(out: list[_Copies], coming: list[_Copies], taken: Sequence[_Taken]) -> str:
    gone = _joined([f"{each.copies} {each.name}" for each in out])
    sources = [
        (f" from the {zone}" if held == each.copies else f" ({held} from the {zone})") * bool(held)
        for each, (zone, held) in zip(coming, taken, strict=True)
    ]
    come = _joined([f"{each.copies} {each.name}{source}" for each, source in zip(coming, sources, strict=True)])
    return f"{gone} for {come}" if gone and come else f"out {gone}" if gone else f"in {come}"


def _joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
