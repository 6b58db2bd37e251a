"""The table of costs laid out for reading, the same in the terminal and on the page."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.answers.costs.figure import Figure, Series
from pipeline.answers.costs.sources import ALL
from pipeline.answers.costs.table import CostOdds, CostTable
from pipeline.answers.costs.wanted import rank
from pipeline.cards.entry import MAIN
from pipeline.rules.ruleset import SEATS, Seat

NOTHING = "-"


class Listing(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    ends_in_words: bool = False


class Curve(NamedTuple):
    name: str
    series: Series
    on_curve: int | None = None
    cards: str = ""


class Grid(NamedTuple):
    title: str
    axis: str
    curves: list[Curve]
    mark: str = ""  # what the marked cell is

    @property
    def columns(self) -> list[int]:
        return sorted({column for curve in self.curves for column in curve.series})


def sheets_of(table: CostTable) -> Iterator[Listing | Grid]:
    going_first = "on curve going first"
    yield _on_curve(table)
    whole = [_curve(odds, odds.by_cards_seen, odds.seen_on_curve["first"]) for odds in table.costs]
    yield Grid("can_pay by cards seen, plain deal", "cards seen", whole, going_first)
    if given := [_curve(o, o.given_lands, o.seen_on_curve["first"]) for o in table.costs if o.given_lands]:
        yield Grid("can_pay given enough lands, plain deal", "cards seen", given, going_first)
    if parts := _parts(table):
        yield _shortest(table)
        yield Grid("Each part alone by cards seen, plain deal", "cards seen", parts)
    yield _sources(table)
    for seat in SEATS if table.play else ():
        yield _opening(table, seat)
        if by_turn := [_curve(o, series, o.wanted.turn) for o in table.costs if (series := o.opening[seat].by_turn)]:
            yield Grid(f"can_pay by turn going {seat}, real opening", "turn", by_turn, "on curve")


def cards_of(odds: CostOdds) -> str:
    return "; ".join(card.name + ("" if card.zone == MAIN else f" ({card.zone})") for card in odds.wanted.cards)


def _curve(odds: CostOdds, series: Series, on_curve: int) -> Curve:
    return Curve(str(odds.wanted.cost), series, on_curve, cards_of(odds))


def _shown(figure: Figure | None) -> str:
    return str(figure or NOTHING)


def _listing(title: str, table: CostTable, columns: dict[str, list[str]], ends_in_words: bool = False) -> Listing:
    """One row for each cost. A column with nothing in it is dropped."""
    wanted = [odds.wanted for odds in table.costs]
    every = {"cost": [str(each.cost) for each in wanted], "turn": [str(each.turn) for each in wanted]}
    every |= {heading: cells for heading, cells in columns.items() if set(cells) != {NOTHING}}
    return Listing(title, list(every), [list(row) for row in zip(*every.values(), strict=True)], ends_in_words)


def _on_curve(table: CostTable) -> Listing:
    columns = {}
    for seat in SEATS:
        columns[f"going {seat}"] = [_shown(o.by_cards_seen.get(o.seen_on_curve[seat])) for o in table.costs]
    for seat in SEATS:
        given = [(odds.given_lands or {}).get(odds.seen_on_curve[seat]) for odds in table.costs]
        columns[f"{seat}, given lands"] = list(map(_shown, given))
    return _listing("can_pay on curve, plain deal", table, columns | {"cards": list(map(cards_of, table.costs))}, True)


def _shortest(table: CostTable) -> Listing:
    def parts(odds: CostOdds) -> str:
        seen = odds.seen_on_curve["first"]
        figures = [(name, series[seen]) for name, series in odds.parts.items() if seen in series]
        # Rounded, so that equal odds keep the order of the cost.
        figures.sort(key=lambda pair: round(pair[1].probability, 12))
        return ";  ".join(f"{name} {figure}" for name, figure in figures)

    columns = {"parts, the least likely first": list(map(parts, table.costs))}
    return _listing("Each part alone on curve going first, plain deal", table, columns, True)


def _parts(table: CostTable) -> list[Curve]:
    payment = table.ruleset.payment
    assert payment
    costs = {name: part for odds in table.costs for name, part in odds.wanted.parts.items()}
    order = {name: ([rank(symbol, payment) for symbol in part.symbols], part.number) for name, part in costs.items()}
    series = {name: each for odds in table.costs for name, each in odds.parts.items()}
    return [Curve(name, series[name]) for name in sorted(order, key=order.__getitem__)]


def _sources(table: CostTable) -> Listing:
    rows = [[colour, *map(str, counts.values())] for colour, counts in table.sources.items()]
    return Listing("Sources: the cards that can give each colour", ["colour", *table.sources[ALL]], rows)


def _opening(table: CostTable, seat: Seat) -> Listing:
    columns = {
        "plain deal": [odds.by_cards_seen.get(odds.seen_on_curve[seat]) for odds in table.costs],
        "can_pay": [odds.opening[seat].by_turn.get(odds.wanted.turn) for odds in table.costs],
        "can_pay given lands": [odds.opening[seat].given_lands for odds in table.costs],
        "can_cast (upper bound)": [odds.opening[seat].can_cast for odds in table.costs],
    }
    shown = {heading: list(map(_shown, figures)) for heading, figures in columns.items()}
    return _listing(f"On curve going {seat}, real opening", table, shown)
