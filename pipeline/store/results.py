"""Stored results, as the current grid sees them."""

from functools import cached_property
from pathlib import Path

import polars as pl

from pipeline.errors import InputError, suggest
from pipeline.store.files import DamagedFileError, read_table, results_folder
from pipeline.store.layout import EXACT, MANIFEST, NAMES, SCENARIOS, TRIALS, UNSOLVED, VARIANTS, Dataset, GridTable
from pipeline.store.manifest import read_manifest
from pipeline.store.stock import cells_in


class Results:
    """Reads a folder and never changes it, so it is safe beside a running sweep."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = results_folder(folder)
        manifest = read_manifest(self.folder)
        if manifest is None:
            raise InputError(
                f"{self.folder}: holds no results (there is no {MANIFEST}). "
                "Name an experiment's folder, such as results/gods_unchained, or run deckodds sweep first."
            )
        self.manifest = manifest

    def scenarios(self) -> pl.DataFrame:
        """One row for each position in the grid. Several may share a scenario_id."""
        return self._scenarios.clone()

    def variants(self) -> pl.DataFrame:
        """One row for each position and card that `vary` set."""
        return self._grid_table(VARIANTS)

    def trials(self) -> pl.LazyFrame:
        """Each (scenario_id, trials, iteration, turn) of the current grid that is done, once."""
        return self._trials

    def exact(self) -> pl.LazyFrame:
        """Each (scenario_id, turn) of the current grid that is solved, once."""
        return self._checked(EXACT)

    def unsolved(self) -> pl.LazyFrame:
        """The scenarios that were out of the exact engine's reach, each with the reason."""
        return self._checked(UNSOLVED).filter(pl.col("version") == self.manifest["versions"].get("deckodds", ""))

    def scan(self, table: str = "trials") -> pl.LazyFrame:
        """Rows with their names. A scenario that stands at several positions has its rows at each."""
        tables = {"trials": self.trials, "exact": self.exact}
        if table not in tables:
            raise InputError(f'There is no table "{table}". {suggest(table, tables)}')
        names = self._scenarios.lazy().select("position", *NAMES, "last_turn", "scenario_id")
        return names.join(tables[table](), on="scenario_id")

    @cached_property
    def _scenarios(self) -> pl.DataFrame:
        return self._grid_table(SCENARIOS)

    def _grid_table(self, kind: GridTable) -> pl.DataFrame:
        path = self.folder / kind.name
        if not path.is_file():
            raise InputError(f"{path}: is missing. Run the sweep again to write it.")
        table = read_table(path, kind.schema)
        # The tables and the manifest are replaced one by one, and a kill can fall between them.
        if (mark := (table.schema.metadata or {}).get(b"grid")) and mark.decode() != self.manifest.get("grid"):
            raise DamagedFileError(path, f"it describes another grid than {MANIFEST} does")
        return pl.DataFrame(table)

    @cached_property
    def _trials(self) -> pl.LazyFrame:
        trials, iterations = (self.manifest["config"][key] for key in ("trials", "iterations"))
        files, grid = TRIALS.files(self.folder), self._scenarios.unique("scenario_id")
        tables = (read_table(path, TRIALS.schema) for path in files)
        done, found = cells_in(tables, grid["scenario_id"].to_list(), trials, iterations)
        due = done.sum(axis=(1, 2)) @ (grid["last_turn"] - grid["first_turn"] + 1).to_numpy()
        counts = pl.Series(trials, dtype=pl.Int64).implode()
        rows = self._in_grid(TRIALS, files).filter(pl.col("trials").is_in(counts), pl.col("iteration") <= iterations)
        # A sweep writes no key twice, but a person may have copied files in. Only then is the search worth its memory.
        return rows if found == due else rows.unique(TRIALS.key)

    def _checked(self, dataset: Dataset) -> pl.LazyFrame:
        files = dataset.files(self.folder)
        for path in files:
            read_table(path, dataset.schema)
        return self._in_grid(dataset, files).unique(dataset.key)

    def _in_grid(self, dataset: Dataset, files: list[Path]) -> pl.LazyFrame:
        """The files must have passed `read_table`, as polars does not verify checksums."""
        if not files:
            return pl.DataFrame(dataset.schema.empty_table()).lazy()
        # No glob and no partitions, or a folder named b[1] or k=v would be read as syntax.
        rows = pl.scan_parquet([path.absolute() for path in files], glob=False, hive_partitioning=False)
        return rows.filter(pl.col("scenario_id").is_in(self._scenarios["scenario_id"].implode()))
