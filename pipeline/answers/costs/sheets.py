"""The table of costs laid out for reading, the same in the terminal and on the page."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.answers.costs.deck_costs import ALL, rank
from pipeline.answers.costs.odds import Series
from pipeline.answers.costs.table import CostOdds, CostTable
from pipeline.answers.figures import Figure, Table
from pipeline.cards.deck import MOST_CARDS
from pipeline.cards.entry import MAIN
from pipeline.errors import listing
from pipeline.language.cost import letters_in
from pipeline.notes import Note
from pipeline.rules.ruleset import SEATS, Seat

NOTHING = "-"

_MOST_IN_SUMMARY = 16
_MOST_CARDS_NAMED = 2


class Curve(NamedTuple):
    name: str
    series: Series
    on_curve: int | None = None
    cards: str = ""


class CurveGrid(NamedTuple):
    """A sheet of odds with a row for each curve, and a column for each turn or number of cards seen."""

    title: str
    axis: str
    curves: list[Curve]
    mark: str = ""  # what the marked cell is

    @property
    def columns(self) -> list[int]:
        return sorted({column for curve in self.curves for column in curve.series})


def sheets_of(table: CostTable) -> Iterator[Table | CurveGrid]:
    going_first = "on curve going first"
    if table.colours.colours:
        yield from (*table.colours.tables(), table.colours.sources_table())
    if table.playing:
        yield _played_table(table, MOST_CARDS)
    yield _on_curve_table(table)
    whole = [_curve(odds, odds.by_cards_seen, odds.seen_on_curve["first"]) for odds in table.costs]
    whose = "The Power Calculator's table: having" if table.ruleset.payment == "influence" else "Having"
    yield CurveGrid(f"{whose} the sources, by cards seen", "cards seen", whole, going_first)
    if given := [_curve(o, o.given_lands, o.seen_on_curve["first"]) for o in table.costs if o.given_lands]:
        yield CurveGrid(
            "Having the colours when you have enough lands, by cards seen", "cards seen", given, going_first
        )
    if parts := _part_curves(table):
        yield _parts_on_curve(table)
        yield CurveGrid("Each part of a cost alone, by cards seen", "cards seen", parts)
    yield _sources_table(table)
    for seat in SEATS if table.mulligan else ():
        yield _mulligan_table(table, seat)
        known = [o for o in table.costs if o.opening[seat].by_turn and not o.opening[seat].is_lower_bound]
        if by_turn := [_curve(o, o.opening[seat].by_turn, o.wanted.turn) for o in known]:
            yield CurveGrid(f"Having the sources by turn, going {seat} with your mulligan", "turn", by_turn, "on curve")


def summary_of(table: CostTable) -> Table:
    """Return the on-curve odds on one screen: under the mulligan if there is one, and only the hardest of many."""
    hardest = [odds.wanted for _, odds in hardest_first(table)]
    hardest = [odds.wanted for odds in table.costs if odds.wanted not in hardest] + hardest
    unseen = [odds.wanted for odds in table.costs if not table.playing and _needs_other_sources(odds, table)]
    hardest = [each for each in hardest if each not in unseen] or hardest
    shown = replace(table, costs=tuple(o for o in table.costs if o.wanted in hardest[:_MOST_IN_SUMMARY]))
    others = len(hardest) - len(shown.costs)
    more = f"Left out: {f'{others} easier costs, ' * bool(others)}the odds on other turns, each part, and the sources."
    listed = _played_table(shown, _MOST_CARDS_NAMED) if table.playing else _sources_on_curve(shown)
    return listed._replace(
        footnotes=[Note("info", more, ("all", "html")), *_unlike_colours(table), *_timing_note(table)]
    )


def hardest_first(table: CostTable) -> list[tuple[Figure, CostOdds]]:
    """Sort the costs by the truest odds that the table has on curve going first. Costs without those are left out."""
    played = table.all_played
    figures = [(odds.played.get("first") if played else on_curve(odds, "first").whole, odds) for odds in table.costs]
    return sorted(((figure, odds) for figure, odds in figures if figure), key=lambda pair: pair[0].probability)


def _needs_other_sources(odds: CostOdds, table: CostTable) -> bool:
    """Return whether one of a cost's colours comes only from cards that can_pay does not count."""
    counted = {colour.letter for colour in table.colours.colours if colour.sources}
    return any(
        counted & letters_in(part) and not any(figure.probability for figure in odds.parts[name].values())
        for name, part in odds.wanted.parts.items()
    )


def _unlike_colours(table: CostTable) -> list[Note]:
    """Say how these odds differ from those of the colours, so that nobody takes one for the other."""
    if not table.colours.colours or table.playing:
        return []
    is_magic = table.ruleset.payment == "mana"
    missed = "missed land drops" if is_magic else "missed power"
    only = " Only lands that pay for any spell count." * bool(is_magic and table.deck.data_tags)
    said = f"Unlike the colours, these odds are of the whole cost, {missed} included.{only}"
    names = [card.name for odds in table.costs if _needs_other_sources(odds, table) for card in odds.wanted.cards]
    return [Note("info", said + f" So they miss the sources of {listing(names, _MOST_CARDS_NAMED)}." * bool(names))]


def _timing_note(table: CostTable) -> list[Note]:
    """Return the note on how to get real timing, if nothing in the table has it."""
    if table.playing or table.ruleset.payment != "mana":
        return []
    return [Note("info", "For real timing, with tapped lands, rocks and mana creatures, set play to auto.", ("play",))]


def _played_table(table: CostTable, most_cards: int) -> Table:
    columns = {f"going {seat}": [_shown(odds.played.get(seat)) for odds in table.costs] for seat in SEATS}
    if alike := columns["going first"] == columns["going second"] and table.ruleset.first_draws:
        columns = {"either seat": columns["going first"]}
    columns[f"{'first, ' * (not alike)}has the sources"] = [
        _shown(on_curve(odds, "first").whole) for odds in table.costs
    ]
    columns["cards"] = [cards_of(odds, most_cards) for odds in table.costs]
    title = f"Casting on curve with the cards played, and {'your' if table.mulligan else 'no'} mulligan"
    return _listing(title, table, columns, True)


def _sources_on_curve(shown: CostTable) -> Table:
    rows = [{seat: on_curve(odds, seat) for seat in SEATS} for odds in shown.costs]
    columns = {f"going {seat}": [_shown(row[seat].whole) for row in rows] for seat in SEATS}
    columns["first, given lands"] = [_shown(row["first"].given_lands) for row in rows]
    columns["first, played in time"] = [_shown(row["first"].can_cast) for row in rows]
    columns["cards"] = [cards_of(odds, _MOST_CARDS_NAMED) for odds in shown.costs]
    title = f"Having the sources on curve, with {'your' if shown.mulligan else 'no'} mulligan"
    return _listing(title, shown, columns, True)


def cards_of(odds: CostOdds, most: int = MOST_CARDS) -> str:
    names = [card.name + ("" if card.zone == MAIN else f" ({card.zone})") for card in odds.wanted.cards]
    return "; ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


class OnCurve(NamedTuple):
    whole: Figure | None
    given_lands: Figure | None
    can_cast: Figure | None = None


def on_curve(odds: CostOdds, seat: Seat) -> OnCurve:
    """Return a cost's odds on curve, under the user's mulligan if the table has one."""
    if opening := odds.opening.get(seat):
        return OnCurve(opening.by_turn.get(odds.wanted.turn), opening.given_lands, opening.can_cast)
    seen = odds.seen_on_curve[seat]
    return OnCurve(odds.by_cards_seen.get(seen), (odds.given_lands or {}).get(seen))


def _curve(odds: CostOdds, series: Series, marked: int) -> Curve:
    return Curve(str(odds.wanted.cost), series, marked, cards_of(odds))


def _shown(figure: Figure | None) -> str:
    return str(figure or NOTHING)


def _listing(title: str, table: CostTable, columns: dict[str, list[str]], ends_in_words: bool = False) -> Table:
    """Return a table with one row for each cost, without its empty columns."""
    wanted = [odds.wanted for odds in table.costs]
    every = {"cost": [str(each.cost) for each in wanted], "turn": [str(each.turn) for each in wanted]}
    every |= {heading: cells for heading, cells in columns.items() if set(cells) != {NOTHING}}
    return Table.of(title, every, ends_in_words=ends_in_words)


def _on_curve_table(table: CostTable) -> Table:
    columns = {}
    for seat in SEATS:
        columns[f"going {seat}"] = [_shown(o.by_cards_seen.get(o.seen_on_curve[seat])) for o in table.costs]
    for seat in SEATS:
        given = [(odds.given_lands or {}).get(odds.seen_on_curve[seat]) for odds in table.costs]
        columns[f"{seat}, given lands"] = list(map(_shown, given))
    return _listing(
        "Having the sources on curve, with no mulligan",
        table,
        columns | {"cards": list(map(cards_of, table.costs))},
        True,
    )._replace(footnotes=[*_unlike_colours(table), *_timing_note(table)])


def _parts_on_curve(table: CostTable) -> Table:
    def parts(odds: CostOdds) -> str:
        seen = odds.seen_on_curve["first"]
        figures = [(name, series[seen]) for name, series in odds.parts.items() if seen in series]
        # Rounded, so that equal odds keep the order of the cost.
        figures.sort(key=lambda pair: round(pair[1].probability, 12))
        return ";  ".join(f"{name} {figure}" for name, figure in figures)

    columns = {"parts, the least likely first": list(map(parts, table.costs))}
    return _listing("Each part of a cost alone, on curve going first", table, columns, True)


def _part_curves(table: CostTable) -> list[Curve]:
    payment = table.ruleset.payment
    assert payment
    costs = {name: part for odds in table.costs for name, part in odds.wanted.parts.items()}
    order = {name: ([rank(symbol, payment) for symbol in part.symbols], part.number) for name, part in costs.items()}
    series = {name: each for odds in table.costs for name, each in odds.parts.items()}
    return [Curve(name, series[name]) for name in sorted(order, key=order.__getitem__)]


def _sources_table(table: CostTable) -> Table:
    rows = [[colour, *map(str, counts.values())] for colour, counts in table.sources.items()]
    return Table("Having the sources: the cards that count for each colour", ["colour", *table.sources[ALL]], rows)


def _mulligan_table(table: CostTable, seat: Seat) -> Table:
    columns = {
        "no mulligan": [odds.by_cards_seen.get(odds.seen_on_curve[seat]) for odds in table.costs],
        "has the sources": [odds.opening[seat].by_turn.get(odds.wanted.turn) for odds in table.costs],
        "given enough lands": [odds.opening[seat].given_lands for odds in table.costs],
        "can play them in time (upper bound)": [odds.opening[seat].can_cast for odds in table.costs],
    }
    shown = {heading: list(map(_shown, figures)) for heading, figures in columns.items()}
    return _listing(f"On curve going {seat}, with your mulligan", table, shown)
