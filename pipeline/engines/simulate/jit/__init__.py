"""What numba must be taught so that the kernels read as plain Python: vectors of lanes, and records."""
