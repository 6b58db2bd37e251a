"""Lists with a card on each line, typed by hand or exported: most games' own text, Forge, XMage and Workstation."""

import re
from dataclasses import dataclass, field, replace

from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.entry import (
    BATTLEFIELDS,
    CHAMPION,
    COMPANION,
    EGGS,
    LEGEND,
    MAIN,
    RESOURCES,
    RUNES,
    SIDEBOARD,
    TOKENS,
    DeckList,
)
from pipeline.cards.lists.digimon import count_first
from pipeline.cards.lists.headings import POKEMON_TYPES, TOTALS, Heading, parse_heading, zone_named
from pipeline.cards.lists.lines import ListLine, ListText, leading_count, split_count
from pipeline.cards.lists.printings import exporting_game, likely_game, read_card
from pipeline.cards.lists.sideboard import (
    commander_by_blank_line,
    commander_by_order,
    sideboard_by_blank_line,
    size_of,
)
from pipeline.cards.lists.stray_lines import ParsedLine, settle_lines
from pipeline.cards.lists.tokens import settle_tokens
from pipeline.language.names import fold
from pipeline.notes import inform, warn

_GAP = re.compile(r"|[-=_*~]{3,}")
_LINK = re.compile(r"https?://\S+", re.I)
# What programs write about the deck, above and below it.
_ABOUT_THE_DECK = re.compile(
    r"(?:format|(?:deck ?)?name|title|author|creator|player|event|date|source|url|class|layout (?:main|sideboard)) ?:.*"
    r"|\*{3,} .* \*{3,}|made with .* fabrary|see the full deck.*|(?:deck )?(?:built|generated) (?:with|by|on) .*"
    r"|(?:weapons?|equipment): [^\d(].*",
    re.I,
)
_UNKNOWN_CODE = re.compile(r"(?=.*[A-Z])[A-Za-z0-9+/=_-]{48,}")
_FORGE_NOTES = ("[metadata]", "[quest]", "[shop]", "[duel]")
_ZONE_AND_CARD = re.compile(r"(SB|commander|companion|leader|hero|base) ?:\s*(\S.*)", re.I)
_RIFTBOUND_ZONE_AND_CARD = re.compile(r"(legend|(?:chosen )?champion) ?:\s*(\S.*)", re.I)
_ASIDE_IN_COMMENT = re.compile(r"(?:#|//)\W*(?:side ?board|side deck|extra deck|maybeboard|market)\b", re.I)
# These hold a card or two, so a gap or any heading ends them.
_SMALL_ZONES = (COMMANDER, COMPANION, LEADER, "hero", "base", "signature spell", LEGEND)
# These hold one kind of card, so the heading of a group ends them, and so does a gap above the deck.
_ONE_KIND_ZONES = (CHAMPION, BATTLEFIELDS, RUNES, EGGS, RESOURCES)


def read_forge(source: ListText) -> DeckList | None:
    if not any(fold(line.text) in _FORGE_NOTES for line in source.filled):
        return None
    lines, skipping = [], False
    for line in source.filled:
        if line.text.startswith("["):
            skipping = fold(line.text) in _FORGE_NOTES
        if not skipping:
            lines.append(line)
    return _read(lines, source, "magic")


def read(source: ListText) -> DeckList:
    lines = [line for line in source.lines if not _ABOUT_THE_DECK.fullmatch(line.text) or parse_heading(line.text)]
    if source.game == "digimon":
        lines = list(map(count_first, lines))
    for line in lines:
        if _UNKNOWN_CODE.fullmatch(line.text):
            raise line.fault("is a deck code that is damaged or of no known kind.", "Export the deck as text.")
        if _LINK.fullmatch(line.text):
            raise line.fault("is a link, and decks are never fetched.", "Export the deck there as text, and give that.")
    headings = [heading for line in lines if (heading := parse_heading(line.text))]
    if any(POKEMON_TYPES.get(heading.words) == "pokemon" for heading in headings):
        return _read(lines, source, "pokemon")
    return _read(lines, source, exporting_game(_card_texts(lines, source.game)))


def _read(lines: list[ListLine], source: ListText, exported_by: str | None) -> DeckList:
    texts = _card_texts(lines, source.game)
    game = exported_by or (likely_game(texts) if source.game is None else source.game)
    reader = _Reader(game, counted=2 * sum(bool(leading_count(text)) for text in texts) >= len(texts) > 0)
    for line in _without_title(lines, game):
        reader.read(line)
    cards = settle_lines(reader.cards, game, exported=exported_by is not None)
    entries = settle_tokens(cards, game, source.place)
    breaks = {n: card.line for n, card in enumerate(cards) if n and card.after_gap}
    if game in ("magic", None):
        if not reader.has_groups:
            entries = commander_by_blank_line(entries, breaks, source.place)
        if not reader.has_groups and not reader.has_piles:
            entries = sideboard_by_blank_line(entries, breaks, strict=game == "magic" and not reader.has_headings)
            entries = commander_by_blank_line(entries, breaks, source.place)  # it may follow that sideboard
        entries = commander_by_order(entries, source.place)
    for line, total in reader.totals.items():
        if total not in (size_of(entries), sum(entry.count for entry in entries)):
            warn(line.about(f"does not match the {size_of(entries)} cards listed. Check that no line is missing."))
    return DeckList(tuple(replace(entry, after_gap=n in breaks) for n, entry in enumerate(entries)), exported_by)


@dataclass
class _Reader:
    game: str | None
    counted: bool  # most lines start with a count
    zone: str = MAIN
    in_zone: int = 0  # cards since the zone's heading
    due: int | None = None  # and how many that heading promised
    labels: frozenset[str] = frozenset()
    has_headings: bool = False  # the list has headings of zones
    has_groups: bool = False  # such as Lands
    has_piles: bool = False  # outside the deck, such as a sideboard
    after_gap: bool = False
    cards: list[ParsedLine] = field(default_factory=list)
    totals: dict[ListLine, int] = field(default_factory=dict)

    def read(self, line: ListLine) -> None:
        heading = parse_heading(line.text, self.game)
        if _GAP.fullmatch(line.text):
            self.after_gap = True
            self._leave(*_SMALL_ZONES, *(() if self._deck_began else _ONE_KIND_ZONES))
        elif heading and (heading.sure or self._expects(heading)):
            self._heading(heading, line)
        elif not line.is_comment:
            self._card(line)
        elif self.zone == MAIN and _ASIDE_IN_COMMENT.match(line.text):
            warn(line.about('is a comment, so the cards below it are drawn. If not, write just "Sideboard".'))
        else:
            self._leave(*_SMALL_ZONES, *_ONE_KIND_ZONES, *[TOKENS] * self.after_gap)

    def _expects(self, heading: Heading) -> bool:
        """Return whether a doubtful line is a heading here.

        A card taken for a zone would take all the later ones out of the deck, so a zone needs a gap above it.
        """
        return self.counted and (not heading.zone or self.after_gap or self.zone != MAIN or not self.cards)

    def _leave(self, *zones: str) -> None:
        if self.zone in zones and self.in_zone:
            self.zone = MAIN

    def _heading(self, heading: Heading, line: ListLine) -> None:
        if heading.words in TOTALS:
            if heading.number is not None:
                self.totals[line] = heading.number
            return
        if heading.zone:
            self.zone, self.in_zone, self.due, self.has_headings = heading.zone, 0, heading.number, True
            self.has_piles |= self.zone not in (MAIN, *_SMALL_ZONES)
        else:
            self.has_groups = True
            ends = (*_SMALL_ZONES, *_ONE_KIND_ZONES, TOKENS, *["arena"] * (self.game == "flesh_and_blood"))
            if self.zone in ends or (self.in_zone == self.due and not self._deck_began):
                self.zone = MAIN
        self.labels = frozenset({POKEMON_TYPES[heading.words]} if heading.words in POKEMON_TYPES else ())

    @property
    def _deck_began(self) -> bool:
        return any(card.entry.zone == MAIN for card in self.cards)

    def _card(self, line: ListLine) -> None:
        if self.in_zone == self.due:
            self._leave(*_SMALL_ZONES, *_ONE_KIND_ZONES)
        marked = _zone_and_card(line, self.game)
        count, rest = split_count(marked[2] if marked else line.text, line)
        entry = read_card(rest, 1 if count is None else count, self.game)
        zone = (
            zone_named(marked[1], self.game) or SIDEBOARD if marked else self.zone if entry.zone == MAIN else entry.zone
        )
        if zone in _SMALL_ZONES and sum(card.entry.zone == zone for card in self.cards) >= 2:
            raise line.fault(f'would be a third card under "{zone}".', 'Write "Deck" above the first card of the deck.')
        self.has_piles |= zone not in (MAIN, *_SMALL_ZONES)
        by_id = entry.by_id and self.labels <= {"pokemon"}
        if self.labels == {"pokemon"}:
            by_id = entry.id is not None
        entry = replace(entry, zone=zone, labels=self.labels, by_id=by_id)
        self.cards.append(
            ParsedLine(
                entry, line, count is not None or zone in (*_SMALL_ZONES, CHAMPION, BATTLEFIELDS), self.after_gap
            )
        )
        self.in_zone += entry.count
        self.after_gap = False


def _zone_and_card(line: ListLine, game: str | None) -> re.Match[str] | None:
    own = _RIFTBOUND_ZONE_AND_CARD.fullmatch(line.text) if game == "riftbound" else None
    return own or _ZONE_AND_CARD.fullmatch(line.text)


def _card_texts(lines: list[ListLine], game: str | None) -> list[str]:
    filled = [line for line in lines if not (line.is_comment or _GAP.fullmatch(line.text))]
    return [" ".join(line.text.split()) for line in filled if not parse_heading(line.text, game)]


def _without_title(lines: list[ListLine], game: str | None) -> list[ListLine]:
    """Drop Arena's About block, a lone column's heading, or a title that stands above the heading of the deck."""
    filled = [
        line
        for line in lines
        if not _GAP.fullmatch(line.text) and (not line.is_comment or parse_heading(line.text, game))
    ]
    if len(filled) < 2:
        return lines
    first, second, *rest = filled
    if not (parse_heading(first.text, game) or leading_count(first.text) or leading_count(second.text)):
        # "About" and "Name ..." are in the player's language.
        translated = (
            first.number + 1 == second.number and rest and _opens_deck(rest[0], game) and not _opens_deck(second, game)
        )
        if translated or (fold(first.text) == "about" and fold(second.text).startswith("name ")):
            return [line for line in lines if line not in (first, second)]
    if fold(first.text) in ("name", "card name", "count name"):
        return [line for line in lines if line != first]
    plain = not parse_heading(first.text, game) and not _zone_and_card(first, game)
    if plain and _opens_deck(second, game) and split_count(first.text, first)[0] is None:
        inform(first.about("is read as the title."))
        return [line for line in lines if line != first]
    return lines


def _opens_deck(line: ListLine, game: str | None) -> bool:
    heading = parse_heading(line.text, game)
    if heading is None or not heading.sure or heading.words in TOTALS:
        return False
    is_group = heading.zone is None and (heading.number is not None or heading.words in POKEMON_TYPES)
    return is_group or heading.zone in (MAIN, COMMANDER, COMPANION, LEADER, LEGEND, EGGS)
