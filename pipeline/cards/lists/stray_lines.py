"""Lines that were read as cards but may be something else: a heading, a sum, a title, or a name and then its count."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from pipeline.cards.entry import MAIN, Entry
from pipeline.cards.games import GAMES
from pipeline.cards.lists.headings import TOTALS, names_a_group, split_heading
from pipeline.cards.lists.lines import ListLine
from pipeline.cards.lists.printings import read_card
from pipeline.cards.lists.sideboard import size_of
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.notes import inform, warn

_COUNT_AT_END = re.compile(r"(?:[-*•] )?(.*?[^-–:=,;*\s])(?:[-–:=,;*\s]+([0-9]{1,2})|\s*[(\[]([0-9]{1,2})[)\]])")
_JOINED_COUNT = re.compile(r"[0-9]{1,2}(?!st |nd |rd |th )[^\W\d]{2}")
_HEADINGS_END = re.compile(r"(?::|\([0-9]+\))$")
_ALL_CARDS = ("cards", "cards total", *TOTALS)
_USUAL_SIZES = (30, 40, 50, 60, 75, 80, 98, 99, 100)


@dataclass(frozen=True, eq=False)
class ParsedLine:
    """A line that was read as a card, and whether it had a count and a blank line above it."""

    entry: Entry
    line: ListLine
    counted: bool
    after_gap: bool


def is_usual_size(size: int, game: str | None) -> bool:
    """Return whether a deck has one of the few sizes that nearly all decks have, though games allow ranges."""
    return size in _USUAL_SIZES and (game not in GAMES or any(size in each.sizes for each in GAMES[game].formats))


def settle_lines(cards: list[ParsedLine], game: str | None, *, exported: bool) -> list[ParsedLine]:
    """Return the lines that are cards. Each other line is known for a heading, or is named in a note or an error."""
    if not exported:
        cards = _counts_after_names(cards, game)
    cards = _without_subtotals(_without_own_headings(cards, game))
    _check_uncounted(cards, game, exported)
    return cards


def _size(cards: list[ParsedLine], zone: str = MAIN) -> int:
    return size_of([card.entry for card in cards], zone)


def _counts_after_names(cards: list[ParsedLine], game: str | None) -> list[ParsedLine]:
    """Read Fireball 2, Fireball: 2 or Fireball (2) as counts.

    Only the whole list can tell those from Card 1, Card 2.
    """
    ends = {card: end for card in cards if not card.counted and (end := _COUNT_AT_END.fullmatch(card.line.text))}
    if 2 * sum(bool(end[2]) for end in ends.values()) > len(cards):  # then Neutral (11) is a heading
        ends = {card: end for card, end in ends.items() if end[2]}
    if 2 * len(ends) <= len(cards) or any(card.entry.id for card in ends):
        return cards

    def recounted(card: ParsedLine) -> ParsedLine:
        if not (end := ends.get(card)):
            return card
        entry = read_card(end[1], int(end[2] or end[3]), game)
        return replace(card, entry=replace(entry, zone=card.entry.zone, labels=card.entry.labels), counted=True)

    read = [recounted(card) for card in cards]
    first = next(iter(ends)).line
    stems = {(card.entry.zone, fold(card.entry.name)) for card in read}
    if 2 * len(stems) <= len(cards) or (is_usual_size(_size(cards), game) and not is_usual_size(_size(read), game)):
        warn(first.about("is read as one copy, as is every line. If the number is a count, write it as Fireball x2."))
        return cards
    say = inform if is_usual_size(_size([card for card in read if card.counted]), game) else warn
    say(first.about("ends in a number, as most lines do, and those numbers are read as counts."))
    return read


def _without_own_headings(cards: list[ParsedLine], game: str | None) -> list[ParsedLine]:
    """Drop a player's own headings, such as Ramp (10), where each number adds up and all of them make one deck."""
    heads = [n for n, card in enumerate(cards) if not card.counted]
    rest = [card for card in cards if card.counted]
    if not heads or not is_usual_size(_size(rest), game):
        return cards
    for start, end in pairwise([*heads, len(cards)]):
        parts = split_heading(cards[start].line.text)
        sums = accumulate(card.entry.count for card in cards[start + 1 : end])
        if not parts or parts[1] not in set(sums):
            return cards
    inform(f"{cards[0].line.place}: read as headings: line {listing(str(cards[n].line.number) for n in heads)}.")
    return [replace(card, after_gap=False) for card in rest]


def _without_subtotals(cards: list[ParsedLine]) -> list[ParsedLine]:
    """Drop sums such as "24 Lands" and "60 Cards". Raise where such a line could also stand for plain cards."""
    heads = [n for n, card in enumerate(cards) if names_a_group(card.entry.name)]
    totals = [n for n, card in enumerate(cards) if fold(card.entry.name) in _ALL_CARDS][:2]
    starts = {*heads, *totals}
    covered = {start: cards[start + 1 : end] for start, end in pairwise([*sorted(starts), len(cards)])}
    covered |= {total: [card for n, card in enumerate(cards) if n not in starts] for total in totals}
    sums = [n for n, others in covered.items() if _adds_up(cards[n], others)]
    if len(heads) > 1 and set(heads) <= set(sums):
        return [replace(card, after_gap=False) for n, card in enumerate(cards) if n not in sums]
    for card in (cards[n] for n in sums if cards[n].entry.count > 1):
        remedy = f'If it is, start it with #; if it is a card, write "{card.entry.name[:40]} x{card.entry.count}".'
        raise card.line.fault("looks like the sum of other lines.", remedy)
    return cards


def _adds_up(card: ParsedLine, others: list[ParsedLine]) -> bool:
    return card.line.text[0].isdigit() and card.entry.count == _size(others, card.entry.zone)


def _check_uncounted(cards: list[ParsedLine], game: str | None, exported: bool) -> None:
    """Raise or warn for a line without a count among lines with one, since it may well be a title or a remark."""
    uncounted = [card for card in cards if not card.counted]
    if not uncounted:
        return
    remedy = "Put a count before it, or # to skip it."
    if 2 * len(joined := [card for card in uncounted if _JOINED_COUNT.match(card.line.text)]) > len(cards) > 1:
        raise joined[0].line.fault("has a number joined to the name.", "Write a count, a space and the name.")
    size = _size([card for card in cards if card.counted])
    minority = 2 * len(uncounted) < len(cards)
    # Thirty basic lands among bare names are no whole deck.
    if is_usual_size(size, game) and (minority or (size >= 60 and not is_usual_size(_size(cards), game))):
        raise uncounted[0].line.fault(f"has no count, and the other lines already make a deck of {size}.", remedy)
    if minority:
        for card in uncounted:
            if exported or card is cards[0] or card.after_gap or _HEADINGS_END.search(card.line.text):
                raise card.line.fault("has no count and is no known heading.", remedy)
            warn(card.line.about("has no count, and is read as one copy. If it is no card, start it with #."))
    elif counted := [f"{card.entry.count} of {card.entry.name}" for card in cards if card.entry.count != 1]:
        # Among bare names, the 7 of "7 Colored Fish" may belong to the name.
        inform(f"{cards[0].line.place}: most lines have no count and are one copy; also read: {listing(counted)}.")
