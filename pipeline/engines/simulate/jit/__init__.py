"""What numba must be taught so that the kernels read as plain Python: functions, records and vectors."""
