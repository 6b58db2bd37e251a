"""Stored results, as the current grid sees them."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import polars as pl
import pyarrow as pa

from pipeline.arguments import one_of
from pipeline.errors import InputError
from pipeline.store.done import cells_in
from pipeline.store.files import DamagedFileError, as_parquet, read_table, read_verified, results_folder
from pipeline.store.layout import (
    CUT_SHORT,
    EXACT,
    MANIFEST,
    MEASURE_EXACT,
    MEASURE_TRIALS,
    NAMES,
    ON_TURN_EXACT,
    ON_TURN_TRIALS,
    RANKING,
    SCENARIOS,
    TRIALS,
    UNSOLVED,
    VARIANTS,
    Dataset,
    GridTable,
)
from pipeline.store.manifest import holds_checks, holds_tables, read_manifest
from pipeline.store.old_formats import upgraded

SCANNED = {
    dataset.name: dataset for dataset in (TRIALS, EXACT, ON_TURN_TRIALS, ON_TURN_EXACT, MEASURE_TRIALS, MEASURE_EXACT)
}

_CELL = ["scenario_id", "trials", "iteration"]


class _Stored(NamedTuple):
    rows: pl.LazyFrame
    cut_short: pl.LazyFrame


class Results:
    """The reader of a folder. It changes nothing, so it is safe beside a running sweep. Each dataset is read once."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = results_folder(folder)
        manifest = read_manifest(self.folder)
        if manifest is None and holds_checks(self.folder):
            raise InputError(
                f"holds a check of many decks, not a sweep. Its table is {RANKING}.",
                "For its page, run the same deckodds check again; no deck is checked twice.",
                place=str(self.folder),
            )
        if manifest is None and holds_tables(self.folder):
            raise _missing(self.folder / MANIFEST)
        if manifest is None:
            raise InputError(
                f"holds no results (there is no {MANIFEST}).",
                "Name an experiment's folder, such as results/gods_unchained, or run a sweep first.",
                place=str(self.folder),
            )
        self.manifest = manifest
        self._stored: dict[Dataset, _Stored] = {}

    @property
    def names(self) -> list[str]:
        """The columns that name a row. `play` is among them only in a grid that has that axis."""
        return [name for name in NAMES if name != "play" or (self._scenarios[name] != "").any()]

    @property
    def pilots(self) -> int:
        """The number of pilots that take turns at the iterations of each scenario with auto."""
        return max([1, *self._scenarios["pilots"].unique()])

    @cached_property
    def learned(self) -> list[str]:
        """The ids of the scenarios that learned pilots play: those with auto that the exact engine did not solve."""
        if not (with_auto := set(self._scenarios.filter(pl.col("pilots") > 0)["scenario_id"])):
            return []
        solved = pl.concat([rows.select("scenario_id") for rows in (self.exact(), self.measure_exact())])
        return sorted(with_auto - set(solved.collect()["scenario_id"]))

    @property
    def left_out(self) -> list[dict[str, str]]:
        """The deck, source, question and cause of each list that was left out. The question is "" for all of them."""
        return list(self.manifest.get("left_out", []))

    def scenarios(self) -> pl.DataFrame:
        """Return one row for each position in the grid. Several may share a scenario_id."""
        return self._scenarios.clone()

    def variants(self) -> pl.DataFrame:
        """Return one row for each position and card that `vary` set."""
        return self._grid_table(VARIANTS)

    def trials(self) -> pl.LazyFrame:
        """Return each (scenario_id, trials, iteration, turn) of the current grid's goals that is done, once.

        The hits are those that answer the goal: by that turn, or on that turn where the goal must last.
        The column `pilot` numbers the learned pilot that played the cell, from 0, and is null if none did.
        """
        return self._with_pilot(self._answering(TRIALS, ON_TURN_TRIALS))

    def exact(self) -> pl.LazyFrame:
        """Return each (scenario_id, turn) of the current grid's goals that is solved, once, chosen as in `trials`."""
        return self._answering(EXACT, ON_TURN_EXACT)

    def measure_trials(self) -> pl.LazyFrame:
        """Return a row for each cell, turn and value of a measure, with the games that had that value as its hits."""
        return self._with_pilot(self._read(MEASURE_TRIALS).rows)

    def measure_cells(self) -> pl.LazyFrame:
        """Return a row for each cell of a measure: its games, and the sums of their totals and of their squares."""
        total = (pl.col("value").cast(pl.Float64) * pl.col("hits")).sum()
        sums = [pl.first("games"), total.alias("total"), pl.first("squares", "pilot")]
        return self.measure_trials().group_by(_CELL).agg(sums)

    def measure_exact(self) -> pl.LazyFrame:
        """Return a row for each turn of a solved measure and each value that can come up."""
        return self._read(MEASURE_EXACT).rows

    def unsolved(self) -> pl.LazyFrame:
        """Return the scenarios that were out of the exact engine's reach, each with the reason."""
        return self._read(UNSOLVED).rows.filter(pl.col("version") == self.manifest["versions"].get("deckodds", ""))

    def cut_short(self) -> pl.DataFrame:
        """Return each scenario in which a turn was stopped at the limit of actions, and in how many `games`."""
        cells = pl.concat([self._read(dataset).cut_short for dataset in (TRIALS, ON_TURN_TRIALS, MEASURE_TRIALS)])
        return cells.unique(_CELL).group_by("scenario_id").agg(pl.sum("games")).sort("scenario_id").collect()

    def scan(self, table: str = "trials") -> pl.LazyFrame:
        """Return a table's rows with their names. A scenario that stands at several positions has its rows at each."""
        rows = self._read(SCANNED[one_of(table, "table", SCANNED)]).rows
        names = self._scenarios.lazy().select("position", *self.names, "last_turn", "scenario_id")
        return names.join(rows, on="scenario_id")

    @cached_property
    def _scenarios(self) -> pl.DataFrame:
        return self._grid_table(SCENARIOS)

    def _grid_table(self, kind: GridTable) -> pl.DataFrame:
        path = self.folder / kind.name
        if not path.is_file():
            raise _missing(path)
        table = read_table(path, *kind.schemas)
        # The tables and the manifest are replaced one by one, and a kill can fall between them.
        mark = (table.schema.metadata or {}).get(b"grid")
        if mark and mark.decode(errors="replace") != self.manifest.get("grid"):
            raise DamagedFileError(path, f"it describes another grid than {MANIFEST} does")
        return pl.DataFrame(upgraded(table, kind.schema))

    def _with_pilot(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        if not self.learned:
            return rows.with_columns(pilot=pl.lit(None, pl.Int64))
        is_learned = pl.col("scenario_id").is_in(self.learned)
        return rows.with_columns(pilot=pl.when(is_learned).then((pl.col("iteration") - 1) % self.pilots))

    def _answering(self, by_then: Dataset, on_turn: Dataset) -> pl.LazyFrame:
        lasting = self._scenarios.filter("must_last")["scenario_id"]
        if lasting.is_empty():
            return self._read(by_then).rows
        others = self._read(by_then).rows.remove(pl.col("scenario_id").is_in(lasting.implode()))
        return pl.concat([others, self._read(on_turn).rows])

    def _read(self, dataset: Dataset) -> _Stored:
        if dataset not in self._stored:
            self._stored[dataset] = self._verified(dataset)
        return self._stored[dataset]

    def _verified(self, dataset: Dataset) -> _Stored:
        """Read a dataset. polars verifies nothing, so it is given only bytes that have passed, still compressed."""
        contents: list[bytes] = []
        cut_short: list[list[str | int]] = []

        def tables() -> Iterator[pa.Table]:
            for path in dataset.files(self.folder):
                table, content = read_verified(path, dataset.schema)
                contents.append(content or as_parquet(table.replace_schema_metadata()))
                cut_short.extend(json.loads((table.schema.metadata or {}).get(CUT_SHORT, "[]")))
                yield table

        may_have_doubles = self._may_have_doubles(dataset, tables())
        rows = pl.scan_parquet(contents) if contents else pl.DataFrame(dataset.schema.empty_table()).lazy()
        rows = self._in_grid(rows)
        schema = {"scenario_id": pl.String, "trials": pl.Int64, "iteration": pl.Int64, "games": pl.Int64}
        cells = self._in_grid(pl.LazyFrame(cut_short, schema, orient="row"))
        return _Stored(rows.unique(dataset.key) if may_have_doubles else rows, cells)

    def _may_have_doubles(self, dataset: Dataset, tables: Iterator[pa.Table]) -> bool:
        """Return whether some key may be there twice, since dropping doubles takes much memory.

        A sweep writes no key twice, but a person may have copied files in.
        """
        if dataset != TRIALS:
            return sum(table.num_rows for table in tables) > 0
        config, grid = self.manifest["config"], self._scenarios.unique("scenario_id")
        done, found = cells_in(tables, grid["scenario_id"].to_list(), config["trials"], config["iterations"])
        return bool(found != done.sum(axis=(1, 2)) @ (grid["last_turn"] - grid["first_turn"] + 1).to_numpy())

    def _in_grid(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        rows = rows.filter(pl.col("scenario_id").is_in(self._scenarios["scenario_id"].implode()))
        if "trials" not in rows.collect_schema():
            return rows
        config = self.manifest["config"]
        counts = pl.Series(config["trials"], dtype=pl.Int64).implode()
        return rows.filter(pl.col("trials").is_in(counts), pl.col("iteration") <= config["iterations"])


def _missing(path: Path) -> InputError:
    return InputError("is missing.", "Run the sweep again to write it. No rows are lost.", place=str(path))
