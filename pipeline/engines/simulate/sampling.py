"""A few games, event by event, from the same kernels that do the counting."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import count, takewhile
from typing import TYPE_CHECKING, NamedTuple

from pipeline.engines.log import MOST_EVENTS, ROW_FACTOR, ZONES, LogEvent, What
from pipeline.engines.policy import LANES, NO_CARD, Pilot, Policy
from pipeline.engines.simulate.dealer import Dealer
from pipeline.rules.scenario import Scenario

if TYPE_CHECKING:
    from pipeline.engines.simulate.played import PlayedGames
    from pipeline.engines.simulate.watching import Sight, Watcher


class SampleGame(NamedTuple):
    events: list[LogEvent]
    # Only of a played game that was watched. For each event, the game as it stood when the next thing began.
    sights: "Sequence[Sight]" = ()
    first_sight: "Sight | None" = None


class _Mana(NamedTuple):
    since: int  # its place in the turn's ledger, or -1 for the refill
    card: int
    colours: int


class _Symbol(NamedTuple):
    payment: int  # its place among the turn's events
    entry: int  # its place in the turn's ledger
    colours: int  # that pay it


def sample_games(scenario: Scenario, games: int, policy: Policy | Pilot | None = None) -> list[list[LogEvent]]:
    dealer = Dealer(scenario, policy, logging=True)
    dealer.deal(games)
    log = dealer.args.games.log
    assert log
    return [
        [event for _, event in _events(log.events[game, :length].tolist(), length, dealer)]
        for game, length in enumerate(log.lengths[:games].tolist())
    ]


def one_by_one(
    scenario: Scenario, policy: Policy | Pilot | None = None, *, watched: bool = False, deal: int = 0
) -> Iterator[SampleGame]:
    """Yield games without end, each played only when it is asked for. Another `deal` gives other games."""
    dealer = Dealer(scenario, policy, logging=True)
    log, watcher = dealer.args.games.log, _watcher(dealer) if watched else None
    assert log
    for number in count():
        log.lengths[:] = 0
        watching: AbstractContextManager[dict[int, Sight]] = watcher.watching() if watcher else nullcontext({})
        with watching as sights:
            dealer.run(f"sample {scenario.id} {deal} {number}", 0, 1)
        length, places = int(log.lengths[0]), sorted(sights)
        told = list(_events(log.events[0, :length].tolist(), length, dealer))
        after = [sights[places[min(bisect_right(places, at), len(places) - 1)]] for at, _ in told] if sights else ()
        yield SampleGame([event for _, event in told], after, sights[places[0]] if sights else None)


def _watcher(dealer: Dealer) -> "Watcher | None":
    if not dealer.played:
        return None
    from pipeline.engines.simulate.watching import Watcher  # it loads the game, which is slow

    return Watcher(dealer.played)


def sample_openings(scenario: Scenario, games: int, policy: Policy | Pilot | None = None) -> Iterator[list[LogEvent]]:
    """Yield the events of each game's mulligan, with their kinds alone. No card is played."""
    dealer = Dealer(scenario, policy, logging=True, plays=False)
    log = dealer.args.games.log
    assert log
    for first in range(0, games, LANES):
        log.lengths[:] = 0
        dealer.run(f"openings {scenario.id}", first, min(first + LANES, games))
        for lane in range(min(LANES, games - first)):
            rows = takewhile(lambda row: row[0] != What.SETTLED, log.events[lane, : log.lengths[lane], :2].tolist())
            yield [LogEvent(*row) for row in rows]


def _events(rows: list[list[int]], length: int, dealer: Dealer) -> Iterator[tuple[int, LogEvent]]:
    """Yield each event with its place in the log. `length` counts on past the log's limit."""
    starts = [0, *(at for at, row in enumerate(rows) if row[0] == What.TURN)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        payers = _payers(rows[start:end], dealer.played) if dealer.played else {}
        for at, (what, kind, detail, source, to) in enumerate(rows[start:end]):
            if what == What.SPENT:
                yield from ((start + at, _event(What.PAID, *payer)) for payer in payers[at].items() if payer[1])
            elif what == What.WEIGHED:
                yield start + at, LogEvent(What.WEIGHED, kind, detail, row=to * ROW_FACTOR + source)
            elif what != What.GAINED:
                yield start + at, _event(What(what), kind, detail, source, to)
    if length > MOST_EVENTS:
        yield length, LogEvent(What.TOO_LONG)


def _event(what: What, card: int, detail: int, source: int = -1, to: int = -1) -> LogEvent:
    row, kind = (0, NO_CARD) if card == NO_CARD else divmod(card, ROW_FACTOR)
    return LogEvent(what, kind, detail, ZONES[source] if source >= 0 else None, ZONES[to] if to >= 0 else None, row)


def _payers(turn: Sequence[Sequence[int]], played: "PlayedGames") -> dict[int, Counter[int]]:
    """Return the mana that each card gave to each of a turn's payments. The kernel knows only that they can be paid."""
    mana_of, spends_colours = played.packer.mana, bool(played.batch.tables.spends_colours)
    given, owed = Counter[_Mana](), Counter[_Symbol]()
    for at, (what, card, which, amount, entry) in enumerate(turn):
        if what == What.GAINED:
            gained = mana_of.gains[which]
            given[_Mana(entry, card, mana_of.plain)] += gained.number * amount
            for colours in gained.symbols if spends_colours else ():
                given[_Mana(entry, card, colours)] += amount
        elif what == What.SPENT:
            cost = mana_of.costs[which]
            owed.update(_Symbol(at, entry, colours) for colours in cost.symbols if spends_colours)
            owed[_Symbol(at, entry, mana_of.generic(cost))] += amount
    matching = _Matching(given, in_time=spends_colours)
    for symbol, amount in owed.items():
        while amount and (found := matching.find(symbol, amount, set())):
            amount -= found
    payers: dict[int, Counter[int]] = defaultdict(Counter)
    for mana, pays in matching.pays.items():
        for symbol, amount in pays.items():
            payers[symbol.payment][mana.card] += amount
    return payers


class _Matching:
    """Matches symbols to mana, the oldest mana first. An earlier symbol is moved to other mana if it must be."""

    def __init__(self, given: Counter[_Mana], in_time: bool) -> None:
        self._left, self._in_time = +given, in_time
        self.pays = {mana: Counter[_Symbol]() for mana in self._left}

    def find(self, symbol: _Symbol, most: int, tried: set[_Mana]) -> int:
        """Match up to `most` mana to a symbol, and return how much was found."""
        fitting = [mana for mana in self._left if mana not in tried and self._fits(mana, symbol)]
        tried.update(fitting)
        for mana in sorted(fitting, key=lambda mana: not self._left[mana]):
            if found := min(most, self._left[mana]) or self._free(mana, most, tried):
                self._left[mana] -= found
                self.pays[mana][symbol] += found
                return found
        return 0

    def _free(self, mana: _Mana, most: int, tried: set[_Mana]) -> int:
        for other, amount in self.pays[mana].items():
            if amount and (moved := self.find(other, min(most, amount), tried)):
                self.pays[mana][other] -= moved
                self._left[mana] += moved
                return moved
        return 0

    def _fits(self, mana: _Mana, symbol: _Symbol) -> bool:
        is_there = mana.since < symbol.entry or not self._in_time
        return is_there and bool(symbol.colours & mana.colours)
