"""Expand a config into its scenarios, and check every one of them and the limits of a grid."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import NamedTuple

from pipeline.answers.figures import counted
from pipeline.answers.variants import label, variants
from pipeline.cards.data.read import card_data_read_once, read_card_data
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import inform, warn
from pipeline.progress import report_progress
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario
from pipeline.sweep.config import Cluster, Config, Grid
from pipeline.sweep.driver import cores, is_command
from pipeline.sweep.grid_files import GridFiles, LabelledQuestion
from pipeline.sweep.grid_rows import Compiled, GridRow, Names, RowCompiler, RowInputs, compile_rows
from pipeline.sweep.left_out import Faults, LeftOutDeck, names_absent, names_quoted, warn_of_lacks
from pipeline.sweep.processes import map_in_processes
from pipeline.sweep.row_cache import trim_cached_rows

SLOW_TO_CHECK = 2_000  # scenarios; so many also repay the start of a process
MOST_CHECKERS = 8
BATCH = 50

# The limits keep the driver's memory small, and every sum of counts exact.
MOST_SCENARIOS = 100_000
MOST_CELLS = 10_000_000
MOST_ROWS = 100_000_000
MOST_GAMES = 10**15


class Expanded(NamedTuple):
    rows: list[GridRow]
    left_out: list[LeftOutDeck]


class _Listed(NamedTuple):
    deck: Deck
    ruleset: Ruleset
    source: str


@card_data_read_once()
def expand(config: Config, config_dir: Path | None = None, cards: Path | None = None) -> Expanded:
    grids = config.every_grid()
    if cards:
        read_card_data(cards)  # A fault in it is no deck's, and is found once.
    files = GridFiles(grids, config_dir, cards)
    sizes = [_scenarios(grid, len(files.sources(grid))) for grid in grids]
    check_size(sum(sizes), config)
    if sum(sizes) >= SLOW_TO_CHECK:
        inform(f"Checking {sum(sizes):,} scenarios.")
    rows, left_out, compiler = list[GridRow](), list[LeftOutDeck](), RowCompiler()
    for grid, size in zip(grids, sizes, strict=True):
        # Every file is read before the first rule is compiled, so that a mistyped name is found at once.
        rulesets, questions = list(map(files.ruleset, grid.rulesets or ())), list(files.questions(grid))
        faults = Faults(files.sources(grid), [ruleset.name for ruleset in rulesets])
        lists = len(files.sources(grid)) * max(len(rulesets), 1)
        decks, compiled = list[_Listed](), list[Compiled]()
        for listed in _decks(grid, rulesets, files, faults):
            decks.append(listed)
            report_progress("lists read", len(decks), lists)
        inputs = _inputs(grid, decks, questions, config, faults)
        with closing(_compiled(inputs, compiler, _checkers(config.cluster, size))) as every:
            for each in every:
                compiled.append(faults.note(each))
                report_progress("scenarios checked", len(rows) + len(compiled), sum(sizes))
        names = (card.name for each in decks for card in each.deck.cards)
        rows += faults.rows_kept(compiled, (each.name for each in questions), names)
        left_out += faults.left_out()
    trim_cached_rows()
    expanded = Expanded(_distinct(rows, config), list(dict.fromkeys(left_out)))
    _tell_of(expanded, files)
    return expanded


def _decks(grid: Grid, rulesets: Sequence[Ruleset], files: GridFiles, faults: Faults) -> Iterator[_Listed]:
    choices: Sequence[Ruleset | None] = [*rulesets] if rulesets else [None]
    for source, named in product(files.sources(grid), choices):
        try:
            deck, ruleset = files.deck(source, named)
            yield _Listed(deck, ruleset, source.source)
        except InputError as error:
            faults.add(error, source.name, named.name if named else "")


def _inputs(
    grid: Grid, decks: Sequence[_Listed], questions: Sequence[LabelledQuestion], config: Config, faults: Faults
) -> Iterator[RowInputs]:
    cards = sorted({card.name for each in decks for card in each.deck.cards})
    quoted = [names_quoted(each.question, cards) for each in questions]
    for listed, ruleset, source in decks:
        absent = [names_absent(each, listed) for each in quoted]
        try:
            for number, (copies, deck) in enumerate(variants(listed, ruleset, grid.vary or {}, grid.fill)):
                for ((name, policy, play, asked), lacked), seat in product(
                    zip(questions, absent, strict=True), grid.seats or ()
                ):
                    names = Names(ruleset.name, deck.name, label(copies), name, policy, play, seat)
                    yield RowInputs(
                        names,
                        ruleset,
                        listed,
                        source,
                        deck,
                        copies,
                        not number,
                        asked,
                        seat,
                        config.seed,
                        config.pilots,
                        lacked,
                    )
        except InputError as error:
            faults.add(error, listed.name, ruleset.name)


def _checkers(cluster: Cluster, size: int) -> int:
    """Return the number of processes that share the compiling of a grid."""
    if size < 2 * SLOW_TO_CHECK or cluster.processes is False or not is_command():
        return 1
    return min(size // SLOW_TO_CHECK, MOST_CHECKERS, cores(cluster.workers))


def _compiled(inputs: Iterator[RowInputs], compiler: RowCompiler, checkers: int) -> Generator[Compiled]:
    if checkers == 1:
        yield from map(compiler.compile, inputs)
        return
    for batch in map_in_processes(compile_rows, iter(lambda: list(islice(inputs, BATCH)), []), checkers):
        yield from batch


def _distinct(rows: Sequence[GridRow], config: Config) -> list[GridRow]:
    """Drop each row that has the names of an earlier one, as happens when grids overlap."""
    by_names: dict[Names, GridRow] = {}
    for row in rows:
        if by_names.setdefault(row.names, row).scenario.id != row.scenario.id:
            raise InputError(
                "two different scenarios of the grid have these names.",
                "Rename a file or a label, or vary another card, so that their results can be told apart.",
                place=str(row.names),
            )
    stored = sum(most_rows(row.scenario, trials) for row in rows for trials in config.trials) * config.iterations
    _check(stored, MOST_ROWS, "or more rows", "Use fewer iterations of more trials, or fewer turns.")
    return list(by_names.values())


def _tell_of(expanded: Expanded, files: GridFiles) -> None:
    if files.detected:
        told = ", ".join(f"{name} for {counted(lists, 'list')}" for name, lists in files.detected.most_common())
        inform(f"The ruleset is {told}. Set rulesets if that is wrong.")
    warn_of_lacks(expanded.rows)
    for deck in expanded.left_out:
        warn(str(deck))


def check_size(scenarios: int, config: Config) -> None:
    """Refuse a grid that is past a limit. This takes only arithmetic, so it can come before any deck is read."""
    _check(scenarios, MOST_SCENARIOS, "scenarios", "Vary fewer cards or copies, or split the experiment.")
    cells = scenarios * len(config.trials) * config.iterations
    _check(cells, MOST_CELLS, "cells (scenarios x trial counts x iterations)", "Use fewer iterations of more trials.")
    games = scenarios * sum(config.trials) * config.iterations
    _check(games, MOST_GAMES, "games", "Use fewer trials or iterations.")


def _scenarios(grid: Grid, decks: int) -> int:
    axes = [grid.rulesets, grid.questions, grid.seats, grid.mulligans, grid.plays]
    return decks * prod(len(axis) for axis in [*axes, *(grid.vary or {}).values()] if axis)


def most_rows(scenario: Scenario, trials: int) -> int:
    """Return the most rows of one cell: one for each turn and value of a measure, or two if the goal must last."""
    return len(scenario.turns) * min(max(1, len(scenario.query.values)), trials) * (1 + scenario.query.must_last)


def _check(count: int, most: int, what: str, remedy: str) -> None:
    if count > most:
        raise InputError(f"The grid has {count:,} {what}, past the limit of {most:,}.", remedy)
