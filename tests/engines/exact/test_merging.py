import numpy as np
import pytest

from pipeline.engines.exact.merging import equal_rows


@pytest.mark.parametrize("rows", [1, 63, 1000])
@pytest.mark.parametrize(("width", "low", "high"), [(0, 0, 1), (3, -1, 2), (70, -1, 1), (40, 30_000, 32_000)])
def test_rows_are_merged_exactly_when_equal_however_long_their_keys(rows, width, low, high):
    random = np.random.default_rng(0)
    table = random.integers(low, high + 1, (20, width), np.int16)[random.integers(0, 20, rows)]
    # Rows that differ in a single column are the ones that a lost digit would merge.
    table[:, :] += np.eye(width + 5, width, dtype=np.int16)[random.integers(0, width + 5, rows)]
    column = random.integers(0, 2, rows, np.int16)
    whole = np.column_stack([table, column, table])
    standing, numbers = equal_rows(table, column, table)
    assert (whole[standing][numbers] == whole).all()
    assert len(standing) == len(np.unique(whole, axis=0))
