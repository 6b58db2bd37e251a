"""Stored results, as the current grid sees them."""

from functools import cached_property
from pathlib import Path

import polars as pl

from pipeline.errors import InputError, suggest
from pipeline.store.files import DamagedFileError, read_table
from pipeline.store.layout import EXACT, MANIFEST, NAMES, SCENARIOS, TRIALS, UNSOLVED, VARIANTS, Dataset, GridTable
from pipeline.store.manifest import read_manifest


class Results:
    """Reads a folder and never changes it, so it is safe beside a running sweep."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        manifest = read_manifest(self.folder)
        if manifest is None:
            raise InputError(
                f"{self.folder}: holds no results (there is no {MANIFEST}). "
                "Name an experiment's folder, such as results/gods_unchained, or run deckodds sweep first."
            )
        self.manifest = manifest
        self._checked: dict[str, list[Path]] = {}

    def scenarios(self) -> pl.DataFrame:
        """One row for each position in the grid. Several may share a scenario_id."""
        return self._scenarios.clone()

    def variants(self) -> pl.DataFrame:
        """One row for each position and card that `vary` set."""
        return self._grid_table(VARIANTS)

    def trials(self) -> pl.LazyFrame:
        """Each (scenario_id, trials, iteration, turn) of the current grid that is done, once."""
        config = self.manifest["config"]
        counts = pl.Series(config["trials"], dtype=pl.Int64).implode()
        return self._current(TRIALS, pl.col("trials").is_in(counts), pl.col("iteration") <= config["iterations"])

    def exact(self) -> pl.LazyFrame:
        """Each (scenario_id, turn) of the current grid that is solved, once."""
        return self._current(EXACT)

    def unsolved(self) -> pl.LazyFrame:
        """The scenarios that were out of the exact engine's reach, each with the reason."""
        return self._current(UNSOLVED, pl.col("version") == self.manifest["versions"].get("deckodds", ""))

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

    def _current(self, dataset: Dataset, *conditions: pl.Expr) -> pl.LazyFrame:
        in_grid = pl.col("scenario_id").is_in(self._scenarios["scenario_id"].implode())
        # A sweep writes no key twice, but a person may have copied files in from another folder.
        return self._every_row(dataset).filter(in_grid, *conditions).unique(dataset.key)

    def _every_row(self, dataset: Dataset) -> pl.LazyFrame:
        if dataset.name not in self._checked:
            files = dataset.files(self.folder.absolute())
            for path in files:
                read_table(path, dataset.schema)  # polars would not verify the checksums
            self._checked[dataset.name] = files
        if files := self._checked[dataset.name]:
            # No glob and no partitions, or a folder named b[1] or k=v would be read as syntax.
            return pl.scan_parquet(files, glob=False, hive_partitioning=False)
        return pl.DataFrame(dataset.schema.empty_table()).lazy()
