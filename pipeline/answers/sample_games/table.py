"""Follow a sample game's cards, to show the table after each step.

The log tells where each card is. What a card in play has become is seen in the game itself.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pipeline.answers.sample_games.actions import within_exile
from pipeline.answers.sample_games.piles import Piles
from pipeline.answers.sample_games.standing import LifeAndBoard
from pipeline.answers.sample_games.teller import Passage
from pipeline.answers.sample_games.zones import ORDER, TableLayout
from pipeline.cards.deck import Card
from pipeline.engines.log import ZONES, LogEvent, What
from pipeline.language.abilities import Mode

if TYPE_CHECKING:
    from pipeline.engines.simulate.watching import CardInPlay, Sight

_IN_DECK = ("deck", "top", "under", "seen", "chosen")
_PLACED = ("hand", "graveyard", "exile", "prizes")  # the piles of cards that no event has been about yet


class TableCard(NamedTuple):
    """One card on the table."""

    name: str
    marks: tuple[str, ...] = ()  # in the game's words, such as "tapped" or "2 +1/+1 counters"
    is_tapped: bool = False
    body: str = ""  # a creature's power and toughness now
    is_token: bool = False
    attached: tuple["TableCard", ...] = ()
    beneath: tuple[str, ...] = ()  # what it evolved from, the Basic first


class TurnMana(NamedTuple):
    """The mana of the present turn."""

    left: int
    spent: int


class TableState(NamedTuple):
    """What lies on the table at one moment."""

    zones: dict[str, tuple[TableCard, ...]]  # those that hold cards, by their keys in `zones.ORDER`
    deck: int
    mana: TurnMana | None = None
    life: int | None = None  # a life total is only given where the game keeps count of it
    opponents: tuple[int, ...] = ()
    poison: tuple[int, ...] = ()
    measure: int | None = None  # as the latest turn ended


class TableTracker:
    """A tracker of where each card of a sample game is. `beside` are the commanders and leaders."""

    def __init__(
        self, piles: Piles, layout: TableLayout, standing: LifeAndBoard | None, beside: Sequence[Card]
    ) -> None:
        self._piles, self._layout, self._standing = piles, layout, standing
        self._play = piles.scenario.play
        self._places: dict[int, str] = {}  # the place of each row met so far, in the order of arrival
        self._beneath: dict[int, list[int]] = {}
        self._has_paid: set[int] = set()
        self._turn = self._spent = self._active = 0
        self._is_open = piles.scenario.deal.start is not None  # the mulligan is over
        # Until it is met, a commander is where a start has put it, or else set aside.
        placed = Counter(name for _, name in piles.cards)
        shown = Counter({card.name: card.count for card in beside if not piles.is_bookkeeping(card.name)})
        self._beside = [*(shown - placed).elements()]

    def begin(self, sight: "Sight") -> None:
        """Register the cards that a start has placed, which may never move."""
        assert self._play
        for row, card in sight.in_play.items():
            self._piles.card(LogEvent(What.MOVED, self._play.cards[card.face].home, source="play", row=row))
            self._places[row] = "play"
        for row, (zone, kind) in enumerate(zip(sight.zones, sight.kinds, strict=True)):
            if (place := ZONES[zone]) in ("graveyard", "exile"):
                self._piles.card(LogEvent(What.MOVED, kind, source=place, row=row))
                self._places[row] = place

    def follow(self, part: Passage) -> None:
        head, previous = part.events[0], part.events[0]
        for event in part.events:
            match event.what:
                case What.SETTLED:
                    self._is_open = True
                case What.TURN | What.EXTRA_TURN:
                    self._turn, self._spent, self._has_paid = event.detail, 0, set()
                case What.PAID:
                    self._spent += event.detail
                    self._has_paid.add(event.row)
                case What.UNTAPPED:
                    self._has_paid.discard(event.row)
                case What.ACTIVE:
                    self._active = event.row
                case What.ONTO if previous.what == What.EVOLVED:
                    self._beneath[previous.row] = [*self._beneath.pop(event.row, ()), event.row]
                case What.MOVED:
                    is_ink = head.what == What.INKED
                    exile = "inkwell" if is_ink else within_exile(self._piles, part.does)
                    self._move(event, exile if event.to == "exile" else str(event.to))
            previous = event

    def _move(self, event: LogEvent, to: str) -> None:
        name = self._piles.by_row[event.row][1]
        if self._places.pop(event.row, None) is None and event.source == "command" and name in self._beside:
            self._beside.remove(name)
        self._has_paid.discard(event.row)
        if event.source == "play" and to != "beneath":
            self._beneath.pop(event.row, None)
        self._places[event.row] = to

    def table(self, part: Passage, sight: "Sight | None") -> TableState:
        piles, zones = self._piles, defaultdict[str, list[TableCard]](list)
        zones["command"] += [TableCard(name) for name in self._beside]
        if not self._is_open:
            for slot, (_, name) in enumerate(piles["hand"]):
                zones["aside" if slot in part.thrown else "hand"].append(TableCard(name))
            return TableState(_in_order(zones), len(piles.cards) - len(piles["hand"]))
        for place in _PLACED:
            zones[place] += [TableCard(name) for _, name in piles[place] if not piles.is_bookkeeping(name)]
        shown = {row: place for row, place in self._places.items() if not piles.is_bookkeeping(piles.by_row[row][1])}
        for row, place in shown.items():
            if place in ORDER:
                zones[place].append(TableCard(piles.by_row[row][1]))
        for zone, piece in self._in_play([row for row, place in shown.items() if place == "play"], sight):
            zones[zone].append(piece)
        deck = sum(len(piles[place]) for place in _IN_DECK) + sum(place in _IN_DECK for place in shown.values())
        table, standing = TableState(_in_order(zones), deck), self._standing
        if sight and self._play and self._play.payment:
            table = table._replace(mana=TurnMana(max(sight.unspent, 0) * bool(self._turn), self._spent))
        if sight and standing and standing.tells_own:
            table = table._replace(life=sight.life)
        if sight and standing and standing.tells_theirs:
            table = table._replace(opponents=sight.opponents, poison=sight.poison * any(sight.poison))
        return table

    def _in_play(self, rows: Sequence[int], sight: "Sight | None") -> Iterator[tuple[str, TableCard]]:
        seen = sight.in_play if sight else {}
        hosts = {row: seen[row].host for row in rows if row in seen and seen[row].host in rows}
        hosts = {row: host for row, host in hosts.items() if host not in hosts}  # one level is all that is shown
        active = sight.active if sight and self._play and self._play.bench else self._active
        for row in (row for row in rows if row not in hosts):
            attached = tuple(self._piece(each, seen.get(each)) for each, host in hosts.items() if host == row)
            zone = "active" if row == active and "active" in self._layout.titles else self._zone(row, seen.get(row))
            yield zone, self._piece(row, seen.get(row))._replace(attached=attached)

    def _zone(self, row: int, seen: "CardInPlay | None") -> str:
        name = self._copied(row, seen) or self._piles.by_row[row][1]
        face = (seen and self._mode(name, seen.face)) or self._piles.listed.get(name)
        return next((zone for tag, zone in self._layout.by_tag.items() if face and tag in face.tags), "board")

    def _piece(self, row: int, seen: "CardInPlay | None") -> TableCard:
        piles, layout = self._piles, self._layout
        name = piles.by_row[row][1]
        under = (each for each in self._beneath.get(row, ()) if self._places[each] == "beneath")
        piece = TableCard(name, beneath=tuple(piles.by_row[each][1] for each in under))
        if not seen:
            return piece
        has_paid = layout.paying_taps and seen.gives_mana and row in self._has_paid
        is_summoning_sick = seen.came == self._turn and piles.is_summoning_sick(name)
        is_tapped = bool(layout.tapped) and (has_paid or (seen.tapped_until >= self._turn and not is_summoning_sick))
        tapped = (self._zone(row, seen) == "lands" and layout.tapped_land) or layout.tapped
        marks = [tapped] * is_tapped + ["attacking"] * seen.is_attacking
        marks += [f"{seen.damage} damage"] * (seen.damage > 0)
        if copied := self._copied(row, seen):
            marks.append(f"a copy of {copied}")
        elif (mode := self._mode(name, seen.face)) and mode.name == piles.words.back_face:
            marks.append("transformed")
        body = ""
        if layout.shows_markers:
            marks += self._counters(seen)
            body = f"{seen.power}/{seen.toughness}" if seen.toughness is not None else f"power {seen.power}"
        return piece._replace(
            marks=tuple(marks),
            is_tapped=is_tapped,
            body=body * (seen.power is not None),
            is_token=seen.is_token or bool((card := piles.listed.get(name)) and "token" in card.tags),
        )

    def _counters(self, seen: "CardInPlay") -> Iterator[str]:
        assert self._play
        names = self._play.counter_names, self._play.cards[seen.face].counter_names
        for sorts, counts in zip(names, (seen.shared_counters, seen.own_counters), strict=True):
            for sort, count in zip(sorts, counts, strict=False):
                if count > 0 and self._piles.is_a_counter(sort):
                    yield f"{count} {sort} counter{'s' * (count > 1)}"

    def _copied(self, row: int, seen: "CardInPlay | None") -> str:
        """Return the name of the card that this one has become a copy of, or ""."""
        if not seen or not self._play or (home := self._play.cards[seen.face].home) == self._piles.by_row[row][0]:
            return ""
        return self._piles.scenario.kinds[home].cards[0][0]

    def _mode(self, name: str, face: int) -> Mode | None:
        """Return the further face of this card that is up, if one is."""
        assert self._play
        card, wanted = self._piles.listed.get(name), self._play.cards[face].mode
        return next((mode for mode in card.effects.modes if mode.name == wanted), None) if card else None


def _in_order(zones: dict[str, list[TableCard]]) -> dict[str, tuple[TableCard, ...]]:
    return {key: tuple(zones[key]) for key in ORDER if zones.get(key)}


def names_on(pieces: Iterable[TableCard]) -> Iterator[str]:
    """Yield the name of each card, with those that are attached to it or lie under it."""
    for piece in pieces:
        yield from (piece.name, *piece.beneath, *names_on(piece.attached))
