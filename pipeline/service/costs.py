"""The odds of paying each cost in a deck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.caveats import warn_of_question, warn_of_size
from pipeline.answers.costs import (
    AUTO_TRIALS,
    EFFORT,
    NOTHING,
    PLAYED_TRIALS,
    SIMULATED,
    TRIALS,
    CostOdds,
    CostTable,
    Curve,
    CurveGrid,
    Figure,
    SeatOdds,
    Series,
    assumed_by,
    cost_table,
    is_simulated,
    sheets_of,
    summary_of,
    verdict_of,
)
from pipeline.answers.figures import Table
from pipeline.answers.sources import ColourReport
from pipeline.answers.unread import Unread
from pipeline.arguments import checked_seed, command_line, texts, trial_count
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import Note, warn
from pipeline.progress import Watch
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import AUTO, Question
from pipeline.service.inputs import (
    DeckOptions,
    NameOrPath,
    Texts,
    config_dir_of,
    deck_and_ruleset,
    request,
    source_word,
)
from pipeline.service.result import Result, page_path

if TYPE_CHECKING:
    import altair

_MARK = "*"
_MOST_WITH_DECIMALS = 14  # columns


@dataclass(frozen=True)
class Costs(Result):
    """The result of `costs`: the odds of paying each cost, and a verdict on the deck's colours."""

    table: CostTable
    verdict: tuple[str, ...]  # on the colours, and under play the hardest cards
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...] = ()

    @property
    def colours(self) -> ColourReport:
        """The sources of each colour against the hardest cost that needs it, as `check` reports them."""
        return self.table.colours

    @property
    def unread(self) -> Unread:
        """The cards whose unread text could change a played figure, the likeliest first."""
        return self.table.unread

    def tables(self) -> list[Table]:
        """Return the tables that fit one screen. `all_tables` has every figure."""
        return [*self.colours.tables(), summary_of(self.table)]

    def all_tables(self) -> list[Table]:
        return [_grid_table(sheet) if isinstance(sheet, CurveGrid) else sheet for sheet in sheets_of(self.table)]

    def chart(self) -> "altair.TopLevelMixin":
        """Return an Altair chart of the odds of each cost by cards seen."""
        from pipeline.report.charts.answers import costs_chart

        return costs_chart(self.to_polars())

    def write_html(self, path: str | Path) -> None:
        """Write a page that works offline, with every table and a chart of each cost."""
        from pipeline.report.costs import write_costs_page

        write_costs_page(self.table, page_path(path))

    def _lead(self) -> tuple[str, ...]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        table = self.table
        about = {"verdict": [*self.verdict], "left_out": [*table.left_out], "trials": table.trials, "seed": table.seed}
        about |= {"unread": self.unread.content()} if table.playing else {}
        about |= {"short_colours": [*self.colours.short], "colours": self.colours.content()}
        return about | {"sources": table.sources, "costs": list(map(_cost, table.costs))}

    def _rows(self) -> Iterator[dict[str, Any]]:
        for odds in self.table.costs:
            about = {"cost": str(odds.wanted.cost), "cards": [card.name for card in odds.wanted.cards]}
            yield from (about | {"cards_seen": seen} | _figure(each) for seen, each in odds.by_cards_seen.items())


def costs(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    *,
    mulligan: str | None = None,
    bottom: Texts = (),
    play: Texts | None = None,
    take: Texts = (),
    discard: Texts = (),
    trials: int | None = None,
    seed: int = 0,
    effort: float | None = None,
    watch: Watch | None = None,
    **options: Unpack[DeckOptions],
) -> Costs:
    """Return the odds of having the sources for each cost in a deck, by the number of cards seen.

    With a `mulligan` rule, the odds are also given by turn under the ruleset's real opening. With `play`, the cards are
    played, and the odds of casting each on curve are added. `trials` is the number of games for each simulated figure,
    and `effort` scales how long auto trains for each.
    """
    with request(deck, watch, options, DeckOptions) as notes:
        seed, playing = checked_seed(seed), _playing(play, take, discard)
        usual = TRIALS if not playing else AUTO_TRIALS if playing["play"] == (AUTO,) else PLAYED_TRIALS
        trials = usual if trials is None else trial_count(trials)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        keys = Question.check({"goal": "True", "turns": 1, "mulligan": mulligan, "bottom": bottom}, "question")
        keys = keys.changed(effort=EFFORT if effort is None else effort)
        opening = with_named_mulligan(keys, config_dir_of(options))
        table = cost_table(cards, rules, opening.mulligan, opening.bottom, trials, seed, playing, keys.effort)
        warn_of_size(cards, rules)
        if table.playing:
            warn_of_question(cards, rules, table.playing)
        for gap in table.left_out:
            warn(gap)
        asked = {"ruleset": ruleset or rules.name, "mulligan": mulligan, "bottom": keys.bottom, **playing}
        command = command_line("costs", source_word(deck), **asked, trials=trials, seed=seed, effort=effort, **options)
        table = replace(table, notes=tuple(notes), command=command)
        return Costs(table, tuple(verdict_of(table)), tuple(assumed_by(table)), tuple(notes))


def _playing(play: Texts | None, take: Texts | None, discard: Texts | None) -> dict[str, tuple[str, ...]]:
    choices = {"take": texts(take, "take"), "discard": texts(discard, "discard")}
    if play is not None:
        return {"play": texts(play, "play")} | choices
    for key in filter(choices.get, choices):
        raise InputError(
            f"{key} has no effect without play.", f"Add it, or leave {key} out.", field=key, options=["play"]
        )
    return {}


def _grid_table(grid: CurveGrid) -> Table:
    columns = grid.columns
    decimals = int(len(columns) <= _MOST_WITH_DECIMALS)
    rows = [row for curve in grid.curves for row in _grid_rows(curve, columns, decimals)]
    title = f"{grid.title} (%{f'; {_MARK} is {grid.mark}' if grid.mark else ''})"
    return Table(title, [grid.axis, *(f"{column} " for column in columns)], rows)


def _grid_rows(curve: Curve, columns: list[int], decimals: int) -> Iterator[list[str]]:
    """Yield a row of the odds, and for simulated odds a row for each end of their intervals."""
    names = [SIMULATED + curve.name, "  low", "  high"] if is_simulated(curve.series) else [curve.name]
    digits = {column: figure.digits(decimals) for column, figure in curve.series.items()}
    for row, name in enumerate(names):
        marks = [_MARK if column == curve.on_curve and not row else " " for column in columns]
        figures = [digits[column][row] if column in digits else NOTHING for column in columns]
        yield [name, *(figure + mark for figure, mark in zip(figures, marks, strict=True))]


def _cost(odds: CostOdds) -> dict[str, Any]:
    entry = {
        "cost": str(odds.wanted.cost),
        "cards": list(dict.fromkeys(card.name for card in odds.wanted.cards)),
        **_series(odds.by_cards_seen, "by_cards_seen"),
        "on_curve": {"turn": odds.wanted.turn, "cards_seen": odds.seen_on_curve},
        "parts": [{"part": name, **_series(series, "by_cards_seen")} for name, series in odds.parts.items()],
    }
    if odds.given_lands is not None:
        entry["given_lands"] = {"lands": odds.wanted.amount, **_series(odds.given_lands, "by_cards_seen")}
    if odds.opening:
        entry["opening"] = [_seat(seat, each) for seat, each in odds.opening.items()]
    if odds.played:
        entry["played"] = [{"seat": seat, **_figure(figure)} for seat, figure in odds.played.items()]
    return entry


def _seat(seat: str, odds: SeatOdds) -> dict[str, Any]:
    on_curve = {"can_cast": odds.can_cast, "given_lands": odds.given_lands}
    figures = {key: _figure(figure) for key, figure in on_curve.items() if figure}
    bound = {"lower_bound": True} if odds.is_lower_bound else {}
    return {"seat": seat, **_series(odds.by_turn, "by_turn"), **figures, **bound}


def _series(series: Series, key: str) -> dict[str, Any]:
    odds = {str(step): figure.probability for step, figure in series.items()}
    if not is_simulated(series):
        return {"engine": "exact", key: odds}
    intervals = {step: figure.interval for step, figure in series.items() if figure.interval}
    low, high = ({str(step): ends[end] for step, ends in intervals.items()} for end in (0, 1))
    return {"engine": "simulate", key: odds, "low": low, "high": high}


def _figure(figure: Figure) -> dict[str, Any]:
    if figure.interval is None:
        return {"engine": "exact", "probability": figure.probability}
    low, high = figure.interval
    return {"engine": "simulate", "probability": figure.probability, "low": low, "high": high}
