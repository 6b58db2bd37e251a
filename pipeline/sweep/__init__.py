"""Hydra config -> grid -> queue of tasks -> dask -> store."""
