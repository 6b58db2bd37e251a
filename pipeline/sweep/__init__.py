"""A sweep turns a Hydra config into a grid, runs the grid as dask tasks, and writes their counts to the store."""
