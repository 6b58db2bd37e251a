"""How large a grid may be. The limits keep the driver's memory small, and every sum of counts exact."""

from math import prod

from pipeline.errors import InputError
from pipeline.sweep.config import Config, Grid

MOST_SCENARIOS = 50_000
MOST_CELLS = 10_000_000
MOST_ROWS = 100_000_000
MOST_GAMES = 10**15


def check_size(config: Config) -> int:
    """The number of scenarios, by arithmetic alone, so that a grid past a limit is refused at once."""
    scenarios = sum(map(_scenarios, config.every_grid()))
    _check(scenarios, MOST_SCENARIOS, "scenarios", "Vary fewer cards or copies, or split the experiment.")
    cells = scenarios * len(config.trials) * config.iterations
    _check(cells, MOST_CELLS, "cells (scenarios x trial counts x iterations)", "Use fewer iterations of more trials.")
    games = scenarios * sum(config.trials) * config.iterations
    _check(games, MOST_GAMES, "games", "Use fewer trials or iterations.")
    return scenarios


def check_rows(rows: int) -> None:
    _check(rows, MOST_ROWS, "or more rows (cells x turns)", "Use fewer iterations of more trials, or fewer turns.")


def _scenarios(grid: Grid) -> int:
    axes = [grid.decks, grid.rulesets, grid.questions, grid.seats, grid.mulligans, *(grid.vary or {}).values()]
    return prod(len(axis) for axis in axes if axis)


def _check(count: int, most: int, what: str, remedy: str) -> None:
    if count > most:
        raise InputError(f"The grid has {count:,} {what}, past the limit of {most:,}. {remedy}")
