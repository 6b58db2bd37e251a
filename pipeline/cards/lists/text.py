"""Lists with a card on each line: typed by hand, or from Eternal, Magic, Pokemon, Lorcana or One Piece."""

import logging
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.lists.blank_line import split_sideboard
from pipeline.cards.lists.counts import split_count
from pipeline.cards.lists.headers import POKEMON_TYPES, TOTALS, ZONES, Header, names_a_group, parse_header
from pipeline.cards.lists.lines import Line
from pipeline.cards.lists.printings import SIGNS, read_card, tell_apart
from pipeline.cards.names import fold
from pipeline.errors import listing

log = logging.getLogger(__name__)

_GAP = re.compile(r"|[-=_*~]{3,}")
_FORMAT = re.compile(r"format ?:.*", re.IGNORECASE)
_ASIDE_IN_COMMENT = re.compile(r"(?:#|//)\W*(?:side ?board|side deck|extra deck|maybeboard|market)\b", re.IGNORECASE)
_NUMBER_AT_END = re.compile(r".*\s\(?[0-9]{1,2}\)?")
_SIDEBOARD_MARK = re.compile(r"SB:\s*", re.IGNORECASE)
_ALL_CARDS = ("cards", "cards total", *TOTALS)
# These hold a card or two, so a gap or a group's header ends them.
_SMALL_ZONES = ("commander", "companion", "leader")


def read_text_list(lines: list[Line], game: str | None) -> DeckList:
    exported_by = next((game for game, sign in SIGNS.items() if any(map(sign.search, _texts(lines)))), None)
    reader = _Reader(exported_by or game)
    for line in _without_title(lines):
        reader.read(line)
    reader.check_counts(exported=exported_by is not None)
    reader.check_totals()
    reader.check_subtotals()
    entries = reader.entries
    if reader.game == "magic" and not reader.has_headers:
        entries = split_sideboard(entries, reader.breaks)
    if reader.game == "one_piece":
        entries = tell_apart(entries)
    return DeckList(_companion_once(entries), exported_by)


@dataclass
class _Reader:
    game: str | None
    zone: str = MAIN
    labels: frozenset[str] = frozenset()
    has_headers: bool = False
    after_gap: bool = False
    entries: list[Entry] = field(default_factory=list)
    breaks: dict[int, Line] = field(default_factory=dict)
    uncounted: dict[int, Line] = field(default_factory=dict)
    totals: dict[Line, int] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)  # one for each entry

    def read(self, line: Line) -> None:
        if _GAP.fullmatch(line.text):
            self.after_gap = True
            if self.zone in _SMALL_ZONES and self.entries and self.entries[-1].zone == self.zone:
                self.zone = MAIN
        elif header := parse_header(line.text):
            self._header(header, line)
        elif self.zone == MAIN and _ASIDE_IN_COMMENT.match(line.text):
            log.warning(line.about('is a comment, so the cards below it are drawn. If not, write just "Sideboard".'))
        elif not line.is_comment and not _FORMAT.fullmatch(line.text):
            self._card(line)

    def _header(self, header: Header, line: Line) -> None:
        if header.words in TOTALS:
            if header.number is not None:
                self.totals[line] = header.number
            return
        self.has_headers = True
        self.zone = ZONES.get(header.words, MAIN if self.zone in _SMALL_ZONES else self.zone)
        self.labels = frozenset({POKEMON_TYPES[header.words]} if header.words in POKEMON_TYPES else ())

    def _card(self, line: Line) -> None:
        marked = _SIDEBOARD_MARK.match(line.text)
        count, rest = split_count(line.text[marked.end() if marked else 0 :], line)
        entry = read_card(rest, 1 if count is None else count, self.game)
        zone = "sideboard" if marked else self.zone if entry.zone == MAIN else entry.zone
        self.has_headers |= zone != MAIN
        if zone in _SMALL_ZONES and sum(other.zone == zone for other in self.entries) >= 2:
            raise line.fault(f'would be a third card under "{zone}". Write "Deck" above the first card of the deck.')
        if self.after_gap and self.entries:
            self.breaks[len(self.entries)] = line
        if count is None:
            self.uncounted[len(self.entries)] = line
        self.after_gap = False
        self.entries.append(replace(entry, zone=zone, labels=self.labels))
        self.lines.append(line)

    def check_counts(self, exported: bool) -> None:
        """A line without a count, among lines with one, is as likely to be a title or a remark as a card."""
        if 2 * len(self.uncounted) < len(self.entries):
            for position, line in self.uncounted.items():
                if exported or position == 0 or position in self.breaks or line.text.endswith(":"):
                    raise line.fault("has no count and is no known header. Put a count before it, or # to skip it.")
                log.warning(line.about("has no count, and is read as one copy. If it is no card, start it with #."))
        elif counted := [f"{entry.count} of {entry.name}" for entry in self.entries if entry.count != 1]:
            # Among bare names, the 7 of "7 Colored Fish" may belong to the name.
            place = next(iter(self.uncounted.values())).place
            log.info(f"{place}: most lines have no count and are one copy; also read: {listing(counted)}.")
        elif self.entries and all(_NUMBER_AT_END.fullmatch(entry.name) for entry in self.entries):
            remark = "is read as one copy, as is every line. If the number is a count, write it as in Fireball x2."
            log.warning(self.lines[0].about(remark))

    def check_totals(self) -> None:
        drawn = sum(entry.count for entry in self.entries if entry.zone == MAIN)
        for line, total in self.totals.items():
            if total not in (drawn, sum(entry.count for entry in self.entries)):
                log.warning(line.about(f"does not match the {drawn} cards listed. Check that no line is missing."))

    def check_subtotals(self) -> None:
        """Sites head the lands "24 Lands" and end with "60 Cards". Players also write such lines for plain cards."""
        heads = [position for position, entry in enumerate(self.entries) if names_a_group(entry.name)]
        covered = {start: self.entries[start + 1 : end] for start, end in pairwise([*heads, len(self.entries)])}
        covered |= {n: self.entries[:n] for n, entry in enumerate(self.entries) if fold(entry.name) in _ALL_CARDS}
        for position, others in covered.items():
            entry, line = self.entries[position], self.lines[position]
            total = sum(other.count for other in others if other.zone == entry.zone)
            if line.text[0].isdigit() and entry.count == total > 1:
                raise line.fault(
                    "looks like the sum of other lines. If it is, start it with #; if it is a card, write "
                    f'"{entry.name} x{entry.count}".'
                )


def _texts(lines: list[Line]) -> list[str]:
    return [" ".join(line.text.split()) for line in lines if not line.is_comment or parse_header(line.text)]


def _without_title(lines: list[Line]) -> list[Line]:
    """Drop Arena's About block, a lone column's heading, or a title that stands above the header of the deck."""
    filled = [
        line for line in lines if not _GAP.fullmatch(line.text) and (not line.is_comment or parse_header(line.text))
    ]
    if len(filled) < 2:
        return lines
    first, second, *_ = filled
    if fold(first.text) == "about" and fold(second.text).startswith("name "):
        return [line for line in lines if line not in (first, second)]
    if fold(first.text) in ("name", "card name", "count name"):
        return [line for line in lines if line != first]
    header = parse_header(second.text)
    opens_deck = header is not None and (
        ZONES.get(header.words) in (MAIN, "commander") or header.words in POKEMON_TYPES
    )
    if opens_deck and not parse_header(first.text) and split_count(first.text, first)[0] is None:
        log.info(first.about("is read as the title."))
        return [line for line in lines if line != first]
    return lines


def _companion_once(entries: list[Entry]) -> tuple[Entry, ...]:
    """Arena repeats the companion in the sideboard."""
    for companion in [entry for entry in entries if entry.zone == "companion"]:
        for position, entry in enumerate(entries):
            if entry.zone == "sideboard" and entry.count and fold(entry.name) == fold(companion.name):
                entries[position] = replace(entry, count=entry.count - 1)
                break
    return tuple(entry for entry in entries if entry.count or entry.zone == MAIN)
