"""What kernels are written with: functions, records, arrays and vectors. Only `compiler/` needs numba to read them."""
